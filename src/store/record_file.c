#include "store/record_file.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/moves.h"
#include "store/record_defaults.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"

#define END_OF_LABEL "\nseed:"

enum {
    RECORD_VERSION = 1,
    LABEL_BYTES = 4096,
    STATUS_DIGITS = 11,
    LONG_FILE_BYTES = 256 << 10,
    LONG_GAME_STEPS = 100000,
};

enum field {
    FIELD_VERSION,
    FIELD_STEPS,
    FIELD_SCORE,
    FIELD_ASSISTED,
    FIELD_RESULT,
    FIELD_GAME,
    FIELD_NAME,
    FIELD_RULES,
    FIELD_PLAYER,
    FIELD_DATE,
    FIELD_SEED,
    FIELD_AUTHOR,
    FIELD_DESCRIPTION,
    FIELD_LEVEL,
    FIELD_DEFAULTS,
    FIELD_MOVES,
    FIELD_COUNT,
};

static bool is_seed(const char *text) {
    return text_to_unsigned(text, &(uint64_t){0});
}

// The members of the two groups depend on the game.
static const struct option fields[FIELD_COUNT + 1] = {
    [FIELD_VERSION] = DOCUMENT_VERSION_OPTION(RECORD_VERSION),
    [FIELD_STEPS] = {"steps", OPTION_INTEGER, .max = MOVES_LIMIT},
    [FIELD_SCORE] = {"score", OPTION_INTEGER, .min = -INT_MAX, .max = INT_MAX},
    [FIELD_ASSISTED] = {"assisted", OPTION_BOOLEAN},
    [FIELD_RESULT] = {"result", OPTION_CHOICE, .choices = stored_outcomes},
    [FIELD_GAME] = {"game", OPTION_TEXT},
    [FIELD_NAME] = {"name", OPTION_TEXT},
    [FIELD_RULES] = {"rules", OPTION_TEXT},
    [FIELD_PLAYER] = {"player", OPTION_TEXT},
    [FIELD_DATE] = {"date", OPTION_TEXT},
    [FIELD_SEED] = {"seed", OPTION_TEXT, .accepts = is_seed, .accepted = "a whole number"},
    [FIELD_AUTHOR] = {"author", OPTION_TEXT},
    [FIELD_DESCRIPTION] = {"description", OPTION_TEXT},
    [FIELD_LEVEL] = {"level", OPTION_GROUP},
    [FIELD_DEFAULTS] = {"defaults", OPTION_GROUP},
    [FIELD_MOVES] = {"moves", OPTION_TEXT},
};

struct record_label record_label_of(const struct session *session, const char *rules,
                                    const char *player) {
    const struct standing standing = session_standing(session);
    return (struct record_label){
        .game = session->game,
        .title = text_copy(level_title(&session->record.level)),
        .rules = text_copy(rules),
        .player = text_copy(player),
        .date = stored_date(),
        .outcome = standing.outcome,
        .score = standing.score,
        .steps = session->steps,
        .assisted = session->record.assisted,
    };
}

void record_label_free(struct record_label *label) {
    free(label->title);
    free(label->rules);
    free(label->player);
    free(label->date);
    *label = (struct record_label){0};
}

char *record_file_status(const struct record_label *label) {
    const int width = label->outcome == OUTCOME_PLAYING ? STATUS_DIGITS : 0;
    return text_format("version: %d\nsteps: %*zu\nscore: %*d\nassisted: %*s\n", RECORD_VERSION,
                       width, label->steps, width, label->score, width ? width - 3 : 0,
                       label->assisted ? "true" : "false");
}

static void emit_field(FILE *stream, enum field field, char *text) {
    if (text && *text)
        emit_entry(stream, 0, &fields[field], &(struct value){.text = text});
}

void record_file_emit(FILE *stream, const struct record *record, const struct record_label *label) {
    const struct level *level = &record->level;
    char *status = record_file_status(label);
    fprintf(stream, "%sresult: %s\ngame: %s\n", status, stored_outcomes[label->outcome],
            level->game->id);
    free(status);
    emit_field(stream, FIELD_NAME, level->name);
    emit_field(stream, FIELD_RULES, label->rules);
    emit_field(stream, FIELD_PLAYER, label->player);
    emit_field(stream, FIELD_DATE, label->date);
    fprintf(stream, "seed: %" PRIu64 "\n", record->seed);
    emit_field(stream, FIELD_AUTHOR, level->author);
    emit_field(stream, FIELD_DESCRIPTION, level->description);

    struct settings defaults = record_defaults_in_use(&level->settings);
    fputs("level:\n", stream);
    emit_settings(stream, 2, &level->settings);
    fputs("defaults:\n", stream);
    emit_settings(stream, 2, &defaults);
    settings_free(&defaults);

    fputs(label->steps ? "moves: |\n " : "moves: |", stream);
    moves_emit(stream, level->game->rules, record->actions.items, label->steps, "\n ");
    fputc('\n', stream);
}

bool record_file_fill(int descriptor, void *contents) {
    struct record_contents *file = contents;
    FILE *stream = fdopen(dup(descriptor), "w");
    if (!stream)
        return false;
    char buffer[1 << 16];
    setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    record_file_emit(stream, file->record, file->label);
    const long length = ftell(stream);
    const bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed)
        return false;
    file->length = (size_t)length;
    errno = EFBIG;
    return file->length <= file->byte_limit && file->label->steps <= MOVES_LIMIT;
}

// Loads the fields by `table`, which is filled in here to suit the game.
static enum reading read_fields(const char *text, size_t length, struct option *table,
                                struct settings *out, const struct game **game,
                                struct problem *problem) {
    struct document document;
    if (stored_is_newer(text, RECORD_VERSION, problem))
        return READING_NEWER;
    if (!document_open(&document, text, length, problem))
        return READING_DAMAGED;
    enum reading reading = READING_DAMAGED;
    const struct node *id = node_find(&document.root, "game");
    if (!id || !id->text || node_is_null(id) || !node_find(&document.root, "result")) {
        problem_at(problem, (struct place){1, 1}, "this is not a save or a replay");
    } else if (!(*game =
                     stored_game(&(struct value){.text = id->text, .place = id->start}, problem))) {
        reading = READING_NEWER;
    } else {
        memcpy(table, fields, sizeof fields);
        table[FIELD_LEVEL].members = table[FIELD_DEFAULTS].members = (*game)->options;
        reading = document_read(&document, table, out, problem) ? READING_GOOD : READING_DAMAGED;
    }
    document_close(&document);
    return reading;
}

static struct record_label take_label(const struct game *game, struct value *values) {
    return (struct record_label){
        .game = game,
        .title = text_copy(level_title(&(struct level){.name = values[FIELD_NAME].text})),
        .rules = stored_take_text(&values[FIELD_RULES]),
        .player = stored_take_text(&values[FIELD_PLAYER]),
        .date = stored_take_text(&values[FIELD_DATE]),
        .outcome = (enum outcome)values[FIELD_RESULT].number,
        .score = values[FIELD_SCORE].number,
        .steps = (size_t)values[FIELD_STEPS].number,
        .assisted = values[FIELD_ASSISTED].number,
    };
}

static struct level take_level(const struct game *game, struct value *values) {
    struct level level = {
        .game = game,
        .name = text_copy(values[FIELD_NAME].text),
        .author = text_copy(values[FIELD_AUTHOR].text),
        .description = text_copy(values[FIELD_DESCRIPTION].text),
        .settings = {game->options, values[FIELD_LEVEL].items},
    };
    values[FIELD_LEVEL] = (struct value){0};
    record_defaults_restore(&level.settings, values[FIELD_DEFAULTS].items);
    return level;
}

static bool take_moves(struct record *record, const struct value *values, struct problem *problem) {
    const struct value *moves = &values[FIELD_MOVES];
    if (!values[FIELD_SEED].text || !moves->text)
        return problem_at(problem, (struct place){1, 1}, "the %s missing; is the file cut short?",
                          moves->text ? "seed is" : "moves are");
    text_to_unsigned(values[FIELD_SEED].text, &record->seed);
    size_t most = 0;
    if (!moves_parse(moves->text, (struct place){moves->place.line + 1, 3},
                     record->level.game->rules, &record->actions, &most, problem))
        return false;
    return most >= (size_t)values[FIELD_STEPS].number ||
           problem_at(problem, values[FIELD_STEPS].place,
                      "only %zu of these moves are there; is the file cut short?", most);
}

// That an AI gave up is not in the moves, so it is taken on trust.
static bool check_result(struct session *session, const struct value *result,
                         struct problem *problem) {
    const enum outcome stated = (enum outcome)result->number;
    if (stated == OUTCOME_STALLED || stated == OUTCOME_UNSOLVABLE)
        session_give_up(session, &(struct plan){.unsolvable = stated == OUTCOME_UNSOLVABLE});
    const enum outcome reached = session_standing(session).outcome;
    return stated == OUTCOME_PLAYING || stated == reached ||
           problem_at(problem, result->place, "the moves give the result \"%s\" instead",
                      stored_outcomes[reached]);
}

static struct session *play_out(const struct game *game, struct value *values,
                                struct problem *problem) {
    struct record record = {.level = take_level(game, values),
                            .assisted = values[FIELD_ASSISTED].number};
    if (!take_moves(&record, values, problem)) {
        record_free(&record);
        return NULL;
    }
    struct session *session = session_restore(&record, problem);
    if (session && check_result(session, &values[FIELD_RESULT], problem))
        return session;
    if (!problem->place.line)
        problem->place = values[FIELD_MOVES].place;
    session_free(session);
    return NULL;
}

// With no `session`, only the label is wanted.
static enum reading parse(const char *text, size_t length, struct session **session,
                          struct record_label *label, struct problem *problem) {
    struct option table[FIELD_COUNT + 1];
    struct settings loaded;
    const struct game *game = NULL;
    enum reading reading = read_fields(text, length, table, &loaded, &game, problem);
    if (reading != READING_GOOD)
        return reading;
    if (session && !(*session = play_out(game, loaded.values, problem)))
        reading = READING_DAMAGED;
    else
        *label = take_label(game, loaded.values);
    settings_free(&loaded);
    return reading;
}

enum reading record_file_parse(const char *file, const char *text, size_t length,
                               struct session **session, struct record_label *label,
                               struct fault *fault) {
    const enum reading reading = parse(text, length, session, label, &fault->problem);
    if (reading != READING_GOOD)
        fault_locate(fault, file, text, length);
    return reading;
}

enum reading record_file_load(const char *path, struct session **session,
                              struct record_label *label, struct fault *fault) {
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    if (!text)
        return READING_UNREADABLE;
    const enum reading reading = record_file_parse(path, text, length, session, label, fault);
    free(text);
    return reading;
}

enum reading record_file_peek(const char *path, struct record_label *label, struct fault *fault) {
    size_t length = 0;
    char *text = files_read_head(path, LABEL_BYTES, &length, fault);
    if (!text)
        return READING_UNREADABLE;
    const char *end = strstr(text, END_OF_LABEL);
    const bool found =
        end && parse(text, (size_t)(end - text), NULL, label, &fault->problem) == READING_GOOD;
    free(text);
    if (found)
        return READING_GOOD;

    // Only the whole file can tell whether it is damaged or just laid out differently.
    struct session *session = NULL;
    const enum reading reading = record_file_load(path, &session, label, fault);
    session_free(session);
    return reading;
}

// Runs of one move make a long game a short file, so the size alone does not tell.
bool record_file_is_long(const char *path) {
    if (files_stamp(path).size > LONG_FILE_BYTES)
        return true;
    struct record_label label = {0};
    record_file_peek(path, &label, &(struct fault){0});
    const bool is_long = label.steps > LONG_GAME_STEPS;
    record_label_free(&label);
    return is_long;
}
