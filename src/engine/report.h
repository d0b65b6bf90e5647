// The line that `solve` prints for a game, for people or as JSON. Games add their own fields.
#pragma once

#include <stdio.h>

#include "engine/record.h"
#include "engine/standing.h"

struct session;

struct report {
    FILE *stream;
    bool json;
};

// Prints the whole line and returns its result. A trace needs the session to have kept its actions.
enum outcome report_session(struct report *report, const struct session *session, bool trace);

void report_number(struct report *report, const char *key, int64_t number);
void report_text(struct report *report, const char *key, const char *text);
void report_points(struct report *report, const char *key, const struct point *points,
                   size_t count);
void report_map(struct report *report, const char *key, const struct map *map);

// The record's actions under the key `moves`: as one string, or as a list of words.
void report_moves_joined(struct report *report, const struct record *record);
void report_moves_listed(struct report *report, const struct record *record);
