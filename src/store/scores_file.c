#include "store/scores_file.h"

#include <limits.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"

enum { SCORES_VERSION = 1 };

enum { ENTRY_SCORE, ENTRY_STARS, ENTRY_RESULT, ENTRY_NAME, ENTRY_DATE, ENTRY_REPLAY };
static const struct option entry_fields[] = {
    [ENTRY_SCORE] = {"score", OPTION_INTEGER, .min = -INT_MAX, .max = INT_MAX},
    [ENTRY_STARS] = {"stars", OPTION_INTEGER, .max = STAR_LIMIT},
    [ENTRY_RESULT] = {"result", OPTION_CHOICE, .choices = stored_outcomes},
    [ENTRY_NAME] = {"name", OPTION_TEXT},
    [ENTRY_DATE] = {"date", OPTION_TEXT},
    [ENTRY_REPLAY] = {"replay", OPTION_TEXT},
    {0},
};

enum { TABLE_GAME, TABLE_LEVEL, TABLE_RULES, TABLE_ASSISTED, TABLE_SCORES };
static const struct option table_fields[] = {
    [TABLE_GAME] = {"game", OPTION_TEXT},
    [TABLE_LEVEL] = {"level", OPTION_TEXT, .fallback_text = ""},
    [TABLE_RULES] = {"rules", OPTION_TEXT, .fallback_text = ""},
    [TABLE_ASSISTED] = {"assisted", OPTION_BOOLEAN},
    [TABLE_SCORES] = {"scores", OPTION_TABLE, .members = entry_fields},
    {0},
};

enum { FILE_VERSION, FILE_TABLES };
static const struct option file_fields[] = {
    [FILE_VERSION] = DOCUMENT_VERSION_OPTION(SCORES_VERSION),
    [FILE_TABLES] = {"tables", OPTION_TABLE, .members = table_fields},
    {0},
};

static enum reading take_table(const struct value *table, struct scores *scores, size_t *capacity,
                               struct problem *problem) {
    const struct value *fields = table->items;
    if (!fields[TABLE_GAME].text || !fields[TABLE_SCORES].given) {
        problem_at(problem, table->place, "a table needs a game and its scores");
        return READING_DAMAGED;
    }
    const struct game *game = stored_game(&fields[TABLE_GAME], problem);
    if (!game)
        return READING_NEWER;
    for (int i = 0; i < fields[TABLE_SCORES].count; i++) {
        struct value *entry = fields[TABLE_SCORES].items[i].items;
        scores->entries =
            memory_grow(scores->entries, (size_t)scores->count, capacity, sizeof *scores->entries);
        scores->entries[scores->count++] = (struct score){
            .game = game,
            .level = text_copy(fields[TABLE_LEVEL].text),
            .rules = text_copy(fields[TABLE_RULES].text),
            .assisted = fields[TABLE_ASSISTED].number,
            .score = entry[ENTRY_SCORE].number,
            .stars = entry[ENTRY_STARS].number,
            .outcome = (enum outcome)entry[ENTRY_RESULT].number,
            .name = stored_take_text(&entry[ENTRY_NAME]),
            .date = stored_take_text(&entry[ENTRY_DATE]),
            .replay = stored_take_text(&entry[ENTRY_REPLAY]),
        };
    }
    return READING_GOOD;
}

static enum reading parse(const char *path, const char *text, size_t length, struct scores *scores,
                          struct fault *fault) {
    struct settings loaded;
    if (stored_is_newer(text, SCORES_VERSION, &fault->problem))
        return READING_NEWER;
    if (!document_load(path, text, length, file_fields, &loaded, fault))
        return READING_DAMAGED;
    const struct value *tables = &loaded.values[FILE_TABLES];
    enum reading reading = READING_GOOD;
    size_t capacity = 0;
    for (int i = 0; i < tables->count && reading == READING_GOOD; i++)
        reading = take_table(&tables->items[i], scores, &capacity, &fault->problem);
    settings_free(&loaded);
    return reading;
}

enum reading scores_file_read(const char *path, struct scores *scores, struct fault *fault) {
    if (files_missing(path))
        return READING_GOOD;
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    if (!text)
        return READING_UNREADABLE;
    const enum reading reading = parse(path, text, length, scores, fault);
    if (reading != READING_GOOD)
        fault_locate(fault, path, text, length);
    free(text);
    return reading;
}

static void emit_after(FILE *stream, const char *before, const char *text) {
    fputs(before, stream);
    emit_text(stream, text);
}

static void emit_table(FILE *stream, const struct score *entries, int count) {
    emit_after(stream, "  - game: ", entries->game->id);
    emit_after(stream, "\n    level: ", entries->level);
    emit_after(stream, "\n    rules: ", entries->rules);
    fprintf(stream, "\n    assisted: %s\n    scores:\n", entries->assisted ? "true" : "false");
    for (const struct score *entry = entries; entry < entries + count; entry++) {
        fprintf(stream, "      - {score: %d, stars: %d, result: %s", entry->score, entry->stars,
                stored_outcomes[entry->outcome]);
        emit_after(stream, ", name: ", entry->name);
        emit_after(stream, ", date: ", entry->date);
        emit_after(stream, ", replay: ", entry->replay);
        fputs("}\n", stream);
    }
}

bool scores_file_write(const char *path, const struct scores *scores, struct fault *fault) {
    struct draft draft;
    draft_open(&draft);
    fprintf(draft.stream, "version: %d\ntables:\n", SCORES_VERSION);
    for (int first = 0, count = 0; first < scores->count; first += count) {
        count = scores_table_length(scores, first);
        emit_table(draft.stream, &scores->entries[first], count);
    }
    draft_close(&draft);
    const bool written = files_write_atomically(path, draft.text, draft.length, fault);
    free(draft.text);
    return written;
}
