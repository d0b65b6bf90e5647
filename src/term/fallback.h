// fallback.terminfo, compiled, in the form that curses takes from the TERMINFO variable.
#pragma once

#define FALLBACK_TERM "ttyarcade-fallback"

extern const char fallback_terminfo[];
