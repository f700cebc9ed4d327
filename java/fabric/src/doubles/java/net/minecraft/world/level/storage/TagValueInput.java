package net.minecraft.world.level.storage;

import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.ProblemReporter;

public class TagValueInput implements ValueInput {
    public final CompoundTag tag;

    private TagValueInput(CompoundTag tag) {
        this.tag = tag;
    }

    public static ValueInput create(ProblemReporter problems, HolderLookup.Provider registries, CompoundTag tag) {
        return new TagValueInput(tag);
    }
}
