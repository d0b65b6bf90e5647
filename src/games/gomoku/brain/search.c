#include "games/gomoku/brain/search.h"

#include "base/numbers.h"
#include "games/gomoku/brain/fours.h"

#include <string.h>

enum {
    SCORE_UNKNOWN = -SCORE_FIVE - 1,
    MAX_DEPTH = POSITION_MAX_PLY * SEARCH_PLY,
};

struct node {
    int alpha, beta, depth;
    bool expects_cut;
    int excluded; // a move to leave out, when testing whether it is singular
    // Filled in as the node is searched:
    bool principal, threatened;
    struct entry known; // from the table; its bound is 0 if there was none
    int estimate;
    int best, best_move, tried;
};

static int search_node(struct search *search, struct node *node);

static bool is_proven(int score) {
    return abs(score) >= SCORE_WON;
}

// The table counts a five's distance from its own position, and the search from the root.
static int shift_proven(int score, int plies) {
    if (!is_proven(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

static void recall(const struct search *search, struct node *node) {
    const struct position *position = &search->position;
    const struct entry *entry = table_find(&search->table, position_key(position));
    if (!entry)
        return;
    node->known = *entry;
    node->known.score = (int16_t)shift_proven(entry->score, -position->ply);
}

static int remember(struct search *search, const struct node *node, int score, enum bound bound) {
    const struct position *position = &search->position;
    table_store(&search->table, (struct entry){.key = position_key(position),
                                               .score = (int16_t)shift_proven(score, position->ply),
                                               .depth = (int16_t)max_int(node->depth, 0),
                                               .move = (uint16_t)node->best_move,
                                               .bound = (uint8_t)bound});
    return score;
}

static bool is_settled_by_table(const struct node *node) {
    const struct entry *known = &node->known;
    const bool above = known->score >= node->beta;
    if (node->principal || !(known->bound & (above ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return known->depth >= node->depth || (above ? known->score : -known->score) >= SCORE_WON;
}

static void advance_network(struct search *search) {
    struct thought *thought = &search->thoughts[search->position.ply];
    network_advance(&search->network, &search->position, thought - 1, thought);
}

static int evaluate(struct search *search) {
    const struct position *position = &search->position;
    int score = network_score(&search->network, position, &search->thoughts[position->ply]);
    if (search->noise) {
        struct rng rng = {position_key(position) ^ search->noise_seed};
        score += rng_below(&rng, 2 * search->noise + 1) - search->noise;
    }
    return clamp_int(score, 1 - SCORE_LIKELY, SCORE_LIKELY - 1);
}

// The network's score, or the table's where that is known to be nearer the truth.
static int estimate(struct search *search, const struct entry *known) {
    const int score = evaluate(search);
    const bool better = known->bound & (known->score > score ? BOUND_LOWER : BOUND_UPPER);
    return better && !is_proven(known->score) ? known->score : score;
}

static void extend_line(struct search *search, int cell) {
    struct search_line *line = &search->lines[search->position.ply];
    const int length = min_int(line[1].length, BRAIN_MAX_LINE - 1);
    line->cells[0] = (uint16_t)cell;
    memcpy(&line->cells[1], line[1].cells, (size_t)length * sizeof *line->cells);
    line->length = length + 1;
}

static void play(struct search *search, int cell) {
    struct position *position = &search->position;
    table_prefetch(&search->table,
                   position_key(position) ^ position_stone_key(cell, position->goban.to_move));
    budget_count_node(&search->budget);
    position_play(position, cell);
}

// Searches the position after a move, with the window and the score of the side that moved.
static int search_reply(struct search *search, int alpha, int beta, int depth, bool expects_cut) {
    struct node reply = {.alpha = -beta,
                         .beta = -alpha,
                         .depth = min_int(depth, MAX_DEPTH),
                         .expects_cut = expects_cut};
    return -search_node(search, &reply);
}

static int search_block(struct search *search, const struct node *node) {
    const int cell = moves_block(&search->position);
    advance_network(search);
    play(search, cell);
    const int score = search_reply(search, node->alpha, node->beta,
                                   node->depth + search->tuning.four_extension, !node->expects_cut);
    position_undo(&search->position);
    extend_line(search, cell);
    return score;
}

// Futility: a lead so large that the depth left is unlikely to undo it.
static bool is_far_ahead(const struct tuning *tuning, const struct node *node) {
    if (node->depth <= 0)
        return node->estimate >= node->beta;
    const int margin = tuning->futility_slope * node->depth / SEARCH_PLY +
                       node->threatened * tuning->futility_threat;
    return !node->principal && !is_proven(node->beta) && node->estimate - margin >= node->beta;
}

// Razoring: the same for a deficit, once fours have failed to make it up.
static bool is_far_behind(const struct tuning *tuning, const struct node *node) {
    const int margin = tuning->razor_base + tuning->razor_slope * node->depth / SEARCH_PLY;
    return !node->principal && node->estimate + margin <= node->alpha;
}

// The depth that a move loses for being unlikely, before it has shown any promise.
static int reduction_for(const struct tuning *tuning, const struct node *node, int surprise) {
    const int lateness = order_log2((unsigned)node->tried + 1) *
                         order_log2((unsigned)max_int(node->depth, 0) / SEARCH_PLY + 1) /
                         NETWORK_POLICY_BIT;
    const int deficit = clamp_int(node->alpha - node->estimate, -WEIGHT_ONE, 3 * WEIGHT_ONE);
    const int reduction =
        (surprise * tuning->reduction_surprise + lateness * tuning->reduction_late) /
            NETWORK_POLICY_BIT +
        deficit * tuning->reduction_behind / WEIGHT_ONE - tuning->reduction_free;
    return max_int(0, node->principal ? reduction - tuning->reduction_principal
                                      : reduction + node->expects_cut * tuning->reduction_cut);
}

// Whether a move reduced to `depth`, and so every later one, is not worth placing.
static bool is_too_unlikely(const struct search *search, const struct node *node, int depth) {
    const struct tuning *tuning = &search->tuning;
    const bool lost = node->best <= -SCORE_WON;
    if (lost && (node->threatened || search->position.ply == 0))
        return false;
    return -depth > tuning->prune_depth + lost * tuning->prune_lost;
}

// Searches one move: in full if it is the first; else reduced, and again if it proves better.
static int search_move(struct search *search, const struct node *node, int depth, int reduction) {
    const int alpha = node->alpha;
    if (node->tried == 0)
        return search_reply(search, alpha, node->beta, depth,
                            !node->principal && !node->expects_cut);
    int score = search_reply(search, alpha, alpha + 1, depth - reduction, true);
    if (score > alpha && score < SCORE_WON && reduction > 0)
        score = search_reply(search, alpha, alpha + 1, depth, !node->expects_cut);
    if (score > alpha && node->principal)
        score = search_reply(search, alpha, node->beta, depth, false);
    return score;
}

// Plays a move and takes its score into the node. Returns true if the node needs no more moves.
static bool try_move(struct search *search, struct node *node, int cell, int depth, int reduction) {
    play(search, cell);
    const int score = search_move(search, node, depth, reduction);
    position_undo(&search->position);
    if (search->budget.spent)
        return true;
    node->tried++;
    node->best = max_int(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = cell;
        if (node->principal)
            extend_line(search, cell);
        if (search->position.ply == 0)
            search->root_score = score;
    }
    return score >= node->beta;
}

// Should the budget run out now, any move is better than those that have just proved to lose.
static void keep_hope(struct search *search, const struct node *root, int cell) {
    if (root->tried > 0 && root->best <= -SCORE_WON && search->root_score > -SCORE_WON)
        search->lines[0] = (struct search_line){1, {(uint16_t)cell}};
}

static void try_ordered_moves(struct search *search, struct node *node, struct order *order) {
    const struct position *position = &search->position;
    const int depth = node->depth - SEARCH_PLY;
    struct candidate next;
    while (order_next(order, &next)) {
        if (next.cell == node->known.move || !position_allows(position, next.cell))
            continue;
        const int reduction = reduction_for(&search->tuning, node, next.surprise);
        if (node->tried > 0 && is_too_unlikely(search, node, depth - reduction)) {
            node->best = max_int(node->best, -SCORE_LIKELY); // a skipped move might have held
            return;
        }
        if (position->ply == 0)
            keep_hope(search, node, next.cell);
        if (try_move(search, node, next.cell, depth, reduction))
            return;
    }
}

static void order_moves(struct search *search, struct order *order) {
    const struct position *position = &search->position;
    struct moves listed;
    const struct moves *moves = &search->root_moves;
    if (position->ply > 0) {
        moves_list(position, &listed);
        moves = &listed;
    }
    network_policy(&search->network, position, &search->thoughts[position->ply], moves,
                   order->ranks);
    order_start(order, moves, position, &search->history, &search->tuning);
}

static int search_moves(struct search *search, struct node *node);

// A move is singular if every other falls well short of it in a shallower search.
static bool is_singular(struct search *search, const struct node *node) {
    const struct entry *known = &node->known;
    if (search->position.ply == 0 || node->depth < search->tuning.singular_depth ||
        !(known->bound & BOUND_LOWER) || known->depth < node->depth - 3 * SEARCH_PLY ||
        is_proven(known->score))
        return false;
    struct node rest = *node;
    rest.beta = known->score - search->tuning.singular_margin * node->depth / SEARCH_PLY;
    rest.alpha = rest.beta - 1;
    rest.depth = node->depth / 2;
    rest.principal = false;
    rest.excluded = known->move;
    return search_moves(search, &rest) < rest.beta;
}

// The table's move goes first, and often spares the network from rating the others.
static int search_moves(struct search *search, struct node *node) {
    const struct position *position = &search->position;
    const int alpha = node->alpha;
    struct order order;
    order.taken = 0;
    node->best = search_five_score(position, -4); // what it costs to leave a three unanswered
    node->best_move = CELL_NONE;
    bool done = false;
    if (node->known.move && !node->excluded) {
        const int extension = is_singular(search, node) ? search->tuning.singular_extension : 0;
        done = try_move(search, node, node->known.move, node->depth - SEARCH_PLY + extension, 0);
    }
    if (!done) {
        order_moves(search, &order);
        try_ordered_moves(search, node, &order);
    }
    if (search->budget.spent || node->excluded)
        return node->best;
    if (node->tried == 0 && !node->threatened)
        return 0; // nowhere left to play
    if (node->best < node->beta)
        return remember(search, node, node->best, node->best > alpha ? BOUND_EXACT : BOUND_UPPER);
    if (node->best_move)
        order_reward(&order, node->best_move, node->depth / SEARCH_PLY + 1, position,
                     &search->history, &search->tuning);
    return remember(search, node, node->best, BOUND_LOWER);
}

// The score of a node that its estimate or a run of fours settles, or SCORE_UNKNOWN.
static int settle_without_moves(struct search *search, struct node *node) {
    if (is_far_ahead(&search->tuning, node))
        return node->depth <= 0 ? node->estimate : (node->estimate + node->beta) / 2;
    if (!node->known.bound) {
        const int plies = fours_find_win(&search->position, &search->budget, &node->best_move);
        if (plies)
            return remember(search, node, search_five_score(&search->position, plies), BOUND_LOWER);
        node->best_move = CELL_NONE;
        if (node->depth <= 0)
            return remember(search, node, node->estimate, BOUND_EXACT);
    } else if (node->depth <= 0 && is_proven(node->known.score) &&
               node->known.bound & (node->known.score > 0 ? BOUND_LOWER : BOUND_UPPER)) {
        return node->known.score;
    }
    const bool won = node->known.score >= SCORE_WON && node->known.bound & BOUND_LOWER;
    if (node->depth <= 0 || (!won && is_far_behind(&search->tuning, node)))
        return node->estimate;
    return SCORE_UNKNOWN;
}

static int search_node(struct search *search, struct node *node) {
    const struct position *position = &search->position;
    search->lines[position->ply].length = 0;
    const int verdict = moves_verdict(position);
    if (verdict)
        return search_five_score(position, verdict);
    if (goban_full(&position->goban) || position->ply == POSITION_MAX_PLY || search->budget.spent)
        return 0;
    if (search_five_score(position, 3) <= node->alpha) // a quicker win is known already
        return node->alpha;
    if (moves_must_block(position))
        return search_block(search, node);

    node->principal = node->beta - node->alpha > 1;
    node->threatened = moves_must_defend(position);
    node->depth += node->threatened * search->tuning.three_extension;
    recall(search, node);
    if (is_settled_by_table(node))
        return node->known.score;
    advance_network(search);
    node->estimate = estimate(search, &node->known);
    const int settled = settle_without_moves(search, node);
    if (settled != SCORE_UNKNOWN)
        return settled;
    if (!node->known.move && node->depth > 3 * SEARCH_PLY)
        node->depth -= search->tuning.unknown_reduction;
    return search_moves(search, node);
}

int search_root(struct search *search, int alpha, int beta, int depth) {
    struct node root = {.alpha = alpha,
                        .beta = beta,
                        .depth = depth,
                        .principal = true,
                        .threatened = moves_must_defend(&search->position),
                        .known.move = search->lines[0].cells[0],
                        .estimate = evaluate(search)};
    return search_moves(search, &root);
}
