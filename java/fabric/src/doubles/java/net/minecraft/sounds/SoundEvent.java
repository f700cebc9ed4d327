package net.minecraft.sounds;

public record SoundEvent(String name) {}
