#include "cli/commands.h"
#include "cli/target.h"
#include "games/games.h"
#include "screens/editor/editor.h"
#include "store/files.h"

static int run(struct screen *editor, const struct fault *fault, struct config *config) {
    if (editor)
        return app_run(config, false, editor);
    fault_print(fault, stderr);
    return EXIT_FAILURE;
}

// `edit GAME --level NAME`
static int edit_listed(const char *id, const char *name, struct config *config) {
    const struct game *game = games_find(id);
    if (!game)
        return command_fail(EXIT_USAGE, "--level needs a game, as in: edit snake --level %s", name);
    struct catalogue catalogue = catalogue_load(game, true);
    const struct catalogue_entry *entry = catalogue_find(&catalogue, name);
    const bool found = entry != NULL;
    struct fault fault;
    struct screen *editor = found ? editor_screen_for_copy(entry, &fault) : NULL;
    catalogue_free(&catalogue);
    if (!found)
        return command_fail(EXIT_USAGE, "%s has no level \"%s\"; see: ttyarcade list", id, name);
    return run(editor, &fault, config);
}

int command_edit(const struct arguments *arguments, struct config *config) {
    const char *path = arguments->operands[0];
    if (arguments->level)
        return edit_listed(path, arguments->level, config);
    const struct game *game = arguments->game ? games_find(arguments->game) : NULL;
    if (arguments->game && !game)
        return target_refuse_game(arguments->game);
    if (!game && files_missing(path))
        return command_fail(EXIT_USAGE, "%s does not exist; to make a new level, add --game GAME",
                            path);
    struct fault fault;
    return run(editor_screen(path, game, NULL, &fault), &fault, config);
}
