package net.minecraft.nbt;

import java.util.Map;
import java.util.TreeMap;

/** Holds only text. */
public final class CompoundTag {
    public final Map<String, String> values = new TreeMap<>();
}
