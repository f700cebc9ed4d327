// Bellman-Ford over slabs, in OpenCL C 1.2. The moves are those of src/field/graph.rs.
//
// A work-group has one item for each node of a slab. A tile is a slab that takes part in this solve, and its key
// is the least new cost around it that it has not used yet. A round is one launch of `relax`. It takes the queued
// tiles whose keys lie in the cheapest bucket, settles them in local memory, and queues the tiles around them for
// the next round.
//
// A round reads only what earlier launches left, so the order of its groups changes nothing, and the host can
// enqueue many rounds without reading anything back. For that, each tile has two copies of its costs and writes
// the older one, and queues and keys alternate between even and odd rounds. The structs are written by
// src/field/solve/gpu/search.rs, and `Status` by status.rs beside it.

#define NODES 256
#define CLOSED 0xffffu
#define NONE 0xffffffffu

// Returns the range of keys that a round takes. The range is wide, since idle work-groups cost more than redone
// work. It is wider for an expensive front, which is in rock or mid-air and gains hundreds with each step.
uint bucket(uint least) {
    return max(256u, least / 2);
}

enum { LEVEL = 0, DIAGONAL = 4, UP = 8, DOWN = 12 };

// These are the four sides and then the four corners, in the order of their bits in `moves`.
constant int DX[8] = {1, 0, -1, 0, 1, -1, -1, 1};
constant int DZ[8] = {0, 1, 0, -1, 1, 1, -1, -1};

typedef struct {
    ushort enter[NODES], head[NODES], rise[NODES], sink[NODES], moves[NODES], shaft[NODES];
} Slab;

typedef struct {
    // `wide` and `deep` count columns, and `levels` counts layers. `base` is the lowest layer's height within its
    // section.
    int wide, deep, levels, base;
    uint level, diagonal, up, down;
    int max_drop;
    uint margin, ceiling, hunters;
    // The tiles from `admitted` on are new.
    uint admitted, tiles;
} Problem;

// A tile's `slot` is its index in `slabs`, and its `index` is `column * levels + level`.
typedef struct {
    uint slot, index, first_link, links, key;
} Tile;

typedef struct {
    // The version is twice the round that last wrote the tile's costs, plus the copy that it wrote. Rounds count
    // from 1.
    uint version;
    // The tile has one key for even rounds and one for odd rounds. A key is NONE if the tile is not queued.
    uint key[2];
} TileState;

// A link that goes nowhere marks a goal.
typedef struct {
    uint node;
    int dx, dy, dz;
    uint cost;
} Link;

typedef struct {
    uint index, node;
} Hunter;

// Each round leaves an agenda for the next: the length of its queue, the least key in that queue, and a cost
// that no hunter exceeds (`dearest`).
typedef struct {
    uint queued, least, dearest;
} Agenda;

typedef struct {
    // A round reads one agenda, fills the next and clears the third.
    Agenda agendas[3];
    // This is the length of the buffer `reached`.
    uint reached;
    // This holds the least key of each section that the host has not supplied. The buffer has room for all sections.
    uint wanted[1];
} Status;

// A result holds the costs of one tile, in the form that the host reads.
typedef struct {
    ushort costs[NODES], tile_low, tile_high;
} Result;

// `places` maps each slab index to its tile, or to NONE. `queues` interleaves the queues of even and odd rounds.
// `reached` lists the tiles that have a cost.
#define ARGUMENTS                                                                                    \
    uint round, global const Slab *slabs, constant Problem *problem, global const Tile *tiles,       \
        global const Link *links, global const Hunter *hunters, global uint *places,                 \
        global TileState *states, global ushort *costs, global uint *queues, global uint *reached,   \
        global Status *status, global Result *results

#define PER_SLAB kernel __attribute__((reqd_work_group_size(NODES, 1, 1))) void

// Returns the position of a slab index: the column's x, the level, and the column's z.
int3 place_of(constant Problem *problem, uint index) {
    int column = index / problem->levels;
    return (int3)(column % problem->wide, index % problem->levels, column / problem->wide);
}

uint index_of(constant Problem *problem, int3 at) {
    bool inside = at.x >= 0 && at.x < problem->wide && at.z >= 0 && at.z < problem->deep && at.y >= 0 &&
                  at.y < problem->levels;
    return inside ? (uint)((at.z * problem->wide + at.x) * problem->levels + at.y) : NONE;
}

// Returns the offset in `costs` of the tile's costs as they were when the round began, whether or not its group
// has written since.
uint costs_before(global TileState *states, uint tile, uint round) {
    uint version = atomic_or(&states[tile].version, 0);
    return (2 * tile + (version + (version / 2 == round)) % 2) * NODES;
}

// Queues a tile for `round`, or lowers its key if it is queued. The caller must lower the agenda's `least`.
void enqueue(global TileState *states, global uint *queues, global Status *status, uint tile, uint key,
             uint round) {
    if (atomic_min(&states[tile].key[round % 2], key) == NONE) {
        queues[2 * atomic_inc(&status->agendas[round % 3].queued) + round % 2] = tile;
    }
}

// Initialises the new tiles before `round`, and queues those that have a key.
PER_SLAB admit(ARGUMENTS) {
    for (uint tile = problem->admitted + get_group_id(0); tile < problem->tiles; tile += get_num_groups(0)) {
        costs[2 * tile * NODES + get_local_id(0)] = CLOSED;
    }
    for (uint tile = problem->admitted + get_global_id(0); tile < problem->tiles; tile += get_global_size(0)) {
        places[tiles[tile].index] = tile;
        states[tile].version = 0;
        states[tile].key[0] = states[tile].key[1] = NONE;
        if (tiles[tile].key != NONE) {
            enqueue(states, queues, status, tile, tiles[tile].key, round);
            atomic_min(&status->agendas[round % 3].least, tiles[tile].key);
        }
    }
}

// A neighbour is a slab in which a move can end. It has its slot, or NONE, and the offset of its costs.
typedef struct {
    uint slot, costs;
} Neighbour;

// An `End` describes the node at which a move ends. Sums are taken in 32 bits, so a sum of CLOSED or more never wins.
typedef struct {
    uint cost, enter, head, shaft;
} End;

// Reads the node at (x, z) of the slab `dy` above the middle one. x and z may be one step outside that slab.
End end_at(global const Slab *slabs, global const ushort *costs, local const Neighbour *around, int x, int dy,
           int z) {
    End end = {CLOSED, CLOSED, CLOSED, 0};
    int which = (1 - dy) * 9 + (z + 16) / 16 * 3 + (x + 16) / 16;
    if (around[which].slot != NONE) {
        uint node = (z & 15) * 16 + (x & 15);
        global const Slab *slab = slabs + around[which].slot;
        end.cost = costs[around[which].costs + node];
        end.enter = slab->enter[node];
        end.head = slab->head[node];
        end.shaft = slab->shaft[node];
    }
    return end;
}

#define END(dx, dy, dz) end_at(slabs, costs, around, x + (dx), dy, z + (dz))
#define WITHIN(dx, dz) ((uint)(x + (dx)) < 16 && (uint)(z + (dz)) < 16)
// This is the index in `around` of the group's own slab.
#define MIDDLE 13

// Returns the least cost that this item's node gets by one move, or as a goal. Leaves in `stay` the price of each move
// that stays in the slab.
uint after_one_move(global const Slab *slabs, constant Problem *problem, global const Link *links,
                    global const ushort *costs, local const Neighbour *around, Tile tile, uint *stay) {
    uint me = get_local_id(0);
    int x = me % 16, z = me / 16;
    global const Slab *slab = slabs + tile.slot;
    uint moves = slab->moves[me], best = CLOSED;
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
    return best;
}

// Follows the moves that stay in the slab until no cost falls. The whole group must call this, with `changes` at 0.
uint settle(local uint *layer, local uint *changes, const uint *stay, uint best) {
    uint me = get_local_id(0);
    layer[me] = best;
    // `changes` is read only between the two barriers, so all items leave the loop together.
    uint seen = NONE, before;
    do {
        before = seen;
        barrier(CLK_LOCAL_MEM_FENCE);
        seen = *changes;
        uint next = best;
        for (int d = 0; d < 8; d++) {
            next = min(next, layer[(me + DZ[d] * 16 + DX[d]) % NODES] + stay[d]);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (next < best) {
            layer[me] = best = next;
            atomic_inc(changes);
        }
    } while (seen != before);
    return best;
}

// Returns the highest cost among this item's share of the hunters. The hunters are shared out from the last group
// backwards, since the last groups have the fewest slabs.
uint dearest_hunter(constant Problem *problem, global const Hunter *hunters, global const uint *places,
                    global TileState *states, global const ushort *costs, uint round) {
    uint dearest = 0;
    for (uint i = get_global_size(0) - 1 - get_global_id(0); i < problem->hunters; i += get_global_size(0)) {
        uint tile = places[hunters[i].index];
        dearest = max(dearest, tile == NONE ? CLOSED : costs[costs_before(states, tile, round) + hunters[i].node]);
    }
    return dearest;
}

// Returns whether a move can end `by` that many columns and levels away. An offset of zero counts too.
bool is_a_move(constant Problem *problem, int3 by) {
    return by.x != 0 && by.z != 0 ? by.y == 0 : -by.y <= max(problem->max_drop, 1);
}

// Each item is responsible for one offset from its group's slab. It reads the slab at that offset, in which a move
// can end, and wakes the slab at the opposite offset, from which a move can come.
int3 my_offset(void) {
    int me = get_local_id(0);
    return (int3)(me % 3 - 1, 1 - me / 9, me / 3 % 3 - 1);
}

Neighbour neighbour(constant Problem *problem, global const Tile *tiles, global const uint *places,
                    global TileState *states, int3 at, uint round) {
    uint index = is_a_move(problem, my_offset()) ? index_of(problem, at + my_offset()) : NONE;
    uint tile = index == NONE ? NONE : places[index];
    Neighbour found = {NONE, NONE};
    if (tile != NONE) {
        found.slot = tiles[tile].slot;
        found.costs = costs_before(states, tile, round);
    }
    return found;
}

// Notes that this item's node got cheaper. `gains` holds, for each of the 3 x 3 columns, the least new cost within
// a step of that column.
void note_gain(local uint *gains, uint cost) {
    int x = get_local_id(0) % 16, z = get_local_id(0) / 16;
    for (int dz = z == 0 ? -1 : 0; dz <= (z == 15 ? 1 : 0); dz++) {
        for (int dx = x == 0 ? -1 : 0; dx <= (x == 15 ? 1 : 0); dx++) {
            atomic_min(&gains[(dz + 1) * 3 + dx + 1], cost);
        }
    }
}

// Queues the slab at `at` for `round`, or asks the host for its section.
void wake(constant Problem *problem, global const uint *places, global TileState *states, global uint *queues,
          global Status *status, local uint *least, int3 at, uint key, uint round) {
    uint index = index_of(problem, at);
    if (index != NONE && places[index] != NONE) {
        enqueue(states, queues, status, places[index], key, round);
        atomic_min(least, key);
    } else if (index != NONE) {
        global uint *wanted = status->wanted;
        uint storey = (at.y + problem->base) / 16;
        atomic_min(&wanted[(storey * problem->deep + at.z) * problem->wide + at.x], key);
    }
}

// Runs one round.
PER_SLAB relax(ARGUMENTS) {
    local Neighbour around[NODES];
    local uint due[NODES], count, layer[NODES], gains[9], changes;
    // These are the group's contribution to the next agenda.
    local uint least, dearest;
    uint me = get_local_id(0), groups = get_num_groups(0);

    Agenda agenda = status->agendas[round % 3];
    uint needed = agenda.dearest + problem->margin, bound = min(needed, problem->ceiling);
    uint limit = min(add_sat(agenda.least, bucket(agenda.least)), bound);
    if (me == 0) {
        least = NONE;
        dearest = problem->hunters == 0 ? CLOSED : 0;
    }

    for (uint first = get_group_id(0); first < agenda.queued; first += groups * NODES) {
        if (me == 0) {
            count = 0;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (first + me * groups < agenda.queued) {
            uint tile = queues[2 * (first + me * groups) + round % 2], key = states[tile].key[round % 2];
            states[tile].key[round % 2] = NONE;
            // The bound only falls, so a tile that lies past it is dropped.
            if (key <= limit) {
                due[atomic_inc(&count)] = tile;
            } else if (key <= bound) {
                enqueue(states, queues, status, tile, key, round + 1);
                atomic_min(&least, key);
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint turn = 0; turn < count; turn++) {
            uint tile = due[turn];
            int3 at = place_of(problem, tiles[tile].index);
            around[me] = neighbour(problem, tiles, places, states, at, round);
            if (me < 9) {
                gains[me] = NONE;
            }
            if (me == 0) {
                changes = 0;
            }
            barrier(CLK_LOCAL_MEM_FENCE);

            uint stay[8], current = around[MIDDLE].costs, before = costs[current + me];
            uint best = after_one_move(slabs, problem, links, costs, around, tiles[tile], stay);
            best = settle(layer, &changes, stay, min(best, before));
            if (best < before && best <= needed) {
                note_gain(gains, best);
            }
            barrier(CLK_LOCAL_MEM_FENCE);

            if (gains[MIDDLE % 9] != NONE) {
                // The tile got cheaper. Other groups may still read the current copy, so the older one is written.
                uint older = current ^ NODES;
                costs[older + me] = best;
                if (me == 0 && atomic_xchg(&states[tile].version, 2 * round + older / NODES % 2) == 0) {
                    reached[atomic_inc(&status->reached)] = tile;
                }
            }
            uint gain = gains[8 - me % 9];
            if (me != MIDDLE && gain < bound && is_a_move(problem, my_offset())) {
                wake(problem, places, states, queues, status, &least, at - my_offset(), gain + 1, round + 1);
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    uint cost = dearest_hunter(problem, hunters, places, states, costs, round);
    if (cost > 0) {
        atomic_max(&dearest, cost);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 0 && (least != NONE || dearest > 0)) {
        atomic_min(&status->agendas[(round + 1) % 3].least, least);
        atomic_max(&status->agendas[(round + 1) % 3].dearest, dearest);
    }
    if (get_global_id(0) == 0) {
        status->agendas[(round + 2) % 3] = (Agenda){0, NONE, 0};
    }
}

// Copies the costs that were found before `round` into `results`.
PER_SLAB gather(ARGUMENTS) {
    uint me = get_local_id(0);
    for (uint turn = get_group_id(0); turn < status->reached; turn += get_num_groups(0)) {
        uint tile = reached[turn];
        results[turn].costs[me] = costs[(2 * tile + states[tile].version % 2) * NODES + me];
        if (me == 0) {
            results[turn].tile_low = tile & 0xffff;
            results[turn].tile_high = tile >> 16;
        }
    }
}
