package net.minecraft.resources;

@SuppressWarnings("UnusedTypeParameter") // As the game declares it.
public record ResourceKey<T>(Identifier identifier) {}
