package hordeflow.fabric.host;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.runtime.Session;
import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Weather;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.server.dedicated.DedicatedServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.border.WorldBorder;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;
import org.jspecify.annotations.Nullable;

/** Reads and changes the blocks of a level, and reads its rules. No method here loads a chunk. */
public final class GameLevel implements HostLevel<GameZombie> {
    // Flags of Level.setBlock.
    private static final int TELL_NEIGHBOURS = 1;
    private static final int TELL_CLIENTS = 2;

    private static final int WORLD_EDGE_BLOCKS = 30_000_000;
    private static final int DEFAULT_BORDER_BLOCKS = 29_999_984;

    /** A section with 32 bits for each cell takes 16 KiB, and its palette takes at most as much again. */
    private final byte[] sectionBytes = new byte[32 * 1024];

    private final ByteBuffer sectionView = ByteBuffer.wrap(sectionBytes);
    private final ByteBuf sectionBuffer = Unpooled.wrappedBuffer(sectionBytes);
    private final FriendlyByteBuf sectionWriter = new FriendlyByteBuf(sectionBuffer);
    private final ServerLevel level;
    private final GameHandover handover;

    public GameLevel(ServerLevel level) {
        this.level = level;
        handover = new GameHandover(level);
    }

    /** Returns the area of spawn protection and the areas beyond the world border. */
    public List<Session.Area> protectedAreas() {
        WorldBorder border = level.getWorldBorder();
        int west = (int) Math.ceil(border.getMinX()) - 1;
        int north = (int) Math.ceil(border.getMinZ()) - 1;
        int east = (int) Math.ceil(border.getMaxX());
        int south = (int) Math.ceil(border.getMaxZ());
        int nearestSide = Math.min(Math.min(-west, east), Math.min(-north, south));
        // Each area costs the planner time, so the default border is enforced only by the check before each edit.
        if (nearestSide >= DEFAULT_BORDER_BLOCKS) {
            return spawnProtection();
        }
        Stream<Session.Area> outside = Stream.of(
                fullHeightArea(-WORLD_EDGE_BLOCKS, -WORLD_EDGE_BLOCKS, west, WORLD_EDGE_BLOCKS),
                fullHeightArea(east, -WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS),
                fullHeightArea(-WORLD_EDGE_BLOCKS, -WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS, north),
                fullHeightArea(-WORLD_EDGE_BLOCKS, south, WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS));
        return Stream.concat(spawnProtection().stream(), outside).toList();
    }

    private Session.Area fullHeightArea(int minX, int minZ, int maxX, int maxZ) {
        return new Session.Area(new BlockPoint(minX, minY(), minZ), new BlockPoint(maxX, maxY(), maxZ));
    }

    /** Returns the area of spawn protection as it applies to a player who is not an operator, if there is one. */
    private List<Session.Area> spawnProtection() {
        if (!(level.getServer() instanceof DedicatedServer server)) {
            return List.of();
        }
        int radius = server.spawnProtectionRadius();
        boolean active = radius > 0
                && !server.getPlayerList().getOps().isEmpty()
                && level.getRespawnData().dimension().equals(level.dimension());
        if (!active) {
            return List.of();
        }
        BlockPos spawn = level.getRespawnData().pos();
        return List.of(new Session.Area(corner(spawn, -radius, minY()), corner(spawn, radius, maxY())));
    }

    /** The corner is clamped to the world, because admins set the radius to the largest int to protect everything. */
    private static BlockPoint corner(BlockPos middle, long offset, int y) {
        return new BlockPoint(
                Math.clamp(middle.getX() + offset, -WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS),
                y,
                Math.clamp(middle.getZ() + offset, -WORLD_EDGE_BLOCKS, WORLD_EDGE_BLOCKS));
    }

    /** Returns whether a zombie could stand with its feet in this block. */
    public boolean standable(int x, int y, int z) {
        if (y <= minY() || y >= maxY() || !surroundingsLoaded(x, z)) {
            return false;
        }
        boolean dry = level.getBlockState(new BlockPos(x, y, z)).getFluidState().isEmpty();
        AABB body = new AABB(x + 0.2, y, z + 0.2, x + 0.8, y + 1.95, z + 0.8);
        AABB underFeet = new AABB(x + 0.2, y - 0.55, z + 0.2, x + 0.8, y, z + 0.8);
        return dry && level.noCollision(body) && !level.noCollision(underFeet);
    }

    @Override
    public GameHandover handover() {
        return handover;
    }

    @Override
    public long gameTime() {
        return level.getGameTime();
    }

    @Override
    public int minY() {
        return level.getMinY();
    }

    @Override
    public int maxY() {
        return level.getMaxY();
    }

    @Override
    public boolean griefing() {
        return level.getGameRules().get(GameRules.MOB_GRIEFING);
    }

    @Override
    public Weather weather() {
        if (level.isThundering()) {
            return Weather.THUNDER;
        }
        return level.isRaining() ? Weather.RAIN : Weather.CLEAR;
    }

    @Override
    public float tickMillis() {
        return level.getServer().getAverageTickTimeNanos() / 1e6f;
    }

    @Override
    public int stateAt(int x, int y, int z) {
        LevelChunk chunk = chunkAt(x, z);
        return chunk == null ? UNLOADED : Block.getId(chunk.getBlockState(new BlockPos(x, y, z)));
    }

    @Override
    public @Nullable ByteBuffer section(int x, int y, int z) {
        LevelChunk chunk = level.getChunkSource().getChunkNow(x, z);
        if (chunk == null) {
            return null;
        }
        sectionBuffer.clear();
        chunk.getSections()[y - (minY() >> 4)].getStates().write(sectionWriter);
        return sectionView.clear().limit(sectionBuffer.writerIndex());
    }

    @Override
    public void describe(int state, BlockFacts facts) {
        BlockState block = Block.stateById(state);
        try {
            BlockReader.describe(block, facts);
        } catch (Exception cause) {
            // The runtime logs this message. It knows the block only by its number, so the name is added here.
            throw new IllegalStateException(BlockReader.name(block) + " threw " + cause, cause);
        }
    }

    @Override
    public boolean mayEdit(int x, int y, int z) {
        return level.getWorldBorder().isWithinBounds(new BlockPos(x, y, z)) && !isInSpawnProtection(x, z);
    }

    private boolean isInSpawnProtection(int x, int z) {
        for (Session.Area area : spawnProtection()) {
            boolean withinX = x >= area.min().x() && x <= area.max().x();
            boolean withinZ = z >= area.min().z() && z <= area.max().z();
            if (withinX && withinZ) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean entitiesLoaded(int chunkX, int chunkZ) {
        return level.areEntitiesLoaded(ChunkPos.pack(chunkX, chunkZ));
    }

    @Override
    public boolean hasDecorationIn(int x, int y, int z) {
        return Decorations.anyIn(level, x, y, z);
    }

    @Override
    public boolean supportsDecoration(int x, int y, int z) {
        return Decorations.anySupportedBy(level, x, y, z);
    }

    @Override
    public boolean hasBodyIn(int x, int y, int z) {
        return !level.isUnobstructed(Blocks.DIRT.defaultBlockState(), new BlockPos(x, y, z), CollisionContext.empty());
    }

    /** This method reads the saved data, because asking a container whether it is empty would roll its loot table. */
    @Override
    public Set<String> dataAt(int x, int y, int z) {
        BlockEntity entity = Objects.requireNonNull(chunkAt(x, z)).getBlockEntity(new BlockPos(x, y, z));
        if (entity == null) {
            return Set.of();
        }
        CompoundTag data = entity.saveWithoutMetadata(level.registryAccess());
        return data.keySet().stream().filter(key -> !isEmpty(data.get(key))).collect(Collectors.toSet());
    }

    private static boolean isEmpty(@Nullable Tag tag) {
        if (tag instanceof CompoundTag compound) {
            return compound.keySet().isEmpty();
        }
        return tag instanceof List<?> list && list.isEmpty();
    }

    @Override
    public boolean breakBlock(int x, int y, int z, GameZombie zombie, boolean drops) {
        return level.destroyBlock(new BlockPos(x, y, z), drops, zombie.entity);
    }

    @Override
    public boolean placeBlock(int x, int y, int z, GameZombie zombie) {
        BlockPos at = new BlockPos(x, y, z);
        BlockState dirt = Blocks.DIRT.defaultBlockState();
        boolean placed = level.setBlock(at, dirt, TELL_NEIGHBOURS | TELL_CLIENTS);
        if (!placed) {
            return false;
        }
        zombie.swing();
        level.playSound(null, at, dirt.getSoundType().getPlaceSound(), SoundSource.BLOCKS, 1, 0.8f);
        return true;
    }

    @Override
    public boolean removeBlock(int x, int y, int z) {
        return level.setBlock(new BlockPos(x, y, z), Blocks.AIR.defaultBlockState(), TELL_NEIGHBOURS | TELL_CLIENTS);
    }

    @Override
    public String nameOf(int state) {
        return BlockStateParser.serialize(Block.stateById(state));
    }

    @Override
    public int stateNamed(String name) {
        try {
            return Block.getId(BlockStateParser.parseForBlock(BuiltInRegistries.BLOCK, name, false)
                    .blockState());
        } catch (CommandSyntaxException _) {
            return NO_SUCH_STATE;
        }
    }

    @Override
    public boolean wouldStay(int x, int y, int z, int state) {
        BlockState block = Block.stateById(state);
        boolean falls = BlockReader.falls(block)
                && level.getBlockState(new BlockPos(x, y - 1, z)).canBeReplaced();
        return !falls && block.canSurvive(level, new BlockPos(x, y, z));
    }

    @Override
    public boolean restoreBlock(int x, int y, int z, int state) {
        BlockPos at = new BlockPos(x, y, z);
        BlockState saved = Block.stateById(state);
        // Setting a block reshapes only its neighbours, so the block itself is fitted to them here. The first half of a
        // door would be fitted into air, so it keeps its saved state.
        BlockState fitted = Block.updateFromNeighbourShapes(saved, level, at);
        boolean isSameBlock = BlockReader.name(fitted).equals(BlockReader.name(saved));
        return level.setBlock(at, isSameBlock ? fitted : saved, TELL_NEIGHBOURS | TELL_CLIENTS);
    }

    @Override
    public void refundBlock(int x, int y, int z, int state) {
        RefundItems.drop(level, new BlockPos(x, y, z), Block.stateById(state));
    }

    @Override
    public boolean daylight() {
        return level.isBrightOutside();
    }

    @Override
    public void showCrack(int breaker, int x, int y, int z, int stage) {
        level.destroyBlockProgress(breaker, new BlockPos(x, y, z), stage);
    }

    private @Nullable LevelChunk chunkAt(int x, int z) {
        return level.getChunkSource().getChunkNow(x >> 4, z >> 4);
    }

    private boolean surroundingsLoaded(int x, int z) {
        return chunkAt(x - Limits.UPDATE_REACH, z - Limits.UPDATE_REACH) != null
                && chunkAt(x - Limits.UPDATE_REACH, z + Limits.UPDATE_REACH) != null
                && chunkAt(x + Limits.UPDATE_REACH, z - Limits.UPDATE_REACH) != null
                && chunkAt(x + Limits.UPDATE_REACH, z + Limits.UPDATE_REACH) != null;
    }

    @Override
    public GameNight night() {
        return new GameNight(level);
    }
}
