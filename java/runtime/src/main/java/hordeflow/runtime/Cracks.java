package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Crack;
import hordeflow.runtime.wire.Rows;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;

/**
 * Shows cracks on the blocks that zombies are breaking. The game keeps one crack for each breaker id, so each block
 * gets a breaker id of its own.
 */
final class Cracks {
    /**
     * Cracks are sent again this often, because a client forgets a crack after 400 ticks, and a client that has just
     * come near has never seen it.
     */
    static final int REFRESH_TICKS = 40;

    private static final class ShownCrack {
        final Cell at = new Cell();
        int breaker;
        int stage;
    }

    private final Long2ObjectOpenHashMap<ShownCrack> shown = new Long2ObjectOpenHashMap<>();
    private final HostLevel<?> level;
    private int lastBreaker;
    private int ticksSinceRefresh;

    Cracks(HostLevel<?> level) {
        this.level = level;
    }

    void show(Rows<Crack> cracks) {
        for (int i = 0; i < cracks.size(); i++) {
            Crack order = cracks.get(i);
            if (order.hasStage) {
                setStage(order.at, order.stage);
            } else {
                remove(order.at);
            }
        }
    }

    private void setStage(Cell at, int stage) {
        long key = PackedPos.key(at.x, at.y, at.z);
        ShownCrack crack = shown.get(key);
        if (crack == null) {
            crack = begin(at);
            shown.put(key, crack);
        }
        if (crack.stage != stage) {
            send(crack, stage);
        }
    }

    private void remove(Cell at) {
        ShownCrack crack = shown.remove(PackedPos.key(at.x, at.y, at.z));
        if (crack != null) {
            send(crack, HostLevel.NO_CRACK);
        }
    }

    private ShownCrack begin(Cell at) {
        lastBreaker = lastBreaker == Integer.MIN_VALUE ? -1 : lastBreaker - 1;
        ShownCrack crack = new ShownCrack();
        crack.at.set(at);
        crack.breaker = lastBreaker;
        crack.stage = HostLevel.NO_CRACK;
        return crack;
    }

    private void send(ShownCrack crack, int stage) {
        crack.stage = stage;
        level.showCrack(crack.breaker, crack.at.x, crack.at.y, crack.at.z, stage);
    }

    void refresh() {
        ticksSinceRefresh++;
        if (ticksSinceRefresh == REFRESH_TICKS) {
            ticksSinceRefresh = 0;
            for (ShownCrack crack : shown.values()) {
                send(crack, crack.stage);
            }
        }
    }

    void clear() {
        for (ShownCrack crack : shown.values()) {
            send(crack, HostLevel.NO_CRACK);
        }
        shown.clear();
    }
}
