// Keys and clicks load the boat; only rowing is an action.
#include "games/river/view/chart.h"
#include "games/river/view/tableau.h"

struct memory {
    bool charted; // the state graph shows instead of the river
    struct cast cast;
    enum kind chosen;
    int settled_crossing; // the one whose animation a key has cut short
    bool hint_loaded;
    const char *refusal; // why the last key did nothing
    struct size room;    // inside the frame, as last drawn, for the mouse
    struct shore shore;
};

static bool is_choosing(const struct river *river, const struct scene *scene) {
    return scene->occasion == OCCASION_PLAY && !scene->autopilot &&
           river_outcome(river) == OUTCOME_PLAYING;
}

static void board(struct memory *memory, const struct river *river, struct actor *actor,
                  int64_t now_ms) {
    if (!actor)
        memory->refusal = "There are no more of those on this bank.";
    else if (actor->bank != river->ferry.boat)
        memory->refusal = "The boat is at the other bank.";
    else if (party_size(cast_aboard(&memory->cast)) == river->puzzle.seats)
        memory->refusal = "The boat is full. Enter rows.";
    else
        cast_board(&memory->cast, actor, now_ms);
}

static void board_next(struct memory *memory, const struct river *river, enum kind kind,
                       int64_t now_ms) {
    memory->chosen = kind;
    board(memory, river, cast_next(&memory->cast, kind, river->ferry.boat, false), now_ms);
}

static void load_boat(struct memory *memory, const struct river *river, struct party load,
                      int64_t now_ms) {
    cast_empty_boat(&memory->cast, now_ms);
    for (enum kind kind = KIND_PRIEST; kind <= KIND_DEVIL; kind++)
        for (int i = 0; i < party_count(load, kind); i++)
            board_next(memory, river, kind, now_ms);
}

static void row(struct memory *memory, const struct river *river, struct actions *actions) {
    const struct party load = cast_aboard(&memory->cast);
    if (party_size(load) > 0)
        actions_add(actions, river_action(load));
    else if (river->ferry.boat == BANK_LEFT)
        memory->refusal = "The boat needs a rower: → puts one in.";
    else
        memory->refusal = "The boat needs a rower: ← puts one in.";
}

// Towards the river is into the boat, and away from it is out.
static void shift(struct memory *memory, const struct river *river, bool rightwards,
                  int64_t now_ms) {
    const enum bank bank = river->ferry.boat;
    struct actor *passenger = cast_next(&memory->cast, memory->chosen, bank, true);
    if (rightwards == (bank == BANK_LEFT))
        board_next(memory, river, memory->chosen, now_ms);
    else if (passenger)
        cast_step_out(passenger, now_ms);
    else
        memory->refusal = "There are none of those in the boat.";
}

static void click_river(struct memory *memory, const struct river *river, struct point cell,
                        int64_t now_ms, struct actions *actions) {
    const struct shore *shore = &memory->shore;
    const int number = tableau_actor_at(shore, &memory->cast, cell);
    if (number < 0) {
        if (grid_contains(shore->size, cell) && cell.y >= shore->waterline)
            row(memory, river, actions);
        return;
    }
    struct actor *actor = &memory->cast.actors[number];
    memory->chosen = actor->kind;
    if (actor->aboard)
        cast_step_out(actor, now_ms);
    else
        board(memory, river, actor, now_ms);
}

static void click_chart(const struct memory *memory, const struct river *river, struct point cell,
                        struct actions *actions) {
    struct chart chart;
    chart_plan(&chart, river, memory->room);
    const struct party load = chart_load_at(&chart, river, cell);
    if (party_size(load) > 0)
        actions_add(actions, river_action(load));
}

static bool obey(struct memory *memory, const struct river *river, const struct input *input,
                 int64_t now_ms, struct actions *actions) {
    const struct point cell = {input->at.x - 1, input->at.y - 1};
    if (input->kind == INPUT_UP || input->kind == INPUT_DOWN)
        memory->chosen = input->kind == INPUT_UP ? KIND_PRIEST : KIND_DEVIL;
    else if (input_is_direction(input))
        shift(memory, river, input->kind == INPUT_RIGHT, now_ms);
    else if (input->kind == INPUT_CHARACTER && (input->character == '1' || input->character == '2'))
        board_next(memory, river, input->character == '1' ? KIND_PRIEST : KIND_DEVIL, now_ms);
    else if (input->kind == INPUT_ACT)
        row(memory, river, actions);
    else if (input->kind == INPUT_ERASE)
        cast_empty_boat(&memory->cast, now_ms);
    else if (input->kind == INPUT_CLICK && memory->charted)
        click_chart(memory, river, cell, actions);
    else if (input->kind == INPUT_CLICK && memory->shore.costume)
        click_river(memory, river, cell, now_ms, actions);
    else
        return false;
    return true;
}

static bool press(void *block, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions) {
    struct memory *memory = block;
    const struct river *river = state;
    cast_follow(&memory->cast, river);
    if (input->kind == INPUT_RELEASE || input->kind == INPUT_DRAG)
        return false;
    memory->refusal = NULL;
    if (input->kind == INPUT_VIEW) {
        memory->charted = !memory->charted;
        return true;
    }
    if (input->kind == INPUT_HINT)
        memory->hint_loaded = false;
    if (input->kind == INPUT_RESET || input->kind == INPUT_AUTOPILOT) {
        cast_empty_boat(&memory->cast, scene->now_ms);
        memory->settled_crossing = 0;
    }
    if (!is_choosing(river, scene) || !obey(memory, river, input, scene->now_ms, actions))
        return false;
    memory->settled_crossing = river->crossings;
    return true;
}

// A hint loads the boat, so that Enter takes it.
static void take_up_hint(struct memory *memory, const struct river *river,
                         const struct scene *scene) {
    const struct plan *plan = scene->plan;
    if (memory->hint_loaded || !plan || !scene->plan_is_hint || scene->plan_played > 0 ||
        plan->actions.count == 0 || !is_choosing(river, scene))
        return;
    load_boat(memory, river, river_load(plan->actions.items[0]), scene->now_ms);
    memory->hint_loaded = true;
    memory->settled_crossing = river->crossings;
}

static struct canvas frame(struct canvas *canvas, struct size inside, struct size *outside) {
    *outside = (struct size){inside.width + 2, inside.height + 2};
    canvas_frame(canvas, (struct rect){0, 0, outside->width, outside->height},
                 style_of(ROLE_FRAME));
    return canvas_part(canvas, (struct rect){1, 1, inside.width, inside.height});
}

static struct drawing draw(void *block, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    struct memory *memory = block;
    const struct river *river = state;
    cast_follow(&memory->cast, river);
    take_up_hint(memory, river, scene);
    memory->room = (struct size){canvas->width - 2, canvas->height - 2};
    memory->shore = shore_plan(&river->puzzle, memory->room, canvas->look);

    struct size size;
    if (memory->charted) {
        struct chart chart;
        chart_plan(&chart, river, memory->room);
        struct canvas inside = frame(canvas, chart.size, &size);
        chart_draw(&chart, river, cast_aboard(&memory->cast), &inside);
        return (struct drawing){.size = size};
    }
    const struct tableau tableau = {
        .river = river,
        .cast = &memory->cast,
        .scene = scene,
        .shore = memory->shore,
        .settled = memory->settled_crossing == river->crossings,
        .choosing = is_choosing(river, scene),
        .chosen = memory->chosen,
    };
    struct canvas inside = frame(canvas, memory->shore.size, &size);
    struct drawing drawing = tableau_draw(&tableau, &inside);
    drawing.size = size;
    return drawing;
}

static void describe(const void *block, const void *state, const struct scene *scene,
                     struct panel *panel) {
    const struct memory *memory = block;
    const struct river *river = state;
    const struct party load =
        memory->cast.crossings == river->crossings ? cast_aboard(&memory->cast) : (struct party){0};
    panel_add(panel, "Crossings", "%d", river->crossings);
    if (river->graph.par == GRAPH_UNREACHED)
        panel_add(panel, "Par", "none");
    else
        panel_add(panel, "Par", "%d", river->graph.par);
    panel_add(panel, "Seats", "%d", river->puzzle.seats);
    panel->total = party_size(river->puzzle.everyone);
    panel->done = panel->total - party_size(river->ferry.left);

    if (memory->refusal) {
        panel->message_role = ROLE_WARNING;
        text_fill(panel->message, sizeof panel->message, "%s", memory->refusal);
    } else if (scene->plan_is_hint || scene->autopilot) {
        return; // the plan's reason says it better
    } else if (party_size(load) > 0) {
        text_fill(panel->message, sizeof panel->message, "Aboard: %s.", party_in_words(load).text);
    } else if (river->crossings > 0 && river->peril == PERIL_NONE) {
        text_fill(panel->message, sizeof panel->message, "%s rowed %s.",
                  party_in_words(river->last_load).text,
                  river->ferry.boat == BANK_RIGHT ? "over" : "back");
    }
}

static const struct key_hint keys[] = {
    {"←↑↓→", "board"},        {"enter", "row"}, {"v", "graph", INPUT_VIEW},
    {"1 2", "priest, devil"}, {NULL},
};

const struct view river_view = {
    .memory_size = sizeof(struct memory),
    .lasting_size = offsetof(struct memory, cast),
    .press = press,
    .draw = draw,
    .describe = describe,
    .keys = keys,
};
