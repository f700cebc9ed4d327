package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;

/** A broken block either heals or drops, but never both, and a placed block is removed again. */
final class LedgerTest extends ServerTest {
    private static Block planks() {
        return new Block("mod:planks", 0.3f, VoxelShape.CUBE).with(block -> block.variant = "[axis=x]");
    }

    /** Waits until the zombie is through the plug, and then removes everybody. */
    private void breachAndLeave(ServerPlayer prey) {
        tickUntil("a bite", () -> bitten(prey));
        List.copyOf(level.entities).forEach(level::remove);
        tick(3);
    }

    private void restart() {
        ServerLifecycleEvents.SERVER_STOPPING.fire(listener -> listener.onServerStopping(server));
        ServerLevelEvents.LOAD.fire(listener -> listener.onLevelLoad(server, level));
    }

    @Test
    void aWallHealsByNameAfterARestartInWhichItsStateGotAnotherNumber() {
        set("breakHealTicks", 600);
        breachAndLeave(siege(planks()));
        restart();
        Block renumbered = planks();
        tick(700);
        assertPlugStands(renumbered);
        assertEquals(List.of(), level.drops);
    }

    @Test
    void aChunkThatIsUnloadedHealsWhenItLoadsAndAPurgeSaysWhere() {
        breachAndLeave(siege(Blocks.DIRT));
        LevelChunk chunk = level.chunks.getChunkNow(0, 0);
        level.unload(0, 0);
        run("horde purge");
        restart();
        tick(200);
        assertMentions(
                "2 blocks to put back, 0 blocks to remove, 0 zombies off screen. Some are near 0 64 0",
                run("horde purge").said);
        level.chunks.loaded.put(new ChunkPos(0, 0), chunk);
        tick(200);
        assertPlugStands(Blocks.DIRT);
        assertMentions("The purge is complete", run("horde purge").said);
        ServerPlayer prey = siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
        run("horde purge stop");
        tickUntil("a bite", () -> bitten(prey));
    }

    @Test
    void theLogNamesTheStateAndThePlayerAndUndoKeepsToItsRadiusAndAge() {
        Block planks = planks();
        breachAndLeave(siege(planks));
        tick(1300);
        Object log = run("horde log 0 65 0").said;
        assertMentions("s ago): broke mod:planks[axis=x], hunting minecraft:player", log);
        assertMentions("mod:planks[axis=x] returns in 8 min", log);
        assertMentions("no change by zombies at 3 65 0", run("horde log 3 65 0").said);
        assertMentions("nothing to undo", run("horde undo 10 1").refused);
        assertMentions("Putting back 2 broken blocks", run("horde undo 10 2").said);
        tick(60);
        assertPlugStands(planks);
    }

    @Test
    void aTorchDropsWithItsWallAndThenNeitherReturns() {
        set("breakDropsItems", true);
        ServerPlayer prey = siege(Blocks.DIRT);
        put(-1, 65, 0, Blocks.WALL_TORCH);
        breachAndLeave(prey);
        assertEquals(3, level.drops.size());
        assertMentions("nothing to undo", run("horde undo 10").refused);
    }

    @Test
    void aSignOnABrokenWallDropsAndOnlyTheWallReturns() {
        Block sign = new Block("minecraft:oak_wall_sign", 1, VoxelShape.NONE).with(block -> {
            block.blockEntity = true;
            block.support = new BlockPos(1, 0, 0);
        });
        ServerPlayer prey = siege(Blocks.DIRT);
        put(-1, 65, 0, sign);
        breachAndLeave(prey);
        run("horde undo 10");
        tick(60);
        assertPlugStands(Blocks.DIRT);
        assertEquals(List.of(List.of(sign), Blocks.AIR), List.of(level.drops, blockAt(-1, 65, 0)));
    }

    @Test
    void aContainerThatMayBeBrokenDropsOnceAndNeverReturns() {
        set("breakProtectBlockEntities", false);
        breachAndLeave(siege(Blocks.CHEST));
        assertEquals(List.of(Blocks.CHEST, Blocks.CHEST), level.drops);
        assertMentions("nothing to undo", run("horde undo 10").refused);
    }

    @Test
    void sandThatFellIntoTheHoleOrBrokeOnATorchGoesBackUpAndDropsNothing() {
        Block sand = new FallingBlock("minecraft:sand", 0.5f);
        for (Block foot : List.of(Blocks.DIRT, Blocks.WALL_TORCH)) {
            ServerPlayer prey = siege(Blocks.DIRT);
            put(0, 64, 0, foot);
            put(1, 64, 0, Blocks.DIRT);
            fill(0, 66, 0, 0, 67, 0, sand);
            // Above a torch only the upper block needs digging, and the sand falls before the dirt behind it is broken.
            breachAndLeave(prey);
            assertEquals(Blocks.AIR, blockAt(0, 67, 0));
            run("horde undo 10");
            tick(200);
            List<Block> column = IntStream.rangeClosed(64, 67)
                    .mapToObj(y -> blockAt(0, y, 0))
                    .toList();
            assertEquals(List.of(foot, Blocks.DIRT, sand, sand), column);
            assertEquals(List.of(), level.drops);
        }
    }

    @Test
    void aBlockDropsIfAPlayerHasFilledItsCell() {
        breachAndLeave(siege(Blocks.DIRT));
        put(0, 64, 0, Blocks.STONE);
        run("horde undo 10");
        tick(60);
        assertEquals(List.of(Blocks.STONE, Blocks.DIRT), List.of(blockAt(0, 64, 0), blockAt(0, 65, 0)));
        assertEquals(List.of(Blocks.DIRT), level.drops);
    }

    @Test
    void aPaneBrokenAfterItsNeighbourHealsJoinedToIt() {
        Block joined = new Block("mod:pane", 0.3f, VoxelShape.CUBE).with(pane -> pane.variant = "[west=true]");
        Block apart = new Block("mod:pane", 0.3f, VoxelShape.CUBE).with(pane -> pane.variant = "[west=false]");
        joined.fitted = (world, at) -> world.hasBlockAt(at, new BlockPos(-1, 0, 0)) ? joined : apart;
        apart.fitted = joined.fitted;
        ServerPlayer prey = siege(Blocks.DIRT);
        fill(1, 64, 0, 1, 65, 0, joined);
        breachAndLeave(prey);
        assertMentions("broke mod:pane[west=false]", run("horde log 1 64 0").said);
        run("horde undo 10");
        tick(60);
        assertEquals(List.of(joined, joined), List.of(blockAt(1, 64, 0), blockAt(1, 65, 0)));
    }

    @Test
    void whileTheStoreCannotBeWrittenNothingIsBrokenAndStatusAndShutdownSaySo() throws IOException {
        settle();
        Path obstacle = Files.createDirectories(gameFolder.resolve("world")).resolve("hordeflow");
        Files.writeString(obstacle, "");
        ServerPlayer prey = siege(Blocks.DIRT);
        tickUntil("a warning", () -> !Log.PROBLEMS.isEmpty());
        assertMentions("cannot be written", takeProblem());
        assertNoDigging(Blocks.DIRT);
        assertMentions("The horde will not dig in", run("horde status").said);
        Files.delete(obstacle);
        breachAndLeave(prey);

        ServerLifecycleEvents.SERVER_STOPPING.fire(listener -> listener.onServerStopping(server));
        Files.move(obstacle, obstacle.resolveSibling("away"));
        ServerLevelEvents.LOAD.fire(listener -> listener.onLevelLoad(server, level));
        tick(2);
        Files.writeString(obstacle, "");
        stop();
        assertMentions("The horde's last save failed", Log.PROBLEMS);
        Log.PROBLEMS.clear();
    }

    @Test
    void aBlockWhoseModIsGoneIsGivenUp() {
        Block planks = planks().with(block -> block.variant = "[axis=y]");
        breachAndLeave(siege(planks));
        planks.variant = "[gone=true]";
        run("horde undo 10");
        tick(200);
        assertMentions("could not put back mod:planks[axis=y]", run("horde log 0 64 0").said);
        assertMentions("The purge is complete", run("horde purge").said);
    }

    @Test
    void aPlacedBlockDropsNothingAfterARestartAndAPlayersOwnDoes() {
        fill(-8, 58, -1, 8, 68, 1, Blocks.BEDROCK);
        fill(-7, 64, 0, 7, 67, 0, Blocks.AIR);
        fill(-2, 59, 0, 2, 63, 0, Blocks.AIR);
        ServerPlayer prey = player(6, 0);
        hunter(-5, 0, prey);
        breachAndLeave(prey);
        restart();
        tick(5);
        for (int y = 59; y < 66; y++) {
            for (int x = -2; x <= 2; x++) {
                if (blockAt(x, y, 0).equals(Blocks.DIRT)) {
                    level.destroyBlock(new BlockPos(x, y, 0), true, prey);
                    tick(5);
                    put(x, y, 0, Blocks.DIRT);
                    level.destroyBlock(new BlockPos(x, y, 0), true, prey);
                    assertEquals(List.of(Blocks.DIRT), level.drops);
                    return;
                }
            }
        }
        throw new AssertionError("no bridge");
    }

    @Test
    void aTornStoreIsSetAsideAndTheSaveBeforeItHeals() throws IOException {
        breachAndLeave(siege(Blocks.DIRT));
        restart();
        ServerLifecycleEvents.SERVER_STOPPING.fire(listener -> listener.onServerStopping(server));
        Path store = gameFolder.resolve("world/hordeflow/minecraft+overworld.bin");
        Files.writeString(store, "HORDEFLW torn");
        ServerLevelEvents.LOAD.fire(listener -> listener.onLevelLoad(server, level));
        tick(2);
        assertMentions("its checksum is wrong", Log.PROBLEMS.removeFirst());
        assertMentions("the previous save", takeProblem());
        run("horde undo 10");
        tick(60);
        assertPlugStands(Blocks.DIRT);
        assertTrue(Files.exists(store.resolveSibling("minecraft+overworld.bin.broken")));
    }

    @Test
    void aRepairIsMadeAgainAfterACrashOnlyIfTheWorldHadNotBeenSaved() {
        breachAndLeave(siege(Blocks.DIRT));
        run("horde undo 10");
        tick(60);
        for (boolean saving : new boolean[] {false, true}) {
            level.noSave = !saving;
            ServerLifecycleEvents.BEFORE_SAVE.fire(listener -> listener.onBeforeSave(server, false, false));
            tick(620);
            restart();
            putAsSaved(0, 65, 0, Blocks.AIR);
            tick(60);
            assertEquals(saving ? Blocks.AIR : Blocks.DIRT, blockAt(0, 65, 0));
        }
    }
}
