package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Body;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Prey;
import hordeflow.runtime.wire.PreyKind;
import hordeflow.runtime.wire.Rows;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lists the zombies and prey of a level, in the order in which they were added.
 *
 * <p>Any action on a zombie may add or remove others, as when a bite turns a villager. So loops go by index, and a
 * removed zombie stays in the list, marked, until the end of the tick.
 *
 * <p>Much of the time spent on a zombie goes into waiting for its scattered objects to come from memory. In a short
 * loop the processor waits for many zombies at once, but in a long loop it waits for each in turn. So the zombies are
 * read in several short passes.
 */
final class Roster<Z extends HostZombie<P>, P extends HostPrey> {
    /**
     * One pass covers this many zombies, which is few enough that the next pass finds them in the processor's cache.
     */
    static final int BATCH_SIZE = 64;

    private final List<DrivenZombie<Z, P>> zombies = new ArrayList<>();
    private final Int2ObjectOpenHashMap<DrivenZombie<Z, P>> zombiesById = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectLinkedOpenHashMap<P> preyById = new Int2ObjectLinkedOpenHashMap<>();
    private final IntOpenHashSet ownSenses = new IntOpenHashSet();

    /** Holds the indices of the available zombies in the batch that is being observed. */
    private final IntArrayList availableInBatch = new IntArrayList();

    private boolean paused;

    void setPaused(boolean paused) {
        this.paused = paused;
    }

    boolean paused() {
        return paused;
    }

    @SuppressWarnings("ReferenceEquality") // The game's entities are equal when their ids are.
    void addZombie(Z zombie) {
        DrivenZombie<Z, P> old = zombiesById.get(zombie.id());
        if (old == null || old.zombie != zombie) {
            remove(zombie.id());
            DrivenZombie<Z, P> entry = new DrivenZombie<>(zombie);
            zombiesById.put(entry.id, entry);
            zombies.add(entry);
        }
    }

    void addPrey(P prey) {
        preyById.put(prey.id(), prey);
    }

    void remove(int id) {
        preyById.remove(id);
        DrivenZombie<Z, P> entry = zombiesById.remove(id);
        if (entry != null) {
            entry.gone = true;
            entry.release();
        }
    }

    /** Returns the zombie with this id, or null unless the engine may drive it now. */
    @Nullable
    Z zombie(int id) {
        DrivenZombie<Z, P> entry = zombiesById.get(id);
        return entry != null && isAvailable(entry) ? entry.zombie : null;
    }

    @Nullable
    P prey(int id) {
        P prey = id == Actor.NOBODY ? null : preyById.get(id);
        return prey != null && prey.available() ? prey : null;
    }

    /** Returns the zombie with this id, even if the engine may not drive it now. */
    @Nullable
    Z anyZombie(int id) {
        DrivenZombie<Z, P> entry = zombiesById.get(id);
        return entry == null ? null : entry.zombie;
    }

    /** Returns true if a player is within {@code range} blocks on both horizontal axes. */
    boolean hasPlayerWithin(Z zombie, double range) {
        return preyById.values().stream()
                .anyMatch(prey -> prey.available()
                        && prey.kind() != PreyKind.CREATURE
                        && Math.abs(prey.x() - zombie.x()) <= range
                        && Math.abs(prey.z() - zombie.z()) <= range);
    }

    private boolean isAvailable(DrivenZombie<Z, P> entry) {
        return !paused && !entry.gone && entry.zombie.available();
    }

    private @Nullable P target(DrivenZombie<Z, P> entry) {
        return entry.drive.hasTarget ? prey(entry.drive.target) : null;
    }

    int drivenCount() {
        return (int) zombies.stream().filter(DrivenZombie::driven).count();
    }

    /** Sets which zombies pick their targets by the game's own goals. */
    void leaveSensesTo(IntArrayList ids) {
        ownSenses.clear();
        ownSenses.addAll(ids);
    }

    void takeOrders(IntArrayList releases, Rows<Drive> drives) {
        for (int i = 0; i < releases.size(); i++) {
            DrivenZombie<Z, P> entry = zombiesById.get(releases.getInt(i));
            if (entry != null) {
                entry.release();
            }
        }
        for (int i = 0; i < drives.size(); i++) {
            Drive drive = drives.get(i);
            DrivenZombie<Z, P> entry = zombiesById.get(drive.body);
            if (entry != null && (entry.driven() || isAvailable(entry))) {
                entry.order(drive);
            }
        }
    }

    void drive() {
        for (int first = 0; first < zombies.size(); first += BATCH_SIZE) {
            int end = Math.min(first + BATCH_SIZE, zombies.size());
            compareWithDrives(first, end);
            obey(first, end);
        }
    }

    private void compareWithDrives(int first, int end) {
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.driven()) {
                if (isAvailable(entry)) {
                    entry.compareWithDrive();
                } else {
                    entry.release();
                }
            }
        }
    }

    private void obey(int first, int end) {
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.driven()) {
                entry.obey(target(entry));
            }
        }
    }

    /**
     * Takes zombies out of vehicles if their drives say so. Call it before anything that would hand a seated zombie
     * back to the game.
     */
    void leaveSeats() {
        for (int i = 0; i < zombies.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.driven() && entry.drive.leavesVehicles) {
                entry.zombie.leaveSeat();
            }
        }
    }

    void perch() {
        for (int i = 0; i < zombies.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.wantsPerch()) {
                entry.perch(isAvailable(entry) ? target(entry) : null);
            }
        }
    }

    /** Drops the zombies that were removed during the tick. */
    void dropRemoved() {
        if (zombies.size() > zombiesById.size()) {
            zombies.removeIf(entry -> entry.gone);
        }
    }

    /**
     * Adds all prey and zombies to the observation. Each zombie that the last observation lacked is also passed to
     * {@code onNewlyObserved}.
     */
    void observe(Observation seen, Consumer<Z> onNewlyObserved) {
        for (P prey : preyById.values()) {
            if (prey.available()) {
                Prey row = seen.prey.add();
                row.id = prey.id();
                boolean isValid = BodyReader.copy(prey, row);
                if (!isValid) {
                    seen.prey.dropLast();
                }
            }
        }
        for (int first = 0; first < zombies.size(); first += BATCH_SIZE) {
            int firstRow = seen.bodies.size();
            beginBodies(first, seen);
            readSizes(seen.bodies, firstRow);
            completeBodies(seen.bodies, firstRow, onNewlyObserved);
        }
    }

    private void beginBodies(int first, Observation seen) {
        availableInBatch.clear();
        for (int i = first; i < Math.min(first + BATCH_SIZE, zombies.size()); i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (isAvailable(entry)) {
                availableInBatch.add(i);
                BodyReader.copyMotion(entry.zombie, seen.bodies.add());
            } else {
                if (entry.observed && entry.zombie.health() <= 0) {
                    seen.deaths.add(entry.id);
                }
                entry.observed = false;
                entry.release();
            }
        }
    }

    private void readSizes(Rows<Body> bodies, int firstRow) {
        for (int i = 0; i < availableInBatch.size(); i++) {
            BodyReader.copySize(zombies.get(availableInBatch.getInt(i)).zombie, bodies.get(firstRow + i));
        }
    }

    /** Completes the rows of the batch, and removes those that may not be sent. */
    private void completeBodies(Rows<Body> bodies, int firstRow, Consumer<Z> onNewlyObserved) {
        int kept = firstRow;
        for (int i = 0; i < availableInBatch.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(availableInBatch.getInt(i));
            Body body = bodies.get(firstRow + i);
            boolean wasObserved = entry.observed;
            entry.observed = complete(entry, body);
            if (!entry.observed) {
                entry.release();
                continue;
            }
            if (kept < firstRow + i) {
                bodies.get(kept).set(body);
            }
            kept++;
            if (!wasObserved) {
                onNewlyObserved.accept(entry.zombie);
            }
        }
        while (bodies.size() > kept) {
            bodies.dropLast();
        }
    }

    /** Fills in the rest of a row, and returns whether the row may be sent. */
    private boolean complete(DrivenZombie<Z, P> entry, Body body) {
        body.id = entry.id;
        if (ownSenses.contains(entry.id)) {
            entry.zombie.useOwnSenses();
        } else {
            entry.zombie.noteObserved();
        }
        body.perched = entry.perched();
        body.provokedBy = entry.zombie.takeProvoker();
        body.hasProvokedBy = prey(body.provokedBy) != null;
        body.hunting = entry.zombie.hunting();
        body.hasHunting = prey(body.hunting) != null;
        return BodyReader.copyRest(entry.zombie, body);
    }

    /** Hands every zombie back and forgets everybody. */
    void abandon(Consumer<Runnable> attempt) {
        List<DrivenZombie<Z, P>> all = List.copyOf(zombies);
        zombies.clear();
        zombiesById.clear();
        preyById.clear();
        for (DrivenZombie<Z, P> entry : all) {
            entry.abandon(attempt);
        }
    }
}
