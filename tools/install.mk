# Installing. The bots stay beside the real cauldron, where it looks for them. Included by the Makefile.

.PHONY: install uninstall dist

BIN = $(DESTDIR)$(PREFIX)/bin
LIBEXEC = $(DESTDIR)$(PREFIX)/libexec/cauldron
SHARE = $(DESTDIR)$(PREFIX)/share
DOC = $(SHARE)/doc/cauldron
MAN_PAGE = $(SHARE)/man/man1/cauldron.1
BASH_COMPLETION = $(SHARE)/bash-completion/completions/cauldron
ZSH_COMPLETION = $(SHARE)/zsh/site-functions/_cauldron

install: all
	umask 022 && mkdir -p "$(BIN)" "$(LIBEXEC)/sparring" "$(SHARE)/cauldron" "$(DOC)/docs" "$(DOC)/replays" \
		"$(SHARE)/man/man1" "$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions"
	install $(BUILD)/cauldron $(BUILD)/bot "$(LIBEXEC)"
	install $(SPARRING) "$(LIBEXEC)/sparring"
	ln -sf ../libexec/cauldron/cauldron "$(BIN)/cauldron"
	ln -sf ../libexec/cauldron/bot "$(BIN)/cauldron-bot"
	install -m 644 bot.c $(WEIGHTS) "$(SHARE)/cauldron"
	install -m 644 docs/* "$(DOC)/docs"
	install -m 644 replays/* "$(DOC)/replays"
	@# An installed cauldron is on PATH, and the sample replays are beside the manual.
	umask 022 && for page in README.md docs/*.md; do \
		sed -e 's|build/cauldron |cauldron |g' -e '/^cauldron /s| \(replays/[^ ]*\)| '"'$(PREFIX)/share/doc/cauldron/\1'|g" \
			"$$page" >"$(DOC)/$$page" || exit; \
	done
	ln -sf ../../cauldron/bot.c "$(DOC)/bot.c"
	install -m 644 $(BUILD)/manual/man "$(MAN_PAGE)"
	install -m 644 $(BUILD)/manual/bash "$(BASH_COMPLETION)"
	install -m 644 $(BUILD)/manual/zsh "$(ZSH_COMPLETION)"

uninstall:
	rm -rf "$(BIN)/cauldron" "$(BIN)/cauldron-bot" "$(LIBEXEC)" "$(SHARE)/cauldron" "$(DOC)" \
		"$(MAN_PAGE)" "$(BASH_COMPLETION)" "$(ZSH_COMPLETION)"

# COPYFILE_DISABLE keeps macOS's extended attributes out.
dist: bot.c
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/cauldron
	cp -pR Makefile README.md bot.c .clang-format .clang-tidy .gitattributes .gitignore $(DIRECTORIES) weights $(BUILD)/dist/cauldron
	rm -rf $(BUILD)/dist/cauldron/weights/previous
	COPYFILE_DISABLE=1 tar -czf $(BUILD)/cauldron.tar.gz --numeric-owner -C $(BUILD)/dist cauldron
	rm -rf $(BUILD)/dist
