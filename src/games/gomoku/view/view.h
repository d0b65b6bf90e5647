// What the parts of gomoku's view share: input.c reads keys, marks.c decides what each point
// shows, board.c paints that, and view.c lays out the board, the bar, the moves and the panel.
#pragma once

#include "games/gomoku/gomoku.h"

// Where the board was last painted.
struct board_layout {
    int zoom;            // a point takes this many rows, and twice as many columns
    struct rect points;  // those that show
    struct point origin; // of the first of them, on the canvas
};

struct gomoku_memory {
    // These two last into the next game.
    bool coach_toggled;
    bool typist; // has typed a point's name

    struct board_layout layout;
    struct point cursor;
    bool cursor_placed;
    bool hint_taken_up; // the cursor has jumped to the present hint
    int followed_moves; // the length of the game when the window last went to its newest stone
    struct point focus; // what a window onto a large board keeps in sight

    char letter; // the key before this one, which a digit turns into a typed point
    bool typing;
    char typed[4];
    char refusal[120];

    int black_lead; // the last evaluation, as Black sees it
};

enum spot_note {
    NOTE_NONE,
    NOTE_FORBIDDEN,
    NOTE_HINT,
    NOTE_PLAYED,   // in a review, the move that was chosen instead of the hint
    NOTE_CHANCE,   // the side to move can make an unanswerable threat here
    NOTE_DANGER,   // the other side can
    NOTE_EXPECTED, // part of the expected line
    NOTE_LAST,
    NOTE_WINNING,
};

// What one point shows.
struct spot {
    enum stone stone;
    enum spot_note note;
    int order; // of NOTE_EXPECTED, from 1
    bool cursor;
};

struct spots {
    struct size grid;
    struct spot at[GOBAN_MAX_POINTS];
    const char *advice; // the coach's, or NULL
};

enum { EXPECTED_LIMIT = 9 }; // one digit each

bool gomoku_press(void *view_memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions);
bool gomoku_awaits_digit(const void *view_memory, const void *state, const struct input *input,
                         const struct scene *scene);
struct point gomoku_cursor(const struct gomoku_memory *memory, const struct gomoku *game);

bool gomoku_coaching(const struct gomoku_memory *memory, const struct scene *scene);

// The move that a hint or a review recommends. False if there is none.
bool gomoku_hint(const struct scene *scene, action_id *action);

// Fills `line` with the play that the AI expects, where the player should see it, and counts it.
int gomoku_expected(const struct gomoku_memory *memory, const struct scene *scene,
                    action_id line[EXPECTED_LIMIT]);

void gomoku_mark(struct spots *spots, const struct gomoku_memory *memory, const struct gomoku *game,
                 const struct scene *scene);

// Fits the board, with or without coordinates, to the room and returns the cells that it takes.
struct size gomoku_board_fit(struct board_layout *layout, struct size grid, struct size room,
                             struct look look, bool labelled, struct point focus);
void gomoku_board_draw(const struct board_layout *layout, const struct spots *spots,
                       struct canvas *canvas, struct size size);

// False if no point shows at that cell.
bool gomoku_board_point_at(const struct board_layout *layout, struct point cell,
                           struct point *point);
