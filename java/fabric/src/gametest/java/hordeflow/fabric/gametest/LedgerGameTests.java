package hordeflow.fabric.gametest;

import hordeflow.api.BlockPoint;
import hordeflow.api.Claims;
import hordeflow.api.Hordeflow;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.wire.Backlog;
import hordeflow.runtime.wire.History;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;

/** Tests in the real game that no block is lost or doubled. Most of the tests use a bedrock corridor along x. */
public final class LedgerGameTests {
    private static final BlockPos START = new BlockPos(1, 1, 4);
    private static final BlockPos FEET = new BlockPos(4, 1, 4);
    private static final BlockPos HEAD = new BlockPos(4, 2, 4);

    @GameTest(environment = "hordeflow-test:alone/chests_are_left_alone", maxTicks = NoChangeCheck.MAX_TICKS)
    public void chestsAreLeftAlone(GameTestHelper test) {
        expectNoChange(
                test, NoChangeCheck.against(hunt(test, buildPluggedCorridor(test, "minecraft:chest"))), () -> {});
    }

    @GameTest(environment = "hordeflow-test:alone/a_claim_is_left_alone", maxTicks = NoChangeCheck.MAX_TICKS)
    public void aClaimIsLeftAlone(GameTestHelper test) {
        expectClaimToHold(test, false);
    }

    @GameTest(
            environment = "hordeflow-test:alone/a_break_refused_at_the_last_moment_drops_nothing",
            maxTicks = NoChangeCheck.MAX_TICKS)
    public void aBreakRefusedAtTheLastMomentDropsNothing(GameTestHelper test) {
        expectClaimToHold(test, true);
    }

    @GameTest(
            environment = "hordeflow-test:alone/a_spawner_zombie_does_not_dig_out",
            maxTicks = NoChangeCheck.MAX_TICKS)
    public void aSpawnerZombieDoesNotDigOut(GameTestHelper test) {
        Mob prey = buildPluggedCorridor(test, "minecraft:dirt");
        Mob zombie = EntityTypes.ZOMBIE.spawn(test.getLevel(), test.absolutePos(START), EntitySpawnReason.SPAWNER);
        Objects.requireNonNull(zombie).setTarget(prey);
        NoChangeCheck check = new NoChangeCheck(() -> horde(test).entities().member(zombie.getId()) != null
                && !horde(test).status().backEnd.isEmpty());
        expectNoChange(test, check, () -> {});
    }

    @GameTest(
            environment = "hordeflow-test:alone/a_door_and_a_wall_with_a_torch_are_logged_and_undone_and_drop_nothing",
            maxTicks = 1800)
    public void aDoorAndAWallWithATorchAreLoggedAndUndoneAndDropNothing(GameTestHelper test) {
        Mob prey = buildPluggedCorridor(test, "minecraft:dirt");
        put(test, new BlockPos(2, 1, 4), "minecraft:oak_door[facing=west,half=lower]");
        put(test, new BlockPos(2, 2, 4), "minecraft:oak_door[facing=west,half=upper]");
        put(test, new BlockPos(3, 2, 4), "minecraft:wall_torch[facing=west]");
        List<BlockState> before = corridor(test);
        Mob zombie = hunt(test, prey);
        AtomicReference<CompletableFuture<History>> logged = new AtomicReference<>();
        test.succeedWhen(() -> {
            BlockPoint gap = point(test, HEAD);
            if (logged.get() == null && zombie.getX() > gap.x() + 1.3) {
                CompletableFuture<Backlog> undone =
                        horde(test).session().ledger().undo(gap, 3, Long.MAX_VALUE);
                logged.set(
                        undone.thenCompose(_ -> horde(test).session().ledger().history(gap)));
            }
            History history = logged.get() == null ? null : logged.get().getNow(null);
            test.assertTrue(history != null && history.entries.getLast().was.equals("minecraft:dirt"), "no record");
            test.assertTrue(corridor(test).equals(before), "the corridor is not as it was");
            test.assertEntityNotPresent(EntityTypes.ITEM);
        });
    }

    @GameTest(environment = "hordeflow-test:alone/a_placed_block_drops_nothing_when_it_is_mined", maxTicks = 1200)
    public void aPlacedBlockDropsNothingWhenItIsMined(GameTestHelper test) {
        for (int z = 0; z < 8; z++) {
            for (int x = 0; x < 8; x++) {
                test.setBlock(new BlockPos(x, 0, z), Blocks.BEDROCK);
            }
        }
        for (int y = 1; y <= 4; y++) {
            test.setBlock(new BlockPos(5, y, 4), Blocks.BEDROCK);
        }
        Mob prey = SiegePrey.spawn(test, new BlockPos(5, 5, 4));
        hunt(test, prey);
        test.succeedWhen(() -> {
            List<BlockPos> placed = IntStream.range(0, 64)
                    .mapToObj(i -> new BlockPos(i % 8, 1, i / 8))
                    .filter(at -> test.getBlockState(at).getBlock().equals(Blocks.DIRT))
                    .toList();
            test.assertTrue(!placed.isEmpty(), "nothing has been placed");
            placed.forEach(at -> test.getLevel().destroyBlock(test.absolutePos(at), true, prey));
            test.assertEntityNotPresent(EntityTypes.ITEM);
        });
    }

    @GameTest(
            environment = "hordeflow-test:alone/a_players_block_in_a_hole_stays_and_the_lost_block_is_refunded",
            maxTicks = 1800)
    public void aPlayersBlockInAHoleStaysAndTheLostBlockIsRefunded(GameTestHelper test) {
        afterBreach(
                test, buildPluggedCorridor(test, "minecraft:dirt"), () -> test.setBlock(FEET, Blocks.BEDROCK), () -> {
                    test.assertTrue(test.getBlockState(HEAD).getBlock().equals(Blocks.DIRT), "the hole has not healed");
                    test.assertTrue(
                            test.getBlockState(FEET).getBlock().equals(Blocks.BEDROCK), "the player's block is gone");
                    test.assertTrue(itemsNearPlug(test) == 1, "there is not exactly one refund");
                });
    }

    @GameTest(environment = "hordeflow-test:alone/sand_that_fell_into_a_hole_goes_back_up", maxTicks = 1800)
    public void sandThatFellIntoAHoleGoesBackUp(GameTestHelper test) {
        Mob prey = buildPluggedCorridor(test, "minecraft:dirt");
        BlockPos ceiling = new BlockPos(4, 3, 4);
        put(test, ceiling, "minecraft:sand");
        BlockState sand = test.getBlockState(ceiling);
        List<BlockState> before = corridor(test);
        afterBreach(test, prey, () -> {}, () -> {
            test.assertTrue(corridor(test).equals(before), "the corridor is not as it was");
            test.assertTrue(test.getBlockState(ceiling).equals(sand), "the sand is not back");
            test.assertEntityNotPresent(EntityTypes.ITEM);
        });
    }

    /**
     * Waits until a zombie is through the plug. Then it removes the zombie, makes the change, undoes the damage and
     * waits for the check to pass.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The check fails if the undo does.
    private static void afterBreach(GameTestHelper test, Mob prey, Runnable change, Runnable check) {
        Mob zombie = hunt(test, prey);
        BlockPoint gap = point(test, HEAD);
        test.succeedWhen(() -> {
            if (!zombie.isRemoved() && zombie.getX() > gap.x() + 1.3) {
                zombie.discard();
                change.run();
                horde(test).session().ledger().undo(gap, 3, Long.MAX_VALUE);
            }
            test.assertTrue(zombie.isRemoved(), "the zombie is not through");
            check.run();
        });
    }

    private static int itemsNearPlug(GameTestHelper test) {
        BlockPoint plug = point(test, FEET);
        AABB near = new AABB(plug.x() - 4, plug.y() - 1, plug.z() - 1, plug.x() + 4, plug.y() + 4, plug.z() + 2);
        return test.getLevel().getEntitiesOfClass(ItemEntity.class, near).size();
    }

    /** A hidden claim answers only for single blocks, so the planner never learns of it. */
    private static void expectClaimToHold(GameTestHelper test, boolean hidden) {
        BlockPoint plug = point(test, FEET);
        Claims claims = (_, min, max) -> (!hidden || min.equals(max))
                && min.x() <= plug.x()
                && plug.x() <= max.x()
                && min.z() <= plug.z()
                && plug.z() <= max.z();
        Hordeflow.addClaims(claims);
        Mob zombie = hunt(test, buildPluggedCorridor(test, "minecraft:dirt"));
        expectNoChange(test, NoChangeCheck.against(zombie), () -> Hordeflow.removeClaims(claims));
    }

    private static void expectNoChange(GameTestHelper test, NoChangeCheck check, Runnable cleanUp) {
        List<BlockState> before = corridor(test);
        check.thenCheck(test, () -> {
            cleanUp.run();
            test.assertTrue(corridor(test).equals(before), "the plug was touched");
            test.assertEntityNotPresent(EntityTypes.ITEM);
        });
    }

    /** Builds the corridor, and returns the prey behind its plug. */
    private static Mob buildPluggedCorridor(GameTestHelper test, String plug) {
        for (int z = 3; z <= 5; z++) {
            for (int y = 0; y < 4; y++) {
                for (int x = 0; x < 8; x++) {
                    boolean inside = z == 4 && (y == 1 || y == 2);
                    test.setBlock(new BlockPos(x, y, z), inside ? Blocks.AIR : Blocks.BEDROCK);
                }
            }
        }
        put(test, FEET, plug);
        put(test, HEAD, plug);
        return SiegePrey.spawn(test, new BlockPos(7, 1, 4));
    }

    private static Mob hunt(GameTestHelper test, Mob prey) {
        Mob zombie = test.spawn(EntityTypes.ZOMBIE, START);
        GameZombie.of(zombie).hunt(prey);
        return zombie;
    }

    private static List<BlockState> corridor(GameTestHelper test) {
        return IntStream.range(0, 16)
                .mapToObj(i -> test.getBlockState(new BlockPos(i % 8, 1 + i / 8, 4)))
                .toList();
    }

    private static void put(GameTestHelper test, BlockPos relative, String state) {
        BlockPoint at = point(test, relative);
        horde(test)
                .blocks()
                .restoreBlock(at.x(), at.y(), at.z(), horde(test).blocks().stateNamed(state));
    }

    private static BlockPoint point(GameTestHelper test, BlockPos relative) {
        BlockPos at = test.absolutePos(relative);
        return new BlockPoint(at.getX(), at.getY(), at.getZ());
    }

    private static Dimension horde(GameTestHelper test) {
        return Objects.requireNonNull(HordeServer.dimensionOf(test.getLevel()));
    }
}
