package hordeflow.fabric.gametest;

import hordeflow.fabric.host.ClingFlag;
import hordeflow.fabric.host.GameZombie;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;

/**
 * Tests sieges in the real game, in the Loom build. Each test has a space of 8 by 8 by 8 blocks inside barriers. The
 * prey is a villager, because the framework's mock players are in creative mode.
 */
public final class SiegeGameTests {
    private static final int SIZE = 8;
    private static final BlockPos BEFORE_WALL = new BlockPos(1, 1, 4);
    private static final BlockPos BEHIND_WALL = new BlockPos(7, 1, 4);

    @GameTest(environment = "hordeflow-test:alone/a_zombie_digs_through_a_wall", maxTicks = 1200)
    public void aZombieDigsThroughAWall(GameTestHelper test) {
        buildWall(test);
        LivingEntity prey = hunt(test, BEFORE_WALL, BEHIND_WALL);
        test.succeedWhen(() -> test.assertTrue(
                bitten(prey) && count(test, Blocks.DIRT) < SIZE * (SIZE - 1), "no bite through the wall"));
    }

    @GameTest(environment = "hordeflow-test:alone/a_zombie_bridges_a_gap", maxTicks = 1200)
    public void aZombieBridgesAGap(GameTestHelper test) {
        fill(test, 0, 0, 1, 4, Blocks.BEDROCK);
        fill(test, 6, 0, 7, 4, Blocks.BEDROCK);
        LivingEntity prey = hunt(test, new BlockPos(0, 5, 4), new BlockPos(7, 5, 4));
        test.succeedWhen(() -> test.assertTrue(bitten(prey) && count(test, Blocks.DIRT) > 0, "no bite from a bridge"));
    }

    @GameTest(environment = "hordeflow-test:alone/a_zombie_builds_up_to_a_pillar", maxTicks = 1200)
    public void aZombieBuildsUpToAPillar(GameTestHelper test) {
        fill(test, 0, 0, 7, 0, Blocks.BEDROCK);
        for (int y = 1; y <= 4; y++) {
            test.setBlock(new BlockPos(5, y, 4), Blocks.BEDROCK);
        }
        LivingEntity prey = hunt(test, new BlockPos(1, 1, 4), new BlockPos(5, 5, 4));
        test.succeedWhen(() -> test.assertTrue(bitten(prey) && count(test, Blocks.DIRT) > 0, "no bite from a pillar"));
    }

    /** A leap is a matter of chance, so the zombie is put back for another run-up until one latches on. */
    @GameTest(environment = "hordeflow-test:alone/a_leap_ends_in_a_cling", maxTicks = 4800)
    public void aLeapEndsInACling(GameTestHelper test) {
        fill(test, 0, 0, 7, 0, Blocks.BEDROCK);
        Mob prey = SiegePrey.spawn(test, new BlockPos(6, 1, 4));
        Zombie zombie = test.spawn(EntityTypes.ZOMBIE, new BlockPos(1, 1, 4));
        GameZombie.of(zombie).hunt(prey);
        double start = zombie.getX();
        test.succeedWhen(() -> {
            if (zombie.onGround() && zombie.getX() > prey.getX() - 2.4 && !ClingFlag.isSet(zombie)) {
                zombie.setPos(start, prey.getY(), prey.getZ());
            }
            test.assertTrue(ClingFlag.isSet(zombie) && zombie.getY() > prey.getY() + 0.5, "no cling");
        });
    }

    @GameTest(
            environment = "hordeflow-test:alone/nothing_changes_without_mob_griefing",
            maxTicks = NoChangeCheck.MAX_TICKS)
    public void nothingChangesWithoutMobGriefing(GameTestHelper test) {
        buildWall(test);
        Mob prey = SiegePrey.spawn(test, BEHIND_WALL);
        Zombie zombie = test.spawn(EntityTypes.ZOMBIE, BEFORE_WALL);
        GameZombie.of(zombie).hunt(prey);
        NoChangeCheck.against(zombie)
                .thenCheck(
                        test,
                        () -> test.assertTrue(
                                !bitten(prey) && count(test, Blocks.DIRT) == SIZE * (SIZE - 1),
                                "the wall was touched"));
    }

    private static void buildWall(GameTestHelper test) {
        fill(test, 0, 0, 7, 0, Blocks.BEDROCK);
        fill(test, 4, 1, 4, 7, Blocks.DIRT);
    }

    private static LivingEntity hunt(GameTestHelper test, BlockPos zombieAt, BlockPos preyAt) {
        Mob prey = SiegePrey.spawn(test, preyAt);
        GameZombie.of(test.spawn(EntityTypes.ZOMBIE, zombieAt)).hunt(prey);
        return prey;
    }

    private static boolean bitten(LivingEntity prey) {
        return prey.getLastHurtByMob() instanceof Zombie;
    }

    /** Fills a range of x and y, across the whole space in z. */
    private static void fill(GameTestHelper test, int fromX, int fromY, int toX, int toY, Block block) {
        cells().filter(at -> at.getX() >= fromX && at.getX() <= toX && at.getY() >= fromY && at.getY() <= toY)
                .forEach(at -> test.setBlock(at, block));
    }

    private static long count(GameTestHelper test, Block block) {
        return cells().filter(at -> test.getBlockState(at).getBlock().equals(block))
                .count();
    }

    private static Stream<BlockPos> cells() {
        return IntStream.range(0, SIZE * SIZE * SIZE)
                .mapToObj(i -> new BlockPos(i % SIZE, i / SIZE % SIZE, i / (SIZE * SIZE)));
    }
}
