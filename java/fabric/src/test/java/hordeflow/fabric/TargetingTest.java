package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.scores.PlayerTeam;
import org.junit.jupiter.api.Test;

/** The horde does not hunt anyone whom the game's own mobs would leave alone. */
final class TargetingTest extends ServerTest {
    private void assertPlugStandsAfterAWhile() {
        tick(300);
        assertPlugStands(Blocks.DIRT);
        assertEquals(0, dimension().status().hunters);
    }

    @Test
    void theHordeDoesNotDigTowardAnInvulnerablePlayer() {
        ServerPlayer player = siege(Blocks.DIRT);
        player.invulnerable = true;
        assertPlugStandsAfterAWhile();

        player.invulnerable = false;
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void aHuntOfACreativePlayerDoesNotSetTheTargetOnEveryTick() {
        set("targetCreativePlayers", true);
        ServerPlayer player = player(0, 0);
        player.creative = true;
        Zombie zombie = hunter(0, -30, player);
        tickUntil("a hunt", () -> held(zombie));
        tick(40);
        assertEquals(0, zombie.timesTargetWasSet);

        player.creative = false;
        tickUntil("a target", () -> player.equals(zombie.getTarget()));
    }

    @Test
    void aZombieDoesNotDigTowardItsTeamMate() {
        ServerPlayer player = siege(Blocks.DIRT);
        PlayerTeam undead = new PlayerTeam(null, "undead");
        level.entities.forEach(entity -> entity.team = undead);
        assertPlugStandsAfterAWhile();

        player.team = new PlayerTeam(null, "living");
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void aZombieSeesAPlayerWithAZombieHeadAtHalfTheRange() {
        ServerPlayer player = player(0, 0);
        player.head.item = Item.ZOMBIE_HEAD;
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, -30);
        tick(40);
        assertNull(zombie.getTarget());

        player.head.item = Item.AIR;
        tickUntil("a target", () -> player.equals(zombie.getTarget()));
    }
}
