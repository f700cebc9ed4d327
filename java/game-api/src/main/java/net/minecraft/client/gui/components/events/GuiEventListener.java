package net.minecraft.client.gui.components.events;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface GuiEventListener {}
