package com.mojang.brigadier.suggestion;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class SuggestionsBuilder {
    @Seen(line = 38)
    public native int getStart();

    @Seen(line = 42)
    public native String getRemaining();

    @Seen(line = 89)
    public native SuggestionsBuilder createOffset(int start);
}
