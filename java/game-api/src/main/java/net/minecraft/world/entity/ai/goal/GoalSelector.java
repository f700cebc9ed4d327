package net.minecraft.world.entity.ai.goal;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class GoalSelector {
    @Seen(line = 28)
    public native void addGoal(int prio, Goal goal);
}
