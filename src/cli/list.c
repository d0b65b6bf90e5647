#include <string.h>

#include "cli/commands.h"
#include "cli/target.h"
#include "games/games.h"
#include "store/catalogue.h"
#include "store/daily.h"
#include "store/themes.h"

enum { ID_WIDTH = 22 };

static void print_level(const char *id, const char *about) {
    fputs("  ", stdout);
    text_print_safely(id, stdout);
    const int padding = ID_WIDTH - text_width(id);
    printf("%*s", padding > 0 ? padding : 1, "");
    text_print_safely(about, stdout);
    putchar('\n');
}

static void list_levels(const struct game *game) {
    printf("%s: %s. %s\n", game->id, game->title, game->summary);
    struct catalogue catalogue = catalogue_load(game, true);
    for (int i = 0; i < catalogue.count; i++) {
        const struct catalogue_entry *entry = &catalogue.entries[i];
        char *about = entry->fault ? fault_summary(entry->fault)
                                   : text_format("%s%s", level_title(&entry->level),
                                                 entry->path ? " (yours)" : "");
        print_level(entry->id, about);
        free(about);
    }
    print_level(DAILY_ID, "The level of the day");
    catalogue_free(&catalogue);
}

static void list_themes(void) {
    char **names = themes_list();
    for (int i = 0; names[i]; i++) {
        text_print_safely(names[i], stdout);
        putchar('\n');
    }
    themes_list_free(names);
}

int command_list(const struct arguments *arguments, struct config *config) {
    (void)config;
    const char *topic = arguments->operands[0];
    if (!topic) {
        for (int i = 0; games[i]; i++) {
            fputs(i ? "\n" : "", stdout);
            list_levels(games[i]);
        }
    } else if (games_find(topic)) {
        list_levels(games_find(topic));
    } else if (strcmp(topic, "themes") == 0) {
        list_themes();
    } else {
        return target_refuse_game(topic);
    }
    return EXIT_SUCCESS;
}
