package hordeflow.live;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/**
 * A player who walks in a circle and cannot be hurt. The player has no client, because a client that watches a horde
 * would use a whole core.
 */
final class WalkingPlayer {
    private static final double RADIUS_BLOCKS = 10;
    private static final double BLOCKS_PER_TICK = 0.216;

    final Player player;
    private final Land land;

    /** Creates the player, and waits until the player is in the world. */
    WalkingPlayer(Instance instance, Land land) {
        this.land = land;
        ConnectionManager connections = MinecraftServer.getConnectionManager();
        player = connections.createPlayer(new NoClient(), new GameProfile(UUID.randomUUID(), "WalkingPlayer"));
        player.setRespawnPoint(land.toward(0, RADIUS_BLOCKS));
        player.setPendingOptions(instance, false);
        CompletableFuture<?> spawned = new CompletableFuture<>();
        player.scheduleNextTick(_ -> spawned.complete(null));
        connections.transitionConfigToPlay(player);
        spawned.join();
        // Zombies would leave an invulnerable player alone.
        player.eventNode().addListener(EntityDamageEvent.class, hit -> hit.setCancelled(true));
    }

    /** Moves the player to the circle's point for this tick. If that has no footing, the player waits. */
    void walk(int tick) {
        land.footing(land.toward(tick * BLOCKS_PER_TICK / RADIUS_BLOCKS, RADIUS_BLOCKS))
                .ifPresent(this::stepTo);
    }

    void stepTo(Pos feet) {
        player.refreshPosition(feet);
        player.refreshOnGround(true);
    }

    private static final class NoClient extends PlayerConnection {
        @Override
        public void sendPacket(SendablePacket packet) {}

        @Override
        public SocketAddress getRemoteAddress() {
            return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        }
    }
}
