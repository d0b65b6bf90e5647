// The play screen's state, shared by play.c (one game after another), play_keys.c (what each key
// does) and play_draw.c.
#pragma once

#include "screens/driver.h"
#include "screens/fresh_game.h"
#include "screens/keeping.h"
#include "screens/lookup.h"
#include "screens/play.h"
#include "store/watch.h"

struct play {
    struct screen screen;
    struct play_setup setup; // only its flags outlast the start; `session` and `save` wait in it
    struct level level;      // what a restart starts from
    struct level next;       // of the campaign, after a win; it has no game if there is none
    struct driver driver;
    struct keeping *keeping;    // NULL while nothing is to be kept
    struct fresh_game *awaited; // the next game, while it is being generated
    struct watch watch;
    struct lookup *reread; // the watched file, since it last changed
    char *mistake;         // in that file

    struct input held; // while its character is not 0; see `awaits_digit` in engine/game.h
    int64_t held_until_ms;

    bool resumed;
    int tour_stop;
    int score_heard;
    enum phase phase_heard;
    bool result_hidden; // the player wants to see the board behind it
};

// The AI is playing for show, and will start another game after this one.
bool play_is_demo(const struct play *play);

// It does nothing where there is no game to keep, or it is kept already.
void play_begin_keeping(struct play *play, struct app *app);

// The same level again, and whichever game comes next.
void play_restart(struct play *play, struct app *app);
void play_go_on(struct play *play, struct app *app);

void play_press(struct screen *screen, struct app *app, const struct input *input);

// Obeys the held key once it has waited long enough.
void play_time_held_key(struct play *play, struct app *app);

void play_draw(struct screen *screen, struct app *app, struct canvas *canvas);
