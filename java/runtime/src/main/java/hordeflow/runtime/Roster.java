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
import hordeflow.runtime.wire.Vec3;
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
 * read in several short passes, and only if they can have changed.
 */
final class Roster<Z extends HostZombie<P>, P extends HostPrey> {
    /**
     * One pass covers this many zombies, which is few enough that the next pass finds them in the processor's cache.
     */
    static final int BATCH_SIZE = 64;

    /** What seldom changes, and a zombie that the game is not ticking, are read for one in this many observations. */
    static final int FULL_READ_PERIOD = 10;

    /** A new zombie is read in full until it is this old, because the game applies its scale in its first tick. */
    private static final int NEWBORN_TICKS = 2;

    private final List<DrivenZombie<Z, P>> zombies = new ArrayList<>();
    private final Int2ObjectOpenHashMap<DrivenZombie<Z, P>> zombiesById = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectLinkedOpenHashMap<P> preyById = new Int2ObjectLinkedOpenHashMap<>();
    private final IntOpenHashSet ownSenses = new IntOpenHashSet();

    /** Holds the indices of the zombies that the next pass over the current batch deals with. */
    private final IntArrayList chosenInBatch = new IntArrayList();

    /** Most zombies share their target with the one before, so the last target is kept for the length of a pass. */
    private @Nullable P lastTarget;

    private int lastTargetId = Actor.NOBODY;
    private final Vec3 lastTargetEyes = new Vec3();
    private boolean hasPerchers;
    private int observations;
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
        forgetLastTarget();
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

    /** Takes an unavailable zombie out of its vehicle if its drive says so, and returns whether it is available now. */
    private boolean makeAvailable(DrivenZombie<Z, P> entry) {
        if (isAvailable(entry)) {
            return true;
        }
        if (!entry.driven() || !entry.drive.leavesVehicles) {
            return false;
        }
        entry.zombie.leaveSeat();
        return isAvailable(entry);
    }

    private @Nullable P target(DrivenZombie<Z, P> entry) {
        return entry.drive.hasTarget ? preyInPass(entry.drive.target) : null;
    }

    private @Nullable P preyInPass(int id) {
        if (id != lastTargetId) {
            lastTargetId = id;
            lastTarget = prey(id);
            if (lastTarget != null) {
                lastTargetEyes.set(lastTarget.x(), lastTarget.y() + lastTarget.eyeHeight(), lastTarget.z());
            }
        }
        return lastTarget;
    }

    private void forgetLastTarget() {
        lastTargetId = Actor.NOBODY;
        lastTarget = null;
    }

    boolean hasZombies() {
        return !zombies.isEmpty();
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
        forgetLastTarget();
        hasPerchers = false;
        for (int first = 0; first < zombies.size(); first += BATCH_SIZE) {
            compareWithDrives(first, Math.min(first + BATCH_SIZE, zombies.size()));
            obey();
        }
    }

    private void compareWithDrives(int first, int end) {
        chosenInBatch.clear();
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            boolean needsControls = entry.driven() && entry.startTick();
            if (!needsControls && !paused) {
                continue;
            }
            if (makeAvailable(entry)) {
                entry.compareWithDrive();
                chosenInBatch.add(i);
            } else {
                entry.release();
            }
        }
    }

    private void obey() {
        for (int i = 0; i < chosenInBatch.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(chosenInBatch.getInt(i));
            if (entry.driven()) {
                entry.obey(target(entry), lastTargetEyes);
                hasPerchers |= entry.wantsPerch();
            }
        }
    }

    void perch() {
        if (!hasPerchers) {
            return;
        }
        forgetLastTarget();
        for (int i = 0; i < zombies.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.wantsPerch()) {
                entry.perch(makeAvailable(entry) ? target(entry) : null);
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
        forgetLastTarget();
        observations++;
        for (int first = 0; first < zombies.size(); first += BATCH_SIZE) {
            int end = Math.min(first + BATCH_SIZE, zombies.size());
            chooseBodies(first, end, seen);
            readMotions();
            completeBodies(onNewlyObserved);
            listBodies(first, end, seen.bodies);
        }
    }

    private void chooseBodies(int first, int end, Observation seen) {
        chosenInBatch.clear();
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (isUnchanged(entry)) {
                continue;
            }
            if (makeAvailable(entry)) {
                chosenInBatch.add(i);
            } else {
                if (entry.observed && entry.zombie.health() <= 0) {
                    seen.deaths.add(entry.id);
                }
                entry.observed = false;
                entry.release();
            }
        }
    }

    /** Returns true if the game has not ticked the zombie since it was read, so that its row still holds. */
    private boolean isUnchanged(DrivenZombie<Z, P> entry) {
        // A provoker must be reported only once.
        if (!entry.observed || entry.wasProvoked || paused) {
            return false;
        }
        if (entry.driven()) {
            return entry.resting() && entry.rest.isUnchanged();
        }
        return !isFullReadDue(entry) && entry.zombie.age() == entry.ageWhenRead;
    }

    private boolean isFullReadDue(DrivenZombie<Z, P> entry) {
        return (observations + entry.id) % FULL_READ_PERIOD == 0;
    }

    private void readMotions() {
        for (int i = 0; i < chosenInBatch.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(chosenInBatch.getInt(i));
            BodyReader.copyMotion(entry.zombie, entry.body);
        }
    }

    private void completeBodies(Consumer<Z> onNewlyObserved) {
        for (int i = 0; i < chosenInBatch.size(); i++) {
            DrivenZombie<Z, P> entry = zombies.get(chosenInBatch.getInt(i));
            boolean wasObserved = entry.observed;
            entry.observed = complete(entry);
            if (!entry.observed) {
                entry.release();
            } else if (!wasObserved) {
                onNewlyObserved.accept(entry.zombie);
            }
        }
    }

    /** Fills in the rest of a zombie's row, and returns whether the row may be sent. */
    private boolean complete(DrivenZombie<Z, P> entry) {
        Body body = entry.body;
        if (!entry.observed || entry.ageWhenRead < NEWBORN_TICKS || entry.resting() || isFullReadDue(entry)) {
            entry.readSizeAndTeam();
        }
        if (entry.resting()) {
            entry.rest.noteRead();
        }
        if (ownSenses.contains(entry.id)) {
            entry.zombie.useOwnSenses();
        } else {
            entry.zombie.noteObserved();
        }
        entry.readAge();
        body.perched = entry.perched();
        body.provokedBy = entry.zombie.takeProvoker();
        body.hasProvokedBy = prey(body.provokedBy) != null;
        entry.wasProvoked = body.hasProvokedBy;
        body.hunting = entry.zombie.hunting();
        body.hasHunting = preyInPass(body.hunting) != null;
        return BodyReader.copyState(entry.zombie, body);
    }

    private void listBodies(int first, int end, Rows<Body> bodies) {
        for (int i = first; i < end; i++) {
            DrivenZombie<Z, P> entry = zombies.get(i);
            if (entry.observed) {
                bodies.lend(entry.body);
            }
        }
    }

    /** Hands every zombie back and forgets everybody. */
    void abandon(Consumer<Runnable> attempt) {
        List<DrivenZombie<Z, P>> all = List.copyOf(zombies);
        zombies.clear();
        zombiesById.clear();
        preyById.clear();
        forgetLastTarget();
        for (DrivenZombie<Z, P> entry : all) {
            entry.abandon(attempt);
        }
    }
}
