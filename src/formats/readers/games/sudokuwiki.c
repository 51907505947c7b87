/* SudokuWiki's boards, alone or after “bd=” in a link. Each cell is a number of two characters. */
#include "core/notes.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

#define BASE_32 "0123456789abcdefghijklmnopqrstuv"
#define BASE_36 BASE_32 "wxyz"

enum
{
  BOARD_LENGTH = 2 * NF_CELLS,
  HEADER_LENGTH = sizeof "S9B" - 1,
  LAST_ENTRY = 2 * NF_SIDE,
};

static const char *
find_board (const char *word)
{
  const char *parameter = strstr (word, "bd=");

  return parameter != NULL ? parameter + strlen ("bd=") : word;
}

/* The kind of puzzle, its size, and the version of the encoding. */
static gboolean
has_header (const char *board)
{
  return g_ascii_isupper (board[0]) && g_ascii_isdigit (board[1]) && board[2] == 'B';
}

/* (nullable) Each variant has a page of its own. */
static const char *
find_variant (const char *word)
{
  const char *board = find_board (word);
  const char *page = board != word ? strcasestr (word, "sudokuwiki.org/") : NULL;
  const int kind = has_header (board) ? *board : 'S';

  page = page != NULL ? page + strlen ("sudokuwiki.org/") : "";
  if (kind == 'X' || strcasestr (page, "sudokux") != NULL)
    return _ ("diagonal");
  if (kind == 'K' || strcasestr (page, "killer") != NULL)
    return _ ("killer");
  if (kind == 'J' || strcasestr (page, "jigsaw") != NULL)
    return _ ("jigsaw");
  if (kind != 'S' || strcasestr (page, "windoku") != NULL || strcasestr (page, "colour") != NULL)
    return _ ("extra regions");
  return NULL;
}

static gboolean
is_board (const char *word)
{
  const char *board = find_board (word);

  if (has_header (board))
    return board != word || strspn (board + HEADER_LENGTH, BASE_36) >= NF_CELLS;
  if (board != word && find_variant (word) != NULL)
    return TRUE;

  /* Plain digits are a puzzle like any other. */
  const gsize length = strspn (board, BASE_32);

  return strspn (board, "0123456789") < length
         && (board != word ? length > NF_CELLS : length == BOARD_LENGTH);
}

static int
read_pair (const char *pair, int base)
{
  return g_ascii_strtoll ((const char[]){ pair[0], pair[1], '\0' }, NULL, base);
}

/* A clue; an entry plus 9; or a mask plus 18. */
static gboolean
read_cell (int value, int cell, NfGame *game)
{
  if (value <= NF_SIDE)
    game->puzzle.clues.digits[cell] = value;
  else if (value <= LAST_ENTRY)
    game->entries.digits[cell] = value - NF_SIDE;
  else
    game->notes.in[cell] = value - LAST_ENTRY;
  return value <= LAST_ENTRY + NF_ALL_DIGITS;
}

/* Twice a mask, plus 1 for a clue. */
static gboolean
read_older_cell (int value, int cell, NfGame *game)
{
  const NfDigits mask = value / 2;
  const gboolean is_clue = value % 2;

  game->notes.in[cell] = mask;
  if (nf_digits_count (mask) == 1)
    (is_clue ? &game->puzzle.clues : &game->entries)->digits[cell] = nf_digits_first (mask);
  return !is_clue || nf_digits_count (mask) == 1;
}

static gboolean
read_board (const char *board, NfGame *game)
{
  const gboolean is_older = !has_header (board);
  const char *cells = is_older ? board : board + HEADER_LENGTH;

  if (strspn (cells, is_older ? BASE_32 : BASE_36) != BOARD_LENGTH)
    return FALSE;
  for (int cell = 0; cell < NF_CELLS; cell++, cells += 2)
    if (!(is_older ? read_older_cell (read_pair (cells, 32), cell, game)
                   : read_cell (read_pair (cells, 36), cell, game)))
      return FALSE;

  /* The site's solver lists the candidates of every blank cell. A player may not. */
  const NfGrid grid = nf_game_grid (game);
  const NfCellSet noted = nf_candidates_cells (&game->notes);

  if (nf_cells_equal (nf_cells_or (nf_grid_filled_cells (&grid), noted), NF_ALL_CELLS))
    nf_notes_mark_complete (game, noted);
  return TRUE;
}

gboolean
nf_read_sudokuwiki (NfScan *scan)
{
  if (!is_board (scan->word))
    return FALSE;

  const char *board = find_board (scan->word);
  const char *variant = find_variant (scan->word);
  const guint64 line = scan->line.number;
  NfGame game = { 0 };

  if (variant != NULL)
    nf_records_refuse_variant (scan->found, line, variant);
  else if (has_header (board) && board[1] != '9')
    nf_records_refuse_size (scan->found, line, board[1] - '0');
  else if (read_board (board, &game))
    nf_records_add_game (scan->found, line, &game);
  else
    nf_records_refuse_damaged (scan->found, line, "SudokuWiki");
  return TRUE;
}
