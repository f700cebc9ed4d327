package hordeflow.fabric.host;

import hordeflow.runtime.host.Actor;
import java.util.Map;
import java.util.WeakHashMap;
import net.minecraft.world.scores.PlayerTeam;

/** Numbers the scoreboard's teams for the engine. */
final class TeamNumbers {
    private static final Map<PlayerTeam, Integer> NUMBERS = new WeakHashMap<>();
    private static int lastNumber = Actor.NO_TEAM;

    private TeamNumbers() {}

    static synchronized int of(PlayerTeam team) {
        return NUMBERS.computeIfAbsent(team, _ -> ++lastNumber);
    }
}
