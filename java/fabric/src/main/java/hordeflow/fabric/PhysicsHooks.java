package hordeflow.fabric;

import hordeflow.fabric.host.GameLevel;
import hordeflow.runtime.Ledger;
import hordeflow.runtime.TickRule;
import hordeflow.runtime.host.HostLevel;
import java.util.Objects;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.Fluid;
import org.jspecify.annotations.Nullable;

/**
 * What the mixins call so that floods and falls that the horde has caused are healed too.
 *
 * <p>A tick that counts as physics is cancelled, and run again inside {@link #runAsPhysics}. A pair of hooks at its head
 * and its end would not do: if the game threw, or another mod cancelled the tick, a player's changes would count as
 * physics from then on.
 */
public final class PhysicsHooks {
    /** Marks a falling block that the horde has set falling. The game saves such tags with the entity. */
    static final String FALLING_TAG = "hordeflow.falling";

    private PhysicsHooks() {}

    /** Gives the rule for a fluid's tick. If that is to postpone it, the tick has been scheduled again. */
    public static TickRule fluidTick(ServerLevel level, BlockPos at, Fluid fluid) {
        try {
            TickRule rule = ruleForTickAt(level, at);
            if (rule == TickRule.POSTPONE) {
                level.scheduleTick(at, fluid, 1);
            }
            return rule;
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
            return TickRule.RUN;
        }
    }

    /** The same for a block's scheduled tick. Redstone and all else that has its support runs as usual. */
    public static TickRule blockTick(ServerLevel level, BlockPos at, Block block) {
        try {
            TickRule rule = ruleForTickAt(level, at);
            if (rule == TickRule.RUN || !hasLostSupport(level, at)) {
                return TickRule.RUN;
            }
            if (rule == TickRule.POSTPONE) {
                level.scheduleTick(at, block, 1);
            }
            return rule;
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
            return TickRule.RUN;
        }
    }

    private static TickRule ruleForTickAt(ServerLevel level, BlockPos at) {
        Ledger ledger = ledgerOf(level);
        return ledger == null ? TickRule.RUN : ledger.ruleForTickAt(at.getX(), at.getY(), at.getZ());
    }

    private static boolean hasLostSupport(ServerLevel level, BlockPos at) {
        GameLevel blocks =
                Objects.requireNonNull(HordeServer.dimensionOf(level)).blocks();
        int state = blocks.stateAt(at.getX(), at.getY(), at.getZ());
        return state != HostLevel.UNLOADED && !blocks.wouldStay(at.getX(), at.getY(), at.getZ(), state);
    }

    /** The ledger owes a block that the horde sets falling, so that block must not become an item too. */
    public static void beganToFall(FallingBlockEntity block, Level level) {
        HordeServer.runSafely(() -> {
            Ledger ledger = ledgerOf(level);
            if (ledger != null && ledger.isHordeActing()) {
                block.addTag(FALLING_TAG);
                block.dropItem = false;
            }
        });
    }

    public static TickRule fallingBlockTick(FallingBlockEntity block) {
        try {
            Ledger ledger = ledgerOf(block.level());
            return ledger != null && block.entityTags().contains(FALLING_TAG)
                    ? ledger.ruleForFallingBlock()
                    : TickRule.RUN;
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
            return TickRule.RUN;
        }
    }

    /** Whatever the tick throws reaches the game, as it would without the mod. */
    public static void runAsPhysics(Level level, Runnable tick) {
        Ledger ledger = ledgerOf(level);
        if (ledger == null) {
            tick.run();
        } else {
            ledger.runAsPhysics(tick);
        }
    }

    public static void precipitation(ServerLevel level, BlockPos at) {
        try {
            Ledger ledger = ledgerOf(level);
            if (ledger != null) {
                ledger.expectPrecipitationAt(at.getX(), at.getY(), at.getZ());
            }
        } catch (Exception | LinkageError cause) {
            HordeServer.fail(cause);
        }
    }

    private static @Nullable Ledger ledgerOf(Level level) {
        Dimension dimension = HordeServer.dimensionOf(level);
        return dimension == null ? null : dimension.session().ledger();
    }
}
