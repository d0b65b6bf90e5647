// Writes YAML that document.h loads back to the same values. libcyaml's own writer mangles maps.
#pragma once

#include <stdio.h>

#include "base/draft.h"
#include "engine/options.h"

// A scalar that every YAML reader takes as this very text, in a block or in brackets. What the
// loader would refuse (control characters, bytes that are not UTF-8) becomes U+FFFD.
void emit_text(FILE *stream, const char *text);

// The same, always in quotes, which makes it JSON too.
void emit_quoted(FILE *stream, const char *text);

// Any value but a map, on one line: `12`, `[w, k]`, `[{kind: hunter}]`.
void emit_inline(FILE *stream, const struct option *option, const struct value *value);

// The rows of a map, each after `indent` spaces.
void emit_rows(FILE *stream, int indent, const struct map *map);

// `key: value` and its line break. A map, a group or a table takes the lines below the key, and
// a group shows only its given members. An absent map or text writes nothing.
void emit_entry(FILE *stream, int indent, const struct option *option, const struct value *value);

// An entry for each value that is given.
void emit_settings(FILE *stream, int indent, const struct settings *settings);
