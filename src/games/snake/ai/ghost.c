#include "games/snake/ai/ghost.h"

#include "base/memory.h"

enum { FIRST_ROOM = 64 };

void ghost_init(struct ghost *ghost, const struct roads *roads) {
    *ghost = ghost_grown((struct ghost){
        .roads = roads,
        .passed = memory_resize(NULL, (size_t)roads->spot_count, sizeof *ghost->passed),
    });
}

struct ghost ghost_grown(struct ghost ghost) {
    ghost.room = max_int(2 * ghost.room, FIRST_ROOM);
    const size_t count = (size_t)ghost.room + 1;
    ghost.path = memory_resize(ghost.path, count, sizeof *ghost.path);
    ghost.footprints = memory_resize(ghost.footprints, count, sizeof *ghost.footprints);
    return ghost;
}

void ghost_free(struct ghost *ghost) {
    free(ghost->passed);
    free(ghost->path);
    free(ghost->footprints);
}

void ghost_place(struct ghost *ghost, int cell) {
    for (int spot = 0; spot < ghost->roads->spot_count; spot++)
        ghost->passed[spot] = NEVER;
    ghost->start = -1;
    ghost->steps = 0;
    ghost_step(ghost, cell);
    ghost_settle(ghost);
}

void ghost_follow(struct ghost *ghost, const struct ghost *leader) {
    const int most = min_int(ghost->steps, leader->steps);
    int shared = 0;
    while (shared < most && ghost->path[shared + 1] == leader->path[shared + 1])
        shared++;

    // On a copy, the compiler can see that storing a time changes no member.
    struct ghost moving = *ghost;
    ghost_rewind(&moving, shared);
    for (const int last = leader->steps; moving.steps < last;)
        ghost_step(&moving, leader->path[moving.steps + 1]);
    *ghost = moving;
}

void ghost_settle(struct ghost *ghost) {
    ghost->path[0] = ghost_head(ghost);
    ghost->start += ghost->steps;
    ghost->steps = 0;
}
