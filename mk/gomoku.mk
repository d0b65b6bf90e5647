# The gomoku engine's benchmarks and training; docs/gomoku-engine.md explains them.
GOMOKU_TOOLS := $(BUILD)/tests/bench/gomoku
GOMOKU_WEIGHTS := src/games/gomoku/brain/weights.inc

# The engine's inner loops are written for the vectoriser, which needs -O3.
$(BUILD)/src/games/gomoku/brain/%.o: ALL_CFLAGS += $(if $(filter -O2,$(CFLAGS)),-O3)
$(GOMOKU_TOOLS)/train.o: ALL_CFLAGS += -O3 -ffast-math $(TRAINER_FLAGS)

.PHONY: bench-gomoku gomoku-ladder gomoku-match gomoku-train
BENCHMARKS += bench-gomoku

bench-gomoku: $(GOMOKU_TOOLS)/speed $(GOMOKU_TOOLS)/ladder ## the gomoku engine's speed and signature
	@$(GOMOKU_TOOLS)/speed
	@$(GOMOKU_TOOLS)/ladder 40 2 3 4 5 6 7

gomoku-ladder: GAMES ?= 200
gomoku-ladder: STRENGTHS ?= 2 3 4 5 6 7 8 9 10
gomoku-ladder: $(GOMOKU_TOOLS)/ladder ## each gomoku strength against the one below
	@$< $(GAMES) $(STRENGTHS)

gomoku-match: GAMES ?= 200
gomoku-match: TURN ?= 0.1
gomoku-match: PEER_TURN ?= $(TURN)
gomoku-match: RULE ?= 0
gomoku-match: SIZE ?= 15
gomoku-match: all $(GOMOKU_TOOLS)/openings ## play PEER=path under REFEREE=path/c-gomoku-cli
	$(if $(and $(PEER),$(REFEREE)),,$(error give the paths of PEER and REFEREE))
	@$(if $(OPENINGS),cat $(OPENINGS),$(GOMOKU_TOOLS)/openings $(SIZE) $(GAMES)) >$(BUILD)/openings.txt
	@sh tests/bench/gomoku/match.sh $(REFEREE) $(BUILD)/openings.txt $(GAMES) \
		$(BUILD)/pbrain-ttyarcade $(TURN) $(PEER) $(PEER_TURN) $(RULE) $(SIZE)

# One round: more games with today's weights, then new weights from every game so far.
gomoku-train: CPU_SECONDS ?= 900
gomoku-train: NODES ?= 3000
gomoku-train: MILLIONS ?= 10
gomoku-train: $(GOMOKU_TOOLS)/selfplay $(GOMOKU_TOOLS)/train ## improve the gomoku network by self-play
	$(GOMOKU_TOOLS)/selfplay $(GOMOKU_WEIGHTS) $(BUILD)/gomoku.games $(CPU_SECONDS) $(NODES) $$$$
	$(GOMOKU_TOOLS)/train $(GOMOKU_WEIGHTS) $(MILLIONS) 0.003 $(BUILD)/gomoku.games >$(BUILD)/weights.inc
	mv $(BUILD)/weights.inc $(GOMOKU_WEIGHTS)
