package hordeflow.runtime;

import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Noise;
import hordeflow.runtime.wire.Observation;

/** The observation that is being collected, and the one that the engine is reading. They take turns. */
final class Outbox {
    /** In one observation. */
    static final int MOST_NOISES = 1024;

    private final Observation blank = new Observation();
    private Observation draft = new Observation();
    private Observation sent = new Observation();

    Observation draft() {
        return draft;
    }

    /** Gives up the draft and begins an empty one. The engine must be done with the one sent before. */
    Observation send() {
        Observation full = draft;
        draft = sent;
        draft.set(blank);
        sent = full;
        return full;
    }

    void noise(double x, double y, double z, double radius, int ticks) {
        if (Places.inWorld(x, y, z) && radius > 0 && ticks > 0 && draft.noises.size() < MOST_NOISES) {
            Noise noise = draft.noises.add();
            noise.at.set(x, y, z);
            noise.radius = Math.min(radius, Limits.MAX_NOISE_RADIUS);
            noise.ticks = ticks;
        }
    }
}
