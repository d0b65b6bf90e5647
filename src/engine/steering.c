#include "engine/steering.h"

enum direction steering_next(const struct steering *steering, enum direction heading) {
    return steering->count ? steering->turns[0] : heading;
}

enum direction steering_last(const struct steering *steering, enum direction heading) {
    return steering->count ? steering->turns[steering->count - 1] : heading;
}

void steering_ask(struct steering *steering, enum direction heading, enum direction wanted) {
    const enum direction last = steering_last(steering, heading);
    if (wanted != last && wanted != direction_reverse(last) && steering->count < STEERING_LIMIT)
        steering->turns[steering->count++] = wanted;
}

enum direction steering_take(struct steering *steering, enum direction heading) {
    const enum direction next = steering_next(steering, heading);
    for (int i = 1; i < steering->count; i++)
        steering->turns[i - 1] = steering->turns[i];
    steering->count -= steering->count > 0;
    return next;
}
