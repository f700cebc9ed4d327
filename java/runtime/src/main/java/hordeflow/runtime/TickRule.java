package hordeflow.runtime;

/** What a host is to do with a tick of the game that may follow from the horde's edits. */
public enum TickRule {
    /** Run the tick as usual. */
    RUN,
    /** Run the tick inside {@link Ledger#runAsPhysics}. */
    RUN_AS_PHYSICS,
    /** Do not run the tick now, and ask again one tick later. */
    POSTPONE
}
