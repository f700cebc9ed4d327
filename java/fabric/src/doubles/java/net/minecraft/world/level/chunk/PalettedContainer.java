package net.minecraft.world.level.chunk;

import java.util.Arrays;
import java.util.List;
import net.minecraft.network.FriendlyByteBuf;

public class PalettedContainer<T> {
    /** State ids, in the game's order of cells. */
    public final int[] cells = new int[4096];

    /** Packs as the game does, for up to 256 states. */
    public void write(FriendlyByteBuf out) {
        List<Integer> palette = Arrays.stream(cells).distinct().boxed().toList();
        int bits = palette.size() == 1 ? 0 : Math.max(4, 32 - Integer.numberOfLeadingZeros(palette.size() - 1));
        out.bytes.put((byte) bits);
        if (bits > 0) {
            out.writeVarInt(palette.size());
        }
        palette.forEach(out::writeVarInt);
        for (int cell = 0; bits > 0 && cell < cells.length; ) {
            long word = 0;
            for (int shift = 0; shift + bits <= 64 && cell < cells.length; shift += bits) {
                word |= (long) palette.indexOf(cells[cell++]) << shift;
            }
            out.bytes.putLong(word);
        }
    }
}
