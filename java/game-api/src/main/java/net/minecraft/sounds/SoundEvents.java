package net.minecraft.sounds;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;

@Source(Source.GAME)
public class SoundEvents {
    @Seen(line = 1332)
    public static final Holder.Reference<SoundEvent> RAID_HORN = null;
}
