package net.minecraft.world.phys.shapes;

public interface CollisionContext {
    static CollisionContext empty() {
        return new CollisionContext() {};
    }
}
