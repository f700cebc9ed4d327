package net.minecraft.world.entity.ai.control;

public class JumpControl {
    public boolean held;

    public void jump() {
        held = true;
    }
}
