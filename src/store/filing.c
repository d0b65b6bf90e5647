#include "store/filing.h"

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
    actions_append(&filing.record.actions, session->record.actions.items, session->steps);
    free(player);
    return filing;
}

static bool write_replay(struct filing *filing, const char *path) {
    size_t length = 0;
    char *text = record_file_text(&filing->record, &filing->label, &length);
    bool written = true;
    if (length > DOCUMENT_BYTE_LIMIT) {
        problem_at(&filing->fault.problem, (struct place){0}, "the game is too long for a replay");
        written = fault_locate(&filing->fault, path, NULL, 0);
    } else if (!guest_is_playing() || length <= GUEST_REPLAY_BYTES) {
        written = files_write_atomically(path, text, length, &filing->fault);
    }
    free(text);
    return written;
}

static int enter_score(struct filing *filing, const char *replay, struct scores *after) {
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
                                .replay = text_copy(replay)};
    const int rank = scores_add(&score, after, &filing->fault);
    free(score.replay);
    return rank;
}

void filing_run(struct filing *filing) {
    const char *name = files_base_name(save_path(filing->save));
    char *path = replays_path(name);
    // Replays are public, and a game that a guest gave up is as private as their save.
    const bool private = guest_is_playing() && filing->label.outcome == OUTCOME_PLAYING;
    const bool replay_kept = private || write_replay(filing, path);
    free(path);

    struct scores scores = {0};
    int rank = 0;
    if (filing->counts)
        rank = enter_score(filing, name, &scores);
    else
        scores = scores_load();
    if (rank >= 0 && !scores.notice)
        replays_prune(&scores);
    filing->rank = rank > 0 ? rank : 0;
    filing->failed = !replay_kept || rank < 0;
    filing->notice = text_copy(scores.notice);
    scores_free(&scores);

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
