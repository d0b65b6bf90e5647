#include "store/filing.h"

#include <unistd.h>

#include "store/files.h"
#include "store/guest.h"
#include "store/replays.h"
#include "store/scores.h"
#include "store/yaml/document.h"

static bool is_worth_a_score(const struct game *game, struct standing standing) {
    if (game->fewer_is_better)
        return standing.outcome == OUTCOME_WON;
    // A game between two people, which names its winner in a headline, gives no points.
    return standing.score > 0 || (standing.outcome != OUTCOME_PLAYING && !standing.headline);
}

struct filing filing_prepare(const struct session *session, struct save *save,
                             const char *chosen_name) {
    char *player = guest_player_name(chosen_name);
    struct filing filing = {
        .save = save,
        .record = {.level = level_copy(&session->record.level), .seed = session->record.seed},
        .label = record_label_of(session, save_rules(save), player),
        .stars = session_standing(session).stars,
        .counts = is_worth_a_score(session->game, session_standing(session)),
    };
    filing.private = guest_is_playing() && filing.label.outcome == OUTCOME_PLAYING;
    actions_append(&filing.record.actions, session->record.actions.items, session->steps);
    free(player);
    return filing;
}

static bool holds_another_game(const char *path, const struct record_label *label) {
    struct record_label found;
    if (record_file_peek(path, &found, &(struct fault){0}) != READING_GOOD)
        return !files_missing(path);
    const bool same = found.game == label->game && found.steps == label->steps &&
                      found.score == label->score && found.outcome == label->outcome &&
                      found.assisted == label->assisted;
    record_label_free(&found);
    return !same;
}

// It is named after its save, so that filing a game a second time doubles nothing. But a save that
// came back from a backup may have ended otherwise before, and that replay and score must stand.
static char *choose_replay_path(const struct filing *filing) {
    char *path = replays_path(save_path(filing->save));
    if (!holds_another_game(path, &filing->label))
        return path;
    free(path);
    char *name = stored_fresh_name(filing->label.game);
    path = replays_path(name);
    free(name);
    return path;
}

// A guest's long game is meant to have none, so that is no failure.
static bool write_replay(const struct filing *filing, const char *path, struct fault *fault) {
    const size_t limit = guest_is_playing() ? GUEST_REPLAY_BYTES : DOCUMENT_BYTE_LIMIT;
    struct record_contents contents = {&filing->record, &filing->label, limit};
    const int descriptor =
        files_write_and_hold(path, (struct file_filler){record_file_fill, &contents}, fault);
    if (descriptor >= 0)
        close(descriptor);
    return descriptor >= 0 || (guest_is_playing() && contents.length > limit);
}

static int enter_score(const struct filing *filing, const char *replay_path, struct scores *after,
                       struct fault *fault) {
    const struct record_label *label = &filing->label;
    const struct score score = {.game = label->game,
                                .level = label->title,
                                .rules = label->rules,
                                .assisted = label->assisted,
                                .score = label->score,
                                .stars = filing->stars,
                                .outcome = label->outcome,
                                .name = label->player,
                                .date = label->date,
                                .replay = text_copy(files_base_name(replay_path))};
    const int rank = scores_add(&score, after, fault);
    free(score.replay);
    return rank;
}

void filing_run(struct filing *filing) {
    struct fault fault;
    char *path = choose_replay_path(filing);
    const bool replay_kept = filing->private || write_replay(filing, path, &fault);
    if (!replay_kept)
        filing->notice = stored_complaint("The replay cannot be saved", &fault);

    struct scores scores = filing->counts ? (struct scores){0} : scores_load();
    const int rank = filing->counts ? enter_score(filing, path, &scores, &fault) : 0;
    filing->rank = rank > 0 ? rank : 0;
    if (rank < 0 || scores.notice) {
        free(filing->notice);
        filing->notice = rank < 0 ? stored_complaint("The score cannot be saved", &fault)
                                  : text_copy(scores.notice);
    } else {
        replays_prune(&scores);
    }
    scores_free(&scores);
    free(path);

    if (replay_kept && rank != SCORES_FAILED)
        save_remove(filing->save);
    else
        save_close(filing->save);
    filing->save = NULL;
}

void filing_free(struct filing *filing) {
    save_close(filing->save);
    record_free(&filing->record);
    record_label_free(&filing->label);
    free(filing->notice);
}
