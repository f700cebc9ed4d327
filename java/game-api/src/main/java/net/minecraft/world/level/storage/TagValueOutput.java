package net.minecraft.world.level.storage;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.ProblemReporter;

@Source(Source.GAME)
public class TagValueOutput implements ValueOutput {
    @Seen(line = 27)
    public static native TagValueOutput createWithContext(
            ProblemReporter problemReporter, HolderLookup.Provider provider);

    @Seen(line = 152)
    public native CompoundTag buildResult();
}
