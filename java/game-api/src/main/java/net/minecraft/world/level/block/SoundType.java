package net.minecraft.world.level.block;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.sounds.SoundEvent;

@Source(Source.GAME)
public class SoundType {
    @Seen(line = 892)
    public native SoundEvent getPlaceSound();

    @Seen(line = 896)
    public native SoundEvent getHitSound();
}
