// Bellman-Ford over slabs, in OpenCL C 1.2. The moves are those of src/field/graph.rs.
//
// A work-group has one item for each node of a slab. A round is three launches:
//   choose  lists the slabs of the cheapest cost bucket,
//   relax   settles each in local memory and stages its costs,
//   commit  publishes those and queues the slabs around.
// No launch writes what another group of the same launch reads, so there is no race, and the host can
// enqueue many rounds without looking. The structs are written by src/field/solve/gpu/search.rs.

#define NODES 256
#define CLOSED 0xffffu
#define NONE 0xffffffffu

// Wide, since idle work-groups cost more than redone work.
#define BUCKET 512u

enum { LEVEL = 0, DIAGONAL = 4, UP = 8, DOWN = 12 };

// The four sides and then the four corners, in the order of their bits in `moves`.
constant int DX[8] = {1, 0, -1, 0, 1, -1, -1, 1};
constant int DZ[8] = {0, 1, 0, -1, 1, 1, -1, -1};

typedef struct {
    ushort enter[NODES], head[NODES], rise[NODES], sink[NODES], moves[NODES], shaft[NODES];
} Slab;

typedef struct {
    // In columns, columns and layers. `base` is the lowest layer's height within its section.
    int wide, deep, levels, base;
    uint level, diagonal, up, down;
    int max_drop;
    uint margin, ceiling, hunters;
    // The tiles from `admitted` on are new.
    uint admitted, tiles;
} Problem;

// A slab that takes part in this solve. Its `index` is `column * levels + level`.
typedef struct {
    uint slot, index, first_link, links, key;
} Tile;

// One that goes nowhere marks a goal.
typedef struct {
    uint node;
    int dx, dy, dz;
    uint cost;
} Link;

typedef struct {
    uint index, node;
} Hunter;

typedef struct {
    uint active, least, bound;
} Status;

// `places` (a tile, or NONE) and `keys` (the least cost that it has yet to take up) go by slab index.
// `wanted` holds the least key of each section that the host has not supplied.
#define BUFFERS                                                                                      \
    global const Slab *slabs, constant Problem *problem, global const Tile *tiles,                   \
        global const Link *links, global const Hunter *hunters, global uint *places,                 \
        global uint *keys, global ushort *costs, global ushort *staged, global uint *active,         \
        global Status *status, global uint *wanted

#define PER_SLAB kernel __attribute__((reqd_work_group_size(NODES, 1, 1))) void

// Column x, level and column z.
int3 place_of(constant Problem *problem, uint index) {
    int column = index / problem->levels;
    return (int3)(column % problem->wide, index % problem->levels, column / problem->wide);
}

uint index_of(constant Problem *problem, int3 at) {
    bool inside = at.x >= 0 && at.x < problem->wide && at.z >= 0 && at.z < problem->deep && at.y >= 0 &&
                  at.y < problem->levels;
    return inside ? (uint)((at.z * problem->wide + at.x) * problem->levels + at.y) : NONE;
}

PER_SLAB admit(BUFFERS) {
    uint me = get_local_id(0);
    for (uint tile = problem->admitted + get_group_id(0); tile < problem->tiles; tile += get_num_groups(0)) {
        costs[tile * NODES + me] = CLOSED;
        if (me == 0) {
            uint index = tiles[tile].index;
            places[index] = tile;
            keys[index] = min(keys[index], tiles[tile].key);
        }
    }
}

// Runs as one work-group.
PER_SLAB choose(BUFFERS) {
    local uint least, dearest, count;
    uint me = get_local_id(0);
    if (me == 0) {
        least = NONE;
        dearest = problem->hunters == 0 ? CLOSED : 0;
        count = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    uint low = NONE, high = 0;
    for (uint tile = me; tile < problem->tiles; tile += NODES) {
        low = min(low, keys[tiles[tile].index]);
    }
    for (uint i = me; i < problem->hunters; i += NODES) {
        uint tile = places[hunters[i].index];
        high = max(high, tile == NONE ? CLOSED : (uint)costs[tile * NODES + hunters[i].node]);
    }
    atomic_min(&least, low);
    atomic_max(&dearest, high);
    barrier(CLK_LOCAL_MEM_FENCE);

    uint bound = min(dearest + problem->margin, problem->ceiling);
    uint limit = min(add_sat(least, BUCKET), bound);
    for (uint tile = me; tile < problem->tiles; tile += NODES) {
        uint index = tiles[tile].index;
        if (keys[index] <= limit) {
            keys[index] = NONE;
            active[atomic_inc(&count)] = tile;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (me == 0) {
        status->active = count;
        status->least = least;
        status->bound = bound;
    }
}

// The end of a move. Sums are taken in 32 bits, and one of CLOSED or more never wins.
typedef struct {
    uint cost, enter, head, shaft;
} End;

// The node at (x, z) of the slab `dy` above the one at `at`, where x and z may be one step outside it.
End end_at(global const Slab *slabs, constant Problem *problem, global const Tile *tiles,
           global const uint *places, global const ushort *costs, int3 at, int x, int dy, int z) {
    End end = {CLOSED, CLOSED, CLOSED, 0};
    uint index = index_of(problem, at + (int3)((x + 16) / 16 - 1, dy, (z + 16) / 16 - 1));
    uint tile = index == NONE ? NONE : places[index];
    if (tile != NONE) {
        uint node = (z & 15) * 16 + (x & 15);
        global const Slab *slab = slabs + tiles[tile].slot;
        end.cost = costs[tile * NODES + node];
        end.enter = slab->enter[node];
        end.head = slab->head[node];
        end.shaft = slab->shaft[node];
    }
    return end;
}

#define END(dx, dy, dz) end_at(slabs, problem, tiles, places, costs, at, x + (dx), dy, z + (dz))
#define WITHIN(dx, dz) ((uint)(x + (dx)) < 16 && (uint)(z + (dz)) < 16)

PER_SLAB relax(BUFFERS) {
    local uint layer[NODES], changes;
    uint me = get_local_id(0);
    int x = me % 16, z = me / 16;
    for (uint turn = get_group_id(0); turn < status->active; turn += get_num_groups(0)) {
        Tile tile = tiles[active[turn]];
        global const Slab *slab = slabs + tile.slot;
        int3 at = place_of(problem, tile.index);
        uint moves = slab->moves[me];

        // Moves that leave the slab are folded in once. Those that stay keep their price in `stay`.
        uint best = costs[active[turn] * NODES + me];
        uint stay[8];
        for (int d = 0; d < 8; d++) {
            End end = END(DX[d], 0, DZ[d]);
            uint price = (moves >> d & 1) ? (d < DIAGONAL ? problem->level : problem->diagonal) + end.enter : CLOSED;
            stay[d] = WITHIN(DX[d], DZ[d]) ? price : CLOSED;
            best = min(best, end.cost + price);
        }
        best = min(best, END(0, 1, 0).cost + slab->rise[me]);
        best = min(best, END(0, -1, 0).cost + slab->sink[me]);
        for (int d = 0; d < 4; d++) {
            if (moves >> (UP + d) & 1) {
                End end = END(DX[d], 1, DZ[d]);
                best = min(best, end.cost + problem->up + slab->head[me] + end.enter);
            }
            for (int k = 1; (moves >> (DOWN + d) & 1) && k <= max(problem->max_drop, 1); k++) {
                End end = END(DX[d], -k, DZ[d]);
                uint room = k == 1 ? end.head : (uint)k <= end.shaft ? 0 : CLOSED;
                best = min(best, end.cost + problem->down + room + end.enter);
            }
        }
        for (uint i = 0; i < tile.links; i++) {
            Link link = links[tile.first_link + i];
            if (link.node == me) {
                bool goal = (link.dx | link.dy | link.dz) == 0;
                best = min(best, link.cost + (goal ? 0 : END(link.dx, link.dy, link.dz).cost));
                for (int d = 0; d < 4; d++) {
                    bool same = link.dy == 0 && link.dx == DX[d] && link.dz == DZ[d] && WITHIN(DX[d], DZ[d]);
                    stay[d] = same ? min(stay[d], link.cost) : stay[d];
                }
            }
        }

        layer[me] = best;
        if (me == 0) {
            changes = 0;
        }
        // `changes` is read only between the two barriers, so all items leave the loop together.
        uint seen = NONE, before;
        do {
            before = seen;
            barrier(CLK_LOCAL_MEM_FENCE);
            seen = changes;
            uint next = best;
            for (int d = 0; d < 8; d++) {
                next = min(next, layer[(me + DZ[d] * 16 + DX[d]) % NODES] + stay[d]);
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            if (next < best) {
                layer[me] = best = next;
                atomic_inc(&changes);
            }
        } while (seen != before);
        staged[turn * NODES + me] = best;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

PER_SLAB commit(BUFFERS) {
    // For each of the 3 x 3 columns, the least new cost within a step of it.
    local uint least[9];
    uint me = get_local_id(0);
    int x = me % 16, z = me / 16;
    for (uint turn = get_group_id(0); turn < status->active; turn += get_num_groups(0)) {
        if (me < 9) {
            least[me] = NONE;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        uint tile = active[turn], cost = staged[turn * NODES + me];
        if (cost < costs[tile * NODES + me]) {
            costs[tile * NODES + me] = cost;
            for (int dz = z == 0 ? -1 : 0; dz <= (z == 15 ? 1 : 0); dz++) {
                for (int dx = x == 0 ? -1 : 0; dx <= (x == 15 ? 1 : 0); dx++) {
                    atomic_min(&least[(dz + 1) * 3 + dx + 1], cost);
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        // One item for each slab that can have a move into this one.
        int3 by = (int3)((int)me % 3 - 1, (int)me / 9 - 1, (int)me / 3 % 3 - 1);
        int3 at = place_of(problem, tiles[tile].index) + by;
        uint index = index_of(problem, at), key = least[me % 9];
        bool corner = by.x != 0 && by.z != 0, itself = (by.x | by.y | by.z) == 0;
        bool in_reach = corner ? by.y == 0 : !itself && by.y <= max(problem->max_drop, 1);
        if (in_reach && index != NONE && key < status->bound) {
            atomic_min(&keys[index], key + 1);
            if (places[index] == NONE) {
                uint storey = (at.y + problem->base) / 16;
                atomic_min(&wanted[(storey * problem->deep + at.z) * problem->wide + at.x], key + 1);
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
