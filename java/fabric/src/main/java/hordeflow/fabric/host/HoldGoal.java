package hordeflow.fabric.host;

import java.util.EnumSet;
import java.util.function.BooleanSupplier;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;

/** Does nothing, at the top priority, so that the mob's own goals with the same flags wait while it is driven. */
final class HoldGoal extends Goal {
    private final Mob mob;
    private final BooleanSupplier driven;
    private final boolean moves;

    HoldGoal(Mob mob, BooleanSupplier driven, EnumSet<Goal.Flag> flags) {
        this.mob = mob;
        this.driven = driven;
        moves = flags.contains(Goal.Flag.MOVE);
        setFlags(flags);
    }

    @Override
    public boolean canUse() {
        return driven.getAsBoolean();
    }

    /** Goals change on every second tick, so the last one may have set a path since the mob was taken over. */
    @Override
    public void start() {
        if (moves) {
            mob.getNavigation().stop();
        }
    }
}
