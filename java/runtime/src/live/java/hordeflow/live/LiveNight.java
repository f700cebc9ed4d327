package hordeflow.live;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.host.HostNight;
import hordeflow.runtime.wire.Horn;
import hordeflow.runtime.wire.NightBar;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.Spawn;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.sound.SoundEvent;

/** Stages a horde night on Minestom, which has neither beds nor data packs. Every mob is a zombie. */
final class LiveNight implements HostNight {
    private final Instance instance;
    private final Consumer<LiveZombie> onSpawn;
    private Map<Player, BossBar> bars = new HashMap<>();

    LiveNight(Instance instance, Consumer<LiveZombie> onSpawn) {
        this.instance = instance;
        this.onSpawn = onSpawn;
    }

    @Override
    public int spawn(Spawn order) {
        Pos at = new Pos(order.at.x, order.at.y, order.at.z);
        if (!instance.isChunkLoaded(at)) {
            return HostHandover.MISSED;
        }
        LiveZombie zombie = new LiveZombie(new ZombieEntity(), Actor.NOBODY);
        zombie.isRaider = true;
        zombie.entity.setInstance(instance, at).join();
        onSpawn.accept(zombie);
        return zombie.id();
    }

    @Override
    public void showBars(NightState state) {
        Map<Player, BossBar> unwanted = bars;
        bars = new HashMap<>();
        Component title = Component.text("%s %d/%d".formatted(state.phase, state.wave, state.waves));
        for (NightBar wanted : state.bars) {
            if (instance.getEntityById(wanted.player) instanceof Player player) {
                BossBar bar = unwanted.remove(player);
                if (bar == null) {
                    bar = BossBar.bossBar(title, wanted.progress, BossBar.Color.RED, BossBar.Overlay.PROGRESS);
                    player.showBossBar(bar);
                }
                bars.put(player, bar.name(title).progress(wanted.progress));
            }
        }
        unwanted.forEach(Player::hideBossBar);
    }

    @Override
    public void sound(Horn horn) {
        if (instance.getEntityById(horn.player) instanceof Player player) {
            Sound sound = Sound.sound(SoundEvent.EVENT_RAID_HORN, Sound.Source.HOSTILE, 1, 1);
            player.playSound(sound, horn.at.x, horn.at.y, horn.at.z);
        }
    }
}
