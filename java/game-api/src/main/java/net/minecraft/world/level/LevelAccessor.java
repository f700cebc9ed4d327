package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.Difficulty;

@Source(Source.GAME)
public interface LevelAccessor extends LevelReader, LevelWriter, EntityGetter, ScheduledTickAccess {
    @Seen(line = 41)
    default long getGameTime() {
        throw new AbstractMethodError();
    }

    @Seen(line = 47)
    default Difficulty getDifficulty() {
        throw new AbstractMethodError();
    }
}
