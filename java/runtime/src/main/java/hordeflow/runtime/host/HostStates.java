package hordeflow.runtime.host;

/** Block states by name, and putting them back. */
public interface HostStates {
    /** What {@link #stateNamed} gives for a state that the game does not have. */
    int NO_SUCH_STATE = -1;

    /** With its namespace and all its properties, as {@code /setblock} takes it. */
    String nameOf(int state);

    int stateNamed(String name);

    /** Whether it would neither pop off nor fall. */
    boolean wouldStay(int x, int y, int z, int state);

    /** Sets it in the shape that its neighbours give it, as a pane joins a wall. Returns false if the game refused. */
    boolean restoreBlock(int x, int y, int z, int state);

    /** Drops there what the state gives with Silk Touch, and changes no block. The items neither despawn nor burn. */
    void refundBlock(int x, int y, int z, int state);
}
