package net.minecraft.client.gui.components;

import net.minecraft.client.gui.Font;
import net.minecraft.network.chat.Component;

public class StringWidget extends AbstractWidget {
    public StringWidget(int x, int y, int width, int height, Component message, Font font) {
        super(x, y, width, height, message);
    }

    public StringWidget setMaxWidth(int width) {
        return this;
    }
}
