package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Log;
import doubles.Tags;
import hordeflow.fabric.host.GameLevel;
import hordeflow.runtime.wire.BlockFacts;
import java.util.List;
import java.util.Objects;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.BrushableBlock;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;

/** Tags and real shapes decide how a block is treated, whichever mod it comes from and whenever it is registered. */
final class BlockTest extends ServerTest {
    private static Block cube(String name) {
        return new Block(name, 0.5f, VoxelShape.CUBE);
    }

    private BlockFacts facts(Block block) {
        BlockFacts facts = new BlockFacts();
        dimension().blocks().describe(Block.getId(block.defaultBlockState()), facts);
        return facts;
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
        assertMentions("matches no block", takeProblem());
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
        assertMentions("matches no block", takeProblem());
        ServerPlayer player = siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
        fill(0, 64, 0, 0, 65, 0, cube("test:late"));
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void aBedIsSparedWithTheBlockEntitiesThoughItHasNone() {
        Block bed = cube("minecraft:red_bed");
        ServerPlayer player = siege(bed);
        assertNoDigging(bed);
        set("breakProtectBlockEntities", false);
        tickUntil("a bite", () -> bitten(player));
    }

    @Test
    void aShapeKeepsItsBoxes() {
        BlockFacts stairs = facts(new Block(
                "test:stairs", 2, new VoxelShape(new AABB(0, 0, 0, 1, 0.5, 1), new AABB(0.5, 0.5, 0, 1, 1, 1))));
        assertEquals(
                List.of(0.5, 1.0), stairs.boxes.stream().map(box -> box.max.y).toList());
    }

    @Test
    void theModsOwnTagsAreReportedWithTheGames() {
        assertEquals(
                List.of("minecraft:campfires", "hordeflow:hurts_on_touch"), facts(cube("minecraft:campfire")).tags);
        assertEquals(List.of("hordeflow:hurts_underfoot"), facts(cube("minecraft:magma_block")).tags);
    }

    @Test
    void bambooSaysHowFarItsBoxMayBeShifted() {
        assertEquals(0.25, facts(cube("minecraft:bamboo").with(bamboo -> bamboo.maxOffset = 0.25)).maxOffset);
    }

    @Test
    void suspiciousSandFallsAsSandDoes() {
        assertTrue(facts(new FallingBlock("minecraft:sand", 0.5f)).falls);
        assertTrue(facts(new BrushableBlock("minecraft:suspicious_sand", 0.25f)).falls);
        assertFalse(facts(Blocks.DIRT).falls);
    }

    @Test
    void noEditIsAllowedPastTheBorder() {
        GameLevel blocks = dimension().blocks();
        assertTrue(blocks.mayEdit(45, 64, 0));
        level.getWorldBorder().radius = 40;
        assertFalse(blocks.mayEdit(45, 64, 0));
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
