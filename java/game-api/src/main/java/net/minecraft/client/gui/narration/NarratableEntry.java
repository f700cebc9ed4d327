package net.minecraft.client.gui.narration;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface NarratableEntry {}
