package net.minecraft.client.gui.components;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.Font;
import net.minecraft.network.chat.Component;

@Source(Source.GAME)
public class StringWidget extends AbstractWidget {
    @Seen(line = 25)
    public StringWidget(int x, int y, int width, int height, Component message, Font font) {}

    @Seen(line = 36)
    public native StringWidget setMaxWidth(int maxWidth);
}
