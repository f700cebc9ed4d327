// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Prey implements Message<Prey> {
    public int id;
    public PreyKind kind = PreyKind.PLAYER;
    public final Vec3 at = new Vec3();
    public float yaw;
    public double width;
    public double height;
    public double eye;
    public float health;
    public float maxHealth;
    public boolean onGround;
    public boolean mounted;
    public boolean sneaking;
    public boolean invisible;
    public boolean wearsZombieHead;
    public boolean invulnerable;
    public boolean hasTeam;
    public int team;
    public boolean recentlyHurt;

    @Override
    public void write(Output out) {
        out.putUnsigned(id);
        out.putUnsigned(kind.ordinal());
        at.write(out);
        out.putFloat(yaw);
        out.putDouble(width);
        out.putDouble(height);
        out.putDouble(eye);
        out.putFloat(health);
        out.putFloat(maxHealth);
        out.putBoolean(onGround);
        out.putBoolean(mounted);
        out.putBoolean(sneaking);
        out.putBoolean(invisible);
        out.putBoolean(wearsZombieHead);
        out.putBoolean(invulnerable);
        out.putBoolean(hasTeam);
        if (hasTeam) {
            out.putUnsigned(team);
        }
        out.putBoolean(recentlyHurt);
    }

    @Override
    public void read(Input in) {
        id = in.getUnsigned();
        kind = PreyKind.read(in);
        at.read(in);
        yaw = in.getFloat();
        width = in.getDouble();
        height = in.getDouble();
        eye = in.getDouble();
        health = in.getFloat();
        maxHealth = in.getFloat();
        onGround = in.getBoolean();
        mounted = in.getBoolean();
        sneaking = in.getBoolean();
        invisible = in.getBoolean();
        wearsZombieHead = in.getBoolean();
        invulnerable = in.getBoolean();
        hasTeam = in.getBoolean();
        if (hasTeam) {
            team = in.getUnsigned();
        }
        recentlyHurt = in.getBoolean();
    }

    @Override
    public void set(Prey other) {
        id = other.id;
        kind = other.kind;
        at.set(other.at);
        yaw = other.yaw;
        width = other.width;
        height = other.height;
        eye = other.eye;
        health = other.health;
        maxHealth = other.maxHealth;
        onGround = other.onGround;
        mounted = other.mounted;
        sneaking = other.sneaking;
        invisible = other.invisible;
        wearsZombieHead = other.wearsZombieHead;
        invulnerable = other.invulnerable;
        hasTeam = other.hasTeam;
        if (hasTeam) {
            team = other.team;
        }
        recentlyHurt = other.recentlyHurt;
    }
}
