package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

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
import org.junit.jupiter.api.Test;

final class AttackTest extends ServerTest {
    @Test
    void aGnawIsNotScaledByDifficultyAndDoesNotShove() {
        level.difficulty = Difficulty.HARD;
        ServerPlayer player = player(0, 0);
        player.setDeltaMovement(0.1, 0, 0);
        assertEquals(0.5f, GameZombie.of(spawn(EntityTypes.ZOMBIE, 0, 0)).gnaw(new GamePrey(player), 0.5f));
        assertEquals(List.of(0.1, 0.0), List.of(player.getDeltaMovement().x, player.getDeltaMovement().y));
        assertFalse(player.hurtMarked);
    }

    @Test
    void aBiteNeedsReachAndSightAndComesOnceIn20Ticks() {
        GamePrey prey = new GamePrey(player(0, 0));
        Zombie mob = spawn(EntityTypes.ZOMBIE, 2, 0);
        GameZombie zombie = GameZombie.of(mob);
        zombie.tryBite(prey);
        mob.setPos(1.9, 64, 0.5);
        put(1, 65, 0, new Block("test:pane", 1, new VoxelShape(new AABB(0, 0, 0, 0.2, 1, 1))));
        zombie.tryBite(prey);
        assertEquals(0, mob.swings);

        put(1, 65, 0, Blocks.AIR);
        for (; mob.tickCount <= 40; mob.tickCount++) {
            zombie.tryBite(prey);
        }
        assertEquals(3, mob.swings);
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
