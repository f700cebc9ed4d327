package net.minecraft.world;

public class TickRateManager {
    public boolean frozen;

    public boolean runsNormally() {
        return !frozen;
    }
}
