package net.minecraft.client.gui.components;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.components.events.GuiEventListener;
import net.minecraft.client.gui.narration.NarratableEntry;

@Source(Source.GAME)
public abstract class AbstractWidget implements Renderable, GuiEventListener, NarratableEntry {
    @Seen(line = 38)
    public boolean active;

    @Seen(line = 77)
    public native void setTooltip(Tooltip tooltip);
}
