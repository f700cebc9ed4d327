package net.minecraft.nbt;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

@Source(Source.GAME)
public class NbtIo {
    @Seen(line = 111)
    public static native CompoundTag read(DataInput input, NbtAccounter accounter) throws IOException;

    @Seen(line = 119)
    public static native void write(CompoundTag tag, DataOutput output) throws IOException;
}
