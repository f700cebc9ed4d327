package net.minecraft.sounds;

import net.minecraft.resources.Identifier;

public record SoundEvent(Identifier location) {}
