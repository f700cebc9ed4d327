package net.minecraft.server.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.server.MinecraftServer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.TickRateManager;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.level.storage.LevelData;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public class ServerLevel extends Level implements LevelAccessor {
    @Seen(line = 1005)
    public native boolean tryAddFreshEntityWithPassengers(Entity entity);

    @Seen(line = 1025)
    public native void destroyBlockProgress(int id, BlockPos blockPos, int progress);

    @Seen(line = 1038)
    public native void playSeededSound(
            Entity except,
            double x,
            double y,
            double z,
            Holder<SoundEvent> sound,
            SoundSource source,
            float volume,
            float pitch,
            long seed);

    @Seen(line = 1063)
    public native void playSeededSound(
            Entity except,
            Entity sourceEntity,
            Holder<SoundEvent> sound,
            SoundSource source,
            float volume,
            float pitch,
            long seed);

    @Seen(line = 1130)
    public native void gameEvent(Holder<GameEvent> gameEvent, Vec3 position, GameEvent.Context context);

    @Seen(line = 1206)
    public native ServerChunkCache getChunkSource();

    @Seen(line = 1298)
    public native MinecraftServer getServer();

    @Seen(line = 1352)
    public native <T extends ParticleOptions> boolean sendParticles(
            ServerPlayer player,
            T particle,
            boolean overrideLimiter,
            boolean alwaysShow,
            double x,
            double y,
            double z,
            int count,
            double xDist,
            double yDist,
            double zDist,
            double speed);

    @Seen(line = 1389)
    public native @Nullable Entity getEntity(int id);

    @Seen(line = 1458)
    public native WorldBorder getWorldBorder();

    @Seen(line = 1469)
    public native TickRateManager tickRateManager();

    @Seen(line = 1501)
    public native LevelData.RespawnData getRespawnData();

    @Seen(line = 1519)
    public native List<ServerPlayer> players();

    @Seen(line = 1672)
    public native Iterable<Entity> getAllEntities();

    @Seen(line = 1780)
    public native boolean isSpawningMonsters();

    @Seen(line = 1795)
    public native boolean areEntitiesLoaded(long chunkKey);

    @Seen(line = 1803)
    public native boolean isPositionEntityTicking(BlockPos pos);

    @Seen(line = 1843)
    public native GameRules getGameRules();

    @Seen(line = 961)
    public native boolean addFreshEntity(Entity entity);

    @Seen(line = 826)
    public native void tickNonPassenger(Entity entity);

    @Seen(line = 580)
    public native void tickPrecipitation(BlockPos pos);
}
