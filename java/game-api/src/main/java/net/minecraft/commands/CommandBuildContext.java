package net.minecraft.commands;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface CommandBuildContext {}
