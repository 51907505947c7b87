/* Ninefold's window in its own terms: the board, the steps, the menus and the file chooser.
 * Puzzles and boards are lines of 81 characters, with a dot for a blank. */
#pragma once

#include "support/puzzles.h"
#include "ui/harness/program.h"

#define BOARD_EMPTY                                                                                \
  "................................................................................."
/* PUZZLE_EASY with 6 for the 1 in r5c4. */
#define PUZZLE_SLIP                                                                                \
  "53..7....98.....6..6.9.1.3.....87.5.47.6..39.6..4...2...586.1.....7......1..2..79"

#define ROLE_BUTTON ATSPI_ROLE_PUSH_BUTTON
#define ROLE_CELL ATSPI_ROLE_TABLE_CELL
#define ROLE_ROW ATSPI_ROLE_LIST_ITEM
#define ROLE_STATUS ATSPI_ROLE_STATUS_BAR

/* (transfer full): nine rows, with 0 for a blank. */
char *csv_from_line (const char *line);
void write_puzzle (const Program *program, const char *name, const char *line);
void wait_for_puzzle_file (Program *program, const char *name, const char *line);

/* Opens "puzzle.csv" from the command line. @strategy may be NULL. */
void start_with_puzzle (Program *program, const char *line, const char *strategy);
/* Waits for another puzzle to take the board, letting the clues before it go if asked. */
void discard_until_board (Program *program, const char *line);
void paste_puzzle (Program *program, const char *line);

/* Whether any window's board, as last seen, matches the glob @pattern. */
gboolean shows_board (const Program *program, const char *pattern);
void wait_for_board (Program *program, const char *pattern);
void wait_for_cursor (Program *program, int row, int column);

/* The step on show and the number of steps, as last seen; -1 while there is no run. */
gint64 get_step (const Program *program);
gint64 get_step_count (const Program *program);
void wait_for_step (Program *program, gint64 step);
void go_to_step (Program *program, const char *number);

void click_button (Program *program, const char *label);
/* The labels lead through submenus, and end with NULL. */
void click_main_menu (Program *program, ...) G_GNUC_NULL_TERMINATED;
void click_strategy (Program *program, const char *name);

/* Waits for a dialog with this heading, and clicks one of its buttons. */
void answer (Program *program, const char *heading, const char *button);

typedef enum
{
  BY_KEYBOARD,
  BY_MOUSE
} Means;

/* Waits for the file chooser with this title, and accepts a file of the home folder in it. */
void choose_file (Program *program, const char *title, const char *name, Means means);
/* Opens the first file of the home folder from the file chooser, with the mouse alone. */
void click_first_file (Program *program);
