package net.minecraft.client;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.client.gui.Gui;
import net.minecraft.util.thread.BlockableEventLoop;

@Source(Source.GAME)
public class Minecraft extends BlockableEventLoop<Runnable> {
    @Seen(line = 290)
    public final Gui gui = null;

    @Seen(line = 2519)
    public static native Minecraft getInstance();
}
