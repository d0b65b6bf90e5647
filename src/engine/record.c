#include "engine/record.h"

void record_free(struct record *record) {
    level_free(&record->level);
    actions_free(&record->actions);
}
