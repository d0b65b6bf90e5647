#include "games/snake/lanes.h"

#include "base/memory.h"

static int area_of(const struct lanes *lanes) {
    return (int)grid_area(lanes->size);
}

static int *new_cells(const struct lanes *lanes) {
    int *cells = memory_resize(NULL, grid_area(lanes->size), sizeof *cells);
    for (int cell = 0; cell < area_of(lanes); cell++)
        cells[cell] = NO_CELL;
    return cells;
}

static void link_cells(struct lanes *lanes, enum way way, int from, int to) {
    lanes->exits[way][from] = to;
    lanes->entries[way][to] = from;
}

static bool is_bare(const struct lanes *lanes, int cell) {
    return cell != NO_CELL && lanes->exits[WAY_ROUND][cell] == NO_CELL;
}

// Rings run clockwise, so a ring's outside is on its left.
static enum direction outward(const struct lanes *lanes, int cell) {
    return direction_left(snake_direction(lanes->size, cell, lanes->exits[WAY_ROUND][cell]));
}

// A ring right round a wrapped board leaves an even number of rows for the blocks.
static void lay_belt(struct lanes *lanes, const struct path_grid *grid) {
    for (int cell = 0; cell < area_of(lanes); cell++)
        if (grid->blocked[cell])
            return;
    for (int cell = 0; cell < grid->size.width; cell++)
        link_cells(lanes, WAY_ROUND, cell, path_neighbour(grid, cell, LEFT));
}

static void lay_blocks(struct lanes *lanes, const struct path_grid *flat) {
    for (int cell = 0; cell < area_of(lanes); cell++) {
        if (flat->blocked[cell] || !is_bare(lanes, cell))
            continue;
        const int right = path_neighbour(flat, cell, RIGHT);
        const int below = path_neighbour(flat, cell, DOWN);
        if (!is_bare(lanes, right) || !is_bare(lanes, below) ||
            !is_bare(lanes, path_neighbour(flat, below, RIGHT)))
            continue;
        link_cells(lanes, WAY_ROUND, cell, right);
        link_cells(lanes, WAY_ROUND, right, below + 1);
        link_cells(lanes, WAY_ROUND, below + 1, below);
        link_cells(lanes, WAY_ROUND, below, cell);
    }
}

// A ring takes in any pair of bare cells beside it, as along the edge of an odd board.
static void widen_rings(struct lanes *lanes, const struct path_grid *flat) {
    for (int cell = 0; cell < area_of(lanes); cell++) {
        const int next = lanes->exits[WAY_ROUND][cell];
        if (next == NO_CELL)
            continue;
        const int out = path_neighbour(flat, cell, outward(lanes, cell));
        const int back = path_neighbour(flat, next, outward(lanes, cell));
        if (!is_bare(lanes, out) || !is_bare(lanes, back))
            continue;
        link_cells(lanes, WAY_ROUND, cell, out);
        link_cells(lanes, WAY_ROUND, out, back);
        link_cells(lanes, WAY_ROUND, back, next);
    }
}

static void find_twin(struct lanes *lanes, const struct path_grid *flat) {
    for (enum direction side = UP; side <= LEFT; side++) {
        const int before = path_neighbour(flat, lanes->spare, side);
        if (before == NO_CELL || is_bare(lanes, before))
            continue;
        const int twin = lanes->exits[WAY_ROUND][before];
        if (lanes->exits[WAY_ROUND][twin] ==
            path_neighbour(flat, lanes->spare, direction_left(side)))
            lanes->twin = twin;
    }
}

// Whether the rings cover the floor, but for at most one cell that has a twin.
static bool cover_rest(struct lanes *lanes, const struct path_grid *flat) {
    for (int cell = 0; cell < area_of(lanes); cell++) {
        if (flat->blocked[cell] || !is_bare(lanes, cell))
            continue;
        if (lanes->spare != NO_CELL)
            return false;
        lanes->spare = cell;
        find_twin(lanes, flat);
    }
    return (lanes->spare == NO_CELL) == (lanes->twin == NO_CELL);
}

// Union-find. Returns a forest in which each ring is one group, named by one of its cells.
static int *group_rings(const struct lanes *lanes) {
    int *groups = new_cells(lanes);
    for (int first = 0; first < area_of(lanes); first++)
        for (int cell = first; cell != NO_CELL && groups[cell] == NO_CELL;
             cell = lanes->exits[WAY_ROUND][cell])
            groups[cell] = first;
    return groups;
}

static int find_group(int *groups, int cell) {
    while (groups[cell] != cell)
        cell = groups[cell] = groups[groups[cell]];
    return cell;
}

// False if they were in one group already.
static bool join_groups(int *groups, int a, int b) {
    a = find_group(groups, a);
    b = find_group(groups, b);
    groups[a] = b;
    return a != b;
}

// The cell that would make a new junction with this one, or NO_CELL.
static int possible_partner(const struct lanes *lanes, const struct path_grid *grid, int cell) {
    const int next = lanes->exits[WAY_ROUND][cell];
    if (next == NO_CELL || lanes->exits[WAY_ACROSS][cell] != NO_CELL)
        return NO_CELL;
    const int across = path_neighbour(grid, cell, outward(lanes, cell));
    const int partner = path_neighbour(grid, next, outward(lanes, cell));
    if (across == NO_CELL || partner == NO_CELL || lanes->exits[WAY_ROUND][partner] != across)
        return NO_CELL;
    const bool two_way =
        lanes->exits[WAY_ACROSS][across] == cell || lanes->exits[WAY_ACROSS][next] == partner;
    return two_way ? NO_CELL : partner;
}

// Returns whether the junctions connect every ring. The autopilot's test of safety is exact only
// where the lanes could be drawn on a plane, as a tube can and a torus cannot. So a wrapped board
// is crossed from top to bottom only where there is no other way.
static bool add_junctions(struct lanes *lanes, const struct path_grid *grid) {
    int *rings = group_rings(lanes);
    int *groups = group_rings(lanes);
    int apart = 0;
    for (int cell = 0; cell < area_of(lanes); cell++)
        apart += rings[cell] == cell && !is_bare(lanes, cell);
    for (int pass = 0; pass < 2; pass++)
        // Backwards, so that widened rings meet on their outer lanes and the border stays straight.
        for (int cell = area_of(lanes) - 1; cell >= 0; cell--) {
            const int partner = possible_partner(lanes, grid, cell);
            if (partner == NO_CELL || rings[partner] == rings[cell])
                continue;
            const bool seam =
                abs(grid_point(grid->size, cell).y - grid_point(grid->size, partner).y) > 1;
            if (seam != (pass == 1))
                continue;
            const bool joins = join_groups(groups, cell, partner);
            apart -= joins;
            if (seam && !joins)
                continue;
            link_cells(lanes, WAY_ACROSS, cell, lanes->exits[WAY_ROUND][partner]);
            link_cells(lanes, WAY_ACROSS, partner, lanes->exits[WAY_ROUND][cell]);
        }
    free(rings);
    free(groups);
    return apart == 1;
}

bool lanes_build(struct lanes *lanes, const struct path_grid *grid) {
    *lanes = (struct lanes){.size = grid->size, .spare = NO_CELL, .twin = NO_CELL};
    for (enum way way = WAY_ROUND; way < WAY_COUNT; way++) {
        lanes->exits[way] = new_cells(lanes);
        lanes->entries[way] = new_cells(lanes);
    }
    const struct path_grid flat = {grid->size, false, grid->blocked};
    if (grid->wraps && area_of(lanes) % 2 == 1)
        lay_belt(lanes, grid);
    lay_blocks(lanes, &flat);
    widen_rings(lanes, &flat);
    if (cover_rest(lanes, &flat) && add_junctions(lanes, grid))
        return true;
    lanes_free(lanes);
    return false;
}

void lanes_free(struct lanes *lanes) {
    for (enum way way = WAY_ROUND; way < WAY_COUNT; way++) {
        free(lanes->exits[way]);
        free(lanes->entries[way]);
    }
    *lanes = (struct lanes){0};
}

void lanes_reverse(struct lanes *lanes) {
    for (enum way way = WAY_ROUND; way < WAY_COUNT; way++) {
        int *exits = lanes->exits[way];
        lanes->exits[way] = lanes->entries[way];
        lanes->entries[way] = exits;
    }
}

// Kruskal's algorithm takes junctions in this order. Sideways ones come early, to make long rows.
enum rank { RANK_CHOSEN, RANK_SIDEWAYS, RANK_UPRIGHT, RANK_NEVER };

static enum rank rank_of(const struct lanes *lanes, const enum way *chosen, int cell) {
    const int across = lanes->exits[WAY_ACROSS][cell];
    if (across == NO_CELL)
        return RANK_NEVER;
    const int partner = lanes_partner(lanes, cell);
    if (chosen && (chosen[cell] != WAY_OPEN || chosen[partner] != WAY_OPEN))
        return chosen[cell] == WAY_ACROSS ? RANK_CHOSEN : RANK_NEVER;
    return abs(across - cell) < lanes->size.width ? RANK_SIDEWAYS : RANK_UPRIGHT;
}

int *lanes_circuit(const struct lanes *lanes, const enum way *chosen) {
    int *next = memory_copy(lanes->exits[WAY_ROUND], grid_area(lanes->size), sizeof *next);
    int *groups = group_rings(lanes);
    for (enum rank rank = RANK_CHOSEN; rank < RANK_NEVER; rank++)
        for (int cell = area_of(lanes) - 1; cell >= 0; cell--) {
            if (rank_of(lanes, chosen, cell) != rank)
                continue;
            const int partner = lanes_partner(lanes, cell);
            if (!join_groups(groups, cell, partner))
                continue;
            next[cell] = lanes->exits[WAY_ACROSS][cell];
            next[partner] = lanes->exits[WAY_ACROSS][partner];
        }
    free(groups);
    return next;
}
