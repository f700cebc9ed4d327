package hordeflow.runtime;

import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.Identity;
import hordeflow.runtime.wire.Logout;
import hordeflow.runtime.wire.Newcomer;
import hordeflow.runtime.wire.Prey;
import hordeflow.runtime.wire.PreyKind;
import hordeflow.runtime.wire.Vec3;
import java.util.UUID;

/** Tells the ledger which players have come, and where players have logged out. */
final class PlayerReports {
    private final Outbox outbox;

    PlayerReports(Outbox outbox) {
        this.outbox = outbox;
    }

    void arrived(HostPrey prey) {
        if (prey.kind() == PreyKind.CREATURE) {
            return;
        }
        // The row is filled in apart, so that a host that throws leaves no half of a row in the observation.
        Newcomer player = new Newcomer();
        player.prey = prey.id();
        identify(prey, player.identity);
        player.name = prey.name();
        player.age = Math.max(0, prey.age());
        outbox.draft().ledger.newcomers.add().set(player);
    }

    void loggedOut(HostPrey player) {
        Prey body = new Prey();
        if (!BodyReader.copy(player, body)) {
            return;
        }
        // The game saves a rider in the seat, and then moves them out of it before it removes them.
        for (Prey observed : outbox.lastPrey()) {
            if (observed.id == player.id() && observed.mounted) {
                body.set(observed);
            }
        }
        Logout logout = new Logout();
        identify(player, logout.identity);
        double radius = body.width / 2;
        logout.body.min.set(body.at.x - radius, body.at.y, body.at.z - radius);
        logout.body.max.set(body.at.x + radius, body.at.y + body.height, body.at.z + radius);
        if (isInWorld(logout.body.min) && isInWorld(logout.body.max)) {
            outbox.draft().ledger.logouts.add().set(logout);
        }
    }

    private static boolean isInWorld(Vec3 corner) {
        return PackedPos.inWorld(corner.x, corner.y, corner.z);
    }

    private static void identify(HostPrey player, Identity identity) {
        UUID uuid = player.uuid();
        identity.high = uuid.getMostSignificantBits();
        identity.low = uuid.getLeastSignificantBits();
    }
}
