package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Log;
import doubles.Tags;
import hordeflow.fabric.host.GameLevel;
import hordeflow.runtime.wire.BlockTraits;
import hordeflow.runtime.wire.Harm;
import java.util.List;
import java.util.Objects;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.block.state.properties.BlockStateProperties;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;

/** Tags and real shapes decide what a block is, whichever mod it comes from and whenever it is registered. */
final class BlockTest extends ServerTest {
    private static Block cube(String name) {
        return new Block(name, 0.5f, VoxelShape.CUBE);
    }

    private BlockTraits traits(Block block) {
        BlockTraits traits = new BlockTraits();
        dimension().blocks().describe(Block.getId(block.defaultBlockState()), traits);
        return traits;
    }

    @Test
    void moddedPlanksAreDugThrough() {
        ServerPlayer player = siege(cube("test:planks"));
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void leavesWithNoCollisionAreWalkedThrough() {
        Block leaves = new Block("test:leaves", 0.2f, VoxelShape.NONE);
        ServerPlayer player = siege(leaves);
        tickUntil("a bite", () -> bitten(player));
        assertPlugStands(leaves);
    }

    @Test
    void aBlockWhoseShapeThrowsIsProtectedAndLoggedOnce() {
        Block odd = cube("test:machine").with(block -> block.shapeNeedsLevel = true);
        siege(odd);
        tickUntil("a warning", () -> !Log.PROBLEMS.isEmpty());
        assertNoDigging(odd);
        assertMentions("test:machine", takeProblem());
    }

    @Test
    void aListedTagIsReadAgainAfterAReload() {
        set("breakDenyList", "#test:sturdy");
        Tags.of("test:sturdy").add("test:brick");
        Block brick = cube("test:brick");
        ServerPlayer player = siege(brick);
        assertNoDigging(brick);
        Tags.of("test:sturdy").clear();
        reloadDataPacks();
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void anAllowListCanNameABlockThatIsRegisteredLater() {
        set("breakAllowList", "test:late");
        assertFalse(traits(cube("test:late")).isProtected);
        assertTrue(traits(Blocks.DIRT).isProtected);
    }

    @Test
    void aShapeKeepsItsBoxes() {
        BlockTraits stairs = traits(new Block(
                "test:stairs", 2, new VoxelShape(new AABB(0, 0, 0, 1, 0.5, 1), new AABB(0.5, 0.5, 0, 1, 1, 1))));
        assertEquals(
                List.of(0.5, 1.0), stairs.boxes.stream().map(box -> box.max.y).toList());
    }

    @Test
    void aCampfireHurtsOnlyWhileItIsLit() {
        Block campfire = cube("minecraft:campfire");
        campfire.properties.put(BlockStateProperties.LIT, true);
        assertEquals(Harm.TOUCH, traits(campfire).harm);
        campfire.properties.put(BlockStateProperties.LIT, false);
        assertEquals(Harm.NONE, traits(campfire).harm);
        assertEquals(Harm.TOUCH, traits(cube("minecraft:cactus")).harm);
        assertEquals(Harm.TREAD, traits(cube("minecraft:magma_block")).harm);
    }

    @Test
    void doorsHatchesLaddersAndSandAreKnown() {
        assertTrue(traits(cube("minecraft:oak_door")
                        .with(door ->
                                door.properties.put(BlockStateProperties.DOUBLE_BLOCK_HALF, DoubleBlockHalf.UPPER)))
                .upperHalf);
        assertTrue(traits(cube("minecraft:oak_trapdoor")
                        .with(hatch -> hatch.properties.put(BlockStateProperties.OPEN, true)))
                .hatch);
        assertFalse(traits(cube("minecraft:oak_trapdoor")).hatch);
        assertTrue(traits(cube("minecraft:ladder")).climbable);
        assertTrue(traits(new FallingBlock("minecraft:sand", 0.5f)).falls);
        assertEquals(0.25f, traits(Blocks.COBWEB).pace);
    }

    @Test
    void noEditIsAllowedPastTheBorderOrBesideAnUnloadedChunk() {
        GameLevel blocks = dimension().blocks();
        assertTrue(blocks.mayEdit(45, 64, 0));
        assertFalse(blocks.mayEdit(47, 64, 0));
        level.getWorldBorder().radius = 40;
        assertFalse(blocks.mayEdit(45, 64, 0));
    }

    @Test
    void aBlockBesideAnUnloadedChunkExpiresWithoutLoadingIt() {
        assertTrue(dimension().blocks().removeBlock(47, 63, 0));
        assertEquals(Blocks.AIR, blockAt(47, 63, 0));
    }

    @Test
    void theLargestSpawnProtectionCoversEverything() {
        server.getPlayerList().getOps().names.add("admin");
        server.spawnProtection = Integer.MAX_VALUE;
        tick(2);
        assertFalse(dimension().blocks().mayEdit(-40, 64, 40));
        assertTrue(Objects.requireNonNull(HordeServer.dimensionOf(load("minecraft:the_nether")))
                .blocks()
                .mayEdit(0, 64, 0));
    }
}
