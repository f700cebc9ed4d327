package net.minecraft.world.level.block;

import net.minecraft.resources.Identifier;
import net.minecraft.sounds.SoundEvent;

public record SoundType(String block) {
    public SoundEvent getHitSound() {
        return new SoundEvent(Identifier.tryParse(block + " hit"));
    }

    public SoundEvent getPlaceSound() {
        return new SoundEvent(Identifier.tryParse(block + " place"));
    }
}
