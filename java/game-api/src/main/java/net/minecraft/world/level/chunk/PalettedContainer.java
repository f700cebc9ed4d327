package net.minecraft.world.level.chunk;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.FriendlyByteBuf;

@Source(Source.GAME)
public class PalettedContainer<T> {
    @Seen(line = 173)
    public native void write(FriendlyByteBuf buffer);
}
