package net.minecraft.network.chat;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class MutableComponent implements Component {}
