package net.minecraft.util.thread;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.concurrent.Executor;

@Source(Source.GAME)
public abstract class BlockableEventLoop<R extends Runnable> implements Executor {
    @Seen(line = 98)
    public native void execute(Runnable command);
}
