package net.minecraft.commands.arguments.coordinates;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Coordinates {}
