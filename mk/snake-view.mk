.PHONY: bench-snake-view
BENCHMARKS += bench-snake-view
bench-snake-view: all $(BUILD)/tests/bench/snake/drawing ## bytes a snake move, and the cost of the 3D view
	@TTYARCADE=$(abspath $(BUILD))/ttyarcade $(BUILD)/tests/bench/snake/drawing
