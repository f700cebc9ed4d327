package hordeflow.fabric.command;

import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.LevelEntities;
import hordeflow.fabric.Text;
import hordeflow.fabric.host.GameLevel;
import hordeflow.fabric.host.GameZombie;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import org.jspecify.annotations.Nullable;

/** Implements {@code /horde spawn}. The command's result is the number of zombies that spawned. */
final class SpawnCommand {
    private static final int MAX_COUNT = 1000;
    /** If the command gives no position, zombies spawn at least this far from the caller. */
    private static final double CALLER_DISTANCE_BLOCKS = 16;
    /** The command looks for ground this far above and below the centre. */
    private static final int GROUND_SEARCH_BLOCKS = 8;
    /** Each zombie gets this much ground, so that none takes cramming damage. */
    private static final double SQUARE_BLOCKS_PER_ZOMBIE = 2;
    /** A spiral that turns by this angle from each point to the next spreads its points evenly. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private SpawnCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.then(Commands.argument("count", IntegerArgumentType.integer(1, MAX_COUNT))
                .executes(Call.local((call, here) -> spawn(call, here, call.feet(), CALLER_DISTANCE_BLOCKS, null)))
                .then(Commands.argument("pos", BlockPosArgument.blockPos())
                        .executes(Call.local((call, here) -> spawn(call, here, call.block("pos"), 0, null)))
                        .then(Commands.argument("target", EntityArgument.entity())
                                .executes(Call.local((call, here) ->
                                        spawn(call, here, call.block("pos"), 0, call.entity("target")))))));
    }

    private static int spawn(Call call, Dimension here, BlockPoint centre, double minDistance, @Nullable Entity prey)
            throws CommandSyntaxException {
        ServerLevel level = call.source().getLevel();
        if (level.getDifficulty().equals(Difficulty.PEACEFUL)) {
            throw Call.refusal("hordeflow.spawn.peaceful");
        }
        if (prey != null && !(LevelEntities.isPrey(prey) && prey.level().equals(level))) {
            throw Call.refusal("hordeflow.spawn.bad_prey");
        }
        int count = call.number("count");
        List<Zombie> zombies = spawnInSpiral(here, centre, minDistance, count);
        if (zombies.isEmpty()) {
            throw Call.refusal("hordeflow.spawn.no_ground", GROUND_SEARCH_BLOCKS);
        }
        List<BlockPoint> positions = new ArrayList<>();
        if (prey != null) {
            positions.add(DigBans.blockAt(prey.getX(), prey.getY(), prey.getZ()));
        }
        positions.add(centre);
        for (Zombie zombie : zombies) {
            positions.add(DigBans.blockAt(zombie.getX(), zombie.getY(), zombie.getZ()));
            if (prey != null) {
                GameZombie.of(zombie).hunt(prey);
            }
        }
        report(call, level, zombies, count);
        DigBans.explain(call, here, positions);
        return zombies.size();
    }

    private static List<Zombie> spawnInSpiral(Dimension here, BlockPoint centre, double minDistance, int count) {
        // The points are limited, so that a request with no ground is refused quickly.
        int maxPoints = 2 * count + 64;
        List<Zombie> zombies = new ArrayList<>();
        for (int point = 0; point < maxPoints && zombies.size() < count; point++) {
            double radius = Math.sqrt(minDistance * minDistance + point * SQUARE_BLOCKS_PER_ZOMBIE / Math.PI);
            int x = centre.x() + (int) Math.round(radius * Math.cos(point * GOLDEN_ANGLE));
            int z = centre.z() + (int) Math.round(radius * Math.sin(point * GOLDEN_ANGLE));
            BlockPos at = findGround(here.blocks(), x, centre.y(), z);
            if (at == null) {
                continue;
            }
            Zombie zombie = EntityTypes.ZOMBIE.spawn(here.gameLevel(), at, EntitySpawnReason.COMMAND);
            if (zombie != null) {
                zombies.add(zombie);
            }
        }
        return zombies;
    }

    private static void report(Call call, ServerLevel level, List<Zombie> zombies, int requested) {
        int spawned = zombies.size();
        Component amount = Text.of(spawned == 1 ? "hordeflow.spawn.one" : "hordeflow.spawn.many", spawned);
        call.announce(spawned < requested ? "hordeflow.spawn.some" : "hordeflow.spawn.all", amount);
        if (call.runtime().paused()) {
            call.say("hordeflow.spawn.paused");
        }
        long sunlit = zombies.stream().filter(zombie -> isInSun(level, zombie)).count();
        if (sunlit > 0) {
            call.say("hordeflow.spawn.sunlit", sunlit);
        }
    }

    private static boolean isInSun(ServerLevel level, Zombie zombie) {
        BlockPoint eyes = DigBans.blockAt(zombie.getX(), zombie.getY() + zombie.getEyeHeight(), zombie.getZ());
        BlockPos at = new BlockPos(eyes.x(), eyes.y(), eyes.z());
        return level.isBrightOutside() && level.canSeeSky(at) && !level.isRainingAt(at);
    }

    /**
     * Returns the block in this column, nearest to {@code y}, in which a zombie can stand. Of two that are equally
     * near, the lower one wins.
     */
    private static @Nullable BlockPos findGround(GameLevel blocks, int x, int y, int z) {
        for (int distance = 0; distance <= GROUND_SEARCH_BLOCKS; distance++) {
            if (blocks.standable(x, y - distance, z)) {
                return new BlockPos(x, y - distance, z);
            }
            if (distance > 0 && blocks.standable(x, y + distance, z)) {
                return new BlockPos(x, y + distance, z);
            }
        }
        return null;
    }
}
