package net.minecraft.util;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface ProblemReporter {
    @Seen(line = 18)
    ProblemReporter DISCARDING = null;
}
