package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Fluid;
import hordeflow.runtime.wire.Weather;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A level of whole blocks: bedrock up to y = 63 and air above, except where it has been changed. */
final class TestWorld implements HostLevel<TestZombie> {
    static final int AIR = 0;
    static final int BEDROCK = 1;
    static final int DIRT = 2;
    static final int DOOR_TOP = 3;
    static final int UNDESCRIBABLE = 4;
    static final int SAND = 5;
    static final int FENCE = 6;
    static final int JOINED_FENCE = 7;
    static final int WET_FENCE = 8;
    static final int WATER_SOURCE = 9;
    static final int DEEP_FLOWING_WATER = 10;
    static final int SHALLOW_FLOWING_WATER = 11;

    /** This id takes two bytes as a VarInt. */
    static final int STONE = 300;

    @FunctionalInterface
    interface Listener {
        void blockChanged(int x, int y, int z);
    }

    @FunctionalInterface
    interface LedgerListener {
        void blockChanging(int x, int y, int z, int was, int became);
    }

    final List<TestActor> actors = new ArrayList<>();
    final LongOpenHashSet claimed = new LongOpenHashSet();
    final LongOpenHashSet vetoed = new LongOpenHashSet();
    final LongOpenHashSet unloadedChunks = new LongOpenHashSet();
    final LongOpenHashSet chunksWithoutEntities = new LongOpenHashSet();
    /** The cells that decorations are in. */
    final LongOpenHashSet decorations = new LongOpenHashSet();
    /** The blocks that decorations hang on. */
    final LongOpenHashSet decorated = new LongOpenHashSet();

    /** The stage that each breaker shows. */
    final Map<Integer, Integer> cracks = new HashMap<>();

    Listener listener = (_, _, _) -> {};
    LedgerListener ledger = (_, _, _, _, _) -> {};
    Set<String> blockData = Set.of();
    long time;
    boolean griefing = true;
    int bits = 4;
    int broken;
    int placed;
    int dropped;
    int cracksSent;

    private final Long2IntOpenHashMap blocks = new Long2IntOpenHashMap();
    private final Long2ObjectOpenHashMap<ByteBuffer> packed = new Long2ObjectOpenHashMap<>();

    void set(int x, int y, int z, int state) {
        ledger.blockChanging(x, y, z, blocks.getOrDefault(PackedPos.key(x, y, z), y < 64 ? BEDROCK : AIR), state);
        blocks.put(PackedPos.key(x, y, z), state);
        packed.remove(PackedPos.key(x >> 4, y >> 4, z >> 4));
        listener.blockChanged(x, y, z);
    }

    @Override
    public int stateAt(int x, int y, int z) {
        return unloadedChunks.contains(PackedPos.key(x >> 4, 0, z >> 4))
                ? UNLOADED
                : blocks.getOrDefault(PackedPos.key(x, y, z), y < 64 ? BEDROCK : AIR);
    }

    @Override
    public @Nullable ByteBuffer section(int x, int y, int z) {
        return unloadedChunks.contains(PackedPos.key(x, 0, z))
                ? null
                : packed.computeIfAbsent(PackedPos.key(x, y, z), (long _) -> pack(x, y, z))
                        .rewind();
    }

    private ByteBuffer pack(int x, int y, int z) {
        IntArrayList palette = new IntArrayList();
        int perWord = Long.SIZE / bits;
        long[] words = new long[Math.ceilDiv(4096, perWord)];
        for (int cell = 0; cell < 4096; cell++) {
            int state = stateAt(x * 16 + (cell & 15), y * 16 + (cell >> 8), z * 16 + ((cell >> 4) & 15));
            if (!palette.contains(state)) {
                palette.add(state);
            }
            words[cell / perWord] |= (long) (bits > 8 ? state : palette.indexOf(state)) << (cell % perWord * bits);
        }
        ByteBuffer bytes = ByteBuffer.allocate(64 + words.length * Long.BYTES);
        if (palette.size() == 1) {
            putVarInt(bytes.put((byte) 0), palette.getInt(0));
            return bytes.flip();
        }
        bytes.put((byte) bits);
        if (bits <= 8) {
            putVarInt(bytes, palette.size());
            palette.forEach((int state) -> putVarInt(bytes, state));
        }
        for (long word : words) {
            bytes.putLong(word);
        }
        return bytes.flip();
    }

    private static void putVarInt(ByteBuffer bytes, int value) {
        if (value > 127) {
            putVarInt(bytes.put((byte) (value | 128)), value >> 7);
        } else {
            bytes.put((byte) value);
        }
    }

    @Override
    public void describe(int state, BlockFacts facts) {
        if (state == UNDESCRIBABLE) {
            throw new IllegalStateException("this shape needs a world");
        }
        if (nameOf(state).startsWith("minecraft:water")) {
            facts.fluid = Fluid.WATER;
        } else if (state != AIR) {
            facts.boxes.add().max.set(1, 1, 1);
            facts.replaceable = false;
            facts.hardness = switch (state) {
                case BEDROCK -> -1;
                case STONE -> 1.5f;
                default -> 0.5f;
            };
            facts.needsTool = state == STONE;
            facts.falls = state == SAND;
            facts.fluid = state == WET_FENCE ? Fluid.WATER : Fluid.NONE;
        }
        if (state == STONE) {
            facts.tags.add("test:rocks");
        }
    }

    @Override
    public Set<String> dataAt(int x, int y, int z) {
        return blockData;
    }

    @Override
    public String nameOf(int state) {
        return switch (state) {
            case AIR -> "minecraft:air";
            case DIRT -> "minecraft:dirt";
            case DOOR_TOP -> "minecraft:oak_door[half=upper]";
            case FENCE -> "test:fence[east=false,waterlogged=false]";
            case JOINED_FENCE -> "test:fence[east=true,waterlogged=false]";
            case WET_FENCE -> "test:fence[east=false,waterlogged=true]";
            case WATER_SOURCE -> "minecraft:water[level=0]";
            case DEEP_FLOWING_WATER -> "minecraft:water[level=1]";
            case SHALLOW_FLOWING_WATER -> "minecraft:water[level=5]";
            default -> "test:" + state;
        };
    }

    @Override
    public int stateNamed(String name) {
        return IntStream.rangeClosed(0, STONE)
                .filter(state -> nameOf(state).equals(name))
                .findFirst()
                .orElse(NO_SUCH_STATE);
    }

    @Override
    public void refundBlock(int x, int y, int z, int state) {
        dropped++;
    }

    @Override
    public boolean wouldStay(int x, int y, int z, int state) {
        return true;
    }

    @Override
    public boolean restoreBlock(int x, int y, int z, int state) {
        boolean allowed = !vetoed.contains(PackedPos.key(x, y, z));
        if (allowed) {
            set(x, y, z, state);
        }
        return allowed;
    }

    @Override
    public boolean daylight() {
        return false;
    }

    @Override
    public long gameTime() {
        return time;
    }

    @Override
    public int minY() {
        return -64;
    }

    @Override
    public int maxY() {
        return 319;
    }

    @Override
    public boolean griefing() {
        return griefing;
    }

    @Override
    public Weather weather() {
        return Weather.CLEAR;
    }

    @Override
    public float tickMillis() {
        return 5;
    }

    @Override
    public boolean mayEdit(int x, int y, int z) {
        return !claimed.contains(PackedPos.key(x, y, z));
    }

    @Override
    public boolean entitiesLoaded(int chunkX, int chunkZ) {
        return !chunksWithoutEntities.contains(PackedPos.key(chunkX, 0, chunkZ));
    }

    @Override
    public boolean hasDecorationIn(int x, int y, int z) {
        return decorations.contains(PackedPos.key(x, y, z));
    }

    @Override
    public boolean supportsDecoration(int x, int y, int z) {
        return decorated.contains(PackedPos.key(x, y, z));
    }

    @Override
    public boolean hasBodyIn(int x, int y, int z) {
        return actors.stream().anyMatch(actor -> actor.overlaps(x, y, z));
    }

    @Override
    public boolean breakBlock(int x, int y, int z, TestZombie by, boolean drops) {
        broken++;
        return removeBlock(x, y, z);
    }

    @Override
    public boolean placeBlock(int x, int y, int z, TestZombie by) {
        placed++;
        return restoreBlock(x, y, z, DIRT);
    }

    @Override
    public boolean removeBlock(int x, int y, int z) {
        return restoreBlock(x, y, z, AIR);
    }

    @Override
    public void showCrack(int breaker, int x, int y, int z, int stage) {
        cracksSent++;
        cracks.compute(breaker, (_, _) -> stage == NO_CRACK ? null : stage);
    }
}
