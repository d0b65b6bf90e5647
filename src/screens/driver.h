// Moves one session through time, whoever is playing: a person, the computer opponent or the
// autopilot. It holds the one set of phases that every game goes through.
#pragma once

#include "engine/worker.h"
#include "screens/stage.h"

struct driver {
    struct session *session; // NULL while it is closed
    struct stage stage;
    enum phase phase;
    bool autopilot;
    int pace;        // of the autopilot; see screens/pace.h
    int64_t over_ms; // when the phase became PHASE_OVER, and any last animation ended

    // The rest is the driver's own.
    struct worker *worker;
    enum purpose purpose; // of the plan, or of the one awaited
    struct plan plan;
    size_t played; // of the plan's actions
    bool has_plan;
    int64_t moved_us; // when the last move was due
};

// Takes over the session, in place of any other that it had. On any occasion but OCCASION_PLAY, the
// autopilot starts at once. All zeros is a closed driver.
void driver_open(struct driver *driver, struct session *session, enum occasion occasion,
                 const struct app *app);
void driver_close(struct driver *driver);

// Makes the moves that are due, and asks the loop to wake for the next.
void driver_advance(struct driver *driver, struct app *app);

// Offers the game a key or a click, starting or resuming it if the key is one that does so.
// False if the game leaves it to the arcade.
bool driver_press(struct driver *driver, struct app *app, const struct input *input);

void driver_pause(struct driver *driver);
void driver_resume(struct driver *driver, const struct app *app);

void driver_set_autopilot(struct driver *driver, bool wanted, const struct app *app);
void driver_hint(struct driver *driver);
void driver_undo(struct driver *driver, const struct app *app);
void driver_redo(struct driver *driver, const struct app *app);

// Ready to be drawn.
struct stage *driver_stage(struct driver *driver);
