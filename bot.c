// Cauldron, a bot for CodinGame's Fall Challenge 2020. Paste this whole file as C.
// `make` generates it from src/, which has more comments. Make lasting changes there.
#define FOR(index, limit) for (int index = 0; index < (limit); index++)

// === options ===

// Set to 1 to echo each turn's input to stderr. `cauldron replay` reads the copied console text.
#define ECHO_INPUT 0

// The search time. CodinGame allows 1000 ms and then 50, and the rest absorbs its pauses of up to 12 ms.
#define FIRST_TURN_MS 100
#define TURN_MS 28

// CodinGame passes no -O flag. Contraction is off so that every build rounds, and so plays, alike.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Wunused-function"
#else
#pragma GCC optimize("O3,inline,omit-frame-pointer,fp-contract=off")
#if defined(__x86_64__) && !defined(CAULDRON_PORTABLE)
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#endif

// Strict C17 hides the clock.
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

// === basics ===
// Arithmetic, bit set and hash helpers.

#include <stdbool.h>
#include <stdint.h>

#define BIT(index) (UINT64_C(1) << (index))

static int min(int a, int b) {
	return a < b ? a : b;
}

static int max(int a, int b) {
	return a > b ? a : b;
}

static float min_float(float a, float b) {
	return a < b ? a : b;
}

static float max_float(float a, float b) {
	return a > b ? a : b;
}

static int clamp(int value, int low, int high) {
	return min(max(value, low), high);
}

static int count_bits(uint64_t set) {
	return __builtin_popcountll(set);
}

// Removes the lowest member of a set and returns it.
static int pop_lowest(uint64_t *set) {
	int member = __builtin_ctzll(*set);
	*set &= *set - 1;
	return member;
}

static uint64_t hash_add(uint64_t hash, uint64_t word) {
	hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 32;
}

// === inventory ===
// An inventory holds 4 bits an ingredient, so one addition applies a recipe. Each also has a rank, for tables.

enum { TIERS = 4, CAPACITY = 10, MAX_WORTH = TIERS * CAPACITY, INVENTORIES = 1001, NO_RANK = INVENTORIES };

typedef uint16_t Inventory;
typedef int8_t Recipe[TIERS];

uint16_t inventory_rank[1 << 16];
Inventory ranked_inventory[INVENTORIES];

static int inventory_count(Inventory inventory, int tier) {
	return inventory >> 4 * tier & 15;
}

static int inventory_count_total(Inventory inventory) {
	return inventory * 0x1111 >> 12 & 15;
}

static int inventory_count_upper(Inventory inventory) {
	return inventory_count_total(inventory >> 4);
}

static int inventory_get_worth(Inventory inventory) {
	return inventory_count_total(inventory) + inventory_count_upper(inventory) + inventory_count_total(inventory >> 8) +
		(inventory >> 12);
}

static Inventory inventory_add(Inventory inventory, Recipe delta, int times) {
	return (Inventory)(inventory + times * (delta[0] + 16 * delta[1] + 256 * delta[2] + 4096 * delta[3]));
}

void inventory_init(void) {
	uint16_t rank = 0;
	for (int worth = 0; worth <= MAX_WORTH; worth++)
		for (int d = 0; d <= CAPACITY; d++)
			for (int c = 0; c + d <= CAPACITY; c++)
				for (int b = 0; b + c + d <= CAPACITY; b++) {
					int a = worth - 2 * b - 3 * c - 4 * d;
					if (a < 0 || a + b + c + d > CAPACITY) continue;
					ranked_inventory[rank] = (Inventory)(a | b << 4 | c << 8 | d << 12);
					inventory_rank[ranked_inventory[rank]] = rank;
					rank++;
				}
}

int inventory_get_rank_after(Inventory inventory, Recipe delta, int times) {
	int total = 0;
	FOR(tier, TIERS) {
		int count = inventory_count(inventory, tier) + times * delta[tier];
		if (count < 0) return NO_RANK;
		total += count;
	}
	return total > CAPACITY ? NO_RANK : inventory_rank[inventory_add(inventory, delta, times)];
}

// === cards ===
// The two decks, and what each card does to each inventory. A card is its index in deck order, never a protocol id.

enum { TOME_SPELLS = 42, SPELLS = 46, ORDERS = 36, NO_CARD = 63, MAX_CASTS = 128 };

#define BASIC_SPELLS (BIT(SPELLS) - BIT(TOME_SPELLS))

Recipe SPELL_RECIPES[SPELLS];
uint8_t ORDER_PRICES[ORDERS];

Recipe order_recipes[2][ORDERS];
uint64_t repeatable_spells, castable_spells[INVENTORIES], brewable_orders[2][INVENTORIES];

uint16_t cast_result[MAX_CASTS][INVENTORIES];
uint8_t first_cast[SPELLS + 1];

static bool cards_can_cast(int spell, int cast, int rank) {
	return cast < first_cast[spell + 1] && cast_result[cast][rank] != NO_RANK;
}

Recipe SPELL_RECIPES[SPELLS] = {
	{-3, 0, 0, 1}, {3, -1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {3, 0, 0, 0}, {2, 3, -2, 0}, {2, 1, -2, 1},
	{3, 0, 1, -1}, {3, -2, 1, 0}, {2, -3, 2, 0}, {2, 2, 0, -1}, {-4, 0, 2, 0}, {2, 1, 0, 0}, {4, 0, 0, 0},
	{0, 0, 0, 1}, {0, 2, 0, 0}, {1, 0, 1, 0}, {-2, 0, 1, 0}, {-1, -1, 0, 1}, {0, 2, -1, 0}, {2, -2, 0, 1},
	{-3, 1, 1, 0}, {0, 2, -2, 1}, {1, -3, 1, 1}, {0, 3, 0, -1}, {0, -3, 0, 2}, {1, 1, 1, -1}, {1, 2, -1, 0},
	{4, 1, -1, 0}, {-5, 0, 0, 2}, {-4, 0, 1, 1}, {0, 3, 2, -2}, {1, 1, 3, -2}, {-5, 0, 3, 0}, {-2, 0, -1, 2},
	{0, 0, -3, 3}, {0, -3, 3, 0}, {-3, 3, 0, 0}, {-2, 2, 0, 0}, {0, 0, -2, 2}, {0, -2, 2, 0}, {0, 0, 2, -1},
	{2, 0, 0, 0}, {-1, 1, 0, 0}, {0, -1, 1, 0}, {0, 0, -1, 1}};
static Recipe ORDER_RECIPES[ORDERS] = {
	{-2, -2, 0, 0}, {-3, -2, 0, 0}, {0, -4, 0, 0}, {-2, 0, -2, 0}, {-2, -3, 0, 0}, {-3, 0, -2, 0},
	{0, -2, -2, 0}, {0, -5, 0, 0}, {-2, 0, 0, -2}, {-2, 0, -3, 0}, {-3, 0, 0, -2}, {0, 0, -4, 0},
	{0, -2, 0, -2}, {0, -3, -2, 0}, {0, -2, -3, 0}, {0, 0, -2, -2}, {0, -3, 0, -2}, {-2, 0, 0, -3},
	{0, 0, -5, 0}, {0, 0, 0, -4}, {0, -2, 0, -3}, {0, 0, -3, -2}, {0, 0, -2, -3}, {0, 0, 0, -5},
	{-2, -1, 0, -1}, {0, -2, -1, -1}, {-1, 0, -2, -1}, {-2, -2, -2, 0}, {-2, -2, 0, -2}, {-2, 0, -2, -2},
	{0, -2, -2, -2}, {-1, -1, -1, -1}, {-3, -1, -1, -1}, {-1, -3, -1, -1}, {-1, -1, -3, -1}, {-1, -1, -1, -3}};
uint8_t ORDER_PRICES[ORDERS] = {6, 7, 8, 8, 8, 9, 10, 10, 10, 11, 11, 12, 12, 12, 13, 14, 14, 14,
	15, 16, 16, 17, 18, 20, 9, 12, 12, 13, 15, 17, 19, 12, 14, 16, 18, 20};

static void init_spell(int spell) {
	FOR(tier, TIERS)
		if (spell < TOME_SPELLS && SPELL_RECIPES[spell][tier] < 0) repeatable_spells |= BIT(spell);
	int cast = first_cast[spell], max_times = repeatable_spells & BIT(spell) ? CAPACITY : 1;
	for (int times = 1; times <= max_times; times++, cast++) {
		bool possible = false;
		FOR(rank, INVENTORIES) {
			cast_result[cast][rank] =
				(uint16_t)inventory_get_rank_after(ranked_inventory[rank], SPELL_RECIPES[spell], times);
			if (cast_result[cast][rank] == NO_RANK) continue;
			castable_spells[rank] |= BIT(spell);
			possible = true;
		}
		if (!possible) break;
	}
	first_cast[spell + 1] = (uint8_t)cast;
}

static void init_order(int order) {
	int8_t *full = ORDER_RECIPES[order];
	bool large = min(min(full[0], full[1]), min(full[2], full[3])) < -1;
	FOR(halved, 2) {
		int8_t *recipe = order_recipes[halved][order];
		FOR(tier, TIERS) recipe[tier] = (int8_t)(full[tier] / (halved && large ? 2 : 1));
		FOR(rank, INVENTORIES)
			if (inventory_get_rank_after(ranked_inventory[rank], recipe, 1) != NO_RANK)
				brewable_orders[halved][rank] |= BIT(order);
	}
}

void cards_init(void) {
	inventory_init();
	FOR(spell, SPELLS) init_spell(spell);
	FOR(order, ORDERS) init_order(order);
}

// === rules ===
// The state of a game and its turns. The search, the referee, the trainer and the replay tools all play through this.

enum { ORDER_SLOTS = 5, TOME_SLOTS = 6, MAX_TURNS = 100, MAX_MOVES = 64 };
enum { MAX_POTIONS = 6, BONUS_USES = 4 };

typedef enum { WAIT, REST, CAST, BREW, LEARN } Verb;

typedef struct {
	uint8_t verb, card, times;
} Move;

typedef struct {
	uint64_t known, ready;
	Inventory inventory;
	int16_t score;
	uint8_t potions_left;
} Witch;

typedef struct {
	Witch witch[2];
	uint64_t orders_gone;
	uint8_t orders[ORDER_SLOTS], tome[TOME_SLOTS], tax[TOME_SLOTS];
	uint8_t threes_left, ones_left;
	uint8_t turn, league;
} State;

static bool rules_is_over(State *state) {
	return !state->witch[0].potions_left || !state->witch[1].potions_left || state->turn >= MAX_TURNS;
}

static int rules_get_bonus(State *state, int slot) {
	if (state->threes_left && slot == 0) return 3;
	return state->ones_left && slot == (state->threes_left > 0);
}

static int rules_get_price(State *state, int slot) {
	return ORDER_PRICES[state->orders[slot]] + rules_get_bonus(state, slot);
}

static int8_t *rules_get_recipe(State *state, int order) {
	return order_recipes[state->league == 1][order];
}

static int rules_get_final_score(State *state, int seat) {
	Witch *witch = &state->witch[seat];
	return witch->score + (state->league > 1 ? inventory_count_upper(witch->inventory) : 0);
}

static int rules_get_margin(State *state) {
	return rules_get_final_score(state, 0) - rules_get_final_score(state, 1);
}

static int rules_find_slot(uint8_t *slots, int card) {
	int slot = 0;
	while (slots[slot] != card) slot++;
	return slot;
}

static int rules_count_shown(uint8_t *slots, int count) {
	while (count && slots[count - 1] == NO_CARD) count--;
	return count;
}

static int rules_count_unknown_orders(State *state) {
	return ORDER_SLOTS - rules_count_shown(state->orders, ORDER_SLOTS);
}

static int rules_count_unknown_spells(State *state) {
	return state->league == 3 ? TOME_SLOTS - rules_count_shown(state->tome, TOME_SLOTS) : 0;
}

static int rules_get_learn_income(State *state, Witch *witch, int slot) {
	return min(state->tax[slot] - slot, CAPACITY - inventory_count_total(witch->inventory));
}

#include <stddef.h>
#include <string.h>

State rules_get_initial_state(int league) {
	uint64_t spells = league == 1 ? 0 : BASIC_SPELLS;
	uint8_t bonuses = league == 3 ? BONUS_USES : 0;
	Witch witch = {spells, spells, league == 1 ? 0x3322 : 3, 0, (uint8_t)(league == 3 ? MAX_POTIONS : league + 1)};
	State state = {.witch = {witch, witch}, .threes_left = bonuses, .ones_left = bonuses, .league = (uint8_t)league};
	memset(state.orders, NO_CARD, ORDER_SLOTS);
	memset(state.tome, NO_CARD, TOME_SLOTS);
	return state;
}

int rules_list_moves(State *state, int seat, Move moves[MAX_MOVES]) {
	Witch *witch = &state->witch[seat];
	int count = 0, rank = inventory_rank[witch->inventory];
	FOR(slot, ORDER_SLOTS)
		if (brewable_orders[state->league == 1][rank] & BIT(state->orders[slot]))
			moves[count++] = (Move){BREW, state->orders[slot], 1};
	for (uint64_t spells = witch->ready & castable_spells[rank]; spells;) {
		int spell = pop_lowest(&spells), first = first_cast[spell];
		for (int cast = first; cards_can_cast(spell, cast, rank); cast++)
			moves[count++] = (Move){CAST, (uint8_t)spell, (uint8_t)(cast - first + 1)};
	}
	for (int slot = 0; slot < TOME_SLOTS && slot <= inventory_count(witch->inventory, 0); slot++)
		if (state->tome[slot] != NO_CARD) moves[count++] = (Move){LEARN, state->tome[slot], 1};
	moves[count++] = (Move){witch->ready == witch->known ? WAIT : REST, 0, 1};
	return count;
}

static int play_own_part(State *state, Witch *witch, Move move) {
	int slot = -1;
	if (move.verb == CAST) {
		witch->inventory = inventory_add(witch->inventory, SPELL_RECIPES[move.card], move.times);
		witch->ready &= ~BIT(move.card);
	} else if (move.verb == REST) {
		witch->ready = witch->known;
	} else if (move.verb == BREW) {
		slot = rules_find_slot(state->orders, move.card);
		witch->inventory = inventory_add(witch->inventory, rules_get_recipe(state, move.card), 1);
		witch->score = (int16_t)(witch->score + rules_get_price(state, slot));
		witch->potions_left--;
	} else if (move.verb == LEARN) {
		slot = rules_find_slot(state->tome, move.card);
		witch->inventory = (Inventory)(witch->inventory + rules_get_learn_income(state, witch, slot));
		witch->known |= BIT(move.card);
		witch->ready |= BIT(move.card);
	}
	return slot;
}

static void close_gaps(uint8_t *slots, int count, int taken[2], uint8_t filler) {
	int kept = 0;
	FOR(slot, count)
		if (slot != taken[0] && slot != taken[1]) slots[kept++] = slots[slot];
	while (kept < count) slots[kept++] = filler;
}

static void remove_orders(State *state, int taken[2]) {
	int uses[4] = {0};
	FOR(seat, 2) {
		if (taken[seat] < 0) continue;
		uses[rules_get_bonus(state, taken[seat])]++;
		state->orders_gone |= BIT(state->orders[taken[seat]]);
	}
	state->threes_left = (uint8_t)max(state->threes_left - uses[3], 0);
	state->ones_left = (uint8_t)max(state->ones_left - uses[1], 0);
	close_gaps(state->orders, ORDER_SLOTS, taken, NO_CARD);
}

static void remove_spells(State *state, int taken[2]) {
	close_gaps(state->tome, TOME_SLOTS, taken, NO_CARD);
	close_gaps(state->tax, TOME_SLOTS, taken, 0);
	FOR(seat, 2)
		FOR(slot, taken[seat]) state->tax[slot]++;
}

void rules_play(State *state, Move first, Move second) {
	int a = play_own_part(state, &state->witch[0], first), b = play_own_part(state, &state->witch[1], second);
	if (first.verb == BREW || second.verb == BREW)
		remove_orders(state, (int[]){first.verb == BREW ? a : -1, second.verb == BREW ? b : -1});
	if (first.verb == LEARN || second.verb == LEARN)
		remove_spells(state, (int[]){first.verb == LEARN ? a : -1, second.verb == LEARN ? b : -1});
	state->turn++;
}

uint64_t rules_hash(State *state) {
	uint64_t hash = hash_add(0, state->orders_gone), cards[3] = {0};
	memcpy(cards, state->orders, offsetof(State, league) + 1 - offsetof(State, orders));
	FOR(i, 3) hash = hash_add(hash, cards[i]);
	for (Witch *witch = state->witch; witch < state->witch + 2; witch++) {
		hash = hash_add(hash, witch->known | (uint64_t)(witch->score << 3 | witch->potions_left) << 48);
		hash = hash_add(hash, witch->ready | (uint64_t)witch->inventory << 48);
	}
	return hash;
}

// === clock ===
// The wall clock.

#include <time.h>

static double get_time_ms(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// === protocol ===
// Reads a turn's input a line at a time, and writes moves. Cards are known by recipe, since referees differ in ids.

#include <stdio.h>

enum { MAX_LINE = 256, MOVE_TEXT = 32 };

typedef struct {
	State state;
	int order_ids[ORDERS], tome_ids[SPELLS], spell_ids[2][SPELLS];
} View;

typedef struct {
	View view;
	State previous;
	int turns, lines_left, orders;
	char *error;
} Reader;

typedef enum { READ_MORE, READ_TURN, READ_ERROR } ReadResult;

#include <ctype.h>
#include <stdlib.h>

enum { MAX_CARDS = ORDER_SLOTS + TOME_SLOTS + 2 * SPELLS, MAX_SCORE = 999, MAX_TAX = 200, MEAN_PRICE = 15 };

static char *read_numbers(char *text, int *numbers, int count) {
	for (int i = 0; text && i < count; i++) {
		char *end;
		long long number = strtoll(text, &end, 10);
		if (end == text || number != (int)number || (*end && !isspace((unsigned char)*end))) return NULL;
		numbers[i] = (int)number;
		text = end;
	}
	return text;
}

static bool is_blank(char *text) {
	return text && !text[strspn(text, " \t\r\n")];
}

static int find_recipe(Recipe *recipes, int count, int *delta) {
	FOR(card, count) {
		int tier = 0;
		while (tier < TIERS && recipes[card][tier] == delta[tier]) tier++;
		if (tier == TIERS) return card;
	}
	return NO_CARD;
}

typedef struct {
	int delta[TIERS], price, tome_index, tax, castable, repeatable;
} CardFields;

static char *read_order(Reader *reader, int id, CardFields *fields) {
	State *state = &reader->view.state;
	int order = find_recipe(order_recipes[state->league == 1], ORDERS, fields->delta);
	if (order == NO_CARD) return "no order has this recipe";
	if (reader->orders == ORDER_SLOTS || memchr(state->orders, order, ORDER_SLOTS)) return "a sixth or repeated order";
	state->orders[reader->orders++] = (uint8_t)order;
	reader->view.order_ids[order] = id;
	if (fields->tome_index == 3) state->threes_left = (uint8_t)clamp(fields->tax, 0, 4);
	if (fields->tome_index == 1) state->ones_left = (uint8_t)clamp(fields->tax, 0, 4);
	return NULL;
}

static char *read_card(Reader *reader, char *line) {
	int id, numbers[sizeof(CardFields) / sizeof(int)], length = 0;
	char type[16];
	line = read_numbers(line, &id, 1);
	if (!line || sscanf(line, "%15s%n", type, &length) != 1 || !is_blank(read_numbers(line + length, numbers, 9)))
		return "expected a card: an id, a type and nine numbers";
	CardFields fields;
	memcpy(&fields, numbers, sizeof fields);
	if (!strcmp(type, "BREW")) return read_order(reader, id, &fields);
	State *state = &reader->view.state;
	int spell = find_recipe(SPELL_RECIPES, SPELLS, fields.delta), seat = !strcmp(type, "OPPONENT_CAST");
	if (spell == NO_CARD) return "no spell has this recipe";
	if (spell < TOME_SPELLS) state->league = 3;
	if (!strcmp(type, "LEARN")) {
		int slot = fields.tome_index;
		if (slot < 0 || slot >= TOME_SLOTS || state->tome[slot] != NO_CARD) return "a bad or repeated tome slot";
		if (spell >= TOME_SPELLS || memchr(state->tome, spell, TOME_SLOTS)) return "this spell cannot be in the tome";
		state->tome[slot] = (uint8_t)spell;
		state->tax[slot] = (uint8_t)clamp(fields.tax, 0, MAX_TAX);
		reader->view.tome_ids[spell] = reader->view.spell_ids[0][spell] = reader->view.spell_ids[1][spell] = id;
	} else if (seat || !strcmp(type, "CAST")) {
		state->witch[seat].known |= BIT(spell);
		if (fields.castable) state->witch[seat].ready |= BIT(spell);
		reader->view.spell_ids[seat][spell] = id;
	} else {
		return "unknown card type";
	}
	return NULL;
}

static char *read_witch(Witch *witch, char *line) {
	int numbers[TIERS + 1];
	Recipe counts;
	if (!is_blank(read_numbers(line, numbers, TIERS + 1))) return "expected four ingredient counts and a score";
	FOR(tier, TIERS) counts[tier] = (int8_t)clamp(numbers[tier], -1, CAPACITY + 1);
	if (inventory_get_rank_after(0, counts, 1) == NO_RANK) return "an inventory holds 0 to 10 ingredients";
	if (numbers[TIERS] < 0 || numbers[TIERS] > MAX_SCORE) return "a score is from 0 to 999";
	witch->inventory = inventory_add(0, counts, 1);
	witch->score = (int16_t)numbers[TIERS];
	return NULL;
}

static char *begin_turn(Reader *reader, char *line) {
	int cards;
	if (!is_blank(read_numbers(line, &cards, 1)) || cards < 1 || cards > MAX_CARDS)
		return "expected the number of cards, from 1 to 103";
	reader->previous = reader->view.state;
	reader->view.state = rules_get_initial_state(1);
	reader->view.state.league = cards <= ORDER_SLOTS ? 1 : 2;
	reader->lines_left = cards + 2;
	reader->orders = 0;
	return NULL;
}

static int guess_turn(Witch *witch) {
	int spells = 2 * count_bits(witch->known) - count_bits(witch->ready) - 4;
	return witch->known ? min(spells + inventory_count_upper(witch->inventory) + 2 * witch->score, 25) : 0;
}

static void end_turn(Reader *reader) {
	State *state = &reader->view.state;
	State *previous = &reader->previous;
	FOR(seat, 2) {
		Witch *witch = &state->witch[seat],
			before = (reader->turns ? *previous : rules_get_initial_state(state->league)).witch[seat];
		int brewed = reader->turns ? witch->score > before.score : (witch->score + 7) / MEAN_PRICE;
		witch->potions_left = (uint8_t)max(before.potions_left - brewed, 1);
	}
	state->orders_gone = previous->orders_gone;
	for (int slot = 0; reader->turns && slot < ORDER_SLOTS; slot++)
		if (!memchr(state->orders, previous->orders[slot], ORDER_SLOTS))
			state->orders_gone |= BIT(previous->orders[slot]);
	int turn = reader->turns++ ? previous->turn + 1 : max(guess_turn(state->witch), guess_turn(state->witch + 1));
	state->turn = (uint8_t)clamp(turn, 0, MAX_TURNS - 1);
}

ReadResult protocol_read_line(Reader *reader, char *line) {
	if (!strncmp(line, "\xef\xbb\xbf", 3)) line += 3;
	if (is_blank(line)) return READ_MORE;
	int left = reader->lines_left ? reader->lines_left-- : 0;
	reader->error = !left ? begin_turn(reader, line)
					: left > 2 ? read_card(reader, line)
								: read_witch(&reader->view.state.witch[2 - left], line);
	if (reader->error) return READ_ERROR;
	if (left != 1) return READ_MORE;
	end_turn(reader);
	return READ_TURN;
}

bool protocol_read_turn(Reader *reader, bool echo, double *arrival_ms) {
	char line[MAX_LINE];
	ReadResult result = READ_MORE;
	while (result == READ_MORE && fgets(line, sizeof line, stdin)) {
		if (!reader->lines_left) *arrival_ms = get_time_ms();
		if (echo) fputs(line, stderr);
		if (strchr(line, '\n') || feof(stdin)) {
			result = protocol_read_line(reader, line);
		} else {
			reader->error = "a line is over 254 bytes, or is not text";
			result = READ_ERROR;
		}
	}
	if (result == READ_TURN) return true;
	if (result == READ_MORE && !reader->lines_left) return false;
	fprintf(stderr, "bad input in turn %d: %s\n", reader->turns + 1,
		result == READ_MORE ? "it is cut off" : reader->error);
	exit(EXIT_FAILURE);
}

void protocol_format_move(char text[MOVE_TEXT], View *view, int seat, Move move) {
	if (move.verb == BREW)
		snprintf(text, MOVE_TEXT, "BREW %d", view->order_ids[move.card]);
	else if (move.verb == LEARN)
		snprintf(text, MOVE_TEXT, "LEARN %d", view->tome_ids[move.card]);
	else if (move.verb == CAST)
		snprintf(text, MOVE_TEXT, "CAST %d %d", view->spell_ids[seat][move.card], move.times);
	else
		snprintf(text, MOVE_TEXT, "%s", move.verb == REST ? "REST" : "WAIT");
}

// === simd ===
// 32-byte vectors, and the operations that the compiler's vector types lack.

#pragma GCC diagnostic ignored "-Wpsabi"

#define VECTOR __attribute__((vector_size(32), aligned(32), may_alias))
typedef int16_t Int16x16 VECTOR;
typedef uint16_t Uint16x16 VECTOR;
typedef int32_t Int32x8 VECTOR;
typedef uint32_t Uint32x8 VECTOR;
typedef float Float32x8 VECTOR;

// vector_dot_bytes multiplies unsigned by signed bytes, and vector_add_pairs widens. Both add adjacent lanes.
#ifdef __AVX2__
#include <immintrin.h>
#define vector_min(a, b) ((Uint32x8)_mm256_min_epu32((__m256i)(a), (__m256i)(b)))
#define vector_dot_bytes(a, b) ((Uint16x16)_mm256_maddubs_epi16((__m256i)(a), (__m256i)(b)))
#define vector_add_pairs(a) ((Int32x8)_mm256_madd_epi16((__m256i)(a), _mm256_set1_epi16(1)))
#else
static Uint32x8 vector_min(Uint32x8 a, Uint32x8 b) {
	FOR(lane, 8) a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
	return a;
}

static Uint16x16 vector_dot_bytes(Uint16x16 a, Uint16x16 b) {
	return (a & 255) * (Uint16x16)((Int16x16)(b << 8) >> 8) + (a >> 8) * (Uint16x16)((Int16x16)b >> 8);
}

static Int32x8 vector_add_pairs(Uint16x16 a) {
	return ((Int32x8)((Uint32x8)a << 16) >> 16) + ((Int32x8)a >> 16);
}
#endif

// In a fixed order, so that every build rounds alike.
static float vector_sum(Float32x8 x) {
	return ((x[0] + x[4]) + (x[2] + x[6])) + ((x[1] + x[5]) + (x[3] + x[7]));
}

static int vector_argmax(Float32x8 x) {
	int best = 0;
	for (int lane = 1; lane < 8; lane++) best = x[lane] > x[best] ? lane : best;
	return best;
}

static float vector_max(Float32x8 x) {
	return max_float(max_float(max_float(x[0], x[4]), max_float(x[2], x[6])),
		max_float(max_float(x[1], x[5]), max_float(x[3], x[7])));
}

// === distance ===
// A spell book's distance tables: how far each inventory is from each order, in quarter turns.
// Every spell adds worth, so one sweep from the richest inventory down solves a table, with an order in each lane.

// A cast costs a quarter turn more than it takes, for bringing the next rest nearer.
enum { ORDER_LANES = 8, TURN_TIME = 4, CAST_COST = 5, COST_ORIGIN = 64, UNREACHABLE = 200 };

// From its top bits down, a plan is 8 bits of length, a bit for each spell cast before its first rest, and 8 bits that
// index the leftovers of its brew.
enum { LENGTH_SHIFT = 24, SPELL_BITS = 0xffff00 };

typedef struct {
	Uint32x8 time;
	Uint32x8 cost;
} Plans;

// Arrays go by the inventory's rank.
typedef struct {
	Plans plans[INVENTORIES];
	int16_t need[INVENTORIES];
	int16_t spell_gains[TOME_SPELLS];
	uint32_t spell_bits[SPELLS];
} DistanceTable;

uint16_t leftover_ranks[256];

// The part of a plan's cost that its leftovers account for.
static int distance_get_leftover_cost(DistanceTable *table, int rank) {
	return clamp((4 * COST_ORIGIN + table->need[rank] - table->need[0] + 2) / 4, 0, UNREACHABLE);
}

enum { MAX_EDGES = 40000, MAX_LEFTOVERS = 6, MAX_POOR_WORTH = 14 };

// The orders that define an inventory's need.
static uint8_t TYPICAL_ORDERS[2][ORDER_LANES] = {{1, 3, 6, 7, 9, 11, 12, 15}, {17, 19, 21, 23, 25, 28, 30, 34}};

// A cast or a brew, from one rank to another.
typedef struct {
	uint16_t from, to;
} Edge;

static Edge edges[MAX_EDGES];
static uint16_t first_cast_edge[SPELLS][MAX_WORTH + 2], first_brew_edge[NO_CARD + 2];
static uint8_t leftover_indices[INVENTORIES];

void distance_init(void) {
	uint16_t count = 0;
	FOR(spell, SPELLS) {
		first_cast_edge[spell][0] = count;
		for (int rank = INVENTORIES - 1; rank >= 0; rank--) {
			for (int cast = first_cast[spell]; cards_can_cast(spell, cast, rank); cast++)
				edges[count++] = (Edge){(uint16_t)rank, cast_result[cast][rank]};
			first_cast_edge[spell][MAX_WORTH + 1 - inventory_get_worth(ranked_inventory[rank])] = count;
		}
	}
	FOR(order, ORDERS) {
		first_brew_edge[order] = count;
		FOR(rank, INVENTORIES) {
			int leftovers = inventory_get_rank_after(ranked_inventory[rank], order_recipes[0][order], 1);
			if (leftovers != NO_RANK) edges[count++] = (Edge){(uint16_t)rank, (uint16_t)leftovers};
		}
		first_brew_edge[order + 1] = count;
	}
	for (int rank = 0, index = 0; rank < INVENTORIES; rank++)
		if (inventory_count_total(ranked_inventory[rank]) <= MAX_LEFTOVERS)
			leftover_ranks[leftover_indices[rank] = (uint8_t)index++] = (uint16_t)rank;
}

// Puts a cast before each plan, with a rest between if the plan casts the same spell before resting.
static Uint32x8 prepend_cast(Uint32x8 plans, uint32_t spell_bit, uint32_t length) {
	Uint32x8 rests = (Uint32x8)((plans & spell_bit) == spell_bit);
	return plans + (rests & ((TURN_TIME << LENGTH_SHIFT) - (plans & SPELL_BITS))) +
		(length << LENGTH_SHIFT | spell_bit);
}

static void sweep_casts(DistanceTable *table, uint64_t known, uint32_t cast_time) {
	for (int level = 0; level <= MAX_WORTH; level++)
		for (uint64_t spells = known; spells;) {
			int spell = pop_lowest(&spells);
			uint32_t bit = table->spell_bits[spell];
			Edge *end = edges + first_cast_edge[spell][level + 1];
			for (Edge *edge = edges + first_cast_edge[spell][level]; edge < end; edge++) {
				Plans *from = &table->plans[edge->from], *to = &table->plans[edge->to];
				from->time = vector_min(from->time, prepend_cast(to->time, bit, cast_time));
				from->cost = vector_min(from->cost, prepend_cast(to->cost, bit, CAST_COST));
			}
		}
}

static void clear_plans(DistanceTable *table) {
	for (Plans *plans = table->plans; plans < table->plans + INVENTORIES; plans++)
		plans->time = plans->cost = (Uint32x8){0} + ((uint32_t)UNREACHABLE << LENGTH_SHIFT);
}

// Uses all 16 lanes of the plans for the typical orders, crediting each one's price and the worth that it leaves.
static void compute_needs(DistanceTable *table, uint64_t known) {
	clear_plans(table);
	FOR(lane, 2 * ORDER_LANES) {
		int order = TYPICAL_ORDERS[lane / ORDER_LANES][lane % ORDER_LANES];
		for (Edge *edge = edges + first_brew_edge[order]; edge < edges + first_brew_edge[order + 1]; edge++) {
			int cost = (MAX_WORTH - inventory_get_worth(ranked_inventory[edge->to])) / 2;
			((uint32_t *)&table->plans[edge->from])[lane] = (uint32_t)(cost + (20 - ORDER_PRICES[order]) * 3 / 2)
															<< LENGTH_SHIFT;
		}
	}
	sweep_casts(table, known, CAST_COST);
	FOR(rank, INVENTORIES) {
		uint32_t *plans = (uint32_t *)&table->plans[rank];
		int total = 0, capped_total = 0;
		FOR(lane, 16) total += (int)(plans[lane] >> LENGTH_SHIFT);
		FOR(lane, 16) capped_total += min((int)(plans[lane] >> LENGTH_SHIFT) * 16, total);
		table->need[rank] = (int16_t)(capped_total / 64);
	}
}

void distance_build(DistanceTable *table, uint64_t known, uint8_t orders[ORDER_LANES]) {
	int spell_count = 0;
	for (uint64_t spells = known; spells;) table->spell_bits[pop_lowest(&spells)] = 256U << spell_count++ % 16;
	memset(table->spell_gains, -1, sizeof table->spell_gains);
	compute_needs(table, known);
	clear_plans(table);
	FOR(lane, ORDER_LANES)
		for (int i = first_brew_edge[orders[lane]]; i < first_brew_edge[orders[lane] + 1]; i++) {
			uint32_t *plans = (uint32_t *)&table->plans[edges[i].from];
			plans[lane] = 0;
			plans[ORDER_LANES + lane] = (uint32_t)distance_get_leftover_cost(table, edges[i].to) << LENGTH_SHIFT |
				leftover_indices[edges[i].to];
		}
	sweep_casts(table, known, TURN_TIME);
}

int distance_get_saving(DistanceTable *table, int spell, int rank) {
	int least_need = table->need[rank];
	for (int cast = first_cast[spell]; cards_can_cast(spell, cast, rank); cast++)
		least_need = min(least_need, table->need[cast_result[cast][rank]]);
	return table->need[rank] - least_need;
}

int distance_get_spell_gain(DistanceTable *table, int spell) {
	if (table->spell_gains[spell] >= 0) return table->spell_gains[spell];
	int total = 0;
	for (int rank = 0; inventory_get_worth(ranked_inventory[rank]) <= MAX_POOR_WORTH; rank++)
		total += max(distance_get_saving(table, spell, rank) - 16, 0);
	return table->spell_gains[spell] = (int16_t)__builtin_sqrt(total);
}

// === inputs ===
// The network's inputs, in sixteenths. Trained weights depend on the position and the scale of each one.

enum { WITCH_INPUTS = 128, BOARD_INPUTS = 32, ORDER_INPUTS = 64, TOME_INPUTS = 64, CAST_INPUTS = 24, INPUT_ONE = 16 };

// The index of size 2 is the seat from which the state is seen.
typedef struct {
	int8_t witches[2][WITCH_INPUTS], board[2][BOARD_INPUTS];
	int8_t orders[ORDER_SLOTS][2][ORDER_INPUTS], tome[TOME_SLOTS][2][TOME_INPUTS];
	State state;
	int order_count, move_counts[2];
	int distances[2];
	Move moves[2][MAX_MOVES];
	int8_t casts[2][MAX_MOVES][CAST_INPUTS];
} Inputs;

enum { TYPICAL_PRICE = 13, CARD_INPUTS = 12, RACE_INPUTS = 24 };
enum { MAX_ORDER_COST = 110, NEED_OVER_TIME = 22 };

// One witch and the orders on show. Arrays go by slot.
typedef struct {
	Witch *witch, *opponent;
	DistanceTable *table;
	int rank, order_count, opponent_score, best_net_cost;
	int lanes[ORDER_SLOTS], prices[ORDER_SLOTS], times[ORDER_SLOTS], costs[ORDER_SLOTS], leftovers[ORDER_SLOTS];
} Side;

static int8_t *append_inputs(int8_t *input, int *values, int count) {
	FOR(i, count) input[i] = (int8_t)clamp(values[i], -127, 127);
	return input + count;
}
#define APPEND(input, ...) ((input) = append_inputs(input, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / 4))

// Rises from 0 to 1 as `value` goes from `start` to `start + width`.
static int ramp(int value, int start, int width) {
	return clamp(value - start, 0, width) * INPUT_ONE / width;
}

static int get_length(Uint32x8 plans, int lane) {
	return (int)(plans[lane] >> LENGTH_SHIFT);
}

// A cost, less a credit for the order's price.
static int get_net_cost(Side *side, int slot, int cost) {
	return cost - side->prices[slot] * 3 / 2;
}

// A plan that uses an exhausted spell waits for a rest.
static Uint32x8 delay_plans(Uint32x8 plans, uint32_t exhausted, uint32_t delay) {
	return plans + ((Uint32x8)((plans & exhausted) != 0) & TURN_TIME << LENGTH_SHIFT) + (delay << LENGTH_SHIFT);
}

// What a cast does for each order, against the best plan, and to the inventory.
static void describe_cast(int8_t *input, Side *side, Move cast, Plans *plans, int rank) {
	int net_cost = UNREACHABLE;
	memset(input, 0, CAST_INPUTS);
	FOR(slot, side->order_count) {
		int time = get_length(plans->time, side->lanes[slot]), cost = get_length(plans->cost, side->lanes[slot]);
		input[3 * slot] = (int8_t)(2 * min(cost - side->costs[slot], 16));
		input[3 * slot + 1] = (int8_t)(2 * min(time - side->times[slot], 16));
		input[3 * slot + 2] = time == TURN_TIME ? INPUT_ONE : 0;
		net_cost = min(net_cost, get_net_cost(side, slot, cost));
	}
	input += 3 * ORDER_SLOTS;
	APPEND(input, 2 * min(net_cost - side->best_net_cost, 16),
		(side->table->need[side->rank] - side->table->need[rank]) / 2);
	FOR(tier, TIERS) *input++ = (int8_t)(4 * cast.times * SPELL_RECIPES[cast.card][tier]);
	Inventory after = ranked_inventory[rank];
	APPEND(input, ramp(inventory_count_total(after), 6, 4), INPUT_ONE * !inventory_count(after, 0), 8 * cast.times - 8);
}

// Lists a witch's moves, and fills her own inputs, those of her casts, and the distances in `side`.
static void describe_witch(Inputs *inputs, int seat, Side *side) {
	Witch *witch = side->witch;
	DistanceTable *table = side->table;
	int8_t *input = inputs->witches[seat];
	uint32_t exhausted = 0;
	for (uint64_t spells = witch->known; spells;) input[pop_lowest(&spells)] = INPUT_ONE;
	for (uint64_t spells = witch->known & ~witch->ready; spells;) {
		int spell = pop_lowest(&spells);
		input[SPELLS + spell] = INPUT_ONE;
		exhausted |= table->spell_bits[spell];
	}
	Move *moves = inputs->moves[seat];
	int move_count = inputs->move_counts[seat] = rules_list_moves(&inputs->state, seat, inputs->moves[seat]);
	int need = table->need[side->rank], least_need = need, ranks[MAX_MOVES] = {0};
	uint64_t affordable = brewable_orders[0][side->rank], affordable_next = affordable;
	Plans after[MAX_MOVES], best = table->plans[side->rank];
	best = (Plans){delay_plans(best.time, exhausted, 0), delay_plans(best.cost, exhausted, 0)};
	FOR(i, move_count) {
		if (moves[i].verb != CAST) continue;
		int rank = ranks[i] = cast_result[first_cast[moves[i].card] + moves[i].times - 1][side->rank];
		uint32_t used = exhausted | table->spell_bits[moves[i].card];
		after[i].time = delay_plans(table->plans[rank].time, used, TURN_TIME);
		after[i].cost = delay_plans(table->plans[rank].cost, used, CAST_COST);
		best = (Plans){vector_min(best.time, after[i].time), vector_min(best.cost, after[i].cost)};
		affordable_next |= brewable_orders[0][rank];
		least_need = min(least_need, table->need[rank]);
	}
	int least_cost = MAX_ORDER_COST;
	uint64_t deck = ~inputs->state.orders_gone;
	FOR(slot, side->order_count) {
		side->times[slot] = get_length(best.time, side->lanes[slot]);
		side->costs[slot] = get_length(best.cost, side->lanes[slot]);
		side->leftovers[slot] = leftover_ranks[best.cost[side->lanes[slot]] & 255];
		side->best_net_cost = min(side->best_net_cost, get_net_cost(side, slot, side->costs[slot]));
		least_cost = min(least_cost, side->costs[slot]);
		deck &= ~BIT(inputs->state.orders[slot]);
	}
	inputs->distances[seat] =
		least_cost - COST_ORIGIN + (witch->potions_left - 1) * (table->need[0] / 4 - NEED_OVER_TIME);
	FOR(i, move_count)
		if (moves[i].verb == CAST) describe_cast(inputs->casts[seat][i], side, moves[i], &after[i], ranks[i]);
	input += 2 * SPELLS;
	FOR(tier, TIERS) {
		int count = inventory_count(witch->inventory, tier);
		APPEND(input, 6 * count, ramp(count, 0, 1), ramp(count, 1, 1), ramp(count, 2, 1), ramp(count, 3, 2));
	}
	int total = inventory_count_total(witch->inventory), book_need = table->need[0];
	APPEND(input, ramp(total, 6, 2), ramp(total, 8, 2), (book_need - need) / 2, (need - least_need) / 2,
		(book_need - 190) / 2, book_need - table->need[inventory_rank[3]] - 16);
	for (int count = 1; count < MAX_POTIONS; count++) APPEND(input, ramp(witch->potions_left, count, 1));
	APPEND(input, 4 * count_bits(exhausted), 4 * count_bits(witch->known) - 44, 4 * count_bits(affordable & deck),
		2 * count_bits(affordable_next & deck), INPUT_ONE);
}

// An order, and the best one to brew after it.
typedef struct {
	int first_cost, net_cost, next_slot, least_next_time;
} Chain;

static Chain find_chain(Side *side, int slot) {
	Plans *plans = &side->table->plans[side->leftovers[slot]];
	Chain chain = {side->costs[slot] - distance_get_leftover_cost(side->table, side->leftovers[slot]), 999, 0,
		UNREACHABLE};
	FOR(next, side->order_count) {
		if (next == slot) continue;
		int net_cost = get_net_cost(side, next, get_length(plans->cost, side->lanes[next]));
		if (net_cost < chain.net_cost) chain.net_cost = net_cost, chain.next_slot = next;
		chain.least_next_time = min(chain.least_next_time, get_length(plans->time, side->lanes[next]));
	}
	chain.net_cost += get_net_cost(side, slot, chain.first_cost) - COST_ORIGIN;
	return chain;
}

// A witch's prospects for each order. Both seats see them: she first, and her opponent second.
static void describe_races(Inputs *inputs, int seat, Side *side) {
	Witch *witch = side->witch;
	Chain chains[ORDER_SLOTS];
	int best_chain = 9999, chained = side->order_count > 1;
	int last = witch->potions_left == 1, two_left = witch->potions_left == 2;
	FOR(slot, side->order_count)
		best_chain = min(best_chain, (chains[slot] = find_chain(side, slot)).net_cost);
	FOR(slot, side->order_count) {
		int missing_worth = 0, upper_left = 0;
		FOR(tier, TIERS) {
			int left = inventory_count(witch->inventory, tier) + order_recipes[0][inputs->state.orders[slot]][tier];
			missing_worth += (tier + 1) * max(-left, 0);
			upper_left += tier ? max(left, 0) : 0;
		}
		int time = side->times[slot], cost = side->costs[slot];
		int regret = get_net_cost(side, slot, cost) - side->best_net_cost;
		int lead = witch->score + side->prices[slot] - side->opponent_score, margin = lead + upper_left;
		int8_t *start = inputs->orders[slot][seat] + CARD_INPUTS, *input = start;
		APPEND(input, ramp(time, 0, 4), ramp(time, 4, 4), ramp(time, 8, 4), ramp(time, 12, 4), ramp(time, 16, 4),
			min(time, 64) - 16, 2 * (cost - COST_ORIGIN - 8), 2 * min(regret, 24), ramp(-regret, -4, 4),
			get_length(side->table->plans[0].cost, side->lanes[slot]) - COST_ORIGIN - 24, 2 * missing_worth,
			last * INPUT_ONE, last * ramp(margin, -1, 2), last * 2 * clamp(margin, -8, 8),
			last * clamp(margin, -24, 24), two_left * INPUT_ONE);
		Chain chain = chains[slot];
		Inventory leftovers = ranked_inventory[side->leftovers[slot]];
		int next_time = get_length(side->table->plans[side->leftovers[slot]].time, side->lanes[chain.next_slot]);
		int next_lead = lead + side->prices[chain.next_slot] - TYPICAL_PRICE * side->opponent->potions_left;
		APPEND(input, 2 * inventory_get_worth(leftovers),
			last * 2 * clamp(lead + inventory_count_upper(leftovers), -12, 12),
			chained * clamp(chain.net_cost + 16, -48, 48), chained * 2 * min(chain.net_cost - best_chain, 24),
			chained * ramp(-chain.least_next_time, -8, 8), chained * (min(next_time, 64) - 16),
			chained * two_left * clamp(next_lead, -32, 32),
			chained * two_left * (min(chain.first_cost + chain.least_next_time, 72) - 24));
		memcpy(inputs->orders[slot][!seat] + CARD_INPUTS + RACE_INPUTS, start, RACE_INPUTS);
	}
}

// What learning each tome spell would give a witch. Both seats see it, in the same order.
static void describe_learning(Inputs *inputs, int seat, Side *side) {
	State *state = &inputs->state;
	for (int slot = 0; slot < TOME_SLOTS && state->league == 3; slot++) {
		int spell = state->tome[slot];
		int8_t *row = inputs->tome[slot][seat], *input = row + TOME_SPELLS + TOME_SLOTS;
		row[TOME_SPELLS + slot] = INPUT_ONE;
		APPEND(input, 8 * state->tax[slot]);
		if (spell == NO_CARD) continue;
		row[spell] = INPUT_ONE;
		bool affordable = slot <= inventory_count(side->witch->inventory, 0);
		int income = affordable ? rules_get_learn_income(state, side->witch, slot) : 0;
		int rank = inventory_rank[side->witch->inventory + income], cast_count = 0;
		while (cards_can_cast(spell, first_cast[spell] + cast_count, rank)) cast_count++;
		APPEND(input, INPUT_ONE * affordable, 6 * income, 10 * cast_count,
			distance_get_spell_gain(side->table, spell) / 2, distance_get_saving(side->table, spell, rank) / 2);
		memcpy(inputs->tome[slot][!seat] + (input - row), input - 5, 5);
	}
}

// The scores, bonuses and turn, and each order's card.
static void describe_board(Inputs *inputs, int seat, Side *side, Side *other_side) {
	State *state = &inputs->state;
	int margin = other_side->opponent_score - side->opponent_score;
	int extra_potions = side->witch->potions_left - side->opponent->potions_left;
	int pace = side->witch->score - side->opponent->score + TYPICAL_PRICE * extra_potions;
	int unknown_orders = ORDER_SLOTS - side->order_count;
	int8_t *input = inputs->board[seat];
	APPEND(input, 2 * pace, margin);
	for (int start = -12; start < 12; start += 4) APPEND(input, ramp(pace, start, 4));
	for (int start = -16; start < 16; start += 4) APPEND(input, ramp(margin, start, 4));
	FOR(count, BONUS_USES) APPEND(input, ramp(state->threes_left, count, 1));
	APPEND(input, ramp(state->ones_left, 0, 1), ramp(state->ones_left, 1, 3), ramp(state->turn, 80, 16),
		ramp(state->turn, 96, 4), INPUT_ONE * (state->league == 2), ramp(unknown_orders, 0, 1),
		ramp(unknown_orders, 1, 1), 8 * unknown_orders, 4 * rules_count_unknown_spells(state), 8 * extra_potions);
	FOR(slot, side->order_count) {
		input = inputs->orders[slot][seat];
		APPEND(input, INPUT_ONE, 4 * (side->prices[slot] - TYPICAL_PRICE));
		input[slot] = INPUT_ONE;
		input += ORDER_SLOTS;
		APPEND(input, 6 * rules_get_bonus(state, slot));
		FOR(tier, TIERS) *input++ = (int8_t)(-6 * order_recipes[0][state->orders[slot]][tier]);
		input += 2 * RACE_INPUTS;
		int delay = side->times[slot] - other_side->times[slot];
		APPEND(input, ramp(delay, -8, 4), ramp(delay, -4, 4), ramp(delay, 0, 4), ramp(delay, 4, 4));
	}
}

void inputs_compute(Inputs *inputs, State *state, DistanceTable *tables[2], uint8_t *lane_orders) {
	memset(inputs, 0, (size_t)((char *)&inputs->state - (char *)inputs));
	inputs->state = *state;
	inputs->order_count = rules_count_shown(state->orders, ORDER_SLOTS);
	Side sides[2];
	FOR(seat, 2) {
		Side *side = &sides[seat];
		*side = (Side){.witch = &state->witch[seat],
			.opponent = &state->witch[!seat],
			.table = tables[seat],
			.rank = inventory_rank[state->witch[seat].inventory],
			.order_count = inputs->order_count,
			.opponent_score = rules_get_final_score(state, !seat),
			.best_net_cost = UNREACHABLE};
		FOR(slot, side->order_count) {
			side->lanes[slot] = rules_find_slot(lane_orders, state->orders[slot]);
			side->prices[slot] = rules_get_price(state, slot);
		}
		describe_witch(inputs, seat, side);
		describe_races(inputs, seat, side);
		describe_learning(inputs, seat, side);
	}
	FOR(seat, 2) describe_board(inputs, seat, &sides[seat], &sides[!seat]);
}

// === evaluator ===
// The interface through which the search evaluates states.

// Values are seat 0's. With undrawn slots they are the mean over the draws.
typedef struct {
	float win;
	float margin;
	int distances[2];
	int move_counts[2];
	Move moves[2][MAX_MOVES];
	float logits[2][MAX_MOVES];
} Prediction;

typedef struct Evaluator Evaluator;
struct Evaluator {
	void (*set_root)(Evaluator *evaluator, State *root);
	void (*predict)(Evaluator *evaluator, State *state, Prediction *prediction);
};

// === network ===
// The policy and value network. It runs once from each seat, on 8-bit integers, so that every build agrees.

// Widths are multiples of 32.
enum { WITCH_WIDTH = 96, ORDER_WIDTH = 64, TOME_WIDTH = 32, TRUNK_WIDTH = 128, BLOCK_COUNT = 2 };
enum { CONTEXT_WIDTH = ORDER_WIDTH + TOME_WIDTH + TRUNK_WIDTH, POOLED_WIDTH = 2 * ORDER_WIDTH + TOME_WIDTH };
enum { MAX_LAYER_INPUTS = 192, MAX_WEIGHT = 63, ACTIVATION_ONE = 64, RUPEES_PER_OUTPUT = 8 };

// Indices in the output layer.
enum {
	WIN_OUTPUT,
	MARGIN_OUTPUT,
	REST_OUTPUT,
	CAST_OUTPUTS,
	SPELL_OUTPUTS = 12,
	GATE_OUTPUTS = 64,
	QUERY_OUTPUTS = GATE_OUTPUTS + ORDER_WIDTH,
	OUTPUT_WIDTH = QUERY_OUTPUTS + TOME_WIDTH
};

// The first four layers read inputs, and the others activations. A residual block is two layers.
enum {
	WITCH_LAYER,
	BOARD_LAYER,
	ORDER_LAYER,
	TOME_LAYER,
	CONTEXT_LAYER,
	ORDER_HIDDEN_LAYER,
	POOLED_LAYER,
	OUTPUT_LAYER,
	ORDER_OUTPUT_LAYER,
	FIRST_BLOCK_LAYER,
	LAYER_COUNT = FIRST_BLOCK_LAYER + 2 * BLOCK_COUNT
};

typedef struct {
	int input_count, unit_count;
} LayerShape;

static LayerShape network_get_shape(int layer) {
	LayerShape shapes[] = {
		{WITCH_INPUTS, WITCH_WIDTH}, {BOARD_INPUTS, CONTEXT_WIDTH}, {ORDER_INPUTS, ORDER_WIDTH},
		{TOME_INPUTS, TOME_WIDTH}, {2 * WITCH_WIDTH, CONTEXT_WIDTH}, {ORDER_WIDTH, ORDER_WIDTH},
		{POOLED_WIDTH, TRUNK_WIDTH}, {TRUNK_WIDTH, OUTPUT_WIDTH}, {ORDER_WIDTH, 4},
		{TRUNK_WIDTH, TRUNK_WIDTH}};
	return shapes[min(layer, FIRST_BLOCK_LAYER)];
}

// A unit's weights count quantization steps of 2^(-exponent / 4), and its bias counts 64ths.
typedef struct {
	int16_t exponent, bias, weights[MAX_LAYER_INPUTS];
} Unit;

typedef struct {
	Unit layers[LAYER_COUNT][CONTEXT_WIDTH];
} Weights;

// A vector of weights holds 4 inputs' for each of 8 units.
typedef struct {
	Uint16x16 weights[MAX_LAYER_INPUTS * CONTEXT_WIDTH / 32], initial_sums[CONTEXT_WIDTH / 8];
	Float32x8 scales[CONTEXT_WIDTH / 8], biases[CONTEXT_WIDTH / 8];
} Layer;

typedef struct {
	Layer layers[LAYER_COUNT];
} Network;

// What each layer read, which the trainer needs, and the outputs. The index of size 2 is the seat.
typedef struct {
	_Alignas(32) float outputs[2][OUTPUT_WIDTH], order_outputs[ORDER_SLOTS][2][32];
	uint8_t witches[2][2 * WITCH_WIDTH], tome[TOME_SLOTS][2][TOME_WIDTH], pooled[2][POOLED_WIDTH];
	uint8_t order_hidden[ORDER_SLOTS][2][ORDER_WIDTH], orders[ORDER_SLOTS][2][ORDER_WIDTH];
	uint8_t trunk[2 * BLOCK_COUNT + 1][2][TRUNK_WIDTH], gated[ORDER_SLOTS][2][ORDER_WIDTH];
} Activations;

float network_get_step(int exponent) {
	static float ROOTS[] = {1, 0.84089642F, 0.70710678F, 0.59460356F};
	return ROOTS[exponent % 4] / (float)(1 << exponent / 4);
}

// Signed inputs are made unsigned by adding 128, and the initial sums take that out again.
void network_load(Network *network, Weights *weights) {
	FOR(index, LAYER_COUNT) {
		Layer *layer = &network->layers[index];
		LayerShape shape = network_get_shape(index);
		bool is_signed = index < CONTEXT_LAYER;
		memset(layer->initial_sums, 0, sizeof layer->initial_sums);
		FOR(i, shape.unit_count) {
			Unit *unit = &weights->layers[index][i];
			int8_t *bytes = (int8_t *)layer->weights + i / 32 * 32 * shape.input_count + i % 32 * 4;
			layer->scales[i / 8][i % 8] = network_get_step(unit->exponent) / (is_signed ? INPUT_ONE : ACTIVATION_ONE);
			layer->biases[i / 8][i % 8] = (float)unit->bias / 64;
			FOR(j, shape.input_count) {
				bytes[j / 4 * 128 + j % 4] = (int8_t)unit->weights[j];
				if (is_signed) layer->initial_sums[i / 8][i % 8 * 2 + j / 2 % 2] -= (uint16_t)(128 * unit->weights[j]);
			}
		}
	}
}

// Adds a layer's outputs to two rows of `sums`, from two rows of `inputs`. Each step covers 4 inputs and 32 units.
__attribute__((always_inline)) static inline void apply_layer(Network *network, int index, void *inputs,
	void *sums) {
	typedef uint32_t Quad __attribute__((may_alias));
	Layer *layer = &network->layers[index];
	Uint16x16 *weights = layer->weights;
	int quad_count = network_get_shape(index).input_count / 4;
	int vector_count = (network_get_shape(index).unit_count + 31) / 32 * 4;
	int chunk = index == OUTPUT_LAYER ? 4 : quad_count;
	uint32_t quads[MAX_LAYER_INPUTS / 2], offset = index < CONTEXT_LAYER ? 0x80808080 : 0;
	FOR(i, 2 * quad_count) quads[i] = ((Quad *)inputs)[i] ^ offset;
	for (int first = 0; first < vector_count; first += 4)
		for (int start = 0; start < quad_count; start += chunk) {
			Uint16x16 totals[8];
			FOR(i, 8) totals[i] = layer->initial_sums[first + i % 4];
			for (uint32_t *quad = quads + start; quad < quads + start + chunk; quad++, weights += 4)
				FOR(i, 8)
					totals[i] +=
						vector_dot_bytes((Uint16x16)((Uint32x8){0} + quad[i / 4 * quad_count]), weights[i % 4]);
			FOR(i, 8) {
				Float32x8 *sum = (Float32x8 *)sums + i / 4 * vector_count + first + i % 4;
				*sum += __builtin_convertvector(vector_add_pairs(totals[i]), Float32x8) * layer->scales[first + i % 4];
				if (!start) *sum += layer->biases[first + i % 4];
			}
		}
}

// A clipped ReLU.
static void activate(void *restrict activations, void *restrict sums, int count) {
	FOR(i, count)
		((uint8_t *)activations)[i] = (uint8_t)clamp((int)(((float *)sums)[i] * ACTIVATION_ONE + 0.5F), 0, 255);
}

// Starts both seats' sums from a part of their contexts.
static void copy_context(void *sums, float *context, size_t width) {
	memcpy(sums, context, width * sizeof(float));
	memcpy((float *)sums + width, context + CONTEXT_WIDTH, width * sizeof(float));
}

// Embeds each card in the context of both witches, and pools the embeddings by sum and maximum.
static void embed_cards(Network *network, Inputs *inputs, float *context,
	Activations *values) {
	uint16_t pooled[2][POOLED_WIDTH] = {0};
	FOR(slot, inputs->order_count) {
		_Alignas(32) float hidden[2 * ORDER_WIDTH], sums[2 * ORDER_WIDTH] = {0};
		copy_context(hidden, context, ORDER_WIDTH);
		apply_layer(network, ORDER_LAYER, inputs->orders[slot], hidden);
		activate(values->order_hidden[slot], hidden, 2 * ORDER_WIDTH);
		apply_layer(network, ORDER_HIDDEN_LAYER, values->order_hidden[slot], sums);
		activate(values->orders[slot], sums, 2 * ORDER_WIDTH);
		FOR(seat, 2)
			FOR(i, ORDER_WIDTH) {
				uint16_t value = values->orders[slot][seat][i], *twice_max = &pooled[seat][ORDER_WIDTH + i];
				pooled[seat][i] += value;
				*twice_max = (uint16_t)max(*twice_max, 2 * value);
			}
	}
	FOR(slot, TOME_SLOTS) {
		_Alignas(32) float sums[2 * TOME_WIDTH];
		copy_context(sums, context + ORDER_WIDTH, TOME_WIDTH);
		apply_layer(network, TOME_LAYER, inputs->tome[slot], sums);
		activate(values->tome[slot], sums, 2 * TOME_WIDTH);
		FOR(seat, 2)
			FOR(i, TOME_WIDTH) pooled[seat][2 * ORDER_WIDTH + i] += values->tome[slot][seat][i];
	}
	FOR(seat, 2)
		FOR(i, POOLED_WIDTH)
			values->pooled[seat][i] = (uint8_t)min((pooled[seat][i] + (pooled[seat][i] >> 1 & 1)) >> 1, 255);
}

static float dot_product(float *floats, void *bytes, bool is_signed, int count) {
	Float32x8 products = {0};
	for (int i = 0; i < count; i += 8)
		FOR(lane, 8)
			products[lane] += floats[i + lane] * (float)(is_signed ? ((int8_t *)bytes)[i + lane]
				: ((uint8_t *)bytes)[i + lane]);
	return vector_sum(products);
}

static void compute_logits(Inputs *inputs, Activations *values, int seat, Prediction *prediction) {
	float *outputs = values->outputs[seat];
	float coefficients[CAST_INPUTS] = {0};
	FOR(slot, inputs->order_count)
		memcpy(coefficients + 3 * slot, values->order_outputs[slot][seat] + 1, 3 * sizeof(float));
	memcpy(coefficients + 3 * ORDER_SLOTS, outputs + CAST_OUTPUTS, (SPELL_OUTPUTS - CAST_OUTPUTS) * sizeof(float));
	prediction->distances[seat] = inputs->distances[seat];
	prediction->move_counts[seat] = inputs->move_counts[seat];
	FOR(i, inputs->move_counts[seat]) {
		Move move = prediction->moves[seat][i] = inputs->moves[seat][i];
		float logit = 2 * outputs[REST_OUTPUT];
		if (move.verb == BREW)
			logit = 2 * values->order_outputs[rules_find_slot(inputs->state.orders, move.card)][seat][0];
		if (move.verb == LEARN) {
			uint8_t *embedding = values->tome[rules_find_slot(inputs->state.tome, move.card)][seat];
			logit = dot_product(outputs + QUERY_OUTPUTS, embedding, false, TOME_WIDTH) / ACTIVATION_ONE;
		}
		if (move.verb == CAST)
			logit = dot_product(coefficients, inputs->casts[seat][i], true, CAST_INPUTS) / INPUT_ONE +
				outputs[SPELL_OUTPUTS + move.card];
		prediction->logits[seat][i] = logit;
	}
}

// tanh(logit / 2), without libm, whose results differ between platforms.
static float convert_logit_to_win(float logit) {
	double power = 1 + __builtin_fabs(logit) / 4096;
	FOR(i, 12) power *= power;
	return __builtin_copysignf((float)(1 - 2 / (power + 1)), logit);
}

void network_run(Network *network, Inputs *inputs, Activations *values, Prediction *prediction) {
	_Alignas(32) float witches[2][WITCH_WIDTH] = {0}, context[2 * CONTEXT_WIDTH] = {0}, trunk[2 * TRUNK_WIDTH];
	apply_layer(network, WITCH_LAYER, inputs->witches, witches);
	FOR(seat, 2) {
		activate(values->witches[seat], witches[seat], WITCH_WIDTH);
		memcpy(values->witches[!seat] + WITCH_WIDTH, values->witches[seat], WITCH_WIDTH);
	}
	apply_layer(network, CONTEXT_LAYER, values->witches, context);
	apply_layer(network, BOARD_LAYER, inputs->board, context);
	embed_cards(network, inputs, context, values);
	copy_context(trunk, context + ORDER_WIDTH + TOME_WIDTH, TRUNK_WIDTH);
	apply_layer(network, POOLED_LAYER, values->pooled, trunk);
	activate(values->trunk[0], trunk, 2 * TRUNK_WIDTH);
	FOR(i, 2 * BLOCK_COUNT) {
		_Alignas(32) float hidden[2 * TRUNK_WIDTH] = {0};
		float *sums = i % 2 ? trunk : hidden;
		apply_layer(network, FIRST_BLOCK_LAYER + i, values->trunk[i], sums);
		activate(values->trunk[i + 1], sums, 2 * TRUNK_WIDTH);
	}
	memset(values, 0, sizeof values->outputs + sizeof values->order_outputs);
	apply_layer(network, OUTPUT_LAYER, values->trunk[2 * BLOCK_COUNT], values->outputs);
	FOR(slot, inputs->order_count) {
		float sums[2][ORDER_WIDTH];
		FOR(seat, 2)
			FOR(i, ORDER_WIDTH)
				sums[seat][i] =
					(float)values->orders[slot][seat][i] / ACTIVATION_ONE + values->outputs[seat][GATE_OUTPUTS + i];
		activate(values->gated[slot], sums, 2 * ORDER_WIDTH);
		apply_layer(network, ORDER_OUTPUT_LAYER, values->gated[slot], values->order_outputs[slot]);
	}
	FOR(seat, 2) compute_logits(inputs, values, seat, prediction);
	prediction->win = convert_logit_to_win(values->outputs[0][WIN_OUTPUT] - values->outputs[1][WIN_OUTPUT]);
	prediction->margin = (float)rules_get_margin(&inputs->state) +
		RUPEES_PER_OUTPUT * (values->outputs[0][MARGIN_OUTPUT] - values->outputs[1][MARGIN_OUTPUT]);
}

// === packing ===
// Decodes the weights that are packed into the source, with an adaptive binary range coder.

// A packed character is a digit in base 39985: a CJK ideograph or, past those, a Hangul syllable.
enum { FIRST_IDEOGRAPH = 0x3400, IDEOGRAPHS = 28813, FIRST_SYLLABLE = 0xac00, PACKED_BASE = IDEOGRAPHS + 11172 };

// The decoder reads one bit and returns it; the encoder writes `bit`. `probability` is that of a 0, out of 2^15.
typedef bool BitCoder(void *stream, uint32_t probability, bool bit);

uint16_t PACKED_WEIGHTS[];
uint64_t PACKED_CHECKSUM;

// How often each step of a unary magnitude has stopped, and gone on.
typedef uint32_t BitCounts[16][2];

static void code_number(int16_t *number, BitCounts counts, BitCoder *code_bit, void *stream) {
	int magnitude = 0;
	for (;; magnitude++) {
		uint32_t *count = counts[min(magnitude, 15)];
		uint64_t probability = ((uint64_t)(count[0] + 1) << 15) / (count[0] + count[1] + 2);
		bool more = code_bit(stream, (uint32_t)probability | 1, magnitude < abs(*number));
		count[more]++;
		if (!more) break;
	}
	*number = (int16_t)(magnitude && code_bit(stream, 1 << 14, *number < 0) ? -magnitude : magnitude);
}

// A weight's context is its expected magnitude, from the earlier weights of its input and of its unit.
void packing_code_weights(Weights *weights, BitCoder *code_bit, void *stream) {
	BitCounts exponent_counts = {0}, bias_counts = {0}, weight_counts[64] = {0};
	FOR(layer, LAYER_COUNT) {
		int input_totals[MAX_LAYER_INPUTS] = {0};
		FOR(i, network_get_shape(layer).unit_count) {
			Unit *unit = &weights->layers[layer][i];
			int previous = i ? unit[-1].exponent : 0;
			int16_t change = (int16_t)(unit->exponent - previous);
			code_number(&change, exponent_counts, code_bit, stream);
			unit->exponent = (int16_t)(previous + change);
			code_number(&unit->bias, bias_counts, code_bit, stream);
			for (int j = 0, actual = 100, expected = 100; j < network_get_shape(layer).input_count; j++) {
				int mean = 16 * (input_totals[j] + 2) / (i + 2);
				int context = min((int)__builtin_sqrt(8.0 * mean * actual / expected), 63);
				code_number(&unit->weights[j], weight_counts[context], code_bit, stream);
				input_totals[j] += abs(unit->weights[j]);
				actual += 16 * abs(unit->weights[j]);
				expected += mean;
			}
		}
	}
}

typedef struct {
	uint16_t *next;
	uint64_t code, range;
} Decoder;

static bool decode_bit(void *stream, uint32_t probability, bool bit) {
	Decoder *decoder = stream;
	for (; decoder->range < BIT(30); decoder->range *= PACKED_BASE) {
		int character = *decoder->next++;
		int digit = character - (character < FIRST_SYLLABLE ? FIRST_IDEOGRAPH : FIRST_SYLLABLE - IDEOGRAPHS);
		decoder->code = decoder->code * PACKED_BASE + (uint64_t)digit;
	}
	uint64_t bound = (decoder->range >> 15) * probability;
	bit = decoder->code >= bound;
	decoder->code -= bit ? bound : 0;
	decoder->range = bit ? decoder->range - bound : bound;
	return bit;
}

bool packing_decode(Weights *weights, uint16_t *packed, uint64_t checksum) {
	uint64_t hash = 0;
	for (uint16_t *character = packed; *character; character++) hash = hash_add(hash, *character);
	if (hash == checksum) packing_code_weights(weights, decode_bit, &(Decoder){packed, 0, 1});
	return hash == checksum;
}

// === network_evaluator ===
// Evaluates states with the network, and caches each spell book's distance table.

// Twice what one search can need: each witch can learn any subset of the tome spells on show.
enum { MAX_BOOKS = 4 << TOME_SLOTS };

typedef struct {
	Evaluator evaluator;
	uint8_t lane_orders[ORDER_LANES];
	int book_count;
	uint64_t books[MAX_BOOKS];
	Inputs inputs;
	Network network;
	DistanceTable tables[MAX_BOOKS];
} NetworkEvaluator;

static void set_root(Evaluator *evaluator, State *root) {
	NetworkEvaluator *self = (NetworkEvaluator *)evaluator;
	bool reusable = self->book_count <= MAX_BOOKS / 2;
	FOR(slot, ORDER_SLOTS)
		reusable &= memchr(self->lane_orders, root->orders[slot], ORDER_LANES) != NULL;
	if (reusable) return;
	memcpy(self->lane_orders, root->orders, ORDER_SLOTS);
	self->book_count = 0;
}

static DistanceTable *get_table(NetworkEvaluator *self, uint64_t known) {
	FOR(i, self->book_count)
		if (self->books[i] == known) return &self->tables[i];
	self->books[self->book_count] = known;
	distance_build(&self->tables[self->book_count], known, self->lane_orders);
	return &self->tables[self->book_count++];
}

// League 1 has no spells and ends within a few turns, so the scores and the prices guide the search well enough.
static void predict_without_spells(State *state, Prediction *prediction) {
	prediction->margin = (float)rules_get_margin(state);
	prediction->win = prediction->margin / (__builtin_fabsf(prediction->margin) + 10);
	FOR(seat, 2) {
		Move *moves = prediction->moves[seat];
		prediction->distances[seat] = 0;
		prediction->move_counts[seat] = rules_list_moves(state, seat, prediction->moves[seat]);
		FOR(i, prediction->move_counts[seat])
			prediction->logits[seat][i] = moves[i].verb == BREW ? (float)ORDER_PRICES[moves[i].card] : 0;
	}
}

static void predict(Evaluator *evaluator, State *state, Prediction *prediction) {
	NetworkEvaluator *self = (NetworkEvaluator *)evaluator;
	if (state->league == 1) {
		predict_without_spells(state, prediction);
		return;
	}
	if (self->book_count > MAX_BOOKS - 2) self->book_count = 0;
	DistanceTable *tables[] = {get_table(self, state->witch[0].known), get_table(self, state->witch[1].known)};
	Activations activations;
	inputs_compute(&self->inputs, state, tables, self->lane_orders);
	network_run(&self->network, &self->inputs, &activations, prediction);
}

Evaluator *network_evaluator_init(NetworkEvaluator *self, Weights *weights) {
	self->evaluator = (Evaluator){set_root, predict};
	memset(self->lane_orders, NO_CARD, ORDER_LANES);
	network_load(&self->network, weights);
	return &self->evaluator;
}

// === settings ===
// The search's settings. A win is worth 1 and a loss -1. `cauldron tune` measures a change to them.

typedef struct {
	float rupee, margin_limit, progress, discount, prior, wait, softness, explore, depth_gain, widening;
	float interaction, noise, own, unknown_order;
} Settings;

static Settings DEFAULT_SETTINGS = {
	.rupee = 0.009F, // the value of one rupee of final margin
	.margin_limit = 19, // the expected margin past which a game counts as decided
	.progress = 0.003F, // in a decided game, the value of each quarter turn nearer to the leader's last brew
	.discount = 0.998F, // what a value is multiplied by for each turn of delay
	.prior = 0.014F, // the value of one unit of a move's logit, until it is searched
	.wait = 0.1F, // a further penalty on WAIT until then, so that the bot does not stall
	.softness = 0.011F, // the softmax temperature of each node's matrix game
	.explore = 0.04F, // the softmax temperature at which the beam shares out its width
	.depth_gain = 0.68F, // what a line's weight is multiplied by at each turn
	.widening = 1.25F, // how much wider each pass is than the last
	.interaction = 1.4F, // the variance of what a pair of moves adds to its two moves, whose variance is 1
	.noise = 0.1F, // the variance of the error in a child's value
	.own = 0.12F, // the share of a node's own evaluation in its value
	.unknown_order = 0.12F, // a further share for each undrawn order, which nobody can brew in the search
};

// === node ===
// One state in the search: each witch's best moves, and the matrix game between them.

enum { NODE_MOVES = 8 };

// Rows are seat 0's moves and columns seat 1's. Move values are the mover's; all other values are seat 0's.
typedef struct {
	uint64_t key;
	uint64_t linked;
	float value, own_value;
	float win, own_win, margin, own_margin;
	float weight;
	int pass;
	uint8_t move_counts[2];
	State state;
	Move moves[2][NODE_MOVES];
	Float32x8 priors[2], move_values[2], policies[2];
	uint16_t children[NODE_MOVES][NODE_MOVES];
} Node;

// A softmax whose tail falls only as a power: 2^squarings.
static inline Float32x8 compute_softmax(Float32x8 values, float temperature, int squarings) {
	float scale = temperature * (float)(1 << squarings);
	Float32x8 weights = scale / (scale + (vector_max(values) - values));
	weights = (Float32x8)((Int32x8)weights & (weights > 0.02F));
	while (squarings--) weights *= weights;
	return weights / vector_sum(weights);
}

static int node_get_best_move(Node *node, int seat) {
	return vector_argmax(node->policies[seat]);
}

#define NO_MOVE_VALUE (-100.0F)

enum { REGRESSION_ROUNDS = 4, MAX_PLAY_ROUNDS = 20 };

// In rupees, then quarter turns. Rich leftovers make a distance negative, and the end must be nearer than any state.
enum { DECIDED_RAMP = 10, MAX_DISTANCE = 200, FINAL_DISTANCE = -40 };

static void keep_best_moves(Node *node, Prediction *prediction, int seat, Settings *settings) {
	float *logits = prediction->logits[seat];
	int count = prediction->move_counts[seat];
	Float32x8 priors = (Float32x8){0} + NO_MOVE_VALUE;
	float top_logit = logits[0];
	for (int i = 1; i < count; i++) top_logit = max_float(top_logit, logits[i]);
	FOR(i, count) {
		int rank = 0;
		FOR(j, count) rank += j < i ? logits[j] >= logits[i] : logits[j] > logits[i];
		if (rank >= NODE_MOVES) continue;
		node->moves[seat][rank] = prediction->moves[seat][i];
		priors[rank] = settings->prior * (logits[i] - top_logit);
		if (prediction->moves[seat][i].verb == WAIT) priors[rank] -= settings->wait;
	}
	node->move_counts[seat] = (uint8_t)min(count, NODE_MOVES);
	node->priors[seat] = priors;
	node->move_values[seat] = priors + (seat ? -node->value : node->value);
	node->policies[seat] = compute_softmax(priors, settings->softness, 3);
}

// Past the margin limit the game is decided, and the leader's progress replaces the win, which is then only noise.
static float compute_value(Node *node, int distances[2], Settings *settings) {
	int leader = node->margin < 0;
	float sign = leader ? -1 : 1, win = sign * node->win, lead = sign * node->margin;
	float decided = min_float(max_float(lead - settings->margin_limit, 0) / DECIDED_RAMP, 1);
	float progress = 1 + settings->progress * (float)(MAX_DISTANCE - distances[leader]);
	return sign * (win + decided * (progress - win) + settings->rupee * lead);
}

void node_expand(Node *node, Evaluator *evaluator, Settings *settings) {
	Prediction prediction;
	bool is_over = rules_is_over(&node->state);
	if (is_over) {
		prediction.distances[0] = prediction.distances[1] = FINAL_DISTANCE;
		prediction.margin = (float)rules_get_margin(&node->state);
		prediction.win = (float)clamp(rules_get_margin(&node->state), -1, 1);
	} else {
		evaluator->predict(evaluator, &node->state, &prediction);
	}
	node->win = node->own_win = prediction.win;
	node->margin = node->own_margin = prediction.margin;
	node->value = node->own_value = compute_value(node, prediction.distances, settings);
	node->linked = 0;
	node->pass = node->move_counts[0] = node->move_counts[1] = 0;
	for (int seat = 0; seat < 2 && !is_over; seat++) keep_best_moves(node, &prediction, seat, settings);
}

static bool is_sure_win(State *state, Move brew) {
	Move replies[MAX_MOVES];
	for (int i = rules_list_moves(state, 1, replies) - 1; i >= 0; i--) {
		State next = *state;
		rules_play(&next, brew, replies[i]);
		if (!rules_is_over(&next) || rules_get_margin(&next) <= 0) return false;
	}
	return true;
}

Move find_sure_win(State *state) {
	Move moves[MAX_MOVES], best = {0};
	int best_price = 0;
	rules_list_moves(state, 0, moves);
	for (Move *move = moves; move->verb == BREW; move++) {
		int price = rules_get_price(state, rules_find_slot(state->orders, move->card));
		if (price > best_price && is_sure_win(state, *move)) best = *move, best_price = price;
	}
	return best;
}

Move node_choose_move(Node *node) {
	Move brew = find_sure_win(&node->state);
	return brew.verb == BREW ? brew : node->moves[0][node_get_best_move(node, 0)];
}

// The priors estimate every cell. The children's values correct that by ridge regression on a common shift, a term for
// each move and one for each pair, so that what one child shows carries over to its row and column.
static void estimate_matrix(Float32x8 *matrix, Node *node, Node *pool, Settings *settings) {
	Float32x8 residuals[NODE_MOVES] = {0}, precisions[NODE_MOVES] = {0}, row_terms = {0}, column_terms = {0};
	int row_count = 0;
	for (uint64_t linked = node->linked; linked;) {
		int cell = pop_lowest(&linked), row = cell / NODE_MOVES, column = cell % NODE_MOVES;
		Node *child = &pool[node->children[row][column]];
		residuals[row][column] = settings->discount * child->value - node->priors[0][row] + node->priors[1][column];
		precisions[row][column] = 1 / (settings->interaction + settings->noise);
		row_count = row + 1;
	}
	float shift = 0;
	FOR(round, REGRESSION_ROUNDS) {
		Float32x8 total = {0}, weight = {0};
		FOR(row, row_count) {
			total += precisions[row] * (residuals[row] - row_terms[row] - column_terms);
			weight += precisions[row];
		}
		shift = vector_sum(total) / vector_sum(weight);
		total = (Float32x8){0};
		FOR(row, row_count) {
			Float32x8 errors = residuals[row] - shift;
			row_terms[row] = vector_sum(precisions[row] * (errors - column_terms)) / (1 + vector_sum(precisions[row]));
			total += precisions[row] * (errors - row_terms[row]);
		}
		column_terms = total / (1 + weight);
	}
	FOR(row, node->move_counts[0]) {
		Float32x8 fitted = shift + row_terms[row] + column_terms;
		matrix[row] = fitted + settings->interaction * precisions[row] * (residuals[row] - fitted) +
			node->priors[0][row] - node->priors[1];
	}
}

// Smooth fictitious play. Sets the policies and the move values, and returns the game's value.
static float solve_matrix_game(Float32x8 *matrix, Node *node, float softness) {
	Float32x8 *policies = node->policies, *values = node->move_values;
	for (int round = 0;; round++) {
		values[1] = (Float32x8){0};
		FOR(row, node->move_counts[0]) {
			values[0][row] = vector_sum(policies[1] * matrix[row]);
			values[1] -= policies[0][row] * matrix[row];
		}
		if (round == MAX_PLAY_ROUNDS || (round > 1 && vector_max(values[0]) + vector_max(values[1]) < 2 * softness))
			return vector_sum(policies[0] * values[0]);
		FOR(seat, 2)
			policies[seat] += (compute_softmax(values[seat], softness, 3) - policies[seat]) * (2 / (float)(round + 2));
	}
}

void node_back_up(Node *node, Node *pool, Settings *settings) {
	Float32x8 matrix[NODE_MOVES];
	estimate_matrix(matrix, node, pool, settings);
	float solved = solve_matrix_game(matrix, node, settings->softness);
	float own = settings->own + settings->unknown_order * (float)rules_count_unknown_orders(&node->state);
	node->value = solved + own * (node->own_value - solved);
	float total = 0, win = 0, margin = 0;
	for (uint64_t linked = node->linked; linked;) {
		int cell = pop_lowest(&linked), row = cell / NODE_MOVES, column = cell % NODE_MOVES;
		Node *child = &pool[node->children[row][column]];
		float probability = node->policies[0][row] * node->policies[1][column] + 1e-9F;
		total += probability;
		win += probability * child->win;
		margin += probability * child->margin;
	}
	node->win = win / total + own * (node->own_win - win / total);
	node->margin = margin / total + own * (node->own_margin - margin / total);
}

// === beam ===
// A beam search over both witches' moves: passes of growing width, each ranked by what the last one backed up.

enum { MAX_NODES = 1 << 16, DEDUP_SLOTS = 4 * MAX_NODES, MAX_DEPTH = 30 };

// The search ends at whichever comes first. Without a deadline (0) it is fully reproducible.
typedef struct {
	int nodes;
	double deadline_ms;
} Budget;

typedef struct {
	Evaluator *evaluator;
	Settings settings;
	Node *root;
	int depth, new_node_count;
	int node_count, pass;
	uint16_t queue[MAX_NODES];
	uint32_t epoch, dedup[DEDUP_SLOTS];
	Node nodes[MAX_NODES];
} Search;

// The node after a pair of moves, or NULL if the search never went there.
static Node *search_get_child(Search *search, Node *node, int row, int column) {
	return node->linked & BIT(row * NODE_MOVES + column) ? &search->nodes[node->children[row][column]] : NULL;
}

enum { CLOCK_INTERVAL = 8, MAX_IDLE_PASSES = 12, INITIAL_WIDTH = 4 };

// The share of the time that is reserved for the last backup, and a width at which every line has been followed.
static float BACKUP_SHARE = 0.03F, MAX_WIDTH = 1e9F;

// Slots from older epochs count as empty, so the table is all but never cleared.
void search_clear(Search *search) {
	search->node_count = 0;
	if (++search->epoch <= UINT32_MAX / MAX_NODES) return;
	memset(search->dedup, 0, sizeof search->dedup);
	search->epoch = 1;
}

void search_init(Search *search, Evaluator *evaluator) {
	search->evaluator = evaluator;
	search->settings = DEFAULT_SETTINGS;
	search_clear(search);
}

// The dedup table's slot for a state: the one that holds it, or the empty one where it belongs.
static uint32_t *find_dedup_slot(Search *search, uint64_t key) {
	for (uint64_t index = key >> 32;; index++) {
		uint32_t *slot = &search->dedup[index % DEDUP_SLOTS];
		if (*slot / MAX_NODES != search->epoch || search->nodes[*slot % MAX_NODES].key == key) return slot;
	}
}

static uint16_t find_or_add_node(Search *search, State *state) {
	uint64_t key = rules_hash(state);
	uint32_t *slot = find_dedup_slot(search, key);
	if (*slot / MAX_NODES != search->epoch) {
		*slot = search->epoch * MAX_NODES + (uint32_t)search->node_count;
		Node *node = &search->nodes[search->node_count++];
		node->state = *state;
		node->key = key;
		node_expand(node, search->evaluator, &search->settings);
		search->new_node_count++;
	}
	return (uint16_t)(*slot % MAX_NODES);
}

typedef struct {
	Budget budget;
	int queue_length, step_count;
	bool is_stopped;
} Pass;

static bool is_past_deadline(Pass *pass, double deadline_ms) {
	return deadline_ms > 0 && pass->step_count++ % CLOCK_INTERVAL == 0 && get_time_ms() >= deadline_ms;
}

static Float32x8 compute_move_weights(Node *node, int seat, Settings *settings) {
	return 0.85F * compute_softmax(node->move_values[seat], settings->explore, 2) + 0.15F * node->policies[seat];
}

// Each pair of moves that weighs at least 1 enters the next layer. Equal states merge and add their weights.
static void enqueue_children(Search *search, Node *node, Pass *pass) {
	Float32x8 rows = compute_move_weights(node, 0, &search->settings) * (node->weight * search->settings.depth_gain);
	Float32x8 columns = compute_move_weights(node, 1, &search->settings);
	FOR(row, node->move_counts[0])
		for (int column = 0; column < node->move_counts[1] && rows[row] >= 1; column++) {
			float weight = rows[row] * columns[column];
			if (weight < 1) continue;
			if (!search_get_child(search, node, row, column)) {
				pass->is_stopped = search->new_node_count >= pass->budget.nodes || search->node_count == MAX_NODES ||
					is_past_deadline(pass, pass->budget.deadline_ms);
				if (pass->is_stopped) return;
				State next = node->state;
				rules_play(&next, node->moves[0][row], node->moves[1][column]);
				node->children[row][column] = find_or_add_node(search, &next);
				node->linked |= BIT(row * NODE_MOVES + column);
			}
			Node *child = &search->nodes[node->children[row][column]];
			if (child->pass != search->pass) {
				child->pass = search->pass;
				child->weight = 0;
				if (child->move_counts[0]) search->queue[pass->queue_length++] = node->children[row][column];
			}
			child->weight += weight;
		}
}

// The root weighs `width`, and the layers below share that out. Returns false once the budget is spent.
static bool run_pass(Search *search, uint16_t root, float width, Budget budget, double backup_deadline_ms) {
	Pass pass = {.budget = budget, .queue_length = 1};
	search->pass++;
	search->queue[0] = root;
	search->nodes[root].weight = width;
	int index = 0;
	for (; index < pass.queue_length && !pass.is_stopped; index++) {
		Node *node = &search->nodes[search->queue[index]];
		int depth = node->state.turn - search->root->state.turn + 1;
		search->depth = max(search->depth, depth);
		pass.is_stopped = is_past_deadline(&pass, budget.deadline_ms);
		if (depth < MAX_DEPTH && !pass.is_stopped) enqueue_children(search, node, &pass);
	}
	while (index--) {
		Node *node = &search->nodes[search->queue[index]];
		if (is_past_deadline(&pass, backup_deadline_ms)) return false;
		if (node->linked) node_back_up(node, search->nodes, &search->settings);
	}
	return !pass.is_stopped;
}

Node *search_run(Search *search, State *state, Budget budget) {
	bool is_known = *find_dedup_slot(search, rules_hash(state)) / MAX_NODES == search->epoch;
	if (!is_known || search->node_count > MAX_NODES / 2) search_clear(search);
	search->evaluator->set_root(search->evaluator, state);
	search->depth = search->new_node_count = 0;
	uint16_t root = find_or_add_node(search, state);
	search->root = &search->nodes[root];
	double backup_deadline_ms = budget.deadline_ms;
	if (budget.deadline_ms > 0) budget.deadline_ms -= (budget.deadline_ms - get_time_ms()) * BACKUP_SHARE;
	float width = INITIAL_WIDTH;
	for (int idle_count = 0; idle_count < MAX_IDLE_PASSES && width < MAX_WIDTH;) {
		int count_before = search->new_node_count;
		if (!run_pass(search, root, width, budget, backup_deadline_ms)) break;
		idle_count = search->new_node_count == count_before ? idle_count + 1 : 0;
		width *= idle_count ? 2 : search->settings.widening;
	}
	return search->root;
}

// === main ===
// The contest bot: reads a turn, searches until its deadline, and prints a move.

typedef struct {
	double first_ms, turn_ms, nodes;
	Evaluator *evaluator;
} BotOptions;

// Only the bot that `make` builds has this, and so --weights.
Evaluator *load_bot_evaluator(char *path);

static BotOptions parse_options(char **argv) {
	BotOptions options = {FIRST_TURN_MS, TURN_MS, 0, NULL};
	for (; *argv; argv += 2) {
		char *end;
		double number = strtod(argv[1] ? argv[1] : "", &end);
		bool valid = number >= 0.01 && number <= 1e6 && !*end;
		if (valid && !strcmp(*argv, "--ms"))
			options.first_ms = options.turn_ms = number;
		else if (valid && !strcmp(*argv, "--first-ms"))
			options.first_ms = number;
		else if (valid && number >= 1 && !strcmp(*argv, "--nodes"))
			options.nodes = number;
#ifdef CAULDRON_WEIGHTS_FILES
		else if (argv[1] && !strcmp(*argv, "--weights"))
			options.evaluator = load_bot_evaluator(argv[1]);
#endif
		else {
			bool is_help = !strcmp(*argv, "--help");
			if (!is_help) fprintf(stderr, "unknown flag, or no number up to 1000000 after it: %s\n", *argv);
			fputs("usage: bot [--ms MS] [--first-ms MS] [--nodes COUNT] [--weights FILE]\n", is_help ? stdout : stderr);
			exit(is_help ? EXIT_SUCCESS : 2);
		}
	}
	return options;
}

static Evaluator *load_evaluator(void) {
	static NetworkEvaluator evaluator;
	static Weights weights;
	if (packing_decode(&weights, PACKED_WEIGHTS, PACKED_CHECKSUM)) return network_evaluator_init(&evaluator, &weights);
	fputs("the block of Chinese characters is damaged: copy all of bot.c again, as UTF-8\n", stderr);
	exit(EXIT_FAILURE);
}

// Prints the statistics and the principal variation to stderr.
static void print_search_info(Search *search, View *view, double elapsed_ms) {
	Node *node = search->root;
	fprintf(stderr, "depth %d nodes %d time %.1fms win %.0f%% line", search->depth, search->new_node_count, elapsed_ms,
		50.0 * (node->win + 1));
	for (int i = 0; i < 8 && node && node->move_counts[0]; i++) {
		char move[MOVE_TEXT];
		protocol_format_move(move, view, 0, node_choose_move(node));
		fprintf(stderr, "%s %s", i ? "," : "", move);
		node = search_get_child(search, node, node_get_best_move(node, 0), node_get_best_move(node, 1));
	}
	fputc('\n', stderr);
	fflush(stderr);
}

int main(int argc, char **argv) {
	static Search search;
	static Reader reader;
	setvbuf(stderr, NULL, _IOFBF, 1 << 13);
	cards_init();
	distance_init();
	BotOptions options = parse_options(argv + (argc > 0));
	if (options.nodes == 0) memset(&search, 0, sizeof search);
	search_init(&search, options.evaluator ? options.evaluator : load_evaluator());
	double arrival_ms = 0;
	while (protocol_read_turn(&reader, ECHO_INPUT, &arrival_ms)) {
		Budget budget = {MAX_NODES, arrival_ms + (reader.turns == 1 ? options.first_ms : options.turn_ms)};
		if (options.nodes > 0) budget = (Budget){(int)options.nodes, 0};
		Node *root = search_run(&search, &reader.view.state, budget);
		char move[MOVE_TEXT];
		protocol_format_move(move, &reader.view, 0, node_choose_move(root));
		print_search_info(&search, &reader.view, get_time_ms() - arrival_ms);
		puts(move);
		fflush(stdout);
	}
	return EXIT_SUCCESS;
}

// === packed_weights ===
// The trained network, packed. The bot stops at once if a character of it has changed.

uint64_t PACKED_CHECKSUM = 0xd208462ba79b955cU;
uint16_t PACKED_WEIGHTS[] =
u"힣윍芢篺㟳䈥揱䢼脻쒙奊慰餠薹槱攻厉쭑ꐂ蠌傈폃䨢麣賚铊叓獇亿籒똾閑嗞匊忩큃댴邤䝵嚅ꂍ탰鍩篞訊琞痦嚦镧灹梗냣豋왂戁獎揕読䟽如姫땑岮軏ꉠ褷쿖围輈飴뱪㣢楘貛쎘旼둴诟癐䫟눡花徆볂馃鰓뵘帘촒枅强隑㨳䪳䆖큑䆔밄罡벇샞썡襊잕와惜嶜먜秄稒鯔䈆廢폂坞穮櫅㨼뱉簄㓷帠㢺騇褘螁萀嶹라섕甈ꆟ끙淩㕨纸慘쇛굃㱎궇事処轳䣾盋鄎聛ꑔ曬爲舨쮗첄䜒隹㭎ꑭ맯㘎굞훨혌혎铞뼊䉇豮蹠쑕疥앓탯벼뵱䨅礊鄅鼝騵㺰잝矵敉콘辺櫞腒瑙衲発㩭내빰쬔荊㫚凂㾎쒅젤靀됈㐁奼씄忉佟驘仟叭亹尩몡辦㟦矷ꈇ卨雚삢쁆즔隒窚峃慬㝧䯎忿쑝톫䫎넯蒌䷯㸜脬毯앢庞띅耽㽾퇿ꀜꋽ䭝㬕祚핯냊撚㗤穼㹅璕鼞펽럕跢飝㫥腪딆米傀氵靓铹濥沤东쓬髛駠烤㝁䉬퍏밫薺鬖粛憟紿澳瀨뼞喋踪鬖燿堸眝济껫뱋멲攆湛䶒嫃魨组孨鏭ꍝꈮ穝葴铉爤骎펫뷃瑵娱费㭌椆㟝ꑥ䘐䅼啷휦똊볱㑅餫诖㖸뼉틟뎭铊즳伒甤巜跢갂掸쓪埈㞒츥礶玬눜喀䪅离馪䤟띡䗄飦邙騻죟圏췚亜佈餝瀷䝎奩媮턗珦㒨㪗헭쑋팳鸹膁邘쯰敕샍뼔俇验석鈘ꏬ䲡끮畟쐅驽㱨缙哛溲毀쟖翺躋瀋熒杷郘㦐괁곕㱠枤铏芏蒘瞅쇫긧㟨缈텟雛宭뤲쒒炦됐焿雭㞏鶦싷沛䦿磔䄔册䍮꺎㦐怽傮먧듓쨁ꊢ僔烱꿅㷪깃萝蟵櫀嬼螖欫䊁哀蹊捂鴃䓌붃屫鶅倧鷮髈쪭뻵뚢곦㔑饝鯴翝僒鞤司勣䆥嬹㑥笐䢭䁸瓓柘퀷䯤픑육柂ꐦ긌抜슲孔隔뙱섗춒井쉦侳秥榴㿀鎦쨬헚馥應昰뙘卪㞇쾩閺눗욲똠릠馆禖䭾鏡䖅㭘䍿䛴츈胉银棠瀭掕科櫡傥㲦䕰꽧큵䮸㲆䊴茸뚝戂㼡뷓叩謬㳭蓗讍㐗罭巯긘웃廨蚅樘갓뜁褠ꃙ퓘灪齻蚥끠皶쥘摼蓌졯쁊趄醫䁀甝회獞淒쌖酦耥仦띀螢龿鄔㶱乶㴂뽦뱛낯胆ꋈ沷賒纭燅廂坝띛穨晲浅㓮테ꆇ렡츁䬧嫤毘蕌禽젃幁腄멌笹侟졛쵂䶒ꍟ靭演疞ꐔ晃鼳㬬ꋛ八㺩밄鯧겐篨퇸䀊춙栝怙놱诲큷껶뫊盥녘成阐켢徏鹍庝鲸歈쭮䄇蚏䮰侴쁌颁轶䉆儙蕖鄥ꅶ欔턨헔돓녟煡싐聶嗵塯㹳啘좂䛰誊还淩쥺㓜紴崃휧ꉍ䮡锏ꇤ垌뛭䗭햼큵東쨨庌뎕悿娭噞췿궪晴汴穠玉䓤ꑙ淃轛捛辐繁㘇妑퓔ꍕ뒯㩑乇这浡椈苘防辒끥濨㕃옏嬩펢慙嶶䣑ꊿ碼큒繷뗽탽얇䣕㲵麮洜鑎䟠㾊툼練簾说匣ꁈ鶢㦧븗煾뾬칕툷涪춳쮆顩몠릀뎶㾥㩹儨珠藭豬䩗쉎鋖럭篘㷑틜룰堧ꁼꃿ젶琲叩쐾쎋稊牕쎵뭅瞭吸䬀磅뼊䈛㓾䎮㨌釂앃폁㱣윶맋큼犳넇瑴穏튻쯚뤖咰伾㷜寷捽짼擃醪䏎劫骨㘭躹ꇇ溗䛆쿘燗긁瑰鋡긕蓰唏윅㞥筕筨缤ꀢ폁杚긘쨤毪뀓쪯鿪糼㐥䞧薕熇椓ꈼ改躱튆㬂㖌햦䩺셸줞壗縡䄹빩㴁睃뾣㜕罥䁖怼淍穯礳锗㜙췘擞閮쨃홂鷴쎐櫎䕏䮉脨筽벜䵥鷪躺츱目濸暏됞ꄙ佢ꄂ퇒뷑煗㬛颔疵턆哤랙몋㦮헏敹䔾펦읬覙솁抂蒫잺쾿热榳蕇痵蜂鬛듂妑斛詟돆簑攝覷蔰鹏鷅힄騝泂䗭䋺詄矊棢䯸ꁕ潷ꈥ還괷켞䜶谆囻黪툅濔䭨蚲졽嗚즾銷룼㺝㝑"
u"㿔臮陖䐻辅掞졬단랷镫畵䑔瑖얭쒄蓎枅쇸唫敫끍伩䑦떪없鹓嵾꺥쮲릞㤂뿢늇꿷袱䎍㴐職왃냶㴯岕煚鹜䏶쑂灐恢乴긐돛沺픸렿體淧껦慕뷑鞖릵삽㙭왣䋺슜칱驧糥䪟脺휖䂹鈾ꁆ益鬛櫷謨鉗搫叚룣䑨畼빒졅䏙䥥稈긋䭙弜寰ꊹ쳲䐘뢢软矃䲓딷蝛漖덬綦豍諊썦觿톳尟力箚蠯썼嬗瓇땟훱밎觞暞䈌蠢旽뤼흇䃍昶坶藩橓힆愙䯾캠汀뼹侘㲙陬硩뷈陗刈넃松锦胥쫣㳝㠥痪荼駷긻䬃닐䯡쐹䋉ꁲ銉ꌘ俁䑿竕칐懌㥛댖둀䦬两篸玻劚遏㓁켡嗠瀒㐺汇魊껯㗩益悥춙篏踶簁땼䏢缎롘㭠填綏㐘皜檰꽨뎋㸇蓐좶㵩㥕罿ꀞ埭頩䎦긮傠놁唽簚갠폷㙩叮密室榸訖춸몾㞖쮱걐衧肺㨔倖혖襰퓟妋쎡엢슓濎餳藇䅿흊ꇍ쇨㲫鏤汏耑屉堝䔚퍻穖㶄뤶薄퐫㻲䅑풋얤ꇯ笺觮섽溼䙥룠檅赠熛㰗왊缮폂梂唌릂挓邢抢꿔䛸簊醡鵺缥꽀䪶뒑壷攴큪撱钃㳼凨弨쬢퉷䇽珗퉍䊯苇쯱䦲㤅괤네㒀建텡퐻㧥똍獏膷훘捻漦岰榸芊튌濜순㾾갾瑗뾮碳镧饉觵燾依洶좐焑䊥惖磵聳㑎吷꺤捛秜䑐鬃䆃紂榮苡酅鴋䐜䒞贤剄넼씛袁挩괝䵅䥝粟䊮朁젙擄텋캺艻텙挈㥜贎辸锩㺢横邺癌旊礡砇䜱뺓妄휧鉴哵呀䢩䄎躅糽퓹豳瑥怑텔䇔贁죌㪉너촸쐋쩔耔㸀纡綽覜㮑읚캊焑䭯꽆뿼鯑晢萁儻㷂쮡꽳鏉嫆뀯㳂亚䯓胂划墀薢熝㚳꽦뜅轫烃儡鷜혮鷐㷉䙫賡郄秪踂뜖륯㭋䓗帚㛴坬닽漑䭄硞泘얺쇓蔡쇜䴵㼒䨦挻蚰ꁼ뻕啑㙖侳웤녅寢삕牛蟦묅衦毢导㐊斃냟羊耄廝광㓁阒腪脳䩉嘨ꁋ屇櫨姶䝈蟊檬讯鰰嶍魧掸村煷壊锚筱鐝咓涯服ꅴ䎡鏍䉴絘揤꼻ꁫ紂縍怩햱㸮槃喋陪䴴鉛좥鶳빤䦸緓橊唯旿䮷喤눀䓸嗬姖湀馯瀓㼫逯쫞巳ꂗꎩ伕쀮涸쨟淽쨅溡쉌됌뚼柋酩枳밒툹쟩朙蓗ꑁ챬阉萛䩸繆䝵讒隰雰힑淍較胕謅峥쀼橔듍뺁齤浒菃劇情꿀쪼ꑛ겔砸䗏虝艅檖鲷ꀣ荿䎊앁肘跥㿒뇮턡췎偍녛观偬곖毫뭄背봓짦煦桡눝頡끳䬫鮄ꀂ텫㻱뿄沑呺늟좓縴㾎珡㳇盤霭밿殐쁕㡝栿礌坮貥쪇䌗㡫꾬䲱ꈰ熿鮓㢨㷄璷궲䚳軾벿젺㥒胦齞埲틟复纊㦓뤆筶밽덅훦扢㐸頣膈菹삕퀟텥㚦壹揝㿊梱䅄찚굫ꂟ횧諰硤햄颯搂널倒耢㟆轲첏ꈶꀁ屮쫢霥鎫楃뤄껉饽뾉혺檮䟡ꊵ誙暎湑펮緔됁恛鐓㠎堾䉴郙焣벦뚴씠坐ꄼ텡䎩븛䉠隍낤黈儢姚띒劢蕬鱷爳걜䵓猚ꁖ憈蚅䊎탼㵭둨또ꃧ尡롳셾诵鯈跐笺㣏䑨헙쀽찑醯땝凶衡鬛檅궼䘑嶍뀳脥鯪䳕䢡ꁦ粫꼭옉圈䅑눭싢慹馧얪孆긥纩씪此絿ꂣ熄䇳鞒瓂뿒갥朻塦拻弇巿橥怃궐酇홎㺌耻曚辘뭻偖쑟쎺娕䦹霄儠踔㵯㮮ꊆ洁엧堚迯䥈汬覵腃鶭䧣瓠巪냘硫眸醸螉여蠬嚸㜵鹳鈔髍빂㔮楆迄땩㹗퀬䐔뛤혔㟧훚榝賮廤堳㲩巒㖶裮쟌谕涰炕唸穏檤뷈䢂黓駺缐㭨냚槲癃锭㮫쑱嚙煃꺓䗇뾱寂赆䉍駉ꁆ琨洅鐨徸凵岈鮲烞횇繻笪娐躆生䱅餟쫽槯齣剎눂侸塜嘽郟榵䞹䉇鞷봀썑舑띥傉숇䏨拉껹脋巚借畈㣨킩䳮瀂劚佔켁埇荘尦再쾰孅"
u"묒듖碏귀剸竖뤣玕鏶兯ꅸ偧䤶㒌鈘祡閉렂줆䶲굑욽誢㵢娼䎖쯧䑃荢궱矈䬚항䘙抣蚐栵摵蹋섰믓쬓式뻶㕵轋쮊궥꼐鷾람㧽婧鞈卩瑱䪖ꎮ筷귪晊읯댳㱄煰䀁깏缵쿲䔄䟚굀垣磌䍷嚕蟄竾补覮㤟古頓퐘騲锝栋헆㥝舐笜瘧딠㨥权瞻힕瓱怐㹀魉銶촎豉뷑씦鉰䵱㖆晠璚럅뗌떟禓䱛藕怦噷氢겗爕昷㑻뤍ꈵ㩻ꑧ䬓霌툅昕䤣밝趆됆肢冤뉠㑁逄쳺덢梇匄폎쒡槫斄㑱퀟쑒㣥쀦婓幻麌釀䜫茤鍧췱ꈦ簀祻귂푽㽲둘郑謆籓탧鱨酊戶홑籀읞溒즪㛟逡텫䯧볏阋澮旈㶮벵䜯因巑뒑䣰蹏줦ꄘ牴熩櫃忣倻臂覓ꀯ孏요憏乩曃쭎㨕㚅懠坽雺鵶眆縧ꇽ暰꼬껇뺌瘤蝄㐺뢿猑틥呞葬끩春臎矫䕲繙㜃徃蓊㚺羋鎵燯䳃푽욟学孺枙眛夗墭쿠縫邒毴檯봂㝭馴曦犬哄햛쑰췅灾枝友㣗棺㛧㢊削괮䧣ꀊ妌䀾噥ꑀ귊긏琪䧌翗惈驌濻锹횗쾗䙂빪ꄯ㜹課픐緼劅曱견糔齊䙀찫덦윒鲷볛椝敧籑崣퀈覥㯺㰀觀쌦袆歎䨮熀塏꽱圆鍰亇윺碗緓겒輾㸵驷챚烮언ꆱ쉅섄뒮췯鳳餾䷽밉銬啊瑘橡㵊垳檠솉䲧벃癧聎侣曁㮗皤䜯솛湢遛鄪깄벮鼾穨釧誩䨘혶絚㑝씊怮廕骺戞㟃淗섁嬡燻찆잰蟃횀䞡ꏚ蟍粋鹯캂雽뢆蚚缗쭌얠䩖䭜뉧흍鴒䐓贖戯辦嚦抨颜췤뿽ꇇ蘎雺誹衬蜉䠟虻릮ꏚ㭕篡雷鈎챘귢뮋펫鳧囿腹瘰반姢칻鄋藟챧襺啀뻘焖悳趹북该䂏搫禆蓝奷뷠ꅛ沊瓪戺馆馵㿲臏定楯깤깘禢櫢怅퐠冉㴥䮞䂞鍻묪훐뷸掱哒䂌䚹聯둃斦䶾㻼崮秆팾彸쭺秗땽쩫釖끖쑒씗髒蒩듈祮ꊝ琀롹尺㝅挿疖냅㮊䳨뮞䬚企ꉷꊊ鳍糲䍮肳잋磂䃷븤筽灩㷫濳炉㝕閯룢捳쳃䢓솲婞졇翡䷖뉽뒟잳雷뵄弩컑恠鼓亄傶쳪뉹뭥鴊틼䱭긖鄚㹈鱶鍬迏嬎䑸䷵펥部迭鶷䩮秆乖덽棺좆쩭䄎湙헱髒唔鐝淇볳䗠悴孴䮴䭶닁堛䏵鶺态쉠贃畤蝡㝯褘淸춌廼쇐適㫚䍱꿿䠂䞤椖雙ꋙ嶮嬄嚡坔닫䛐둵敚쩕계絁䟨䋢맿褙뼹出뽽頊啅쁣椅遄嶰詺이骛㢻㻲톉㼎읓锢暐쳬뢰脄墺綣痂㔕鹍痀恥卡내甴뼥녻䁻멷롊횤쾨黩倴伷듒棦쵬蕙㺵齅埖뿈蹤좗鉻䮆僇睊徊斶恛挝虘㨼容ꁚ鑞渒雉䪂毬掃紉䘥혗쬃鰁䖒袕汩건쯣둾簽쮴뎚柵誇쳗풹刿䍗凈涸샲椈胼奃箱槚庂蕆䬰瘶쩬䇡䐌䱌詼㠅攨蛳퍔㶊븻艗鲆쬢틂늏䶬覕둫竚哵딺숫扐폺폰엊䲐평贰鹧偪뇎繇拡ꑸꅉ卐㫆푐鍬玐櫬댜힠텓죔틥猺잂㲑桸锣쐽ꅑ穐럲㽴诹쯙鮘烳店黜䏻涔쥿绡㘱䲁䳏횯闬鄯㜏䵅퓶妌뤛뱴牀ꊴ滨㘮垑潰倜ꁻ윿睂熄韁愉幄뱜睡꽯䁶饸獆甐籟來馗秖眅諭慞构雴偋稇䅸㢳듐緒洙뀵膟뵂釁편虇赾윭렝䭻섐뱨컇䑁혴羸뙉축컫팈푫ꎆ핖炭乣뙽唗뽿늑쁖哊끘샑畽쨢밷㷉鎳됳䨬馅梐쨂藰廴辧鞊灟췃郻銣㵥붨촕徬槚썽檡甗誰崬橣뿐瑚莁녠陧痒鼘㬩蒃䭇펹칤蓨笐핥䵖㯑磧慑貍㝩瑤鞚몙㨾闙숢솷뇆叀䫟斚콒灮秇뒠嗜묺뚱눏뼮䝚萒阶룾巛苙긧㳄专㧨ꌔ䵻猎김䈃据慱ꍣ稖鯭퀶堄㶪塗䖼娉帞㕩椇눫钊쥲뢏埉燃鑬"
u"뀯螒빞樁찻縵淪㷫ꁨ푡뤂匢붝堷撧냟뀚텿콨욢인溫쀖냏뗫昲淲㲄鉐睴渮쫰犙앩蚯嵚쌕삹믊缯籶쿁土잤㞲蕁哵嘴㸑㖯岈癐簽䫪妳쪛㣝濷윗霞僇钧蚃툆状斌渏裦㽟팘皠㦐罥홁밂뇁픝媘뷎뫝㠕뷝當㑬ꑽ东쳌휄駪䲺艸颜軮㺔렦쎨侇政嗣죦놶翜쁮佽唁韸큹貋偔벣眧ꆻ㿶䝴軶鰦䒇羲㦚觓辦泵删탄萈뼚薧㢮䗴䉽춐蕥㷶唘䷄뒘ꐋ偏樗쳾삱琻噾릌窌钢挶퉰㾽鸉汜本䙊ꈵ䠥瑇䢪裩璜㚭淛磑嫧됚㷌蚹産슊奸䞄䯣뙃㹡휋犧빡窡턬䕟锌냤鬒瘬똷圬틞凔踋鮋肖츀퉷콳乙谣㪻屑述鿵㴃귅鿒獊攠霐鄛遱溝汱팿쉔桀똖퇴횥ꃑ壆繉㔊쇉罗튲衎䅨욆褄될쓶삓놩赜駇욐褣ꅎ쁕䌕絴嬛趈黝䎾顢魌渗䏒裟쳍졌哮盏㻛审댑撛熳簘碢봸䬑핝됇趜萪㿿ꂠ噱儺荡쀴姷虔㾦숰螳䫂關ꐼ犃迖삢飰肊撴䡉䠷胁泋莔겠뼕狡밹格㪜湵鷓쓑眸尛舦胷貣磄蕫樸뾔飘鷖槱㠗揨闋碐㥼렀깹춓ꈃ뷳䨢蹙瘶江튰㢷而傕젗즛缗赪姭窚嫽ꉙ穊퇡뼟挙燣罺鸡꿵憘췢邕焍㦭쒃髠姥漝鏾뫚筈杪棈沴埯胼錢췷翫请䆂驞妨鍜졝㛕쎵䩄럦쀖凚뙘쉕겧투䑾另鮗쯕㱒菡䰓蝐鿢绸잦民䏫璄侚倞뇨诓㜅捐俐䋵諌昁䉓葊銦嚊兄祝쐾华흅觹䗯沢㼪죗䊕斫浉蜾澢국퉌징혢흲ꁰ궂熝䝓ꎊ뫎㑛츃㰮櫖ꄻ㦰蔟邐猙㛸휘㸦鰔됮癆삃빦ꈞ鴥뒩㖹鈚鮼杙䤌噆桀깫폙幸쥲뿞죀靍䝅艘杕嚑婮㷉罅䄐㩮萚鶙곶좲췹宋畊党簼簮鰪鵔쐂錙쟠礶핬兿븛喍䰇羣뼻멥돀嫱揢藎㻑딭㽔慬ꆑ뻮퉣둥厁芏홤錀玊郱䖍莄玕뎄䐼牴篕췺顇ꍀ몜僘䢽璧텓욍웿餚썓挫丬搳ꏃ蜃䧪㛟拵磕讂輏ꄵ鱺匣茸텷㪵렑儝煮汝錈袉㱹뗂殫総埋攐䫩鲵遛섄歗殲헪늒坔乱䮭柆蕻嗰㬐田㤰浲彈쌳㾔諔퐤翣㵿鳌텲稈隣盪雁떵尦퓄瑅䶄靥흄ꂙ싽侴쩯敊㜻穚旲뚠릨椨씷슱袯捽掾璽遳槴罭咶朁訏䴮万븆愱귖퀏핰텎竣쿅䩰츳띰幧㶾䅱鐮㥣튩뒳ꃦ樤쾛䜝뒅罇蹮텛뺺㖑㳃瓅㭇辟碮륊鈉쁆㮏ꌌ㗲邐扊쒰卍㙈잤铃蜁㶵澄꿹蚗撷화亣筇隠왱凔푲荰캩䠜䫳돂앋ꋴ诲꼄ꏦ英养ꐨ叐砾곷ꆟ뽆㰏嶘帄껓뭩栣熐苔莯몕庢㕔臻㿪词꺇柙甧菷冡瘦骋텧췷杁廘醥ꏋ鉮藳㛶蛣䴕肣䣡븇奬레剈刵眉틚䒪堤熈땨㚟鋰喏䮄验蠙턡西盢虞鯭뾲汿嫩偀盥钳ꁱ둰솪酔㾛工稬庀娜홊畖义漷朤娀袙苈铢똮䚄辂尩圳䍦领실胓鳔㽏歉耧빂溠怮켢㢢㜫콑㩗즂䷐톢忲세틜祯欘뀈㥱뮇瓕묬ꉂ샡읍唷㻝喀尻爾䴮쉞싱펡齋ꅭ䆔쵟錛㝴鳮東䯩厧㖍깇ꆼ河뺫䵒䪊妳㽄쎦斱겍ꑰ㦠杄铧剸혒쫺蠓듘ꅇ铝幎豦齌鉕鶔댬隧젗슄潫뫉昷馭躤橠뢾邅鑑픙뚢鯷꺊诈矽㞫벰믯菜摤藰盭쏬蹽曀勔멺휶缐嘶椂븪䅿䀯䉖塉峧쎡酦ꇸ腷睕㵕䳶솢懿婢隮챑椴켰䨉챥퍉坫軠ꅮ萾嫂賿殐풆쎠嘣ꂒ즦춊䀛崊죎쬸簂覓䉪盥唻咑히鏐躅鼡킔齴㙻헟쀍朘ꂙ民鴥캢桿뙉玼齪씒찷뽮頢榠㺞㢪刦ꏁ蘥탇湡㼛쌢뛩䬐햖墖㹝㪋콱내줛촥廹䢣㢐ꋢ十"
u"交旘쎮燢駌㛹菟곟桴猼檽꼌䮐ꁎ묤貞蔑헙齨靻鍋埝蚺쎠綟溈㕗纔啜杀鱉鉜䄉陲팜捁韬㴐裦㚍絫쌒逫痧昪顝怫쀖콋綉鲪甲砮楯齡覰哧唘綝뤿㳺톐ꎝ諵稑됸遴뼅觉雦镰푸쇤냸쩫퉛殴潷畎ꌎ㧳㕤嬩揖㻚䚕㴖뛟敿䴞䊡腺뜸舶㛳귏箂싴殰偿哈㔣纭婚䬬㤫圶氹谏诨缧졫ꃎ㞤럍뾱齋䨫孠䬣慒麖歌㐴囝恠焳듌棐䉣餫凔賁靈썔擛퉠聾홳稡蹩岫椻ꄶ췳㣜唫헽贃䋳柑풜멲듖잒㗩썅嬢罭융粲齝뱩끗쀝邺浴衍掋쯫枘㳛林兡奄舆疥뫊鷚퉴蜏塍蚖㹛偶짨穢埮㔑鰱鵢䇒뽣荣늌죵嚪콘䰡溅욅춌齻酛籭䬡躿䌄퓾芥廴옅婒啶蹉ꋨ뭅㧮䳌긮䫠뽷腫녆鶂㬝뷂隥봐쳋藌磸훿걏螙퉇㖬ꋨ蟏읯㪫毆잗樝炉䔟ꁇ箩牁衫舉覀瑋恘낒얣䬾癚䗳륵殣橲跚뚔㢬沌酵뎁銇썃岧휁砚槬魶搣矨玱黰㗍䥧漞䢝횦禟櫃緖䳏贶콋떈뫻琟鯾坃괨㫐攺臞蓲镍죻瓢칄攢㠯㹌靟쎠촤뮈뢕嗏柉苸屑킼鞚橪㮇명냈烗暰錃椞ꍽ끬堭虓㑟澿顕涨숙榬걧㕶㪲赚瞬㫒䧼莁吙糊궻龠懛틂쪜廟壐랫쨞㣁䵠匣㹏둓别冤쳉혾瞴跘鷯脮禫찜枉鿇뎌謂䥶㴡摌胆氏쬅킵늡쬔앰㟱錄椗篴㠖쬄뿸압쳢嚣륎릨겑갉ꌍ蛠䶱쬱뱪㭅莡晚栜갵뇱삄혇삥뎎隮䊲倛鶋꽚俰蒢샊愧窭瞷須䔴杆裱뤎觀铆䃱땜텕䶂苽㲶伿簖럇斛透ꐇ쥽燠ꄩ䬪僙僱ꑘꍊ悲툻揅礩珛윮䴉碉料箯턞辐썈쟸뎀킡洳읚䓞衤瘩잊칶皃䅗뉪萖蟯鬙傌웰돞䇿牑詟䋄텽侨據찝蛄돝鄖퇪㶛㫫ꄷ疍뛀뢐羧ꂰ딈䖐苙퇃鶁肱直蓗퀐윈륮퉤쁷㐶㳛墷㫖䒖㠞惠䫭嬖殿蹆핼叐騭ꄯ쬐僖젩䪜㔲駟㪱뿕뛞䉪ꑙ榊㓟뀬撨蟸ꎅ燤螇褻團壧촔法蛍쉹復粠詧孬馳겵湝氕䄵戦逾崸鈼뿍礐䒭뜛㕩㬭镬僄夯垮枥䧹鍦㒥퉭輶쩲階ꏺ䲱꾳䆃鏤淬㕊楈햺푿挊娮쮨㮭맚椧泃锖凥쿃蘼驌韄羃된䰍羣抱剓㴟緝쿽䙍卯霚炾챑司凹蚀봀䨷䉴堮캼嶏鄚䀧뮿谨톂闟䎘脸럷캮緮썀딾䚹罝ꁈ蓹峡断꾆䬫윆択귯깯拥또礄틟炘䛁遐倠홤㢎睶븠涥릧馭띾꿈뙏薂뉴뮓猎㹈屺솇㕅湸蝐칀䇜쟳덏꾚듧繰鯌硌뵐党俊菲헥夢먠禍焠ꅋ翋癣냕广穅春䙨塻칻쿐頰漊銍醤㯓痰饋啮䆿蚘㵅観媒叡뷮镯턯곚쫺匤㘼蜸阰㡐㜗谜䟻也坽왹剐ꍂ鍱蕢郶阑㳹氌폩렅뿌껜栢채堂씤釹쐡佴뽢喡鰬熟曙挵蹆䭟圕辆蚸瀹䬇磷㖰刅硻躊퀒퍿㧪륣뢺ꂐ爨最噚戛蹊닭뼘큳앯쯅经鯦뤅堁㑯㷏移䡑묷㹰淴镘캇棤栕랰篯륵橔燱璡織䩮臃辩㻸쳺꺘䉭閕턿忴爎厝蘙媡䠪휐衊䖴桁㟁좰蠭諥朑뾕酕䜤궎箭쫄䆠㑻쪉腖㒀칿ꇭ䀶姬ꐋ訡㗲壩斯쨯ꂬ폺됫軦鷇帅셂ꃗ쮘꼁딱梣萧呵徬詪㱎撡흸愸쫡ꃭ勫宴妕랓猿붏㖠癢퉕틇鯃帄勉黪ꄓ㴟䁶徻폪㙕䤇떿ꃰ쎐읤瀪葥頌侒鷽儖醝磍侶탨㘾픘膷䬮䁭滕嶈萧읐츰䡯휢㕡柁일䦏杶즋漕웆恋뾱翬噿鿎혥뭆㲪嘑艻犇溩핐恔캳쎗ꈸ娇嗱螐㘟獟忘욤좛壭螸곮둟枾퀢껪頪爰䬟鍟㾸䉞嘋炸翎宝䆩猌ꐠ孏椢샻䋶苴蝹捙䲻嘂끝藮봛"
u"좪껃潨賱臜댷巔쫪䧸鷪錶쥍姲쾓짂璻狟鐾鲷뢫褣항놮酰띦喦荣澠乓썝唯勲긼㳁鈟肛榃檿她읝儚霆뻱衳㵗䉊植笭殈髽薷暰㾏埃堶冷鍜壓川쒄튵볻쎽혴좌詔볜텵덮쩃㲔륆㕙㪖흁霍ꀺ㳔䐜䑥껐繈몕渗䙩퀐穀뚀녥繜浙욇棠ꇚ됉䉥迻梓㠩珡㐙롏憖䏸墍괻䤔栨먟㬌鲳呹补硴캃些네䓉曳斆絿攴㦿똛塦肗풳챐ꑨ峭襆盎岇䐸阨릅魩夆셝鹶㚤僳톴웧뉁뤗脘툋锵鹇䞫峔騩覢쇵缧䆔풎霕蠀絘뻲쁮뜲도쉼鉍賜㽗觢螃辫죨쟑鰜䊜꾛犲쁣婪秲왿䏾옾뛫瑘穅㨻힌贀剗巖㒌苩沊잗휄憏㑃뗠쒖䣶夦囝祻쀵糼暎渉澓㗆刵凟璘啭횂溰徑鞷䜞晎縜氮㣐無ꏽ颲顣潢찎섌㝧時殾槥䦓꺈䃙昬絈鄖滬꺒計䄊烯甩䎂鹒埜丄帰둑搻뼡䛲퉔邽쫬擲䟹瞚䩫㴯䈭熘郇敵㕟괏齉吀哃㜚顔ꆰ쐊繁텪櫙㺎牧俊찵钉쬛卲簸䚆稞沲磩쉶쁍멝퍾䄃鹲䉬닎卩똓쩙桻䙯㨥趉폲㟰㻌暢녁走믡눇忒칅幠妖葷늠陽뤡改퇉熢姍ꅲ쑄鯡阆렊ꁳ躆녿焿䔨㶨䲖꺔䖏鵡䤎특肉쨡ꏂ픐䫠쇨輅豅櫞릨饈퐢皵엹詷긱萻鞁䋗答弗갮钊㮟麗嗻縮拴哓澙첊脥庯鸰鲯愿냚쪩껌疝䍭綈垌꺲罖螾얎抽易尙僫궔饎ꎊ屖釂盯헹帎琣愽絗遡徙灦됙耻체攱폻쑾䥶些㳾矀㪶鋣飐ꀱ芮鱀嫱㐤饬嘤黈粙걺衃粆裬쏢捄鹄佶㔾뾻쉵褨蜲㮫䶃뺵뢚瑌澻텥륤兾핾룽ꃡ暸쓩훙桭렂攈ꈓ䁋顙ꀃ냛亾呾쁺䞒宙膥栲㫸㖧흀圜䈠俥逻艔㴄鑡疐鼃䓠嫨㱪棳䴳梹婞柑邢䔨痨똚ꁀ蘸螟瓽顐ꈥ椢덎潹缲讴䁶헣䦳䦩㒵嘭䘤暞蓸鱤뷸蹉䒯ꑮ雑哳繬間㸯뒵拽창痮瘠뗜겋蒠꾆捝믦煿氿卷ꉨ贬䢫숞贘鯧橸囚虥廮閡롋诵聁録뱸阯恣掟匔䄛腸㛚ꎇ뢹큱몳㡝玿뾣라磠잵뱲约招㲃먂툅栅㔈쉁땡䴙㛙隣䲎氥餬繄蚁俱훴㽽抈愱돑䛶宀隗ꂷ靂䜽鍓될僪絒翳伓㙵㘟梓쫜혇멤솖䎟쉝撬꺋눬軇㫋揄嚣隚㖍綠틛㘸朇扳覻密翨郆懐㜆㭊蹸㿖嚒䌹砹㝥昵蚲뜳㰍䯉턷툾揖싼㣙ꄸ嫒뙗되蓡奉쳒甲䨢ꌆ輣숎ꐗ䑓崆뤟髦芌됲쉈槛吆鬁饾眬焝隵꿝丸볣뷇괔彘됊驽ꏚ㕾磼翱으箏堬갰橼䂢䇟䲘錐ꁐ䒳㙘첧鉱헷娤䞖캫띖軣䄖ꑗ埬닞眓遤馂侗츷膨蹱쟳䐔佗犂ꅒ쟴诟ꈾ淣붫㞽ꍮ젤脆綟野锱觛椎謮咡魼䡟瀍蜮焴仂赋뿧杤煕魼풼壐晡䍩爸쎾휼骼墒衠쁛㪐䢮罉䮗땝쭁鲨帙斛畒枅㡱뗶䯋砤䩔嫖㧯繠漆챣咄톎쟢慬阜促힂풨捂楃홙莸晱杬蟻魒홵먑伊楙魩䩨䈢玖報瞰鋉턉槆璩秥羐푢듥羴絪諏햙膶侷䘨啠鴰커絕곞嶇榨꾤퓅䲅䟶辒萃毓鑷즑卩潪㲍䡞ꈭ蔞礑訒院婤鬁錭胢闞阏躍基豽馘軛飔话嬯耶顚穌畧䶴旊㞪暌厉꾫禴쯵뛔낤媮鶉羹䎏禠呿嘭남毗蟐넴弁㾊맍뱟놪镄駼今昞諅悓辅頫馈멦첋䯏灀뫯䶭榠寑덎乁뉟黷셽坹䶲逑埃饰煼ꌢ떢鰕암㐄쩛璬璒낇탌緑䊁䜳瞖좚䲈抑谂鸨鐰㥘뛝䧫썇북薌笔틄剙驂蚇쩡颐蹚헴苹襯쉔濛潣釉璒뗴㼖芒㡨丢厝漅섒졳莀䲘㭘㔜駍缡뮶蓽贽蔌㬂候喜䤈헝刎饬韓漴苵"
u"땉繄兪횟议阆適単웼驔䖠欜졿劧鯼옜歷塰㷉䩣頮䧟넲쫜儚㱋됍服㞠곑쵭挼羂㺍犑鬸㯷欇㥷ꁂ歁撵츳뷒숮嘨㕨炁쎩蜾兏喀削計殡쩡쩨뇑经왞韕艰歇鑰썄쵨㲩홝톔睶姲㥰火㺽襥랭扪礂檑퀭㛯荁䣑隑똽鍆怭鸶쓨磨粥쩾㴵䄟鱳抜鏵쫟㢒柈䙞蕯㤈钔熕爄킉怽놉鉐샫倒螮燸榑븧㔕쒒澙鄽뻱攌㪢㥠囈鋨綦윘趤曍摼ꒋ螗氛ꊓ偻夿沅愋櫊陁쵄쾹먕뼮覶헒鴛䖐䮻뢢즘㓮䡪擏妈筲紡돉炶挪荋潰哄㿱㢲㒟氀禀聠㛄祋뇰鈂쉘㑨㢄뺙㗡輁皛鰟䱦緮輴긺盔㟻籟㨈蠸厨뮬熭荏혖㶭滦쩽䎴瘲喭숻졔뫙麣싚拠븬䳣権逇鹙摡埠䨋矋紉헋딚瓕殿陶䍇굲ꊽ嫎㚝趸쎄焽宇嚂鰗謙垟㝺摗脪측끲ꋨ嚺兹庉磙袪鴳픭誃쒐蝚틵彾嵙賂쬯䂙轿슣缲빼慵녅蝁肊詐爌㹶궀㵥㫙㑢䩳廧揪汅焳謸䐛ꉜ㯆䩬㩠푨숔몇砤믞䵑葇쾅昈䛟쎙읽依暼陭䅲쾲델僄촱緻氭덗萦략厫읃紂滜䐏鮱뢹墧읆툋괙䭇쥕督뢧밑䉿컛涮렗礭䲜凜耞鮜뽔품氶㺧쁌艻旹営䛀죁倵䮒向暭窌ꎑ㴺瑃瀑碳ꐞ樭뫧뜘芃䓮윒벭彄惽臷굯嵽秇颏鴽躽覸꼨戚붼帄嘩흠쓽仒籀棛킗畺濅炜쓸䐐䈞菲䴌쎷禂绂녋뮙鏊锩窲稅럝䎛꼡偟択睜慏㥋馦璔衯칌朶물椃뫶帀䉁ꂓ鎮屒婴唈㰄䖃狅뼅㛹浄齿鼞렊薌껪熭爭揚帨찀㻑笋碷肗螫狠盚닂亣晱쟇䂵鸈鰙柬뉍齖枴풖䀡㕈ꑐ徃퍧嬹闻渘䍖竄㦻蛈䇋礔跸覀㸺隘露뻪ꏗ茵쭍䨤즰山戾侩倣藊땳쾖걱㙁靾騴폘쵉姦똗嬆픆쥝詹琎搞㷖瘃븻襀뮝ꃠ婩뺝ꅖ鈁鐞굣癞簾魗뜃扵沷읗삼툍㽕엟엜隰缴숯㓴簱䜹푠韬穧䁇魈縸㲪탴撥푺㻒谌劉阼蛱䶽渧嚧㬏㺡봭謙堩闄奴蛫谁㫅눀佟鮔뿓탄㞑畛폐踙䕮廒퐧襗癐싦쑦兄䀉伿뙶䵶尰㧕래섈꿔峜膔賻郀픝㴭豈붰䤉甈럤簤啥杀蘢킉ꂌ橍뢫雅잎재赐쫅값薄拣燳샲킔䯅䤊恾얏퐸㼓쥒렼嵣貴쭞烒竽壤ꏪ刁퀭䁙榬㖦꾇럲咷誠䁟㴉펼紭㫓䍤鶔퐯妯具縑髩嚍筑恕傉窆뱉啤纃矍靓쪧㟍穌둌輺퍭鱆妐꼦쮃㱙踽䕥蕔珣劶䴾泳㚅䧔席배烂圠彃쐴阝䛿쪫颕뾥槔諲ꃰ牎洹琋땈窜䲤玤憙蠂ꄫ䧭啽䄹愩㡒遛썍躈먷퍲떟麬寴雄翹骱炬뢼應焌츶맬굈䳵郾㹴銯鼦岋劻쫑皎訐퐮㧰瀳쮹ꄽ놦熾慣荏廊嶍켤㮄蹰娳婎聖榷둋떮웊楂㲡讟㯓욱衺蠖뻡鼿곳跈힛暼쪸ꊠ磱㭍鐥猼鴚歾傳ꁶ휚臡䝳㬎醭풤霉묩碦暠鱈峭秡巤숲굎㲸㿟瑣湧钺经枒㤽囂嫶䮆頢匦娘䵭闷窉惂畳봞띹嚽旛ꅷ란碍䇭钑濒烅䎔弦䧚㾈㑝顽뺢쪘杺疴䈊㹠莏䎡罫懶뢌炳꽉䖢뺢踖똴埤碔죶慟迃䙣狎鵡盌犫鞕䷚㪐䰤坑爿䃝䷼迠牣焕푪顕追㜬愐禺嬂흽됼氱굱灩苀塰뱉筀㖀婻텂䩟裠耿䪗쮐䰡㪿瀛熐㶟폷餯㬠詨띬胾붕礌伩ꍯ䛺뫒饠䴅廊ꈻ鋬葲퓬쬧뀜郛曇䶂䒌寘讦좶䷯퀆젖踞鹹잀䮐챡瘗扝퉿樚㯊賷큹領몈젍ꄣ㽃罽鍄糫嘩뎋헗汞줧䅓䃌읉簪듃东魞曼䛧諕㔆끨䲫쩥㳫쩆풀舘굞铖瑿ꆮ鹢傗㯫㿠棽拴䩘䷤矦몌幨灰ꇏ仲悿尖獜徣"
u"箉퐗뫽㼙䷆嵛預莫諷眎咴ꑷ휂镹岷卨倇跅䂺讧粃䯓膂勫믵䆫㿷漌휕膦珏勈䐳䖝뼱향绛짹쇦愑뉷举썖磋늼혌牊뭄츓碅荬煆죛霴再㼒䮈쭟倔㯊枕奏쒲셨鸟荓뫀저向퀵繪젆봂蟷튛翠抗械謼甉풍䗫镫䫈鴻瑜舲漺틪閫䄶膇萨擌殨똸䘺豔쩭聛䓫똎檺蓑悋㾋떘䮊樕퓴赉굆䙬杸저뷀즨귰嘡豨沉袃ꌟ㽔伲榯쫘趓퍔㷍橦촺벵퍁텴䖥簌聱瞴妰긯枛췔嚁샒콑㩌뇿榪띠潢㜶劍倞邧盂퉯去衞마썊퇋笋䃧줡쀏绥钇軻諥궁炚瀀긨䖍态웩每曓梆鯉疻럠芬揘걆擃邵䖊轿䚌괎왠猵歸뗅ꈳ렶쩀됻䮙瘹歡鼑嵪鼧趙掞둂龖誎㞌뙸䥁짪觹䵦蠡쑁䰘뇳焺轇樌䄁늡椝퇚애烠싪㐝䰇䭽䈢珖抃窞韟䆁僨柮㞈铹炯쪥嚥䴥쨟籨䙧䧵뽄湰웭繰뻪䝀坵犂了知뾎鰺흳讚혥氕㔙哺倚濤懔斪釕㯿㜳湐鹏넅捠믏壼独먌툰䆏中五䡩箖䣮풡姝匒籟秵䧺埩讳䫫䈈擇頧픣繞詂깊銧麟悙禃䟔镅䕣역鄇㔭淔䮈숅㜆㴅샯밙貅啟춡왻溯饡붣곔쾖馝䗴蛵득뚎聝허屳킭䙏䠦鸅㥝粎蕣龇흄磐縲齖菦溌ꌛ遂䩨걏缱뛧뗮㼷圭傀㛫볊㗤ꏙ뾻驁嚿繇觹谪涎䲛궨秝摠辏휹팩铁美퀺霗뜘㡱䉘㺢鼅萶哻痶䉶然䟦㦵嬛䥢牋饇벅욀凑啈볿㮖挆쮕䒖쬻齿㟈䨧痵縆㹱뻠㼐뿜隅뽾拁偛䟵끹慐气㵎퉚谑㾚爊푽瓩㾨暁뎫즎審坴郑婓턔쪩썊줸拪삭䝂둠웷瘷䫬翻䶻曟莀홠従綞똫䌩꾙倡镏䙏玶뇘䋩嗳듏皚풕钵胵玃뫄캚㷔桡嚔氋尹㖅崏跍簁橈㱚깗扙㝕홞懐굣彞绋㕵䄡搘溬즊肱굉璡熺팊絋噖䨀豢賥謋騫楸苹ꉱ㐣㦨옏嘲䲯堆椭芻껫麬椽슗층砊햖㡁憇쟀銙䱱닞愙뷦稐油籕氾栴䶕氘豜㙱㾳䈮燠뽬髥陴閔뛞䐥㚳췺箍扬殂䴈톗趘魻㛿䝰揕宅횇칗꿲趸䏰쀹追괳帝숢瓸덹쌫襻瓧뉪ꋪ悪䡄响鏒툃娫穜裨ꋻ찍䝢贈螩嵰씫栃㑛竅뮂䭭恞瀬驱䛎䬒䮸偫䃻鷻嬹됈鳪歖㯺叭渕霖蜮缠붨鯱婢쀣뗯䎒燖從粊셤䔐ꊦꏣ귅頏䜅툡尕륌벵㮌浹뗯荞觳䶂拚冉듙䊅襼작ꐶ㢣쫙㰊麭쾈죏䐕乤물湅磼롃悯돊飢訳뒇㷭幞㹙텢㒐몭쎸䉰㽂풿顡떏厭䎨楻뫺牏쵄箕콜첔슱穗僃萟㑂뤦兆땢씰竄噐츺㭁迸桝렽욲飠朲髈ꐐ諱訰빌僒瘤䯢녍椼끞潵딏쥖髢莁㱇셮뗖鹐迡㟄應뷎玂쥯女扩㨓壒轷踝삅叹쟐힠金왺龧섉珆匒哉腓䛼饴퉤㥥䷀䉈諙롉뒐ꎃ폺䙡綽㭠뮺鱣炱후켸维탵聖홂듒눤뚶炨瓨妛譕飕䖴訽敠漟끮㸶龢牋뒉輄㑶哺䶙렸ꍲ棃抡粄瞝스皝澎扪殻瞁獥匊砜䧑뇪顊쨸嘾썟鐤傐冼殒䫠毥豢䍪凬㷯ꆉ㚮춤㐋뇧읆忸뻗祻잮㘾冼츶뀭炚洒诳繮댖ꀺ鹰襭뎣龼䘬毃䷋遈鎲됂砬믄볫藴㳼鵃谩侑訞鮪뭐绡졯㧒泾䣞精護翟쟃㾿쌯绑矤ꊢ䖠揾분榉봖峃騗쵅责ꂴ鵊䃻乽짃亯螾矜㨸䊑喻뀔뒛䪑뫲鹹髂桦諎则茫牪셙犊找䘖鍘蒨괸藸撺墦䍇䮈祄䵢긛닊볰阩叽姫씝豜뾆둲돒껒茲喒帴謈賟샐鈀䭆뫀罶뱰忕릨煶䌏莐㣿㿛䶐䯷셇䦆댺钍뜳粬땅亨釘꺠䌨卞裿콭瓤寨媳兼ꏜ텘퉮敽裷囱긨足튗ꅖ"
u"윟櫼穕籴螩瑒嚒螽辋멷빌흜蠐㳺耴펳郭䞪㢦瞞櫙嬕凝롄稸㤏孕翋ꊞ음툻㑭慶铀鉌䙹졍ꏥ勪紆氚츂늨冴奌轙㲷琣蔽曲䎛烉䔉뉺䪰袾搰崃럦庸볋孑쓋ꃙ格㬾뺽뫉瞨쉇矓銉鯓甸枫报뺄잼妡퉐䯢疽놿栍荞鑼㵣㮸홪墙簌槇㨎蟅줢獁枘哕녤㾣夾羐䎻嗩綄㴧翥寃欙轱戇ꄵ핉缎锖䕅䔐鿄큙呀㝼嚎퉈링荱銩䢌靳兑멕鲼衐觛ꃱ䵃猦鰿䜨鸤뼏꾌詄릘㟎䍝䯸罪즗撡倀汳봊㴬뵉鍼팖잦㳉訅쌻쏂䁆矶鯒운黺賎埚紛崜췮身辷뷗쥤쑬츫즯䓵昋落롵씕愪啦䎫嫼摤誷읒謴賨㶄鷍䑊氦䪡椅䯻窟곜没ꃳ筸忀䋷㲞䚿幔줬思苲媻曡쨁颉湍锊궤㮺掶뀚樅塏淞䛷糡媡䌩䱊霝懚脺泭槍㤜䱴殉봀暝䇰ꋱ恝珦蛴숳꿑삡澶誋鞖혦쌼䄠퐼롻齖㷑謮깮䉜蓇济둫䋛煟娈휉ꊑ苕㿉怫첦몱䢟藧툄撅찓澱渴霫暸漋酨뷾㞮빊吕硆롥딎셷蒋㞏岠㬑㷠䃵䯜嗺勾싕䁷卝뵚릃澈륛爉沲媸샖郓㜕騈엩뽱脼㭌䓺雋놈퉯疒邠톜뛱䦩㞊䋑막䋪줼曰䘺瘅숹뛡徱꾔汣龺彪嬤䒘趏쯭렊쯼핞玽彸힄탻猕䠙ꉳ쮅顅焈踐ꌙ찰昭㖭镭愫礀銡깳咆骅䇪趬悂턶뢦鏂晈춄뷥粞뮴걿뒬㬣鰢㞖촅㺣麫曮弶펥誟扖㫌탿㚞說筛际怙䜑㡒ꑡ焘씶應踆튀貄㺱浍檛蕂鹪枣䅤놕淃狙럩庂螱쏓쎹허索邊脒䂐䂖螈㦨畚겤妻拿鉃㶞鎪켶䷍衾禧욻㙤댋㶇破鮇㕊㙚혷쯭惒쉬툖쳀旙繣葧蕫ꇈ찢惜隐힉㑄齲閪巀冥蹹爄焈䏈翋죬됧笋揬郝䜚䛉貫큭㳫턏韜烶㪠ꀽ뙧瀕䰀嫫珹훹窟䨄烕狕쫗胜壑흡覩쌚㰾맛흏埮剐낥걃쁩뒛烪䟹쪼碥렏쑙뇼鋼瑬笲뒂联㔌쿝껠질餺讅弾䧧坣銤酝湪䏗ꅕ셶鱁鵶璨쪊竀㬤㧍鞠羗蒍旧椀랎ꆹ腘癓챭驞뺚멯绸迖褀糼ꄴ㿂擠훬祡ꈡ牜캣䎆곹剽堟텻굉麱葦ꑄ볣瑠禲靨呜嫵铇擨풉觝㞍䩟玠䮸䃠㘱鞞䘺埭殴橢꺡埁跇糯湦擝㤅㓴饢룉ꐔ쀽쌠咼甜醊蕑䊤紃붱垢ꂹ瀏籾벰럗쑱铎뎞쯫峘긻摔뛹繗웶掘퓳噦祈畴뀻蟉욯䎙뭓멻䷁쎝盺祘珑轨刱崉㗣쳩蟾寥ꆝ䉱喈䕓聫궡옍舘㨹莿岳툓喋䠢쐕璉쒾圜炤枋㩿랴攠慰뚆诫锊툤넄亏䥬喾抏윢쯇욖柕챼諯읃쒋펇嬰䀋㼼熝矞財够裂寬捝휭䨿㴴꿼絾ꊀ쏔莻詷㜶密眮款뎙曵䌻膭햾䥌혔訶䆉厼譼돋뢗痴죶祛璿걑戰恰㮐鷇汈诒췘콲鮬熎븳쟱閙䷕纡磵쵺킒瞂햐悒삔瞹邅艊浆류퇭푈䆜퍀䩛셤餗䉗頍埪싳㵮ꎨ옰웯ꂿ詡휧櫑姹久㥷揆萪㓒㺆䔩綬蘡玒僎뽌䨊鶯朕裗疟㧏볍幃倾冤㠡䇅社㢳煪퓀䤢龄㙝䲿悍뺨㟊잌巶寽䨂駔썘夀뛏刵中ꑒ뢎缋듴膲麌륶殍댮熎腯쓢羖舴鎍婟憺待馃㛥攢㴿묣㨳鵮ꎝ㟖勵폺曎蚇累碭㠳珜褮㩉母蛏喗耻窯훼沮劉潼㦸䶰尌鏮敼䑏瞷銦䫤䩑稌䠪볜䞖攭뮄䳍醦悪藏뮥䜣迱鍠쌣鏔㞖㤽빔㒤摛沞팬熳䋐椢㒐鉲瑝簗氻끤镺弍뺂島뛚㛟駦윀얕挃栒퓋鵊擷譼㣞븑募춞칅맸誽퇏뜫謉飢퀔縛맪䰓㟲㡏哐늑㬭䎫ꏇ厞扺ꍳ㷧锾㸠횟궸熡碧遬㲝밣矕汳깛噓댍醥㑏謴찮榫헞蹣龬詅麄貸锊註荲"
u"酛亜眵災틖輟蠟뙖잽錤哯쫿똓퓾ꄽ鎎宿䏴獶斠녝碭螠坟汉장嘒폩㛶욿䥌䓾戙䣼昜皢즩곯鏔彶垧㴄旽䰫할隭聍짝룊茚壬赽篵蓈ꂷ鬷릵䵵북핪삖㧓퀮恻們贉腑撝臞諊争萊䏎岣跏픠何躈椺럷떪쎁뭤垒絤궫嵎䭚寙縙匌槐旷㥞聃鷎匐閐㲅汗쁪멇尟ꍺ罷䀀뛁䯸鈯㦔摏헹敥贕넟먽悆癭댕룔㥸輒隚뀑葁贩큰켭㮺恣캷뚒妱恱怢믫涊䟯狅譕ꐙ䇐觮绝穄䚐匷拷鬠㹡箘旜拞爤ꃆ䒯쀮飃䶂窧항禣歂櫠鍋鳶艭랠颟䣏렣푋쑃璋쨇셃窗昋鶍뒼穡힋玞曛씊먡턅똺諑棐똕唦耂僑郠궺篿줍菜퓬罋䮾脱拉汫畜兴㚤欥ꁼ懿粶幉镱크徨븮父날闿ꀚ绐輗絤噘쁖뉲껤鹑猁쁝奔遶梥셭阫語㫧瑳馔멌찷ꋹ큨䟔硗嬚叡ꃡ否㑶䀧齜纉囖鶂髰飋컶ꁞ쌪䈐䈜汎八㿮셉䑪沏䆀煼런䋽䊍찣澼肈舳韁쾦ꄐ탉뢚륂뇾锯癤聚쥎衙賘兔蒫놖芙䢇麆撮쥽稵莭돏포粟䦚箬湷漣쏑迅糢骇좤㗕擞擇䛇珉嗎三갎娉滿璾퓁曖章틮홁礕爖ꃯ폼鳰엋蚡貃뢸䬙눣排忥읏䄗섶빙誉粤蔹㪷씬녺屲䑭쐈娰淖㐕幹흒崯뒩더뀪䶖殷鬋괺託襁긁灕켍諤意ꆞ鯎薣꽡쳴외취걪䯃뚞㤕稆䟯쐗윏죤瓼屠둴㯷韶蚎줇䡶䵘䩬흜쾑㫷뛿鑊㠕冻匐裆齵據撲췊䒹싈놎鱖䲈꿳嬌퀩乩裪욺趪韡腴氘崘濁꽸蝵詩嚍觘饱簒瓞꿐圢晉杊끷틦쑾㦞橂誙谍昿쟀闈瑸鵜몙涩摹봨笢溌怐鯦굷卜탲歸䲈㭋嘜紩嗉蟟큁葈浬뀢釽䁛耠툐嫓璕㠿姿齚ꍥ啐돧鲊麐뤢竪썶譼죃䥘尝浹皲䨇㰉㡥콮쨜賡썋㯥댮梐衿鰹량秃㱐畋裪莂위톐켖㫎甫䫤贈퇡䱘䡫䓘揜呲羊푓䉃驝㬁릞텧撤鎓䬂쵋뚝棊羋櫴媜噠䤭걜墑沌兟䦆畭凹錋楸噥郺䉰꼥䛍뤝퇝券軷걑荌䉡䔲뛞왹樸讔㠳穿茰欼쏂ꅥ暣㶮티再勭蘹攦䨛汖篑뜻찔毆㟑婵쉖炢菝朇ꋜ簾揈䰫㕑錟翦邜䫋혝신뾅沭漝䌘뺑萲觞졑墼敹戊쀄죨빨嗮熷惠䷎䦕防䮤睛먟筫涸쪡䩆쾖䝯헄妔칄훯蛛䊬亝횪呑펻켋砅頟瘂踜樻焑陼㸵镴驝쩭䟯큉관頌䛧쌩턻擑㗮肢뱥罚닍㭰馬葽곳㛂英럥䜊囸㡬㤾䠠㜎黃䁁婺짵춃흜뭊퐫彟㾊杏꼗뵮匱옦鏠嫠繎䐊훁쁿풕㱘矏㙩䶗㸣倉闊蹰맸鼦밖줸변嗩첛勛唣吁槯刈巵靌곘鮜咻띨齇鍠퐢舐糷쪕㶴閐菎䏽尪躭忲軔痓笵텳瀟鍋仦曮ꊄ㡟打旆쏷錹肝㦮쇻灸흓霽囱綃麝對䗄倀喍䥦吐湊猑㢅砅國煦쿍駉緡旑퍗鳾엣脡想蒹㽨쩍锟멻똩곎棕휓귛頤钽㴕霳硦纾잓혌栒醙鏽갳쥾䞦鲞裱爨㤂獑뷙뎔늯纬淾쫈锿봆籂쭦滐鎪䓓䇢짘烗樾뗚䵗平颌塪㔒띨薂ꏸ鮨쓲䷀䐱킥䥬㮛溘袀旼甡计檰敵㻱傎솙踜뒩븛䇋㹥쯛蚽놟긄ꂑ㹋爣餑晆䤐밋쎁谈椷荙혥苾ꀍ欕ꌑ讉洂笘뷽圥뵼箤侫犁粰켌瓦华峛甯뗑쥎丆䋞넴鄲튉쓎杚퍒㕧堖匭詵췄㳕綴䆽艧坉㮞胔䆼屳풰뚽輳즉岜턮짣觙㬩鹇ꇽ亸땾귻䛙篤홌싑븓볐촽쌹凮쯕碃滪䬼勉갅㜇뇷軨띏ꍪ촅樹鮭雌崿䥈梆啯荥辵鿱後䖢뇚綮횣躅뒯襞䞹鏸僾ꎴ뀿珵砪䒥쏔죖諥獂覓사叵謟撻鄾"
u"슺䙰氰닺彲矌뾠㓷턵瞿䳂岞愒룁暁臅殑茔骑뫞봢땩眺儓裠砆쵌鎱贜䮺믴脷ꒇ厓뼎芦玂唄囅켜험訕靱苡도褶븿犱큵䑕俠怎솵쯠뚜貘斗鸧䣞愣㶅볤㩔뎱뫐챰턬슄맷鑁觐鴺쌿偫㖎䉛䋊㐃冦䅚球椺鮹匓领筛盚缷㦱䚤㦎왂㟚樭噙敺糹읮턁쎢룗齳碢騽춍飰研댇ꇎ댹㚥즠鋁혘㷊檣䏭穒嚚䘱挠밆엯㡝搳驂屍즼盩乀콻怷螪뷒头䄂䇀嫅藶햼톖왷鄣쯄㲀濕剦맒綴䔄ꁭ㸌謕識趕䔄䲜簋夻㲩택䋬踁鳵㑗메蛣뭐虡륗礃곱㩦倵躪뜮橇鈿歸脕酑莒깘봦씦樎뿼䏵춹쥮믂퍣硧헩琞㑺퍽䛠ꁃ䙝遳磆㠼遚鰄ꃢ皢屇擢矎烸羫䓡駎䨍쭡撪䬇퀓塞ꁚ넖淰褃銄砓솉貮埲㨰鎧㵻鞌踗䤕烱䉡嵰菮묭쀒椎牜钤緜퇓癿㹁䖤譋㣋俶띛䁯寚쀼埭怿䟃䫩稗엥쒦눒襍䂇뎱轩둁屲䑊푞坯덤䛽뛙기膎過㨦릤畖벤줩搑㝶䄘趤햴兀ꅂ삺䮳棬圍늰㛚歨碬申鰛滅灤趛꾔貧缳䚯挩䔵祳曖滇薅塴트㯰考僜쫵尅촄㡓圳赟薢䏴뀂颩蘂簣証桍喭僨騻軮멎늹髁禂檱試澾虅鐠佲甆쇋쪘결㶟䒁낉뼤䐨乀孾標紻줌똯舽砓厐养眡칈曅鉋尓駴쳌롾弶㐺㨻꺐둭䲇쎗짮尨嵩흩횘漤㲊욯緼䁮뻓쉙쳝衰矝靄關㹿遟鬿덨믑챵秎쓤羷㵢嵧탇춐姬쐤귿뼑붃辆詴鏨媗蝈㥮䎵䷉䁉웑秄쟓㘕퓪䷏홴껏헣堒ꈳ冥艾崸勁㬘讒疑ꐊ螅곲톝㤹䙶횳폿蔙㕸鯌㢈蓦좖鳣㤵翓옦캰妌嶬郉栾䝢볺鹩啵䓿즑㳅谽骰惉䔆팍笄㐗鸊伭患ꃮꄄ嶛텷䢐셿퐦䩢눲쾡皾葺쓫雓相듬廷澻튺鼬検祘垡鵟퀶䢎胥箧褒뻸騿裁䪰䀻㧥븖쵞젮튘捃㷉㘠嫄紡絉댳㠇뤝圚霕㫁ꁼ銨멵좚亾㽝轍ꅶ㦜턀푷設迱처忻䷓貎䓧鞞쌩蔳뢼潞椿恚嶁펁굡醜揎푱蛨낗ꆳ훯䩧흅墈챜昊藉㫠酯襢猨㬌数퀴詤䜬䂀褷圌땠鈥莠쫈똑胙쒉娹빙쒊䂦朩욎鿼콅潬뗽팣㯋寰鉶䍴膵勁蕇엃걂쭷鄼傍賁滈䡼훟蟀塥喤糪炡俠馛몭鐟崓뎸椒䥧棽툰먋樘杍䰙豂䄲ꂔ淲截菶唊敏勍쐦ꁉ䡧屄鎼맥몶蜸霆碹䉣먻禺璣䰠匰程丽똑㛥蓣빾驝顟镹礻駈뤇梓滝䙿涉쐮觵庳艓生骵튷놌䁖穃꿲옗诧譙둻斎釢뾫趕縣檑窕앶꼁䢢轃皔绕賅푳竤淠腪딎檹纍貺娏棤褤㝪잦缈뉧矵熷큘牗䮨彪磚鹹령獏钐덏搽쀘眉䅂蚶쨗듷鷫볳㛄縄桁緆棩娤줢辙鍫錍嶣쥈횙䀉澽穘趫쩟與愚텘둌팷奍槚먈䴸訠劚淨㺈苴捎厴핏堈㰬륢扨䁱ꀇ떍ꁲ牷蔭푗厽탸鞼鬿纟ꃶ䄫㞌㲞䇡沏戍㖰計魱吾贽陼䀚婭䛦暔䃄磼碽떐擾厹㶢盷勵䪗朅䲼冦뙭刴䃆ꀫ崽욿軖㳥휗蛿젱슧봉묨놟挾跢숩뒣㛯膍餎㱊葭갺륛㑳櫠棣릓卻砅驂䶷猪尣馪䔏噜嘸籇됌㔞爦꼵壼癩辆蝌뫫遖睅衻辎㬟咑䈔侊햛霧뾺낕渪燳璝퍖溵긳䏞莢䵀쿉ꍉ孹暿宣ꂰ흸쭅꾖텑뱥麛阷䎀蠽馰套燾렼顟衂币朠嬈燕햪鴚矻霛呈抲䊕肻馠彃붫랲뮓돘빏뛹乳涶얩헼䃪ꃝ衜羷䜝씽봓얝潽嘱儀퓙壏숍瘢䌰崧빻䏱焞릆嘭䒮媹铜緀솓즃軎㪱㡴蔴魟嚳鱩㪾뵶忼땸堛톡돯匚㪋벴쭔䙩榐䭩媠漛굟区偦曟峐毌"
u"貘橤효㙩髎漲굟僛輊䦸峃䁒괶뤊讉香멥㓚굉퍗鑢뺂롍踝剁퓌죙첅㖚瞴뀼訕妻츺앸㲵燣虖罯걺聓塟椟餼盥뢷漃㺝癐辫푭瞄㟬㐼摘剁絃䚻乸쎑쏎敄떭䒎綆椵襹䛻䌫怯뷶㕷稰쩨㢡꺲妲䚠䮁闀燎홗嶱갥䀪螵감졓晬칛唪㗶秶旾뻛矶㱧냗庂搥ꃎ簖ꇖ竣킒ꎔ뚤꼐祭㽦컭㥖䜇롲酧젨㞨룓怈띊놨턦囏姰簦墻䒺햂屑ꌆ곽羦萊퉍璆榒ꅚ핟哤똂敯렺䯘哰氡꽖좲鹯祢洴섉岆褕鄸欲觯㙪䌉쨔㗜㶻嬭둜徘볞僧㿡䐡䳧鷥狆䁧羻嬪緞돈铵늽롴䦴纯纃身蠃듶軧룱矛맯ꐍ싏禍앤鑭붑俶圽㔴賅늎迍讻趯㼠煉淗뷴憘纝쉪澫缠欰몭偮㦏坻淆冋筈䂈씢㩫韭蛒믽춆櫟炖㮡횣㝸胦卉蜫媎钶栻骓鑓먫몭ꂕ栵剻衸꺼䜑궦朗䠪忐佀뿞龰꼹늵艋濴悀꺗鑕鉧큛搼䧶䰉豗沸㰴嫦㽏㖘紷댦奇蹡艷讎藨봀从뜹캒泅섟螇蛕䌝狋姎胀熠䚭婖梤验ꈶ俉耋䄢恗察峾妄荃昍达좲囦䦢蓬唝镶䪯墺綠곘颖少땋峁轾密皀㞻豛㘬飚㦰蒕苃嵢莈郄顬阶겛㖅童杛鬊峟凪샸㴊贊誱㱪㢲墛热믺붐䰘얍识額룏뤌쿧䭮腑龂爭괫䩑녝蟙㩵卌篃ꅇ鍔灒㧹ꉿ鸘鸽緂兼疧봦噒턯亠槗烚츠뿴쬂퇋닝쁝졇퉐蝵拽봈㫃挳䮸冏얫肐䧣햏衱䥻楏繿龰싘䰖盟鄸칊亡犰꾳꾪遬捦듶漯䁕艂뫏搎㺥썯묮배뾼犧蔘䔇爰袼甝䔒萛市䰄䙙吶륜熉蘇惁闘춽챶뎱磪䠫軡톕䐋渌桽괘銃덽䰚孱鹎竎콄멨뫬룬俱㻶纫岠䴛ꎅ金끟涇脉㴻聚锧䄮퐛觺慤닙禧㙘蚣褲ꌽ抹댨쎵烵삔爙쟟퀡递才袔덗㗥䤉鹟佬蕓䟦㐿膷艜굚䗖魺䐋裙몥킏ꅉ㑫鄑㻳茤鋑쟭묦骺䰌犮鬦鿪쬪韹盙黐罒台㖷겖菩讎涬笗鶌猶兡덕躛妥蟙甧싏擙湾砾颩耪鵣닪힓嚅炋懌飹㔗氧㛍莕墤枢褵ꀅ쒝蒒踭䆌騍켩帊ꑟ켖쒺鵤쾮遦钉뵨翏䃻쮚砼텝郜릪欮裭棫쒖娹喢缉潼옰氅㶩캑漫雇줏遜㝇刦楂ꈛ큋蟏쉪㸂袝꺈䪣帵ꊔ堻錀骶贪縝夝숽绨银溤仔饍灟垭炧鯓졫퓉䣣怺撼詥䬛뗊昏斪监㘈䌔势及㲉焊耳돈㕇奭讽뛉烮䥉窑凊䲇壬쪙액ꆪ䵗챚苀鉔볺徱鼇샃뵩恆厍佟萱삳搆삷帢佺邦꿹鐮昳晡塲浐풊䀲탧㝭衯䩋팽漱픋컻䀴쎏岅ꃫ蝕酷즮偎纺磴惃姖輭䌖댶豦乘㙁嵴䷋䕬茤坭馨徔䝑祦鄏湧삳뫳뷾㑫繉㵗茊垞葐꽶媀蝖뵛鍃죩硭텔㠯薘且똖䵧枅썔霉첩返뵼个ꄖ렲悘硪훳毚鶅픉ꅫ羪赧镃爍柵硗髽걳邻䈨旲秪㱻젂毛剭緛疳鲍놆研雋탸笁ꊥ㤄鶺맾馞铠钃绐뜩騉쫐咡珀儬쓋獍爉荩끿鸹믢䌱몑鵺얞㾯骵挙퓠鸌㑱賉嶙隶嚚닽赩똤頠谾蹛肦桮犇뜧痫䀸횯팺笳竅샇땆ꎦ생镯쐤帖蜴賄忸嗍猣蒪軙觼볁겢방弿ꐩ퉝芖靥쮏揽햢㩵뜣䔑䈊ꅞ獩䠶冕䡰쫖具戹论햱꺇暝縭廨낒㐀㐀㐀㐀㐀㐀㐀㐀㐀㔣챧緐켖徽息蝕쀊抺䝰㻀䒣䆵듖䌫틞㡻뇣颽懤웹䳋煘놞誜㝒듲㱎財铻먠倞ꉻ㡧낯꺳懢컀쟇䁖負佫䞥찔녻굤幯哨郭哪餴涙궊京섛㽮믖法掂㓌冸歭弄嫹셡尓끿뿑糔䩂뽵屈岼嶢䂝㴵峍㦜뗥潟鑼쏤喣瑘묉끈毿뿬弿珖茂稿雖"
u"埥쯒㺬戶㧭먣㯨議ꃳ祼馚犘裓阻玢迅귨䑏쓵릯怖핼임眀嶙謿劘쌸펞騐꾿쯽蜬匨䝷涚煙䯠ꊢ採훿撈䵥ꐢ튡歚瑦例䔌稕椵愔缊虉䩥颔쮑炗琓婝쮈潇鏦몟颔틐멇怽탆솺섙鬧耱㪺싧罓䲧댘헧하䔍황㹟檆蹹폔恘魀뤞넇뺟쩲깆攵貨笛븶搝銆录麣䫹뗳帄鏱㸙尜優왨禖鹆龻䶵晶뷰赩㶒䡍藹䙸싢병㬱㞮놎㑚㘂輓僢묜輏쿲ꃆ앹ꃮ㦃悧疚侄椽賻撹밊萹甜䩒䵆뷻莆쒡븟旇씸萹牯飧礿䲿枾䬾ꃑ潛艻퉅㠆䕮䢖磭瞆嵟乖ꈿ一즖覓맠塅廤锴嫋宊뭍㡡씽홢繆䀁픬䁃罒晃詺塸圚袍碚긦녺몭쇎穹䓱僺꽮앶湤뤖ꆳ駏蠽㾝缫뮆潷셑蹮ꆶ舻㤒嘪毋䤤쭹梤鳍睈䒿㼛摒만婜糏뭻뫣蕂䞍澚癹쪑䎉눿戽福赹艷戏왢싃謜ꎡ喏䯵媂쥥郾燎溔풆䦝퇼箾楊啽찗蹾爄蔓랛ꈻ萣븎蘽傸䌕垤暦韂쿧쨤톰男犠ꇡ薷瀳焟㱊씚븠耏徸몕㣢扔쮿㺭쿣鰲笿龍雞봢톤栃熥ꌻ䡸齃잘魅噊虩檁쟋蘀꾕㾄闐㜞閊堑朥갦浢埐문믕㫇鶑龿奷埿捶뱽쉊雄擸驫먾썃媵麯軗韇뀝耍椷얁变磐ꉤ鑙슋犏笡祺훨豲嚓䳐枖严锄嬡롈醯緁츦拙濴뗭떉嘯맩㫖摱큣䧐튻翧쪘闫윤瞝됫栧唅㢰쑗爗龹当뚭㥬悜쫫鴅흺饝鍙嫟䷣瞌쥬䉒뾋繨恌뚂鐶켽㝪绘㠼鋈葵鿗䬅䠺颅䉺蝓屉犆헩퐨䬽莕ꌤ傭耐荅겔䖛ꏓ聃粬퀫넑䇕蝸땠ꅹ敄箐遰駺傩軞梜骴鉩붖㹋䊎濅鞴傖懃䰫苧칎䀑陼憤헽옥띉䐝罦쉪챫罕邬뮒鏡䐛楖缁엤依伹枢嗉洏ꂛ蹭말誴瘧㦸ꄰ鞇뉭岖趭䏁驍姚ꏖ䣅ꏗ컉鑙财穊텿怒㿉脗뻘毩紁糖㿌鏜듍综韷幒忡鴚뤪簰庫늶㧦貮綰펵ꃓ僘蹹秈尠惽捁崹쒹䠀꽓飵遉諨硨뉇꿉瘛忊넽슑兰꽇珈䯽牲胅貹伆ꆤ䚄㳛땲鉁姼䕠抄䦆㺈烺孏箼渨郃㝛磏컕랽䣻誓渽汆嵃훒멨䘁鎏檜跋㠖讚떟쇀瀔탷馌偒뙣黥䑌䗟缴甎뼜鲷뾹풂踿乧탧樑鄑甌에㕈蔹㜺뉝奚㷈瓦噭㼱躀娞㴵嵋秐噡硙쟐뷵솉먉俄辵眆秂蕡淓甄棸瞧返픴짲陊㕪㥝㔤즠춘률䖉뫅輌桤艆땱韞䂛嬓紥騔狫镗抟肋䢆讱窺웇㧑笮견뽏読躗펕땓㛟먣㖂걻鼓븯튜몸咥檸콝緸쥾穴궄逑痍쏂쭿캗뺆讥㹤딚忍㨈럜牢圦湢귢珯㿗묂쾠裡佄聤䘍䇤뮄吻潋쒱쑻㦅㣔쉩촼즋镼䇀쪫僩몽誓㟝塮픷悄綊憗굢婻薾臠䙦毬寙횀펟蠇㜯鯠묖貪옚饞鰢褢䩕제꼑趵걆毟䷳咵冏넹뽱哋軘眸굝慉췞蒗혵㞭煫再ꇸ콓馾뼨顸豌樠咋㮱忇떏圎摒蟐雱댵眠麠䛞첱㺸굸紙䴺퍓皸㫚縝됑歇滔쿐씼끂䪗鹞䂖䇺侐丒䒁坨ꍦ䒡튌녙㒏饉䦎煩肨묘䕖ꃢ倜胿㖌䩬䌄㧉郴逖㝶㾖쑫躎쀓無륯ꍛ웡홅冎隶턌둜岃軙狣씦폾뚡삈蒆尒㑿쐳갖綧鴸벫걃侗鄄薼佡䫣辌垬䁮瑟瀂슑눞먥謐슒鑇춄瀥㺲萜焦餄篔㛺顺윎鷷椑늗뀰菁鼡毩矨佮两럄纐隻辄龊ꎔ毨葪輣窢檩廵䗬塥玲厗颍샘轔醲叁晣骆銕퉖쌣쀇壸桺ꅬ㴮ꅼ鿈였뤄롴舆縲듩戀겞杛㣅飇獠㰈瞾릀숅搢흂呿䄾갃恒䬌鹀뱗묄웦㨞쎆픩敜绮扫軄퐣궩艽苮㛞迬㟆憇鐉嚛쾑艑楑炉傏펌懼須걎砐存㩯噅"
u"邢빲凥빈㕎圸稲괹쥼夙䲷碱鑳峂腦俒鮚塦푀誟㨑祐捃뼛ꍵ촭騰젺橲獀縇톶渄鴯켼갫옆㮝噓믬푴㨉麂찕꿚濮涇姐妋罴堎绲ꂉ䃧㬱䥷㐋㙝륹鍞䡪槺玷蓴櫑퓠㐝薂클駍펿姜왘顗茻耈蟃붹窂䨰莄偷珹糺㠸娱踵晢䅇疁姪荡숩쫾橠耯䈿轳嗢咱梜淢綸䫪썆栃첸雀詫㱃賩겭鶨瑴췉䔵䖷킟ꄜ棣巏閌澼记㻏횽踓此䘶뤁颞괰蓞ꇩ딤礙萍嶢轱횩睗犸䏽鴾䂔滵墅慼깪둌逸얝蠡啨鋎䐂熙遈룫㗻䎠纕컪䗙楧碿醛졵烈뉠挋䨢뀓䬥取픯쩼欦벅鉑쟶審죪䂷饘漄㞝㥑저쩺蛓봷莲姣횕燣볩풼誤胮쯴鎁묰䏼氩装헠霚峀缍蓭軚슛ꁑ鉀偵ꅝ客魐处켅趡鍩䄻猵淥猳튚簵饝히蟧历鮕䔯撸䟵菤禐쭟舦髤頧讎嫤尒컑竛野顟챶饤䡞瀦蛌晛抴姮章징鲈뵊䊗飍传鼞쿔隥찄휏줸鑥噦뒬缰墪ꁙ禃䫪䱵滗澗嗂ꌥ셌薹賦턭腏㕉㿪긍戀쭳荈敁礡辩犴ꌅ떡贺쬖凁퇟㤬꿙끎潑榟坿䑖詥䉩埠锫燱盂㣉栏盏뢑젖촷㺠奌쎇醭㒜컾悖꼪喣燻殟혔늲閒䜋揽蓧酲롦糋潶䉽曇쾍稶烅鈤㤰궖暪鏸嬡눴컘先惾ꂐ푢翘놷娀越좓聙䖒弖嫨殐厶臉쇙㩬潫琌셝걫뵎헏쿳懴扌뗍墿밸坻䌍망仚必鞂䏅썊蒑鍢뵞髺艧鱋鐁㦙굡䫽䷝爿餲䖤岌铉砗弣蛝求烁蝁檟爅붆쬒赙單逨摞풱魢鎠죋䪵鑖茨줿檞텑脄耕짮堰쮟ꏦ䦮ꌙ口픭孵獍왍帝奶탟糸첈妖킆뮻剺쩪䶆惩耪ꊞ싖鵎砪넋뛮헳쥀趔弇㠈铮꺤沷쟘㣅숖䫗䩲谨鎄㲚辭䇉퀮攲샧阑콢硤办睏図뀅抂鏉뇣싿惺擖룠濦袅쬴롖턁佂埽觭鐥퇣阰秗怇ꁷ䂗䎮樟폋瓇㜍昸엲㖹쏌儩샟吗봏膊媫릱똢ꅛ恅麹餞쪥坫걃砍狙駍욗뎄贂릇镰椽싨憋쩷傶澧剥専쪪㛛鹚肄ꃄ㫯㹞ꏵꊌ빼ꃶ좂얯븉歁믐㞎풯疻랩䅘휰凋應㳷鏪봉胛踪歶밿䀛뀌隲鬗껉쥍餑봒哃뒰鐝챸㻌퉏婗態筛郩顈쭖那㰁껽䇺胩鹖육课䣅앬그뽗긁羣렡鞙땹璚썫숖睤狦䨊澁健洹奮歄珷뀚噖㓁杽薏槕䉫冎聾遲䞗뉬㯠틝㐧秺耦樎脾煭㟊킛솧뾮럑嘹늽钶䰗鍽羲毨隻憖霊쎇곕챋糠뫍鴲ꑈ魊䟅깢큢닙魾踣潄ꄴ鍲哜箹鲕雪堌堤섮뻡嶳쮉쩴噜懏뫟硳譍䀸䤍港蝆磬㗓햄袲䀸䩌墂쪧績푢떚굛뀀䞩쏀䉓賲닢樒돞䑘歗텂峉鶝嵼钁樶뛻䨌ꄎ嶒滜漃岾딛떊鉅ꌠ섦䗱릆析偰㰕铠깡럺遫鈓쪵藷겻뭓뉪骭敻壜묪쐲툱蛯랺莄靜窟빏㮄宏啎깼뵼뛃勨휐뛊杸ꈩ殣永诳鞥䩺拌簎簟僔騍栫暾쐴릊乢秶ꌱ떩霠쿽폂㨥눂呙䮢嗙鲅쮀䏰妻譧乛曡瓆䫦䠑폷騾根餧撘냙俼㷌턘阣续泔倲熾ꅨ餥䁎荼胛廃俓缩嘲媮橗ꈲ嗙凯兾鉄䭯緊槹翾곑罙蜄艂땺刊쯈힘斅訰㯲氕뜛逦勶䥃中뫊墋턮鼨䒳ꂃ슴땕됄啭숀싗戜㮲ꐎ騞㧓咢能倒꿫㔑飇즅䄬暝髖坵狨麷催楤噰ꎠ㜧窞燦怙긵㻵㷀뒊糁즍昦虱瞦螁뭾榅귀䎢鍦킑員ꂚ龟揖䃢礬瞶脺긵펒뱅呮妗녧됄徼槎并狧쭦饂菘턧稦盷죰䨗浃몁횠阮蔦딺㮦糙잠蘉燜㱞拳輼媇망濮扇朕좫ꋽ㵹蜐沭繵챡硍楥퀪뒽絻臎辚犐몘뷓侗啘쑣芪濐䖱驶纲"
u"糭즲硣泻볢㥙㲕墳燮嗖舕驴啩䲰埳矟輅䁤쌢윽鋫샛兌浉獡禬㦪瓠䅻폀䐤嶶矋쉖鱖何覥谏鷱厺弎싓왎胫䒒䙛琷䌸䳾輎鑼襮袝偀큮둇蠡䏄嶌㿖㣨鲺礁喅㻐粓뽷㩁仹츅鴹밢囉嫃魥㲇㩝哖녙擳霫蚝퇰泌糢뾍삝玡䍊꿘冔ꃢ뺉垁텙ꌱ뢏袒뫏镩㧞䏢쿊䖋猾䇒葺茠㰋뮢론죚㮁惆鎧赺䏈嵷衁쾣䜔ꁗ뻖脼䊘縬沣杭岔ꏥ䱷拒舄蟣縂蒏쮍顛㶾啘䝒附쭜粫욂廚崢캟쫊角乍僡뿺馨岘찪䨆嫁뒘뀗椪玜㯇뚌휣뺯琽穮䉯䅬櫋㴨桡超畊寿煺ꇮ箱䕝뛒祝锐쪦睹햘氪曨䵪捦䯂滇픋셲犭䦎耗噼撟㢹玹름깐䓦쌸㩄殠焖㵳钭챋ꈪ눒쟰怂蘋옲䤘髢덋汉콮㳝ꂃ퐏퉤贗舝樃璔謮憘铄滙䭮힝뢛队屬梚쭁덃얷天駿딀嘇諉掚䙩뗁襜湊嶒垒㳢련靔炟谢癇魆糣珫译芾皯숂賾繚棠咣锲흘㭸쭾蝢쭄䘦剀寍鸷뮋茺鍠뵯䂁㫟䄲簧瞁궤䯑磄餒醁鮌솗鈧翤퇪姠灁뗮使厒謩눔샴阡㗂蕰碸暳됆眕륐制쫔箼䱪숺哷㻤읐븾犳㺧쐑䥜㮬壷톍㧗莳唦砦䛂巿卉ꊕ괤ꀺ㒮窎䰜蜷澐鉳붃ꂟ紹雰樒긯亦꽔儔創滱㰏呰潶䢪㙈ꑅ뿂궔얩䐫췁孱몮녚閥鉹贉죃夯檘픲希緷똜诹뾶䐔斩뀎젿䆨阣乸솎寈缎퓚陯埉즕䇠庇吾뽕좥下䅩ꉾ阧㥺瑫喫薫䛞懭倐멎紌䵨䑬䁇却쥑摵儵賩풗趁㰶繫杯뭤㶠皲㧫썖锬戍鰠䒨ꅁ奦앉鵪튳㷩䋠㺇랫돇帺啣텫詬呙梺錳铢帏䶗䤽㸁垰喫昘웮굛槳㕋㿓齓菴臍쪇갱雠빅覫뗤䳠䆭쁌湠틪폖뾓단葂蕬㸗降쥀磸옴温笴䣔뽅䎐炃㼢孌稟笄㫒韸棇믡樍媙艄鞱鑀痼혁丰倬嶽䪑氩꽄턖憐뿺핬秱쵚蹘뗳旫泘烻详祈뵜쩌칰歭驇涳斃擆䐟톚뢪譼䞅쯎쎻翝紾鳇듟휘ꈿ湻읹퍠囈폘싆㽇迟朖訡즩줏䜺韾ꋴ뗰艠튷縹깨鬈褠ꌹ䏛䭠䍆䏞㔯牣쟭㻑ꎂ諽阛휓騶惬雦霠嬪澪닀鶪娂뫌购脩鶀珱泩䎨㹛䍴豕왇푴풀塺护迾勝쇈䘙檣鏿㟐樮㦣픜㥸숡췎鶶萚獥囵㑨쳂鴷祗鑓䳉곍鵴菧簠뭥锧翯샤愧섎觍곸蟀㥥䎐䈛冸몯㔍ꏔ戗ꄄ皹뀐酾혞쳽滮鰞듐撣㳡뼵컚窏휞뮖䕬를탧렇蹊帙鼴硲텚뛈䪝㞩꼉㹠娫쿽啶簳叚䁼㫵효훛辗䉩맃멇䚌ꏦ䀲쾾璝ꏦ뾋杲㓤캶눟畡풙凐脫奧煘폒菧䶲纃撨ꉦ編즓㞆狰荄뻁祋뎒呬茶銮癶癹샫鑋铻㴘局ꊟ켢䶏迌峾囊仭旴鈌傁䝯䫢勌㒔쐲醂ꐠ噽匃婼痭䣘箺꽜됩誵宭萌魣샦㶙䆼硥㝛拠獴묧钩ꉟ婈騘逡榫㓚틜㬓푏搛쳞䫰ꅻ檠㭣쥔藃镃㼬坨襖胆툍帨췾柲랅抴迏桐㶃맃ꋜ秖맛冚폗嶲琝嶟숱劦䫫뱎猋䬩뼅赆攷塥눲ꈇ渺襱찛嬌씯ꂎ뒍쩴꼋㕴䎘䘉왈妃氃暠햩굜鮆톁뷧뉵ꃉ㸨踟鶈쒐坉趵闐㱈詒鹠瓳恺鱾抯㗨緞幐偙䛦崄悟鬗穓蛕攓珁흨鉦㮍텡楰馄噸䷔炜㡓륲鹨셕쌚職泐䗯硃䩪椮辝㝸㪚袅鱗듻儠墆샯탥믇喚뜓䡹驨땙쒌笇迠쑘㔱됻冞䉃舠칅軅澿逳避巘궗朖謘邌뻇鍔䡺貇쯸ꍒ샑뜤殏貴槽촡ꃶ궿닸䯍먆횋푴觼㺳瀾찛鶠䞝빸铏絴잓붼觐㯳猈凩熙닾堛熀퉬寫浵竐똚變巃㳰狁쮜䄊삻濌䅲肤딓甏贬謝텇邜牙䠽椮霰氏"
u"㓰뻧拍氭泿眃瘾켛齞삶ꇗ쒈傇텬ꁠ旃苊쑹竲諞範駗䕎舨泐뀏㺕劅뱔燓䮳鉦씈힇㿑䕏薖撽㪺舋铗톑蝬乧뮋룴㯞펶㿏旞覬抯笹榴붃렘贚퇀竭蓎㯌鋿룡乍룁뎓虛쮎黖폧嶳챤喞콮稟쨸蓔긷졬藳讝纑禬熎鑁뀌판꾱뙭䗞㒲滢䝢씔曽㐫䟼韭氰㴬澊㥥䟻팆驦卫륪裃䔋ꊞ磉蠩쵄멲㑆㭈隅뎺䟞偣췳豂閸挟偈ꍊ賚븇촍翐爿怛淔뮈莳髍皟泀礫洏ꋀ론皚槺뛐杕뭒乛宱䒢ꅦ雚狓翗䝝㻽㩢姈濽톽犗屄䕹벐㾜䩱깴藧煒ꑯ稶볘늛㹿兊麾逮紴ꉧ뼪㥆富㸢킱齺岘백룮婦嶍駍䱵엽漰퉆魷䒫䇙柒䯅욏垈쑥䋉㼖隊楧㔴襣쭁㸈셌뽈塲鐆鳏巆噍亡䍿遢馯쾳筙귙죺䕕畟䗊櫁汀寯附贀籡뒨俚饱긢草쑵䇯漁㖬堣棆㽆졊焥薬偄磇鞩嘐蔔絑柾艤䴦椲䤊ꐳ勆䪪개편变蔀뷏룎뜈靦薜趻㙳㺲퍁ꋃ鄍軱淅闦蕅풶汰虁螐貛쩘舓楈㰰顝疹䝊娽얇젚轉㝜옟둸皥鋭뉙쐰㿧㛽붇캈䲷潰뮖뽭㑟㔰皥刟氏隂釻㚎纴궷喡劜쭙懣蛊꽬쒐漋䦻呞忝㖪蒦觸䈼督훤㖰崲箲篜偮䄮턁间左쌜쮐檎鹎挲负첇懑䚈㹿믳閁ꁃ绦瘓遖㼶譴滔濲䲊넉蠫ꐱ暂负䒼眜뮯䤭㦪芵塝㭤總뗹얹䳘흑觥䛓긢䌐翐宖핷崹둌库솝휁匪棷鞽퍛嵻쁟槆縔틓㵌奓欙㫁뉋녰昊掰鑯嶃塌䙶㳒赹뵛嵈翫䆪鷧㱜鞙뻫趲鈆춛딙鈄뫡䢺閣䡡繪堶櫆ꇯ亼顧졙鎁籋儕ꆉ㺥樑檠㨀㸞倠嚖典袧䌳惶麖崽볕댇縓줊桥謱恤쿓打睅拸更㱷삡샯섆氤핪渡薹鸁盛洌㳋捒筤슞䶎맍撔䕼芄蟆㓼㝠復飄顝讦嵳矮ꀎ닯桞튊蟫抦툳뤿笟囍㲦秥㘳琌搹卩奭䒅揕鷢䣒ꄓ磖坦闷摅狐嵰帐䧫쉭沠爼瑁姌꿡賙胟閬䢹勐폧瀑㸅䙼洄숨틧겭쏍䓬뻝軽齑琦갖葤靯槉강飞띸疕腞姄월䫸쵰杏퐊媺갰넷痮쟛琿뿶왗疎蟉颪云撢뉭仌뀖쩏셮䠞꺽뉔謰뙹藃櫇㙧즋峹을攜禇艱봣븂㪦鈶鸻梚㮰ꑯ뱲揅㸋䋔险拪庍들䇖䂅㮬翄鷵侕앐ꃁꂑ禇燶痭洪왮鰨슏꿑쯶難옹襂䬞벳輵舤醛鈃꼇뭅虤吖绉䗴䨰裔礓ꏀ㝠亖鋱섹轁닪껽䏵詽嘜쾛뢁럽㐭뻊碟鵡㞞ꉢ쟻䤰퓆搢獣醓壆翳輶勢캭鳛묶瓳嗫鍸㭾犺篁䴩惗㷟磽촌恕脻鋈蠫줴㓪飕뙞캮뭠㵲澼덟챾嚬箩招闆陮呢竟㬪쑚絝陌啮疓飷瘬닕㹐듥螄안䘿纵쮠滟衦痜퇪楼윹㑶콻鎋扂嬧䓫複禎칼㷄䕝쐬噪훴皖䋅췊ꒊ堪늞繥讷枼푤䱔㦊鰢흨輵퍚膓娍䡀俶깝눉紼薺鯺根许괒랩풤鐐뱮莮뷈밴쮭궃㬐쩦资鯇㙔枹똟仝騑馕薜銀ꐮ炞锢㵙鴣鍠潹䉿岼䵻䩑셒볫鿾桱쯺뀇큻盾橪㲺洲블ꊏꑕ싀澡鯰㗹쑰穅벅豟按뽫銡嶠檘俕縸篏祘䶲斵꼱䍝舢䵤躢얟樦ꎓ嫹깽绑쌿廗굉舼栀信芆띸䤪줚힞䒢辑쮶摊뉏櫕盠㰪嶒똢盨貣똃부茍缽㼴䖳냭쭧剒앲吣觥镳㨘燚璌췲麒赺寔㣝鼯梙䃸鸖执㟮儈箟劶嵁佯䩕㟶巩昿皼띥倶휲ꎶ昧嵍騮嘲쟧添嫘狾떴㥂灤梀쿼뭂坫璸巵骷ꆬ䟡計굯匇햆玵伜㵹髎㬬睷쎇桥䲛復鵗䜶횺㪮챾鍼䘌單穧牮蓢䯭섴渎궤漢촺塏慹뮍坱棩拸畷柎䆵툵뒹쥋峈툠謶痛鮡눔䄗嵟"
u"䐚㩮潮艆ꎰ꿀뵲䉹뮭髢㹫㽝훅徸芟縔허첗ꏀ剹网떬䆘䃲閮撫깎꽈帄葅足䈲玁棽亿㗡䚃邑梋榥粜璧匴男쓀啪䩙嶜騮綃蜊돀䏞殛찇剦哰귴慣쎯瓾㡤핇퇳獍羁韏컔凮뀆첁숌簾㱓텻䅝徼ꎽ늚嘭鴑洗瀚쀠맡넓싒鯎纖甮렆餋籯䪵䏩択彑桥轼倫俲셣困㚝戴箟蝅輡데袝㻻䫭甭菆뤙嫦晓絕方簦荃㴰䮾젽䴚蟈콽䨒귱툸䬚霗㧎퇔櫏쏜믭ꐶ䄡豑靇嵘얏折錦塃녺彴齉䃺ꃇ밺딶翟觭텠鏟㓝썩昀䍜힔㺒沣䪱㞗浹敺䐠鐑꺳訫ꑓ坫蟣꾆鶚鋐툺漨㱿蔛굊묕혺䡍뉘딆䰭폲炔檺兘슍텉篤麋챌듗璂䯐峡衋쿛鮦領너膜뺈鍤굆撪鿫쭊쐛朥䊖놅녈漯乫鬕莤垩첪鉵䉙틱㠮눈䩹振鹿텟뿥躂ꑉ缻뺋䰑殛霴㡔磼툾羛恮콶앞岫辦絏禾竸稤榴퍐꿙嵑ꅘ哥끻띮揕쌃挾㪘枖솈ꐕ䰊徉㬡阣ꆶ题쾁悭㕃랐拕魢圖䱓팱旚띇㤽矗垰搠嶻蝜畤䇻飕뻚侊闡와鄍莆纸岦풓瀚딍樻樔殗濾怹枊ꆅ抷먻戆쯙硴뜹鹵洃뜐㺋褓㬵滩鮷张簮퉢䖛娚縻뼰虧쓲対靼枼疘뿩庼筎栠뉱컦㧫勏확䏪呆뺄憄珇㛢㨳럈穗혯담乐唭贁烵ꇂ㳹佧簧銣矀ꆫ尵㯺껩相䬎瓈淅嘳홽됴쪔敲ꑃ븛儊瀆녤鎵椤匕븟焰饎糅ꌿ뾏䅜飤䊍唺㜍䣮蜆挔駼앩葸柒溝佪鑄夘괷真쩸쯭鿻㘂驩荽猣쨠퐲猈涓㠡邮度롮뉜鷸謴袒鬶㥅痨篨额潑㺵䀯췄璖㳩褲杨归罁姡鞾밈걓僄堤셰暜檋淼霭㖑升蔒囡헪㯐ꊾ箯篐㝻熬巯쒅꾷溑睤팵䈐딅㧦弸觭䋸鍵껦뮞巼죳誺㰪궵㠭쾦섹䱢嚬烼砠롻齲馋록좊挘픸媐또쳱뙍㝚쯹雿뺶첏抏蠻饶功瑃뫩쐲烓딻靱䪴쁯鼵켐䈁룜䆩귤痁蜴厩叄䪑㥊䮇袾굤隠㭷鰪渶斬縭䰺謮귿噻삐崪蕀鲹陧䷿䮧꺷㱂䤮듸蔠萗댛骵믣髑豰킴䉠粅넦뷕厉典箓菐紝옱푋曺螦謆悥髛璤橎瑂䝃轥ꄶ瑆䬞㸅䬅䚞䑚䇌嘤땶爷㙽詝섑胜薸扰鐇傔瓭뱓靟딄늻顺覡拮떪仕쌈殲腏ꀉ渳뤰䔔펃漢暔饯䢙뱦阹単拾榴䱙診텆㔚쯠们勁玱ꐆ祮흹宻骻塻믜昶諔핺憂意稳威埨텪䀌ꇸ蟠억㬜꼓釐䱘녥㦇芊㻭遱䓸讏醕狩퇯늱婻霉殾螨㒩棁崸锣뉉鼉암뗒懚嶴㞈䟼뉬캓坄ꅔ鵜쇔胑鍊뾬槸쟴뚻栁彙搥쩕㯨謝䆚램ꏩ꾷쬐짡㰔튘棄㒜릪柘閂丕潌팵겠銽렋턶䞸綇떼梼ꇺ㭧橉䅨節蘯柚봎闏岚扭柃鰇䩮蓈뾟岑砭贓申懔層滽碒艷뉈櫨㼼뢨錅妃醇화ꎌ瞫쒸노咢愐굒롉毶툛堂伳ꉒ志质㯝唃襚쎜龭则迓幆鹶弆엞苴뜘濊壢琤詅踺嚊趌梯遗款鶭呍飣器컁恓㭓媧씷츓耡椾䎎湀掎혆뺴㜾攫䜝윈㽱點膞䞅夛듺躄潓嵳埲㕞㮧丰됽㟵뗙㢊塷䭪䜥䓷䈁倬濾㼊瑖缮䙹몥伏䐉喷洦嵯岯舌줟宓䶙ꉡ辤됂僲엃벙鼙餂棏蒥䦴肪흕䦝킆牐䅷왻튞㾔噈敠寺㗟弆㔂徬곢䮴쐯爫劶嵝骨늠鹁㭆褓樨䑍嗽鮕舶㦃왁谫䭑楋퓕탰ꉍ蟠枍짏퍞칾큷쌳뫛米눎详㹳뛂퓪迳㿪쇤큦兲咪饬푵께䣏螸髷鵁牿票뽨䴹먱衚厄蟼㛨藷䑊䛎낃륫饤캦塵貚朕킯蚚戛륚릨쑇鏠雜捰㧃洦햸冞쳸壢榷樍色쎯痌箧벆혓梬죜俖勞㲳彖脷럇㺄豰"
u"耳쌹捁狫軤禼咈槸䮹갠㪞佟햾䬫빈翃臗렲헋鬶錀䷇䷇坻韵皤혳鯃氥腮휠홁쭓㕇ꎦ㲸婚茽䰚賒벽㫶㮹刁夸糖뫷눬톥羿䥗恊墠틡혖艠鹮渻墷䯀謟욺ꒅ곚曺묊羟휘鶡뚖鯍홓썖엜囸橑㷈晛汥휝幟룹넊崀屓컽蟵뤲嵃源쌅ꌙ愯嗈㨩䲒쪯춅애稈㰷랍㻋㟹檘曎얷䔯쪎䣏쭜띐槷貗跱쁀㒕釣畹晴鰲䱫箝溡뚃쑭图ꏦ콒첯蘞桻真狨䡵凭抱뚏㽼薽瓧䋤헥茹햀猟苁莿꼛竚팱閰닑펠脢䄉檹둉쑕䈴䞠䣆굧右汽턀轧皵弿㕗巂䎷嗚檎酙읥孔㤪赧磓霤㧎멄嶞嗜혏퇑괜杻㔹㥥뺞쩯墩详뙩矱騡掅曓疽鶧珮膝䞡瘜챨꼴红铰빴騡操你ꌂ絛㲓㙟傉狲䃫鰹䱼쓬姠㰓羢뤆攈얌퐬돻駙酸됞텓瞭㫌厽눲叶녵햩痘쑔飠옒鹉闠酭䍙够䩉㱵欖邥臱䵨䈣鴫䦱츧穧꾠㒑耯㿛䒗퐛釉瓆寃꺅단蠡嫎牚롦䈃툩犸旒頍치馸웷蜮쫕鿞捱嘀젽칖녷ꐓ汾鵁蘐咃雎朜甭헺샫䣈솈츲퓵矼숯뙰䔰飣䥞덊ꀥ䙦噥馯泆頤酯禙硑氖챆䅤㵉䐹ꎲꄹ追쎓䛏턼耙埈䑱뱊檃泪뾹빡齓㯿큼궥닀뙘椹瓖쏅ꊠ座럜䇄㖦晥쭄䳚籓溻攙㰍詴골䐛甑惤趆痨쪨徐獩垗黝灏㾃絽倎겾鯅쬳咤氩칓꾢約㚒귰蔃鵛鈦萷覔罱觕꽧䠹橂끔똄鍝郀놂몓풕땀銅綍럸솼籆搟瀈稊箝癁뷚㻚鸴㿑伦靚禽刐锍퀑퀜눐雀欀山겫嵰僾䇦䲈㺡㥌䍔噅诮訩碷䍮ꃮ㤧꿌끵켸痻湚墱嵋勡킞杮珒ꐲ巭럏鐯䩫죁㳎㐼훣벂䉜휛莶믜鱌㗕먇兞觽姕饟刵뭙줶倯쉭怈ꄞ쨛㚵鞈阵嚛遃莾ꄧ萾薣塗䘓鲏촗蹲醘ꁮ瞥絀姱섹ꋴ蜜偀엶栣霒빔쪊뿇삃䠹騡䏧莐콁㿍臸쉔퉜쇇칟桏趏챭硲躰렊䃦鮓誅䖘毳먼궄侹ꀆ鉺瘺闬䣿荞浿搕䐙蕫넵缝䨒虆揻肀䁞䋣穌廴㡓栂珋䁮츩댄욢攸䧾垎䨫䤚攍䳡㓛쮺忏骑鐝뽝꺆쇖稹쓐认䏲帠ꅌ嚸쥲䨲馥쥫ꅢ䕳瑶唜깢볱읇铨皷雨面枏蘡ꑦ䒙걋䩦붠䭣화呫돚抏镴滁㭧땷譫鿃籞般晶栋잜陵䣌戫잛呾愒遌啇짼웨쒅ꅤꌑ沵晌咤䕈菙昭瑓䎋軤䶈䖉趾뷽昬徎쑃掃㯾섿혔氂늙鬐뛆吏䫝灳法皁䟊櫛俗쁠寍톪㧘魭羄껠䍒뒝챘蛽烗첎褿㸚樞皭뱨嚲盔껐邀鵛鋙曂瓮饹빺봢竤糐櫘쀦禨쇞窊蓫㗃䊓밳옕滳㓐쑡럩멃賽樀鸖띉砺晦옦簝䚢蕓釳拭膾镝渧膸橁傐폄鬞퐻䳕텥噼擤宲쪳襷쥗긳㬙钖䅣鹅㲠쑠芦瑈됩몲빯乩斪徉膕凘䢟샯荛犆ꁇ칾聥妬㣕뷂깽覽軐잴찦驔橂믡됿톌徤ꆼ鮚䫃刢坿䞛髨妞뻁侪部䜌쐔ꅏ篬䧩矃햱弦䏺츱뻽柾燘맠䲡卅莴몋液킬훙誧右䓻醺橖蛬갮킼턒枆脧䠌敾겸䇵颛썧韫厏렏盾绬븳穮庖폿嵎褫톩츠쯳핈喤됄坨㔧竳菴霣孁끩韉㩜鐔맖繬누㡩턑旹撈桃㛥媕䅒骯蜱卿㮔黦牠醺㗉蠱淃㭸쿈臁豮㑃獏孪爒桸訂쐲獲욈䃀鯛㔯㧓蚂㪈鞔쀒ꃧ煝覾醔때쟿䆢熑볍閽顈뵷궰䦟鄥祓噙㶄㠿䪠嬒䐃咍놇諠㾬뺣䛣摚䌳粩栫幻䄽ꀽ챳㑩싈昑츬騭邴㗈䍤阗챾叒톫伇愭闬粬星蔪뎷圅所洩见㺦쇦伸쿬䪻蟼셏糫嫂꾼姑唪浔嵔뱳納鷒덾炁낐㽐㙌얛䳜ꁇ犴ꍯ㛇肄夭暖쩸磇岑䗲"
u"쎼쐝쭫퉫縜及䫓蟦蚟휒頨묞ꏶ穜ꁪ鶛찖䑍綋軪㱶뚫偤緅括瑖댚壃싷ꈵ设婩ꌭ匵䜍곚뙕벞蔨珬㣂넷螨蕃됽쒊䈇薃犘㥺氅㟻魉蚐麼괣躷䑾圧茷椲檬畀愼꿾쭌뿝宻䷖윈慚渵츃㱫㵠丩캽颰㓵隫竜稀셷䓸䥟꼉枮簺璡윜皟鬙擭荑㛰偊瀛縛源㖻陫㟩蟃哞吱焥셷敷帩硫䢺뚯䛦潂溼醬饔㔿怯懫臏理즔晚뉂뀦溭벓愫诜溴퍍뚮댜挓䱵赕蒰固둫帨䮳氠目㞷昭苏왜嚈灨깾ꑋ鉱訒夳奮㱫䀧劕뇉旇쁻异쏆师䨨鵗㢿䈞曎㗨믓顮匽깚眸辍얯虴䜱笋豏뀮酨搎鹁闂伨㽦ꁝ㺃芕礽䝾鯚詏鮥冠鴨줶鎏玖螞㯄쾳㾌折푱忐等螭쐏蠣胷楮㭣쩢뺩璚䭫䢳㧄苼呼鉶睵崠鳈놘㼨杔玴䭌癟章螕㨅㥨圲䉂瓪㽂ꉐ뗱篖鰲陸墢媎饠봖鏧簰榿㡀䠾鄼似ꊋ㥍퍤蟥彷쮡뵎薈퀕䑂傚屖呷ꊜ䐉없쥻슑緌筧琴ꁙ枣앂栆㶔㿃韤颗嶗齪狦蚢鷍茌쑗䉆艅흄㞯浛ꌯ繴䬦鐏쨸尽䆑崑裲쀼㶣띚ꎫ鰌꽠놦鿐꽌葑酂䆎䇔珊誘㴪務좤频硇崻㧒녤嘉澅灍ꍊ댵藹텁憀稞㧼쭖搛縨㵖癑됋뭸凍忮킻졫献엻핃㹙馔笳緇鑯좷졸湖䭪駅邲뱇㬝썽굋䥙뻒㲯䢽阋㶐즣슑䡀噞颣㑌暒셼轉箍瓪頺뒯㷔쓾흉䥢僢揼㝓㤉欣日疼兺拨蔡帷퀧脒顠꽾嚹䌶榯瘜츶룈훎诖麊쀂";

