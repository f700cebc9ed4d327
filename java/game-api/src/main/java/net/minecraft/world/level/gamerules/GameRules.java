package net.minecraft.world.level.gamerules;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class GameRules {
    @Seen(line = 61)
    public static final GameRule<Boolean> MOB_GRIEFING = null;

    @Seen(line = 124)
    public native <T> T get(GameRule<T> gameRule);
}
