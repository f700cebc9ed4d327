package net.minecraft.nbt;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;

public class NbtIo {
    public static void write(CompoundTag tag, DataOutput output) throws IOException {
        output.writeInt(tag.values.size());
        for (Map.Entry<String, String> entry : tag.values.entrySet()) {
            output.writeUTF(entry.getKey());
            output.writeUTF(entry.getValue());
        }
    }

    public static CompoundTag read(DataInput input, NbtAccounter accounter) throws IOException {
        CompoundTag tag = new CompoundTag();
        for (int left = input.readInt(); left > 0; left--) {
            tag.values.put(input.readUTF(), input.readUTF());
        }
        return tag;
    }
}
