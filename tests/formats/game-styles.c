#include "formats/game-styles.h"

#include "core/notes.h"
#include "formats/writer.h"

#include <gio/gio.h>

static const char base_36[] = "0123456789abcdefghijklmnopqrstuvwxyz";

NfGame
random_game (GRand *rand, const GameStyle *style, const NfGrid *clues, const NfGrid *solution)
{
  NfGame game = { .puzzle.clues = *clues };

  for (int cell = 0; cell < NF_CELLS && style->has_entries; cell++)
    if (clues->digits[cell] == 0 && (!nf_game_has_entries (&game) || g_rand_int (rand) % 5 == 0))
      game.entries.digits[cell] = solution->digits[cell];

  /* A lone candidate is entered, since several formats cannot tell the two apart. */
  NfPosition position = nf_game_position (&game);

  for (int cell = 0; cell < NF_CELLS && style->has_notes; cell++)
    if (nf_digits_count (position.candidates.in[cell]) == 1)
      {
        game.entries.digits[cell] = solution->digits[cell];
        position = nf_game_position (&game);
        cell = -1;
      }
  for (int cell = 0; cell < NF_CELLS && style->has_notes; cell++)
    {
      const NfDigits all = position.candidates.in[cell];
      const NfDigits fewer = all & (g_rand_int (rand) | nf_digit_bit (solution->digits[cell]));

      game.notes.in[cell] = nf_digits_count (fewer) > 1 ? fewer : all;
    }
  if (style->has_free_notes)
    nf_notes_interpret (&game);
  else
    nf_notes_mark_complete (&game, NF_ALL_CELLS);
  return game;
}

static void
write_library_line (GString *out, const NfGame *game)
{
  g_autofree char *line = nf_write_game_line (game);

  g_string_append_printf (out, ":0110-1:27%s213::\n", line + strlen (":0000:x"));
}

static void
write_bare_line (GString *out, const NfGame *game)
{
  g_autofree char *line = nf_write_game_line (game);

  line[strlen (line) - strlen ("::")] = '\0';
  g_string_append_printf (out, "Stuck here: %s - any hints?\n", line + strlen (":0000:x:"));
}

static void
append_framed (GString *out, const NfGrid *grid)
{
  const NfGridLine line = nf_grid_to_line (grid);

  for (const char *row = line.text; *row != '\0'; row += NF_SIDE)
    g_string_append_printf (out, "%s |%.3s|%.3s|%.3s|\n",
                            row == line.text              ? " *-----------*\n"
                            : (row - line.text) % 27 == 0 ? " |---+---+---|\n"
                                                          : "",
                            row, row + 3, row + 6);
  g_string_append (out, " *-----------*\n\n\n");
}

static void
write_simple_sudoku (GString *out, const NfGame *game)
{
  append_framed (out, &game->puzzle.clues);
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&game->entries))
    g_string_append_printf (out, "I%02d%d\n", cell, game->entries.digits[cell]);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&game->notes))
    NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~game->notes.in[cell])
      g_string_append_printf (out, "E%02d%03d\n", cell, digit);
}

static void
write_grids (GString *out, const NfGame *game, gboolean has_middle)
{
  const NfPosition position = nf_game_position (game);
  g_autofree char *marks = nf_write_pencil_marks (&position);

  append_framed (out, &game->puzzle.clues);
  if (has_middle)
    append_framed (out, &position.grid);
  g_string_append (out, marks);
}

static void
write_three_grids (GString *out, const NfGame *game)
{
  write_grids (out, game, TRUE);
}

static void
write_two_grids (GString *out, const NfGame *game)
{
  write_grids (out, game, FALSE);
}

static void
write_sudocue (GString *out, const NfGame *game)
{
  const NfPosition position = nf_game_position (game);

  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append_printf (out, "%s%s%c", game->entries.digits[cell] != 0 ? "u" : "",
                            nf_write_cell (&position, cell).text,
                            nf_cell_column (cell) == NF_SIDE - 1 ? '\n' : ' ');
}

static void
write_sadman (GString *out, const NfGame *game)
{
  const NfGrid grids[] = { game->puzzle.clues, nf_game_grid (game) };

  g_string_append (out, "#AAnonymous\n");
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_string_append (out, i == 0 ? "[Puzzle]\n" : "[State]\n");
      for (int row = 0; row < NF_SIDE; row++)
        g_string_append_printf (out, "%.9s\n",
                                nf_grid_to_line (&grids[i]).text + nf_cell_at (row, 0));
    }
}

static void
write_gnome_sudoku (GString *out, const NfGame *game)
{
  const NfGrid grid = nf_game_grid (game);

  g_string_append (out, "{\"time_elapsed\": 3.5, \"cells\": [");
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      g_string_append_printf (
          out, "%s\n{\"position\":[%d,%d],\"value\":%d,\"fixed\":%s,\"earmarks\":[",
          cell > 0 ? "," : "", nf_cell_row (cell), nf_cell_column (cell), grid.digits[cell],
          game->puzzle.clues.digits[cell] != 0 ? "true" : "false");
      NF_FOR_EACH_DIGIT (digit, game->notes.in[cell])
        g_string_append_printf (out, "%s%d", out->str[out->len - 1] == '[' ? "" : ",", digit);
      g_string_append (out, "]}");
    }
  g_string_append (out, "]}\n");
}

static void
write_opensudoku (GString *out, const NfGame *game, int version)
{
  const NfGrid grid = nf_game_grid (game);

  g_string_append_printf (out, "<opensudoku><game %s=\"version: %d&#10;",
                          version < 5 ? "data" : "cells_data", version);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits notes = game->notes.in[cell];

      g_string_append_printf (out, "%d|", grid.digits[cell]);
      NF_FOR_EACH_DIGIT (digit, version == 1 ? notes : 0)
        g_string_append_printf (out, "%d,", digit);
      if (version == 1)
        g_string_append (out, notes == 0 ? "-|" : "|");
      else if (version == 2)
        g_string_append_printf (out, "%d||", notes);
      else
        g_string_append_printf (out, "%d|%d|%s", notes & 0xf, notes & ~0xf,
                                version == 5 ? "0|" : "");
      g_string_append_printf (out, "%d|", game->puzzle.clues.digits[cell] == 0);
    }
  g_string_append (out, "\"/></opensudoku>\n");
}

static void
write_opensudoku_1 (GString *out, const NfGame *game)
{
  write_opensudoku (out, game, 1);
}

static void
write_opensudoku_2 (GString *out, const NfGame *game)
{
  write_opensudoku (out, game, 2);
}

static void
write_opensudoku_4 (GString *out, const NfGame *game)
{
  write_opensudoku (out, game, 4);
}

static void
write_opensudoku_5 (GString *out, const NfGame *game)
{
  write_opensudoku (out, game, 5);
}

static void
write_sudokuwiki (GString *out, const NfGame *game)
{
  g_string_append (out, "See [this](https://www.sudokuwiki.org/sudoku.htm%3Fbd%3DS9B");
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int value = game->notes.in[cell] != 0         ? game->notes.in[cell] + 18
                        : game->entries.digits[cell] != 0 ? game->entries.digits[cell] + 9
                                                          : game->puzzle.clues.digits[cell];

      g_string_append_printf (out, "%c%c", base_36[value / 36], base_36[value % 36]);
    }
  g_string_append (out, ").\n");
}

static void
write_older_sudokuwiki (GString *out, const NfGame *game)
{
  const NfGrid grid = nf_game_grid (game);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int mask =
          grid.digits[cell] != 0 ? nf_digit_bit (grid.digits[cell]) : game->notes.in[cell];
      const int value = 2 * mask + (game->puzzle.clues.digits[cell] != 0);

      g_string_append_printf (out, "%c%c", base_36[value / 32], base_36[value % 32]);
    }
  g_string_append_c (out, '\n');
}

void
append_coach_state (GString *out, const char *json)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  const gsize room = strlen (json) / 64 + 4096;
  g_autofree guint8 *packed = g_malloc0 (room + 1);
  gsize used = 0;
  gsize size = 0;

  if (g_converter_convert (G_CONVERTER (zlib), json, strlen (json), packed, room,
                           G_CONVERTER_INPUT_AT_END, &used, &size, NULL)
      != G_CONVERTER_FINISHED)
    g_error ("The state does not fit");
  g_string_append (out, "SCv7_32_");
  for (gsize bit = 0; bit < size * 8; bit += 5)
    g_string_append_c (
        out, base_36[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (11 - bit % 8) & 31]);
  g_string_append_c (out, '\n');
}

static void
write_sudoku_coach (GString *out, const NfGame *game)
{
  g_autoptr (GString) json = g_string_new (NULL);

  g_string_printf (
      json,
      "{\"gridSize\":9,\"givenDigits\":\"%s\",\"userDigits\":\"%s\",\"userCellCandidates\":\"",
      nf_grid_to_line (&game->puzzle.clues).text, nf_grid_to_line (&game->entries).text);
  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append_printf (json, "%d%s", 2 * game->notes.in[cell],
                            cell < NF_CELLS - 1 ? "-" : "\"}");
  append_coach_state (out, json->str);
}

static void
write_solo (GString *out, const NfGame *game)
{
  g_string_append (out, "3x3:");
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int digit = game->puzzle.clues.digits[cell];
      char *last = &out->str[out->len - 1];

      if (digit != 0)
        g_string_append_printf (out, "%s%d", g_ascii_isdigit (*last) ? "_" : "", digit);
      else if (g_ascii_isalpha (*last) && *last != 'z')
        (*last)++;
      else
        g_string_append_c (out, 'a');
    }
  g_string_append_c (out, '\n');
}

const GameStyle game_styles[] = {
  { "HoDoKu", write_library_line, TRUE, TRUE, TRUE, FALSE },
  { "HoDoKu, bare", write_bare_line, TRUE, TRUE, TRUE, FALSE },
  { "Simple Sudoku", write_simple_sudoku, TRUE, TRUE, FALSE, FALSE },
  { "three grids", write_three_grids, TRUE, TRUE, FALSE, FALSE },
  { "two grids", write_two_grids, TRUE, TRUE, FALSE, FALSE },
  { "SudoCue", write_sudocue, TRUE, TRUE, FALSE, FALSE },
  { "SadMan", write_sadman, TRUE, FALSE, FALSE, FALSE },
  { "GNOME Sudoku", write_gnome_sudoku, TRUE, TRUE, FALSE, TRUE },
  { "OpenSudoku 1", write_opensudoku_1, TRUE, TRUE, FALSE, TRUE },
  { "OpenSudoku 2", write_opensudoku_2, TRUE, TRUE, FALSE, TRUE },
  { "OpenSudoku 4", write_opensudoku_4, TRUE, TRUE, FALSE, TRUE },
  { "OpenSudoku 5", write_opensudoku_5, TRUE, TRUE, FALSE, TRUE },
  { "SudokuWiki", write_sudokuwiki, TRUE, TRUE, TRUE, FALSE },
  { "SudokuWiki, older", write_older_sudokuwiki, TRUE, TRUE, TRUE, FALSE },
  { "sudoku.coach", write_sudoku_coach, TRUE, TRUE, TRUE, TRUE },
  { "Solo", write_solo, FALSE, FALSE, TRUE, FALSE },
};

const gsize game_style_count = G_N_ELEMENTS (game_styles);
