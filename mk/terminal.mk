NSNAKE ?= $(wildcard /usr/games/nsnake)
TERMINAL_BENCH := $(BUILD)/tests/bench/terminal

BENCHMARKS += bench-line bench-stored
.PHONY: bench-line bench-static bench-idle bench-stored bench-crowd

bench-line: all $(TERMINAL_BENCH)/line ## bytes, wake-ups and delays, beside NSNAKE=PATH
	@TTYARCADE=$(abspath $(PROGRAM)) $(TERMINAL_BENCH)/line $(NSNAKE)

bench-static: static $(TERMINAL_BENCH)/line ## the first frame and the menu of `make static`
	@TTYARCADE=$(abspath $(PROGRAM))-static $(TERMINAL_BENCH)/line --menu $(NSNAKE)

bench-idle: all $(TERMINAL_BENCH)/line ## how long an untouched menu takes to go still
	@TTYARCADE=$(abspath $(PROGRAM)) $(TERMINAL_BENCH)/line --idle

bench-stored: $(TERMINAL_BENCH)/stored ## large saves, replays and score files
	@$(TERMINAL_BENCH)/stored

bench-crowd: all $(TERMINAL_BENCH)/crowd ## a hundred players through a local sshd
	@TTYARCADE=$(abspath $(PROGRAM)) $(TERMINAL_BENCH)/crowd
