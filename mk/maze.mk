# The maze's benchmarks; docs/maze.md explains them.
.PHONY: bench-maze maze-contests
BENCHMARKS += bench-maze

bench-maze: all $(BUILD)/tests/bench/maze/speed ## maze CPU and memory, beside MAZE_PEER=path if given
	@$(BUILD)/tests/bench/maze/speed $(BUILD)/ttyarcade $(MAZE_PEER)

maze-contests: all ## every walker on the Micromouse contest mazes in MAZEFILES=folder
	$(if $(MAZEFILES),,$(error give the path of MAZEFILES))
	@sh tests/bench/maze/contests.sh $(BUILD)/ttyarcade $(MAZEFILES)/classic/*.txt $(MAZEFILES)/halfsize/*.txt
