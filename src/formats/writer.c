#include "formats/writer.h"

#include "formats/split/field-value.h"

enum
{
  BYTE_ORDER_MARK = 0xfeff,
  FULL_WIDTH_ZERO = 0xff10,
};

const NfDialect nf_default_dialect = { .separator = ",", .blank = "0", .line_end = "\n" };

static void
append_cell (GString *text, int digit, const NfDialect *dialect)
{
  if (digit == 0)
    {
      g_string_append (text, dialect->blank);
      return;
    }
  g_string_append (text, dialect->digit_prefix);
  g_string_append_unichar (text, (dialect->full_width_digits ? FULL_WIDTH_ZERO : '0') + digit);
  g_string_append (text, dialect->digit_suffix);
}

GBytes *
nf_write_grid (const NfGrid *grid, const NfDialect *dialect)
{
  GString *text = g_string_sized_new (256);

  if (dialect->byte_order_mark)
    g_string_append_unichar (text, BYTE_ORDER_MARK);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const gboolean ends_row = nf_cell_column (cell) == NF_SIDE - 1;

      append_cell (text, grid->digits[cell], dialect);
      if (!ends_row || dialect->trailing_separator)
        g_string_append (text, dialect->separator);
      if (ends_row)
        g_string_append (text, dialect->line_end);
    }

  gsize length = 0;
  char *encoded = dialect->encoding == NULL ? NULL
                                            : g_convert (text->str, text->len, dialect->encoding,
                                                         "UTF-8", NULL, &length, NULL);

  /* UTF-8 also stands in for an encoding that cannot spell the dialect. */
  if (encoded == NULL)
    return g_string_free_to_bytes (text);
  g_string_free (text, TRUE);
  return g_bytes_new_take (encoded, length);
}

NfCellText
nf_write_cell (const NfPosition *position, int cell)
{
  const int filled = position->grid.digits[cell];
  const NfDigits digits = filled != 0 ? nf_digit_bit (filled) : position->candidates.in[cell];
  NfCellText list = { NF_NO_MARKS };

  if (digits != 0)
    g_strlcpy (list.text, nf_digits_text (digits).text, sizeof list.text);
  return list;
}

static void
append_ruler (GString *text, const int widths[NF_SIDE])
{
  for (int column = 0; column < NF_SIDE; column++)
    {
      g_string_append (text, column % 3 == 0 ? "+-" : "-");
      for (int i = 0; i <= widths[column]; i++)
        g_string_append_c (text, '-');
    }
  g_string_append (text, "+\n");
}

char *
nf_write_cell_grid (const NfCellText cells[NF_CELLS])
{
  GString *text = g_string_new (NULL);
  int widths[NF_SIDE] = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int width = strlen (cells[cell].text);

      widths[nf_cell_column (cell)] = MAX (widths[nf_cell_column (cell)], width);
    }

  for (int row = 0; row < NF_SIDE; row++)
    {
      if (row % 3 == 0)
        append_ruler (text, widths);
      for (int column = 0; column < NF_SIDE; column++)
        g_string_append_printf (text, "%s %-*s ", column % 3 == 0 ? "|" : "", widths[column],
                                cells[nf_cell_at (row, column)].text);
      g_string_append (text, "|\n");
    }
  append_ruler (text, widths);
  return g_string_free (text, FALSE);
}

char *
nf_write_pencil_marks (const NfPosition *position)
{
  NfCellText cells[NF_CELLS];

  for (int cell = 0; cell < NF_CELLS; cell++)
    cells[cell] = nf_write_cell (position, cell);
  return nf_write_cell_grid (cells);
}

char *
nf_write_game_line (const NfGame *game)
{
  const NfPosition claimed = nf_game_position (game);
  GString *text = g_string_new (":0000:x:");
  const char *space = "";
  NfPosition plain;

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int digit = claimed.grid.digits[cell];

      if (digit != game->puzzle.clues.digits[cell])
        g_string_append_c (text, '+');
      g_string_append_c (text, digit != 0 ? '0' + digit : '.');
    }
  g_string_append_c (text, ':');

  nf_position_init_from_grid (&plain, &claimed.grid);
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, plain.candidates.in[cell] & ~claimed.candidates.in[cell])
      {
        g_string_append_printf (text, "%s%d%d%d", space, digit, nf_cell_row (cell) + 1,
                                nf_cell_column (cell) + 1);
        space = " ";
      }
  g_string_append (text, "::");
  return g_string_free (text, FALSE);
}
