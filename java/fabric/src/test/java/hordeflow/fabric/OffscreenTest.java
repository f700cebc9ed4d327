package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.SavedMob;
import hordeflow.fabric.host.GameZombie;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.entity.monster.zombie.ZombieVillager;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests how hunters go off screen and return. The server simulates 2 chunks, so the two ranges are 24 and 16 blocks.
 */
@SuppressWarnings("NullAway.Init") // JUnit sets the field.
final class OffscreenTest extends ServerTest {
    /** The player faces south, so zombies to the north are behind them. */
    private ServerPlayer player;

    @BeforeEach
    void join() {
        set("navSpeed", 0.1);
        set("leapEnabled", false);
        set("blockOpsEnabled", false);
        rejoin();
    }

    private void rejoin() {
        server.getPlayerList().simulationDistance = 2;
        player = player(0, 0);
    }

    private List<Mob> mobs() {
        return level.entities.stream()
                .filter(Mob.class::isInstance)
                .map(Mob.class::cast)
                .toList();
    }

    private long offscreenCount() {
        return dimension().session().status().join().offscreen;
    }

    private void leave(int hunters) {
        player.setPos(0.5, 64, 40.5);
        tickUntil("the uploads", () -> offscreenCount() == hunters);
    }

    private void comeBack(int hunters) {
        player.setPos(0.5, 64, 0.5);
        tickUntil("the returns", () -> mobs().size() == hunters && offscreenCount() == 0);
    }

    private static Map<String, String> saved(Mob mob) {
        Map<String, String> form = new HashMap<>();
        SavedMob.write(mob, form);
        return form;
    }

    private Map<UUID, String> census() {
        return mobs().stream().collect(Collectors.toMap(Mob::getUUID, mob -> mob.gear + " at " + mob.getY()));
    }

    private void digCave() {
        fill(-48, 59, -14, 47, 60, -12, Blocks.AIR);
    }

    @Test
    void fiftyHuntersKeepTheirIdentityGearAndHeightOverAHundredCrossingsAndARestart() {
        set("offscreenMaxLevel", 0);
        digCave();
        for (int n = 0; n < 50; n++) {
            Zombie zombie = hunter(n % 10 - 5, -10 - n / 10, player);
            zombie.gear = "helmet " + n;
            zombie.health = 20 - n / 4f;
            if (n / 10 == 3) {
                zombie.setPos(zombie.getX(), 59, zombie.getZ());
            }
        }
        Map<UUID, String> before = census();
        tick(5);
        for (int round = 0; round < 50; round++) {
            leave(50);
            if (round == 25) {
                stop();
                start();
                rejoin();
                digCave();
            }
            comeBack(50);
            assertEquals(before, census());
        }
        assertTrue(level.discarded.stream().allMatch(mob -> mob.health > 0), "one died, and would have dropped loot");
    }

    @Test
    void upgradesShowInTheAttributesAndWoundsHeal() {
        set("offscreenUpgradeTicks", 20);
        hunter(0, -12, player).health = 5;
        leave(1);
        tick(1000);
        comeBack(1);
        Mob back = mobs().getFirst();
        assertEquals(26, back.getMaxHealth(), 1e-3);
        assertEquals(0.3, back.attackDamage.saved.values().iterator().next(), 1e-9);
        assertEquals(0.76, back.health / 26, 0.03);
        assertEquals(1, back.entityTags().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"named", "seated", "no AI", "cured", "armed", "ridden", "a trader"})
    void aMobThatMustBeKeptStaysWhereItWasWithItsData(String why) {
        ZombieVillager zombie = spawn(EntityTypes.ZOMBIE_VILLAGER, 0, -12);
        GameZombie.of(zombie).hunt(player);
        zombie.persistent = why.equals("armed");
        zombie.named = why.equals("named");
        zombie.seated = why.equals("seated");
        zombie.noAi = why.equals("no AI");
        zombie.curing = why.equals("cured");
        zombie.ridden = why.equals("ridden");
        zombie.traded = why.equals("a trader");
        zombie.gear = "a player's sword";
        tick(10);
        player.setPos(0.5, 64, zombie.persistent ? 500.5 : 100.5);
        tick(100);
        assertEquals(List.of(zombie), mobs());
        assertEquals(List.of(), level.discarded);
        assertEquals(-11.5, zombie.getZ(), 0.5);
    }

    @Test
    void aCopyFromAChunkThatWasSavedBeforeTheUploadIsDiscarded() {
        Map<String, String> onDisk = saved(hunter(0, -12, player));
        leave(1);
        stop();
        start();
        rejoin();
        Mob stale = Objects.requireNonNull(SavedMob.read(onDisk, level));
        level.add(stale);
        tickUntil("the return", () -> level.discarded.contains(stale) && offscreenCount() == 0);
        assertEquals(List.of(stale.getUUID()), mobs().stream().map(Mob::getUUID).toList());
    }

    @Test
    void aHunterThatLeftInTheLastTickBeforeAStopIsInTheSave() {
        hunter(0, -12, player);
        player.setPos(0.5, 64, 40.5);
        // The server stops between the two halves of the tick, so no observation has told of the upload.
        while (level.discarded.isEmpty()) {
            dimension().endTick();
            settle();
            level.gameTime++;
            dimension().startTick();
            assertTrue(level.gameTime < 5000);
        }
        stop();
        start();
        rejoin();
        comeBack(1);
    }

    @Test
    void nobodyReturnsWhilePausedOrIntoAChunkThatIsNotSimulated() {
        hunter(0, -12, player);
        leave(1);
        run("horde pause");
        player.setPos(0.5, 64, 0.5);
        tick(100);
        level.simulated = false;
        run("horde resume");
        tick(100);
        assertEquals(List.of(), mobs());
        level.simulated = true;
        comeBack(1);
    }

    @Test
    void aHunterThatReturnsMoreThan128BlocksBelowItsPlayerDoesNotDespawn() {
        hunter(0, -12, player);
        leave(1);
        player.setPos(0.5, 250, 0.5);
        tickUntil("the return", () -> offscreenCount() == 0);
        tick(100);
        assertEquals(1, mobs().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dusk", "rain", "a roof"})
    void aZombieThatWouldBurnStaysOffScreenUntilTheSunIsOffIt(String relief) {
        hunter(0, -12, player).helmet = true;
        GameZombie.of(spawn(EntityTypes.HUSK, 2, -12)).hunt(player);
        hunter(-2, -12, player);
        leave(3);
        level.bright = true;
        player.setPos(0.5, 64, 0.5);
        tick(200);
        assertEquals(List.of(2, 1L), List.of(mobs().size(), offscreenCount()));
        switch (relief) {
            case "dusk" -> level.bright = false;
            case "rain" -> level.raining = true;
            default -> fill(-4, 70, -14, 0, 70, -10, Blocks.STONE);
        }
        comeBack(3);
    }

    @Test
    void theTagOfAnEarlierReturnStillGivesItsLevel() {
        hunter(0, -12, player).addTag("hordeflow.returned.3e812345.2");
        leave(1);
        comeBack(1);
        assertEquals(24, mobs().getFirst().getMaxHealth(), 1e-3);
    }

    @Test
    void offscreenHuntersAreRemovedOnPeaceful() {
        hunter(0, -12, player);
        leave(1);
        level.difficulty = Difficulty.PEACEFUL;
        comeBack(0);
    }

    @Test
    void aHordeNightWarnsEndsAtSunriseAndLeavesANamedZombie() {
        set("hordeNightSize", 4);
        set("hordeNightWaves", 1);
        set("hordeNightEvery", 1);
        level.clock = 12_000;
        tickUntil("the horde", () -> mobs().size() == 4);
        assertEquals(2, player.messages.size());
        assertMentions("nightfall", player.messages.getFirst());

        Mob named = mobs().getFirst();
        named.named = true;
        level.clock = 23_000;
        tickUntil("the others gone", () -> mobs().equals(List.of(named)));
        assertMentions("dispersed", player.messages.getLast());
    }
}
