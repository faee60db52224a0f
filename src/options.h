#pragma once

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
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif
