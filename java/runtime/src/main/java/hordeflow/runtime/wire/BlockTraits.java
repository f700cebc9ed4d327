package hordeflow.runtime.wire;

public final class BlockTraits {
    public final Rows<Aabb> boxes = new Rows<>(Aabb::new);
    public float hardness;
    public boolean needsTool;
    public Fluid fluid = Fluid.NONE;
    public Harm harm = Harm.NONE;
    public float pace;
    public boolean sticky;
    public boolean replaceable;
    public boolean falls;
    public boolean climbable;
    public boolean hatch;
    public boolean upperHalf;
    public boolean blockEntity;
    public boolean isProtected;
}
