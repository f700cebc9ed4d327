package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.api.HordeListener;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.Cue;
import java.lang.System.Logger.Level;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Passes one dimension's events to the listeners of the public API. */
public final class Listeners {
    private static final CopyOnWriteArrayList<HordeListener> ALL = new CopyOnWriteArrayList<>();

    private final Set<HordeListener> logged = Collections.newSetFromMap(new IdentityHashMap<>());
    private final HostLog log;
    private String dimension = "";

    Listeners(HostLog log) {
        this.log = log;
    }

    public static void add(HordeListener listener) {
        ALL.addIfAbsent(Objects.requireNonNull(listener, "listener"));
    }

    public static void remove(HordeListener listener) {
        ALL.remove(listener);
    }

    void setDimension(String dimension) {
        this.dimension = dimension;
    }

    void tell(Cue cue) {
        tellEach(listener -> {
            switch (cue.tag) {
                case WARNING -> listener.nightWarned(dimension);
                case WAVE -> listener.waveBegan(dimension, cue.number, cue.waves);
                case END -> listener.nightEnded(dimension);
                case STAGE -> listener.stageBegan(cue.stage);
                case BREACH -> listener.breached(dimension, new BlockPoint(cue.breach.x, cue.breach.y, cue.breach.z));
            }
        });
    }

    void tellOfSpawn(int entityId, int wave) {
        tellEach(listener -> listener.zombieSpawned(dimension, entityId, wave));
    }

    private void tellEach(Consumer<HordeListener> event) {
        for (HordeListener listener : ALL) {
            try {
                event.accept(listener);
            } catch (Throwable fault) {
                // Another mod's code can throw anything, even a checked exception that it does not declare.
                boolean isFirstFault = logged.add(listener);
                if (isFirstFault) {
                    String name = listener.getClass().getName();
                    log.log(Level.WARNING, "The listener %s failed (%s). The horde goes on.".formatted(name, fault));
                }
            }
        }
    }
}
