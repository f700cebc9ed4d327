package net.minecraft.core;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface RegistryAccess extends HolderLookup.Provider {}
