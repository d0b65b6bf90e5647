// An A* search over whole situations: the player's tile and the state of every monster. Dodging a
// patrol or luring a guard off its post are just walks that it finds to be cheaper than a fight.
#include "games/maze/ai/tactics.h"

#include <string.h>

#include "base/memory.h"
#include "games/maze/scent.h"

enum {
    STEPS_FOR_ALL_HEALTH = 200, // the detour that is as bad as losing what health is left
    TRIES_PER_TILE = 24,        // situations looked into for each tile, so that waiting has an end
    NODE_LIMIT = 12000,
    COST_LIMIT = 4096,
    MEMORY_SIZE = 1 << 15, // a power of two, well above NODE_LIMIT
    NO_NODE = -1,
};

struct node {
    struct point at;
    int parent, next_in_bucket;
    int action;
    int steps, harm;
    bool fought, arrived;
};

struct search {
    const struct maze *maze;
    struct scent scent; // of the goal
    uint8_t tries[SCENT_AREA];
    int buckets[COST_LIMIT]; // the nodes that wait, by their estimated total cost
    uint32_t met[MEMORY_SIZE];
    struct node nodes[NODE_LIMIT];
    int node_count;
    struct monster *monsters; // a full list for each node
};

static struct monster *monsters_of(const struct search *search, int node) {
    return &search->monsters[(size_t)node * (size_t)search->maze->monster_count];
}

// False if the same situation has come up before. Monsters keep a rhythm of three turns.
static bool is_new(struct search *search, int index) {
    const struct node *node = &search->nodes[index];
    const struct monster *monsters = monsters_of(search, index);
    const struct size size = search->maze->map.size;
    uint64_t hash = rng_mix((uint64_t)grid_index(size, node->at) * 3 + (uint64_t)node->steps % 3);
    for (int i = 0; i < search->maze->monster_count; i++) {
        const struct monster *monster = &monsters[i];
        const int mind = monster->stop << 6 | monster->timer << 3 | (int)monster->mood;
        if (monster->health > 0)
            hash += (uint64_t)grid_index(size, monster->at) << 16 | (uint64_t)mind;
        hash = rng_mix(hash + 1);
    }
    const uint32_t signature = (uint32_t)(hash >> 32) | 1;
    size_t slot = hash % MEMORY_SIZE;
    while (search->met[slot] && search->met[slot] != signature)
        slot = (slot + 1) % MEMORY_SIZE;
    const bool fresh = !search->met[slot];
    search->met[slot] = signature;
    return fresh;
}

// A fight is taken to be won, at its usual price. One for a key has to be paid for anyway.
static void foresee_fights(const struct maze *maze, struct node *node, struct monster *monsters,
                           monster_set foes, bool ambushed) {
    for (int i = 0; foes; i++, foes >>= 1) {
        if (!(foes & 1))
            continue;
        node->fought = true;
        if (maze_key_bit(maze->breeds[i].loot) & ~maze->keys)
            node->arrived = true;
        else
            node->harm += fight_expected_harm(maze->level, monsters[i].health, ambushed);
        monsters[i].health = 0;
    }
}

static void enqueue(struct search *search, int index) {
    struct node *node = &search->nodes[index];
    const int64_t cost = node->steps +
                         (int64_t)node->harm * STEPS_FOR_ALL_HEALTH / search->maze->health +
                         (node->arrived ? 0 : scent_distance(&search->scent, node->at));
    int *bucket = &search->buckets[cost < COST_LIMIT ? cost : COST_LIMIT - 1];
    node->next_in_bucket = *bucket;
    *bucket = index;
}

static void try_step(struct search *search, int parent, int action) {
    const struct maze *maze = search->maze;
    const struct node *from = &search->nodes[parent];
    const struct point at = maze_after(from->at, action);
    const int distance = scent_distance(&search->scent, at);
    if (distance == SCENT_NONE || search->tries[scent_slot(&search->scent, at)] == TRIES_PER_TILE)
        return;

    const int index = search->node_count++;
    struct node *node = &search->nodes[index];
    *node = (struct node){.at = at,
                          .parent = parent,
                          .action = action,
                          .steps = from->steps + 1,
                          .harm = from->harm,
                          .arrived = distance == 0};
    struct monster *monsters = memcpy(monsters_of(search, index), monsters_of(search, parent),
                                      (size_t)maze->monster_count * sizeof *monsters);
    foresee_fights(maze, node, monsters, monsters_at(maze, monsters, at), false);
    if (map_tile(&maze->map, at) != MARK_EXIT)
        foresee_fights(maze, node, monsters,
                       monsters_move(maze, monsters, at, maze->steps + node->steps), true);
    enqueue(search, index);
}

static int find_arrival(struct search *search, const struct request *request) {
    for (int cost = 0; cost < COST_LIMIT && search->node_count + MAZE_ACTION_COUNT <= NODE_LIMIT;) {
        const int index = search->buckets[cost];
        if (index == NO_NODE) {
            cost++;
            continue;
        }
        const struct node *node = &search->nodes[index];
        search->buckets[cost] = node->next_in_bucket;
        if (node->arrived)
            return index;
        uint8_t *tries = &search->tries[scent_slot(&search->scent, node->at)];
        if (*tries == TRIES_PER_TILE || !is_new(search, index))
            continue;
        if (request_cancelled(request))
            break;
        ++*tries;
        const int first_child = search->node_count;
        for (int action = MAZE_WAIT; action >= 0; action--)
            try_step(search, index, action);

        // Winning a key on the way can cost less than the estimate.
        for (int child = first_child; child < search->node_count; child++)
            if (search->nodes[child].arrived)
                cost = 0;
    }
    return NO_NODE;
}

static void trace_back(const struct search *search, int index, struct sortie *sortie) {
    const struct node *node = &search->nodes[index];
    sortie->peaceful = true;
    sortie->certain = (size_t)node->steps;
    sortie->steps.count = 0;
    for (int i = 0; i < node->steps; i++)
        actions_add(&sortie->steps, 0);
    for (; node->parent != NO_NODE; node = &search->nodes[node->parent]) {
        sortie->steps.items[node->steps - 1] = (action_id)node->action;
        sortie->peaceful &= !node->fought;
        if (node->fought)
            sortie->certain = (size_t)node->steps;
    }
}

bool tactics_plan(const struct maze *maze, struct point goal, const struct request *request,
                  struct sortie *sortie) {
    const size_t list_size = (size_t)maze->monster_count * sizeof(struct monster);
    struct search *search = memory_resize(NULL, 1, sizeof *search);
    search->maze = maze;
    search->monsters =
        memcpy(memory_resize(NULL, NODE_LIMIT, list_size), maze->monsters, list_size);
    memset(search->tries, 0, sizeof search->tries);
    memset(search->met, 0, sizeof search->met);
    memset(search->buckets, NO_NODE, sizeof search->buckets);
    scent_spread(&search->scent, &maze->map, goal, maze->keys);

    int arrival = NO_NODE;
    if (scent_distance(&search->scent, maze->at) > 0) {
        search->nodes[0] = (struct node){.at = maze->at, .parent = NO_NODE};
        search->node_count = 1;
        enqueue(search, 0);
        arrival = find_arrival(search, request);
    }
    if (arrival != NO_NODE)
        trace_back(search, arrival, sortie);
    free(search->monsters);
    free(search);
    return arrival != NO_NODE;
}
