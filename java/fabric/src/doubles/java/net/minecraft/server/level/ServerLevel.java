package net.minecraft.server.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerChunkEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.Holder;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.MinecraftServer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.TickRateManager;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.WaterFluid;
import net.minecraft.world.level.storage.LevelData;
import net.minecraft.world.phys.Vec3;

public class ServerLevel extends Level {
    public record Particle(ServerPlayer viewer, Vec3 at, Vec3 direction) {}

    /** The type is a block or a fluid. */
    private record ScheduledTick(BlockPos at, Object type) {}

    /** The stage shown for each breaker. */
    public final Map<Integer, Integer> cracks = new HashMap<>();

    public final List<Particle> particles = new ArrayList<>();
    public final List<Mob> discarded = new ArrayList<>();
    /** Run once where the game spawns mobs: in the next tick, after its start and before its entities. */
    public final List<Runnable> spawners = new ArrayList<>();

    /** Loaded chunks whose entities have yet to come from the disk. */
    public final Set<ChunkPos> awaitingEntities = new HashSet<>();

    public boolean simulated = true;

    /** The game time of each scheduled tick. As in the game, a cell has at most one of a type. */
    private final Map<ScheduledTick, Long> scheduled = new LinkedHashMap<>();

    private final MinecraftServer server;
    private final GameRules rules = new GameRules();
    private final WorldBorder border = new WorldBorder();
    private final TickRateManager tickRate = new TickRateManager();

    public ServerLevel(MinecraftServer server, String name) {
        super(name);
        this.server = server;
    }

    public void tick() {
        ServerTickEvents.START_LEVEL_TICK.fire(listener -> listener.onStartTick(this));
        if (tickRate.runsNormally()) {
            gameTime++;
            runScheduledTicks();
            spawners.forEach(Runnable::run);
            spawners.clear();
            players().forEach(ServerPlayer::sendVelocity);
            for (Entity entity : List.copyOf(entities)) {
                tickNonPassenger(entity);
            }
        }
        ServerTickEvents.END_LEVEL_TICK.fire(listener -> listener.onEndTick(this));
        players().forEach(ServerPlayer::slowDown);
    }

    public void tickNonPassenger(Entity entity) {
        entity.tick();
    }

    /** As in the game, the neighbours take their shape from the block, and the block not from them. */
    @Override
    public boolean setBlock(BlockPos at, BlockState state, int flags) {
        boolean changed = super.setBlock(at, state, flags);
        if (changed && (flags & 16) == 0) {
            stir(at);
            for (Direction side : Direction.values()) {
                stir(side.from(at));
            }
            for (int side = -1; side <= 1; side += 2) {
                reshape(new BlockPos(at.getX() + side, at.getY(), at.getZ()));
                reshape(new BlockPos(at.getX(), at.getY(), at.getZ() + side));
            }
        }
        return changed;
    }

    private void reshape(BlockPos at) {
        Block block = getBlockState(at).getBlock();
        if (block.fitted != null) {
            super.setBlock(at, block.fitted.apply(this, at).defaultBlockState(), 2 | 16);
        }
    }

    /** Sand and water schedule a tick when they are placed, and when a neighbour changes. */
    private void stir(BlockPos at) {
        BlockState state = getBlockState(at);
        if (state.getBlock() instanceof FallingBlock) {
            scheduleTick(at, state.getBlock(), 2);
        } else if (Blocks.WATER_LEVELS.contains(state.getBlock())) {
            scheduleTick(at, WaterFluid.INSTANCE, WaterFluid.TICK_DELAY);
        }
    }

    @Override
    public void scheduleTick(BlockPos at, Block type, int delay) {
        scheduled.putIfAbsent(new ScheduledTick(at, type), gameTime + delay);
    }

    @Override
    public void scheduleTick(BlockPos at, Fluid type, int delay) {
        scheduled.putIfAbsent(new ScheduledTick(at, type), gameTime + delay);
    }

    private void runScheduledTicks() {
        for (ScheduledTick tick : List.copyOf(scheduled.keySet())) {
            boolean loaded = chunks.getChunkNow(tick.at().getX() >> 4, tick.at().getZ() >> 4) != null;
            if (loaded && scheduled.get(tick) <= gameTime) {
                scheduled.remove(tick);
                if (tick.type() instanceof Block block) {
                    tickBlock(tick.at(), block);
                } else {
                    tickFluid(tick.at(), (Fluid) tick.type());
                }
            }
        }
    }

    private void tickBlock(BlockPos at, Block type) {
        if (getBlockState(at).getBlock().equals(type)) {
            type.onTick.accept(this, at);
        }
    }

    private void tickFluid(BlockPos at, Fluid type) {
        if (!getBlockState(at).getFluidState().isEmpty()) {
            ((WaterFluid) type).tick(this, at);
        }
    }

    /** Snow falls into this very cell. The game would look for the top of its column. */
    public void tickPrecipitation(BlockPos at) {
        setBlockAndUpdate(at, Blocks.SNOW.defaultBlockState());
    }

    /** As in the game, a mined block is removed before it is asked for its drops. */
    public void mine(BlockPos at, Entity miner) {
        BlockState state = getBlockState(at);
        setBlockAndUpdate(at, Blocks.AIR.defaultBlockState());
        Block.dropResources(state, this, at, miner);
    }

    /** As in the game, an explosion asks for a block's drops before it removes the block. */
    public void blowUp(BlockPos at) {
        Block.dropResources(getBlockState(at), this, at, null);
        setBlockAndUpdate(at, Blocks.AIR.defaultBlockState());
    }

    public boolean addFreshEntity(Entity entity) {
        if (entity instanceof ItemEntity item) {
            drops.add(item.stack.block);
        }
        add(entity);
        return true;
    }

    public void add(Entity entity) {
        entities.add(entity);
        ServerEntityEvents.ENTITY_LOAD.fire(listener -> listener.onLoad(entity, this));
    }

    public void remove(Entity entity) {
        entities.remove(entity);
        ServerEntityEvents.ENTITY_UNLOAD.fire(listener -> listener.onUnload(entity, this));
    }

    public void unload(int x, int z) {
        LevelChunk chunk = chunks.loaded.remove(new ChunkPos(x, z));
        ServerChunkEvents.CHUNK_UNLOAD.fire(listener -> listener.onChunkUnload(this, chunk));
    }

    public void destroyBlockProgress(int breaker, BlockPos at, int stage) {
        cracks.compute(breaker, (_, _) -> stage >= 0 && stage <= 9 ? stage : null);
    }

    public <T extends ParticleOptions> boolean sendParticles(
            ServerPlayer viewer,
            T particle,
            boolean unlimited,
            boolean always,
            double x,
            double y,
            double z,
            int count,
            double spreadX,
            double spreadY,
            double spreadZ,
            double speed) {
        return particles.add(new Particle(viewer, new Vec3(x, y, z), new Vec3(spreadX, spreadY, spreadZ)));
    }

    public void gameEvent(Holder<GameEvent> event, Vec3 at, GameEvent.Context context) {}

    public void playSeededSound(
            Entity except,
            double x,
            double y,
            double z,
            Holder<SoundEvent> sound,
            SoundSource category,
            float volume,
            float pitch,
            long seed) {}

    public void playSeededSound(
            Entity except,
            Entity source,
            Holder<SoundEvent> sound,
            SoundSource category,
            float volume,
            float pitch,
            long seed) {}

    public MinecraftServer getServer() {
        return server;
    }

    public ServerChunkCache getChunkSource() {
        return chunks;
    }

    public GameRules getGameRules() {
        return rules;
    }

    public WorldBorder getWorldBorder() {
        return border;
    }

    public TickRateManager tickRateManager() {
        return tickRate;
    }

    public Iterable<Entity> getAllEntities() {
        return entities;
    }

    public LevelData.RespawnData getRespawnData() {
        return new LevelData.RespawnData(new ResourceKey<>(Identifier.tryParse("overworld")), new BlockPos(0, 64, 0));
    }

    public boolean isSpawningMonsters() {
        return true;
    }

    public boolean isPositionEntityTicking(BlockPos at) {
        return simulated && chunks.getChunkNow(at.getX() >> 4, at.getZ() >> 4) != null;
    }

    public boolean areEntitiesLoaded(long chunk) {
        ChunkPos at = new ChunkPos((int) chunk, (int) (chunk >> 32));
        return chunks.getChunkNow(at.x(), at.z()) != null && !awaitingEntities.contains(at);
    }

    public void addFreshEntityWithPassengers(Entity entity) {
        add(entity);
    }

    public boolean tryAddFreshEntityWithPassengers(Entity entity) {
        boolean fresh = entities.stream().noneMatch(other -> other.getUUID().equals(entity.getUUID()));
        if (fresh) {
            add(entity);
        }
        return fresh;
    }

    public Entity getEntity(int id) {
        return entities.stream()
                .filter(entity -> entity.getId() == id)
                .findFirst()
                .orElse(null);
    }

    public List<ServerPlayer> players() {
        return entities.stream()
                .filter(ServerPlayer.class::isInstance)
                .map(ServerPlayer.class::cast)
                .toList();
    }
}
