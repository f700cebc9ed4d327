package net.minecraft.world.level.storage;

import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.ProblemReporter;

public class TagValueOutput implements ValueOutput {
    private final CompoundTag tag = new CompoundTag();

    public static TagValueOutput createWithContext(ProblemReporter problems, HolderLookup.Provider registries) {
        return new TagValueOutput();
    }

    public CompoundTag buildResult() {
        return tag;
    }
}
