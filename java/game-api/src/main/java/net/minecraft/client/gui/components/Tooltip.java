package net.minecraft.client.gui.components;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.chat.Component;

@Source(Source.GAME)
public class Tooltip {
    @Seen(line = 35)
    public static native Tooltip create(Component message);
}
