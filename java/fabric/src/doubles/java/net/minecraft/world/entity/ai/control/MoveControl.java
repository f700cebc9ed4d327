package net.minecraft.world.entity.ai.control;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

public class MoveControl<T extends Mob> {
    public Vec3 wanted;
    public double speed;

    public void setWait() {
        wanted = null;
    }

    public void setWantedPosition(double x, double y, double z, double speed) {
        wanted = new Vec3(x, y, z);
        this.speed = speed;
    }
}
