package net.minecraft.world.entity.ai.attributes;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class Attribute {}
