package hordeflow.runtime;

import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.PreyKind;
import java.util.UUID;

/** A player who stands still unless the test moves them, and who counts the damage taken. */
final class TestPrey extends TestActor implements HostPrey {
    boolean mounted;
    boolean recentlyHurt;
    float gnawed;

    TestPrey(int id, double x, double y, double z) {
        super(id, x, y, z);
    }

    @Override
    public double height() {
        return 1.8;
    }

    @Override
    public PreyKind kind() {
        return PreyKind.PLAYER;
    }

    @Override
    public String name() {
        return "Alex";
    }

    @Override
    public UUID uuid() {
        return new UUID(1, id);
    }

    @Override
    public int age() {
        return Integer.MAX_VALUE;
    }

    @Override
    public float health() {
        return 20;
    }

    @Override
    public float maxHealth() {
        return 20;
    }

    @Override
    public boolean mounted() {
        return mounted;
    }

    @Override
    public boolean sneaking() {
        return false;
    }

    @Override
    public boolean invisible() {
        return false;
    }

    @Override
    public boolean wearsZombieHead() {
        return false;
    }

    @Override
    public boolean invulnerable() {
        return false;
    }

    @Override
    public boolean recentlyHurt() {
        return recentlyHurt;
    }

    @Override
    public float yaw() {
        return 0;
    }
}
