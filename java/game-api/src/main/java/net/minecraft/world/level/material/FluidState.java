package net.minecraft.world.level.material;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.TypedInstance;
import net.minecraft.world.level.block.state.StateHolder;

@Source(Source.GAME)
public final class FluidState extends StateHolder<Fluid, FluidState> implements TypedInstance<Fluid> {
    @Seen(line = 45)
    public native boolean isEmpty();
}
