package net.minecraft.network;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class RegistryFriendlyByteBuf extends FriendlyByteBuf {}
