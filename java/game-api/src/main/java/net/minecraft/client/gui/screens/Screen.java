package net.minecraft.client.gui.screens;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.components.Renderable;
import net.minecraft.client.gui.components.events.GuiEventListener;
import net.minecraft.client.gui.narration.NarratableEntry;
import net.minecraft.network.chat.Component;

@Source(Source.GAME)
public abstract class Screen implements GuiEventListener, Renderable {
    @Seen(line = 63)
    protected final Component title = null;

    @Seen(line = 68)
    public int width;

    @Seen(line = 69)
    public int height;

    @Seen(line = 71)
    protected final Font font = null;

    @Seen(line = 84)
    protected Screen(Component title) {}

    @Seen(line = 198)
    public native void onClose();

    @Seen(line = 202)
    protected native <T extends GuiEventListener & Renderable & NarratableEntry> T addRenderableWidget(T widget);

    @Seen(line = 345)
    protected native void rebuildWidgets();

    @Seen(line = 365)
    protected native void init();

    @Seen(line = 371)
    public native void removed();
}
