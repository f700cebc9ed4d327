package hordeflow.runtime;

import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.host.HostNight;
import hordeflow.runtime.wire.Landing;
import hordeflow.runtime.wire.NightOrders;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.Spawn;
import hordeflow.runtime.wire.SpawnOutcome;

/** Carries out the engine's orders for a horde night, and remembers the night's state. */
final class Nights {
    final Listeners listeners;

    private final HostNight host;
    private final Outbox outbox;
    /** This object is replaced and never changed, so that any thread can read it. */
    private volatile NightState state = new NightState();

    Nights(HostNight host, Outbox outbox, HostLog log) {
        this.host = host;
        this.outbox = outbox;
        listeners = new Listeners(log);
    }

    NightState state() {
        return state;
    }

    void obey(NightOrders orders, boolean paused) {
        if (orders.hasState) {
            NightState copy = new NightState();
            copy.set(orders.state);
            show(copy);
        }
        for (int i = 0; i < orders.horns.size(); i++) {
            host.sound(orders.horns.get(i));
        }
        for (int i = 0; i < orders.cues.size(); i++) {
            host.runFunctions(orders.cues.get(i));
            listeners.tell(orders.cues.get(i));
        }
        for (int i = 0; i < orders.spawns.size(); i++) {
            spawn(orders.spawns.get(i), paused);
        }
    }

    private void spawn(Spawn order, boolean paused) {
        int result = paused ? HostHandover.MISSED : host.spawn(order);
        SpawnOutcome outcome = outbox.draft().handover.spawns.add();
        outcome.ticket = order.ticket;
        Handovers.describeLanding(result, outcome.landing);
        if (outcome.landing.tag == Landing.Tag.DONE) {
            listeners.tellOfSpawn(result, order.wave);
        }
    }

    /** A sleeper must lie for five seconds to skip the night, so a check on every tick is early enough. */
    void keepPlayersAwake() {
        if (state.forbidsSleep) {
            host.wakeSleepers();
        }
    }

    /** Takes the boss bars down and allows sleep, because the engine will give no more orders. */
    void abandon() {
        show(new NightState());
    }

    private void show(NightState latest) {
        state = latest;
        host.showBars(latest);
    }
}
