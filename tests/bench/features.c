// Every feature, timed through the real program at three sizes: commands to their end, and keys
// until the screen answers. Each figure is a median.
//
//     features [PART-OF-A-TITLE]
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "games/games.h"
#include "store/save.h"
#include "store/scores_file.h"
#include "support/corridor.h"
#include "support/gauge.h"
#include "support/wander.h"

enum {
    SIZE_COUNT = 3,
    REPEATS = 3,
    MOST_STEPS = 8,
    MOST_WORDS = 16,
    QUIET_MS = 80,
};

// One key. It is answered when `shows` is on screen or, without that, by the first byte. A step
// with no keys goes on timing the one before it, for work that is finished after the answer.
struct step {
    const char *what, *keys, *shows;
    const char *hides;    // in place of `shows`: a text that must be gone
    void (*before)(void); // done just before the key, and not timed
};

struct feature {
    const char *title;
    int sizes[SIZE_COUNT];
    const char *command; // N stands for the size, and FILE for what `prepare` returns
    const char *(*prepare)(int size);
    struct step steps[MOST_STEPS]; // the first has no keys; with none, there is no terminal
    bool sizes_the_screen;         // as its width
};

// A corridor that winds through the whole map.
static const char *write_map(int side) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fputs("game: maze\nmap: |\n", stream);
    for (int y = 0; y < side; y++) {
        fputs("  ", stream);
        for (int x = 0; x < side; x++) {
            const bool inside = x > 0 && y > 0 && x < side - 1 && y < side - 1;
            const bool open = inside && (y % 2 || x == (y % 4 ? side - 2 : 1));
            const char floor = x == side - 2 && y == side - 2 ? 'E' : '.';
            fputc(x == 1 && y == 1 ? '@' : (open ? floor : '#'), stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    return scratch_write("map.yaml", scratch_defer(text, free));
}

static void rename_map(void) {
    const char *text = scratch_format("%sname: Renamed\n", scratch_read(scratch_path("map.yaml")));
    assert_int_equal(rename(scratch_write("map.new", text), scratch_path("map.yaml")), 0);
}

static const char *write_own_map(int side) {
    return scratch_write(SCRATCH_LEVELS "/map.yaml", scratch_read(write_map(side)));
}

static const char *write_levels(int count) {
    for (int i = 0; i < count; i++)
        scratch_write(scratch_format(SCRATCH_LEVELS "/level-%05d.yaml", i),
                      scratch_format("game: snake\nname: Mine %d\ngoal: 5\nmap: |\n"
                                     "  ..........\n  ...@..##..\n  ......##..\n  ..........\n",
                                     i));
    return NULL;
}

static const char *stored_name(int number) {
    return scratch_format("20270102-135402-maze-%08x.yaml", number);
}

// Returns a level to add to them.
static const char *write_scores(int count) {
    static char word[] = "Ada";
    static char date[] = "2027-01-02 13:54";
    struct score *entries = scratch_defer(memory_zeroed((size_t)count, sizeof *entries), free);
    for (int i = 0; i < count; i++) {
        char *level = scratch_defer(text_format("Level %d", i / SCORES_PER_TABLE), free);
        char *replay = scratch_defer(text_copy(stored_name(i)), free);
        entries[i] =
            (struct score){games[0], level, word, false, -i, 1, OUTCOME_LOST, word, date, replay};
    }
    assert_true(scores_file_write(scratch_path(SCRATCH_SCORES), &(struct scores){entries, count},
                                  &(struct fault){0}));
    return corridor_file();
}

static const char *write_maze_save(int rooms, int moves) {
    struct session *session = wander_start(
        "maze", WORDS(scratch_format("width=%d", rooms), scratch_format("height=%d", rooms)), 1);
    wander(session, &(struct rng){1}, moves);
    assert_int_equal(session->steps, moves);
    struct save *save = save_create(session->game, "");
    assert_true(save_write(save, session, &(struct fault){0}));
    const char *path = scratch_format("%s", save_path(save));
    save_close(save);
    session_free(session);
    return path;
}

static const char *write_save(int moves) {
    return write_maze_save(100, moves);
}

static const char *write_wide_save(int rooms) {
    return write_maze_save(rooms, 10);
}

static const char *write_records(int count) {
    const char *text = scratch_read(write_maze_save(10, 10));
    for (int i = 0; i < count; i++) {
        scratch_write(scratch_format(SCRATCH_SAVES "/%s", stored_name(i)), text);
        scratch_write(scratch_format(SCRATCH_REPLAYS "/%s", stored_name(i)), text);
    }
    return NULL;
}

#define SQUARE " --set width=N --set height=N"
#define OPENS(text) \
    { "open", NULL, text }
#define UNTIL(text) \
    { "  until it is all there", NULL, text }
#define UNTIL_GONE(text) \
    { "  until it is all there", NULL, NULL, text }
#define HINT \
    { "hint", "i", "Hint" }

// clang-format off
static const struct feature features[] = {
    {"solve snake, best, 20 apples, side", {10, 80, 256}, "solve snake --set goal=20" SQUARE},
    {"solve snake, quick, 20 apples, side", {10, 80, 256}, "solve snake --set goal=20 --set ai=quick" SQUARE},
    {"solve snake, cycle, 20 apples, side", {10, 80, 256}, "solve snake --set goal=20 --set ai=cycle" SQUARE},
    {"solve snake, bfs, 20 apples, side", {10, 80, 256}, "solve snake --set goal=20 --set ai=bfs" SQUARE},
    {"solve snake, dfs, 20 apples, side", {10, 25, 80}, "solve snake --set goal=20 --set ai=dfs" SQUARE},
    {"solve microsnake, best, side", {5, 80, 256}, "solve microsnake" SQUARE},
    {"solve microsnake, greedy, side", {5, 80, 256}, "solve microsnake --set ai=greedy" SQUARE},
    {"solve maze, best, rooms a side", {20, 632, 2000}, "solve maze" SQUARE},
    {"solve maze, dfs, rooms a side", {20, 632, 2000}, "solve maze --set ai=dfs" SQUARE},
    {"solve maze, wall, rooms a side", {20, 632, 2000}, "solve maze --set ai=wall" SQUARE},
    {"solve maze, flood, 5 runs, rooms a side", {20, 200, 632}, "solve maze --runs 5 --set ai=flood" SQUARE},
    {"solve gomoku, size", {9, 15, 25}, "solve gomoku --set size=N"},
    {"solve river, of each", {3, 6, 12}, "solve river --set boat=4 --set priests=N --set devils=N"},
    {"check, tiles a side", {41, 1265, 4001}, "check FILE", write_map},
    {"list, levels", {10, 1000, 10000}, "list", write_levels},
    {"scores, entries", {100, 1000, 10000}, "scores", write_scores},
    {"replay --verify, moves", {100, 100000, 1000000}, "replay --verify FILE", write_save},

    {"menu and settings, columns", {40, 80, 240}, "", NULL, {
        OPENS("Quit"), {"move", DOWN_KEY}, {"open a game", ENTER_KEY, "options"},
        {"next level", DOWN_KEY}, {"back", "q", "Quit"}, {"to the end", END_KEY UP_KEY},
        {"settings", ENTER_KEY, "ASCII"}, {"next theme", RIGHT_KEY}}, true},
    {"menu, levels", {10, 1000, 10000}, "", write_levels, {
        OPENS("Quit"), {"open snake", ENTER_KEY, "options"}, UNTIL_GONE("reading"),
        {"last level", END_KEY, "Mine"}, {"play it", ENTER_KEY, "Score"}, {"leave it", "q", "options"},
        {"back", "q", "Quit"}}},
    {"menu, scores", {100, 1000, 10000}, "", write_scores, {
        OPENS("Quit"), {"open snake", ENTER_KEY, "options"}, UNTIL_GONE("reading")}},
    {"high scores, entries", {100, 1000, 10000}, "", write_scores, {
        OPENS("Quit"), {"open them", END_KEY UP_KEY UP_KEY UP_KEY ENTER_KEY, "whole table"}, UNTIL("Ada"),
        {"whole table", ENTER_KEY, "watch"}, {"back", "qq", "Quit"}}},
    {"end of a game, scores", {100, 1000, 10000}, "play FILE", write_scores, {
        OPENS("Steps"), {"win", CORRIDOR_WIN, "You won!"}, UNTIL("A new best"), {"restart", "r"},
        {"win and restart at once", CORRIDOR_WIN "r?", "Help"}}},
    {"menu, saves", {10, 1000, 10000}, "", write_records, {
        OPENS("Continue"), {"open snake", "1", "options"}, {"back", "q", "Quit"},
        {"open maze", "3", "options"}, UNTIL("saved"),
        {"put one away", HOME_KEY "x"}, UNTIL("among the replays")}},
    {"menu, replays", {10, 1000, 10000}, "", write_records, {
        OPENS("Continue"), {"open them", END_KEY UP_KEY UP_KEY ENTER_KEY, "enter watch"}, UNTIL("10 steps"),
        {"last one", END_KEY}, {"watch it", ENTER_KEY, "take over"}, {"back", "q", "enter watch"}}},
    {"Continue, moves", {100, 100000, 1000000}, "", write_save, {
        OPENS("Continue"), {"continue", ENTER_KEY}, UNTIL("Paused"), {"leave", "q", "Quit"}}},
    {"Continue, rooms a side", {20, 632, 2000}, "", write_wide_save, {
        OPENS("Continue"), {"continue", ENTER_KEY}, UNTIL("Paused"), {"leave", "q", "Quit"}}},
    {"new maze, rooms a side", {20, 632, 2000}, "--set maze.width=N --set maze.height=N", NULL, {
        OPENS("Quit"), {"open maze", "3", "options"}, {"play", ENTER_KEY}, UNTIL("Steps"),
        {"step", RIGHT_KEY DOWN_KEY}, {"restart", "r"}}},
    {"next maze, rooms a side", {20, 632, 2000}, "demo maze" SQUARE, NULL, {
        OPENS("Steps"), {"pause", "p", "Paused"}, {"next", "n"}, UNTIL_GONE("One moment")}},
    {"editor from the menu, tiles a side", {41, 1265, 4001}, "", write_own_map, {
        OPENS("Quit"), {"open maze", "3", "options"}, UNTIL_GONE("reading"), {"last level", END_KEY},
        {"edit it", "e"}, UNTIL("paint")}},
    {"level saved while played, tiles a side", {41, 1265, 4001}, "play FILE", write_map, {
        OPENS("Steps"), {"step", RIGHT_KEY}, {"redraw as it is read", "\f", .before = rename_map},
        UNTIL("Renamed")}},
    {"snake, columns", {40, 80, 240}, "play snake", NULL, {
        OPENS("Score"), {"3D", "v"}, {"turn the camera", "]"}, {"help", "?"}}, true},
    {"snake, side", {10, 80, 256}, "play snake --set speed=1" SQUARE, NULL, {
        OPENS("Score"), HINT, {"3D", "v"}, {"autopilot", "\t", "Autopilot"}, {"pause", "p", "Paused"}}},
    {"microsnake, side", {5, 80, 256}, "play microsnake" SQUARE, NULL, {OPENS("Score"), HINT}},
    {"maze, rooms a side", {20, 632, 2000}, "play maze" SQUARE, NULL, {
        OPENS("Steps"), HINT, {"step", RIGHT_KEY DOWN_KEY}, {"undo", "u"}, {"restart", "r?", "Help"}}},
    {"gomoku, size", {9, 15, 19}, "play gomoku --set size=N --set player=both", NULL, {
        OPENS("place"), {"place", ENTER_KEY}, {"move", UP_KEY}, {"coach", "v"}, HINT, {"undo", "u"}}},
    {"river, of each", {3, 6, 12}, "play river --set boat=4 --set priests=N --set devils=N", NULL, {
        OPENS("Par"), HINT, {"row", ENTER_KEY}, {"graph", "v", "safe position"}, {"undo", "u"}}},
    {"resume, moves", {100, 100000, 1000000}, "play maze --resume", write_save, {
        OPENS("Paused"), {"go on", "p"}, {"undo", "u"}, HINT}},
    {"replay, moves", {100, 100000, 1000000}, "replay FILE", write_save, {
        OPENS("Steps"), {"pause", " "}, {"seek to the end", END_KEY}, {"seek to half", "5"},
        {"step back", LEFT_KEY}}},
    {"editor, tiles a side", {41, 1265, 4001}, "edit FILE", write_map, {
        OPENS("paint"), {"move", RIGHT_KEY}, {"paint", "1 "}, {"undo", "u"}, {"redo", "U"},
        {"save", CTRL_S, "Sav"}, UNTIL("Saved"), {"flip", "m3"}}},
};
// clang-format on

// Effects are off, since the first byte of an unrelated frame would pass for an answer.
static void spell_out(const char *command, int size, const char *file, const char **words) {
    *words++ = "--seed=1";
    *words++ = "--set=motion=false";
    for (const char *at = command; *at; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");
        *words = at[length - 1] == 'N' ? scratch_format("%.*s%d", length - 1, at, size)
                                       : scratch_format("%.*s", length, at);
        if (strcmp(*words, "FILE") == 0)
            *words = file;
        words++;
        at += length;
    }
    *words = NULL;
}

// For each step, each repeat's figure.
struct timings {
    double cpu_ms[MOST_STEPS][REPEATS], wall_ms[MOST_STEPS][REPEATS];
};

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

// Threads that have ended count too.
static double process_cpu_ms(pid_t pid) {
    clockid_t clock = 0;
    struct timespec used = {0};
    assert_true(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static void time_command(const struct launch *launch, struct timings *timings, int repeat) {
    const double cpu_ms = children_cpu_ms();
    const int64_t start_us = launch_now_us();
    assert_int_equal(launch_run(launch).status, 0);
    timings->wall_ms[0][repeat] = gauge_ms_since(start_us);
    timings->cpu_ms[0][repeat] = children_cpu_ms() - cpu_ms;
}

static bool has_written_since(struct console *console, const void *count) {
    return console->from_program.count > *(const size_t *)count;
}

static void time_steps(const struct launch *launch, const struct step *steps,
                       struct timings *timings, int repeat) {
    int64_t start_us = launch_now_us();
    double cpu_ms = 0;
    struct console *console = console_start(launch);
    for (int i = 0; i < MOST_STEPS && steps[i].what; i++) {
        if (steps[i].before)
            steps[i].before();
        const size_t written = console->from_program.count;
        if (steps[i].keys) {
            cpu_ms = process_cpu_ms(console->pid);
            start_us = launch_now_us();
            console_send(console, steps[i].keys);
        }
        if (steps[i].shows)
            console_expect(console, steps[i].shows);
        else if (steps[i].hides)
            console_expect_gone(console, steps[i].hides);
        else
            console_wait_for(console, steps[i].what, has_written_since, &written);
        timings->wall_ms[i][repeat] = gauge_ms_since(start_us);
        timings->cpu_ms[i][repeat] = process_cpu_ms(console->pid) - cpu_ms;
        if (i + 1 < MOST_STEPS && steps[i + 1].keys)
            console_watch(console, QUIET_MS);
    }
    console_quit(console);
}

static void measure(const struct feature *feature, int size, struct timings *timings) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        scratch_setup(NULL);
        const char *words[MOST_WORDS];
        spell_out(feature->command, size, feature->prepare ? feature->prepare(size) : NULL, words);
        struct launch launch = {.arguments = words};
        if (feature->sizes_the_screen)
            launch.size = (struct size){size, max_int(20, size * 3 / 10)};
        if (feature->steps[0].what)
            time_steps(&launch, feature->steps, timings, repeat);
        else
            time_command(&launch, timings, repeat);
        scratch_teardown(NULL);
    }
}

static void print_row(const char *label, struct timings timings[SIZE_COUNT], int step) {
    printf("%-50s", label);
    for (int i = 0; i < SIZE_COUNT; i++)
        printf("%8.1f", gauge_median(timings[i].cpu_ms[step], REPEATS));
    fputs("  |", stdout);
    for (int i = 0; i < SIZE_COUNT; i++)
        printf("%7.0f", gauge_median(timings[i].wall_ms[step], REPEATS));
    putchar('\n');
    fflush(stdout);
}

static void report(const struct feature *feature) {
    struct timings timings[SIZE_COUNT];
    for (int i = 0; i < SIZE_COUNT; i++)
        measure(feature, feature->sizes[i], &timings[i]);
    char label[96];
    text_fill(label, sizeof label, "%s %d/%d/%d", feature->title, feature->sizes[0],
              feature->sizes[1], feature->sizes[2]);
    if (feature->steps[0].what)
        puts(label);
    else
        print_row(label, timings, 0);
    for (int step = 0; step < MOST_STEPS && feature->steps[step].what; step++) {
        text_fill(label, sizeof label, "    %s", feature->steps[step].what);
        print_row(label, timings, step);
    }
}

int main(int argc, char **argv) {
    printf("%74s  |%21s\n", "CPU ms, at each size", "elapsed ms");
    for (int i = 0; i < COUNT_OF(features); i++)
        if (argc < 2 || strstr(features[i].title, argv[1]))
            report(&features[i]);
    return EXIT_SUCCESS;
}
