// A running game and its history. Undo, redo and seeking replay the record from a snapshot.
#pragma once

#include "engine/game.h"

enum { SESSION_SNAPSHOT_LIMIT = 32 };

struct snapshot {
    void *state;
    struct rng rng;
};

// Read these members freely, but change them only through the functions below.
struct session {
    const struct game *game;
    struct record record; // its actions beyond `steps` can be redone
    size_t steps;
    void *state;
    struct rng rng;
    enum outcome verdict; // the AI's, when it gave up; else OUTCOME_PLAYING

    bool forgetful; // set by a caller that needs no history, to save its memory

    // Snapshot i is the game after i * snapshot_spacing steps.
    struct snapshot snapshots[SESSION_SNAPSHOT_LIMIT];
    size_t snapshot_count, snapshot_spacing;
};

// A new game on a copy of the level, or NULL and the problem.
struct session *session_start(const struct level *level, uint64_t seed, struct problem *problem);

// Takes over the record, even on failure, and plays it to its end.
struct session *session_restore(struct record *record, struct problem *problem);

void session_free(struct session *session);

// False if the rules refuse it. Otherwise whatever could be redone is dropped.
bool session_act(struct session *session, action_id action);

// Goes to the position after that many of the record's actions, or after the last.
void session_seek(struct session *session, size_t steps);

// Back to the start of the same game, with nothing to redo.
void session_start_again(struct session *session);

// To the previous or next position at which the person is to move. False if there is none.
bool session_undo(struct session *session);
bool session_redo(struct session *session);

struct standing session_standing(const struct session *session);

// Ends the game because this plan is empty, or the rules refused it.
void session_give_up(struct session *session, const struct plan *plan);

// The AI plays every side to the end, on this thread.
void session_solve(struct session *session);

// Each member is optional.
struct solve_watch {
    const atomic_bool *cancel; // once it is set, the game is left unfinished
    void (*progress)(void *context, const struct session *session); // after each plan
    void *context;
};

void session_solve_watched(struct session *session, const struct solve_watch *watch);
