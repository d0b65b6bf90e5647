# docs/benchmarks.md explains these. Other files in mk/ add to BENCHMARKS.
BENCHMARKS += bench-features

.PHONY: bench bench-features tools
bench: needs-test ## run every benchmark, one at a time
	@for benchmark in $(BENCHMARKS); do \
		printf '\n== make %s\n' $$benchmark; \
		$(MAKE) --no-print-directory $$benchmark || exit 1; \
	done

bench-features: all $(BUILD)/tests/bench/features ## time each command and key, small and large (ONLY=maze picks by title)
	@TTYARCADE=$(abspath $(PROGRAM)) $(BUILD)/tests/bench/features '$(ONLY)'

tools: $(call objects,$(call find,tests/bench tests/tools,*.c)) ## compile the benchmarks, tuners and tools
