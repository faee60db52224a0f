#include "tools/replay/log_scan.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINE_NUMBERS = 32, MAX_AFFIX_BYTES = 500, MAX_NUMBER = 99999999, MIN_PRICE = 6, MAX_DELTA = 5 };

static const char *const TYPE_NAMES[CARD_TYPE_COUNT] = {"BREW", "LEARN", "CAST", "OPPONENT_CAST"};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || c == '_';
}

static bool is_space(char c) {
    return isspace((unsigned char)c);
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r' || !c;
}

static bool is_separator(char c) {
    return !is_letter(c) && !is_digit(c) && !is_line_end(c);
}

static int parse_digits(const char **cursor) {
    int number = 0;
    for (; is_digit(**cursor); ++*cursor) number = min(10 * number + (**cursor - '0'), MAX_NUMBER);
    return number;
}

static bool match_word(const char **cursor, const char *word) {
    size_t length = strlen(word);
    if (strncasecmp(*cursor, word, length) != 0 || is_letter((*cursor)[length])) return false;
    *cursor += length;
    return true;
}

// Parses an integer with whitespace on both sides, which may include line breaks. On failure, `cursor` is unchanged.
static bool parse_token(const char **cursor, int *value) {
    const char *position = *cursor;
    while (is_space(*position)) position++;
    int sign = *position == '-' ? -1 : 1;
    position += sign < 0;
    if (!is_space(**cursor) || !is_digit(*position)) return false;
    *value = sign * parse_digits(&position);
    if (*position && !is_space(*position)) return false;
    *cursor = position;
    return true;
}

// Accepts true and false, as most languages' starter bots convert the last two fields to booleans.
static bool parse_field(const char **cursor, int *value) {
    if (parse_token(cursor, value)) return true;
    while (is_separator(**cursor)) ++*cursor;
    if (is_digit(**cursor)) {
        int sign = (*cursor)[-1] == '-' ? -1 : 1;
        *value = sign * parse_digits(cursor);
        return true;
    }
    *value = match_word(cursor, "true");
    return *value || match_word(cursor, "false");
}

static bool is_multiline(const LoggedCard *card) {
    for (const char *position = card->text.start; position < card->text.end; position++)
        if (is_line_end(*position)) return true;
    return false;
}

// Tells a multiline card from a command such as "CAST 78 1" between lines of other numbers.
static bool has_valid_fields(const LoggedCard *card) {
    const int *fields = card->fields;
    for (int tier = 0; tier < TIERS; tier++)
        if (fields[tier] < -MAX_DELTA || fields[tier] > MAX_DELTA) return false;
    return (card->type == CARD_BREW) == (fields[FIELD_PRICE] != 0) &&
           !((fields[FIELD_CASTABLE] | fields[FIELD_REPEATABLE]) & ~1);
}

// Parses the card whose type name is at `cursor`, if there is one that starts at or after `lower_bound`.
static bool parse_card(LoggedCard *card, const char *lower_bound, const char *cursor) {
    const char *type_name = cursor, *id = cursor;
    for (card->type = CARD_BREW; !match_word(&cursor, TYPE_NAMES[card->type]);)
        if (++card->type == CARD_TYPE_COUNT) return false;
    for (int i = 0; i < CARD_FIELDS; i++)
        if (!parse_field(&cursor, &card->fields[i])) return false;
    while (id > lower_bound && is_space(id[-1])) id--;
    if (id == lower_bound || !is_digit(id[-1])) id = type_name;
    while (id > lower_bound && is_separator(id[-1])) id--;
    if (id == lower_bound || !is_digit(id[-1])) return false;
    while (id > lower_bound && is_digit(id[-1])) id--;
    card->text = (Span){id, cursor};
    if (is_multiline(card) && !has_valid_fields(card)) return false;
    card->prefix = (Span){id, id};
    while (card->prefix.start > lower_bound && !is_line_end(card->prefix.start[-1])) card->prefix.start--;
    card->id = parse_digits(&id);
    return true;
}

static bool find_card(LoggedCard *card, const char *start) {
    for (const char *position = start; (position = strpbrk(position, "BLCOblco")); position++)
        if (position > start && !is_letter(position[-1]) && parse_card(card, start, position)) return true;
    return false;
}

// Moves the first line of `remaining` into `line`. Returns false if `remaining` is empty.
static bool split_line(Span *remaining, Span *line) {
    if (remaining->start >= remaining->end) return false;
    *line = (Span){remaining->start, remaining->start};
    while (line->end < remaining->end && !is_line_end(*line->end)) line->end++;
    remaining->start = line->end + 1;
    return true;
}

typedef struct {
    int count, values[MAX_LINE_NUMBERS];
    Span spans[MAX_LINE_NUMBERS];
} NumberList;

static void list_numbers(NumberList *numbers, Span text) {
    numbers->count = 0;
    for (const char *cursor = text.start; cursor < text.end && numbers->count < MAX_LINE_NUMBERS;) {
        const char *start = cursor;
        numbers->values[numbers->count] = parse_digits(&cursor);
        if (cursor > start)
            numbers->spans[numbers->count++] = (Span){start, cursor};
        else
            cursor++;
    }
}

// Affixes may differ in digits, as timestamps do, and in spaces, including UTF-8's no-break space (0xc2 0xa0).
static const char VARIABLE_BYTES[] = "0123456789 \t\xc2\xa0";

static bool matches_affix(Span text, Span affix) {
    if (affix.end - affix.start > MAX_AFFIX_BYTES) return false;
    for (;; text.start++, affix.start++) {
        while (text.start < text.end && strchr(VARIABLE_BYTES, *text.start)) text.start++;
        while (affix.start < affix.end && strchr(VARIABLE_BYTES, *affix.start)) affix.start++;
        if (text.start == text.end || affix.start == affix.end)
            return text.start == text.end && affix.start == affix.end;
        if (*text.start != *affix.start) return false;
    }
}

static LineFormat get_line_format(const LoggedCard *card) {
    NumberList prefix_numbers, suffix_numbers;
    list_numbers(&prefix_numbers, card->prefix);
    list_numbers(&suffix_numbers, card->suffix);
    return (LineFormat){card->prefix, card->text, card->suffix, prefix_numbers.count, suffix_numbers.count};
}

// Returns the `field_count` integers in `line` if its prefix and suffix match `format`; otherwise NULL.
static const int *extract_fields(const NumberList *numbers, Span line, const LineFormat *format, int field_count) {
    int first = format->prefix_number_count;
    if (numbers->count != first + field_count + format->suffix_number_count) return NULL;
    Span fields = {numbers->spans[first].start, numbers->spans[first + field_count - 1].end};
    size_t card_length = (size_t)min((int)(format->card.end - format->card.start), MAX_AFFIX_BYTES);
    for (const char *byte = fields.start; byte < fields.end; byte++)
        if (is_letter(*byte) || *byte == '-' ||
            !(strchr(VARIABLE_BYTES, *byte) || memchr(format->card.start, *byte, card_length)))
            return NULL;
    bool matches = matches_affix((Span){line.start, fields.start}, format->prefix) &&
                   matches_affix((Span){fields.end, line.end}, format->suffix);
    return matches ? numbers->values + first : NULL;
}

// Stores the first two candidates, and counts them all.
typedef struct {
    int count, fields[2][WITCH_FIELDS];
    const char *end;
} WitchCandidates;

// Ignores `fields` if it is NULL, or not a valid inventory and score.
static void add_candidate(WitchCandidates *candidates, const int *fields, const char *end) {
    if (!fields || fields[0] + fields[1] + fields[2] + fields[3] > CAPACITY) return;
    if ((fields[TIERS] && fields[TIERS] < MIN_PRICE) || candidates->count++ >= 2) return;
    memcpy(candidates->fields[candidates->count - 1], fields, sizeof *candidates->fields);
    candidates->end = end;
}

// Reads the witches as scanf would: the ten integers after `cursor`, on any number of lines.
static WitchCandidates parse_witch_tokens(const char *cursor, const char *limit) {
    WitchCandidates candidates = {0};
    for (int seat = 0; seat < 2; seat++) {
        int fields[WITCH_FIELDS];
        for (int i = 0; i < WITCH_FIELDS; i++)
            if (!parse_token(&cursor, &fields[i]) || fields[i] < 0 || cursor > limit) return candidates;
        add_candidate(&candidates, fields, cursor);
    }
    return candidates;
}

// Tries, in order: the rest of the last card's line; the first two lines in that card's format; the only two lines
// that could be witches; the next ten integers. If a card is multiline, the last of these comes first.
static bool find_witches(LoggedTurn *turn, const char *limit) {
    const LoggedCard *last = &turn->cards[turn->card_count - 1];
    LineFormat format = get_line_format(last);
    WitchCandidates formatted = {0}, unformatted = {0}, tokens = parse_witch_tokens(last->text.end, limit);
    NumberList numbers;
    list_numbers(&numbers, last->suffix);
    for (int first = 0; numbers.count >= 2 * WITCH_FIELDS && first <= WITCH_FIELDS; first += WITCH_FIELDS)
        add_candidate(&formatted, numbers.values + first, numbers.spans[first + TIERS].end);
    for (Span remaining = {last->suffix.end, limit}, line; formatted.count < 2 && split_line(&remaining, &line);) {
        list_numbers(&numbers, line);
        add_candidate(&formatted, extract_fields(&numbers, line, &format, WITCH_FIELDS), line.end);
        const int *both = formatted.count ? NULL : extract_fields(&numbers, line, &format, 2 * WITCH_FIELDS);
        for (int seat = 0; both && seat < 2; seat++, both += WITCH_FIELDS) add_candidate(&formatted, both, line.end);
        if (numbers.count >= WITCH_FIELDS && numbers.count <= format.prefix_number_count + WITCH_FIELDS + 1)
            add_candidate(&unformatted, numbers.values + numbers.count - WITCH_FIELDS, line.end);
    }
    const WitchCandidates *found = formatted.count == 2 ? &formatted : unformatted.count == 2 ? &unformatted : &tokens;
    for (int i = 0; i < turn->card_count && tokens.count == 2; i++)
        if (is_multiline(&turn->cards[i])) found = &tokens;
    if (found->count != 2) return false;
    memcpy(turn->witches, found->fields, sizeof turn->witches);
    turn->text.end = found->end;
    return true;
}

// Returns the number in the last "Turn N" or "Round N" in `text`, or 0.
static int find_heading_number(Span text) {
    int heading_number = 0;
    for (const char *start = text.start; start < text.end; start++) {
        const char *cursor = start;
        if (start > text.start && is_letter(start[-1])) continue;
        if (!match_word(&cursor, "turn") && !match_word(&cursor, "round")) continue;
        while (is_separator(*cursor)) cursor++;
        int number = cursor < text.end ? parse_digits(&cursor) : 0;
        if (number && number <= MAX_TURNS && !is_letter(*cursor) && *cursor != '.') heading_number = number;
    }
    return heading_number;
}

static int count_cards(const LoggedTurn *turn, CardType type) {
    int count = 0;
    for (int i = 0; i < turn->card_count; i++) count += turn->cards[i].type == type;
    return count;
}

static bool has_tome_gap(const LoggedTurn *turn) {
    int tome_count = count_cards(turn, CARD_LEARN);
    for (const LoggedCard *card = turn->cards; card < turn->cards + turn->card_count; card++)
        if (card->type == CARD_LEARN && card->fields[FIELD_TOME_INDEX] >= tome_count) return true;
    return false;
}

// League 1 has no spells, and league 2 only the basic ones. The tome is full until its deck is empty.
static bool has_missing_spells(const LoggedTurn *turn) {
    enum { BASIC_COUNT = SPELLS - TOME_SPELLS };
    int own_count = count_cards(turn, CARD_CAST), opponent_count = count_cards(turn, CARD_OPPONENT_CAST);
    int tome_count = count_cards(turn, CARD_LEARN), learned_count = own_count + opponent_count - 2 * BASIC_COUNT;
    if (!own_count && !opponent_count && !tome_count) return false;
    return min(own_count, opponent_count) < BASIC_COUNT ||
           ((tome_count || learned_count) && tome_count < TOME_SLOTS && tome_count + learned_count < TOME_SPELLS);
}

// Returns NULL, or why the cards are incomplete. A debug line can also be a single integer, so any line after
// `lower_bound` that equals the card count is accepted. Without one, the cards must be a complete set.
static const char *check_card_count(LoggedTurn *turn, const char *lower_bound) {
    const LoggedCard *first = &turn->cards[0];
    LineFormat format = get_line_format(first);
    NumberList numbers;
    bool has_count = false, count_matches = false;
    for (Span remaining = {lower_bound, first->prefix.start}, line; split_line(&remaining, &line);) {
        list_numbers(&numbers, line);
        const int *count = extract_fields(&numbers, line, &format, 1);
        has_count |= count != NULL;
        if (count && *count == turn->card_count) count_matches = true, turn->text.start = line.start;
    }
    int order_count = count_cards(turn, CARD_BREW);
    if (!order_count || (!count_matches && order_count != ORDER_SLOTS)) return "its start is cut off";
    if (has_count && !count_matches) return "the number of cards differs from its card count";
    return has_tome_gap(turn) || (!count_matches && has_missing_spells(turn)) ? "some of its spells are missing" : NULL;
}

static void consume_card(LogScanner *scanner, LoggedTurn *turn) {
    LoggedCard *card = &turn->cards[turn->card_count++];
    *card = scanner->next_card;
    scanner->has_next_card = find_card(&scanner->next_card, card->text.end);
    Span remaining = {card->text.end, scanner->has_next_card ? scanner->next_card.text.start : scanner->end};
    if (!split_line(&remaining, &card->suffix)) card->suffix = remaining;
}

// Consumes cards up to the witches. Returns false if the source or the turn ends without them.
static bool consume_cards(LogScanner *scanner, LoggedTurn *turn) {
    for (;;) {
        consume_card(scanner, turn);
        CardType type = turn->cards[turn->card_count - 1].type;
        CardType next_type = scanner->has_next_card ? scanner->next_card.type : CARD_BREW;
        bool has_extra_order = next_type == CARD_BREW && type == CARD_BREW && turn->card_count >= ORDER_SLOTS;
        bool is_last = !scanner->has_next_card || turn->card_count == MAX_LOGGED_CARDS ||
                       (next_type == CARD_BREW && type != CARD_BREW);
        const char *limit = scanner->has_next_card ? scanner->next_card.text.start : scanner->end;
        if ((is_last || has_extra_order || next_type < type) && find_witches(turn, limit)) return true;
        if (is_last) return false;
        if (has_extra_order) memmove(turn->cards, turn->cards + 1, (size_t)--turn->card_count * sizeof *turn->cards);
    }
}

// Detects a last turn that is truncated before its first card ends: one of the last two lines is then a card count.
static bool find_trailing_count(LogScanner *scanner, LoggedTurn *turn) {
    Span empty = {scanner->end, scanner->end}, lines[2] = {empty, empty};
    for (Span remaining = {scanner->position, scanner->end}, line; split_line(&remaining, &line);)
        if (line.start < line.end) lines[0] = lines[1], lines[1] = line;
    scanner->position = scanner->end;
    for (int i = 0; scanner->last_card_count && i < 2; i++) {
        NumberList numbers;
        list_numbers(&numbers, lines[i]);
        const int *count = extract_fields(&numbers, lines[i], &scanner->last_format, 1);
        if (!count || *count < scanner->last_card_count || *count > scanner->last_card_count + 2) continue;
        turn->text = (Span){lines[i].start, lines[1].end};
        return true;
    }
    return false;
}

void log_scan_init(LogScanner *scanner, const char *source) {
    source = utf8_skip_bom(source);
    *scanner = (LogScanner){.source = source,
                            .end = source + strlen(source),
                            .position = source,
                            .cached_position = source,
                            .cached_line_number = 1};
    scanner->has_next_card = find_card(&scanner->next_card, source);
}

bool log_scan_next_turn(LogScanner *scanner, LoggedTurn *turn) {
    turn->card_count = 0;
    turn->error = "its end is cut off";
    if (!scanner->has_next_card) return find_trailing_count(scanner, turn);
    bool has_witches = consume_cards(scanner, turn);
    const LoggedCard *first = &turn->cards[0], *last = &turn->cards[turn->card_count - 1];
    turn->text.start = first->prefix.start > scanner->position ? first->prefix.start : scanner->position;
    turn->heading_number = find_heading_number((Span){scanner->position, first->text.start});
    if (has_witches)
        turn->error = check_card_count(turn, scanner->position);
    else
        turn->text.end = last->text.end;
    scanner->position = turn->text.end;
    scanner->last_card_count = turn->error ? 0 : turn->card_count;
    scanner->last_format = get_line_format(first);
    return true;
}

long log_scan_get_line_number(LogScanner *scanner, const char *position) {
    if (position < scanner->cached_position)
        scanner->cached_position = scanner->source, scanner->cached_line_number = 1;
    for (const char *byte = scanner->cached_position; byte < position; byte++)
        scanner->cached_line_number += *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
    scanner->cached_position = position;
    return scanner->cached_line_number;
}

static void format_fields(StringBuffer *output, const int *fields, int count) {
    for (int i = 0; i < count; i++) buffer_append_int(output, fields[i], i + 1 < count ? ' ' : '\n');
}

void log_scan_format_line(StringBuffer *output, const LoggedTurn *turn, int line_index) {
    if (!line_index) {
        buffer_append_int(output, turn->card_count, '\n');
    } else if (line_index <= turn->card_count) {
        const LoggedCard *card = &turn->cards[line_index - 1];
        buffer_append_int(output, card->id, ' ');
        buffer_append_string(output, TYPE_NAMES[card->type]);
        buffer_append_string(output, " ");
        format_fields(output, card->fields, CARD_FIELDS);
    } else {
        format_fields(output, turn->witches[line_index - turn->card_count - 1], WITCH_FIELDS);
    }
}
