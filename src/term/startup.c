#include "term/startup.h"

#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "term/fallback.h"
#include "term/signals.h"

#define PLAIN "\033[m"
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

enum {
    LEAST_BAUD = 300,
    USUAL_BAUD = 38400, // what a terminal with no wire claims
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// SSH often passes on the name of a locale that the host lacks.
static bool choose_locale(void) {
    if (!setlocale(LC_CTYPE, "")) {
        static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
        const char *asked = NULL;
        for (int i = 0; i < COUNT_OF(names) && !asked; i++)
            asked = variable(names[i]);
        if (asked && (strstr(asked, "UTF") || strstr(asked, "utf")))
            setlocale(LC_CTYPE, "C.UTF-8");
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

// As vt100 is, but not vte.
static bool is_video_terminal(void) {
    const char *type = variable("TERM");
    return type && strncmp(type, "vt", 2) == 0 && isdigit((unsigned char)type[2]);
}

static bool start_curses(void) {
    // Exported sizes would pin the screen through a resize.
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (variable("TERM") && newterm(NULL, stdout, stdin))
        return true;
    setenv("TERMINFO", fallback_terminfo, 1);
    return newterm(FALLBACK_TERM, stdout, stdin) != NULL;
}

static void prepare_rescue(const struct abilities *abilities) {
    char bytes[256];
    text_fill(bytes, sizeof bytes, "%s%s%s%s%s", abilities->ansi ? PLAIN : "",
              abilities->mouse ? MOUSE_OFF : "", keypad_local ? keypad_local : "",
              cursor_normal ? cursor_normal : "", exit_ca_mode ? exit_ca_mode : "");
    signals_set_rescue(bytes);
}

// Every coloured frame ends with this. As described, it also leaves the line-drawing character set,
// which the arcade never enters.
static void shorten_reset(void) {
    char *reset = tigetstr("sgr0");
    if (reset && strstr(reset, PLAIN))
        memcpy(reset, PLAIN, sizeof PLAIN);
}

const char *startup_begin(struct abilities *abilities) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return "this needs a terminal";
    const bool utf8 = choose_locale();
    signals_install();
    if (!start_curses())
        return "this terminal cannot be set up";
    if (!cursor_address) {
        startup_end();
        return "this terminal cannot move its cursor";
    }
    const bool coloured =
        !variable("NO_COLOR") && !is_video_terminal() && has_colors() && start_color() == OK;
    if (coloured)
        use_default_colors();
    const int baud = baudrate() >= LEAST_BAUD && baudrate() < USUAL_BAUD ? baudrate() : 0;
    *abilities = (struct abilities){
        .unicode = utf8 && !is_video_terminal(),
        .mouse = key_mouse != NULL,
        .ansi = strncmp(cursor_address, "\033[", 2) == 0,
        .distant = variable("SSH_TTY") || baud,
        .baud = baud,
        .colour_count = coloured ? COLORS : 0,
    };
    prepare_rescue(abilities);
    idcok(stdscr, FALSE); // shifting a row costs more than it saves on a game's screen
    leaveok(stdscr, TRUE);
    typeahead(-1);
    raw(); // which also stops Ctrl-S from freezing the screen
    noecho();
    nonl();
    // Until it has been ended once, curses flushes at every move of the cursor.
    endwin();
    refresh();
    curs_set(0);
    shorten_reset();
    return NULL;
}

void startup_end(void) {
    if (!isendwin())
        endwin();
    delscreen(set_term(NULL));
}

void startup_set_mouse(bool wanted) {
    startup_send(wanted ? MOUSE_ON : MOUSE_OFF);
}

void startup_send(const char *bytes) {
    fputs(bytes, stdout);
    fflush(stdout);
}
