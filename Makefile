BUILD ?= build
CFLAGS ?= -O2 -g

PACKAGES := ncursesw libcyaml yaml-0.1
TEST_PACKAGES := cmocka vterm
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wmissing-prototypes \
	-Wstrict-prototypes -Wformat=2 -Wcast-qual -Wno-missing-field-initializers
ALL_CPPFLAGS := -Isrc -Itests -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE \
	$(filter-out -D_%,$(shell pkg-config --cflags $(PACKAGES))) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -pthread $(WARNINGS) $(CFLAGS)
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm
TEST_LIBS = $(shell pkg-config --libs $(TEST_PACKAGES)) -lutil

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

SOURCES := $(filter-out src/main.c,$(call find,src,*.c))
ASSETS := $(call find,levels config/themes,*.yaml)
TEST_SOURCES := $(call find,tests,test_*.c)
SUPPORT_SOURCES := $(call find,tests/support,*.c)
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
LIBRARY := $(BUILD)/libttyarcade.a
SUPPORT := $(BUILD)/libsupport.a

.PHONY: all run test clean
.SECONDARY:
all: $(BUILD)/ttyarcade

$(BUILD)/ttyarcade: $(BUILD)/src/main.o $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(LIBRARY): $(call objects,$(SOURCES)) $(BUILD)/assets.o
$(SUPPORT): $(call objects,$(SUPPORT_SOURCES))
$(LIBRARY) $(SUPPORT):
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/assets.c: mk/embed.sh $(ASSETS) $(sort $(dir $(ASSETS)))
	@mkdir -p $(@D)
	@sh mk/embed.sh $(ASSETS) >$@

$(BUILD)/assets.o: $(BUILD)/assets.c
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c -o $@ $<

# Any one file under tests/ is a program: `make build/tests/base/test_text`.
$(BUILD)/tests/%: $(BUILD)/tests/%.o $(SUPPORT) $(LIBRARY)
	@$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(SUPPORT) $(LIBRARY) $(LIBS) $(TEST_LIBS)

run: all
	$(BUILD)/ttyarcade

# Tests run from the top of the tree, and find the program in $TTYARCADE.
test: all $(TESTS)
	@status=0; for test in $(TESTS); do TTYARCADE=$(abspath $(BUILD))/ttyarcade $$test || status=1; done; exit $$status

clean:
	rm -rf $(BUILD)

include $(wildcard mk/*.mk)
-include $(call find,$(BUILD),*.d)
