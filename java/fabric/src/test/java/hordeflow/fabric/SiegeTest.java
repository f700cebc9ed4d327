package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.entity.npc.villager.Villager;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests whole sieges: from the game's events, through the real engine, to the mobs and blocks. */
final class SiegeTest extends ServerTest {
    @Test
    void aZombieThatSeesAPlayerIsSteeredToThemAndBites() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, -12);
        zombie.getNavigation().hasPath = true;
        tickUntil("a bite", () -> bitten(player));
        assertTrue(held(zombie) && zombie.aggressive);
        assertSame(player, zombie.getTarget());
        assertFalse(zombie.getNavigation().hasPath);
        assertNotNull(zombie.getLookControl().at);
    }

    @Test
    void aStrollThatTheGameRecomputesLateDoesNotTakeAHunterOver() {
        set("leapEnabled", false);
        Zombie zombie = hunter(-20, 0, player(20, 0));
        zombie.getNavigation().target = new Vec3(-40, 64, 0.5);
        zombie.getNavigation().hasPath = true;
        tickUntil("a run", () -> zombie.getX() > -19);
        zombie.getNavigation().recomputeAt = level.getGameTime() + 2;
        double start = zombie.getX();
        tick(40);
        assertTrue(zombie.getX() > start + 2, () -> "it is at " + zombie.getX());
    }

    @Test
    void aWallIsCrackedWithSoundAndSwingThenBrokenWithNoDrop() {
        ServerPlayer player = siege(Blocks.DIRT);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        tickUntil("a bite", () -> bitten(player));
        assertEquals(Blocks.AIR, blockAt(0, 64, 0));
        assertMentions("minecraft:dirt hit", level.sounds);
        assertEquals(List.of(), level.drops);
        assertEquals(Map.of(), level.cracks);
    }

    @Test
    void aGapIsBridgedAndTheBridgeExpires() {
        set("leapEnabled", false);
        ServerPlayer player = siege(Blocks.AIR);
        fill(-2, 40, -1, 3, 63, 1, Blocks.BEDROCK);
        fill(-1, 41, 0, 2, 63, 0, Blocks.AIR);
        tickUntil("a bridge", () -> blockAt(0, 63, 0).equals(Blocks.DIRT));
        tickUntil("a bite", () -> bitten(player));
        assertMentions("minecraft:dirt place", level.sounds);
        run("horde pause");
        set("placedBlockLifetimeTicks", 60);
        tickUntil("no bridge", () -> blockAt(0, 63, 0).equals(Blocks.AIR));
    }

    @Test
    void aBlockThatAPlayerChangesReachesTheEngine() {
        ServerPlayer player = siege(Blocks.BEDROCK);
        assertNoDigging(Blocks.BEDROCK);
        fill(0, 64, 0, 0, 65, 0, Blocks.DIRT);
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void aPlacedBlockStillExpiresAfterARestart() {
        set("leapEnabled", false);
        siege(Blocks.AIR);
        fill(-2, 40, -1, 3, 63, 1, Blocks.BEDROCK);
        fill(-1, 41, 0, 2, 63, 0, Blocks.AIR);
        tickUntil("a bridge", () -> blockAt(0, 63, 0).equals(Blocks.DIRT));
        stop();
        assertTrue(Files.exists(gameFolder.resolve("world/hordeflow/minecraft+overworld.bin")));
        long time = level.gameTime;
        start();
        level.gameTime = time;
        putAsSaved(0, 63, 0, Blocks.DIRT);
        tickUntil("no bridge", () -> blockAt(0, 63, 0).equals(Blocks.AIR));
    }

    @Test
    void aHunterUnderWaterDrowns() {
        corridor(Blocks.BEDROCK);
        Block water = new Block("minecraft:water", 100, VoxelShape.NONE).with(block -> block.fluid = "minecraft:water");
        fill(-7, 64, 0, -1, 65, 0, water);
        Zombie zombie = hunter(-4, 0, player(4, 0));
        tickUntil("drowning", () -> zombie.health < 20);
        assertNull(zombie.getLastHurtByMob());
    }

    @Test
    void preyOnAPillarIsReached() {
        fill(0, 64, 0, 0, 68, 0, Blocks.BEDROCK);
        ServerPlayer player = player(0, 0);
        player.setPos(0.5, 69, 0.5);
        Zombie zombie = hunter(-5, 0, player);
        tickUntil("a bite", () -> bitten(player));
        assertTrue(zombie.getY() > 66);
    }

    @Test
    void turningMobGriefingOffStopsADigThatHasBegun() {
        ServerPlayer player = siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        level.getGameRules().values.put(GameRules.MOB_GRIEFING, false);
        assertNoDigging(Blocks.STONE);
        level.getGameRules().values.put(GameRules.MOB_GRIEFING, true);
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void switchingEditsOffStopsADigThatHasBegunAndOnAgainResumesIt() {
        ServerPlayer player = siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        set("blockOpsEnabled", false);
        assertNoDigging(Blocks.STONE);
        set("blockOpsEnabled", true);
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void spawnProtectionHoldsOnceThereIsAnOperator() {
        server.getPlayerList().getOps().names.add("admin");
        siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void diggingEndsWithin20TicksOfThePreyTurningCreativeOrSpectator(boolean creative) {
        ServerPlayer player = siege(Blocks.STONE);
        Mob zombie = (Mob) level.entities.getLast();
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        player.creative = creative;
        player.spectator = !creative;
        tick(20);
        int swings = zombie.swings;
        assertNoDigging(Blocks.STONE);
        assertEquals(swings, zombie.swings);
    }

    @Test
    void aHuntAtTheEdgeOfTheLoadedWorldLoadsNoChunk() {
        set("targetDetectRadius", 128);
        ServerPlayer player = player(45, 45);
        fill(42, 64, 42, 42, 67, 47, Blocks.DIRT);
        fill(42, 64, 42, 47, 67, 42, Blocks.DIRT);
        hunter(47, 36, player);
        hunter(-48, -48, player);
        tickUntil("a bite", () -> bitten(player));
        level.unload(0, 0);
        tick(100);
        assertEquals(35, level.chunks.loaded.size());
    }

    @Test
    void aThrottledZombieIsNotSentDigging() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-6, 0, player);
        zombie.throttle = 20;
        tickUntil("a bite", () -> bitten(player));
        assertEquals(List.of(), level.sounds, "nothing was hit or placed");
    }

    @Test
    void nothingIsDugWhileTheGameIsFrozen() {
        siege(Blocks.STONE);
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        level.tickRateManager().frozen = true;
        tick(300);
        assertPlugStands(Blocks.STONE);
    }

    @Test
    void aBiteThatConvertsItsVictimDoesNotUpsetTheHorde() {
        Villager villager = spawn(EntityTypes.VILLAGER, 0, 0);
        EntityType<Zombie> infectious = new EntityType<>("minecraft:zombie", (type, in) -> new Zombie(type, in) {
            @Override
            public boolean doHurtTarget(ServerLevel where, Entity victim) {
                where.remove(victim);
                spawn(EntityTypes.ZOMBIE_VILLAGER, 0, 0);
                return true;
            }
        });
        spawn(infectious, 0, -5);
        tickUntil("a conversion", () -> !level.entities.contains(villager));
        tick(5);
        assertEquals(2, dimension().entities().zombies().count());
    }
}
