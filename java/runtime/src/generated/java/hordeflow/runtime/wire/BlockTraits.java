// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class BlockTraits implements Message<BlockTraits> {
    public final Rows<Aabb> boxes = new Rows<Aabb>(Aabb::new);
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
    public int toll;

    @Override
    public void write(Output out) {
        boxes.write(out);
        out.putFloat(hardness);
        out.putBoolean(needsTool);
        out.putUnsigned(fluid.ordinal());
        out.putUnsigned(harm.ordinal());
        out.putFloat(pace);
        out.putBoolean(sticky);
        out.putBoolean(replaceable);
        out.putBoolean(falls);
        out.putBoolean(climbable);
        out.putBoolean(hatch);
        out.putBoolean(upperHalf);
        out.putBoolean(blockEntity);
        out.putBoolean(isProtected);
        out.putUnsigned(toll);
    }

    @Override
    public void read(Input in) {
        boxes.read(in);
        hardness = in.getFloat();
        needsTool = in.getBoolean();
        fluid = Fluid.read(in);
        harm = Harm.read(in);
        pace = in.getFloat();
        sticky = in.getBoolean();
        replaceable = in.getBoolean();
        falls = in.getBoolean();
        climbable = in.getBoolean();
        hatch = in.getBoolean();
        upperHalf = in.getBoolean();
        blockEntity = in.getBoolean();
        isProtected = in.getBoolean();
        toll = in.getUnsigned();
    }

    @Override
    public void set(BlockTraits other) {
        boxes.set(other.boxes);
        hardness = other.hardness;
        needsTool = other.needsTool;
        fluid = other.fluid;
        harm = other.harm;
        pace = other.pace;
        sticky = other.sticky;
        replaceable = other.replaceable;
        falls = other.falls;
        climbable = other.climbable;
        hatch = other.hatch;
        upperHalf = other.upperHalf;
        blockEntity = other.blockEntity;
        isProtected = other.isProtected;
        toll = other.toll;
    }
}
