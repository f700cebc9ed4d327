package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Prey;
import hordeflow.runtime.wire.Sound;
import hordeflow.runtime.wire.SoundKind;
import java.util.List;

/** The observation that is being collected, and the one that the engine is reading. They take turns. */
final class Outbox {
    /** In one observation. Those of the world may take half, so that they cannot crowd out a player's. */
    static final int MOST_SOUNDS = 1024;

    private final Observation blank = new Observation();
    private Observation draft = new Observation();
    private Observation sent = new Observation();
    private long sends;

    Observation draft() {
        return draft;
    }

    /** Gives up the draft and begins an empty one. The engine must be done with the one sent before. */
    Observation send() {
        Observation full = draft;
        draft = sent;
        draft.set(blank);
        sent = full;
        sends++;
        return full;
    }

    /** How many observations have been given up. */
    long sends() {
        return sends;
    }

    /** The prey of the last observation. The engine may be reading them too. */
    List<Prey> lastPrey() {
        return sent.prey;
    }

    /** The session's last observation. It shows nobody, and holds what the ledger and the hand-overs have yet to hear. */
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
        int room = from.player() == Actor.NOBODY ? MOST_SOUNDS / 2 : MOST_SOUNDS;
        if (PackedPos.inWorld(from.x(), from.y(), from.z()) && draft.sounds.size() < room) {
            Sound sound = draft.sounds.add();
            sound.at.set(from.x(), from.y(), from.z());
            sound.kind.tag = kind;
            sound.kind.played = id;
            sound.hasPlayer = from.player() != Actor.NOBODY;
            sound.player = from.player();
            sound.sneaking = from.sneaking();
        }
    }
}
