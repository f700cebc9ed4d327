package net.minecraft.world.level.block;

import net.minecraft.sounds.SoundEvent;

public record SoundType(String block) {
    public SoundEvent getHitSound() {
        return new SoundEvent(block + " hit");
    }

    public SoundEvent getPlaceSound() {
        return new SoundEvent(block + " place");
    }
}
