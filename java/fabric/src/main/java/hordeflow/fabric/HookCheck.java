package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.chunk.LevelChunk;

/**
 * Finds out at start-up which mixins were applied. They are optional, so that a clash with another mod cannot stop the
 * server.
 */
final class HookCheck {
    private static final String REMEDY =
            " Use the Hordeflow made for this version of Minecraft, or remove the mod that replaces that code.";

    private HookCheck() {}

    static void run(HordeRuntime runtime) {
        // Naming a class loads it, and that applies its mixins.
        List<String> missing = new ArrayList<>();
        listUnlessHooked(missing, LevelChunk.class, "onSetBlockState");
        listUnlessHooked(missing, Mob.class, "onCheckDespawn");
        listUnlessHooked(missing, EntityType.class, "onCreate");
        listUnlessHooked(missing, BlockBehaviour.BlockStateBase.class, "onGetDrops");
        // With only one of these two hooks, sand would be put back where it fell from and also stay where it landed.
        listUnlessHooked(missing, FallingBlockEntity.class, "onFall", "onTick");
        if (!missing.isEmpty()) {
            runtime.fail("Hordeflow could not hook into " + String.join(" and ", missing) + "." + REMEDY);
            return;
        }
        warnUnlessHooked(ServerLevel.class, "zombies will not hear noises", "onGameEvent");
        warnUnlessHooked(ServerLevel.class, "soundRadii will miss some sounds", "onSoundAt", "onSoundFrom");
        warnUnlessHooked(
                ServerLevel.class, "floods and blocks that fall will not be healed", "onTickFluid", "onTickBlock");
        warnUnlessHooked(ServerLevel.class, "snow and ice will keep holes from healing", "onPrecipitation");
        warnUnlessHooked(Zombie.class, "the reinforcements of spawner zombies will join the horde", "onReinforcement");
    }

    private static void warnUnlessHooked(Class<?> target, String consequence, String... handlers) {
        if (!isHooked(target, handlers)) {
            HordeflowMod.LOG.warn(
                    "Hordeflow could not hook into {}, so {}.{}", target.getSimpleName(), consequence, REMEDY);
        }
    }

    private static void listUnlessHooked(List<String> missing, Class<?> target, String... handlers) {
        if (!isHooked(target, handlers)) {
            missing.add(target.getSimpleName());
        }
    }

    private static boolean isHooked(Class<?> target, String... handlers) {
        return Stream.of(handlers).allMatch(handler -> AppliedMixins.isHooked(target, handler));
    }
}
