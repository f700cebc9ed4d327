package net.minecraft.client.gui;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class Font {}
