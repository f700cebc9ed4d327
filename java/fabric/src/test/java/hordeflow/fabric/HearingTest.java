package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which game events zombies hear, and from how far. */
final class HearingTest extends ServerTest {
    /** Returns whether a zombie that sees nothing comes toward an event at this distance. */
    private boolean attractsZombie(Holder<GameEvent> event, Entity source, int distance) {
        set("targetDetectRadius", 0);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, -20, 0);
        for (int i = 0; i < 10; i++) {
            level.gameEvent(event, new Vec3(distance - 19.5, 64, 0.5), new GameEvent.Context(source));
            tick(10);
        }
        return held(zombie);
    }

    @ParameterizedTest
    @CsvSource({"20, true", "28, false"})
    void stepsCarryTheBaseRadius(int distance, boolean heard) {
        assertEquals(heard, attractsZombie(GameEvent.STEP, player(0, 5), distance));
    }

    @ParameterizedTest
    @CsvSource({"2, true", "1, false"})
    void miningCarriesFartherByTheMultiplier(int multiplier, boolean heard) {
        set("soundLoudMultiplier", multiplier);
        assertEquals(heard, attractsZombie(GameEvent.BLOCK_DESTROY, player(0, 5), 40));
    }

    @Test
    void aRadiusOfZeroMeansSilence() {
        set("soundBaseRadius", 0);
        assertFalse(attractsZombie(GameEvent.EXPLODE, player(0, 5), 6));
    }

    @Test
    void anExplosionIsHeardWhoeverCausedIt() {
        player(0, 5);
        assertTrue(attractsZombie(GameEvent.EXPLODE, spawn(EntityTypes.DROWNED, 9, 9), 40));
    }

    @ParameterizedTest
    @ValueSource(strings = {"creative", "spectator", "sneaking", "mob"})
    void mobsAndCreativeSpectatingOrSneakingPlayersLandSilently(String who) {
        player(0, 9);
        ServerPlayer player = player(0, 5);
        player.creative = who.equals("creative");
        player.spectator = who.equals("spectator");
        player.sneaking = who.equals("sneaking");
        assertFalse(attractsZombie(
                GameEvent.HIT_GROUND, who.equals("mob") ? spawn(EntityTypes.DROWNED, 9, 9) : player, 10));
    }
}
