package hordeflow.fabric;

import hordeflow.runtime.Config;
import hordeflow.runtime.Session;
import hordeflow.runtime.wire.NoiseKind;
import java.util.Map;
import java.util.Set;
import net.minecraft.core.Holder;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** Turns the game's events, and the sounds that the options name, into noises. The engine alone damps them. */
final class Hearing {
    /** A zombie that comes into range within this time still hears it. */
    private static final int NOISE_TICKS = 40;

    private static final Set<Holder<GameEvent>> MOVEMENT =
            Set.of(GameEvent.STEP, GameEvent.HIT_GROUND, GameEvent.SPLASH);
    private static final Set<Holder<GameEvent>> HANDIWORK = Set.of(
            GameEvent.BLOCK_PLACE,
            GameEvent.BLOCK_OPEN,
            GameEvent.BLOCK_CLOSE,
            GameEvent.CONTAINER_OPEN,
            GameEvent.CONTAINER_CLOSE);

    private final Session<?, ?> session;
    private final Config config;

    Hearing(Session<?, ?> session, Config config) {
        this.session = session;
        this.config = config;
    }

    void hear(Holder<GameEvent> event, Vec3 at, @Nullable Entity source) {
        double loudness = loudness(event, source);
        double radius = loudness == 0 ? 0 : loudness * config.number("soundBaseRadius");
        if (radius > 0) {
            session.noise(kind(source), at.x, at.y, at.z, radius, NOISE_TICKS);
        }
    }

    void hear(Holder<SoundEvent> sound, double x, double y, double z, @Nullable Entity source) {
        Map<String, Integer> radii = config.soundRadii();
        if (!radii.isEmpty() && !(source instanceof Player player && isIgnored(player))) {
            int radius = radii.getOrDefault(sound.value().location().toString(), 0);
            session.noise(kind(source), x, y, z, radius, NOISE_TICKS);
        }
    }

    private static NoiseKind kind(@Nullable Entity source) {
        return source instanceof Player ? NoiseKind.PLAYER : NoiseKind.WORLD;
    }

    private boolean isIgnored(Player player) {
        return player.isSpectator() || (player.isCreative() && !config.isOn("targetCreativePlayers"));
    }

    /** As a factor on the base radius. Every mob's steps come through here, so they leave first. */
    private double loudness(Holder<GameEvent> event, @Nullable Entity source) {
        if (!(source instanceof Player player)) {
            return event.equals(GameEvent.EXPLODE) ? config.number("soundLoudMultiplier") : 0;
        }
        if (isIgnored(player)) {
            return 0;
        }
        if (event.equals(GameEvent.BLOCK_DESTROY) || event.equals(GameEvent.EXPLODE)) {
            return config.number("soundLoudMultiplier");
        }
        return HANDIWORK.contains(event) || (MOVEMENT.contains(event) && !player.isSteppingCarefully()) ? 1 : 0;
    }
}
