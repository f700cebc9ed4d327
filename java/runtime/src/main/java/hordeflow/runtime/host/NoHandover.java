package hordeflow.runtime.host;

import hordeflow.runtime.wire.AnnouncementKind;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;
import java.util.function.IntPredicate;

/**
 * Serves a level whose zombies never go off screen, and which has no horde nights. Any off-screen hunters in its store
 * stay there.
 */
public class NoHandover<Z> implements HostHandover<Z> {
    /** This is the greatest distance that the game allows. */
    private static final int SIMULATION_DISTANCE_CHUNKS = 32;

    @Override
    public void describe(Level level) {
        level.simulationDistance = SIMULATION_DISTANCE_CHUNKS;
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
    public void announce(AnnouncementKind kind, IntPredicate audience) {}

    @Override
    public void tell(String text, IntPredicate audience) {}
}
