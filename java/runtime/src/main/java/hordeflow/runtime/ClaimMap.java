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
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/**
 * Finds the outline of claimed land for the planner. A claim mod can only be asked whether a box is claimed, so this
 * class scans each chunk that the engine has seen in tiles of 4 by 4 blocks.
 */
public final class ClaimMap {
    private static final CopyOnWriteArrayList<Claims> SOURCES = new CopyOnWriteArrayList<>();
    private static final int BLOCKS_PER_TILE_SIDE = 4;
    private static final int TILES_PER_CHUNK_SIDE = 16 / BLOCKS_PER_TILE_SIDE;
    private static final int CHUNKS_RESCANNED_PER_TICK = 4;

    private record Tile(int x, int z) {}

    /**
     * Maps each chunk that the engine has seen to a mask with one bit for each claimed tile. The chunk that was scanned
     * longest ago comes first.
     */
    private final Long2IntLinkedOpenHashMap chunks = new Long2IntLinkedOpenHashMap();

    private final Terrain terrain;
    private final ProtectedAreas protection;
    private final HostLog log;
    private String dimension = "";
    private boolean siegesOnlineOwners;
    private boolean changed;
    private boolean hasLoggedFailure;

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

    /**
     * Makes the final check before an edit. If the block is claimed, the planner did not know of the claim, so its
     * chunk is scanned again at once.
     */
    boolean forbids(Cell at) {
        BlockPoint block = new BlockPoint(at.x, at.y, at.z);
        boolean claimed = isClaimed(block, block);
        if (claimed) {
            scan(PackedPos.key(at.x >> 4, 0, at.z >> 4));
        }
        return claimed;
    }

    void chunkUnloaded(int x, int z) {
        int claimedTiles = chunks.remove(PackedPos.key(x, 0, z));
        if (claimedTiles != 0) {
            changed = true;
        }
    }

    /** Scans the new chunks and a few old ones. Call it after the sections have been added to the observation. */
    void observe(Observation seen) {
        for (int left = Math.min(chunks.size(), CHUNKS_RESCANNED_PER_TICK); left > 0; left--) {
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
        int claimedTiles = claimedTilesIn(chunk);
        int before = chunks.putAndMoveToLast(chunk, claimedTiles);
        if (before != claimedTiles) {
            changed = true;
        }
    }

    private int claimedTilesIn(long chunk) {
        int firstX = PackedPos.x(chunk) * TILES_PER_CHUNK_SIDE;
        int firstZ = PackedPos.z(chunk) * TILES_PER_CHUNK_SIDE;
        if (SOURCES.isEmpty() || !isClaimed(area(firstX, firstZ, TILES_PER_CHUNK_SIDE, TILES_PER_CHUNK_SIDE))) {
            return 0;
        }
        int mask = 0;
        for (int bit = 0; bit < TILES_PER_CHUNK_SIDE * TILES_PER_CHUNK_SIDE; bit++) {
            int tileX = firstX + bit % TILES_PER_CHUNK_SIDE;
            int tileZ = firstZ + bit / TILES_PER_CHUNK_SIDE;
            if (isClaimed(area(tileX, tileZ, 1, 1))) {
                mask |= 1 << bit;
            }
        }
        return mask;
    }

    private static Tile tileAt(long chunk, int bit) {
        return new Tile(
                PackedPos.x(chunk) * TILES_PER_CHUNK_SIDE + bit % TILES_PER_CHUNK_SIDE,
                PackedPos.z(chunk) * TILES_PER_CHUNK_SIDE + bit / TILES_PER_CHUNK_SIDE);
    }

    /** Returns the blocks of a rectangle of tiles, from the bottom of the level to its top. */
    private Area area(int tileX, int tileZ, int width, int depth) {
        int minX = tileX * BLOCKS_PER_TILE_SIDE;
        int minZ = tileZ * BLOCKS_PER_TILE_SIDE;
        int maxX = minX + width * BLOCKS_PER_TILE_SIDE - 1;
        int maxZ = minZ + depth * BLOCKS_PER_TILE_SIDE - 1;
        return new Area(new BlockPoint(minX, terrain.minY(), minZ), new BlockPoint(maxX, terrain.maxY(), maxZ));
    }

    private boolean isClaimed(Area area) {
        return isClaimed(area.min(), area.max());
    }

    boolean isClaimed(BlockPoint min, BlockPoint max) {
        try {
            for (Claims claims : SOURCES) {
                if (claims.protects(dimension, min, max) && !isOpenToSiege(claims, min, max)) {
                    return true;
                }
            }
            return false;
        } catch (Throwable fault) {
            // Another mod's code can throw anything, even a checked exception that it does not declare.
            if (!hasLoggedFailure) {
                hasLoggedFailure = true;
                log.log(
                        Level.WARNING,
                        "A claim mod failed (%s), so the horde leaves that land alone.".formatted(fault));
            }
            return true;
        }
    }

    private boolean isOpenToSiege(Claims claims, BlockPoint min, BlockPoint max) {
        return siegesOnlineOwners && claims.ownerOnline(dimension, min, max);
    }

    /** Returns every claimed tile, row by row. */
    private SortedSet<Tile> allClaimedTiles() {
        SortedSet<Tile> tiles = new TreeSet<>(Comparator.comparingInt(Tile::z).thenComparingInt(Tile::x));
        for (var chunk : chunks.long2IntEntrySet()) {
            for (int mask = chunk.getIntValue(); mask != 0; mask &= mask - 1) {
                tiles.add(tileAt(chunk.getLongKey(), Integer.numberOfTrailingZeros(mask)));
            }
        }
        return tiles;
    }

    /** Merges the claimed tiles into a few rectangles, because the planner tests each rectangle in turn. */
    private List<Area> outline() {
        SortedSet<Tile> left = allClaimedTiles();
        List<Area> areas = new ArrayList<>();
        while (!left.isEmpty()) {
            Tile first = left.first();
            int width = 1;
            while (left.contains(new Tile(first.x + width, first.z))) {
                width++;
            }
            int depth = 0;
            while (left.containsAll(row(first, width, depth))) {
                for (Tile tile : row(first, width, depth)) {
                    left.remove(tile);
                }
                depth++;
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
