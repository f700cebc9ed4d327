package net.minecraft.world.entity.decoration;

import hordeflow.signature.Source;
import net.minecraft.world.entity.Entity;

@Source(Source.GAME)
public abstract class BlockAttachedEntity extends Entity {}
