#include "screens/effects.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "engine/motion.h"

enum {
    FLASH_MS = 70,
    JOLT_MS = 50,

    ROCKET_COUNT = 7,
    ROCKET_GAP_MS = 260,
    CLIMB_MS = 350,
    BLOOM_MS = 900,

    TRANSITION_MS = 130,
};

// The share of a new screen that shows from its first frame.
static const float shown_at_once = 0.7F;

static void invert(struct canvas *board) {
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            board->cells[y * board->stride + x].style.flags ^= STYLE_REVERSE;
}

static void shift(struct canvas *canvas, struct rect area, int columns) {
    const struct canvas board = canvas_part(canvas, area);
    struct canvas copy = canvas_create((struct size){board.width, board.height}, canvas->look);
    canvas_blit(&copy, 0, 0, &board);
    canvas_fill(canvas, area, ' ', style_of(ROLE_PLAIN));
    canvas_blit(canvas, area.x + columns, area.y, &copy);
    canvas_free(&copy);
}

bool effects_crash(struct canvas *canvas, struct rect board, int elapsed_ms) {
    // Each jolt sends the whole board again, so there are few.
    static const int jolts[] = {2, -2, 1, -1};
    if (elapsed_ms < FLASH_MS) {
        struct canvas part = canvas_part(canvas, board);
        invert(&part);
        return true;
    }
    const int jolt = (elapsed_ms - FLASH_MS) / JOLT_MS;
    if (jolt >= COUNT_OF(jolts))
        return false;
    shift(canvas, board, jolts[jolt]);
    return true;
}

// Rockets take turns on the left and the right, since a dialog covers the middle.
static struct burst aim_rocket(const struct canvas *canvas, int rocket, struct rng *rng) {
    const int from_edge = canvas->width / 10 + rng_below(rng, canvas->width / 3 + 1);
    const int row = canvas->height / 6 + rng_below(rng, canvas->height / 3 + 1);
    const int radius = canvas->height / 6 + rng_below(rng, canvas->height / 10 + 1);
    return (struct burst){
        .centre = {rocket % 2 ? from_edge : canvas->width - 1 - from_edge, row},
        .radius = radius,
        .count = 7 * radius,
        .sink = 0.45F,
        .role = role_hue(rocket),
        .seed = rng_next(rng),
        .over_pictures = true,
    };
}

static void draw_climb(struct canvas *canvas, const struct burst *burst, float progress) {
    const int y =
        (int)motion_mix((float)canvas->height, (float)burst->centre.y, motion_ease_out(progress));
    motion_draw_spark(canvas, burst, (struct point){burst->centre.x, y}, U'│');
    motion_draw_spark(canvas, burst, (struct point){burst->centre.x, y + 1}, U'·');
}

bool effects_fireworks(struct canvas *canvas, int elapsed_ms, uint64_t seed) {
    struct rng rng = rng_seeded(seed, RNG_COSMETIC);
    for (int rocket = 0; rocket < ROCKET_COUNT; rocket++) {
        const struct burst burst = aim_rocket(canvas, rocket, &rng);
        const int age_ms = elapsed_ms - rocket * ROCKET_GAP_MS;
        if (age_ms > CLIMB_MS)
            motion_draw_burst(canvas, &burst, motion_progress(age_ms - CLIMB_MS, BLOOM_MS));
        else if (age_ms > 0)
            draw_climb(canvas, &burst, motion_progress(age_ms, CLIMB_MS));
    }
    return elapsed_ms < (ROCKET_COUNT - 1) * ROCKET_GAP_MS + CLIMB_MS + BLOOM_MS;
}

bool effects_transition(struct canvas *canvas, int elapsed_ms) {
    if (elapsed_ms >= TRANSITION_MS)
        return false;
    const float shown =
        motion_mix(shown_at_once, 1, motion_ease_out(motion_progress(elapsed_ms, TRANSITION_MS)));
    // It opens from the middle, but the title and the keys are never held back.
    const int hidden = (int)((1 - shown) * (float)canvas->height / 2);
    const struct style blank = style_of(ROLE_PLAIN);
    canvas_fill(canvas, (struct rect){0, 1, canvas->width, hidden}, ' ', blank);
    canvas_fill(canvas, (struct rect){0, canvas->height - 1 - hidden, canvas->width, hidden}, ' ',
                blank);
    return hidden > 0;
}
