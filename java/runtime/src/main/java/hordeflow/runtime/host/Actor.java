package hordeflow.runtime.host;

/** What zombies and prey have in common. Lengths are in blocks, and the position is that of the feet. */
public interface Actor {
    /** Stands for nobody where an id is expected. The game gives no entity this id. */
    int NOBODY = 0;

    /** What {@link #team} gives for an actor that is on no team. */
    int NO_TEAM = 0;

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

    /** A number that is the same for all members of one scoreboard team, or {@link #NO_TEAM}. */
    default int team() {
        return NO_TEAM;
    }

    /** Whether both are on the same team. */
    default boolean isTeamMate(Actor other) {
        return team() != NO_TEAM && team() == other.team();
    }
}
