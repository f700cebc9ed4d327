package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.PackedSection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Copies a chunk section from the layout of {@link HostLevel#section}, and registers each state in it. */
final class SectionBytes {
    private static final int CELLS = 4096;
    private static final int MAX_PALETTE_BITS = 8;

    private SectionBytes() {}

    static void copy(ByteBuffer bytes, PackedSection section, BlockStates states) {
        bytes.order(ByteOrder.BIG_ENDIAN);
        int bits = Byte.toUnsignedInt(bytes.get());
        if (bits > Integer.SIZE) {
            throw new IllegalArgumentException("a chunk section has " + bits + " bits for each cell");
        }
        section.bits = bits;
        section.palette.clear();
        section.words.clear();
        if (bits <= MAX_PALETTE_BITS) {
            int paletteSize = bits == 0 ? 1 : readVarInt(bytes);
            for (int i = 0; i < paletteSize; i++) {
                int state = readVarInt(bytes);
                section.palette.add(state);
                states.register(state);
            }
        }
        if (bits > 0) {
            int wordCount = Math.ceilDiv(CELLS, Long.SIZE / bits);
            for (int i = 0; i < wordCount; i++) {
                section.words.add(bytes.getLong());
            }
        }
        if (bits > MAX_PALETTE_BITS) {
            registerEveryCell(section, states);
        }
    }

    /** A section without a palette holds a state id in each cell. */
    private static void registerEveryCell(PackedSection section, BlockStates states) {
        int perWord = Long.SIZE / section.bits;
        long mask = (1L << section.bits) - 1;
        for (int cell = 0; cell < CELLS; cell++) {
            long word = section.words.getLong(cell / perWord);
            int shift = cell % perWord * section.bits;
            states.register((int) ((word >>> shift) & mask));
        }
    }

    private static int readVarInt(ByteBuffer bytes) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes.get();
            value |= (part & 0x7F) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }
}
