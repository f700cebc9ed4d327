package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.api.Claims;
import hordeflow.runtime.Session.Area;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Observation;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** Claims can only be asked about a box, and the planner needs their outline. This finds it, in tiles. */
public final class ClaimMap {
    private static final CopyOnWriteArrayList<Claims> SOURCES = new CopyOnWriteArrayList<>();
    /** Blocks along a tile, and tiles along a chunk. */
    private static final int SIDE = 4;

    private static final int CHUNKS_A_TICK = 4;

    private record Tile(int x, int z) {}

    /** For each chunk that the engine has seen, a bit for each claimed tile. The longest unsurveyed is first. */
    private final Long2IntLinkedOpenHashMap chunks = new Long2IntLinkedOpenHashMap();

    private final Terrain terrain;
    private final ProtectedAreas protection;
    private final HostLog log;
    private String dimension = "";
    private boolean siegesOnlineOwners;
    private boolean changed;
    private boolean logged;

    ClaimMap(Terrain terrain, ProtectedAreas protection, HostLog log) {
        this.terrain = terrain;
        this.protection = protection;
        this.log = log;
    }

    public static void add(Claims claims) {
        SOURCES.addIfAbsent(Objects.requireNonNull(claims, "claims"));
    }

    public static void remove(Claims claims) {
        SOURCES.remove(claims);
    }

    void configure(String dimension, boolean siegesOnlineOwners) {
        this.dimension = dimension;
        this.siegesOnlineOwners = siegesOnlineOwners;
    }

    /** The last word before an edit. The planner did not know of such a claim, so it is told at once. */
    boolean forbids(Cell at) {
        BlockPoint block = new BlockPoint(at.x, at.y, at.z);
        boolean claimed = isClaimed(block, block);
        if (claimed) {
            scan(PackedPos.key(at.x >> 4, 0, at.z >> 4));
        }
        return claimed;
    }

    void chunkUnloaded(int x, int z) {
        changed |= chunks.remove(PackedPos.key(x, 0, z)) != 0;
    }

    /** Call when the observation has its sections. */
    void observe(Observation seen) {
        for (int left = Math.min(chunks.size(), CHUNKS_A_TICK); left > 0; left--) {
            scan(chunks.firstLongKey());
        }
        for (int i = 0; i < seen.sections.size(); i++) {
            long chunk = PackedPos.key(seen.sections.get(i).at.x, 0, seen.sections.get(i).at.z);
            if (!chunks.containsKey(chunk)) {
                scan(chunk);
            }
        }
        if (changed) {
            changed = false;
            protection.setClaims(outline());
        }
    }

    private void scan(long chunk) {
        int x = PackedPos.x(chunk) * SIDE;
        int z = PackedPos.z(chunk) * SIDE;
        int claimed = 0;
        if (!SOURCES.isEmpty() && isClaimed(area(x, z, SIDE, SIDE))) {
            for (int tile = 0; tile < SIDE * SIDE; tile++) {
                claimed |= isClaimed(area(x + tile % SIDE, z + tile / SIDE, 1, 1)) ? 1 << tile : 0;
            }
        }
        changed |= chunks.putAndMoveToLast(chunk, claimed) != claimed;
    }

    /** In tiles, from the bottom of the level to its top. */
    private Area area(int x, int z, int width, int depth) {
        return new Area(
                new BlockPoint(x * SIDE, terrain.minY(), z * SIDE),
                new BlockPoint((x + width) * SIDE - 1, terrain.maxY(), (z + depth) * SIDE - 1));
    }

    private boolean isClaimed(Area area) {
        return isClaimed(area.min(), area.max());
    }

    boolean isClaimed(BlockPoint min, BlockPoint max) {
        try {
            for (Claims claims : SOURCES) {
                if (claims.protects(dimension, min, max)
                        && !(siegesOnlineOwners && claims.ownerOnline(dimension, min, max))) {
                    return true;
                }
            }
            return false;
        } catch (Throwable fault) {
            // Another mod's code can throw anything, even a checked exception that it does not declare.
            if (!logged) {
                logged = true;
                log.log(
                        Level.WARNING,
                        "A claim mod failed (%s), so the horde leaves that land alone.".formatted(fault));
            }
            return true;
        }
    }

    /** Few boxes, since the planner tries each of them. */
    private List<Area> outline() {
        TreeSet<Tile> left = new TreeSet<>(Comparator.comparingInt(Tile::z).thenComparingInt(Tile::x));
        for (var chunk : chunks.long2IntEntrySet()) {
            for (int bits = chunk.getIntValue(); bits != 0; bits &= bits - 1) {
                int tile = Integer.numberOfTrailingZeros(bits);
                left.add(new Tile(
                        PackedPos.x(chunk.getLongKey()) * SIDE + tile % SIDE,
                        PackedPos.z(chunk.getLongKey()) * SIDE + tile / SIDE));
            }
        }
        List<Area> areas = new ArrayList<>();
        while (!left.isEmpty()) {
            Tile first = left.first();
            int width = 1;
            while (left.contains(new Tile(first.x + width, first.z))) {
                width++;
            }
            int depth = 0;
            while (left.containsAll(row(first, width, depth))) {
                row(first, width, depth++).forEach(left::remove);
            }
            areas.add(area(first.x, first.z, width, depth));
        }
        return areas;
    }

    private static List<Tile> row(Tile first, int width, int depth) {
        return IntStream.range(0, width)
                .mapToObj(i -> new Tile(first.x + i, first.z + depth))
                .toList();
    }
}
