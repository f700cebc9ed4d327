package net.minecraft.client.gui.components;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Renderable {}
