# The program holds its own levels and themes; the copies that are installed are examples.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
OWN_DATADIR = $(DATADIR)/ttyarcade

EXAMPLES = $(call find,levels,*.yaml) $(call find,config/themes,*.yaml) config/config.yaml \
	config/ttyarcade.schema.json
example_path = $(OWN_DATADIR)/$(patsubst config/%,%,$(1))
completion_path_bash = $(DATADIR)/bash-completion/completions/ttyarcade
completion_path_zsh = $(ZSH_COMPLETIONS)/_ttyarcade
completion_path_fish = $(DATADIR)/fish/vendor_completions.d/ttyarcade.fish
ZSH_COMPLETIONS ?= $(DATADIR)/zsh/site-functions
SHELLS := bash zsh fish

# Each of these calls $(1) with a mode, a source and a destination: one list serves both targets.
define each_installed
$(call $(1),755,$(PROGRAM),$(BINDIR)/ttyarcade)
$(call $(1),644,man/ttyarcade.6,$(MANDIR)/man6/ttyarcade.6)
$(call $(1),644,man/ttyarcade.5,$(MANDIR)/man5/ttyarcade.5)
$(call $(1),755,packaging/completions/candidates,$(OWN_DATADIR)/candidates)
$(foreach shell,$(SHELLS),$(call $(1),644,packaging/completions/$(shell),$(completion_path_$(shell))))
$(foreach file,$(EXAMPLES),$(call $(1),644,$(file),$(call example_path,$(file))))
endef

define install_file
@umask 022; to="$(DESTDIR)$(3)"; mkdir -p "$${to%/*}" && install -m $(1) $(2) "$$to"

endef

# Folders under the prefix go too, once they are empty, but for those that come with a system.
define remove_file
@path="$(DESTDIR)$(3)"; rm -f "$$path"; \
	while path=$${path%/*}; do case $$path in \
		/usr/local/bin | /usr/local/share | /usr/local/share/man | /usr/local/share/zsh/*) break ;; \
		"$(DESTDIR)$(PREFIX)"/* | "$(DESTDIR)$(DATADIR)"/*) rmdir "$$path" 2>/dev/null || break ;; \
		*) break ;; \
	esac; done

endef

define point_at_candidates
@sed 's|@CANDIDATES@|$(OWN_DATADIR)/candidates|' packaging/completions/$(1) \
	>"$(DESTDIR)$(completion_path_$(1))"

endef

.PHONY: install uninstall
install: all ## install under PREFIX (/usr/local), within DESTDIR if it is set
	$(call each_installed,install_file)
	$(foreach shell,$(SHELLS),$(call point_at_candidates,$(shell)))
	@ln -sf ttyarcade "$(DESTDIR)$(BINDIR)/pbrain-ttyarcade"
	@ln -sf ttyarcade.6 "$(DESTDIR)$(MANDIR)/man6/pbrain-ttyarcade.6"
	@echo "Installed $(DESTDIR)$(BINDIR)/ttyarcade"

uninstall: ## remove what `install` put there; players' own files stay
	@rm -f "$(DESTDIR)$(BINDIR)/pbrain-ttyarcade" "$(DESTDIR)$(MANDIR)/man6/pbrain-ttyarcade.6"
	$(call each_installed,remove_file)
	@echo "Removed $(DESTDIR)$(BINDIR)/ttyarcade"
