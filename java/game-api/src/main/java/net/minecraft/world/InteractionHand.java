package net.minecraft.world;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum InteractionHand {
    @Seen(line = 11)
    MAIN_HAND;
}
