#include "support/exhibit.h"

#include <string.h>

#include "base/memory.h"
#include "store/level_file.h"
#include "term/glyphs.h"

static void release(void *thing) {
    struct exhibit *exhibit = thing;
    session_free(exhibit->session);
    canvas_free(&exhibit->canvas);
    free(exhibit->memory);
    free(exhibit);
}

struct exhibit *exhibit_open(const char *level, uint64_t seed, struct look look) {
    struct level parsed;
    struct fault fault;
    assert_true(level_file_parse("level", level, strlen(level), &parsed, &fault));
    struct exhibit *exhibit = scratch_defer(memory_zeroed(1, sizeof *exhibit), release);
    exhibit->session = session_start(&parsed, seed, &(struct problem){0});
    level_free(&parsed);
    exhibit->memory = memory_zeroed(1, exhibit->session->game->view->memory_size);
    exhibit->scene = (struct scene){.record = &exhibit->session->record,
                                    .phase = PHASE_PLAYING,
                                    .since_action_ms = 1000000,
                                    .move_ms = session_standing(exhibit->session).move_ms};
    exhibit_resize(exhibit, (struct size){60, 22}, look);
    return exhibit;
}

void exhibit_resize(struct exhibit *exhibit, struct size room, struct look look) {
    canvas_free(&exhibit->canvas);
    exhibit->canvas = canvas_create(room, look);
}

static bool offer(struct exhibit *exhibit, struct input input) {
    struct session *session = exhibit->session;
    struct actions actions = {0};
    const bool taken = session->game->view->press(exhibit->memory, session->state, &input,
                                                  &exhibit->scene, &actions);
    for (size_t i = 0; i < actions.count; i++) {
        assert_true(session_act(session, actions.items[i]));
        exhibit->scene.since_action_ms = 0;
    }
    exhibit->scene.steps = session->steps;
    actions_free(&actions);
    return taken;
}

bool exhibit_press(struct exhibit *exhibit, enum input_kind kind) {
    return offer(exhibit, (struct input){.kind = kind});
}

bool exhibit_type(struct exhibit *exhibit, char character) {
    return offer(exhibit, (struct input){INPUT_CHARACTER, (uint32_t)character});
}

const char *exhibit_tick(struct exhibit *exhibit, int count) {
    for (int i = 0; i < count; i++)
        exhibit_press(exhibit, INPUT_TICK);
    const struct session *session = exhibit->session;
    char *moves = scratch_defer(memory_zeroed(session->steps + 1, 1), free);
    for (size_t i = 0; i < session->steps; i++)
        moves[i] = session->game->rules->spell(session->record.actions.items[i]).text[0];
    return moves;
}

const struct canvas *exhibit_draw(struct exhibit *exhibit, int later_ms) {
    struct canvas *canvas = &exhibit->canvas;
    exhibit->scene.now_ms += later_ms;
    exhibit->scene.since_action_ms += later_ms;
    canvas_fill(canvas, canvas_bounds(canvas), ' ', style_of(ROLE_PLAIN));
    exhibit->drawing = exhibit->session->game->view->draw(exhibit->memory, exhibit->session->state,
                                                          &exhibit->scene, canvas);
    return canvas;
}

int exhibit_redraw_changes(struct exhibit *exhibit, int later_ms) {
    const int area = exhibit->canvas.width * exhibit->canvas.height;
    struct cell *before = memory_copy(exhibit->canvas.cells, (size_t)area, sizeof *before);
    const struct cell *after = exhibit_draw(exhibit, later_ms)->cells;
    int changes = 0;
    for (int i = 0; i < area; i++)
        changes += before[i].glyph != after[i].glyph ||
                   !paint_equal(before[i].style.ink, after[i].style.ink) ||
                   !paint_equal(before[i].style.paper, after[i].style.paper);
    free(before);
    return changes;
}

const char *exhibit_text(struct exhibit *exhibit) {
    const struct canvas *canvas = exhibit_draw(exhibit, 0);
    const struct size size = exhibit->drawing.size;
    char *text = scratch_defer(memory_zeroed(grid_area(size) + (size_t)size.height + 1, 1), free);
    char *end = text;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++)
            *end++ = glyphs_to_ascii(canvas_cell(canvas, x, y)->glyph);
        *end++ = '\n';
    }
    return text;
}

struct point exhibit_find(const struct exhibit *exhibit, enum role role) {
    struct point sum = {0, 0};
    int count = 0;
    for (int y = 0; y < exhibit->canvas.height; y++) {
        for (int x = 0; x < exhibit->canvas.width; x++) {
            const struct style style = canvas_cell(&exhibit->canvas, x, y)->style;
            if (style.ink.role == role || style.paper.role == role) {
                sum = (struct point){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    return count ? (struct point){sum.x / count, sum.y / count} : (struct point){-1, -1};
}
