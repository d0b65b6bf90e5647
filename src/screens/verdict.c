#include "screens/verdict.h"

#include "base/memory.h"
#include "base/numbers.h"

enum { HOPELESS = -PLAN_CERTAIN * 9 / 10 };

struct verdict verdict_begin(const struct actions *moves, struct standing ending) {
    struct verdict verdict = {moves, memory_zeroed(moves->count + 1, sizeof(struct plan)),
                              moves->count, .loser = -1};
    if (ending.outcome != OUTCOME_WON && ending.outcome != OUTCOME_LOST)
        return verdict;
    verdict.loser = (ending.outcome == OUTCOME_WON) != ending.second_side;
    const bool loser_is_next = (int)(moves->count % 2) == verdict.loser;
    verdict.plans[moves->count].evaluation = loser_is_next ? -PLAN_CERTAIN : PLAN_CERTAIN;
    return verdict;
}

void verdict_free(struct verdict *verdict) {
    for (size_t i = 0; i <= verdict->moves->count; i++)
        plan_free(&verdict->plans[i]);
    free(verdict->plans);
}

static void blame_if_it_falls(struct verdict *verdict, size_t move, int floor) {
    if (!verdict->found && (int)(move % 2) == verdict->loser &&
        verdict->plans[move].evaluation > floor && -verdict->plans[move + 1].evaluation <= floor) {
        verdict->found = true;
        verdict->losing_move = move;
    }
}

void verdict_add(struct verdict *verdict, struct plan *plan) {
    const size_t position = --verdict->unseen;
    struct plan *kept = &verdict->plans[position];
    *kept = *plan;
    *plan = (struct plan){0};

    // A position is at least as good as the move that was played, and no better if that is the
    // very move that the AI would choose.
    const int played = -verdict->plans[position + 1].evaluation;
    const bool agrees =
        !kept->actions.count || kept->actions.items[0] == verdict->moves->items[position];
    const bool last_of_unfinished = position + 1 == verdict->moves->count && verdict->loser < 0;
    if (!last_of_unfinished)
        kept->evaluation = agrees ? played : max_int(kept->evaluation, played);

    blame_if_it_falls(verdict, position, HOPELESS);
    // In a game that was grim from the start, it is the move that made the loss certain.
    for (size_t move = verdict->moves->count; position == 0 && move-- > 0;)
        blame_if_it_falls(verdict, move, -PLAN_CERTAIN);
}

int verdict_lead(const struct verdict *verdict, size_t position) {
    return verdict->plans[position].evaluation * (position % 2 ? -1 : 1);
}
