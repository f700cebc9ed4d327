package hordeflow.live;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/**
 * Reads the blocks of a save's overworld, from 1.18 to 26.1. Minestom's own loader is not used, because it opens the
 * files for writing, and drops every chunk that holds a block under an old name.
 */
final class Save {
    private static final Map<String, String> RENAMED = Map.of(
            "minecraft:grass", "minecraft:short_grass",
            "minecraft:grass_path", "minecraft:dirt_path",
            "minecraft:chain", "minecraft:iron_chain");
    private static final int SECTOR_BYTES = 4096;

    /** Each chunk begins with its length and its kind of compression. */
    private static final int CHUNK_HEADER_BYTES = 5;

    private final Path regions;
    private final Map<Path, byte[]> files = new HashMap<>();

    Save(Path folder) {
        Path newer = folder.resolve("dimensions/minecraft/overworld/region");
        regions = Files.isDirectory(newer) ? newer : folder.resolve("region");
    }

    /** Copies the saved blocks into a chunk. Call it before any client has seen the chunk. */
    void copyInto(Chunk chunk) throws IOException {
        for (BinaryTag tag : read(chunk.getChunkX(), chunk.getChunkZ()).getList("sections")) {
            CompoundBinaryTag section = (CompoundBinaryTag) tag;
            CompoundBinaryTag blocks = section.getCompound("block_states");
            int[] states =
                    blocks.getList("palette").stream().mapToInt(Save::state).toArray();
            if (states.length > 0) {
                Palette palette = chunk.getSection(section.getInt("Y")).blockPalette();
                if (states.length == 1) {
                    palette.fill(states[0]);
                } else {
                    palette.load(states, blocks.getLongArray("data"));
                }
            }
        }
    }

    private CompoundBinaryTag read(int x, int z) throws IOException {
        Path path = regions.resolve("r.%d.%d.mca".formatted(x >> 5, z >> 5));
        if (!files.containsKey(path)) {
            files.put(path, Files.readAllBytes(path));
        }
        byte[] bytes = files.get(path);
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int indexInRegion = (z & 31) * 32 + (x & 31);
        int firstSector = file.getInt(Integer.BYTES * indexInRegion) >>> 8;
        int start = firstSector * SECTOR_BYTES;
        CompoundBinaryTag chunk = CompoundBinaryTag.empty();
        if (start != 0) {
            var compressed = new ByteArrayInputStream(bytes, start + CHUNK_HEADER_BYTES, file.getInt(start));
            chunk = BinaryTagIO.unlimitedReader().read(compressed, BinaryTagIO.Compression.ZLIB);
        }
        if (!chunk.getString("Status").endsWith("full")) {
            throw new IOException("%s has no finished chunk of 1.18 or later at %d %d".formatted(path, x * 16, z * 16));
        }
        return chunk;
    }

    private static int state(BinaryTag tag) {
        CompoundBinaryTag entry = (CompoundBinaryTag) tag;
        String name = entry.getString("Name");
        Block block = Objects.requireNonNull(Block.fromKey(RENAMED.getOrDefault(name, name)), "unknown block " + name);
        CompoundBinaryTag properties = entry.getCompound("Properties");
        for (String key : properties.keySet()) {
            block = block.withProperty(key, properties.getString(key));
        }
        return block.stateId();
    }
}
