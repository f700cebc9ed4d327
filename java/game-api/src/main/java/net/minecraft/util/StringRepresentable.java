package net.minecraft.util;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface StringRepresentable {}
