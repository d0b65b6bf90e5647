// Stand-ins that let the program link until each real file exists.
#include "pending.h"

#include "cli/commands.h"
#include "screens/help.h"
#include "screens/replay.h"
#include "screens/scores.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#if !__has_include("cli/engine.c")
int engine_serve(void) {
    return 1;
}
#endif

#if !__has_include("cli/check.c")
int command_check(const struct arguments *a, struct config *c) {
    return command_fail(1, "not written yet");
}
#endif

#if !__has_include("cli/edit.c")
int command_edit(const struct arguments *a, struct config *c) {
    return command_fail(1, "not written yet");
}
#endif

#if !__has_include("cli/replay.c")
int command_replay(const struct arguments *a, struct config *c) {
    return command_fail(1, "not written yet");
}
#endif

#if !__has_include("cli/scores.c")
int command_scores(const struct arguments *a, struct config *c) {
    return command_fail(1, "not written yet");
}
#endif

#if !__has_include("screens/settings.c")
struct screen *settings_screen(void) {
    return help_screen(NULL);
}
#endif

#if !__has_include("screens/scores.c")
struct screen *scores_screen(void) {
    return help_screen(NULL);
}
#endif

#if !__has_include("screens/replay.c")
struct screen *replays_screen(void) {
    return help_screen(NULL);
}
#endif

#if !__has_include("screens/review.c")
struct screen *review_screen(const struct session *s) {
    return help_screen(NULL);
}
bool review_suits(const struct session *s) {
    return false;
}
#endif

#if !__has_include("screens/editor/editor.h")
struct screen *editor_screen_for_copy(const struct catalogue_entry *e, struct fault *f) {
    return help_screen(NULL);
}
struct screen *editor_screen_for_new(const struct game *g, struct fault *f) {
    return help_screen(NULL);
}
#endif
