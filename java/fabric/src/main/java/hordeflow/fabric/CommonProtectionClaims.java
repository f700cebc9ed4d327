package hordeflow.fabric;

import hordeflow.api.BlockPoint;
import hordeflow.api.Claims;
import hordeflow.api.Hordeflow;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/**
 * Reads the claims of every mod that supports Common Protection API. That API is optional, so this class calls it by
 * reflection. The two methods that it calls are declared in Patbox/common-protection-api at 0e4f603, which is for game
 * version 1.19. Mods for later versions pass {@code canBreakBlock} a {@code NameAndId} where that commit has a profile.
 *
 * <p>This class never calls the API's test of an area. Flan, Cadmus and CommonBridge each answer it wrongly, in
 * different ways.
 */
final class CommonProtectionClaims implements Claims {
    private static final String API_CLASS_NAME = "eu.pb4.common.protection.api.CommonProtection";

    /**
     * The distance between the samples of a box. The planner may miss a narrower claim, but the check before each edit
     * still finds it.
     */
    private static final int SAMPLE_SPACING_BLOCKS = 4;

    private static volatile @Nullable String fault;

    private final Class<?> api;
    private final Method isProtected;

    CommonProtectionClaims(Class<?> api) throws NoSuchMethodException {
        this.api = api;
        isProtected = api.getMethod("isProtected", Level.class, BlockPos.class);
    }

    static void register() {
        try {
            Hordeflow.addClaims(new CommonProtectionClaims(Class.forName(API_CLASS_NAME)));
            HordeflowMod.LOG.info("{}", "Zombies respect claims through Common Protection API.");
        } catch (ClassNotFoundException _) {
            HordeflowMod.LOG.debug("{}", "Common Protection API is not installed.");
        } catch (NoSuchMethodException | LinkageError cause) {
            Hordeflow.addClaims((_, _, _) -> true);
            fault = cause.toString();
        }
    }

    /** Returns why the installed API cannot be used. All land then counts as claimed. */
    static Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public boolean protects(String dimension, BlockPoint min, BlockPoint max) {
        ServerLevel level = levelNamed(dimension);
        // Most claims reach the top of the box. A claim that does not matters most at the height of its players.
        int playerY = Math.clamp(heightOfNearestPlayer(level, min), min.y(), max.y());
        return anyClaimed(level, min, max, max.y()) || (playerY != max.y() && anyClaimed(level, min, max, playerY));
    }

    /** Samples one layer of the box, including its edges, and returns whether any sample is claimed. */
    private boolean anyClaimed(ServerLevel level, BlockPoint min, BlockPoint max, int y) {
        for (int x = min.x(); x < max.x() + SAMPLE_SPACING_BLOCKS; x += SAMPLE_SPACING_BLOCKS) {
            for (int z = min.z(); z < max.z() + SAMPLE_SPACING_BLOCKS; z += SAMPLE_SPACING_BLOCKS) {
                BlockPos sample = new BlockPos(Math.min(x, max.x()), y, Math.min(z, max.z()));
                if (ask(isProtected, level, sample)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static long heightOfNearestPlayer(ServerLevel level, BlockPoint to) {
        return level.players().stream()
                .min(Comparator.comparingDouble(
                        player -> Math.abs(player.getX() - to.x()) + Math.abs(player.getZ() - to.z())))
                .map(player -> (long) Math.floor(player.getY()))
                .orElse(Long.MAX_VALUE);
    }

    /**
     * The API does not know who owns a claim, so any player who may build there counts as an owner. Operators do not
     * count, because they may build anywhere.
     */
    @Override
    public boolean ownerOnline(String dimension, BlockPoint min, BlockPoint max) {
        ServerLevel level = levelNamed(dimension);
        PlayerList players = level.getServer().getPlayerList();
        return players.getPlayers().stream()
                .anyMatch(
                        player -> !players.isOp(player.nameAndId()) && mayBuildAtEveryCorner(player, level, min, max));
    }

    private boolean mayBuildAtEveryCorner(ServerPlayer player, ServerLevel level, BlockPoint min, BlockPoint max) {
        Method canBreak;
        try {
            canBreak = api.getMethod("canBreakBlock", Level.class, BlockPos.class, NameAndId.class, Player.class);
        } catch (NoSuchMethodException cause) {
            throw new IllegalStateException("siegeOnlineOwners needs " + cause.getMessage(), cause);
        }
        int y = Math.clamp((long) Math.floor(player.getY()), min.y(), max.y());
        return Stream.of(min.x(), max.x())
                .flatMap(x -> Stream.of(new BlockPos(x, y, min.z()), new BlockPos(x, y, max.z())))
                .allMatch(corner -> ask(canBreak, level, corner, player.nameAndId(), player));
    }

    private static boolean ask(Method question, Object... arguments) {
        try {
            return Boolean.TRUE.equals(question.invoke(null, arguments));
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException(String.valueOf(Objects.requireNonNullElse(cause.getCause(), cause)), cause);
        }
    }

    private static ServerLevel levelNamed(String name) {
        return HordeServer.running().orElseThrow().dimensions().stream()
                .filter(dimension -> dimension.name().equals(name))
                .findAny()
                .orElseThrow()
                .gameLevel();
    }
}
