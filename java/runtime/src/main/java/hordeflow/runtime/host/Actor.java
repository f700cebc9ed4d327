package hordeflow.runtime.host;

/** What zombies and prey have in common. Lengths are in blocks, and the position is that of the feet. */
public interface Actor {
    /** Stands for nobody where an id is expected. The game gives no entity this id. */
    int NOBODY = 0;

    /** The entity id. */
    int id();

    /**
     * Whether the engine may deal with it now. False for the dead, for spectators, and for zombies that are to stay
     * vanilla. Asked on every tick.
     */
    boolean available();

    double x();

    double y();

    double z();

    double width();

    double height();

    /** Height of the eyes above the feet. */
    double eyeHeight();

    boolean onGround();

    /** In degrees. */
    float yaw();
}
