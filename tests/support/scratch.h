// A temporary folder for each test, which is also $HOME, with the XDG variables unset. Including
// this header brings in cmocka.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

#define SCRATCH_CONFIG ".config/ttyarcade/config.yaml"
#define SCRATCH_LEVELS ".local/share/ttyarcade/levels"
#define SCRATCH_STATE ".local/state/ttyarcade"
#define SCRATCH_SAVES SCRATCH_STATE "/saves"
#define SCRATCH_REPLAYS SCRATCH_STATE "/replays"
#define SCRATCH_SCORES SCRATCH_STATE "/scores.yaml"

int scratch_setup(void **state);
int scratch_teardown(void **state);

// Has the teardown call `release`, latest first, even after a failed test. Returns `thing`.
void *scratch_defer(void *thing, void (*release)(void *thing));

// Every string below lasts until the teardown. A `name` is within the folder, unless absolute.
const char *scratch_format(const char *format, ...) PRINTF_LIKE(1, 2);
const char *scratch_path(const char *name);

// Writes in place, making any folders, and returns the path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const char *bytes, size_t length);
const char *scratch_read(const char *name);
bool scratch_exists(const char *name);

// The files in a folder whose names have that ending. The first fails the test if there is none.
const char *scratch_newest(const char *folder, const char *ending);
int scratch_count(const char *folder, const char *ending);

#define assert_contains(text, part) scratch_check_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) scratch_check_text(text, part, false, __FILE__, __LINE__)
void scratch_check_text(const char *text, const char *part, bool wanted, const char *file,
                        int line);
