package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.fabric.host.GamePrey;
import hordeflow.fabric.host.GameZombie;
import java.util.List;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests bites, the damage of a cling, and whom a zombie takes as its target. */
@Tag("everyVersion")
final class AttackTest extends ServerTest {
    @Test
    void aGnawIsNotScaledByDifficultyAndDoesNotShove() {
        level.difficulty = Difficulty.HARD;
        ServerPlayer player = player(0, 0);
        player.setDeltaMovement(0.1, 0, 0);
        assertEquals(0.5f, GameZombie.of(spawn(EntityTypes.ZOMBIE, 0, 0)).gnaw(new GamePrey(player), 0.5f));
        assertEquals(List.of(0.1, 0.0), List.of(player.getDeltaMovement().x, player.getDeltaMovement().y));
        assertFalse(player.isVelocityDue());
    }

    @Test
    void preyIsRecentlyHurtForTenTicks() {
        ServerPlayer player = player(0, 0);
        GamePrey prey = new GamePrey(player);
        GameZombie.of(spawn(EntityTypes.ZOMBIE, 0, 0)).gnaw(prey, 0.5f);
        for (int tick = 0; tick < 10; tick++) {
            assertTrue(prey.recentlyHurt());
            player.tick();
        }
        assertFalse(prey.recentlyHurt());
    }

    /** Drives the mob as the engine would, and returns how often it has swung. */
    private static int bitesIn(int ticks, Zombie mob, ServerPlayer prey) {
        GameZombie.of(mob).setDriven(true);
        for (int i = 0; i < ticks; i++) {
            GameZombie.of(mob).tryBite(new GamePrey(prey));
            mob.tick();
        }
        return mob.swings;
    }

    @Test
    void aBiteNeedsReachAndSightAndComesOnceIn20Ticks() {
        ServerPlayer prey = player(0, 0);
        Zombie mob = spawn(EntityTypes.ZOMBIE, 2, 0);
        assertEquals(0, bitesIn(2, mob, prey));
        mob.setPos(1.9, 64, 0.5);
        put(1, 65, 0, new Block("test:pane", 1, new VoxelShape(new AABB(0, 0, 0, 0.2, 1, 1))));
        assertEquals(0, bitesIn(2, mob, prey));
        put(1, 65, 0, Blocks.AIR);
        assertEquals(3, bitesIn(41, mob, prey));
    }

    @Test
    void aBiteThrowsAPlayerNoFartherThanVanillasDoes() {
        set("leapEnabled", false);
        ServerPlayer player = player(0, 0);
        hunter(-4, 0, player);
        tickUntil("a knockback", () -> player.sentVelocity != null);
        assertEquals(0.218, player.sentVelocity.x, 0.001);
    }

    @Test
    void aZombieWithASpearKeepsBitingAtCloseQuarters() {
        set("leapEnabled", false);
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-1, 0, player);
        zombie.mainHand.spear = true;
        tick(100);
        assertTrue(zombie.swings >= 3, () -> zombie.swings + " bites");
    }

    @Test
    void aPlayerWhoComesBackFromSpectatingIsNoLongerTheTarget() {
        ServerPlayer player = player(0, 10);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tickUntil("a hunt", () -> held(zombie) && player.equals(zombie.getTarget()));
        player.spectator = true;
        tickUntil("a release", () -> !held(zombie));
        // Wait until the group's last sighting of the player is too old to follow up.
        tick(80);
        player.setPos(45, 64, -45);
        player.spectator = false;
        tick(40);
        assertNull(zombie.getTarget(), () -> run("horde inspect").said.toString());
    }

    @Test
    void inspectSaysWhenAndWhyTheHordeChangedItsApproachToAPlayerWhoFightsBack() {
        // The zombies must not get near enough to bite.
        set("navSpeed", 0.1);
        ServerPlayer player = player(0, 0);
        List<Zombie> zombies = List.of(hunter(8, 0, player), hunter(-8, 0, player), hunter(0, 8, player));
        tickUntil("a hunt", () -> zombies.stream().allMatch(zombie -> player.equals(zombie.getTarget())));
        for (int blow = 0; blow < 9; blow++) {
            zombies.get(blow % 3).hurtServer(level, player.damageSources().mobAttack(player), 1);
            tick(13);
        }
        tickUntil("an assault", () -> run("horde inspect").said.toString().contains("the horde began to gather"));
        String said = run("horde inspect").said.toString();
        assertTrue(said.contains("blows, lost 0 zombies and landed 0 bites"), said);
    }

    @Test
    void whoeverHurtsAZombieIsHuntedThoughUnseen() {
        set("targetDetectRadius", 0);
        ServerPlayer archer = player(0, 20);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(2);
        zombie.hurtServer(level, archer.damageSources().mobAttack(archer), 1);
        tickUntil("a hunt", () -> archer.equals(zombie.getTarget()));
    }
}
