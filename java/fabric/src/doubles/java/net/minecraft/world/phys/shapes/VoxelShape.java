package net.minecraft.world.phys.shapes;

import java.util.List;
import net.minecraft.world.phys.AABB;

public class VoxelShape {
    public static final VoxelShape CUBE = new VoxelShape(new AABB(0, 0, 0, 1, 1, 1));
    public static final VoxelShape NONE = new VoxelShape();

    private final List<AABB> boxes;

    public VoxelShape(AABB... boxes) {
        this.boxes = List.of(boxes);
    }

    public List<AABB> toAabbs() {
        return boxes;
    }
}
