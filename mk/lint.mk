# Style and static analysis. FILES may name files or folders.
FILES ?= src tests mk packaging .ci
LINTED = $(call find,$(FILES),*.[ch])
SCRIPTS = $(call find,$(FILES),*.sh) $(foreach name,run bash candidates,$(call find,$(FILES),$(name)))

.PHONY: lint lint-format lint-scripts format
lint: lint-format lint-scripts $(addprefix tidy/,$(filter %.c,$(LINTED))) ## run clang-format, clang-tidy and shellcheck (FILES=src/base narrows it)

lint-format:
	@$(if $(LINTED),clang-format --dry-run --Werror $(LINTED))

lint-scripts:
	@$(if $(strip $(SCRIPTS)),shellcheck $(SCRIPTS))

tidy/%.c:
	@clang-tidy --quiet $*.c -- $(ALL_CPPFLAGS) -std=c11 $(WARNINGS) -fno-caret-diagnostics

format: ## lay the code out with clang-format
	clang-format -i $(LINTED)
