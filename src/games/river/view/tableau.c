#include "games/river/view/tableau.h"

#include "base/numbers.h"
#include "games/river/view/scenery.h"

enum {
    WHOLE = SHORE_WHOLE_WAY,
    BOARDING_MS = 400,
    ROWING_MS = 800,
    LANDING_MS = 300,
    CROSSING_MS = BOARDING_MS + ROWING_MS + LANDING_MS,
    CHEERING_MS = 800,
    CHEER_JUMPS = 3,
};

// How far each part of the last crossing has got, from 0 to WHOLE.
struct moment {
    int boarding, rowing, landing, cheering;
    bool busy;
};

static int progress(int elapsed_ms, int start_ms, int length_ms) {
    return clamp_int(elapsed_ms - start_ms, 0, length_ms) * WHOLE / length_ms;
}

static bool is_animated(const struct scene *scene) {
    return scene->motion && scene->occasion != OCCASION_PREVIEW;
}

// Time in the play, which runs faster when the AI or a replay does.
static int acted_ms(const struct tableau *tableau) {
    const struct scene *scene = tableau->scene;
    const int finished = CROSSING_MS + CHEERING_MS;
    const bool paced = scene->autopilot || scene->occasion != OCCASION_PLAY;
    const int length = paced ? min_int(scene->move_ms, CROSSING_MS) : CROSSING_MS;
    if (!is_animated(scene) || tableau->settled || tableau->river->crossings == 0 ||
        length < 4 * FRAME_MS)
        return finished;
    return min_int(scene->since_action_ms, finished) * CROSSING_MS / length +
           (tableau->cast->was_boarded ? BOARDING_MS : 0);
}

static struct moment moment_of(const struct tableau *tableau) {
    const int ms = acted_ms(tableau);
    const bool over = river_outcome(tableau->river) != OUTCOME_PLAYING;
    struct moment moment = {
        .boarding = progress(ms, 0, BOARDING_MS),
        .rowing = progress(ms, BOARDING_MS, ROWING_MS),
        .landing = progress(ms, BOARDING_MS + ROWING_MS, LANDING_MS),
        .cheering = over ? progress(ms, CROSSING_MS, CHEERING_MS) : 0,
        .busy = ms < CROSSING_MS + (over ? CHEERING_MS : 0),
    };
    if (tableau->river->peril == PERIL_BOAT) {
        moment.rowing = min_int(moment.rowing, WHOLE / 2);
        moment.landing = 0;
    }
    return moment;
}

static int boat_way(const struct river *river, struct moment moment) {
    const int t = moment.rowing;
    const int eased = t * t / WHOLE * (3 * WHOLE - 2 * t) / WHOLE;
    return river->ferry.boat == BANK_RIGHT ? eased : WHOLE - eased;
}

static struct point hop(struct point from, struct point to, int t, int height) {
    const int lift = 4 * height * t * (WHOLE - t) / (WHOLE * WHOLE);
    return (struct point){from.x + (to.x - from.x) * t / WHOLE,
                          from.y + (to.y - from.y) * t / WHOLE - lift};
}

// How much of a step in or out of the boat is still to come.
static int hop_left(const struct actor *actor, const struct scene *scene) {
    if (!is_animated(scene) || actor->hop_ends_ms <= scene->now_ms)
        return 0;
    return progress((int)(actor->hop_ends_ms - scene->now_ms), 0, CAST_HOP_MS);
}

static bool is_in_peril(const struct river *river, const struct actor *actor) {
    if (river->peril == PERIL_BOAT)
        return actor->crossed;
    return river->peril == (actor->bank == BANK_LEFT ? PERIL_LEFT_BANK : PERIL_RIGHT_BANK);
}

static struct point position_of(const struct tableau *tableau, const struct actor *actor,
                                struct moment moment) {
    const struct shore *shore = &tableau->shore;
    const int height = shore->costume->size.height;
    const struct point seat = shore_seat(shore, boat_way(tableau->river, moment), actor->seat);
    const struct point place = shore_place(shore, actor, actor->bank);
    if (actor->crossed && moment.boarding < WHOLE)
        return hop(shore_place(shore, actor, bank_opposite(actor->bank)), seat, moment.boarding,
                   height);
    if (actor->crossed && moment.landing < WHOLE)
        return hop(seat, place, moment.landing, height);
    const int left = hop_left(actor, tableau->scene);
    return actor->aboard ? hop(seat, place, left, height) : hop(place, seat, left, height);
}

static void draw_actor(const struct tableau *tableau, struct canvas *canvas,
                       const struct actor *actor, struct moment moment) {
    const struct river *river = tableau->river;
    const bool involved = is_in_peril(river, actor) && moment.cheering > 0;
    const bool ghost = involved && actor->kind == KIND_PRIEST;
    struct point at = position_of(tableau, actor, moment);
    if (ferry_is_done(river->ferry) ? !ghost : involved && !ghost)
        at = hop(at, at, moment.cheering * CHEER_JUMPS % WHOLE, 2);
    costume_draw(tableau->shore.costume, canvas, at, actor->kind, ghost);
}

static int count_standing(const struct cast *cast, enum kind kind, enum bank bank,
                          struct moment moment) {
    int count = 0;
    for (int i = 0; i < cast->count; i++) {
        const struct actor *actor = &cast->actors[i];
        const bool afloat = actor->aboard || (actor->crossed && moment.landing < WHOLE);
        count += actor->kind == kind && actor->bank == bank && !afloat;
    }
    return count;
}

// The head count over each group. The chosen one doubles as the cursor.
static void draw_label(const struct tableau *tableau, struct canvas *canvas, enum kind kind,
                       enum bank bank, struct moment moment) {
    const int count = count_standing(tableau->cast, kind, bank, moment);
    const bool chosen = tableau->choosing && !moment.busy && kind == tableau->chosen &&
                        bank == tableau->river->ferry.boat;
    if (count == 0 && !chosen)
        return;
    const char *const before = chosen && bank == BANK_RIGHT ? "← " : " ";
    const char *const after = chosen && bank == BANK_LEFT ? " →" : " ";
    char text[32];
    text_fill(text, sizeof text, "%s%d %s%s%s", before, count,
              kind == KIND_PRIEST ? "priest" : "devil", count == 1 ? "" : "s", after);

    const struct style on_grass = {paint_shaded(ROLE_BANK, 7), paint_of(ROLE_BANK), 0};
    struct style style = tableau->shore.costume->pixels ? on_grass : style_of(ROLE_MUTED);
    if (chosen)
        style = style_with(style_of(ROLE_ACCENT), STYLE_REVERSE);
    canvas_text(canvas, bank == BANK_LEFT ? 0 : canvas->width - text_width(text),
                tableau->shore.label_rows[kind], style, text);
}

// Many fonts leave seams round a solid block, but none round a painted space.
static void turn_blocks_to_paper(struct canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell->glyph == U'█')
                *cell = (struct cell){' ', {.paper = cell->style.ink}};
        }
    }
}

struct drawing tableau_draw(const struct tableau *tableau, struct canvas *canvas) {
    const struct river *river = tableau->river;
    const struct moment moment = moment_of(tableau);
    scenery_draw_land(&tableau->shore, canvas);
    for (enum kind kind = KIND_PRIEST; kind <= KIND_DEVIL; kind++) {
        draw_label(tableau, canvas, kind, BANK_LEFT, moment);
        draw_label(tableau, canvas, kind, BANK_RIGHT, moment);
    }

    bool moving = moment.busy;
    for (int i = 0; i < tableau->cast->count; i++) {
        draw_actor(tableau, canvas, &tableau->cast->actors[i], moment);
        moving = moving || hop_left(&tableau->cast->actors[i], tableau->scene) > 0;
    }

    const bool rowing = moment.rowing > 0 && moment.rowing < WHOLE && moment.cheering == 0;
    const int heading = river->ferry.boat == BANK_RIGHT ? 1 : -1;
    scenery_draw_boat(&tableau->shore, canvas, boat_way(river, moment), rowing ? heading : 0);
    turn_blocks_to_paper(canvas);
    return (struct drawing){.redraw_ms = moving ? FRAME_MS : 0, .busy = moment.busy};
}

int tableau_actor_at(const struct shore *shore, const struct cast *cast, struct point cell) {
    const struct costume *costume = shore->costume;
    for (int i = 0; i < cast->count; i++) {
        const struct actor *actor = &cast->actors[i];
        const struct point at = actor->aboard
                                    ? shore_seat(shore, shore_mooring(actor->bank), actor->seat)
                                    : shore_place(shore, actor, actor->bank);
        const int rows = costume->size.height - (actor->aboard ? costume->hidden_rows : 0);
        if (rect_contains((struct rect){at.x, at.y / 2, costume->size.width, rows}, cell))
            return i;
    }
    return -1;
}
