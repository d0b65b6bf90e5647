// The part of config.h that reads `--set KEY=VALUE`.
#include "store/config.h"

#include <string.h>

#include "base/memory.h"
#include "games/games.h"
#include "store/wording.h"
#include "store/yaml/document.h"
#include "store/yaml/value_text.h"

static const struct place NOWHERE = {0};

// Brackets mean YAML, as in `moves=[h8, i9]`. Anything else needs no quoting.
static bool parse(const struct option *option, const char *text, struct value *value,
                  struct problem *problem) {
    if (option->type < OPTION_WORDS || !*text || !strchr("[{", *text) || !strpbrk(text, "]}"))
        return value_text_parse(option, text, NOWHERE, value, problem);
    const struct option table[] = {*option, {0}};
    char *yaml = text_format("%s: %s", option->key, text);
    struct settings loaded;
    struct fault fault;
    const bool parsed = document_load("", yaml, strlen(yaml), table, &loaded, &fault);
    free(yaml);
    if (!parsed)
        return problem_at(problem, NOWHERE, "%s", fault.problem.message);
    *value = value_copy(&loaded.values[0]);
    settings_free(&loaded);
    return true;
}

static char *first_part(const char *key) {
    return text_format("%.*s", (int)strcspn(key, "."), key);
}

static int find_first_part(const struct option *options, const char *key) {
    char *first = first_part(key);
    const int row = options_find(options, first);
    free(first);
    return row;
}

static bool assign(struct settings settings, const char *key, const char *text,
                   struct problem *problem) {
    const int row = find_first_part(settings.options, key);
    const char *dot = strchr(key, '.');
    if (row < 0 || (dot && settings.options[row].type != OPTION_GROUP))
        return wording_unknown_key(problem, NOWHERE, key, settings.options);
    if (dot) {
        settings.values[row].given = true;
        return assign((struct settings){settings.options[row].members, settings.values[row].items},
                      dot + 1, text, problem);
    }
    struct value value;
    if (!parse(&settings.options[row], text, &value, problem))
        return false;
    config_lay_over(settings, row, &value);
    value_free(&value);
    return true;
}

static bool assign_to_game(struct config *config, int game, const char *key, const char *text,
                           struct problem *problem) {
    return assign(config->games[game], key, text, problem) &&
           assign(config->overrides[game], key, text, problem);
}

// Where none can take it, the first that has the key says why.
static bool assign_to_any(struct config *config, const char *key, const char *text,
                          struct problem *problem) {
    bool known = false;
    bool taken = false;
    for (int i = 0; games[i]; i++) {
        struct problem later;
        if (find_first_part(games[i]->options, key) < 0)
            continue;
        taken |= assign_to_game(config, i, key, text, known ? &later : problem);
        known = true;
    }
    return taken;
}

// Whether it is a key of `game` or, where that is NULL, of any game. If not, the problem offers
// the nearest of all the keys that could have been meant.
static bool check_known(const struct config *config, const struct game *game, const char *key,
                        struct problem *problem) {
    const struct option **tables = memory_zeroed((size_t)games_count() + 2, sizeof(void *));
    int count = 0;
    for (int i = 0; games[i]; i++)
        if (!game || games[i] == game)
            tables[count++] = games[i]->options;
    tables[count] = config->program.options;
    struct option *options = document_join_tables(tables);
    count = 0;
    for (int i = 0; options[i].key; i++)
        if (options_find(options, options[i].key) >= count)
            options[count++] = options[i];
    options[count].key = NULL;
    const bool known =
        find_first_part(options, key) >= 0 || wording_unknown_key(problem, NOWHERE, key, options);
    free(options);
    free(tables);
    return known;
}

static bool override(struct config *config, const struct game *game, const char *key,
                     const char *text, struct problem *problem) {
    char *first = first_part(key);
    const struct game *named = games_find(first);
    free(first);
    if (named && strchr(key, '.'))
        return assign_to_game(config, games_index(named), strchr(key, '.') + 1, text, problem);
    if (find_first_part(config->program.options, key) >= 0)
        return assign(config->program, key, text, problem);
    if (!check_known(config, game, key, problem))
        return false;
    return game ? assign_to_game(config, games_index(game), key, text, problem)
                : assign_to_any(config, key, text, problem);
}

bool config_override(struct config *config, const struct game *game, const char *assignment,
                     struct problem *problem) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return problem_at(problem, NOWHERE, "expected KEY=VALUE, not %s",
                          wording_quote(assignment).text);
    char *key = text_format("%.*s", (int)(equals - assignment), assignment);
    const bool done = override(config, game, key, equals + 1, problem);
    free(key);
    return done;
}
