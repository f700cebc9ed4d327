package hordeflow.runtime;

import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Announcement;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Discard;
import hordeflow.runtime.wire.HandoverNews;
import hordeflow.runtime.wire.HandoverOrders;
import hordeflow.runtime.wire.Landing;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;
import hordeflow.runtime.wire.ReturnOutcome;
import hordeflow.runtime.wire.RoleTag;
import hordeflow.runtime.wire.Upload;
import hordeflow.runtime.wire.UploadOutcome;
import java.util.function.IntPredicate;

/**
 * Moves zombies between the world and the engine's off-screen hunters. It carries out uploads, returns and discards,
 * and reports the outcome of each.
 */
final class Handovers<Z extends HostZombie<P>, P extends HostPrey> {
    private final HostHandover<Z> host;
    private final Roster<Z, P> roster;
    private final Outbox outbox;

    Handovers(HostHandover<Z> host, Roster<Z, P> roster, Outbox outbox) {
        this.host = host;
        this.roster = roster;
        this.outbox = outbox;
    }

    void arrived(Z zombie) {
        Arrival arrival = news().arrivals.add();
        arrival.body = zombie.id();
        host.identify(zombie, arrival);
    }

    /**
     * Tells the engine the role that is saved on a zombie. The engine forgets a zombie that an observation lacks, so
     * this is called whenever a zombie is observed after an absence.
     */
    void reportRole(Z zombie) {
        String role = host.role(zombie);
        if (!role.isEmpty()) {
            RoleTag tag = news().roles.add();
            tag.body = zombie.id();
            tag.role = role;
        }
    }

    void obey(HandoverOrders orders, boolean paused) {
        for (int i = 0; i < orders.roles.size(); i++) {
            Z zombie = roster.anyZombie(orders.roles.get(i).body);
            if (zombie != null) {
                host.saveRole(zombie, orders.roles.get(i).role);
            }
        }
        for (int i = 0; i < orders.discards.size(); i++) {
            discard(orders.discards.get(i));
        }
        for (int i = 0; i < orders.uploads.size(); i++) {
            upload(orders.uploads.get(i));
        }
        for (int i = 0; i < orders.returns.size(); i++) {
            Return order = orders.returns.get(i);
            reportReturn(order, paused ? HostHandover.MISSED : host.unpack(order));
        }
        for (int i = 0; i < orders.probes.size(); i++) {
            measureLight(orders.probes.get(i));
        }
        if (!paused) {
            for (int i = 0; i < orders.announcements.size(); i++) {
                announce(orders.announcements.get(i));
            }
        }
    }

    private void measureLight(Cell at) {
        Light light = new Light();
        light.at.set(at);
        boolean isMeasured = host.measure(light);
        if (isMeasured) {
            news().light.add().set(light);
        }
    }

    private void announce(Announcement announcement) {
        IntPredicate audience = id -> !announcement.hasPlayers || announcement.players.contains(id);
        if (!announcement.hasText) {
            host.announce(announcement.kind, audience);
        } else if (!announcement.text.isEmpty()) {
            host.tell(announcement.text, audience);
        }
    }

    private void discard(Discard order) {
        Z zombie = order.stale ? roster.anyZombie(order.body) : roster.zombie(order.body);
        if (zombie != null && (order.stale || !host.isKept(zombie))) {
            roster.remove(order.body);
            host.discard(zombie);
        }
    }

    private void upload(Upload order) {
        Z zombie = roster.zombie(order.body);
        // The outcome is filled in separately, so that a host that throws leaves no half-filled row in the observation.
        UploadOutcome outcome = new UploadOutcome();
        outcome.body = order.body;
        if (zombie != null && mayLeave(zombie, order.range)) {
            boolean isPacked = host.pack(zombie, outcome.mob);
            if (isPacked && isStorable(outcome.mob)) {
                roster.remove(order.body);
                host.discard(zombie);
                outcome.hasMob = true;
            }
        }
        news().uploads.add().set(outcome);
    }

    private boolean mayLeave(Z zombie, double playerRange) {
        return !roster.hasPlayerWithin(zombie, playerRange) && !host.isKept(zombie);
    }

    private static boolean isStorable(Packed mob) {
        return mob.form.size() <= Limits.LONGEST_FORM && mob.health > 0 && mob.health <= 1;
    }

    private void reportReturn(Return order, int result) {
        ReturnOutcome outcome = news().returns.add();
        outcome.identity.set(order.mob.identity);
        describeLanding(result, outcome.landing);
    }

    /** Translates what the host has answered when it was told to add a mob. */
    static void describeLanding(int result, Landing landing) {
        landing.tag = switch (result) {
            case HostHandover.MISSED -> Landing.Tag.MISSED;
            case HostHandover.LOST -> Landing.Tag.LOST;
            default -> Landing.Tag.DONE;
        };
        landing.done = result;
    }

    private HandoverNews news() {
        return outbox.draft().handover;
    }
}
