package hordeflow.live;

import hordeflow.runtime.host.NoHandover;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;

/** Takes no zombie off screen, but lets a horde night remove its own. There are no lamps. */
final class LiveHandover extends NoHandover<LiveZombie> {
    @Override
    public void describe(Level level) {
        super.describe(level);
        level.spawnsMonsters = true;
    }

    @Override
    public void identify(LiveZombie zombie, Arrival arrival) {
        super.identify(zombie, arrival);
        arrival.isRaider = zombie.isRaider;
    }

    @Override
    public boolean isKept(LiveZombie zombie) {
        return !zombie.isRaider;
    }

    @Override
    public void discard(LiveZombie zombie) {
        zombie.entity.remove();
    }

    @Override
    public boolean measure(Light light) {
        return true;
    }
}
