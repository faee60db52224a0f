# Tests, benchmarks and lint. Included by the Makefile.

.PHONY: fresh-bot test test-programs musl macos sanitize fuzz benchmark benchmark-analysis lint

HELPERS := $(patsubst %.c,$(BUILD)/%,$(wildcard benchmarks/*.c))
$(HELPERS): $(BUILD)/%: $(call objects,%.c) $(LIBRARY)
	$(LINK)

# The checked objects come first, so the linker leaves the unchecked ones in the library.
$(BUILD)/properties: $(call checked,$(wildcard tests/properties/*.c) $(CORE)) $(LIBRARY)
	$(LINK)

# bot.c has no assertions, so this bot is built from its parts.
$(BUILD)/checked-bot: $(call checked,src/main.c $(CORE)) $(call objects,$(PACKED))
	$(LINK)

$(BUILD)/fuzzer: $(call objects,$(wildcard tests/fuzz/*.c)) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

test-programs: all $(BUILD)/properties $(HELPERS) $(BUILD)/generate/pack_weights

# A stale bot.c must be caught before the build refreshes it.
fresh-bot: $(FRESH_BOT)
	@cmp -s bot.c $(FRESH_BOT) || { echo 'bot.c is stale: run make (if you edited it, delete it first), and commit it' >&2; exit 1; }

TESTS ?= $(BUILD)/properties $(wildcard tests/*.bats) tests/check_snapshots
test: fresh-bot
	@$(MAKE) -s test-programs
	@tests/run $(BUILD) $(TESTS)

# Each other flavour has a directory of its own, named for its target, and takes the generated sources from this one.
FLAVOUR = -s BUILD=$(BUILD)/$@ PACKED=$(PACKED) -o $(PACKED) -o bot.c

# musl's own FD_SET converts signs. The tests of make itself would only repeat themselves.
MUSL_TESTS ?= $(BUILD)/musl/properties tests/check_snapshots $(filter-out tests/build.bats tests/install.bats,$(wildcard tests/*.bats))
musl: bot.c
	$(MAKE) $(FLAVOUR) CC=musl-gcc CPPFLAGS='-DCAULDRON_POSIX -DCAULDRON_CHECKED' CFLAGS='-O1 -Werror -Wno-sign-conversion' \
		test-programs
	CAULDRON_POSIX=1 tests/run $(BUILD)/$@ $(MUSL_TESTS)

ZIG ?= zig
macos: bot.c
	$(MAKE) $(FLAVOUR) CC='$(ZIG) cc -target aarch64-macos' AR='$(ZIG) ar' CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' \
		LDFLAGS=-Ltests/macos MANUALS= test-programs $(BUILD)/$@/generate/manual $(GENERATORS:$(BUILD)/%=$(BUILD)/$@/%)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize: bot.c
	$(MAKE) $(FLAVOUR) CPPFLAGS=-DCAULDRON_CHECKED CFLAGS='-O1 -g1 $(SANITIZERS)' LDFLAGS='$(SANITIZERS)' \
		test-programs $(BUILD)/$@/checked-bot
	tests/sanitize $(BUILD)/$@

FUZZ_SECONDS ?= 600
FUZZ_JOBS ?= 2
fuzz: programs
	$(MAKE) $(FLAVOUR) CC=clang CPPFLAGS=-DCAULDRON_CHECKED CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(BUILD)/$@/fuzzer
	tests/fuzz/run $(BUILD) $(FUZZ_SECONDS) $(FUZZ_JOBS) $(READERS)

benchmark: programs $(HELPERS)
	@benchmarks/run $(BUILD) $(PARTS)

benchmark-analysis: programs $(BUILD)/benchmarks/analysis
	@$(BUILD)/benchmarks/analysis

DIRECTORIES := .ci benchmarks docs replays src tests tools
SOURCES = $(shell find $(DIRECTORIES) -name '*.[ch]')
C_SOURCES = $(filter %.c,$(SOURCES))
SCRIPTS = $(shell LC_ALL=C find $(DIRECTORIES) -type f \( -name '*.bash' -print \
	-o -exec awk 'FNR == 1 && /^.!.*[\/ ](sh|bash|bats)( |$$)/ { print FILENAME }' {} + \))
# The analyzer's default budget of 225,000 nodes per function makes it five times slower.
TIDY_FLAGS = $(LANGUAGE) -Xclang -analyzer-config -Xclang max-nodes=30000
lint:
	clang-format --dry-run -Werror $(SOURCES)
	shellcheck -x $(SCRIPTS)
	tests/check_conventions
	$(CC) $(LANGUAGE) $(WARNINGS) $(ARCH) -Werror -fsyntax-only $(C_SOURCES)
	$(CC) $(LANGUAGE) $(WARNINGS) -DCAULDRON_PORTABLE -DCAULDRON_CHECKED -Werror -fsyntax-only $(CORE) src/main.c
	echo $(C_SOURCES) | xargs -n 1 -P "$$(getconf _NPROCESSORS_ONLN)" sh -c 'clang-tidy --quiet "$$0" -- $(TIDY_FLAGS)'
	@# The AVX2 header is slow to read, and only simd.h uses it, so one file that includes that stands for all.
	clang-tidy --quiet tools/legacy/distance.c -- $(TIDY_FLAGS) $(ARCH)
