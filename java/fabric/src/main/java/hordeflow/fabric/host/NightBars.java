package hordeflow.fabric.host;

import hordeflow.fabric.Text;
import hordeflow.runtime.wire.NightBar;
import hordeflow.runtime.wire.NightPhase;
import hordeflow.runtime.wire.NightState;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.BossEvent.BossBarColor;
import net.minecraft.world.BossEvent.BossBarOverlay;

/** Shows a horde night's boss bars. Each player has their own, because each party has its own horde. */
final class NightBars {
    private final ServerLevel level;
    private Map<Integer, ServerBossEvent> barsByPlayer = new HashMap<>();

    NightBars(ServerLevel level) {
        this.level = level;
    }

    void show(NightState state) {
        Map<Integer, ServerBossEvent> unwanted = barsByPlayer;
        barsByPlayer = new HashMap<>();
        for (NightBar wanted : state.bars) {
            for (ServerPlayer player : level.players()) {
                if (player.getId() == wanted.player) {
                    ServerBossEvent bar = unwanted.remove(wanted.player);
                    update(bar == null ? newBar(state) : bar, state, wanted.progress, player);
                }
            }
        }
        unwanted.values().forEach(ServerBossEvent::removeAllPlayers);
    }

    private static ServerBossEvent newBar(NightState state) {
        return new ServerBossEvent(UUID.randomUUID(), title(state), colour(state.phase), BossBarOverlay.PROGRESS);
    }

    /** The game sends only what has changed, and ignores a player who has the bar already. */
    private void update(ServerBossEvent bar, NightState state, float progress, ServerPlayer player) {
        barsByPlayer.put(player.getId(), bar);
        bar.setName(title(state));
        bar.setColor(colour(state.phase));
        bar.setProgress(progress);
        bar.addPlayer(player);
    }

    private static Component title(NightState state) {
        return switch (state.phase) {
            case WAVE -> Text.of("hordeflow.night.bar_wave", state.wave, state.waves);
            case LULL -> Text.of("hordeflow.night.bar_lull", state.wave + 1, state.waves);
            case LAST_WAVE -> Text.of("hordeflow.night.bar_last_wave");
            case WARNING, RETREAT, OFF -> Text.of("hordeflow.night.bar_warning");
        };
    }

    private static BossBarColor colour(NightPhase phase) {
        return phase == NightPhase.WAVE || phase == NightPhase.LAST_WAVE ? BossBarColor.RED : BossBarColor.YELLOW;
    }
}
