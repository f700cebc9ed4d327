package net.minecraft.world.level.storage;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.level.Level;

@Source(Source.GAME)
public interface LevelData {
    final class RespawnData {
        @Seen(line = 58)
        public native ResourceKey<Level> dimension();

        @Seen(line = 62)
        public native BlockPos pos();
    }
}
