// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Body implements Message<Body> {
    public int id;
    public final Vec3 at = new Vec3();
    public final Vec3 velocity = new Vec3();
    public float yaw;
    public double width;
    public double height;
    public double eye;
    public float health;
    public int age;
    public boolean onGround;
    public boolean inWater;
    public boolean eyesInWater;
    public boolean perched;
    public boolean hasProvokedBy;
    public int provokedBy;
    public boolean hasHunting;
    public int hunting;
    public boolean hasTeam;
    public int team;

    @Override
    public void write(Output out) {
        out.putUnsigned(id);
        at.write(out);
        velocity.write(out);
        out.putFloat(yaw);
        out.putDouble(width);
        out.putDouble(height);
        out.putDouble(eye);
        out.putFloat(health);
        out.putUnsigned(age);
        out.putBoolean(onGround);
        out.putBoolean(inWater);
        out.putBoolean(eyesInWater);
        out.putBoolean(perched);
        out.putBoolean(hasProvokedBy);
        if (hasProvokedBy) {
            out.putUnsigned(provokedBy);
        }
        out.putBoolean(hasHunting);
        if (hasHunting) {
            out.putUnsigned(hunting);
        }
        out.putBoolean(hasTeam);
        if (hasTeam) {
            out.putUnsigned(team);
        }
    }

    @Override
    public void read(Input in) {
        id = in.getUnsigned();
        at.read(in);
        velocity.read(in);
        yaw = in.getFloat();
        width = in.getDouble();
        height = in.getDouble();
        eye = in.getDouble();
        health = in.getFloat();
        age = in.getUnsigned();
        onGround = in.getBoolean();
        inWater = in.getBoolean();
        eyesInWater = in.getBoolean();
        perched = in.getBoolean();
        hasProvokedBy = in.getBoolean();
        if (hasProvokedBy) {
            provokedBy = in.getUnsigned();
        }
        hasHunting = in.getBoolean();
        if (hasHunting) {
            hunting = in.getUnsigned();
        }
        hasTeam = in.getBoolean();
        if (hasTeam) {
            team = in.getUnsigned();
        }
    }

    @Override
    public void set(Body other) {
        id = other.id;
        at.set(other.at);
        velocity.set(other.velocity);
        yaw = other.yaw;
        width = other.width;
        height = other.height;
        eye = other.eye;
        health = other.health;
        age = other.age;
        onGround = other.onGround;
        inWater = other.inWater;
        eyesInWater = other.eyesInWater;
        perched = other.perched;
        hasProvokedBy = other.hasProvokedBy;
        if (hasProvokedBy) {
            provokedBy = other.provokedBy;
        }
        hasHunting = other.hasHunting;
        if (hasHunting) {
            hunting = other.hunting;
        }
        hasTeam = other.hasTeam;
        if (hasTeam) {
            team = other.team;
        }
    }
}
