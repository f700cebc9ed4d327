package net.minecraft.world.level.gamerules;

import java.util.HashMap;
import java.util.Map;

public class GameRules {
    public static final GameRule<Boolean> MOB_GRIEFING = new GameRule<>();

    public final Map<GameRule<?>, Object> values = new HashMap<>(Map.of(MOB_GRIEFING, true));

    @SuppressWarnings("unchecked")
    public <T> T get(GameRule<T> rule) {
        return (T) values.get(rule);
    }
}
