.PHONY: bench-snake-view
BENCHMARKS += bench-snake-view
bench-snake-view: all $(BUILD)/tests/bench/snake/drawing ## the cost of snake's 3D view
	@TTYARCADE=$(abspath $(BUILD))/ttyarcade $(BUILD)/tests/bench/snake/drawing
