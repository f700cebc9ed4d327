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
 * The zombies and prey of a level, in the order in which they came.
 *
 * <p>Any action on a zombie may add or remove others, as when a bite turns a villager. So loops go by index, and a
 * removed zombie stays in the list, marked, until the end of the tick.
 *
 * <p>Much of the time spent on a zombie is a wait for its scattered objects to come from memory. In a short loop the
 * processor waits for many zombies at once, and in a long one for each in turn. So they are read in several passes.
 */
final class Roster<Z extends HostZombie<P>, P extends HostPrey> {
    /** Zombies in a pass: so few that the next pass finds them in the processor's cache. */
    static final int BATCH = 64;

    private final List<DrivenZombie<Z, P>> zombies = new ArrayList<>();
    private final Int2ObjectOpenHashMap<DrivenZombie<Z, P>> zombiesById = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectLinkedOpenHashMap<P> preyById = new Int2ObjectLinkedOpenHashMap<>();
    private final IntOpenHashSet ownSenses = new IntOpenHashSet();

    /** The indices of those in the batch that are being observed. */
    private final IntArrayList present = new IntArrayList();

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

    /** Null unless the engine may deal with it now. */
    @Nullable
    Z zombie(int id) {
        DrivenZombie<Z, P> entry = zombiesById.get(id);
        return entry != null && available(entry) ? entry.zombie : null;
    }

    @Nullable
    P prey(int id) {
        P prey = id == Actor.NOBODY ? null : preyById.get(id);
        return prey != null && prey.available() ? prey : null;
    }

    /** Whether the engine may deal with it or not. */
    @Nullable
    Z anyZombie(int id) {
        DrivenZombie<Z, P> entry = zombiesById.get(id);
        return entry == null ? null : entry.zombie;
    }

    /** On both horizontal axes. */
    boolean hasPlayerWithin(Z zombie, double range) {
        return preyById.values().stream()
                .anyMatch(prey -> prey.available()
                        && prey.kind() != PreyKind.CREATURE
                        && Math.abs(prey.x() - zombie.x()) <= range
                        && Math.abs(prey.z() - zombie.z()) <= range);
    }

    private boolean available(DrivenZombie<Z, P> entry) {
        return !paused && !entry.gone && entry.zombie.available();
    }

    private @Nullable P target(DrivenZombie<Z, P> entry) {
        return entry.drive.hasTarget ? prey(entry.drive.target) : null;
    }

    int driven() {
        return (int) zombies.stream().filter(DrivenZombie::driven).count();
    }

    void leaveSensesTo(IntArrayList ids) {
        ownSenses.clear();
        ownSenses.addAll(ids);
    }

    void follow(IntArrayList releases, Rows<Drive> drives) {
        for (int i = 0; i < releases.size(); i++) {
            DrivenZombie<Z, P> entry = zombiesById.get(releases.getInt(i));
            if (entry != null) {
                entry.release();
            }
        }
        for (int i = 0; i < drives.size(); i++) {
            Drive drive = drives.get(i);
            DrivenZombie<Z, P> entry = zombiesById.get(drive.body);
            if (entry != null && (entry.driven() || available(entry))) {
                entry.order(drive);
            }
        }
    }

    void drive() {
        for (int first = 0; first < zombies.size(); first += BATCH) {
            int end = Math.min(first + BATCH, zombies.size());
            locate(first, end);
            obey(first, end);
        }
    }

    private void locate(int first, int end) {
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.driven()) {
                if (available(entry)) {
                    entry.locate();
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

    /** Comes before anything that would hand a seated zombie back to the game. */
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
                entry.perch(available(entry) ? target(entry) : null);
            }
        }
        if (zombies.size() > zombiesById.size()) {
            zombies.removeIf(entry -> entry.gone);
        }
    }

    /** Each zombie that the last observation lacked goes to {@code listed}. */
    void observe(Observation seen, Consumer<Z> listed) {
        for (P prey : preyById.values()) {
            if (prey.available()) {
                Prey row = seen.prey.add();
                row.id = prey.id();
                if (!BodyReader.copy(prey, row)) {
                    seen.prey.dropLast();
                }
            }
        }
        for (int first = 0; first < zombies.size(); first += BATCH) {
            int firstRow = seen.bodies.size();
            beginBodies(first, seen);
            readBuilds(seen.bodies, firstRow);
            completeBodies(seen.bodies, firstRow, listed);
        }
    }

    private void beginBodies(int first, Observation seen) {
        present.clear();
        for (int i = first; i < Math.min(first + BATCH, zombies.size()); i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (available(entry)) {
                present.add(i);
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

    private void readBuilds(Rows<Body> bodies, int firstRow) {
        for (int i = 0; i < present.size(); i++) {
            BodyReader.copyBuild(zombies.get(present.getInt(i)).zombie, bodies.get(firstRow + i));
        }
    }

    /** Closes up the rows that may not be sent. */
    private void completeBodies(Rows<Body> bodies, int firstRow, Consumer<Z> listed) {
        int kept = firstRow;
        for (int i = 0; i < present.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(present.getInt(i));
            Body body = bodies.get(firstRow + i);
            boolean known = entry.observed;
            entry.observed = complete(entry, body);
            if (!entry.observed) {
                entry.release();
                continue;
            }
            if (kept < firstRow + i) {
                bodies.get(kept).set(body);
            }
            kept++;
            if (!known) {
                listed.accept(entry.zombie);
            }
        }
        while (bodies.size() > kept) {
            bodies.dropLast();
        }
    }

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
        all.forEach(entry -> entry.abandon(attempt));
    }
}
