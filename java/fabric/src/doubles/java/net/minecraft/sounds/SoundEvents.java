package net.minecraft.sounds;

import net.minecraft.core.Holder;

public class SoundEvents {
    public static final Holder.Reference<SoundEvent> RAID_HORN = new Holder.Reference<>();
}
