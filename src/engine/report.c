#include "engine/report.h"

#include <inttypes.h>
#include <string.h>

#include "engine/session.h"

static void begin_field(struct report *report, const char *key) {
    fprintf(report->stream, report->json ? ",\"%s\":" : ", %s ", key);
}

static void put_json_only(struct report *report, const char *punctuation) {
    if (report->json)
        fputs(punctuation, report->stream);
}

static void put_string(struct report *report, const char *text, size_t length) {
    put_json_only(report, "\"");
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)text[i];
        if (byte < ' ' || (report->json && (byte == '"' || byte == '\\')))
            fprintf(report->stream, "\\u%04x", byte);
        else
            putc_unlocked(byte, report->stream);
    }
    put_json_only(report, "\"");
}

static void put_separator(struct report *report, size_t index) {
    if (index)
        fputc(report->json ? ',' : ' ', report->stream);
}

void report_number(struct report *report, const char *key, int64_t number) {
    begin_field(report, key);
    fprintf(report->stream, "%" PRId64, number);
}

void report_text(struct report *report, const char *key, const char *text) {
    begin_field(report, key);
    put_string(report, text, strlen(text));
}

void report_points(struct report *report, const char *key, const struct point *points,
                   size_t count) {
    begin_field(report, key);
    put_json_only(report, "[");
    for (size_t i = 0; i < count; i++) {
        put_separator(report, i);
        fprintf(report->stream, "[%d,%d]", points[i].x, points[i].y);
    }
    put_json_only(report, "]");
}

void report_map(struct report *report, const char *key, const struct map *map) {
    const size_t width = (size_t)map->size.width;
    begin_field(report, key);
    put_json_only(report, "[");
    for (size_t y = 0; y < (size_t)map->size.height; y++) {
        if (report->json)
            put_separator(report, y);
        else
            fputc('\n', report->stream);
        put_string(report, map->tiles + y * width, width);
    }
    fputc(report->json ? ']' : '\n', report->stream);
}

void report_moves_joined(struct report *report, const struct record *record) {
    begin_field(report, "moves");
    put_json_only(report, "\"");
    for (size_t i = 0; i < record->actions.count; i++)
        fputs(record->level.game->rules->spell(record->actions.items[i]).text, report->stream);
    put_json_only(report, "\"");
}

void report_moves_listed(struct report *report, const struct record *record) {
    begin_field(report, "moves");
    put_json_only(report, "[");
    for (size_t i = 0; i < record->actions.count; i++) {
        const struct word word = record->level.game->rules->spell(record->actions.items[i]);
        put_separator(report, i);
        put_string(report, word.text, strlen(word.text));
    }
    put_json_only(report, "]");
}

// In a game for two, the result is that of the side that moved first.
static enum outcome reported_outcome(struct standing standing) {
    if (standing.second_side && standing.outcome == OUTCOME_WON)
        return OUTCOME_LOST;
    if (standing.second_side && standing.outcome == OUTCOME_LOST)
        return OUTCOME_WON;
    return standing.outcome;
}

enum outcome report_session(struct report *report, const struct session *session, bool trace) {
    const struct game *game = session->game;
    const enum outcome outcome = reported_outcome(session_standing(session));
    fprintf(report->stream,
            report->json ? "{\"game\":\"%s\",\"seed\":%" PRIu64 ",\"result\":\"%s\",\"steps\":%zu"
                         : "%s, seed %" PRIu64 ": %s, steps %zu",
            game->id, session->record.seed, outcome_name(outcome), session->steps);
    game->report(report, session->state, trace ? &session->record : NULL);
    fputs(report->json ? "}\n" : "\n", report->stream);
    return outcome;
}
