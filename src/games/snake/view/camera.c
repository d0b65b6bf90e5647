#include "games/snake/view/camera.h"

#include "base/numbers.h"
#include "engine/motion.h"

enum {
    // An odd number, so that no stop is a diagonal, where "up" could mean either of two ways.
    TURNS_PER_QUARTER = 3,
    CIRCLE_MS = 120000,
    EASING_MS = 170, // in which about two thirds of the remaining way is covered
    LONGEST_STEP_MS = 100,
};

static const float turn_angle = FULL_TURN / (DIRECTION_COUNT * TURNS_PER_QUARTER);
static const float zoom_factor = 1.35F;
static const float playing_pitch = 0.92F;
static const float low_pitch = 0.6F;

// In pixels to a board cell. A board that would be smaller than playable is followed instead.
static const float playable_scale = 2.0F;
static const float following_scale = 3.9F;
static const float least_scale = 1.2F;
static const float least_usual_span = 14;
static const float closest_span = 6;

bool camera_press(struct camera *camera, const struct input *input) {
    const uint32_t key = input->kind == INPUT_CHARACTER ? input->character : 0;
    const int turn = (key == '[') - (key == ']');
    const int zoom = (key == 'z' || input->kind == INPUT_PAGE_UP) -
                     (key == 'x' || input->kind == INPUT_PAGE_DOWN);
    camera->framing.turns += turn;
    camera->framing.zoom += zoom;
    return turn || zoom;
}

enum direction camera_direction(const struct camera *camera, enum direction on_screen) {
    const int quarters = round_int((float)camera->framing.turns / TURNS_PER_QUARTER);
    return (enum direction)wrap_int((int)on_screen + quarters, DIRECTION_COUNT);
}

static float pixels_across(const struct subject *subject) {
    return (float)min_int(subject->room.width, 3 * subject->room.height);
}

static float widest_span(const struct subject *subject) {
    return min_float((float)max_int(subject->board.width, subject->board.height),
                     pixels_across(subject) / least_scale);
}

// How many cells of the board to show across. A zoom that has run past either end is taken back,
// so that the next press the other way shows at once.
static float choose_span(struct camera *camera, const struct subject *subject) {
    const float whole = (float)max_int(subject->board.width, subject->board.height);
    const float pixels = pixels_across(subject);
    const float usual =
        pixels / whole >= playable_scale
            ? whole
            : min_float(whole, max_float(pixels / following_scale, least_usual_span));
    const float widest = widest_span(subject);
    const float closest = min_float(whole, closest_span);
    float span = usual;
    int zoom = 0;
    for (; zoom < camera->framing.zoom && span > closest; zoom++)
        span /= zoom_factor;
    for (; zoom > camera->framing.zoom && span < widest; zoom--)
        span *= zoom_factor;
    camera->framing.zoom = zoom;
    return clamp_float(span, closest, widest);
}

static float keep_within(float centre, float span, int side) {
    return clamp_float(centre, span / 2, (float)side - span / 2);
}

static struct shot playing_shot(const struct camera *camera, struct size board, float span) {
    const float width = min_float(span, (float)board.width);
    const float height = min_float(span, (float)board.height);
    return (struct shot){
        .centre = {keep_within(camera->aim.x, width, board.width),
                   keep_within(camera->aim.y, height, board.height), 0},
        .width = width + 1, // with the rim
        .height = height + 1,
        .yaw = turn_angle * (float)camera->framing.turns,
        .pitch = playing_pitch,
        .fill = 1,
    };
}

// The whole table from one side, with which a game opens and closes.
static struct shot distant_shot(const struct camera *camera, const struct subject *subject,
                                float turns, float fill) {
    struct shot shot = playing_shot(camera, subject->board, widest_span(subject));
    shot.yaw += turns * turn_angle;
    shot.pitch = low_pitch;
    shot.fill = fill;
    return shot;
}

static struct shot wanted_shot(struct camera *camera, const struct subject *subject,
                               const struct scene *scene) {
    const float span = choose_span(camera, subject);
    // Any move of the camera sends the whole picture, so it lets the head roam a little.
    // Beyond that it is towed along, or without motion it jumps.
    const struct vector drift = vector_along(subject->head, camera->aim, -1);
    const float slack = span * (scene->motion ? 0.1F : 0.3F);
    if (!camera->placed || (!scene->motion && max_float(fabsf(drift.x), fabsf(drift.y)) > slack)) {
        camera->aim = subject->head;
    } else {
        camera->aim.x += drift.x - clamp_float(drift.x, -slack, slack);
        camera->aim.y += drift.y - clamp_float(drift.y, -slack, slack);
    }
    if (scene->phase == PHASE_OVER && scene->motion)
        return distant_shot(camera, subject, 0.7F, 0.95F);
    // Whoever waits to start is shown the whole table.
    return playing_shot(camera, subject->board,
                        scene->phase == PHASE_READY && !camera->framing.zoom ? widest_span(subject)
                                                                             : span);
}

// Returns whether there is still some way to go.
static bool approach(float *value, float wanted, float share) {
    *value = motion_mix(*value, wanted, share);
    if (fabsf(*value - wanted) > 0.004F)
        return true;
    *value = wanted;
    return false;
}

static bool ease_shot(struct shot *shot, const struct shot *wanted, float share) {
    bool moving = approach(&shot->centre.x, wanted->centre.x, share);
    moving |= approach(&shot->centre.y, wanted->centre.y, share);
    moving |= approach(&shot->width, wanted->width, share);
    moving |= approach(&shot->height, wanted->height, share);
    moving |= approach(&shot->yaw, wanted->yaw, share);
    moving |= approach(&shot->pitch, wanted->pitch, share);
    moving |= approach(&shot->fill, wanted->fill, share);
    return moving;
}

bool camera_move(struct camera *camera, const struct subject *subject, const struct scene *scene) {
    const float step_ms =
        LONGEST_STEP_MS * motion_progress(scene->now_ms - camera->moved_ms, LONGEST_STEP_MS);
    camera->moved_ms = scene->now_ms;
    struct shot wanted = wanted_shot(camera, subject, scene);
    if (!camera->placed) {
        camera->placed = true;
        camera->shot = distant_shot(camera, subject, -1.5F, 0.7F);
    }

    // It keeps `turns` in step, so that whoever takes over steers by what they see.
    const bool circling = scene->occasion == OCCASION_DEMO && scene->autopilot && scene->motion &&
                          scene->phase == PHASE_PLAYING;
    if (circling && fabsf(wanted.yaw - camera->shot.yaw) < turn_angle * 0.6F) {
        wanted.yaw = camera->shot.yaw += FULL_TURN * step_ms / CIRCLE_MS;
        camera->framing.turns = round_int(wanted.yaw / turn_angle);
    }
    const float share = scene->motion ? step_ms / (step_ms / 2 + EASING_MS) : 1;
    return ease_shot(&camera->shot, &wanted, share) || circling;
}
