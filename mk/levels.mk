# The files that are made from the options tables, and the fuzzers.
ifeq ($(shell uname -s),Darwin)
LIBS += -liconv
endif

FUZZ ?= $(notdir $(wildcard tests/fuzz/corpus/*))
FUZZ_SECONDS ?= 30
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: reference fuzz
reference: $(BUILD)/tests/tools/write_reference ## rewrite config.yaml, the schema and the keys in ttyarcade(5)
	@$<

$(BUILD)/tests/fuzz/fuzzer: LIBS += -fsanitize=fuzzer
$(BUILD)/tests/fuzz/fuzzer $(BUILD)/tests/fuzz/test_corpus: $(BUILD)/tests/fuzz/targets.o

# An input that fails is left in $(FUZZ_BUILD). Once it is fixed, add it to tests/fuzz/corpus.
fuzz: ## fuzz each parser under sanitizers (FUZZ=patch picks one; FUZZ_SECONDS=30)
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_FLAGS)' \
		$(FUZZ_BUILD)/tests/fuzz/fuzzer
	@for target in $(FUZZ); do \
		echo "FUZZ $$target"; \
		mkdir -p $(FUZZ_BUILD)/corpus/$$target; \
		FUZZ_TARGET=$$target $(FUZZ_BUILD)/tests/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) \
			-max_len=2048 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
			-dict=tests/fuzz/words.dict \
			-artifact_prefix=$(FUZZ_BUILD)/$$target- \
			$(FUZZ_BUILD)/corpus/$$target tests/fuzz/corpus/$$target || exit 1; \
	done
