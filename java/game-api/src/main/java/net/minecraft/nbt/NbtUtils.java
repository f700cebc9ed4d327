package net.minecraft.nbt;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public final class NbtUtils {
    @Seen(line = 522)
    public static native CompoundTag addCurrentDataVersion(CompoundTag tag);
}
