package net.minecraft.world.entity.ai.control;

import net.minecraft.world.phys.Vec3;

public class LookControl {
    public Vec3 at;

    public void setLookAt(double x, double y, double z) {
        at = new Vec3(x, y, z);
    }
}
