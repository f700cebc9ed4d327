package net.minecraft.nbt;

public final class NbtUtils {
    public static CompoundTag addCurrentDataVersion(CompoundTag tag) {
        tag.values.put("DataVersion", "4903");
        return tag;
    }
}
