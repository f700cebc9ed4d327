package net.minecraft.client.renderer.entity.state;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class HumanoidRenderState extends EntityRenderState {}
