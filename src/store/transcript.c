#include "store/transcript.h"

#include <strings.h>

#include "games/gomoku/gomoku.h"

bool transcript_set_size(struct transcript *transcript, long width, long height, struct place place,
                         struct problem *problem) {
    if (width != height || width < GOBAN_MIN_SIZE || width > GOBAN_MAX_SIZE)
        return problem_at(problem, place,
                          "the board is %ldx%ld; it must be a square of %d to %d points a side",
                          width, height, GOBAN_MIN_SIZE, GOBAN_MAX_SIZE);
    transcript->size = (int)width;
    return true;
}

bool transcript_set_rule(struct transcript *transcript, const char *name) {
    static const char *const numbers[] = {"0", "1", "4"};
    const char *const *names = gomoku_game.options[GOMOKU_RULE].choices;
    for (enum goban_rule rule = GOBAN_FREESTYLE; rule <= GOBAN_RENJU; rule++) {
        if (strcasecmp(name, names[rule]) == 0 || strcasecmp(name, numbers[rule]) == 0) {
            transcript->rule = rule;
            transcript->rule_is_known = true;
            return true;
        }
    }
    return false;
}

bool transcript_add(struct transcript *transcript, struct point at, struct place place,
                    struct problem *problem) {
    if (transcript->move_count == GOBAN_MAX_POINTS)
        return problem_at(problem, place, "there are more moves than the largest board has points");
    transcript->moves[transcript->move_count].at = at;
    transcript->moves[transcript->move_count++].place = place;
    return true;
}

static struct level level_of(const struct transcript *transcript, enum goban_rule rule) {
    struct level level = level_defaults(&gomoku_game);
    struct settings *settings = &level.settings;
    level.name = text_copy(transcript->name[0] ? transcript->name : "Imported game");
    settings_put(settings, GOMOKU_SIZE, (struct value){.number = transcript->size});
    settings_put(settings, GOMOKU_RULE, (struct value){.number = (int)rule});
    settings_put(settings, GOMOKU_PLAYER, (struct value){.number = GOMOKU_BOTH});
    settings_put(settings, GOMOKU_TO_MOVE, (struct value){.number = (int)transcript->first});

    const struct size grid = {transcript->size, transcript->size};
    struct map map = map_filled(grid, MAP_FLOOR);
    bool any_stone = false;
    for (int i = 0; i < (int)grid_area(grid); i++) {
        const char stone = transcript->stones[i / grid.width][i % grid.width];
        if (stone) {
            map.tiles[i] = stone;
            any_stone = true;
        }
    }
    if (any_stone)
        settings_put(settings, GOMOKU_MAP, (struct value){.map = map});
    else
        map_free(&map);
    return level;
}

static bool play_out(const struct transcript *transcript, struct record *record,
                     struct problem *problem) {
    struct gomoku game;
    if (!gomoku_set_up(&game, &record->level, problem))
        return false;
    for (int i = 0; i < transcript->move_count; i++) {
        const struct point at = transcript->moves[i].at;
        const struct place place = transcript->moves[i].place;
        if (!grid_contains(gomoku_grid(&game), at))
            return problem_at(problem, place, "move %d is off the %dx%d board", i + 1,
                              transcript->size, transcript->size);
        const char *refusal = gomoku_refusal(&game, at);
        if (refusal)
            return problem_at(problem, place, "move %d, %s, %s", i + 1,
                              gomoku_spell(gomoku_action(&game, at)).text, refusal);
        gomoku_play(&game, at);
        actions_add(&record->actions, gomoku_action(&game, at));
    }
    return true;
}

static bool record_under(const struct transcript *transcript, enum goban_rule rule,
                         struct record *record, struct problem *problem) {
    *record = (struct record){.level = level_of(transcript, rule)};
    if (play_out(transcript, record, problem))
        return true;
    record_free(record);
    return false;
}

// Most files name no rule. One that plays on past six in a row was not freestyle.
bool transcript_record(const struct transcript *transcript, struct record *record,
                       struct problem *problem) {
    if (transcript->rule_is_known)
        return record_under(transcript, transcript->rule, record, problem);
    return record_under(transcript, GOBAN_FREESTYLE, record, problem) ||
           record_under(transcript, GOBAN_STANDARD, record, &(struct problem){0});
}
