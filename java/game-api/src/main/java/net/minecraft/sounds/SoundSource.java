package net.minecraft.sounds;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum SoundSource {
    @Seen(line = 8)
    BLOCKS,
    @Seen(line = 9)
    HOSTILE;
}
