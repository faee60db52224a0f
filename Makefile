# `make` builds everything into build/ and brings bot.c up to date. docs/development.md lists the other targets.

PREFIX ?= /usr/local
# Not taken from the environment: the tests export theirs, and also run make on copies of the sources.
BUILD = build
WEIGHTS ?= weights/cauldron.weights
CFLAGS ?= -O3 -g

# The names of the macros that the compiler defines when given the flags $(1).
macros = $(shell $(CC) $(1) -dM -E - </dev/null | cut -d ' ' -f 2)
MACROS := $(call macros)
CLANG := $(filter __clang__,$(MACROS))
NATIVE := $(if $(filter __x86_64__,$(MACROS)),-march=native)
# Use ARCH= for tools that run on other processors than this one.
ARCH ?= $(NATIVE)

# Floats must round alike in every build, so that the tools and the bot choose the same moves.
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -fno-trapping-math -I.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -Wno-psabi \
	$(if $(CLANG),-Wno-enum-float-conversion)
LIBRARIES := -lm -lpthread $(if $(filter __APPLE__,$(MACROS)),-liconv)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(ARCH) $(CPPFLAGS) $(CFLAGS)
LINK = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $(LIBRARIES)

# gcc builds the bot as CodinGame does, with no -O flag: its pragmas optimise it. clang ignores them, and needs flags.
# Whatever ARCH is, the bot uses AVX2 where this machine has it, as it is several times slower without.
HAS_AVX2 = $(if $(filter -DCAULDRON_PORTABLE,$(CPPFLAGS)),,$(filter __AVX2__,$(call macros,$(NATIVE))))
BOT_FLAGS = $(if $(CLANG),-O3 $(if $(HAS_AVX2),-mavx2 -mbmi -mbmi2 -mpopcnt)) \
	$(if $(HAS_AVX2),,-DCAULDRON_PORTABLE -Wno-psabi)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
# The same with assertions on, unless the whole build has them.
checked = $(patsubst %.c,$(BUILD)/$(if $(filter -DCAULDRON_CHECKED,$(CPPFLAGS)),obj,checked)/%.o,$(1))
include src/parts.mk
PACKED := $(BUILD)/generated/packed_weights.c
PAGE := $(BUILD)/generated/page_files.c
TOOLS := $(filter-out tools/cli/main.c tools/sparring/% tools/generate/%,$(wildcard tools/*/*.c))
STYLES := $(patsubst %,$(BUILD)/sparring/%,greedy silver podium)
LEVELS := $(patsubst %,$(BUILD)/sparring/level%,1 2 3 4 5 6 7 8 9)
SPARRING := $(STYLES) $(LEVELS)
LIBRARY := $(BUILD)/libcauldron.a
FRESH_BOT := $(BUILD)/generated/bot.c
MANUALS := $(patsubst %,$(BUILD)/manual/%,man bash zsh)

.DELETE_ON_ERROR:
.PHONY: all programs play adopt clean

all: programs $(MANUALS)

programs: $(BUILD)/cauldron $(BUILD)/bot $(SPARRING)

# Everything is built again when the compiler or its flags change.
FLAGS := $(strip $(COMPILE) $(LDFLAGS))
ifneq ($(FLAGS),$(shell cat $(BUILD)/flags 2>/dev/null))
.PHONY: $(BUILD)/flags
endif
$(BUILD)/flags:
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$(FLAGS))' >$@

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/checked/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -DCAULDRON_CHECKED -MMD -MP -c $< -o $@

# The trainer's floats need not match anything.
$(call objects,tools/train/matrix.c): LANGUAGE += -ffp-contract=fast

$(LIBRARY): $(call objects,$(CORE) $(TOOLS) $(PACKED) $(PAGE))
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/cauldron: $(call objects,tools/cli/main.c) $(LIBRARY)
	$(LINK)

$(LEVELS:$(BUILD)/%=$(BUILD)/obj/tools/%.o): $(BUILD)/obj/tools/sparring/level%.o: tools/sparring/level.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -DLEVEL=$* -MMD -MP -c $< -o $@

$(LEVELS): $(BUILD)/sparring/%: $(call objects,$(patsubst %,tools/sparring/%.c,% main levels)) $(LIBRARY)
	$(LINK)

$(STYLES): $(BUILD)/sparring/%: $(call objects,tools/sparring/%.c $(patsubst %,tools/sparring/%.c,main solo_beam draft spell_values)) $(LIBRARY)
	$(LINK)

GENERATORS := $(BUILD)/generate/pack_weights $(BUILD)/generate/amalgamate
$(GENERATORS): $(BUILD)/generate/%: $(call objects,tools/generate/%.c src/eval/packing.c \
	$(patsubst %,tools/weights/%.c,weights_file encoder) $(patsubst %,tools/util/%.c,error string_buffer files))
	$(LINK)

$(PACKED): $(WEIGHTS) $(BUILD)/generate/pack_weights
	@mkdir -p $(@D)
	$(BUILD)/generate/pack_weights $(WEIGHTS) >$@

# Each file of the page becomes an array: page.css is PAGE_CSS.
$(PAGE): $(wildcard $(patsubst %,tools/render/page/*.%,html css js))
	@mkdir -p $(@D)
	for file in $^; do \
		echo "const unsigned char $$(basename "$$file" | LC_ALL=C tr a-z.- A-Z__)[] = {"; \
		od -An -v -tu1 "$$file" | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; \
	done >$@

$(FRESH_BOT): $(CORE) src/main.c src/parts.mk $(wildcard src/*.h src/*/*.h) $(PACKED) $(BUILD)/generate/amalgamate
	$(BUILD)/generate/amalgamate $@ $(CORE) src/main.c $(PACKED)

bot.c: $(FRESH_BOT)
	@cmp -s $< $@ || { cp $< $@.new && mv $@.new $@; }

$(BUILD)/bot.o: bot.c $(BUILD)/flags
	$(CC) -std=gnu17 -Wall -Wextra $(strip $(BOT_FLAGS)) -DCAULDRON_WEIGHTS_FILES -c bot.c -o $@

# The library adds only the reader of weights files, for --weights.
$(BUILD)/bot: $(BUILD)/bot.o $(LIBRARY)
	$(LINK)

$(BUILD)/generate/manual: $(call objects,$(wildcard tools/generate/manual/*.c)) $(LIBRARY)
	$(LINK)

$(MANUALS): $(BUILD)/manual/%: $(BUILD)/generate/manual
	@mkdir -p $(@D)
	$< $* bot $(notdir $(SPARRING)) >$@

play: programs
	@$(BUILD)/cauldron play --replay $(BUILD)/last-match.json

adopt: programs
	@tools/generate/adopt $(BUILD) $(WEIGHTS) $(CORE) src/main.c
	@$(MAKE) -s all
	@$(BUILD)/cauldron bench --nodes 60 | grep signature >tests/data/bench-signature.txt

include tests/tests.mk tools/install.mk

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj $(BUILD)/checked -name '*.d' 2>/dev/null)
