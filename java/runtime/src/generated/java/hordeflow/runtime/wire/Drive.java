// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Drive implements Message<Drive> {
    public int body;
    public boolean hasTarget;
    public int target;
    public boolean hasSteer;
    public final Steer steer = new Steer();
    public boolean hasJumpBelow;
    public double jumpBelow;
    public boolean hasLook;
    public final Vec3 look = new Vec3();
    public boolean hasPerch;
    public final Perch perch = new Perch();
    public boolean leavesVehicles;
    public boolean rests;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putBoolean(hasTarget);
        if (hasTarget) {
            out.putUnsigned(target);
        }
        out.putBoolean(hasSteer);
        if (hasSteer) {
            steer.write(out);
        }
        out.putBoolean(hasJumpBelow);
        if (hasJumpBelow) {
            out.putDouble(jumpBelow);
        }
        out.putBoolean(hasLook);
        if (hasLook) {
            look.write(out);
        }
        out.putBoolean(hasPerch);
        if (hasPerch) {
            perch.write(out);
        }
        out.putBoolean(leavesVehicles);
        out.putBoolean(rests);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        hasTarget = in.getBoolean();
        if (hasTarget) {
            target = in.getUnsigned();
        }
        hasSteer = in.getBoolean();
        if (hasSteer) {
            steer.read(in);
        }
        hasJumpBelow = in.getBoolean();
        if (hasJumpBelow) {
            jumpBelow = in.getDouble();
        }
        hasLook = in.getBoolean();
        if (hasLook) {
            look.read(in);
        }
        hasPerch = in.getBoolean();
        if (hasPerch) {
            perch.read(in);
        }
        leavesVehicles = in.getBoolean();
        rests = in.getBoolean();
    }

    @Override
    public void set(Drive other) {
        body = other.body;
        hasTarget = other.hasTarget;
        if (hasTarget) {
            target = other.target;
        }
        hasSteer = other.hasSteer;
        if (hasSteer) {
            steer.set(other.steer);
        }
        hasJumpBelow = other.hasJumpBelow;
        if (hasJumpBelow) {
            jumpBelow = other.jumpBelow;
        }
        hasLook = other.hasLook;
        if (hasLook) {
            look.set(other.look);
        }
        hasPerch = other.hasPerch;
        if (hasPerch) {
            perch.set(other.perch);
        }
        leavesVehicles = other.leavesVehicles;
        rests = other.rests;
    }
}
