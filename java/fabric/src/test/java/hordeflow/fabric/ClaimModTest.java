package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hordeflow.api.BlockPoint;
import hordeflow.api.Claims;
import hordeflow.api.Hordeflow;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.AABB;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the providers of Common Protection API. Each stand-in has the same fault in its test of an area as the real
 * mod.
 */
final class ClaimModTest extends ServerTest {
    /**
     * Stands in for the API, which the mod calls by reflection. One chunk is claimed, and any player may build in it.
     */
    @SuppressWarnings({"UnusedMethod", "UnusedVariable"})
    public static final class Api {
        static String provider = "";
        static int claimedX;
        static int claimedZ;

        private Api() {}

        private static boolean isClaimed(double x, double z) {
            return Math.floor(x / 16) == claimedX && Math.floor(z / 16) == claimedZ;
        }

        public static boolean isProtected(Level level, BlockPos at) {
            return isClaimed(at.getX(), at.getZ());
        }

        public static boolean isAreaProtected(Level level, AABB box) {
            return switch (provider) {
                case "Flan" -> box.maxX - box.minX >= 1 && box.maxZ - box.minZ >= 1 && isClaimed(box.minX, box.minZ);
                case "Cadmus" -> !isClaimed(box.minX, box.minZ) || !isClaimed(box.maxX, box.maxZ);
                default -> isClaimed(box.minX, box.minX);
            };
        }

        public static boolean canBreakBlock(Level level, BlockPos at, NameAndId name, Player player) {
            return true;
        }
    }

    private final Claims claims = new CommonProtectionClaims(Api.class);

    ClaimModTest() throws NoSuchMethodException {}

    @BeforeEach
    void install() {
        Hordeflow.addClaims(claims);
        claim("Flan", 100, 100);
    }

    @AfterEach
    void uninstall() {
        Hordeflow.removeClaims(claims);
    }

    private static void claim(String provider, int chunkX, int chunkZ) {
        Api.provider = provider;
        Api.claimedX = chunkX;
        Api.claimedZ = chunkZ;
    }

    @ParameterizedTest
    @ValueSource(strings = {"Flan", "Cadmus", "CommonBridge"})
    void everyBlockOfAClaimIsRefusedAndNoneBesideIt(String provider) {
        claim(provider, 0, 1);
        assertEquals(
                List.of(false, true, true, false),
                Stream.of(15, 16, 31, 32)
                        .map(z -> new BlockPoint(0, 64, z))
                        .map(at -> claims.protects("minecraft:overworld", at, at))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Flan", "Cadmus", "CommonBridge"})
    void thePlannerKeepsOutOfAClaimAndDigsOnceItIsGone(String provider) {
        claim(provider, 0, 0);
        ServerPlayer prey = siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
        assertEquals(List.of(), level.sounds);
        claim(provider, 0, 1);
        tickUntil("a bite", () -> bitten(prey));
    }

    @Test
    void aClaimMadeAsTheBlockIsAboutToBreakSavesIt() {
        siege(Blocks.STONE);
        tickUntil("deep cracks", () -> level.cracks.containsValue(9));
        claim("Flan", 0, 0);
        assertNoDigging(Blocks.STONE);
    }

    @Test
    void aClaimIsBesiegedOnlyWithSiegeOnlineOwnersAndAnOwnerWhoIsNotAnOperator() {
        claim("Flan", 0, 0);
        ServerPlayer prey = siege(Blocks.DIRT);
        server.getPlayerList().getPlayers().add(prey);
        assertNoDigging(Blocks.DIRT);
        prey.operator = true;
        set("siegeOnlineOwners", true);
        assertNoDigging(Blocks.DIRT);
        assertEquals(List.of(), level.sounds);
        prey.operator = false;
        tickUntil("a bite", () -> bitten(prey));
    }
}
