// Seeded property tests. Every PROPERTY in a file of this directory is registered and run automatically.
#pragma once

#include "tools/game/game.h"
#include "tools/util/error.h"
#include "tools/util/random.h"

#include <math.h>

// Defines a property. Its body receives `Random *random`, with a fixed seed, and runs in a process of its own.
#define PROPERTY(name) \
    static Property name; \
    __attribute__((constructor)) static void register_##name(void) { \
        register_property(#name, __FILE__, name); \
    } \
    static void name(Random *random __attribute__((unused)))

// Each check evaluates its operands once. On failure it prints the expression, and ends the property.
#define CHECK(condition) CHECK_MESSAGE(condition, "%s", "false")

// Also prints a printf message, which should give the values.
#define CHECK_MESSAGE(condition, ...) \
    ((condition) ? (void)0 : fail_property(__FILE__, __LINE__, #condition, __VA_ARGS__))

// Compares two numbers and prints both, as in CHECK_COMPARE(count, <=, limit).
#define CHECK_COMPARE(left, comparison, right) \
    ({ \
        long double left_value = (long double)(left), right_value = (long double)(right); \
        if (!(left_value comparison right_value)) \
            fail_property(__FILE__, __LINE__, #left " " #comparison " " #right, "%.20Lg and %.20Lg", left_value, \
                          right_value); \
    })

#define CHECK_NEAR(actual, expected, tolerance) check_near(__FILE__, __LINE__, #actual, actual, expected, tolerance)

// `actual` may be NULL, which fails.
#define CHECK_STRING(actual, expected) check_string(__FILE__, __LINE__, #actual, actual, expected)

// Describes the current test case, such as a loop's inputs. A failure prints the most recent description.
__attribute__((format(printf, 1, 2))) void set_property_context(const char *format, ...);

// Starts a game in a random league.
void random_game(Game *game, Random *random);

// Plays one turn of random legal moves, and stores them in `actions`.
void random_turn(Game *game, Action actions[2], Random *random);

// Returns a non-terminal state of a random game.
State random_state(Random *random);

// The implementation of the macros.
typedef void Property(Random *random);
void register_property(const char *name, const char *file, Property *run);
__attribute__((noreturn, format(printf, 4, 5))) void fail_property(const char *file, int line, const char *expression,
                                                                   const char *format, ...);
void check_near(const char *file, int line, const char *expression, double actual, double expected, double tolerance);
void check_string(const char *file, int line, const char *expression, const char *actual, const char *expected);
