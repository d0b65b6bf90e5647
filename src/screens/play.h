// The screen on which every game is played, by a person or by its AI.
#pragma once

#include "engine/session.h"
#include "screens/app.h"

struct save;

struct play_setup {
    const struct level *level; // copied; not needed with `session`
    uint64_t seed;
    bool seed_is_fixed; // a restart is then the same game again

    struct session *session; // a game to go on with, paused; taken over
    struct save *save;       // the save that it came from, if any; taken over

    const char *path; // the level's file, to reload when it changes; or NULL
    bool campaign;    // a win leads on to the game's next level
    bool demo;        // the AI plays, over and over
    bool tour;        // a demo of every game in turn
    bool trial;       // from the editor: nothing is saved or scored
};

// NULL, and the problem, if the level cannot be started.
struct screen *play_screen(const struct play_setup *setup, struct problem *problem);

// The same for a saved game.
struct screen *play_screen_resumed(const char *path, struct fault *fault);

// Opens it on top of the present screen, or shows a notice of why not.
void play_open(struct app *app, const struct play_setup *setup);
