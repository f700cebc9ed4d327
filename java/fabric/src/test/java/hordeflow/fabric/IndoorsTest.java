package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.BlockPoint;
import java.util.OptionalDouble;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what reveals a player behind a wall, with the default options. */
final class IndoorsTest extends ServerTest {
    @ParameterizedTest
    @CsvSource({"minecraft:glass, true", "minecraft:tinted_glass, false"})
    void theTagInTheJarDecidesWhatHidesPrey(String name, boolean seen) {
        fill(-3, 64, 5, 3, 67, 5, new Block(name, 0.3f, VoxelShape.CUBE));
        player(0, 10);
        Zombie zombie = spawn(EntityTypes.ZOMBIE, 0, 0);
        tick(40);
        assertEquals(seen, held(zombie));
    }

    @ParameterizedTest
    @CsvSource({"6, true", "7, false"})
    void aBadlyWoundedPlayerIsSmelt(int health, boolean smelt) {
        corridor(Blocks.BEDROCK);
        player(3, 0).health = health;
        Zombie zombie = spawn(EntityTypes.ZOMBIE, -3, 0);
        tick(40);
        assertEquals(smelt, held(zombie));
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void aPlayerWhoKeepsOpeningAChestIsDugOutUnlessSneaking(boolean sneaking, boolean dugOut) {
        corridor(Blocks.DIRT);
        ServerPlayer player = player(4, 0);
        player.sneaking = sneaking;
        spawn(EntityTypes.ZOMBIE, -3, 0);
        for (int i = 0; i < 35; i++) {
            level.gameEvent(GameEvent.CONTAINER_OPEN, new Vec3(6.5, 64.5, 0.5), new GameEvent.Context(player));
            tick(20);
        }
        assertEquals(dugOut, blockAt(0, 65, 0).equals(Blocks.AIR));
    }

    private OptionalDouble noiseFactor(int x) {
        return dimension().session().noiseFactor(new BlockPoint(x, 64, 0)).join();
    }

    @Test
    void anotherModCanAskHowMuchTheRainDampsANoise() {
        put(5, 90, 0, Blocks.STONE);
        tick(2);
        assertEquals(OptionalDouble.of(1), noiseFactor(0));
        level.raining = true;
        tick(2);
        assertTrue(noiseFactor(0).isEmpty());
        tickUntil("an answer", () -> noiseFactor(0).isPresent());
        assertEquals(OptionalDouble.of(0.7), noiseFactor(0));
        assertEquals(OptionalDouble.of(1), noiseFactor(5));
    }
}
