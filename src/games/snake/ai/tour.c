#include "games/snake/ai/tour.h"

static bool is_gap(const struct tour *tour, int cell) {
    return cell != NO_CELL && tour->next[cell] == NO_CELL;
}

// Two cells that lie side by side, in the order in which the loop would pass them.
struct pair {
    int out, back;
};

static struct pair pair_beside(const struct tour *tour, const struct scout *scout, int from,
                               bool left) {
    const int to = tour->next[from];
    const enum direction along = snake_direction(scout->size, from, to);
    const enum direction side = left ? direction_left(along) : direction_right(along);
    return (struct pair){scout->neighbours[from][side], scout->neighbours[to][side]};
}

static bool are_gaps(const struct tour *tour, struct pair pair) {
    return is_gap(tour, pair.out) && is_gap(tour, pair.back);
}

// Two gaps beside a step are taken in:    a ► b    becomes    a   b
//                                         ·   ·               └───┘
static void bulge(struct tour *tour, int from, struct pair gaps) {
    tour->next[gaps.back] = tour->next[from];
    tour->next[gaps.out] = gaps.back;
    tour->next[from] = gaps.out;
    tour->size += 2;
}

static bool try_bulge(struct tour *tour, const struct scout *scout, int from, bool left) {
    const struct pair pair = pair_beside(tour, scout, from, left);
    if (!are_gaps(tour, pair))
        return false;
    bulge(tour, from, pair);
    return true;
}

// A bend can go round the other side of its square, if that is a gap. Returns it, or NO_CELL.
static int other_side(const struct tour *tour, const struct scout *scout, int from) {
    const int bend = tour->next[from];
    const int to = tour->next[bend];
    const int other = scout->neighbours[from][snake_direction(scout->size, bend, to)];
    return is_gap(tour, other) &&
                   scout->neighbours[other][snake_direction(scout->size, from, bend)] == to
               ? other
               : NO_CELL;
}

static void flip(struct tour *tour, int from, int other) {
    const int bend = tour->next[from];
    tour->next[from] = other;
    tour->next[other] = tour->next[bend];
    tour->next[bend] = NO_CELL;
}

// Flipping eats an apple in a lone gap, and otherwise lets lone gaps wander until two of them meet.
static void flip_at_random(struct tour *tour, const struct scout *scout, int from,
                           struct rng *rng) {
    if (tour->next[from] == scout_tail(scout) || tour->next[from] == scout->apple)
        return;
    const int other = other_side(tour, scout, from);
    const bool last_room = scout->solid_tail && tour->size == scout_length(scout) + 1;
    if (other != NO_CELL && (other == scout->apple ? !last_room : rng_percent(rng, 50)))
        flip(tour, from, other);
}

void tour_improve(struct tour *tour, const struct scout *scout, struct rng *rng) {
    const bool left_first = rng_percent(rng, 50);
    for (int pass = 0; pass < 2; pass++)
        for (int cell = scout_head(scout); cell != scout_tail(scout); cell = tour->next[cell]) {
            while (try_bulge(tour, scout, cell, left_first) ||
                   try_bulge(tour, scout, cell, !left_first))
                continue;
            flip_at_random(tour, scout, cell, rng);
        }
}

bool tour_close(struct tour *tour, struct scout *scout, struct rng *rng) {
    tour->size = 0;
    if (!scout_find(scout, scout_tail(scout), SCOUT_SHORTEST, scout_any_direction(rng)))
        return false;
    for (size_t cell = 0; cell < grid_area(scout->size); cell++)
        tour->next[cell] = NO_CELL;
    for (int index = scout->tail; index < scout->head; index++)
        tour->next[scout->line[index]] = scout->line[index + 1];
    for (int step = 0, cell = scout_head(scout); step < scout->path_length; step++)
        cell = tour->next[cell] = scout->path[step];
    tour->size = scout_length(scout) + scout->path_length - 1;
    tour_improve(tour, scout, rng);
    return true;
}

// Shaking: a lone gap can be taken in only with another, and flips alone seldom bring two together.
// So the loop also lets go of cells, by chance, most readily beside other gaps. A gap has a price,
// and each point that a change adds halves its chance.
enum { GAP_PRICE = 3, NEIGHBOUR_DISCOUNT = 2, APPLE_PRICE = -30 };

static int gap_price(const struct tour *tour, const struct scout *scout, int cell) {
    if (cell == scout->apple)
        return APPLE_PRICE;
    int price = GAP_PRICE;
    for (enum direction side = UP; side <= LEFT; side++)
        price -= NEIGHBOUR_DISCOUNT * is_gap(tour, scout->neighbours[cell][side]);
    return price;
}

// Two gaps have each had a discount for the other, and two cells of the loop have had none.
static int pair_price(const struct tour *tour, const struct scout *scout, struct pair pair) {
    return gap_price(tour, scout, pair.out) + gap_price(tour, scout, pair.back) +
           (is_gap(tour, pair.out) ? NEIGHBOUR_DISCOUNT : -NEIGHBOUR_DISCOUNT);
}

static bool is_accepted(int price, struct rng *rng) {
    return price <= 0 || (price < 16 && rng_below(rng, 1 << price) == 0);
}

static void shake_in(struct tour *tour, const struct scout *scout, int from, int wanted,
                     struct rng *rng) {
    const struct pair pair = pair_beside(tour, scout, from, rng_percent(rng, 50));
    if (are_gaps(tour, pair) &&
        (tour->size + 2 >= wanted || is_accepted(-pair_price(tour, scout, pair), rng)))
        bulge(tour, from, pair);
}

// The opposite of a bulge. It leaves the snake room to eat, in case it cannot avoid the apple.
static void shake_out(struct tour *tour, const struct scout *scout, int from, struct rng *rng) {
    const struct pair pair = {tour->next[from], tour->next[tour->next[from]]};
    const int to = tour->next[pair.back];
    const int room = tour->size - scout_length(scout) - 2 * scout->solid_tail;
    if (room < 4 || pair.back == scout_tail(scout) ||
        scout->neighbours[from][snake_direction(scout->size, pair.out, pair.back)] != to ||
        !is_accepted(pair_price(tour, scout, pair), rng))
        return;
    tour->next[from] = to;
    tour->next[pair.out] = tour->next[pair.back] = NO_CELL;
    tour->size -= 2;
}

static void shake_over(struct tour *tour, const struct scout *scout, int from, struct rng *rng) {
    const int other = other_side(tour, scout, from);
    if (other != NO_CELL &&
        is_accepted(gap_price(tour, scout, tour->next[from]) - gap_price(tour, scout, other), rng))
        flip(tour, from, other);
}

// Only just ahead of the head, so that a move costs the same on any board.
static void shake(struct tour *tour, const struct scout *scout, int wanted, struct rng *rng) {
    enum { REACH = 32 };
    const int tail = scout_tail(scout);
    int cell = scout_head(scout);
    for (int step = 0; step < REACH && cell != tail && tour->size < wanted; step++) {
        if (rng_percent(rng, 50) || tour->next[cell] == tail)
            shake_in(tour, scout, cell, wanted, rng);
        else if (rng_percent(rng, 50))
            shake_out(tour, scout, cell, rng);
        else
            shake_over(tour, scout, cell, rng);
        cell = tour->next[cell];
    }
}

int tour_step(struct tour *tour, struct scout *scout, int wanted, struct rng *rng) {
    enum {
        TIGHT = 16, // free cells on the loop
        SHAKES = 8,
    };
    const int head = scout_head(scout);
    if (tour->size < wanted)
        for (int i = 0; i < SHAKES; i++)
            shake(tour, scout, wanted, rng);
    else if (tour->size - scout_length(scout) <= TIGHT)
        tour_improve(tour, scout, rng);

    // With the head right behind the tail, the only bend to flip is the one that the tail is
    // leaving.
    if (tour->size == scout_length(scout)) {
        const int other = other_side(tour, scout, head);
        if (other != NO_CELL && other != scout->apple && rng_percent(rng, 50))
            flip(tour, head, other);
    }
    scout_move(scout, tour->next[head]);
    return tour->next[head];
}
