package hordeflow.runtime;

import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.host.TickGate;
import org.jspecify.annotations.Nullable;

/** Records its controls, and moves among whole blocks with the game's numbers for walking, jumping and falling. */
class TestZombie extends TestActor implements HostZombie<TestPrey> {
    private static final double MOVEMENT_SPEED = 0.23;
    private static final double TOUCH_TOLERANCE = 1e-7;

    final TestWorld world;
    double vx;
    double vy;
    double vz;
    float health = 20;
    int provoker;
    int hunting;
    boolean inWater;
    boolean driven;
    boolean clinging;

    @Nullable
    TestPrey target;

    @Nullable
    TickGate gate;

    boolean isBurning;
    boolean asksGate = true;
    int steers;
    int jumps;
    int swings;
    int biteTries;
    int looks;
    double lookY;

    private float yaw;
    private int age;
    private boolean jumping;
    private double wantX;
    private double wantZ;
    private double pace;

    TestZombie(TestWorld world, int id, double x, double y, double z) {
        super(id, x, y, z);
        this.world = world;
    }

    void move() {
        if (asksGate && gate != null && gate.skipsTick()) {
            return;
        }
        age++;
        double dx = wantX - x;
        double dz = wantZ - z;
        double distance = Math.hypot(dx, dz);
        if (pace > 0 && distance > 0) {
            double push = pace * (onGround ? pace : 0.02) / distance;
            vx += dx * push;
            vz += dz * push;
            yaw = (float) Math.toDegrees(Math.atan2(-dx, dz));
        }
        if (jumping && onGround) {
            vy = Math.max(vy, 0.42);
        }
        double drag = onGround ? 0.546 : 0.91;
        boolean stopped = !fitsAt(x, y + vy, z);
        onGround = stopped && vy <= 0;
        y = onGround ? Math.ceil(y + vy) : stopped ? y : y + vy;
        vy = ((stopped ? 0 : vy) - 0.08) * 0.98;
        vx = fitsAt(x + vx, y, z) ? vx : 0;
        x += vx;
        vz = fitsAt(x, y, z + vz) ? vz : 0;
        z += vz;
        vx *= drag;
        vz *= drag;
        pace = 0;
        jumping = false;
    }

    @Override
    public boolean fitsAt(double atX, double atY, double atZ) {
        double half = width() / 2 - TOUCH_TOLERANCE;
        for (int blockY = (int) Math.floor(atY + TOUCH_TOLERANCE);
                blockY < atY + height() - TOUCH_TOLERANCE;
                blockY++) {
            for (int blockX = (int) Math.floor(atX - half); blockX < atX + half; blockX++) {
                for (int blockZ = (int) Math.floor(atZ - half); blockZ < atZ + half; blockZ++) {
                    if (world.stateAt(blockX, blockY, blockZ) != TestWorld.AIR) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    @Override
    public double height() {
        return 1.95;
    }

    @Override
    public double velocityX() {
        return vx;
    }

    @Override
    public double velocityY() {
        return vy;
    }

    @Override
    public double velocityZ() {
        return vz;
    }

    @Override
    public float yaw() {
        return yaw;
    }

    @Override
    public float health() {
        return health;
    }

    @Override
    public int age() {
        return age;
    }

    @Override
    public boolean inWater() {
        return inWater;
    }

    @Override
    public boolean eyesInWater() {
        return false;
    }

    @Override
    public int takeProvoker() {
        int taken = provoker;
        provoker = NOBODY;
        return taken;
    }

    @Override
    public void noteObserved() {}

    @Override
    public int hunting() {
        return hunting;
    }

    @Override
    public void setDriven(boolean driven) {
        this.driven = driven;
    }

    @Override
    public void setTarget(@Nullable TestPrey target) {
        this.target = target;
    }

    @Override
    public void steer(double x, double y, double z, double speed) {
        steers++;
        wantX = x;
        wantZ = z;
        pace = MOVEMENT_SPEED * speed;
    }

    @Override
    public void jump() {
        jumps++;
        jumping = true;
    }

    @Override
    public void lookAt(double x, double y, double z) {
        looks++;
        lookY = y;
    }

    @Override
    public void tryBite(TestPrey prey) {
        biteTries++;
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        vx = x;
        vy = y;
        vz = z;
    }

    @Override
    public void swingAt(int x, int y, int z) {
        swings++;
    }

    @Override
    public float gnaw(TestPrey prey, float damage) {
        prey.gnawed += damage;
        return damage;
    }

    @Override
    public void drown(float damage) {
        health -= damage;
    }

    @Override
    public void perchAt(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        setVelocity(0, 0, 0);
    }

    @Override
    public void setClinging(boolean clinging) {
        this.clinging = clinging;
    }

    @Override
    public void setResting(@Nullable TickGate gate) {
        this.gate = gate;
    }

    @Override
    public boolean needsTicks() {
        return isBurning;
    }

    @Override
    public void leaveSeat() {}
}
