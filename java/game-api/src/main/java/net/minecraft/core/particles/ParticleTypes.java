package net.minecraft.core.particles;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class ParticleTypes {
    @Seen(line = 53)
    public static final SimpleParticleType END_ROD = null;
}
