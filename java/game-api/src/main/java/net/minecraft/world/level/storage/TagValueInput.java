package net.minecraft.world.level.storage;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.ProblemReporter;

@Source(Source.GAME)
public class TagValueInput implements ValueInput {
    @Seen(line = 40)
    public static native ValueInput create(
            ProblemReporter problemReporter, HolderLookup.Provider holders, CompoundTag tag);
}
