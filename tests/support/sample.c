#include "support/sample.h"

#include <string.h>

#include "base/memory.h"
#include "store/yaml/document.h"
#include "support/scratch.h"

static const struct mark marks[] = {
    {'#', "wall"}, {'@', "start", .single = true}, {'E', "exit"}, {0}};

static const struct option members[] = {
    [SAMPLE_DEPTH] = {"depth", OPTION_INTEGER, .fallback = 1, .min = -9, .max = 9},
    [SAMPLE_TAG] = {"tag", OPTION_TEXT},
    {0},
};

static const char *const ais[] = {"best", "quick", NULL};

const struct option sample_options[] = {
    [SAMPLE_VERSION] = DOCUMENT_VERSION_OPTION(1),
    [SAMPLE_SPEED] = {"speed", OPTION_INTEGER, .fallback = 8, .min = 1, .max = 60},
    [SAMPLE_WRAP] = {"wrap", OPTION_BOOLEAN},
    [SAMPLE_AI] = {"ai", OPTION_CHOICE, .choices = ais},
    [SAMPLE_NAME] = {"name", OPTION_TEXT, .max = 40},
    [SAMPLE_MOVES] = {"moves", OPTION_WORDS, .max = 4},
    [SAMPLE_THINGS] = {"things", OPTION_TABLE, .members = members},
    [SAMPLE_MAP] = {"map", OPTION_MAP, .min = 2, .max = 4001, .marks = marks},
    [SAMPLE_INNER] = {"inner", OPTION_GROUP, .members = members},
    {0},
};

static void release(void *settings) {
    settings_free(settings);
    free(settings);
}

struct settings *sample_load_bytes(const char *text, size_t length) {
    struct settings *settings = scratch_defer(memory_zeroed(1, sizeof *settings), release);
    struct fault fault;
    if (!document_load("sample", text, length, sample_options, settings, &fault)) {
        fault_print(&fault, stderr);
        fail();
    }
    return settings;
}

struct settings *sample_load(const char *text) {
    return sample_load_bytes(text, strlen(text));
}
