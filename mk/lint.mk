# Style and static analysis. FILES may name files or folders.
FILES ?= src tests
LINTED = $(call find,$(FILES),*.[ch])

.PHONY: lint lint-format format
lint: lint-format $(addprefix tidy/,$(filter %.c,$(LINTED))) ## run clang-format and clang-tidy (FILES=src/base narrows it)

lint-format:
	@clang-format --dry-run --Werror $(LINTED)

tidy/%.c:
	@clang-tidy --quiet $*.c -- $(ALL_CPPFLAGS) -std=c11 $(WARNINGS) -fno-caret-diagnostics

format: ## lay the code out with clang-format
	clang-format -i $(LINTED)
