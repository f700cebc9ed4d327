package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.chunk.LevelChunk;
import org.jspecify.annotations.Nullable;

/**
 * Finds out at start-up which mixins were applied. They are optional, so that a clash with another mod cannot stop the
 * server.
 */
public final class HookCheck {
    private static final String REMEDY =
            " Use the Hordeflow made for this version of Minecraft, or remove the mod that replaces that code.";

    /**
     * One job that the mixins do in one class of the game.
     *
     * @param loss what the admin loses without the hook, or null if the horde cannot run without it
     */
    private record Hook(
            String name, Class<?> target, @Nullable String loss, List<String> handlers) {
        boolean isApplied() {
            return handlers.stream().allMatch(handler -> AppliedMixins.isHooked(target, handler));
        }
    }

    // Naming a class loads it, and that applies its mixins.
    private static final List<Hook> HOOKS = List.of(
            required("block changes", LevelChunk.class, "onSetBlockState"),
            required("despawning", Mob.class, "onCheckDespawn"),
            required("spawning", EntityType.class, "onCreate"),
            required("block drops", BlockBehaviour.BlockStateBase.class, "onGetDrops"),
            // With only one of these two handlers, sand would be put back and also stay where it landed.
            required("falling blocks", FallingBlockEntity.class, "onFall", "onTick"),
            optional("hearing", ServerLevel.class, "zombies will not hear noises", "onGameEvent"),
            optional("sounds", ServerLevel.class, "soundRadii will miss some sounds", "onSoundAt", "onSoundFrom"),
            optional(
                    "floods",
                    ServerLevel.class,
                    "floods and blocks that fall will not be healed",
                    "onTickFluid",
                    "onTickBlock"),
            optional("snow", ServerLevel.class, "snow and ice will keep holes from healing", "onPrecipitation"),
            optional("resting", ServerLevel.class, "waiting zombies will not rest to save server time", "onTickEntity"),
            optional(
                    "reinforcements",
                    Zombie.class,
                    "the reinforcements of spawner zombies will join the horde",
                    "onReinforcement"));

    private HookCheck() {}

    private static Hook required(String name, Class<?> target, String... handlers) {
        return new Hook(name, target, null, List.of(handlers));
    }

    private static Hook optional(String name, Class<?> target, String loss, String... handlers) {
        return new Hook(name, target, loss, List.of(handlers));
    }

    /** Switches the horde off if a hook that it cannot run without is missing. */
    static void run(HordeRuntime runtime) {
        List<String> missing = HOOKS.stream()
                .filter(hook -> hook.loss() == null && !hook.isApplied())
                .map(hook -> hook.target().getSimpleName())
                .toList();
        if (!missing.isEmpty()) {
            runtime.fail("Hordeflow could not hook into " + String.join(" and ", missing) + "." + REMEDY);
        }
    }

    /** Gives a warning for each missing hook that the horde can run without. */
    static List<Warning> warnings() {
        List<Warning> warnings = new ArrayList<>();
        for (Hook hook : HOOKS) {
            String loss = hook.loss();
            if (loss != null && !hook.isApplied()) {
                warnings.add(new Warning(
                        "hordeflow.warning.missing_hook", hook.target().getSimpleName(), loss));
            }
        }
        return warnings;
    }

    /** Returns the names of the hooks that are in place. */
    public static List<String> applied() {
        return HOOKS.stream().filter(Hook::isApplied).map(Hook::name).toList();
    }

    /** Returns the names of the hooks that found nothing to attach to. */
    public static List<String> missing() {
        return HOOKS.stream().filter(hook -> !hook.isApplied()).map(Hook::name).toList();
    }
}
