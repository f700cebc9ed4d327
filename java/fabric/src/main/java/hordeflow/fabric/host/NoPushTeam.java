package hordeflow.fabric.host;

import net.minecraft.network.protocol.game.ClientboundSetPlayerTeamPacket;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.scores.PlayerTeam;
import net.minecraft.world.scores.Scoreboard;
import net.minecraft.world.scores.Team;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a clinging zombie from pushing its prey. A client shows the mob a few ticks late and pushes its player away
 * from that position, so the player would slide for as long as the cling lasts. That client alone is told that the mob
 * is on a team without collisions. The server's scoreboard never has the team, so nothing is saved.
 */
final class NoPushTeam {
    private final ServerPlayer player;
    private final PlayerTeam team;

    private NoPushTeam(ServerPlayer player, Mob mob) {
        this.player = player;
        team = new PlayerTeam(new Scoreboard(), "hordeflow.cling." + mob.getId());
        team.setCollisionRule(Team.CollisionRule.NEVER);
        team.getPlayers().add(mob.getScoreboardName());
    }

    /**
     * Sends the team to the player's client. Returns null, and sends nothing, if the mob is on a real team: a client
     * that was later told to take the mob off that team would disconnect.
     */
    static @Nullable NoPushTeam create(ServerPlayer player, Mob mob) {
        if (mob.getTeam() != null) {
            return null;
        }
        NoPushTeam noPush = new NoPushTeam(player, mob);
        player.connection.send(ClientboundSetPlayerTeamPacket.createAddOrModifyPacket(noPush.team, true));
        return noPush;
    }

    void remove() {
        player.connection.send(ClientboundSetPlayerTeamPacket.createRemovePacket(team));
    }
}
