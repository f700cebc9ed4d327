package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.runtime.wire.Drive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the work that the runtime leaves out: the ticks of a resting zombie, needless reads, and quiet steps. */
class RestTest extends Scripted {
    private Drive rest() {
        Drive drive = hunt();
        drive.rests = true;
        return drive;
    }

    /** Returns for how many of the next ticks the game runs the zombie. */
    private int ticksRun(int ticks) {
        int before = zombie.age();
        tick(ticks);
        return zombie.age() - before;
    }

    @Test
    void aRestingZombieIsTickedOnceInTenAndStaysInEveryObservationWithItsFullAge() {
        rest();
        tick(8);
        assertEquals(2, ticksRun(20));
        assertEquals(28, seen.bodies.getFirst().age, "its latest turn has just been");
        assertTrue(zombie.biteTries < 12, "controls are not set for a skipped tick");
        tick(3);
        assertFalse(zombie.driven, "the drive expires as any other");
        assertNull(zombie.gate);
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "steering", "push", "lift", "damage", "fire", "teleport", "water", "pause"})
    void aRestingZombieIsTickedAtOnceAfter(String disturbance) {
        rest();
        tick(8);
        switch (disturbance) {
            case "order" -> hunt();
            case "steering" -> {
                Drive drive = rest();
                drive.hasSteer = true;
                drive.steer.to.set(0.5, 64, 0.5);
            }
            case "push" -> zombie.vx = 0.01;
            case "lift" -> zombie.vy = 0.3;
            case "damage" -> zombie.health--;
            case "fire" -> zombie.isBurning = true;
            case "teleport" -> zombie.z += 2;
            case "water" -> zombie.inWater = true;
            default -> paused = true;
        }
        assertEquals(3, ticksRun(3));
        if (!paused) {
            assertEquals(zombie.z, seen.bodies.getFirst().at.z);
            assertEquals(zombie.health, seen.bodies.getFirst().health);
        }
    }

    @Test
    void aHostThatNeverSkipsATickDrivesAndReadsARestingZombieAsAnyOther() {
        zombie.asksGate = false;
        rest();
        zombie.vx = 0.3;
        for (int tick = 1; tick <= 20; tick++) {
            tick();
            assertEquals(tick, zombie.biteTries);
            assertEquals(zombie.x, seen.bodies.getFirst().at.x);
        }
    }

    @Test
    void aZombieThatTheGameDoesNotTickIsReadOnceInTenObservations() {
        TestZombie frozen = new TestZombie(world, 9, 5, 64, 0);
        driver.roster.addZombie(frozen);
        int reads = 0;
        tick();
        for (int tick = 0; tick < 30; tick++) {
            frozen.x++;
            tick();
            reads += seen.bodies.getLast().at.x == frozen.x ? 1 : 0;
        }
        assertEquals(3, reads);
    }

    /** Returns how many observations are sent in the next ticks, if the engine answers each as a quiet one. */
    private long quietSends(int ticks) {
        long before = driver.outbox.sends();
        for (int tick = 0; tick < ticks; tick++) {
            long sends = driver.outbox.sends();
            tick();
            // The engine gives no orders for an observation that was left out.
            hasOrders = driver.outbox.sends() > sends;
            orders.quiet = true;
        }
        return driver.outbox.sends() - before;
    }

    @ParameterizedTest
    @ValueSource(strings = {"zombie", "request", "option", "rule"})
    void aQuietEngineIsSteppedOnceInTenTicksUntilThereIsANew(String news) {
        driver.roster.remove(zombie.id);
        quietSends(1);
        assertEquals(3, quietSends(32));
        switch (news) {
            case "zombie" -> driver.roster.addZombie(zombie);
            case "request" -> wasAsked = true;
            case "option" -> optionsVersion++;
            default -> world.griefing = false;
        }
        assertEquals(1, quietSends(1));
    }
}
