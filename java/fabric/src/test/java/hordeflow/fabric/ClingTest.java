package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.Cling;
import hordeflow.fabric.host.ClingFlag;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.fabricmc.fabric.api.attachment.v1.AttachmentRegistry;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.scores.PlayerTeam;
import net.minecraft.world.scores.Scoreboard;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests what clients and other mods are told about a cling. */
@Tag("everyVersion")
final class ClingTest extends ServerTest {
    private void latch(Zombie zombie) {
        set("leapChance", 1);
        set("leapCooldownActivations", 1);
        tickUntil("a cling", () -> {
            if (!ClingFlag.isSet(zombie) && zombie.onGround() && zombie.getX() > -1.9) {
                zombie.setPos(-2.7, 64, 0.5);
            }
            return ClingFlag.isSet(zombie);
        });
    }

    @Test
    void aClingLeavesNothingToSaveOrOnTheClient() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-7, 0, player);
        latch(zombie);
        assertTrue(zombie.getY() > player.getY() + 0.5 && zombie.needsSync);
        assertEquals(Set.of(), zombie.entityTags());
        assertFalse(zombie.isNoAi() || zombie.isPassenger());
        stop();
        assertEquals(List.of(Map.of(), Map.of()), List.of(zombie.attachments, player.connection.teams));
    }

    @Test
    void aClingerDoesNotPushItsPreyEvenUnderALowCeilingAndDoesAgainOnceItLetsGo() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-7, 0, player);
        latch(zombie);
        assertFalse(player.isPushedBy(zombie));
        put(0, 66, 0, Blocks.STONE);
        tick(3);
        assertTrue(ClingFlag.isSet(zombie) && zombie.getY() == player.getY());
        assertFalse(player.isPushedBy(zombie));
        tickUntil("it lets go", () -> !ClingFlag.isSet(zombie));
        assertTrue(player.isPushedBy(zombie));
    }

    @Test
    void theApiListsAClingAndItsPreyLosesHealth() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-7, 0, player);
        latch(zombie);
        Cling cling = dimension().session().clings().join().getFirst();
        assertEquals(List.of(zombie.getId(), player.getId()), List.of(cling.zombie(), cling.prey()));
        assertTrue(cling.until() > level.gameTime);
        float health = player.health;
        tickUntil("a gnaw", () -> player.health < health);
        assertTrue(ClingFlag.isSet(zombie));
    }

    @Test
    void aZombieOnATeamStaysOnIt() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(-7, 0, player);
        zombie.team = new PlayerTeam(new Scoreboard(), "red");
        latch(zombie);
        assertEquals(Map.of(), player.connection.teams);
    }

    @Test
    void aClientWithTheModSeesThePoseComeAndGo() {
        player(0, 30);
        ClientPlayNetworking.player = player(0, 0);
        Zombie zombie = hunter(-7, 0, ClientPlayNetworking.player);
        Zombie seen = new Zombie(EntityTypes.ZOMBIE, level);
        Minecraft.getInstance().level = new ClientLevel();
        Minecraft.getInstance().level.entities.put(zombie.getId(), seen);
        latch(zombie);
        assertTrue(ClingFlag.isSet(seen));
        tickUntil("it lets go", () -> !ClingFlag.isSet(zombie));
        assertFalse(ClingFlag.isSet(seen));
    }

    @Test
    void aClientWithoutTheModDrawsNoWarningFromFabric() {
        assertEquals(List.of(), AttachmentRegistry.SYNCED);
    }
}
