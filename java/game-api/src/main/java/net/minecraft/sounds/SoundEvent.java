package net.minecraft.sounds;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.resources.Identifier;

@Source(Source.GAME)
public final class SoundEvent {
    @Seen(line = 15)
    public native Identifier location();
}
