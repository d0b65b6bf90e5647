#include "games/river/view/shore.h"

#include "base/numbers.h"

enum {
    MARGIN = 1,
    PROW = 2,         // columns of hull beyond the seats, at each end
    LEAST_RIVER = 4,  // columns between the banks
    LEAST_VOYAGE = 6, // columns that the boat moves
    LEAST_BANK = 13,  // holds the longest label
    LEAST_WIDTH = 2 * LEAST_BANK + LEAST_RIVER,
    WIDTH_PER_ROW = 3, // the picture is no wider than this, unless the crowd needs it
};

static int divide_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

static int crowd_rows(const struct shore *shore, int count) {
    return divide_up(count, shore->columns) * shore->costume->size.height;
}

// Rows as full as need be and as even as can be: 8 figures stand 4 and 4, not 6 and 2.
static void arrange_crowd(struct shore *shore, const struct puzzle *puzzle, int width) {
    const struct costume *costume = shore->costume;
    const int most = max_int(puzzle->everyone.priests, puzzle->everyone.devils);
    const int room = (width - LEAST_RIVER) / 2 - MARGIN - costume->size.width;
    const int fitting = max_int(room, 0) / costume->least_pitch + 1;
    shore->columns = divide_up(most, divide_up(most, fitting));
    const bool roomy = (shore->columns - 1) * (costume->size.width + 1) + 2 <= room;
    shore->pitch = roomy ? costume->size.width + 1 : costume->least_pitch;
    const int crowd = MARGIN + (shore->columns - 1) * shore->pitch + costume->size.width;
    shore->bank_width = max_int(crowd, LEAST_BANK);
}

static struct shore plan_with(const struct costume *costume, const struct puzzle *puzzle,
                              struct size room) {
    struct shore shore = {.costume = costume};
    arrange_crowd(&shore, puzzle, max_int(room.width, LEAST_WIDTH));
    const struct size figure = costume->size;
    const int seats_width = (puzzle->seats - 1) * costume->least_pitch + figure.width;
    const struct size hull = {seats_width + 2 * PROW, divide_up(figure.height + 1, 4)};
    const int priest_rows = 1 + crowd_rows(&shore, puzzle->everyone.priests);
    const int devil_rows = 1 + crowd_rows(&shore, puzzle->everyone.devils);
    const int seated_rows = figure.height - costume->hidden_rows;

    const struct size least = {
        max_int(2 * shore.bank_width + LEAST_RIVER, hull.width + 2 * MARGIN + LEAST_VOYAGE),
        priest_rows + devil_rows + 1 + seated_rows + hull.height};
    const int spare = clamp_int(room.height - least.height, 0, 2 * figure.height + 4);
    shore.size.height = least.height + spare;
    shore.size.width = clamp_int(max_int(shore.size.height * WIDTH_PER_ROW, least.width * 5 / 4),
                                 least.width, room.width);
    shore.bank_width = max_int(shore.bank_width, shore.size.width / 3);

    // Spare rows go mostly to the sky, then to the water in front.
    const int foreground = spare / 4;
    const int lawn = spare / 6;
    shore.horizon = spare - foreground - lawn;
    shore.label_rows[KIND_PRIEST] = shore.horizon;
    shore.label_rows[KIND_DEVIL] = shore.horizon + priest_rows + lawn;
    shore.waterline = shore.label_rows[KIND_DEVIL] + devil_rows + 1;
    shore.hull = (struct rect){MARGIN, shore.waterline + seated_rows, hull.width, hull.height};
    return shore;
}

struct shore shore_plan(const struct puzzle *puzzle, struct size room, struct look look) {
    struct shore shore = {0};
    for (const struct costume *costume = costumes; costume->size.width; costume++) {
        if (costume->pixels && !(look.unicode && look.colours == COLOURS_256))
            continue;
        shore = plan_with(costume, puzzle, room);
        if (shore.size.width <= room.width && shore.size.height <= room.height)
            break;
    }
    return shore;
}

struct rect shore_hull(const struct shore *shore, int way) {
    struct rect hull = shore->hull;
    hull.x += (shore->size.width - 2 * MARGIN - hull.width) * way / SHORE_WHOLE_WAY;
    return hull;
}

struct point shore_seat(const struct shore *shore, int way, int seat) {
    const struct costume *costume = shore->costume;
    return (struct point){shore_hull(shore, way).x + PROW + seat * costume->least_pitch,
                          2 * shore->waterline};
}

struct point shore_place(const struct shore *shore, const struct actor *actor, enum bank bank) {
    const struct size figure = shore->costume->size;
    const int x = MARGIN + actor->number % shore->columns * shore->pitch;
    const int row =
        shore->label_rows[actor->kind] + 1 + actor->number / shore->columns * figure.height;
    return (struct point){bank == BANK_LEFT ? x : shore->size.width - figure.width - x, 2 * row};
}
