/* Tables of inputs, each with what the reader must make of it. */
#pragma once

#include "support/puzzles.h"

#include <glib.h>

/* Parts of inputs, with short names that keep a case on one line. B is a blank row. */
#define P PUZZLE_EASY
#define S SOLUTION_EASY
#define Q PUZZLE_LONG_SEARCH
#define P_SHORT "53..7....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7......1..2..7"
#define EMPTY "................................................................................."
#define B ",,,,,,,,\n"

typedef struct
{
  const char *input;
  const char *outcome; /* a glob for all that read_text() gives, without its last line end */
} Case;

void check_cases (const Case *cases, gsize count);

#define CHECK(...)                                                                                 \
  static const Case cases[] = { __VA_ARGS__ };                                                     \
  check_cases (cases, G_N_ELEMENTS (cases))

/* @usual, or as many times that as NINEFOLD_TEST_ROUNDS says. */
int rounds (int usual);
