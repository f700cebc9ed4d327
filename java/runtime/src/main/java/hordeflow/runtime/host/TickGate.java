package hordeflow.runtime.host;

/** Decides which ticks of a resting zombie the game runs. A host that never asks loses only the saving. */
public interface TickGate {
    /** Returns true if the game should leave out the zombie's tick. Call it once, just before that tick. */
    boolean skipsTick();
}
