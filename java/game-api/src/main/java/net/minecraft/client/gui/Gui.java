package net.minecraft.client.gui;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.screens.Screen;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public class Gui {
    @Seen(line = 218)
    public native @Nullable Screen screen();

    @Seen(line = 222)
    public native void setScreen(Screen screen);
}
