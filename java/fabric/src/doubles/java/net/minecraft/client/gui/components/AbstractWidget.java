package net.minecraft.client.gui.components;

import net.minecraft.client.gui.components.events.GuiEventListener;
import net.minecraft.client.gui.narration.NarratableEntry;
import net.minecraft.network.chat.Component;
import net.minecraft.world.phys.AABB;

public abstract class AbstractWidget implements Renderable, GuiEventListener, NarratableEntry {
    public boolean active = true;
    public Tooltip tooltip;
    public String text;
    public final AABB area;

    AbstractWidget(int x, int y, int width, int height, Component message) {
        area = new AABB(x, y, 0, x + width, y + height, 1);
        text = message.text();
    }

    public void setTooltip(Tooltip tooltip) {
        this.tooltip = tooltip;
    }
}
