#include "strategy/code.h"

/* A line's options for one choice, as bits. */
#define ONLY(option) (1U << (option))
#define ALWAYS NF_CHOICE_FIRST, ~0U
#define FIRST(options) NF_CHOICE_FIRST, (options)
#define BRANCH(options) NF_CHOICE_BRANCH, (options)
#define AHEAD(options) NF_CHOICE_AHEAD, (options)
#define DIGITS(options) NF_CHOICE_DIGITS, (options)
#define FILLING (ONLY (NF_AHEAD_NAKED) | ONLY (NF_AHEAD_SINGLES))

/* A recipe has each line whose options include its own. */
static const struct
{
  NfChoice choice;
  guint options;
  const char *text;
  NfLineRole role;
} lines[] = {
  { ALWAYS, "def solve(grid: Grid) -> bool:", 0 },
  { FIRST (ONLY (NF_SINGLES_NAKED)), "    fill_singles(grid, cells)", NF_LINE_FIRST_SINGLE },
  { FIRST (ONLY (NF_SINGLES_HIDDEN)), "    fill_singles(grid, digits)", NF_LINE_FIRST_SINGLE },
  { FIRST (ONLY (NF_SINGLES_BOTH)), "    fill_singles(grid, facts)", NF_LINE_FIRST_SINGLE },
  { FIRST (~ONLY (NF_SINGLES_NONE)), "    return search(grid)", 0 },
  { FIRST (~ONLY (NF_SINGLES_NONE)), "", 0 },
  { FIRST (~ONLY (NF_SINGLES_NONE)), "", 0 },
  { FIRST (~ONLY (NF_SINGLES_NONE)), "def search(grid: Grid) -> bool:", 0 },
  { ALWAYS, "    global guesses, backtracks", 0 },
  { AHEAD (ONLY (NF_AHEAD_NAKED)), "    fill_singles(grid, cells)", NF_LINE_SINGLE },
  { AHEAD (ONLY (NF_AHEAD_SINGLES)), "    fill_singles(grid, facts)", NF_LINE_SINGLE },
  { AHEAD (ONLY (NF_AHEAD_CHECK) | ONLY (NF_AHEAD_NAKED)), "    if [] in cells(grid):", 0 },
  { AHEAD (ONLY (NF_AHEAD_SINGLES)), "    if [] in facts(grid):", 0 },
  { AHEAD (~ONLY (NF_AHEAD_NONE)), "        return False  # a dead end", 0 },
  { ALWAYS, "    if 0 not in grid:", 0 },
  { ALWAYS, "        return True  # solved", NF_LINE_SOLVED },
  { BRANCH (ONLY (NF_BRANCH_READING)), "    # What fits the first empty cell?", 0 },
  { BRANCH (ONLY (NF_BRANCH_READING)), "    options = fits(grid, grid.index(0))", 0 },
  { BRANCH (ONLY (NF_BRANCH_FEWEST)), "    # Take the tightest cell.", 0 },
  { BRANCH (ONLY (NF_BRANCH_FEWEST)), "    options = min(cells(grid), key=len)", 0 },
  { BRANCH (ONLY (NF_BRANCH_COVER)), "    # Take the tightest cell or digit.", 0 },
  { BRANCH (ONLY (NF_BRANCH_COVER)), "    options = min(facts(grid), key=len)", 0 },
  { AHEAD (FILLING), "    before = grid.copy()", 0 },
  { DIGITS (ONLY (NF_DIGITS_RISING)), "    for cell, digit in options:", 0 },
  { DIGITS (ONLY (NF_DIGITS_FALLING)), "    for cell, digit in options[::-1]:", 0 },
  { ALWAYS, "        grid[cell] = digit  # guess", NF_LINE_GUESS },
  { ALWAYS, "        guesses += 1", 0 },
  { FIRST (ONLY (NF_SINGLES_NONE)), "        if solve(grid):", 0 },
  { FIRST (~ONLY (NF_SINGLES_NONE)), "        if search(grid):", 0 },
  { ALWAYS, "            return True", 0 },
  { AHEAD (~FILLING), "        grid[cell] = 0  # backtrack", NF_LINE_BACKTRACK },
  { AHEAD (FILLING), "        grid[:] = before  # backtrack", NF_LINE_BACKTRACK },
  { ALWAYS, "        backtracks += 1", 0 },
  { ALWAYS, "    return False  # a dead end", 0 },
  { ALWAYS, "", 0 },
  { ALWAYS, "", 0 },
  { ALWAYS, "def fits(grid: Grid, cell: int) -> Options:", 0 },
  { ALWAYS, "    seen = {grid[peer] for peer in PEERS[cell]}", 0 },
  { ALWAYS, "    return [(cell, digit) for digit in range(1, 10)", 0 },
  { ALWAYS, "            if digit not in seen]", 0 },
};

static const char opening[] =
    "import csv\n"
    "import sys\n"
    "%s\n"
    "Grid = list[int]  # 81 cells in reading order, with 0 for a blank\n"
    "Options = list[tuple[int, int]]  # each is a cell and a digit\n"
    "\n"
    "ROWS = [[9 * r + c for c in range(9)] for r in range(9)]\n"
    "COLUMNS = [[9 * r + c for r in range(9)] for c in range(9)]\n"
    "BOXES = [[9 * (r + i // 3) + c + i %% 3 for i in range(9)]\n"
    "         for r in (0, 3, 6) for c in (0, 3, 6)]\n"
    "UNITS = ROWS + COLUMNS + BOXES\n"
    "PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} - {cell}\n"
    "         for cell in range(81)]\n"
    "\n"
    "guesses = backtracks = 0\n"
    "\n\n";

/* The program has those that the search calls. None calls one below it. */
static const struct
{
  const char *name;
  const char *text;
} helpers[] = {
  { "cells", "def cells(grid: Grid) -> list[Options]:\n"
             "    \"\"\"For each empty cell, its candidates.\"\"\"\n"
             "    return [fits(grid, cell) for cell in range(81) if grid[cell] == 0]\n" },
  { "digits", "def digits(grid: Grid) -> list[Options]:\n"
              "    \"\"\"For each digit that a row, column or box lacks, its places.\"\"\"\n"
              "    possible = {option for options in cells(grid) for option in options}\n"
              "    return [[(cell, digit) for cell in unit if (cell, digit) in possible]\n"
              "            for unit in UNITS\n"
              "            for digit in sorted(set(range(1, 10)) - {grid[c] for c in unit})]\n" },
  { "facts", "def facts(grid: Grid) -> list[Options]:\n"
             "    \"\"\"For all that is still to be settled, the ways to settle it.\"\"\"\n"
             "    return cells(grid) + digits(grid)\n" },
  { "fill_singles",
    "def fill_singles(grid: Grid, among: Callable[[Grid], list[Options]]) -> None:\n"
    "    \"\"\"Fills whatever has only one option, until nothing has.\"\"\"\n"
    "    while singles := [each for each in among(grid) if len(each) == 1]:\n"
    "        cell, digit = singles[0][0]\n"
    "        grid[cell] = digit\n" },
};

static const char ending[] = "\n\n"
                             "def read(path: str) -> Grid:\n"
                             "    with open(path, newline=\"\", encoding=\"utf-8-sig\") as file:\n"
                             "        rows = [row for row in csv.reader(file) if row]\n"
                             "    if [len(row) for row in rows] != [9] * 9:\n"
                             "        sys.exit(f\"{path} does not have nine rows of nine cells\")\n"
                             "    return [int(text) if text.strip() in list(\"123456789\") else 0\n"
                             "            for row in rows for text in row]\n"
                             "\n\n"
                             "def main() -> None:\n"
                             "    if len(sys.argv) != 2:\n"
                             "        sys.exit(f\"Usage: python3 {sys.argv[0]} PUZZLE.csv\")\n"
                             "    grid = read(sys.argv[1])\n"
                             "    clash = any(0 != grid[cell] == grid[peer]\n"
                             "                for cell in range(81) for peer in PEERS[cell])\n"
                             "    if not clash and solve(grid):\n"
                             "        for row in ROWS:\n"
                             "            print(\",\".join(str(grid[cell]) for cell in row))\n"
                             "    else:\n"
                             "        print(\"No solution\")\n"
                             "    print(f\"{guesses} guesses, {backtracks} backtracks\")\n"
                             "\n\n"
                             "if __name__ == \"__main__\":\n"
                             "    main()\n";

GArray *
nf_recipe_list_code (NfStrategy recipe)
{
  GArray *listing = g_array_new (FALSE, FALSE, sizeof (NfCodeLine));

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if ((lines[i].options & ONLY (nf_strategy_get (recipe, lines[i].choice))) != 0)
      g_array_append_val (listing, ((NfCodeLine){ lines[i].text, lines[i].role }));
  return listing;
}

static gboolean
calls (const GString *code, const char *function)
{
  g_autofree char *pattern = g_strdup_printf ("\\b%s[()]", function);

  return g_regex_match_simple (pattern, code->str, 0, 0);
}

char *
nf_recipe_write_program (NfStrategy recipe)
{
  g_autoptr (GArray) listing = nf_recipe_list_code (recipe);
  g_autoptr (GString) code = g_string_new (NULL);
  GString *program = g_string_new (NULL);

  for (guint i = 0; i < listing->len; i++)
    g_string_append_printf (code, "%s\n", g_array_index (listing, NfCodeLine, i).text);
  for (gsize i = G_N_ELEMENTS (helpers); i-- > 0;)
    if (calls (code, helpers[i].name))
      g_string_prepend (g_string_prepend (code, "\n\n"), helpers[i].text);

  g_string_printf (program, "\"\"\"Solves the Sudoku in a CSV file.\n\nStrategy: %s\n\"\"\"\n",
                   nf_strategy_id (recipe));
  g_string_append_printf (program, opening,
                          calls (code, "fill_singles") ? "from typing import Callable\n" : "");
  g_string_append_printf (program, "%s%s", code->str, ending);
  return g_string_free (program, FALSE);
}
