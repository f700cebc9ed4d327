package hordeflow.runtime.host;

/** Block states by name, and putting them back. */
public interface HostStates {
    /** What {@link #stateNamed} gives for a state that the game does not have. */
    int NO_SUCH_STATE = -1;

    /** With its namespace and all its properties, as {@code /setblock} takes it. */
    String nameOf(int state);

    int stateNamed(String name);

    /** Whether a block can be set there now: nobody is in it, and setting it would load no chunk. */
    boolean hasRoom(int x, int y, int z);

    /** Whether it would neither pop off nor fall. Asked only where it has room. */
    boolean wouldStay(int x, int y, int z, int state);

    /** Returns false if the game refused. */
    boolean restoreBlock(int x, int y, int z, int state);
}
