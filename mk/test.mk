# Each test_*.c and test_*.sh under tests/ runs from the top of the tree, finds the program in
# $TTYARCADE, and leaves its output in a log beside its executable.
ONLY ?=
chosen = $(foreach file,$(1),$(if $(findstring $(ONLY),$(file))$(if $(ONLY),,all),$(file)))
PROGRAM_LOGS := $(patsubst %.c,$(BUILD)/%.log,$(call chosen,$(TEST_SOURCES)))
SCRIPT_LOGS := $(patsubst %.sh,$(BUILD)/%.log,$(call chosen,$(call find,tests,test_*.sh)))

.PHONY: test test-logs
test: ## install what is missing, build, and run the tests (ONLY=river picks by path)
	@sh mk/needs.sh install test
	@$(MAKE) $(AFRESH) test-logs
	@sh mk/tally.sh total $(PROGRAM_LOGS) $(SCRIPT_LOGS)

test-logs: $(PROGRAM_LOGS) $(SCRIPT_LOGS)

$(PROGRAM_LOGS): %.log: % all
	@TTYARCADE=$(abspath $(PROGRAM)) sh mk/tally.sh run $@ $<

$(SCRIPT_LOGS): $(BUILD)/%.log: %.sh all
	@mkdir -p $(@D)
	@TTYARCADE=$(abspath $(PROGRAM)) sh mk/tally.sh run $@ sh $<
