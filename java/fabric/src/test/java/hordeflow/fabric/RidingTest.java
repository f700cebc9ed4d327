package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.fabric.host.ClingFlag;
import java.util.List;
import java.util.stream.IntStream;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests zombies that sit in boats, and zombies that cling to players. */
final class RidingTest extends ServerTest {
    private Zombie seat(Zombie zombie) {
        tickUntil("a hunt", () -> held(zombie));
        zombie.seated = true;
        return zombie;
    }

    @Test
    void aHunterGetsOutOfFiveSeatsInARowAndHuntsOn() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(0, -20, player);
        for (int boat = 0; boat < 5; boat++) {
            seat(zombie);
            tick(1);
            assertFalse(zombie.seated);
        }
        tickUntil("a bite", () -> player.health < 1000);
    }

    @Test
    void boatsStillHoldNamedZombiesAndThoseThatHuntNoPlayer() {
        Zombie named = hunter(0, -20, player(0, 0));
        Zombie farmed = seat(hunter(30, -20, spawn(EntityTypes.VILLAGER, 30, 0)));
        seat(named).named = true;
        tick(60);
        assertTrue(named.seated && farmed.seated);
    }

    @Test
    void boatsHoldHuntersWhenTheOptionIsOff() {
        set("refuseBoats", false);
        Zombie zombie = seat(hunter(0, -20, player(0, 0)));
        tick(60);
        assertTrue(zombie.seated);
    }

    /** Ticks until a zombie clings. Zombies that have come too near to leap are moved back for another run-up. */
    private void tickUntilACling(List<Zombie> zombies) {
        set("leapChance", 1);
        set("leapCooldownActivations", 1);
        tickUntil("a cling", () -> {
            runUpAgain(zombies);
            return zombies.stream().anyMatch(ClingFlag::isSet);
        });
    }

    private static void runUpAgain(List<Zombie> zombies) {
        for (Zombie zombie : zombies) {
            if (zombie.onGround()
                    && !ClingFlag.isSet(zombie)
                    && Math.hypot(zombie.getX() - 0.5, zombie.getZ() - 0.5) < 2.4) {
                double side = zombie.getId();
                zombie.setPos(0.5 + 3.2 * Math.cos(side), 64, 0.5 + 3.2 * Math.sin(side));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"teleports", "mounts", "logs out", "dies", "spectates"})
    void aClingerLetsGoWithinATickAtItsPreysOldPosition(String what) {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(0, -5, player);
        tickUntilACling(List.of(zombie));
        assertFalse(zombie.isPassenger(), "a rider could not be hit");
        switch (what) {
            case "teleports" -> player.setPos(30.5, 64, 0.5);
            case "mounts" -> player.seated = true;
            case "logs out" -> level.remove(player);
            case "dies" -> player.health = 0;
            default -> player.spectator = true;
        }
        tick(1);
        assertFalse(ClingFlag.isSet(zombie));
        assertEquals(0, Math.hypot(zombie.getX() - 0.5, zombie.getZ() - 0.5), 0.2);
    }

    @Test
    void onlyOneOfTenZombiesClingsAtATimeAndThenThePlayerIsImmune() {
        ServerPlayer player = player(0, 0);
        List<Zombie> zombies =
                IntStream.range(0, 10).mapToObj(n -> hunter(n - 5, -5, player)).toList();
        tickUntilACling(zombies);
        tickUntil("the end of the cling", () -> {
            runUpAgain(zombies);
            long clingers = zombies.stream().filter(ClingFlag::isSet).count();
            assertTrue(clingers <= 1);
            return clingers == 0;
        });
        long freed = level.gameTime;
        tickUntilACling(zombies);
        assertTrue(level.gameTime - freed >= 99, () -> "only " + (level.gameTime - freed));
    }
}
