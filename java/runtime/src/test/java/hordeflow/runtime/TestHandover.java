package hordeflow.runtime;

import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Herald;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;

/** A level whose zombies never leave it. The adapter's tests cover those that do. */
final class TestHandover implements HostHandover<TestZombie> {
    @Override
    public void describe(Level level) {
        level.simulationDistance = 10;
    }

    @Override
    public void identify(TestZombie zombie, Arrival arrival) {
        arrival.identity.low = zombie.id();
    }

    @Override
    public boolean isKept(TestZombie zombie) {
        return true;
    }

    @Override
    public boolean pack(TestZombie zombie, Packed mob) {
        throw new AssertionError("a kept zombie was packed");
    }

    @Override
    public void discard(TestZombie zombie) {
        throw new AssertionError("a kept zombie was discarded");
    }

    @Override
    public int unpack(Return order) {
        throw new AssertionError("a zombie returned without having left");
    }

    @Override
    public void announce(Herald herald) {
        throw new AssertionError("a horde night came unasked");
    }
}
