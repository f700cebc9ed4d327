package net.minecraft.nbt;

public class NbtAccounter {
    public static NbtAccounter create(long quota) {
        return new NbtAccounter();
    }
}
