#include "cli/arguments.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "cli/commands.h"

enum flag_type { FLAG_SWITCH, FLAG_TEXT, FLAG_NUMBER, FLAG_ASSIGNMENT };

struct flag {
    const char *name;
    enum flag_type type;
    size_t offset;
    const char *commands; // that take it, each between spaces; NULL for all
};

#define AT(member) offsetof(struct arguments, member)

static const struct flag flags[] = {
    {"--level", FLAG_TEXT, AT(level), " play demo solve edit scores "},
    {"--seed", FLAG_NUMBER, AT(seed)},
    {"--set", FLAG_ASSIGNMENT},
    {"--config", FLAG_TEXT, AT(config)},
    {"--theme", FLAG_TEXT, AT(theme)},
    {"--ascii", FLAG_SWITCH, AT(ascii)},
    {"--kiosk", FLAG_SWITCH, AT(kiosk)},
    {"--resume", FLAG_SWITCH, AT(resume), " play "},
    {"--runs", FLAG_NUMBER, AT(runs), " solve "},
    {"--json", FLAG_SWITCH, AT(json), " solve replay scores "},
    {"--trace", FLAG_SWITCH, AT(trace), " solve replay "},
    {"--verify", FLAG_SWITCH, AT(verify), " replay "},
    {"--export", FLAG_TEXT, AT(export), " replay "},
    {"--game", FLAG_TEXT, AT(game), " edit "},
    {"--schema", FLAG_SWITCH, AT(schema), " config "},
    {"--help", FLAG_SWITCH, AT(help)},
    {"-h", FLAG_SWITCH, AT(help)},
    {"--version", FLAG_SWITCH, AT(version)},
    {"-V", FLAG_SWITCH, AT(version)},
};

static const struct flag *find_flag(const char *word) {
    const size_t length = strcspn(word, "=");
    for (int i = 0; i < COUNT_OF(flags); i++)
        if (strlen(flags[i].name) == length && strncmp(flags[i].name, word, length) == 0)
            return &flags[i];
    return NULL;
}

static int store(struct arguments *arguments, const struct flag *flag, const char *value) {
    void *member = (char *)arguments + flag->offset;
    if (flag->type == FLAG_SWITCH ? value != NULL : value == NULL)
        return command_fail(EXIT_USAGE, "%s %s", flag->name,
                            value ? "takes no value" : "needs a value");
    switch (flag->type) {
    case FLAG_SWITCH:
        *(bool *)member = true;
        break;
    case FLAG_TEXT:
        *(const char **)member = value;
        break;
    case FLAG_NUMBER:
        if (!text_to_unsigned(value, member))
            return command_fail(EXIT_USAGE, "%s needs a whole number from 0 to 2^64 - 1, not '%s'",
                                flag->name, value);
        arguments->seed_given |= flag->offset == AT(seed);
        break;
    case FLAG_ASSIGNMENT:
        arguments->assignments[arguments->assignment_count++] = value;
        break;
    }
    return EXIT_SUCCESS;
}

static bool suits(const struct flag *flag, const char *command) {
    char word[32];
    text_fill(word, sizeof word, " %s ", command ? command : "menu");
    return !flag->commands || strstr(flag->commands, word);
}

static void add_word(struct arguments *arguments, const char *word) {
    if (arguments->command)
        arguments->operands[arguments->operand_count++] = word;
    else
        arguments->command = word;
}

static int check_suitability(const struct arguments *arguments, const bool *used) {
    for (int i = 0; i < COUNT_OF(flags) && !arguments->help; i++) {
        const char *commands = flags[i].commands;
        if (used[i] && !suits(&flags[i], arguments->command))
            return command_fail(EXIT_USAGE, "%s only goes with:%.*s", flags[i].name,
                                (int)strlen(commands) - 1, commands);
    }
    return EXIT_SUCCESS;
}

int arguments_parse(struct arguments *arguments, int argc, char **argv) {
    *arguments = (struct arguments){
        .operands = memory_zeroed((size_t)argc, sizeof(char *)),
        .assignments = memory_zeroed((size_t)argc, sizeof(char *)),
        .seed = clock_seed(),
        .runs = 1,
    };
    bool used[COUNT_OF(flags)] = {false};
    bool only_words = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (only_words || word[0] != '-' || !word[1]) {
            add_word(arguments, word);
            continue;
        }
        only_words = strcmp(word, "--") == 0;
        if (only_words)
            continue;
        const struct flag *flag = find_flag(word);
        if (!flag)
            return command_fail(EXIT_USAGE, "there is no option %s; see ttyarcade --help", word);
        const char *equals = strchr(word, '=');
        const char *value = equals ? equals + 1 : NULL;
        if (!value && flag->type != FLAG_SWITCH && i + 1 < argc)
            value = argv[++i];
        used[flag - flags] = true;
        if (store(arguments, flag, value) != EXIT_SUCCESS)
            return EXIT_USAGE;
    }
    return check_suitability(arguments, used);
}

void arguments_free(struct arguments *arguments) {
    free(arguments->operands);
    free(arguments->assignments);
}
