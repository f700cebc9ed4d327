package hordeflow.fabric.host;

import java.util.EnumSet;
import java.util.function.BooleanSupplier;
import net.minecraft.world.entity.ai.goal.Goal;

/**
 * A goal that does nothing. While it runs, it blocks the mob's own goals that have the same flags and a lower priority.
 */
final class HoldGoal extends Goal {
    private final BooleanSupplier holds;

    HoldGoal(BooleanSupplier holds, EnumSet<Goal.Flag> flags) {
        this.holds = holds;
        setFlags(flags);
    }

    @Override
    public boolean canUse() {
        return holds.getAsBoolean();
    }
}
