# GNU make. `make help` lists the targets; all but the basic ones are in mk/.
VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
export CC PKG_CONFIG

PACKAGES := ncursesw libcyaml yaml-0.1
TEST_PACKAGES := cmocka vterm
package_flags = $(shell $(PKG_CONFIG) $(1) 2>/dev/null)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wmissing-prototypes \
	-Wstrict-prototypes -Wformat=2 -Wcast-qual -Wno-missing-field-initializers

# Fortification needs an optimised build, and yields to a packager's own choice of level.
FORTIFY = $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,\
	$(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDENING := -fstack-protector-strong -fPIE
ifneq ($(shell uname -s),Darwin)
LINK_FLAGS := -pie -Wl,-z,relro,-z,now,--as-needed
endif

ALL_CPPFLAGS := -Isrc -Itests -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-DTTYARCADE_VERSION='"$(VERSION)"' \
	$(filter-out -D_%,$(call package_flags,--cflags $(PACKAGES)) \
		$(call package_flags,--cflags $(TEST_PACKAGES))) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -pthread -fno-math-errno $(WARNINGS) $(HARDENING) $(FORTIFY) $(CFLAGS)
LIBS := $(call package_flags,--libs $(PACKAGES)) -lm
TEST_LIBS = $(call package_flags,--libs $(TEST_PACKAGES)) -lutil

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

PROGRAM := $(BUILD)/ttyarcade
SOURCES := $(filter-out src/main.c,$(call find,src,*.c))
ASSETS := $(call find,levels config/menu config/themes,*.yaml)
TEST_SOURCES := $(call find,tests,test_*.c)
SUPPORT_SOURCES := $(call find,tests/support,*.c)
LIBRARY := $(BUILD)/libttyarcade.a
SUPPORT := $(BUILD)/libsupport.a

# `run` and `test` may install libraries, so a second make has to look for them afresh.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
AFRESH = --no-print-directory $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: all run clean help needs-build needs-test
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM) $(BUILD)/pbrain-ttyarcade ## build the program

run: ## install what is missing, build, and open the arcade
	@sh mk/needs.sh install build
	@$(MAKE) $(AFRESH) all
	@$(PROGRAM)

clean: ## remove everything that was built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile mk/*.mk | awk -F'|' '{ printf "%-16s %s\n", $$1, $$2 }'

needs-build needs-test: needs-%:
	@sh mk/needs.sh check $*

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	@echo "LD $@"
	@$(CC) $(ALL_CFLAGS) $(LINK_FLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/pbrain-ttyarcade: | $(PROGRAM)
	@ln -sf ttyarcade $@

$(LIBRARY): $(call objects,$(SOURCES)) $(BUILD)/assets.o
$(SUPPORT): $(call objects,$(SUPPORT_SOURCES))
$(LIBRARY) $(SUPPORT):
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c | needs-build
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(call objects,$(TEST_SOURCES) $(SUPPORT_SOURCES)): | needs-test

# The folders are listed so that removing a level counts as a change.
$(BUILD)/assets.c: mk/embed.sh $(ASSETS) $(sort $(dir $(ASSETS)))
	@mkdir -p $(@D)
	@sh mk/embed.sh $(ASSETS) >$@

$(BUILD)/assets.o: $(BUILD)/assets.c | needs-build
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c -o $@ $<

# Any one file under tests/ is a program: `make build/tests/base/test_text`.
$(BUILD)/tests/%: $(BUILD)/tests/%.o $(SUPPORT) $(LIBRARY)
	@$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(SUPPORT) $(LIBRARY) $(LIBS) $(TEST_LIBS)

include $(wildcard mk/*.mk)
-include $(call find,$(BUILD)/src $(BUILD)/tests,*.d)
