package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Tags;
import hordeflow.api.Claims;
import hordeflow.api.Hordeflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tests where and when the horde must not change any block. */
final class ProtectionTest extends ServerTest {
    private final List<Claims> added = new ArrayList<>();

    private void add(Claims claims) {
        added.add(claims);
        Hordeflow.addClaims(claims);
    }

    @AfterEach
    void removeClaims() {
        added.forEach(Hordeflow::removeClaims);
    }

    /** Asserts that the plug never even cracked, which shows that the planner knew of the protection. */
    private void assertNeverStruck(Block plug) {
        assertNoDigging(plug);
        assertEquals(List.of(), level.sounds);
    }

    @Test
    void aHutInAClaimIsNotBesiegedAndNothingIsDugAlongTheBorder() {
        add((_, min, max) -> max.x() >= 0 && min.x() <= 15 && max.z() >= -8 && min.z() <= 7);
        fill(-20, 60, -20, 30, 63, 20, Blocks.DIRT);
        fill(-2, 64, -3, 6, 67, 3, Blocks.DIRT);
        fill(1, 64, -2, 5, 66, 2, Blocks.AIR);
        ServerPlayer prey = player(3, 0);
        for (int z = -2; z <= 2; z++) {
            hunter(-9, z, prey);
        }
        assertNeverStruck(Blocks.DIRT);
    }

    @Test
    void aClaimMadeInTheMiddleOfADigEndsIt() {
        siege(Blocks.STONE);
        tickUntil("deep cracks", () -> level.cracks.containsValue(9));
        add((_, min, max) -> min.x() <= 0 && max.x() >= 0);
        assertNoDigging(Blocks.STONE);
    }

    @Test
    void aBreakRefusedAtTheLastMomentLeavesNoDropAndNoRecordAndIsNotTriedAgain() {
        set("breakDropsItems", true);
        AtomicInteger tries = new AtomicInteger();
        add((_, min, max) -> min.equals(max) && tries.incrementAndGet() > 0);
        siege(Blocks.DIRT);
        tickUntil("a try", () -> tries.get() > 0);
        tick(2000);
        assertPlugStands(Blocks.DIRT);
        assertTrue(tries.get() <= 2, tries::toString);
        assertEquals(List.of(List.of(), Map.of()), List.of(level.drops, level.cracks));
        assertMentions("no change by zombies", run("horde log 0 65 0").said);
    }

    @Test
    void aClaimModThatThrowsProtectsEverythingAndIsLoggedOnce() {
        add((_, _, _) -> {
            throw new IllegalStateException("no database");
        });
        siege(Blocks.DIRT);
        assertNeverStruck(Blocks.DIRT);
        assertMentions("no database", takeProblem());
    }

    @Test
    void nothingIsBuiltUpToAPillarInSpawnProtection() {
        server.getPlayerList().getOps().names.add("admin");
        fill(0, 64, 0, 0, 68, 0, Blocks.STONE);
        ServerPlayer prey = player(0, 0);
        prey.setPos(0.5, 69, 0.5);
        hunter(-5, 0, prey);
        assertNeverStruck(Blocks.STONE);
    }

    @Test
    void thePlannerKnowsTheWorldBorder() {
        level.getWorldBorder().radius = 3;
        corridor(Blocks.AIR);
        fill(3, 64, 0, 3, 65, 0, Blocks.DIRT);
        hunter(-3, 0, player(7, 0));
        assertNeverStruck(Blocks.AIR);
        level.getWorldBorder().radius = 4;
        tickUntil("a hole", () -> blockAt(3, 65, 0).equals(Blocks.AIR));
    }

    @Test
    void tagsMakeABlockUnbreakableOrWeak() {
        Tags.of("hordeflow:unbreakable").add("minecraft:dirt");
        Tags.of("hordeflow:weak").add("minecraft:obsidian");
        ServerPlayer prey = siege(Blocks.DIRT);
        assertNeverStruck(Blocks.DIRT);
        fill(0, 64, 0, 0, 65, 0, new Block("minecraft:obsidian", 50, VoxelShape.CUBE));
        tickUntil("a bite", () -> bitten(prey));
    }

    @Test
    void editsKeepToTheChosenDimensionsAndToTheNight() {
        set("blockOpsDimensions", "the_nether");
        ServerPlayer prey = siege(Blocks.DIRT);
        assertNeverStruck(Blocks.DIRT);
        level.bright = true;
        set("blockOpsNightOnly", true);
        set("blockOpsDimensions", "overworld");
        assertNeverStruck(Blocks.DIRT);
        level.bright = false;
        tickUntil("a bite", () -> bitten(prey));
    }

    @Test
    void aPlayerWhoHasJustJoinedIsNotHunted() {
        ServerPlayer prey = siege(Blocks.DIRT);
        prey.tickCount = 0;
        tick(190);
        assertEquals(List.of(), level.sounds);
        assertFalse(dimension().status().hunters > 0);
        tickUntil("a bite", () -> bitten(prey));
    }

    @Test
    void theHarmlessPresetChangesNoBlock() {
        set("preset", "harmless");
        siege(Blocks.DIRT);
        assertNeverStruck(Blocks.DIRT);
    }
}
