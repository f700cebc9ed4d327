package hordeflow.runtime.host;

/** Describes what zombies and prey have in common. Lengths are in blocks, and the position is that of the feet. */
public interface Actor {
    /** This id means "no entity". The game gives it to none. */
    int NOBODY = 0;

    /** {@link #team} returns this for an actor that is on no team. */
    int NO_TEAM = 0;

    /** Returns the entity id. */
    int id();

    /**
     * Returns true if the engine may drive or hunt this actor now. It is false for the dead, for spectators, and for
     * zombies that must stay vanilla. The runtime asks on every tick that the game runs for it.
     */
    boolean available();

    double x();

    double y();

    double z();

    double width();

    double height();

    /** Returns the height of the eyes above the feet. */
    double eyeHeight();

    boolean onGround();

    /** Returns the yaw in degrees. */
    float yaw();

    /** Returns a number that is the same for all members of one scoreboard team, or {@link #NO_TEAM}. */
    default int team() {
        return NO_TEAM;
    }

    /** Returns true if both actors are on the same team. */
    default boolean isTeamMate(Actor other) {
        return team() != NO_TEAM && team() == other.team();
    }
}
