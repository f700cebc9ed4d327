package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.chunk.LevelChunk;

/** The mixins are optional, so that a clash cannot stop the server. This finds out at start-up which ones took. */
final class HookCheck {
    private static final String REMEDY =
            " Use the Hordeflow made for this version of Minecraft, or remove the mod that replaces that code.";

    private HookCheck() {}

    static void run(HordeRuntime runtime) {
        // Naming a class loads it, and that applies its mixins.
        List<String> missing = Stream.<Class<?>>of(
                        LevelChunk.class,
                        Mob.class,
                        EntityType.class,
                        BlockBehaviour.BlockStateBase.class,
                        FallingBlockEntity.class)
                .filter(target -> !AppliedMixins.isHooked(target))
                .map(Class::getSimpleName)
                .toList();
        if (!missing.isEmpty()) {
            runtime.fail("Hordeflow could not hook into " + String.join(" and ", missing) + "." + REMEDY);
            return;
        }
        warnUnlessHooked(ServerLevel.class, "zombies will not hear noises", "onGameEvent");
        warnUnlessHooked(ServerLevel.class, "soundRadii will miss some sounds", "onSoundAt", "onSoundFrom");
        warnUnlessHooked(Zombie.class, "the reinforcements of spawner zombies will join the horde", "onReinforcement");
    }

    private static void warnUnlessHooked(Class<?> target, String consequence, String... handlers) {
        if (!Stream.of(handlers).allMatch(handler -> AppliedMixins.isHooked(target, handler))) {
            HordeflowMod.LOG.warn(
                    "Hordeflow could not hook into {}, so {}.{}", target.getSimpleName(), consequence, REMEDY);
        }
    }
}
