package hordeflow.fabric.gametest;

import hordeflow.fabric.host.ClingFlag;
import hordeflow.fabric.host.GameHandover;
import hordeflow.fabric.host.GameNight;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.wire.Return;
import hordeflow.runtime.wire.Spawn;
import hordeflow.runtime.wire.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;

/**
 * Tests the game's part in uploads, returns, seats and clings. The framework's mock players are in creative mode and
 * are not hunted, so these tests call the adapter as the engine's orders would.
 */
public final class HandoverGameTests {
    private static final int SIZE = 8;

    @GameTest(environment = "hordeflow-test:alone/a_hunter_comes_back_once_with_its_identity_and_data_and_its_upgrades")
    public void aHunterComesBackOnceWithItsIdentityAndDataAndItsUpgrades(GameTestHelper test) {
        GameHandover host = buildFloor(test);
        Mob zombie = wildZombie(test, 2);
        zombie.addTag("marked");
        Return order = takeAway(test, host, zombie);
        order.mob.level = 2;
        order.mob.health = 0.5f;
        Mob back = bringBack(test, host, order);
        test.assertTrue(
                back.getUUID().equals(zombie.getUUID()) && back.entityTags().contains("marked"), "another mob");
        test.assertTrue(back.getMaxHealth() > zombie.getMaxHealth(), "no upgrade");
        test.assertTrue(Math.abs(back.getHealth() * 2 - back.getMaxHealth()) < 0.01, "the wrong health");
        test.assertTrue(host.unpack(order) == GameHandover.MISSED, "doubled");
        test.succeed();
    }

    @GameTest(environment = "hordeflow-test:alone/the_engine_discards_an_older_copy", maxTicks = 400)
    public void theEngineDiscardsAnOlderCopy(GameTestHelper test) {
        GameHandover host = buildFloor(test);
        Return order = takeAway(test, host, wildZombie(test, 2));
        order.mob.generation = 2;
        Mob newer = bringBack(test, host, order);
        Mob[] older = new Mob[1];
        test.succeedWhen(() -> {
            if (older[0] == null && newer.tickCount > 20) {
                newer.discard();
                order.mob.generation = 1;
                older[0] = bringBack(test, host, order);
            }
            test.assertTrue(older[0] != null && older[0].isRemoved() && older[0].getHealth() > 0, "it lives on");
        });
    }

    @GameTest(environment = "hordeflow-test:alone/persistent_and_seated_mobs_are_not_uploaded")
    public void persistentAndSeatedMobsAreNotUploaded(GameTestHelper test) {
        GameHandover host = buildFloor(test);
        List<Mob> zombies =
                IntStream.range(1, 4).mapToObj(x -> wildZombie(test, 2 * x)).toList();
        zombies.get(0).setPersistenceRequired();
        zombies.get(1).startRiding(test.spawnWithNoFreeWill(EntityTypes.VILLAGER, new BlockPos(4, 1, 6)));
        List<Boolean> kept =
                zombies.stream().map(mob -> host.isKept(GameZombie.of(mob))).toList();
        test.assertTrue(kept.equals(List.of(true, true, false)), "kept: " + kept);
        test.succeed();
    }

    @GameTest(environment = "hordeflow-test:alone/a_horde_night_zombie_picks_up_no_items")
    public void aHordeNightZombiePicksUpNoItems(GameTestHelper test) {
        buildFloor(test);
        Spawn order = new Spawn();
        order.kind = "minecraft:zombie";
        setArrivalPosition(test, order.at);
        Entity spawned = test.getLevel().getEntity(new GameNight(test.getLevel()).spawn(order));
        test.assertTrue(spawned instanceof Mob mob && !mob.canPickUpLoot(), "it could become permanent");
        test.succeed();
    }

    @GameTest(environment = "hordeflow-test:alone/a_hunter_leaves_a_seat_and_one_left_to_the_game_does_not")
    public void aHunterLeavesASeatAndOneLeftToTheGameDoesNot(GameTestHelper test) {
        buildFloor(test);
        List<Mob> zombies = List.of(wildZombie(test, 2), wildZombie(test, 5));
        zombies.getLast().addTag(GameZombie.VANILLA_TAG);
        for (Mob zombie : zombies) {
            zombie.startRiding(test.spawnWithNoFreeWill(EntityTypes.VILLAGER, new BlockPos(4, 1, 6)));
            GameZombie.of(zombie).leaveSeat();
        }
        test.assertTrue(!zombies.getFirst().isPassenger() && zombies.getLast().isPassenger(), "the wrong one sits");
        test.succeed();
    }

    @GameTest(environment = "hordeflow-test:alone/a_clinger_does_not_follow_a_teleport", maxTicks = 4800)
    public void aClingerDoesNotFollowATeleport(GameTestHelper test) {
        buildFloor(test);
        Mob prey = test.spawnWithNoFreeWill(EntityTypes.VILLAGER, new BlockPos(6, 1, 4));
        Mob zombie = test.spawn(EntityTypes.ZOMBIE, new BlockPos(1, 1, 4));
        GameZombie.of(zombie).hunt(prey);
        double start = zombie.getX();
        test.succeedWhen(() -> {
            if (prey.getX() < start + 1) {
                test.assertTrue(!ClingFlag.isSet(zombie) && zombie.getX() > start + 4, "it came along");
                return;
            } else if (ClingFlag.isSet(zombie)) {
                prey.setPos(start, prey.getY(), prey.getZ());
                prey.setDeltaMovement(0, 0, 0);
            } else if (zombie.onGround() && zombie.getX() > prey.getX() - 2.4) {
                zombie.setPos(start, prey.getY(), prey.getZ());
            }
            test.assertTrue(false, "no cling");
        });
    }

    private static GameHandover buildFloor(GameTestHelper test) {
        for (int z = 0; z < SIZE; z++) {
            for (int x = 0; x < SIZE; x++) {
                test.setBlock(new BlockPos(x, 0, z), Blocks.BEDROCK);
            }
        }
        return new GameHandover(test.getLevel());
    }

    /** Spawns a zombie that can despawn. The framework's own method would make it persistent. */
    private static Mob wildZombie(GameTestHelper test, int x) {
        Mob zombie = EntityTypes.ZOMBIE.spawn(
                test.getLevel(), test.absolutePos(new BlockPos(x, 1, 2)), EntitySpawnReason.COMMAND);
        if (zombie == null) {
            throw new IllegalStateException("no zombie can spawn");
        }
        // The zombie may have spawned as a jockey.
        zombie.stopRiding();
        return zombie;
    }

    private static Return takeAway(GameTestHelper test, GameHandover host, Mob zombie) {
        Return order = new Return();
        test.assertTrue(host.pack(GameZombie.of(zombie), order.mob), "it cannot be saved");
        host.discard(GameZombie.of(zombie));
        test.assertTrue(zombie.isRemoved() && zombie.getHealth() > 0, "it died, or is still there");
        setArrivalPosition(test, order.at);
        return order;
    }

    private static void setArrivalPosition(GameTestHelper test, Vec3 feet) {
        BlockPos at = test.absolutePos(new BlockPos(5, 1, 5));
        feet.set(at.getX() + 0.5, at.getY(), at.getZ() + 0.5);
    }

    private static Mob bringBack(GameTestHelper test, GameHandover host, Return order) {
        if (test.getLevel().getEntity(host.unpack(order)) instanceof Mob mob) {
            return mob;
        }
        throw new IllegalStateException("it did not come back");
    }
}
