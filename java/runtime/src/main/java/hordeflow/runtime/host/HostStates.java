package hordeflow.runtime.host;

/** Converts between block states and their names, and puts blocks back. */
public interface HostStates {
    /** {@link #stateNamed} returns this for a state that the game does not have. */
    int NO_SUCH_STATE = -1;

    /** Returns the state's name with its namespace and all its properties, as {@code /setblock} takes it. */
    String nameOf(int state);

    int stateNamed(String name);

    /** Returns true if the state would neither pop off nor fall at this position. */
    boolean wouldStay(int x, int y, int z, int state);

    /**
     * Sets the state in the shape that its neighbours give it, as a pane joins a wall. Returns false if the game
     * refused.
     */
    boolean restoreBlock(int x, int y, int z, int state);

    /**
     * Drops the items that the state gives with Silk Touch, and changes no block. The items neither despawn nor burn.
     */
    void refundBlock(int x, int y, int z, int state);
}
