package net.minecraft.server.packs.resources;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface CloseableResourceManager {}
