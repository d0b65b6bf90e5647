// `ttyarcade engine`: the gomoku engine on the Gomocup protocol.
#pragma once

// Answers commands from standard input on standard output until END, or the end of the input.
// Returns the exit status.
int engine_serve(void);
