#include "engine/plan.h"

void plan_clear(struct plan *plan) {
    free(plan->notes);
    *plan = (struct plan){.actions = plan->actions, .outlook = plan->outlook};
    plan->actions.count = plan->outlook.count = 0;
}

void plan_free(struct plan *plan) {
    plan_clear(plan);
    actions_free(&plan->actions);
    actions_free(&plan->outlook);
}
