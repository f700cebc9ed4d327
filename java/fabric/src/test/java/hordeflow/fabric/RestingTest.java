package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game skips most ticks of a zombie that the engine lets rest. */
@Tag("everyVersion")
final class RestingTest extends ServerTest {
    /** Returns a zombie that has given up on leaving its cell of bedrock, far from the player. */
    private Zombie waiting(ServerPlayer player, String restMode) {
        set("restMode", restMode);
        fill(-21, 63, -1, -19, 66, 1, Blocks.BEDROCK);
        fill(-20, 64, 0, -20, 65, 0, Blocks.AIR);
        Zombie zombie = hunter(-20, 0, player);
        tick(100);
        return zombie;
    }

    private int ticksRun(Zombie zombie, int ticks) {
        int before = zombie.tickCount;
        tick(ticks);
        return zombie.tickCount - before;
    }

    @Test
    void aRestingZombieKeepsItsTargetAndIsCountedInTheStatus() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = waiting(player, "always");
        assertEquals(6, ticksRun(zombie, 60));
        assertTrue(held(zombie));
        assertSame(player, zombie.getTarget());
        assertMentions("rest to save server time: 1", run("horde status").said);
    }

    @Test
    void nobodyRestsOnAHealthyServer() {
        assertEquals(40, ticksRun(waiting(player(0, 0), "auto"), 40));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit", "fire", "rider", "block", "pause"})
    void aRestEndsAtOnceOnA(String disturbance) {
        ServerPlayer player = player(0, 0);
        Zombie zombie = waiting(player, "always");
        switch (disturbance) {
            case "hit" -> zombie.hurtServer(level, zombie.damageSources().drown(), 1);
            case "fire" -> zombie.burning = true;
            case "rider" -> zombie.ridden = true;
            case "block" -> {
                put(-20, 67, 0, Blocks.DIRT);
                put(-20, 66, 0, Blocks.DIRT);
                tick(1);
            }
            default -> run("horde pause");
        }
        assertEquals(15, ticksRun(zombie, 15));
    }
}
