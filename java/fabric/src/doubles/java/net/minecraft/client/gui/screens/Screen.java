package net.minecraft.client.gui.screens;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.components.AbstractWidget;
import net.minecraft.client.gui.components.Renderable;
import net.minecraft.client.gui.components.events.GuiEventListener;
import net.minecraft.client.gui.narration.NarratableEntry;
import net.minecraft.network.chat.Component;

/** As small as the game lets a window be. */
public abstract class Screen implements GuiEventListener, Renderable {
    public final List<AbstractWidget> widgets = new ArrayList<>();
    public int width = 320;
    public int height = 240;

    protected final Component title;
    protected final Font font = new Font();

    protected Screen(Component title) {
        this.title = title;
    }

    public void open() {
        rebuildWidgets();
    }

    public void onClose() {
        Minecraft.getInstance().gui.setScreen(null);
    }

    public void removed() {}

    protected void init() {}

    protected void rebuildWidgets() {
        widgets.clear();
        init();
    }

    protected <T extends GuiEventListener & Renderable & NarratableEntry> T addRenderableWidget(T widget) {
        widgets.add((AbstractWidget) widget);
        return widget;
    }
}
