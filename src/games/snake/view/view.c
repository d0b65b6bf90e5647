// Snake's keys and panel, and the choice between its two pictures.
#include "engine/steering.h"
#include "games/snake/view/flat.h"
#include "games/snake/view/solid.h"

// The choice of view and the camera's framing outlast a restart, so they come first.
struct memory {
    bool view_switched; // away from the one in the settings
    struct camera camera;
    struct viewport viewport;
    struct steering steering;
    struct meal meal;
};

static const struct key_hint flat_keys[] = {{"←↑↓→", "steer"}, {"v", "3D", INPUT_VIEW}, {0}};
static const struct key_hint solid_keys[] = {
    {"←↑↓→", "steer"}, {"v", "flat", INPUT_VIEW}, {"[ ]", "turn"}, {"z x", "zoom"}, {0}};
static const struct key_hint all_keys[] = {{"←↑↓→", "steer"},
                                           {"v", "3D or flat", INPUT_VIEW},
                                           {"[ ]", "turn the 3D view"},
                                           {"z x", "zoom the 3D view"},
                                           {0}};

static bool is_3d(const struct memory *memory, const struct snake *snake,
                  const struct scene *scene) {
    const bool preferred = level_number(snake->level, SNAKE_VIEW) == SNAKE_VIEW_3D;
    return scene->occasion != OCCASION_PREVIEW && preferred != memory->view_switched;
}

static void steer(struct memory *memory, const struct snake *snake, const struct scene *scene,
                  enum direction key) {
    const enum direction wanted =
        is_3d(memory, snake, scene) ? camera_direction(&memory->camera, key) : key;
    const bool refused = memory->steering.count == 0 && snake_reverses(snake, wanted);
    if (!refused && !scene->autopilot && scene->phase != PHASE_OVER)
        steering_ask(&memory->steering, snake->heading, wanted);
}

static bool press(void *view_memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions) {
    struct memory *memory = view_memory;
    const struct snake *snake = state;
    if (input_is_direction(input)) {
        steer(memory, snake, scene, (enum direction)input->kind);
    } else if (input->kind == INPUT_TICK) {
        actions_add(actions, (int)steering_take(&memory->steering, snake->heading));
    } else if (input->kind == INPUT_RESET) {
        memory->steering.count = 0;
    } else if (input->kind == INPUT_VIEW) {
        memory->view_switched = !memory->view_switched;
        memory->camera.placed = false;
    } else {
        return is_3d(memory, snake, scene) && camera_press(&memory->camera, input);
    }
    return true;
}

static struct drawing draw(void *view_memory, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    struct memory *memory = view_memory;
    const struct figure figure = figure_of(state, scene, &memory->meal);
    return is_3d(memory, state, scene) ? solid_draw(&figure, &memory->camera, canvas)
                                       : flat_draw(&figure, &memory->viewport, canvas);
}

// Nothing here changes between apples: a count of moves would cost as much as the move itself.
static void describe(const void *memory, const void *state, const struct scene *scene,
                     struct panel *panel) {
    const struct snake *snake = state;
    const int move_ms = snake_rules.standing(snake).move_ms;
    panel_add(panel, "Score", "%d", snake->eaten);
    if (snake->goal)
        panel_add(panel, "Goal", "%d", snake->goal);
    panel_add(panel, "Length", "%d", snake->length);
    panel_add(panel, "Full", "%d%%", 100 * snake->length / snake->floor_count);
    panel_add(panel, "Speed", "%d", (1000 + move_ms / 2) / move_ms);
    panel->done = snake->goal ? snake->eaten : snake->length;
    panel->total = snake->goal ? snake->goal : snake->floor_count;
    panel->keys = is_3d(memory, snake, scene) ? solid_keys : flat_keys;
}

const struct view snake_view = {
    .memory_size = sizeof(struct memory),
    .press = press,
    .draw = draw,
    .describe = describe,
    .keys = all_keys,
    .lasting_size = offsetof(struct memory, camera) + sizeof(struct framing),
};
