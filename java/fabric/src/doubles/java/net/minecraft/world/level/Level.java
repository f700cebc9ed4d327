package net.minecraft.world.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.core.RegistryAccess;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;

/** The blocks of a level. As in the game, reading or writing one loads its chunk. */
public abstract class Level implements LevelAccessor {
    public static final int MIN_Y = -64;
    public static final int HEIGHT = 384;

    public final ServerChunkCache chunks = new ServerChunkCache();
    public final List<Entity> entities = new ArrayList<>();
    public final List<String> sounds = new ArrayList<>();
    /** The blocks of all items that have ever dropped. */
    public final List<Block> drops = new ArrayList<>();

    public Difficulty difficulty = Difficulty.NORMAL;
    public boolean hasClock = true;
    public boolean raining;
    public boolean thundering;
    public long gameTime = 1000;
    public boolean bright;
    public boolean noSave;
    public long clock = 18_000;
    public int blockLight;

    private final ResourceKey<Level> dimension;

    protected Level(String name) {
        dimension = new ResourceKey<>(Identifier.tryParse(name));
    }

    public ResourceKey<Level> dimension() {
        return dimension;
    }

    @Override
    public long getGameTime() {
        return gameTime;
    }

    @Override
    public Difficulty getDifficulty() {
        return difficulty;
    }

    @Override
    public int getMinY() {
        return MIN_Y;
    }

    @Override
    public int getMaxY() {
        return MIN_Y + HEIGHT - 1;
    }

    public boolean isRaining() {
        return raining;
    }

    public boolean isRainingAt(BlockPos at) {
        return raining && canSeeSky(at);
    }

    @Override
    public boolean canSeeSky(BlockPos at) {
        return noCollision(new AABB(at.getX(), at.getY(), at.getZ(), at.getX() + 1, getMaxY(), at.getZ() + 1));
    }

    public boolean isThundering() {
        return thundering;
    }

    public BlockState getBlockState(BlockPos at) {
        return load(at.getX(), at.getZ()).getBlockState(at);
    }

    public void playSound(Entity except, BlockPos at, SoundEvent sound, SoundSource source, float volume, float pitch) {
        sounds.add(sound.location().toString());
    }

    public boolean setBlock(BlockPos at, BlockState state, int flags) {
        boolean readsNeighbours = (flags & 1) != 0 || (flags & 16) == 0;
        for (int side = -1; readsNeighbours && side <= 1; side += 2) {
            load(at.getX() + side, at.getZ());
            load(at.getX(), at.getZ() + side);
        }
        boolean changed = load(at.getX(), at.getZ()).setBlockState(at, state, flags) != null;
        for (int side = 0; changed && (flags & 16) == 0 && state.canBeReplaced() && side < 6; side++) {
            int way = side % 2 * 2 - 1;
            popOff(new BlockPos(
                    at.getX() + (side / 2 == 0 ? way : 0),
                    at.getY() + (side / 2 == 1 ? way : 0),
                    at.getZ() + (side / 2 == 2 ? way : 0)));
        }
        return changed;
    }

    public boolean setBlockAndUpdate(BlockPos at, BlockState state) {
        return setBlock(at, state, 3);
    }

    /** As in the game, it drops however its neighbour went. */
    private void popOff(BlockPos at) {
        Block block = getBlockState(at).getBlock();
        if (!hasBlockAt(at, block.support) || !hasBlockAt(at, block.otherHalf)) {
            destroyBlock(at, true, null);
        }
    }

    /** True without an offset. */
    public boolean hasBlockAt(BlockPos at, BlockPos offset) {
        return offset == null
                || !getBlockState(new BlockPos(
                                at.getX() + offset.getX(), at.getY() + offset.getY(), at.getZ() + offset.getZ()))
                        .canBeReplaced();
    }

    public boolean isBrightOutside() {
        return bright;
    }

    public boolean noSave() {
        return noSave;
    }

    @Override
    public boolean destroyBlock(BlockPos at, boolean drop, Entity breaker) {
        if (drop) {
            Block.dropResources(getBlockState(at), (ServerLevel) this, at, breaker);
        }
        return setBlock(at, Blocks.AIR.defaultBlockState(), 3);
    }

    @Override
    public boolean isUnobstructed(BlockState state, BlockPos at, CollisionContext context) {
        return state.getCollisionShape(this, at).toAabbs().stream()
                .map(box -> box.moved(at.getX(), at.getY(), at.getZ()))
                .noneMatch(box -> entities.stream()
                        .anyMatch(entity ->
                                entity.blocksBuilding() && entity.box().intersects(box)));
    }

    @Override
    public <T extends Entity> List<T> getEntitiesOfClass(Class<T> type, AABB box) {
        return entities.stream()
                .filter(entity -> type.isInstance(entity) && entity.box().intersects(box))
                .map(type::cast)
                .toList();
    }

    @Override
    public boolean noCollision(Entity entity, AABB box) {
        return noCollision(box);
    }

    /** As in the game, a chunk that is not loaded holds nothing. */
    @Override
    public boolean noCollision(AABB box) {
        for (int x = (int) Math.floor(box.minX); x < box.maxX; x++) {
            for (int z = (int) Math.floor(box.minZ); z < box.maxZ; z++) {
                LevelChunk chunk = chunks.getChunkNow(x >> 4, z >> 4);
                for (int y = (int) Math.floor(box.minY); chunk != null && y < box.maxY; y++) {
                    for (AABB shape : chunk.getBlockState(new BlockPos(x, y, z))
                            .getBlock()
                            .shape
                            .toAabbs()) {
                        if (shape.moved(x, y, z).intersects(box)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private LevelChunk load(int x, int z) {
        ChunkPos at = new ChunkPos(x >> 4, z >> 4);
        if (chunks.getChunkNow(at.x(), at.z()) == null) {
            chunks.loadedByAccident.add(at);
            chunks.loaded.put(at, new LevelChunk(this, at));
        }
        return chunks.loaded.get(at);
    }

    public long getDefaultClockTime() {
        return clock;
    }

    public DimensionType dimensionType() {
        return new DimensionType(false, 0, hasClock ? Optional.of(() -> "clock") : Optional.empty());
    }

    @Override
    public int getBrightness(LightLayer layer, BlockPos at) {
        return blockLight;
    }

    public RegistryAccess registryAccess() {
        return new RegistryAccess() {
            @Override
            public <T> Optional<Holder.Reference<T>> get(ResourceKey<T> id) {
                return id.equals(Enchantments.SILK_TOUCH) ? Optional.of(new Holder.Reference<>()) : Optional.empty();
            }
        };
    }
}
