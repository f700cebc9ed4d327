package hordeflow.runtime.host;

import hordeflow.runtime.wire.AnnouncementKind;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;

/** A level whose zombies never leave it, and which has no horde nights. Hunters in its store stay there. */
final class NoHandover<Z> implements HostHandover<Z> {
    /** The most that the game allows, in chunks. */
    private static final int SIMULATION_DISTANCE = 32;

    @Override
    public void describe(Level level) {
        level.simulationDistance = SIMULATION_DISTANCE;
    }

    @Override
    public void identify(Z zombie, Arrival arrival) {
        arrival.identity.low = arrival.body;
    }

    @Override
    public String role(Z zombie) {
        return "";
    }

    @Override
    public void saveRole(Z zombie, String role) {}

    @Override
    public boolean isKept(Z zombie) {
        return true;
    }

    @Override
    public boolean pack(Z zombie, Packed mob) {
        return false;
    }

    @Override
    public void discard(Z zombie) {}

    @Override
    public int unpack(Return order) {
        return MISSED;
    }

    @Override
    public boolean measure(Light light) {
        return false;
    }

    @Override
    public void announce(AnnouncementKind kind) {}

    @Override
    public void tell(String text) {}
}
