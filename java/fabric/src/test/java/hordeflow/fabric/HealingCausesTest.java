package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.material.WaterFluid;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Healing puts back what the horde caused, and never takes or doubles a player's block. */
final class HealingCausesTest extends ServerTest {
    private static final BlockPos FEET = new BlockPos(0, 64, 0);

    private final Block sand = new FallingBlock("mod:sand", 0.5f);

    private void breachAndLeave(ServerPlayer prey) {
        tickUntil("a bite", () -> bitten(prey));
        List.copyOf(level.entities).stream()
                .filter(LivingEntity.class::isInstance)
                .forEach(level::remove);
        tick(3);
    }

    /** Restarts the mod on the same blocks and entities. */
    private void restart() {
        ServerLifecycleEvents.SERVER_STOPPING.fire(listener -> listener.onServerStopping(server));
        ServerLevelEvents.LOAD.fire(listener -> listener.onLevelLoad(server, level));
    }

    private void heal() {
        run("horde undo 20");
        tick(600);
    }

    private List<ItemEntity> items() {
        return level.entities.stream()
                .filter(ItemEntity.class::isInstance)
                .map(ItemEntity.class::cast)
                .toList();
    }

    private boolean isAnythingFalling() {
        return level.entities.stream().anyMatch(FallingBlockEntity.class::isInstance);
    }

    private List<Block> column(int x, int top) {
        return IntStream.rangeClosed(64, top).mapToObj(y -> blockAt(x, y, 0)).toList();
    }

    private void place(BlockPos at, Block block) {
        level.setBlockAndUpdate(at, block.defaultBlockState());
    }

    /** Has a zombie bridge a pit, and returns a block of the bridge. */
    private BlockPos bridge() {
        fill(-8, 58, -1, 8, 68, 1, Blocks.BEDROCK);
        fill(-7, 64, 0, 7, 67, 0, Blocks.AIR);
        fill(-2, 59, 0, 2, 63, 0, Blocks.AIR);
        ServerPlayer prey = player(6, 0);
        hunter(-5, 0, prey);
        breachAndLeave(prey);
        return IntStream.rangeClosed(-2, 2)
                .mapToObj(x -> new BlockPos(x, 63, 0))
                .filter(at -> level.getBlockState(at).getBlock().equals(Blocks.DIRT))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBrickedUpDoorwayStaysAcrossARestartAndTheDoorDropsOnce(boolean restartsFirst) {
        ServerPlayer prey = siege(Blocks.AIR);
        put(0, 64, 0, Blocks.DOOR_BOTTOM);
        put(0, 65, 0, Blocks.DOOR_TOP);
        breachAndLeave(prey);
        if (restartsFirst) {
            restart();
        }
        fill(0, 64, 0, 0, 65, 0, Blocks.STONE);
        if (!restartsFirst) {
            restart();
        }
        tick(5);
        heal();
        restart();
        tick(100);

        assertPlugStands(Blocks.STONE);
        assertEquals(List.of(Blocks.DOOR_BOTTOM), level.drops);
    }

    @Test
    @Tag("everyVersion")
    void aRefundIsMinedWithSilkTouchShearsAndNeitherDespawnsNorBurns() {
        Block fragile = new Block("mod:fragile", 0.3f, VoxelShape.CUBE);
        fragile.dropsIf = loot -> loot.tool.silkTouch && loot.tool.is(Item.SHEARS) && loot.breaker != null;
        breachAndLeave(siege(fragile));
        place(FEET, Blocks.STONE);
        heal();

        assertEquals(List.of(fragile), level.drops);
        ItemEntity refund = items().getFirst();
        assertFalse(refund.despawns);
        assertTrue(refund.invulnerable);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlacedBlockDropsNothingWhetherItIsMinedOrBlownUp(boolean mined) {
        BlockPos dirt = bridge();
        if (mined) {
            level.mine(dirt, null);
        } else {
            level.blowUp(dirt);
        }
        tick(5);
        heal();
        assertEquals(List.of(), level.drops);
    }

    @Test
    void aPlayersBlockThatIsMinedInTheSameTickAsTheHordesIsRefunded() {
        BlockPos dirt = bridge();
        level.mine(dirt, null);
        place(dirt, Blocks.STONE);
        level.mine(dirt, null);
        tick(100);
        assertEquals(List.of(Blocks.STONE), level.drops);
    }

    @Test
    void sandThatIsFallingDuringARestartGoesBackUpAndIsNotDoubled() {
        ServerPlayer prey = siege(Blocks.DIRT);
        put(0, 66, 0, sand);
        tickUntil("falling sand", this::isAnythingFalling);
        level.remove(prey);
        restart();
        tickUntil("a landing", () -> !isAnythingFalling());
        heal();

        assertEquals(List.of(Blocks.DIRT, Blocks.DIRT, sand), column(0, 66));
        assertEquals(List.of(), level.drops);
    }

    @Test
    void sandThatAPlayerDropsIntoAHoleStaysAndTheLostBlockIsRefunded() {
        breachAndLeave(siege(Blocks.DIRT));
        place(new BlockPos(0, 66, 0), sand);
        tick(40);
        heal();

        assertEquals(List.of(sand, Blocks.DIRT, Blocks.AIR), column(0, 66));
        assertEquals(List.of(Blocks.DIRT), level.drops);
    }

    @Test
    void aFloodFromAHoleIsUndoneWithTheTorchThatItWashedAwayAndAHeadNeverDespawns() {
        Block torch = new Block("minecraft:torch", 0, VoxelShape.NONE);
        Block head = new Block("mod:head", 1, VoxelShape.NONE).with(block -> block.blockEntity = true);
        ServerPlayer prey = siege(Blocks.DIRT);
        put(-5, 64, 0, torch);
        put(-6, 64, 0, head);
        breachAndLeave(prey);
        // The horde would dam water that it knew of, so the spring comes once the hole is there.
        putAsSaved(0, 66, 0, Blocks.WATER);
        putAsSaved(0, 67, 0, Blocks.BEDROCK);
        level.scheduleTick(new BlockPos(0, 66, 0), WaterFluid.INSTANCE, 1);
        tick(80);
        assertEquals("minecraft:water", blockAt(-5, 64, 0).name);

        heal();
        assertPlugStands(Blocks.DIRT);
        assertEquals(List.of(torch, Blocks.AIR), List.of(blockAt(-5, 64, 0), blockAt(-3, 64, 0)));
        assertEquals(List.of(head), level.drops);
        assertFalse(items().getFirst().despawns);
    }

    @Test
    void aPlayersWaterBesideAHoleWashesTheirTorchAwayAsUsual() {
        Block torch = new Block("minecraft:torch", 0, VoxelShape.NONE);
        ServerPlayer prey = siege(Blocks.DIRT);
        put(-5, 64, 0, torch);
        breachAndLeave(prey);
        place(new BlockPos(-1, 64, 0), Blocks.WATER);
        tick(80);

        assertEquals(List.of(torch), level.drops);
        assertTrue(items().getFirst().despawns);
        heal();
        assertEquals(
                List.of(Blocks.WATER, Blocks.WATER_LEVELS.get(4)), List.of(blockAt(-1, 64, 0), blockAt(-5, 64, 0)));
    }

    @Test
    void snowInAHoleGivesWayToTheRepair() {
        breachAndLeave(siege(Blocks.DIRT));
        level.tickPrecipitation(FEET);
        heal();
        assertPlugStands(Blocks.DIRT);
        assertEquals(List.of(), level.drops);
    }

    @Test
    void theTickOfABlockThatHasItsSupportIsNotPhysicsEvenBesideAHole() {
        breachAndLeave(siege(Blocks.DIRT));
        Block dispenser =
                blockBesideTheHole((world, _) -> world.setBlockAndUpdate(FEET, Blocks.STONE.defaultBlockState()));
        level.scheduleTick(new BlockPos(0, 64, 1), dispenser, 1);
        tick(2);
        heal();
        assertEquals(List.of(Blocks.STONE, Blocks.DIRT), column(0, 65));
    }

    /**
     * Puts a block next to the hole without telling the ledger, which would then stop treating ticks there as physics.
     */
    private Block blockBesideTheHole(BiConsumer<ServerLevel, BlockPos> onTick) {
        Block block = new Block("mod:machine", 1, VoxelShape.CUBE).with(machine -> machine.onTick = onTick);
        putAsSaved(0, 64, 1, block);
        return block;
    }

    @Test
    void aTickThatThrowsReachesTheGameAndLaterChangesAreAPlayers() {
        breachAndLeave(siege(Blocks.DIRT));
        Block faulty = blockBesideTheHole((_, _) -> {
            assertTrue(dimension().session().ledger().isHordeActing());
            throw new IllegalStateException("a modded block failed");
        });
        faulty.support = new BlockPos(0, 0, -1);
        level.scheduleTick(new BlockPos(0, 64, 1), faulty, 1);
        assertThrows(IllegalStateException.class, level::tick);

        put(0, 64, 0, Blocks.STONE);
        heal();
        assertEquals(List.of(Blocks.STONE, Blocks.DIRT), column(0, 65));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fluidsAndFallsWaitOnlyForTheFirstOrdersEvenWhilePaused(boolean paused) {
        HordeServer.running().orElseThrow().runtime().setPaused(paused);
        corridor(Blocks.AIR);
        put(-5, 64, 0, Blocks.WATER);
        put(5, 65, 0, sand);
        level.scheduleTick(new BlockPos(-5, 64, 0), WaterFluid.INSTANCE, 1);
        level.scheduleTick(new BlockPos(5, 65, 0), sand, 1);

        tick(1);
        assertEquals(List.of(Blocks.AIR, sand), List.of(blockAt(-4, 64, 0), blockAt(5, 65, 0)));
        tick(1);
        assertEquals(List.of(Blocks.WATER_LEVELS.get(1), Blocks.AIR), List.of(blockAt(-4, 64, 0), blockAt(5, 65, 0)));
    }

    @Test
    void aHordeThatIsSwitchedOffNeitherPostponesNorWithholds() {
        BlockPos dirt = bridge();
        HordeServer.running().orElseThrow().runtime().fail("switched off");
        takeProblem();
        level.mine(dirt, null);
        assertEquals(List.of(Blocks.DIRT), level.drops);

        restart();
        HordeServer.running().orElseThrow().runtime().fail("switched off");
        takeProblem();
        put(20, 66, 0, sand);
        level.scheduleTick(new BlockPos(20, 66, 0), sand, 1);
        tick(1);
        assertTrue(isAnythingFalling());
    }

    @Test
    void aHoleDoesNotHealOntoAPlayerWhoLoggedOutInItEvenAsTheServerStops() {
        breachAndLeave(siege(Blocks.DIRT));
        ServerPlayer sleeper = player(3, 0);
        tick(2);
        sleeper.setPos(0.5, 64, 0.5);
        sleeper.logOut();
        restart();
        tick(2);
        heal();
        assertPlugStands(Blocks.AIR);

        ServerPlayer returned = EntityTypes.PLAYER.create(level, EntitySpawnReason.LOAD);
        returned.uuid = sleeper.uuid;
        returned.setPos(5.5, 64, 0.5);
        level.add(returned);
        tick(600);
        assertPlugStands(Blocks.DIRT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHoleHealsWhereAPlayerDiedOrLeftTheDimension(boolean died) {
        breachAndLeave(siege(Blocks.DIRT));
        ServerPlayer player = player(0, 0);
        tick(2);
        if (died) {
            player.health = 0;
            player.logOut();
        } else {
            level.remove(player);
        }
        heal();
        assertPlugStands(Blocks.DIRT);
    }
}
