package hordeflow.live;

import hordeflow.runtime.Ledger;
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
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.server.play.BlockBreakAnimationPacket;
import net.minestom.server.registry.RegistryData;
import net.minestom.server.registry.RegistryTag;
import org.jspecify.annotations.Nullable;

/**
 * Presents a Minestom instance as a level. It is always a clear night, and nothing is protected. No block falls or
 * flows, and only a refund drops an item.
 */
final class LiveLevel implements HostLevel<LiveZombie> {
    private final Instance instance;
    private final LiveNight night;

    /** The game averages the times of this many ticks. */
    private final double[] latestTickMillis = new double[100];

    private int oldestTick;
    private double totalTickMillis;

    /** The server sets this once the session is open. */
    @Nullable
    Ledger ledger;

    LiveLevel(Instance instance, LiveNight night) {
        this.night = night;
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
        return (float) (totalTickMillis / latestTickMillis.length);
    }

    void noteTick(double millis) {
        totalTickMillis += millis - latestTickMillis[oldestTick];
        latestTickMillis[oldestTick] = millis;
        oldestTick = (oldestTick + 1) % latestTickMillis.length;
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
        Block broken = instance.getBlock(x, y, z);
        boolean isRemoved = removeBlock(x, y, z);
        if (!isRemoved) {
            return false;
        }
        // The game removes the other half of a door by a neighbour update, which Minestom lacks.
        int otherY = isHalf(broken, "upper") ? y - 1 : y + 1;
        boolean hasTwoHalves = isHalf(broken, "upper") || isHalf(broken, "lower");
        if (hasTwoHalves && instance.getBlock(x, otherY, z).compare(broken)) {
            removeBlock(x, otherY, z);
        }
        return true;
    }

    private static boolean isHalf(Block block, String half) {
        return half.equals(block.getProperty("half"));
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

    /**
     * Sets a block, and returns false if it did not change. Minestom ignores a second change to the same block within a
     * tick.
     */
    private boolean set(int x, int y, int z, Block block) {
        int was = stateAt(x, y, z);
        instance.setBlock(x, y, z, block);
        int became = stateAt(x, y, z);
        // Only now is it known whether the block has changed, and no other change can have come between.
        Objects.requireNonNull(ledger).blockChanging(x, y, z, was, became);
        return became == block.stateId();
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

    /** Minestom has no loot tables, so each block gives its own item, and a door gives it for the lower half. */
    @Override
    public void refundBlock(int x, int y, int z, int state) {
        Material material = block(state).registry().material();
        if (material != null && !isHalf(block(state), "upper")) {
            ItemEntity item = new ItemEntity(ItemStack.of(material));
            item.setMergeable(false);
            item.setInstance(instance, new Vec(x + 0.5, y + 0.5, z + 0.5)).join();
        }
    }

    @Override
    public boolean wouldStay(int x, int y, int z, int state) {
        return true;
    }

    @Override
    public LiveHandover handover() {
        return new LiveHandover();
    }

    @Override
    public LiveNight night() {
        return night;
    }
}
