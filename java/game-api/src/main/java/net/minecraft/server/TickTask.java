package net.minecraft.server;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class TickTask implements Runnable {
    @Seen(line = 17)
    public native void run();
}
