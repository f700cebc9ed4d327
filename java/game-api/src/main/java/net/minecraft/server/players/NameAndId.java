package net.minecraft.server.players;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class NameAndId {}
