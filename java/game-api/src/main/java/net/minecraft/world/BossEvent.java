package net.minecraft.world;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class BossEvent {
    public enum BossBarColor {
        @Seen(line = 93)
        RED,
        @Seen(line = 95)
        YELLOW;
    }

    public enum BossBarOverlay {
        @Seen(line = 123)
        PROGRESS;
    }
}
