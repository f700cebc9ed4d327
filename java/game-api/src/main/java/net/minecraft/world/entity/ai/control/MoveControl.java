package net.minecraft.world.entity.ai.control;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.entity.Mob;

@Source(Source.GAME)
public class MoveControl<T extends Mob> {
    @Seen(line = 40)
    public native void setWantedPosition(double x, double y, double z, double speedModifier);

    @Seen(line = 165)
    public native void setWait();
}
