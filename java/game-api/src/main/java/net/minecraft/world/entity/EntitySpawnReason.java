package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum EntitySpawnReason {
    @Seen(line = 4)
    NATURAL,
    @Seen(line = 6)
    SPAWNER,
    @Seen(line = 11)
    EVENT,
    @Seen(line = 12)
    CONVERSION,
    @Seen(line = 13)
    REINFORCEMENT,
    @Seen(line = 17)
    COMMAND,
    @Seen(line = 20)
    TRIAL_SPAWNER,
    @Seen(line = 21)
    LOAD,
    @Seen(line = 22)
    DIMENSION_TRAVEL;
}
