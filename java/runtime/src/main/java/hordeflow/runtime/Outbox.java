package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Prey;
import hordeflow.runtime.wire.Sound;
import hordeflow.runtime.wire.SoundKind;
import java.util.List;

/**
 * Holds the observation that is being collected, and the one that the engine is reading. The two objects swap roles at
 * each step.
 */
final class Outbox {
    /**
     * One observation holds at most this many sounds. Sounds that no player made may fill only half of it, so that they
     * cannot crowd out the players' sounds.
     */
    static final int MAX_SOUNDS = 1024;

    private final Observation blank = new Observation();
    private Observation draft = new Observation();
    private Observation sent = new Observation();
    private long sends;

    Observation draft() {
        return draft;
    }

    /** Returns the draft and begins an empty one. The engine must have finished with the observation sent before. */
    Observation send() {
        Observation full = draft;
        draft = sent;
        draft.set(blank);
        sent = full;
        sends++;
        return full;
    }

    /** Returns how many observations have been sent. */
    long sends() {
        return sends;
    }

    /** Returns the level of the last observation. Do not change it. */
    Level lastLevel() {
        return sent.level;
    }

    /** Returns the prey of the last observation. Do not change them, since the engine may be reading them too. */
    List<Prey> lastPrey() {
        return sent.prey;
    }

    /**
     * Builds the session's last observation. It shows no zombies or prey, and holds only what the ledger and the
     * hand-overs have not yet been told.
     */
    Observation closing() {
        Observation last = new Observation();
        last.tick = sent.tick + 1;
        last.level.set(sent.level);
        last.states.set(draft.states);
        last.outcomes.set(draft.outcomes);
        last.ledger.set(draft.ledger);
        last.handover.set(draft.handover);
        last.ledger.closing = true;
        return last;
    }

    void sound(SoundKind.Tag kind, String id, Session.Source from) {
        boolean isByPlayer = from.player() != Actor.NOBODY;
        int room = isByPlayer ? MAX_SOUNDS : MAX_SOUNDS / 2;
        if (PackedPos.inWorld(from.x(), from.y(), from.z()) && draft.sounds.size() < room) {
            Sound sound = draft.sounds.add();
            sound.at.set(from.x(), from.y(), from.z());
            sound.kind.tag = kind;
            sound.kind.played = id;
            sound.hasPlayer = isByPlayer;
            sound.player = from.player();
            sound.sneaking = from.sneaking();
        }
    }
}
