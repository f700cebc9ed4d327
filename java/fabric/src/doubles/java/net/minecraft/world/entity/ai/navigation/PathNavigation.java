package net.minecraft.world.entity.ai.navigation;

public class PathNavigation {
    public boolean hasPath;

    public void stop() {
        hasPath = false;
    }
}
