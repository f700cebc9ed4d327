package hordeflow.live;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Weather;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Set;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.server.play.BlockBreakAnimationPacket;
import net.minestom.server.registry.RegistryData;
import net.minestom.server.registry.RegistryTag;
import org.jspecify.annotations.Nullable;

/** Always a clear night, with nothing protected. No block falls, flows, drops or needs another. */
final class LiveLevel implements HostLevel<LiveZombie> {
    private final Instance instance;
    float lastTickMillis;

    LiveLevel(Instance instance) {
        this.instance = instance;
    }

    private static Block block(int state) {
        return Objects.requireNonNull(Block.fromStateId(state));
    }

    @Override
    public long gameTime() {
        return instance.getWorldAge();
    }

    @Override
    public int minY() {
        return instance.getCachedDimensionType().minY();
    }

    @Override
    public int maxY() {
        return instance.getCachedDimensionType().maxY() - 1;
    }

    @Override
    public boolean griefing() {
        return true;
    }

    @Override
    public boolean daylight() {
        return false;
    }

    @Override
    public Weather weather() {
        return Weather.CLEAR;
    }

    @Override
    public float tickMillis() {
        return lastTickMillis;
    }

    @Override
    public int stateAt(int x, int y, int z) {
        return instance.isChunkLoaded(x >> 4, z >> 4)
                ? instance.getBlock(x, y, z).stateId()
                : UNLOADED;
    }

    @Override
    public @Nullable ByteBuffer section(int x, int y, int z) {
        Chunk chunk = instance.getChunk(x, z);
        if (chunk == null) {
            return null;
        }
        chunk.lockReadLock();
        try {
            return ByteBuffer.wrap(NetworkBuffer.makeArray(
                    Palette.BLOCK_SERIALIZER, chunk.getSection(y).blockPalette()));
        } finally {
            chunk.unlockReadLock();
        }
    }

    @Override
    public void describe(int state, BlockFacts facts) {
        RegistryData.BlockEntry block = block(state).registry();
        for (BoundingBox shape : ((ShapeImpl) block.collisionShape()).boundingBoxes()) {
            Aabb box = facts.boxes.add();
            box.min.set(shape.minX(), shape.minY(), shape.minZ());
            box.max.set(shape.maxX(), shape.maxY(), shape.maxZ());
        }
        for (RegistryTag<Block> tag : Block.staticRegistry().tags()) {
            if (tag.contains(block(state))) {
                facts.tags.add(Objects.requireNonNull(tag.key()).key().asString());
            }
        }
        facts.hardness = block.hardness();
        facts.needsTool = block.requiresTool();
        facts.replaceable = block.isReplaceable();
        facts.blockEntity = block.isBlockEntity();
    }

    @Override
    public boolean mayEdit(int x, int y, int z) {
        return true;
    }

    @Override
    public boolean entitiesLoaded(int chunkX, int chunkZ) {
        return true;
    }

    @Override
    public boolean hasDecorationIn(int x, int y, int z) {
        return false;
    }

    @Override
    public boolean supportsDecoration(int x, int y, int z) {
        return false;
    }

    @Override
    public boolean hasBodyIn(int x, int y, int z) {
        return CollisionUtils.canPlaceBlockAt(instance, new Vec(x, y, z), Block.DIRT) != null;
    }

    @Override
    public Set<String> dataAt(int x, int y, int z) {
        return instance.getBlock(x, y, z).nbtOrEmpty().keySet();
    }

    @Override
    public boolean breakBlock(int x, int y, int z, LiveZombie by, boolean drops) {
        return removeBlock(x, y, z);
    }

    @Override
    public boolean placeBlock(int x, int y, int z, LiveZombie by) {
        by.entity.swingMainHand();
        return set(x, y, z, Block.DIRT);
    }

    @Override
    public boolean removeBlock(int x, int y, int z) {
        return set(x, y, z, Block.AIR);
    }

    @Override
    public boolean restoreBlock(int x, int y, int z, int state) {
        return set(x, y, z, block(state));
    }

    /** Minestom ignores a second change to the same block within a tick. */
    private boolean set(int x, int y, int z, Block block) {
        instance.setBlock(x, y, z, block);
        return stateAt(x, y, z) == block.stateId();
    }

    @Override
    public void showCrack(int breaker, int x, int y, int z, int stage) {
        instance.sendGroupedPacket(new BlockBreakAnimationPacket(breaker, new Vec(x, y, z), (byte) stage));
    }

    @Override
    public String nameOf(int state) {
        return block(state).state();
    }

    @Override
    public int stateNamed(String name) {
        Block block = Block.fromState(name);
        return block == null ? NO_SUCH_STATE : block.stateId();
    }

    /** Minestom has no loot tables. */
    @Override
    public void dropBlock(int x, int y, int z, int state) {}

    @Override
    public boolean wouldStay(int x, int y, int z, int state) {
        return true;
    }
}
