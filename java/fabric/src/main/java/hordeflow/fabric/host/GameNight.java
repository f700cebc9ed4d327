package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.LevelEntities;
import hordeflow.fabric.Text;
import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.host.HostNight;
import hordeflow.runtime.wire.Cue;
import hordeflow.runtime.wire.Horn;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.Spawn;
import java.util.HashSet;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.protocol.game.ClientboundSoundPacket;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundEvents;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;

/** Stages a horde night with the game's own means, so that clients without the mod see and hear all of it. */
public final class GameNight implements HostNight {
    /** Every zombie of a horde night has this entity tag, of the kind that {@code /tag} sets. */
    static final String RAIDER_TAG = "hordeflow.night";

    private static final String WAVE_TAG_PREFIX = "hordeflow.wave.";
    private static final String LAST_WAVE_TAG = WAVE_TAG_PREFIX + "last";
    /** A raid's horn has this volume. A volume above 1 makes a sound carry farther, and no louder. */
    private static final float HORN_VOLUME = 64;

    private final ServerLevel level;
    private final NightBars bars;
    private final PackFunctions functions;
    private final Set<String> refusedKinds = new HashSet<>();

    public GameNight(ServerLevel level) {
        this.level = level;
        bars = new NightBars(level);
        functions = new PackFunctions(level);
    }

    @Override
    public int spawn(Spawn order) {
        if (GameHandover.isPeaceful(level)) {
            return HostHandover.LOST;
        }
        BlockPos at = GameHandover.blockAt(order.at);
        if (!GameHandover.takesMobsAt(level, at)) {
            return HostHandover.MISSED;
        }
        EntityType<?> kind = BuiltInRegistries.ENTITY_TYPE
                .getOptional(Identifier.tryParse(order.kind))
                .orElse(null);
        // The sample never enters the level. A mob that is not a hunter would be neither counted nor sent away.
        Entity created = kind == null ? null : kind.create(level, EntitySpawnReason.EVENT);
        if (kind == null || !(created instanceof Mob sample) || !LevelEntities.isHunter(sample)) {
            warnOfRefusal(order.kind);
            return HostHandover.LOST;
        }
        if (!GameZombie.of(sample).fitsAt(order.at.x, order.at.y, order.at.z)) {
            return HostHandover.MISSED;
        }
        if (!(kind.spawn(level, at, EntitySpawnReason.EVENT) instanceof Mob mob)) {
            return HostHandover.LOST;
        }
        mob.snapTo(order.at.x, order.at.y, order.at.z);
        // A zombie that picks anything up never despawns.
        mob.setCanPickUpLoot(false);
        GameZombie.of(mob).delayDespawning();
        addTags(mob, order);
        functions.runAs(mob);
        return mob.getId();
    }

    private void warnOfRefusal(String kind) {
        boolean firstRefusal = refusedKinds.add(kind);
        if (firstRefusal) {
            HordeflowMod.LOG.warn("No {} joins a horde night, because the tag hordeflow:hunters lacks it.", kind);
        }
    }

    private static void addTags(Mob mob, Spawn order) {
        mob.addTag(RAIDER_TAG);
        mob.addTag(WAVE_TAG_PREFIX + order.wave);
        if (order.isLastWave) {
            mob.addTag(LAST_WAVE_TAG);
        }
        if (!order.role.isEmpty()) {
            mob.addTag(GameHandover.ROLE_TAG_PREFIX + order.role);
        }
    }

    @Override
    public void showBars(NightState state) {
        bars.show(state);
    }

    @Override
    public void sound(Horn horn) {
        for (ServerPlayer player : level.players()) {
            if (player.getId() == horn.player) {
                // The last argument is the seed by which the client picks one of the sound's variants.
                player.connection.send(new ClientboundSoundPacket(
                        SoundEvents.RAID_HORN,
                        SoundSource.HOSTILE,
                        horn.at.x,
                        horn.at.y,
                        horn.at.z,
                        HORN_VOLUME,
                        1,
                        level.getGameTime()));
            }
        }
    }

    @Override
    public void wakeSleepers() {
        for (ServerPlayer player : level.players()) {
            if (player.isSleeping()) {
                player.stopSleeping();
                player.sendSystemMessage(Text.of("hordeflow.night.no_sleep"));
            }
        }
    }

    @Override
    public void runFunctions(Cue cue) {
        functions.run(cue);
    }
}
