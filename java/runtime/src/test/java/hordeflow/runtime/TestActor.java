package hordeflow.runtime;

import hordeflow.runtime.host.Actor;

abstract class TestActor implements Actor {
    final int id;
    boolean available = true;
    boolean onGround = true;
    double x;
    double y;
    double z;

    TestActor(int id, double x, double y, double z) {
        this.id = id;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    final boolean overlaps(int blockX, int blockY, int blockZ) {
        double half = width() / 2;
        return x - half < blockX + 1
                && x + half > blockX
                && z - half < blockZ + 1
                && z + half > blockZ
                && y < blockY + 1
                && y + height() > blockY;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public boolean available() {
        return available;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double z() {
        return z;
    }

    @Override
    public double width() {
        return 0.6;
    }

    @Override
    public double eyeHeight() {
        return height() - 0.2;
    }

    @Override
    public boolean onGround() {
        return onGround;
    }
}
