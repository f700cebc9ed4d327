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

/** The blocks and rules of a level. Nothing here loads a chunk. */
public final class GameLevel implements HostLevel<GameZombie> {
    // Flags of Level.setBlock.
    private static final int TELL_NEIGHBOURS = 1;
    private static final int TELL_CLIENTS = 2;

    private static final int EDGE = 30_000_000;
    private static final int USUAL_BORDER = 29_999_984;

    /** A section at 32 bits a cell takes 16 KiB, and its palette at most as much again. */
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

    /** Spawn protection and what lies past the world border. */
    public List<Session.Area> protectedAreas() {
        WorldBorder border = level.getWorldBorder();
        int west = (int) Math.ceil(border.getMinX()) - 1;
        int north = (int) Math.ceil(border.getMinZ()) - 1;
        int east = (int) Math.ceil(border.getMaxX());
        int south = (int) Math.ceil(border.getMaxZ());
        // The planner tries every box, so the border that a world starts with is left to the check at the edit.
        if (Math.min(Math.min(-west, east), Math.min(-north, south)) >= USUAL_BORDER) {
            return spawnArea();
        }
        Stream<Session.Area> outside = Stream.of(
                column(-EDGE, -EDGE, west, EDGE),
                column(east, -EDGE, EDGE, EDGE),
                column(-EDGE, -EDGE, EDGE, north),
                column(-EDGE, south, EDGE, EDGE));
        return Stream.concat(spawnArea().stream(), outside).toList();
    }

    private Session.Area column(int minX, int minZ, int maxX, int maxZ) {
        return new Session.Area(new BlockPoint(minX, minY(), minZ), new BlockPoint(maxX, maxY(), maxZ));
    }

    /** As it holds for a player who is no operator. */
    private List<Session.Area> spawnArea() {
        if (!(level.getServer() instanceof DedicatedServer server)
                || server.spawnProtectionRadius() <= 0
                || server.getPlayerList().getOps().isEmpty()
                || !level.getRespawnData().dimension().equals(level.dimension())) {
            return List.of();
        }
        BlockPos spawn = level.getRespawnData().pos();
        return List.of(new Session.Area(
                corner(spawn, -server.spawnProtectionRadius(), minY()),
                corner(spawn, server.spawnProtectionRadius(), maxY())));
    }

    /** Admins set the radius to the largest int to protect everything, so the corner is cut to the world. */
    private static BlockPoint corner(BlockPos middle, long offset, int y) {
        return new BlockPoint(
                Math.clamp(middle.getX() + offset, -EDGE, EDGE), y, Math.clamp(middle.getZ() + offset, -EDGE, EDGE));
    }

    /** Whether a zombie could stand with its feet in this block: loaded, dry, free and on something. */
    public boolean standable(int x, int y, int z) {
        return y > minY()
                && y < maxY()
                && surroundingsLoaded(x, z)
                && level.getBlockState(new BlockPos(x, y, z)).getFluidState().isEmpty()
                && level.noCollision(new AABB(x + 0.2, y, z + 0.2, x + 0.8, y + 1.95, z + 0.8))
                && !level.noCollision(new AABB(x + 0.2, y - 0.55, z + 0.2, x + 0.8, y, z + 0.8));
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
            // The runtime logs this, and knows the block only by its number.
            throw new IllegalStateException(BlockReader.name(block) + " threw " + cause, cause);
        }
    }

    @Override
    public boolean mayEdit(int x, int y, int z) {
        return level.getWorldBorder().isWithinBounds(new BlockPos(x, y, z))
                && spawnArea().stream()
                        .noneMatch(area -> x >= area.min().x()
                                && x <= area.max().x()
                                && z >= area.min().z()
                                && z <= area.max().z());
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

    /** Asking the container itself whether it is empty would roll its loot table. */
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
        return tag instanceof CompoundTag compound
                ? compound.keySet().isEmpty()
                : tag instanceof List<?> list && list.isEmpty();
    }

    @Override
    public boolean breakBlock(int x, int y, int z, GameZombie by, boolean drops) {
        return level.destroyBlock(new BlockPos(x, y, z), drops, by.entity);
    }

    @Override
    public boolean placeBlock(int x, int y, int z, GameZombie by) {
        BlockPos at = new BlockPos(x, y, z);
        BlockState dirt = Blocks.DIRT.defaultBlockState();
        if (!level.setBlock(at, dirt, TELL_NEIGHBOURS | TELL_CLIENTS)) {
            return false;
        }
        by.swing();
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
        // Setting a block reshapes only its neighbours. The first half of a door would be shaped into air.
        BlockState fitted = Block.updateFromNeighbourShapes(saved, level, at);
        boolean same = BlockReader.name(fitted).equals(BlockReader.name(saved));
        return level.setBlock(at, same ? fitted : saved, TELL_NEIGHBOURS | TELL_CLIENTS);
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
}
