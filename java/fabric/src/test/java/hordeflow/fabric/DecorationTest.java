package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.decoration.BlockAttachedEntity;
import net.minecraft.world.entity.decoration.HangingEntity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.AABB;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The horde and its healing spare decorations, and entities that have not loaded yet. */
final class DecorationTest extends ServerTest {
    private static final double THICKNESS = 1 / 16.0;

    /** Hangs an item frame in a cell, on the west face of the block east of it. */
    private HangingEntity hangFrame(int x, int y, int z) {
        AABB box = new AABB(x + 1 - THICKNESS, y + 0.125, z + 0.125, x + 1, y + 0.875, z + 0.875);
        HangingEntity frame = new HangingEntity(level, box, Direction.WEST);
        level.add(frame);
        return frame;
    }

    /** Returns the blocks near the origin that support a decoration. */
    private Set<BlockPos> supports() {
        Set<BlockPos> found = new HashSet<>();
        for (int x = -4; x <= 4; x++) {
            for (int y = 60; y <= 70; y++) {
                for (int z = -4; z <= 4; z++) {
                    if (dimension().blocks().supportsDecoration(x, y, z)) {
                        found.add(new BlockPos(x, y, z));
                    }
                }
            }
        }
        return found;
    }

    private void breachAndLeave() {
        ServerPlayer prey = siege(Blocks.DIRT);
        tickUntil("a bite", () -> bitten(prey));
        List.copyOf(level.entities).forEach(level::remove);
        tick(3);
    }

    @Test
    void anItemFrameNeedsTheBlockBehindIt() {
        hangFrame(-1, 65, 0);
        assertEquals(Set.of(new BlockPos(0, 65, 0)), supports());
    }

    @Test
    void aPaintingNeedsEveryBlockBehindIt() {
        level.add(new HangingEntity(level, new AABB(0, 64, 0, 2, 66, THICKNESS), Direction.SOUTH));
        assertEquals(
                Set.of(
                        new BlockPos(0, 64, -1),
                        new BlockPos(1, 64, -1),
                        new BlockPos(0, 65, -1),
                        new BlockPos(1, 65, -1)),
                supports());
    }

    @Test
    void aLeashKnotNeedsItsFenceAndACushionTheBlockUnderIt() {
        level.add(new BlockAttachedEntity(level, new AABB(0.3125, 64.375, 0.3125, 0.6875, 64.875, 0.6875)));
        assertEquals(Set.of(new BlockPos(0, 64, 0)), supports());

        level.add(new BlockAttachedEntity(level, new AABB(2, 64, 0, 3, 64.25, 1)));
        assertTrue(supports().contains(new BlockPos(2, 63, 0)));
    }

    @Test
    void aHoleDoesNotHealOntoAnItemFrame() {
        breachAndLeave();
        HangingEntity frame = hangFrame(0, 65, 0);
        run("horde undo 10");
        tick(100);
        assertEquals(Blocks.AIR, blockAt(0, 65, 0));

        level.remove(frame);
        tick(300);
        assertPlugStands(Blocks.DIRT);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "-1, 0", "-1, -1"})
    void aHoleWaitsForTheEntitiesOfEachChunkThatCouldReachIntoIt(int chunkX, int chunkZ) {
        breachAndLeave();
        level.awaitingEntities.add(new ChunkPos(chunkX, chunkZ));
        run("horde undo 10");
        tick(100);
        assertPlugStands(Blocks.AIR);

        level.awaitingEntities.clear();
        level.awaitingEntities.add(new ChunkPos(1, 0));
        tick(300);
        assertPlugStands(Blocks.DIRT);
    }

    @Test
    void aBlockThatBearsAnItemFrameIsNotBroken() {
        siege(Blocks.DIRT);
        hangFrame(-1, 64, 0);
        hangFrame(-1, 65, 0);
        tickUntil("a solved field", () -> dimension().status().solves > 0);
        tick(300);
        assertPlugStands(Blocks.DIRT);
    }

    @Test
    void aDoorIsNotBrokenWhileAPaintingHangsOnEitherHalf() {
        siege(Blocks.AIR);
        put(0, 64, 0, Blocks.DOOR_BOTTOM);
        put(0, 65, 0, Blocks.DOOR_TOP);
        level.add(new HangingEntity(level, new AABB(-THICKNESS, 65, 0, 0, 66, 1), Direction.WEST));
        tickUntil("cracks", () -> !level.cracks.isEmpty());
        tick(1000);
        assertEquals(List.of(Blocks.DOOR_BOTTOM, Blocks.DOOR_TOP), List.of(blockAt(0, 64, 0), blockAt(0, 65, 0)));
    }
}
