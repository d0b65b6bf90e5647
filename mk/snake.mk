# The snake autopilot's benchmarks and tuner; docs/snake-ai.md explains them.
SNAKE_TOOLS := $(BUILD)/tests/bench/snake

.PHONY: bench-snake tune-snake
BENCHMARKS += bench-snake

bench-snake: GAMES ?= 10
bench-snake: all $(SNAKE_TOOLS)/rescue ## the snake's autopilots, beside SNAKE_PEER=path if given
	@sh tests/bench/snake/compare.sh $(PROGRAM) $(GAMES) $(SNAKE_PEER)
	@$(SNAKE_TOOLS)/rescue $(GAMES)

tune-snake: TABLE ?= large
tune-snake: CPU_SECONDS ?= 600
tune-snake: $(SNAKE_TOOLS)/tune ## refit the snake's weights (TABLE=small, large or quick)
	$< $(TABLE) $(CPU_SECONDS) $$$$ >$(BUILD)/snake-weights.inc
	mv $(BUILD)/snake-weights.inc src/games/snake/ai/weights_$(TABLE).inc
