package hordeflow.fabric;

import hordeflow.runtime.Config;
import hordeflow.runtime.Session;
import hordeflow.runtime.host.Actor;
import hordeflow.runtime.wire.SoundKind;
import java.util.Map;
import net.minecraft.core.Holder;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** Passes the game's events and sounds to the engine, which decides which of them are noises, and how loud. */
final class Hearing {
    private static final Map<Holder<GameEvent>, SoundKind.Tag> PLAYER_MOVEMENT_EVENTS = Map.of(
            GameEvent.STEP, SoundKind.Tag.STEP,
            GameEvent.HIT_GROUND, SoundKind.Tag.LANDING,
            GameEvent.SPLASH, SoundKind.Tag.SPLASH);
    private static final Map<Holder<GameEvent>, SoundKind.Tag> OTHER_EVENTS = Map.of(
            GameEvent.BLOCK_PLACE, SoundKind.Tag.BLOCK_PLACED,
            GameEvent.BLOCK_DESTROY, SoundKind.Tag.BLOCK_BROKEN,
            GameEvent.BLOCK_OPEN, SoundKind.Tag.DOOR,
            GameEvent.BLOCK_CLOSE, SoundKind.Tag.DOOR,
            GameEvent.CONTAINER_OPEN, SoundKind.Tag.CONTAINER,
            GameEvent.CONTAINER_CLOSE, SoundKind.Tag.CONTAINER,
            GameEvent.EXPLODE, SoundKind.Tag.EXPLOSION);

    private final Session<?, ?> session;
    private final Config config;

    Hearing(Session<?, ?> session, Config config) {
        this.session = session;
        this.config = config;
    }

    void hear(Holder<GameEvent> event, Vec3 at, @Nullable Entity maker) {
        boolean isPlayerMovement = maker instanceof Player && PLAYER_MOVEMENT_EVENTS.containsKey(event);
        SoundKind.Tag kind = isPlayerMovement ? PLAYER_MOVEMENT_EVENTS.get(event) : OTHER_EVENTS.get(event);
        if (kind != null) {
            session.gameEvent(kind, source(at.x, at.y, at.z, maker));
        }
    }

    void hear(Holder<SoundEvent> sound, double x, double y, double z, @Nullable Entity maker) {
        if (config.audibleSounds().isEmpty()) {
            return;
        }
        String id = sound.value().location().toString();
        if (config.audibleSounds().contains(id)) {
            session.soundPlayed(id, source(x, y, z, maker));
        }
    }

    private static Session.Source source(double x, double y, double z, @Nullable Entity maker) {
        return maker instanceof Player player
                ? new Session.Source(x, y, z, player.getId(), player.isSteppingCarefully())
                : new Session.Source(x, y, z, Actor.NOBODY, false);
    }
}
