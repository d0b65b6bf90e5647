# Ways to hand the program to someone else, or show it. Packages are left in $(BUILD).
RELEASE := ttyarcade-$(VERSION)
DISTRIBUTED := $(wildcard Makefile *.md LICENSE .ci .clang-format .clang-tidy .gitignore \
	config docs levels man mk packaging src tests)

.PHONY: deb dist static pictures

deb: all ## make a Debian package
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/ttyarcade PREFIX=/usr \
		BINDIR=/usr/games ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions >/dev/null
	@sh packaging/debian/build.sh $(BUILD)/deb $(VERSION)

dist: ## make a source tarball
	@rm -rf $(BUILD)/$(RELEASE)
	@mkdir -p $(BUILD)/$(RELEASE)
	@cp -R $(DISTRIBUTED) $(BUILD)/$(RELEASE)
	@tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)
	@echo "Made $(BUILD)/$(RELEASE).tar.gz"

static: $(BUILD)/ttyarcade-static ## make one file that needs no libraries, terminfo or locales

$(BUILD)/ttyarcade-static: $(BUILD)/src/main.o $(LIBRARY)
	@$(CC) $(ALL_CFLAGS) -static-pie -s $(LDFLAGS) -o $@ $^ \
		$(call package_flags,--static --libs $(PACKAGES)) -lm
	@echo "Made $@"

pictures: all ## photograph the program again for the README
	@sh packaging/pictures.sh $(abspath $(PROGRAM)) docs/pictures
