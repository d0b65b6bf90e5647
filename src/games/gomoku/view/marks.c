#include "games/gomoku/view/view.h"

bool gomoku_coaching(const struct gomoku_memory *memory, const struct scene *scene) {
    return scene->occasion != OCCASION_PREVIEW &&
           level_number(&scene->record->level, GOMOKU_COACH) != memory->coach_toggled;
}

bool gomoku_hint(const struct scene *scene, action_id *action) {
    if (!scene->plan || !scene->plan_is_hint || scene->plan_played >= scene->plan->actions.count)
        return false;
    *action = scene->plan->actions.items[scene->plan_played];
    return true;
}

static bool is_watched(const struct scene *scene) {
    return scene->autopilot || scene->occasion != OCCASION_PLAY;
}

// Against a person the line is the opponent's private thought, until the coach is called in.
int gomoku_expected(const struct gomoku_memory *memory, const struct scene *scene,
                    action_id line[EXPECTED_LIMIT]) {
    const struct plan *plan = scene->plan;
    if (!plan || !(is_watched(scene) || scene->plan_is_hint || gomoku_coaching(memory, scene)))
        return 0;
    int count = 0;
    for (size_t i = scene->plan_played; i < plan->actions.count && count < EXPECTED_LIMIT; i++)
        line[count++] = plan->actions.items[i];
    for (size_t i = 0; i < plan->outlook.count && count < EXPECTED_LIMIT; i++)
        line[count++] = plan->outlook.items[i];
    return count;
}

static struct spot *spot_at(struct spots *spots, struct point at) {
    return &spots->at[grid_index(spots->grid, at)];
}

static bool is_decisive(enum threat threat) {
    return threat == THREAT_DOUBLE_THREE || threat >= THREAT_FOUR_THREE;
}

// Each fits the narrowest screen.
static const char *advise(enum threat own, enum threat other) {
    if (own == THREAT_FIVE)
        return "You can make five at +.";
    if (other == THREAT_FIVE)
        return "Block the four at ! now.";
    if (own >= THREAT_FOUR_THREE)
        return "A stone at + makes two threats.";
    if (other == THREAT_OPEN_FOUR)
        return "Block at ! now, or make a four.";
    if (other != THREAT_NONE)
        return "Watch for two threats at once at !.";
    return own != THREAT_NONE ? "A stone at + makes two open threes." : NULL;
}

// Each side's strongest threats only: a board full of marks teaches nothing.
static enum threat mark_threats(struct spots *spots, const struct gomoku *game, enum stone side,
                                enum threat least, enum spot_note note) {
    const int count = (int)grid_area(spots->grid);
    enum threat threats[GOBAN_MAX_POINTS];
    enum threat strongest = THREAT_NONE;
    for (int i = 0; i < count; i++) {
        threats[i] = goban_threat(&game->goban, grid_point(spots->grid, i), side);
        if (is_decisive(threats[i]) && threats[i] >= least && threats[i] > strongest)
            strongest = threats[i];
    }
    for (int i = 0; i < count && strongest != THREAT_NONE; i++)
        if (threats[i] == strongest && (note == NOTE_CHANCE || spots->at[i].note != NOTE_FORBIDDEN))
            spots->at[i].note = note;
    return strongest;
}

static void coach(struct spots *spots, const struct gomoku *game) {
    const enum stone mover = game->goban.to_move;
    const enum threat other =
        mark_threats(spots, game, stone_other(mover), THREAT_NONE, NOTE_DANGER);
    // A threat is in time only if it is as quick as theirs, and a four is quicker than any three.
    const enum threat in_time = other == THREAT_OPEN_FOUR ? THREAT_FOUR_THREE : other;
    spots->advice = advise(mark_threats(spots, game, mover, in_time, NOTE_CHANCE), other);
}

static void mark_plan(struct spots *spots, const struct gomoku_memory *memory,
                      const struct gomoku *game, const struct scene *scene) {
    action_id line[EXPECTED_LIMIT];
    const int count = gomoku_expected(memory, scene, line);
    // A numbered line is for studying. It gives way to the coach, whose advice names its marks.
    for (int i = 0; is_watched(scene) && i < count; i++) {
        struct spot *spot = spot_at(spots, gomoku_point(game, line[i]));
        if (spot->stone == STONE_NONE && spot->note != NOTE_CHANCE && spot->note != NOTE_DANGER)
            *spot = (struct spot){STONE_NONE, NOTE_EXPECTED, .order = i + 1};
    }
    action_id hint = 0;
    if (!gomoku_hint(scene, &hint))
        return;
    const struct actions *played = &scene->record->actions;
    if (scene->occasion == OCCASION_REPLAY && scene->steps < played->count)
        spot_at(spots, gomoku_point(game, played->items[scene->steps]))->note = NOTE_PLAYED;
    spot_at(spots, gomoku_point(game, hint))->note = NOTE_HINT;
}

void gomoku_mark(struct spots *spots, const struct gomoku_memory *memory, const struct gomoku *game,
                 const struct scene *scene) {
    const struct goban *goban = &game->goban;
    const bool live = game->ending == GOMOKU_UNFINISHED && scene->occasion != OCCASION_PREVIEW;
    *spots = (struct spots){.grid = gomoku_grid(game)};
    for (int i = 0; i < (int)grid_area(spots->grid); i++) {
        const struct point at = grid_point(spots->grid, i);
        spots->at[i].stone = goban_at(goban, at);
        if (live && goban_foul(goban, at, STONE_BLACK) != FOUL_NONE)
            spots->at[i].note = NOTE_FORBIDDEN;
    }
    if (game->move_count && scene->occasion != OCCASION_PREVIEW)
        spot_at(spots, gomoku_point(game, game->moves[game->move_count - 1]))->note = NOTE_LAST;

    const struct goban_row row = game->row;
    for (int i = 0; game->ending == GOMOKU_FIVE && i < row.length; i++) {
        const struct point at = {row.start.x + i * row.step.x, row.start.y + i * row.step.y};
        spot_at(spots, at)->note = NOTE_WINNING;
    }
    if (!live)
        return;
    if (gomoku_coaching(memory, scene) && !gomoku_rules.standing(game).opponents_turn)
        coach(spots, game);
    mark_plan(spots, memory, game, scene);
    if (!is_watched(scene))
        spot_at(spots, gomoku_cursor(memory, game))->cursor = true;
}
