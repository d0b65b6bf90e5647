#include "cli/commands.h"
#include "games/games.h"
#include "store/replays.h"
#include "store/wording.h"

static void print_safely(char *line) {
    wording_make_safe(line);
    puts(line);
    free(line);
}

static void print_table(const struct scores *scores, int first, int count) {
    const struct score *entries = &scores->entries[first];
    char *variant = scores_table_variant(scores, first);
    print_safely(text_format(*variant ? "%s: %s (%s)" : "%s: %s%s", entries->game->title,
                             entries->level, variant));
    free(variant);
    for (int i = 0; i < count; i++) {
        const struct score *entry = &entries[i];
        print_safely(text_format("%4d. %7d %-*s  %-*.*s  %s  %s", i + 1, entry->score,
                                 text_width(entry->game->score_unit),
                                 scores_unit(entry->game, entry->score).text, STAR_LIMIT,
                                 entry->stars, "***", entry->date, entry->name));
    }
}

static void print_json(const struct score *entry, int rank) {
    struct report report = {stdout, true};
    printf("{\"game\":\"%s\"", entry->game->id);
    report_text(&report, "level", entry->level);
    report_text(&report, "rules", entry->rules);
    printf(",\"assisted\":%s", entry->assisted ? "true" : "false");
    report_number(&report, "rank", rank);
    report_number(&report, "score", entry->score);
    report_number(&report, "stars", entry->stars);
    report_text(&report, "result", outcome_name(entry->outcome));
    report_text(&report, "name", entry->name);
    report_text(&report, "date", entry->date);
    char *replay = replays_path(entry->replay);
    wording_make_safe(replay);
    report_text(&report, "replay", replay);
    free(replay);
    puts("}");
}

int command_scores(const struct arguments *arguments, struct config *config) {
    (void)config;
    const struct game *game = arguments->operand_count ? games_find(arguments->operands[0]) : NULL;
    if (arguments->operand_count && !game)
        return command_fail(EXIT_USAGE, "there is no game called %s; `ttyarcade list` names them",
                            wording_quote(arguments->operands[0]).text);
    struct scores scores = scores_load();
    int shown = 0;
    for (int first = 0, count = 0; first < scores.count; first += count) {
        count = scores_table_length(&scores, first);
        if (game && scores.entries[first].game != game)
            continue;
        for (int i = 0; i < count && arguments->json; i++)
            print_json(&scores.entries[first + i], i + 1);
        if (!arguments->json) {
            fputs(shown++ ? "\n" : "", stdout);
            print_table(&scores, first, count);
        }
    }
    const int status = scores.notice ? EXIT_FAILURE : EXIT_SUCCESS;
    if (scores.notice)
        fprintf(stderr, "%s\n", scores.notice);
    else if (!shown && !arguments->json)
        puts("No high scores yet.");
    scores_free(&scores);
    return status;
}
