package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Tags;
import hordeflow.fabric.host.GameZombie;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.entity.monster.zombie.ZombieVillager;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which mobs the horde drives, and what it changes about them. */
final class MembershipTest extends ServerTest {
    @Test
    void zombiesHusksAndZombieVillagersHuntAndDrownedDoNot() {
        player(0, 0);
        Mob drowned = spawn(EntityTypes.DROWNED, 0, -9);
        List<Mob> horde = List.of(
                spawn(EntityTypes.ZOMBIE, 2, -9),
                spawn(EntityTypes.HUSK, 4, -9),
                spawn(EntityTypes.ZOMBIE_VILLAGER, 6, -9));
        tickUntil("a hunt", () -> horde.stream().allMatch(ServerTest::held));
        assertEquals(3, drowned.goalCount());
        assertFalse(held(drowned));
    }

    @Test
    void zombifiedPiglinsStayNeutralEvenInTheTag() {
        Tags.of("hordeflow:hunters").add("minecraft:zombified_piglin");
        ServerPlayer miner = player(0, 0);
        Mob piglin = spawn(EntityTypes.ZOMBIFIED_PIGLIN, 0, -4);
        for (int i = 0; i < 10; i++) {
            level.gameEvent(GameEvent.BLOCK_DESTROY, new Vec3(0, 64, 1), new GameEvent.Context(miner));
            tick(10);
        }
        assertEquals(3, piglin.goalCount());
        assertNull(piglin.getTarget());
    }

    @Test
    void aModdedZombieJoinsByTagAndKeepsItsOwnAttack() {
        set("leapEnabled", false);
        ServerPlayer player = player(0, 0);
        EntityType<Zombie> venomous = new EntityType<>("test:venomous", (type, in) -> new Zombie(type, in) {
            @Override
            public boolean doHurtTarget(ServerLevel where, Entity victim) {
                victim.addTag("poisoned");
                return victim.hurtServer(where, damageSources().mobAttack(this), 7);
            }
        });
        Mob modded = spawn(venomous, 0, -5);
        tick(60);
        assertEquals(3, modded.goalCount());

        Tags.of("hordeflow:hunters").add("test:venomous");
        reloadDataPacks();
        tickUntil("a bite", () -> bitten(player));
        assertEquals(Set.of("poisoned"), player.entityTags());
        assertEquals(993, player.health);

        Tags.of("hordeflow:hunters").remove("test:venomous");
        reloadDataPacks();
        tick(3);
        assertTrue(modded.ownMovement.running);
        tick(30);
        assertTrue(modded.ownTargeting.running);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "seated", "lead", "no AI", "cured", "tag"})
    void aHunterIsHandedBackOnceItIsExempt(String why) {
        set("refuseBoats", false);
        player(0, 0);
        ZombieVillager zombie = spawn(EntityTypes.ZOMBIE_VILLAGER, 0, -20);
        tickUntil("a hunt", () -> held(zombie));
        switch (why) {
            case "name" -> zombie.named = true;
            case "seated" -> zombie.seated = true;
            case "lead" -> zombie.leashed = true;
            case "no AI" -> zombie.noAi = true;
            case "cured" -> zombie.curing = true;
            default -> zombie.addTag("hordeflow.vanilla");
        }
        tick(4);
        assertFalse(held(zombie) || zombie.aggressive);
        assertMentions(why, run("horde inspect").said);
    }

    @Test
    void spawnerZombiesAreMarkedToStayVanilla() {
        player(0, 0);
        List<Zombie> farmed = Stream.of(EntitySpawnReason.SPAWNER, EntitySpawnReason.TRIAL_SPAWNER)
                .map(reason -> EntityTypes.ZOMBIE.spawn(level, new BlockPos(0, 64, -5), reason))
                .toList();
        tick(60);
        for (Zombie zombie : farmed) {
            assertFalse(held(zombie));
            assertEquals(Set.of("hordeflow.vanilla"), zombie.entityTags());
        }
    }

    @Test
    void aZombieThatLoadsTwiceGetsOurGoalsOnce() {
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(1);
        int goals = zombie.goalCount();
        level.remove(zombie);
        level.add(zombie);
        tick(1);
        assertEquals(goals, zombie.goalCount());
    }

    @Test
    void aRespawnedPlayerIsHuntedThoughTheOldEntityLeavesLast() {
        ServerPlayer dead = player(30, 30);
        dead.health = 0;
        ServerPlayer reborn = player(0, 0);
        reborn.id = dead.id;
        level.remove(dead);
        spawn(EntityTypes.ZOMBIE, 0, -6);
        tickUntil("a bite", () -> bitten(reborn));
    }

    @Test
    void onlyHuntersAreSparedFromDespawningAndNotOnPeaceful() {
        ServerPlayer player = player(0, 0);
        Zombie hunter = hunter(0, -20, player);
        tickUntil("a hunt", () -> held(hunter));
        Zombie idle = spawn(EntityTypes.ZOMBIE, 40, 40);
        player.setPos(500, 64, 0);
        hunter.checkDespawn();
        idle.checkDespawn();
        assertEquals(List.of(player, hunter), level.entities);

        player.setPos(0, 64, 0);
        level.difficulty = Difficulty.PEACEFUL;
        tick(1);
        assertEquals(List.of(player), level.entities);
    }

    @Test
    void aZombieSentAfterASpectatorDoesNotDespawn() {
        ServerPlayer watcher = player(0, 0);
        watcher.spectator = true;
        player(500, 0);
        Zombie hunter = hunter(0, -20, watcher);
        tick(60);
        hunter.checkDespawn();
        assertTrue(level.entities.contains(hunter));
    }

    @Test
    void sizesVaryOnlyWhenAskedAndOnlyAtSpawn() {
        Zombie usual = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(1);
        set("sizeVariation", 0.2);
        Zombie loaded = EntityTypes.ZOMBIE.spawn(level, new BlockPos(0, 64, 0), EntitySpawnReason.LOAD);
        List<Zombie> fresh = IntStream.range(0, 20)
                .mapToObj(x -> spawn(EntityTypes.ZOMBIE, x, 5))
                .toList();
        reloadDataPacks();
        tick(1);
        assertEquals(Map.of(), usual.scale.saved);
        assertEquals(Map.of(), loaded.scale.saved);
        assertEquals(
                20,
                fresh.stream()
                        .flatMap(zombie -> zombie.scale.saved.values().stream())
                        .filter(change -> Math.abs(change) <= 0.2)
                        .distinct()
                        .count());
    }

    @Test
    void noZombieGrowsIntoACeiling() {
        set("sizeVariation", 0.5);
        corridor(Blocks.AIR);
        List<Zombie> fresh = IntStream.range(0, 40)
                .mapToObj(_ -> spawn(EntityTypes.ZOMBIE, 0, 0))
                .toList();
        tick(1);
        double largest = fresh.stream()
                .flatMap(zombie -> zombie.scale.saved.values().stream())
                .max(Double::compare)
                .orElseThrow();
        assertTrue(1.95 * (1 + largest) <= 2.0001);
    }

    @Test
    void aReinforcementStaysVanillaOnlyIfItsCallerIsVanilla() {
        level.difficulty = Difficulty.HARD;
        ServerPlayer farmer = player(0, 0);
        Zombie farmed = EntityTypes.ZOMBIE.spawn(level, new BlockPos(5, 64, 0), EntitySpawnReason.SPAWNER);
        Zombie named = spawn(EntityTypes.ZOMBIE, 5, 5);
        named.named = true;
        Zombie wild = spawn(EntityTypes.ZOMBIE, 5, 10);
        tick(1);

        List<Boolean> staysVanilla = new ArrayList<>();
        for (Zombie caller : List.of(farmed, named, wild)) {
            caller.leader = true;
            caller.hurtServer(level, farmer.damageSources().mobAttack(farmer), 1);
            tick(1);
            staysVanilla.add(level.entities.getLast().entityTags().contains(GameZombie.VANILLA_TAG));
        }
        assertEquals(List.of(true, true, false), staysVanilla);
    }
}
