package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.runtime.wire.Act;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.SoundKind;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how drives, perches and acts become a zombie's controls, and what the engine is told about bodies. */
class DrivesTest extends Scripted {
    @Test
    void aDriveLastsThirtyTicksAndThenTheZombieIsHandedBack() {
        hunt();
        tick(30);
        assertTrue(zombie.driven);
        assertSame(player, zombie.target);
        assertEquals(player.y + player.eyeHeight(), zombie.lookY);
        tick();
        assertFalse(zombie.driven);
        assertNull(zombie.target);
        assertEquals(30, zombie.biteTries);
    }

    @Test
    void steeringStopsOnArrivalAndResumesAfterAShove() {
        Drive drive = hunt();
        drive.hasSteer = true;
        drive.steer.to.set(0.5, 64, 0.5);
        drive.steer.speed = 1;
        drive.steer.stopWithin = 0.3;
        tick(15);
        int steers = zombie.steers;
        tick(5);
        assertEquals(0.5, zombie.x, 0.3);
        assertEquals(steers, zombie.steers);
        zombie.z += 1;
        tick();
        assertEquals(steers + 1, zombie.steers);
    }

    @Test
    void theJumpControlIsHeldOnlyBelowTheOrderedHeight() {
        Drive drive = hunt();
        drive.hasJumpBelow = true;
        drive.jumpBelow = 64.5;
        tick(6);
        assertEquals(2, zombie.jumps);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"released", "unavailable", "removed", "paused", "NaN position", "NaN health", "far", "fast"})
    void aZombieIsHandedBackWithinATickWhenItIs(String fate) {
        hunt();
        tick();
        switch (fate) {
            case "released" -> orders.releases.add(zombie.id);
            case "unavailable" -> zombie.available = false;
            case "removed" -> driver.roster.remove(zombie.id);
            case "paused" -> paused = true;
            case "NaN position" -> zombie.x = Double.NaN;
            case "NaN health" -> zombie.health = Float.NaN;
            case "far" -> zombie.z = 4e7;
            default -> zombie.vy = 1e3;
        }
        tick();
        assertFalse(zombie.driven);
        assertEquals(fate.equals("released") ? 1 : 0, seen.bodies.size());
    }

    @Test
    void inACrowdEachZombieIsDrivenOnceAndObservedWithItsOwnValuesWhenOthersAreLeftOut() {
        zombie.health = Float.NaN;
        List<TestZombie> sound = new ArrayList<>();
        for (int id = 20; id < 3 * Roster.BATCH_SIZE; id++) {
            TestZombie other = new TestZombie(world, id, id, 64, 0);
            other.health = id;
            other.available = id % 5 != 0;
            other.vy = id % 7 == 0 ? 1e3 : 0;
            driver.roster.addZombie(other);
            hunt().body = id;
            if (other.available && other.vy == 0) {
                sound.add(other);
            }
        }
        tick();
        assertTrue(sound.stream().allMatch(other -> other.looks == 1));
        assertEquals(
                sound.stream()
                        .map(other -> List.of(other.id, other.x, other.height(), other.health))
                        .toList(),
                seen.bodies.stream()
                        .map(body -> List.of(body.id, body.at.x, body.height, body.health))
                        .toList());
    }

    @Test
    void preyThatIsNoLongerAvailableIsNeitherSeenNorBitten() {
        hunt();
        tick();
        player.available = false;
        tick();
        assertNull(zombie.target);
        assertEquals(1, zombie.biteTries);
        assertEquals(List.of(), seen.prey);
    }

    @Test
    void aBiteIsTriedOnlyNearTheTarget() {
        hunt();
        player.x = zombie.x + 9;
        tick();
        assertEquals(0, zombie.biteTries);
        player.x = zombie.x + 5;
        tick();
        assertEquals(1, zombie.biteTries);
    }

    @Test
    void onlyPreyCanProvoke() {
        zombie.provoker = 99;
        tick();
        assertFalse(seen.bodies.getFirst().hasProvokedBy);
        zombie.provoker = player.id;
        tick();
        assertTrue(seen.bodies.getFirst().hasProvokedBy);
    }

    @Test
    void aBiteMayAddAndRemoveEntities() {
        TestZombie biter = new TestZombie(world, 9, 2, 64, 0) {
            @Override
            public void tryBite(TestPrey prey) {
                driver.roster.remove(prey.id);
                driver.roster.remove(zombie.id);
                driver.roster.addZombie(new TestZombie(world, 10, prey.x, prey.y, prey.z));
            }
        };
        driver.roster.addZombie(biter);
        driver.roster.addZombie(biter);
        hunt().body = biter.id;
        tick();
        assertEquals(List.of(9, 10), seen.bodies.stream().map(body -> body.id).toList());
    }

    private void perch() {
        Drive drive = hunt();
        drive.hasPerch = true;
        drive.perch.lift = 1.2;
    }

    @Test
    void aClingerFollowsItsPreyAndDoesNotBite() {
        zombie.x = 2;
        perch();
        tick();
        player.x += 0.3;
        tick();
        assertEquals(List.of(player.x, 65.2, player.z), List.of(zombie.x, zombie.y, zombie.z));
        assertTrue(zombie.clinging && seen.bodies.getFirst().perched);
        assertEquals(1, zombie.biteTries);
    }

    @Test
    void underACeilingAClingerSlipsToItsPreysFeet() {
        zombie.x = 2;
        perch();
        tick();
        world.set((int) ++player.x, 66, 0, TestWorld.STONE);
        tick();
        assertEquals(List.of(player.x, player.y), List.of(zombie.x, zombie.y));
        assertTrue(zombie.clinging);
    }

    @ParameterizedTest
    @ValueSource(strings = {"teleports", "mounts", "dies", "leaves", "crawls under a block"})
    void aClingerStaysBehindAndOffUntilADriveWithoutAPerchWhenItsPrey(String whatThePreyDoes) {
        zombie.x = 2;
        perch();
        tick();
        switch (whatThePreyDoes) {
            case "teleports" -> player.x += 3;
            case "mounts" -> player.mounted = true;
            case "dies" -> player.available = false;
            case "leaves" -> driver.roster.remove(player.id);
            default -> world.set((int) ++player.x, 65, 0, TestWorld.STONE);
        }
        tick();
        assertFalse(zombie.clinging);
        assertEquals(2.5, zombie.x);

        driver.roster.addPrey(new TestPrey(player.id, 2.5, 64, 0.5));
        perch();
        tick();
        assertFalse(zombie.clinging);
        hunt();
        tick();
        perch();
        tick();
        assertTrue(zombie.clinging);
    }

    @Test
    void aGnawWaitsForReachAndForTheHurtWindowAndIsReported() {
        for (int attempt = 0; attempt < 3; attempt++) {
            zombie.x = attempt == 0 ? -0.5 : 2;
            player.recentlyHurt = attempt == 1;
            Act gnaw = act(Act.Tag.GNAW);
            gnaw.prey = player.id;
            gnaw.damage = 1.5f;
            tick();
            assertEquals(attempt / 2, seen.gnawed.size());
        }
        assertEquals(1.5f, seen.gnawed.getFirst().damage);
        assertEquals(1.5f, player.gnawed);
    }

    @Test
    void aLeapNeedsGroundAndAStrokeNeedsWater() {
        act(Act.Tag.LEAP).leap.set(0, 0.42, 0);
        act(Act.Tag.STROKE).stroke.set(0.5, 0, 0);
        tick();
        assertEquals(List.of(-0.5, 64.42), List.of(zombie.x, zombie.y));
        zombie.inWater = true;
        act(Act.Tag.LEAP).leap.set(0, 0, 1);
        act(Act.Tag.STROKE).stroke.set(0.5, 0, 0);
        act(Act.Tag.DROWN).drown = 2;
        tick();
        assertEquals(List.of(0.0, 0.5), List.of(zombie.x, zombie.z));
        assertEquals(18, zombie.health);
    }

    @Test
    void whileTheEngineIsBusyEventsAreKeptUpToACapAndAStallIsLoggedOnce() {
        isEngineBusy = true;
        for (int i = 0; i < 2 * Outbox.MAX_SOUNDS; i++) {
            driver.outbox.sound(SoundKind.Tag.STEP, "", new Session.Source(i == 0 ? Double.NaN : i, 64, 0, 1, false));
            tick();
        }
        isEngineBusy = false;
        tick();
        assertEquals(Outbox.MAX_SOUNDS, seen.sounds.size());
        assertEquals(1, seen.sounds.getFirst().at.x);
        assertEquals(1, log.at(Level.WARNING).size());
        tick(2);
        assertEquals(List.of(), seen.sounds);
    }
}
