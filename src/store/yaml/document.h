// Loads any YAML text that a table of options describes: levels, settings, themes and records.
//
//     text ──► outline (libyaml) ──► outline_check ──► strings (libcyaml) ──► value_text ──► values
//
// libcyaml takes every scalar as a string, because its own conversions read "12abc" as 12 and
// "flase" as true.
#pragma once

#include "engine/options.h"
#include "store/fault.h"
#include "store/yaml/outline.h"

// The largest level, settings file or theme that is read.
enum { DOCUMENT_BYTE_LIMIT = 64 << 20 };

// A row for a table. A file of a later version is refused before anything else is said about it.
#define DOCUMENT_VERSION_OPTION(newest)                                                        \
    {                                                                                          \
        .key = "version", .type = OPTION_INTEGER, .help = "The version of the file's format.", \
        .fallback = 1, .min = 1, .max = (newest)                                               \
    }

// What the text leaves out has its default and is not `given`. `file` only names the text in a
// fault. On success the caller frees `out`.
bool document_load(const char *file, const char *text, size_t length, const struct option *options,
                   struct settings *out, struct fault *fault);

// The same in steps, for a caller that must look at the outline to choose the table.
struct document {
    struct source source;
    struct node root;
};

// `text` must outlive the document. On failure there is nothing to close.
bool document_open(struct document *document, const char *text, size_t length,
                   struct problem *problem);
bool document_read(const struct document *document, const struct option *options,
                   struct settings *out, struct problem *problem);
void document_close(struct document *document);

// The rows of several tables, in a new one that the caller frees. The list ends with NULL.
struct option *document_join_tables(const struct option *const *tables);
