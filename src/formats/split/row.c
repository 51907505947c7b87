#include "formats/split/row.h"

enum
{
  BOX_SIDE = 3,
  SMALLEST_SIDE = 4,
  LETTERED_SIDE = 16,
  /* Four groups, between two labels. */
  MAX_PACKED_WORDS = 6,
};

const NfFieldValue *
nf_row_cell (const NfRow *row, int column)
{
  static const NfFieldValue empty = { .kind = NF_FIELD_EMPTY, .value = -1 };

  return column >= 0 && column < row->width ? &row->cells[column] : &empty;
}

gboolean
nf_row_is_separated (const NfRow *row)
{
  return row->style != NF_STYLE_SPACED && row->style != NF_STYLE_PACKED
         && row->style != NF_STYLE_LIST;
}

static void
add_cell (NfRow *row, NfSpan field, const char *line)
{
  if (row->width == NF_MAX_ROW_CELLS)
    return;
  row->cells[row->width] = nf_field_read (field);
  row->cells[row->width++].offset = MIN (field.start - line, G_MAXUINT16);
}

static void
read_fields (NfRow *row, const NfFields *fields)
{
  row->width = 0;
  row->style = fields->separator;
  for (int i = 0; i < fields->count; i++)
    if (nf_span_length (fields->at[i]) != 1 || *fields->at[i].start != '|')
      add_cell (row, fields->at[i], fields->line.start);
}

static int
count_kind (const NfRow *row, NfFieldKind kind)
{
  int count = 0;

  for (int i = 0; i < row->width; i++)
    count += row->cells[i].kind == kind;
  return count;
}

int
nf_row_count_values (const NfRow *row)
{
  return __builtin_popcountll (nf_row_valued_columns (row));
}

guint64
nf_row_valued_columns (const NfRow *row)
{
  guint64 columns = 0;

  for (int i = 0; i < row->width; i++)
    columns |= (guint64) nf_field_is_value (&row->cells[i]) << i;
  return columns;
}

gboolean
nf_row_leaves_blanks_empty (const NfRow *row)
{
  return nf_row_is_separated (row) && !row->is_drawn && row->cells->kind != NF_FIELD_LABEL
         && count_kind (row, NF_FIELD_EMPTY) > 1 && count_kind (row, NF_FIELD_BLANK) <= 1;
}

gboolean
nf_row_has_sums (const NfRow *row)
{
  int sums = 0;

  for (int i = 0; i < row->width; i++)
    sums += row->cells[i].value > NF_SIDE && row->cells[i].value <= NF_SIDE * (NF_SIDE + 1) / 2;
  return sums > 1 && sums + 1 >= count_kind (row, NF_FIELD_NUMBER);
}

gboolean
nf_row_is_like_grid (const NfRow *row)
{
  const guint64 values = nf_row_valued_columns (row);
  NfDigits digits = 0;

  for (int i = 0; i < row->width; i++)
    digits |= row->cells[i].kind == NF_FIELD_DIGIT ? row->cells[i].marks : 0;
  return row->role == NF_ROW_DATA && values != 0 && !nf_row_has_sums (row)
         && values >> __builtin_ctzll (values) >> SMALLEST_SIDE != 0
         && nf_digits_count (digits) + 1 >= count_kind (row, NF_FIELD_DIGIT);
}

static gboolean
is_date (NfSpan word)
{
  return nf_span_length (word) == 10 && nf_span_count (word, "0123456789") == 8
         && ((word.start[4] == '-' && word.start[7] == '-')
             || (word.start[2] == '.' && word.start[5] == '.' && word.start[6] == '2'));
}

/* Larger grids use letters too, and a slip may put in anything. */
static gboolean
is_packed_word (NfSpan word)
{
  const gsize length = nf_span_length (word);
  const gsize symbols = nf_span_count (word, NF_CELL_SYMBOLS);

  /* Half of a lettered row is blanks and digits; a row of about nine may have two slips. */
  if (length == 16 || length == 25)
    return symbols * 2 >= length;
  return length >= SMALLEST_SIDE && symbols + (length >= NF_SIDE - 1 ? 2 : 0) >= length
         && !is_date (word);
}

static void
add_characters (NfRow *row, NfSpan word, const char *line)
{
  for (const char *c = word.start; c < word.end; c = g_utf8_find_next_char (c, NULL))
    add_cell (row, (NfSpan){ c, g_utf8_find_next_char (c, NULL) }, line);
}

/* "53..7....", "53. .7. ..." or "A |53.|.7.|...|". */
static gboolean
read_packed (NfRow *row, NfSpan line)
{
  NfSpan words[MAX_PACKED_WORDS + 1];
  NfSpan rest = line;
  int count = 0;

  while (count < (int) G_N_ELEMENTS (words)
         && nf_span_take_token (&rest, " \t|!,;\"'=", &words[count]))
    count++;

  const gboolean is_labelled =
      count > 1
      && (nf_span_length (words[0]) == 1 || nf_field_read (words[0]).kind == NF_FIELD_LABEL);
  const gboolean is_labelled_twice = is_labelled && count > 2
                                     && nf_span_length (words[count - 1]) == 1
                                     && *words[count - 1].start == *words[0].start;
  const NfSpan *groups = words + is_labelled;
  const int group_count = count - is_labelled - is_labelled_twice;
  gboolean is_packed = group_count == 1 && is_packed_word (groups[0])
                       && (!is_labelled || nf_span_length (groups[0]) == NF_SIDE);

  if (group_count == BOX_SIDE || group_count == SMALLEST_SIDE)
    {
      const NfSpan all = { groups[0].start, groups[group_count - 1].end };

      /* "1.0 2.0 5.0" are three numbers. */
      is_packed = nf_span_count (all, NF_CELL_SYMBOLS) >= NF_SIDE - 1
                  && (nf_span_count (all, ".") == 0 || nf_span_count (all, "0") == 0);
      for (int i = 0; i < group_count; i++)
        is_packed &= nf_span_length (groups[i]) == (gsize) group_count;
    }
  if (!is_packed)
    return FALSE;

  row->width = 0;
  row->style = NF_STYLE_PACKED;
  if (is_labelled)
    add_cell (row, words[0], line.start);
  for (int i = 0; i < group_count; i++)
    add_characters (row, groups[i], line.start);
  return TRUE;
}

/* "| 5 3   |   7   |       |": spaces are blanks, and a digit's place tells its column. */
static gboolean
read_boxes (NfRow *row, NfSpan line)
{
  const gsize bar_count = nf_span_count (line, "|");
  const char *bars[BOX_SIDE + 1] = { 0 };
  int found = bar_count == 2;

  if ((bar_count != 2 && bar_count != 4) || !nf_span_is_all (line, "123456789| "))
    return FALSE;
  for (const char *c = line.start; c < line.end; c++)
    if (*c == '|')
      bars[found++] = c;

  const int span = bars[2] - bars[1];
  const int stride = span / BOX_SIDE;
  NfRow boxes = { .width = NF_SIDE };

  for (int column = 0; column < NF_SIDE; column++)
    boxes.cells[column] = *nf_row_cell (&boxes, NF_SIDE);
  for (const char *c = line.start; c < line.end; c++)
    {
      const int place = c - bars[1] + span - 1;
      const int column = stride > 0 ? place / span * BOX_SIDE + place % span / stride : 0;

      if (!g_ascii_isdigit (*c))
        continue;
      if (stride == 0 || place < 0 || place % span / stride >= BOX_SIDE || column >= NF_SIDE
          || boxes.cells[column].kind != NF_FIELD_EMPTY
          || (stride > 1 && c > line.start && g_ascii_isdigit (c[-1])))
        return FALSE;
      boxes.cells[column] = nf_field_read ((NfSpan){ c, c + 1 });
    }

  memcpy (row->cells, boxes.cells, sizeof row->cells);
  row->width = NF_SIDE;
  row->inner_bars[0] = bars[1] - line.start;
  row->inner_bars[1] = bars[2] - line.start;
  return TRUE;
}

/* "5,3,0 | 0,7,0 | 0,0,0": one separator between cells, and another between boxes. */
static void
read_mixed (NfRow *row, NfSpan line)
{
  NfRow mixed = *row;
  NfSpan word;

  mixed.width = 0;
  for (NfSpan rest = line; nf_span_take_token (&rest, " \t,;|:+", &word);)
    add_cell (&mixed, word, line.start);
  if (mixed.width == NF_SIDE && nf_row_count_values (&mixed) == NF_SIDE)
    *row = mixed;
}

static gboolean
is_numbering (const NfRow *row)
{
  if (nf_row_count_values (row) != NF_SIDE)
    return FALSE;

  const NfFieldValue *cells = &row->cells[__builtin_ctzll (nf_row_valued_columns (row))];

  for (int i = 0; i < NF_SIDE; i++)
    if (cells[i].value != cells[0].value + i)
      return FALSE;
  return cells[0].value == 0 || cells[0].value == 1;
}

static gboolean
is_alphabet (const NfRow *row)
{
  int steps = 0;

  for (int i = 1; i < row->width; i++)
    steps += row->cells[i].kind == NF_FIELD_LABEL
             && row->cells[i].excerpt[0] == row->cells[i - 1].excerpt[0] + 1;
  return steps >= 2 && steps + 1 >= count_kind (row, NF_FIELD_LABEL) - 1
         && nf_row_count_values (row) == 0;
}

static char
ruler_sign (const NfRow *row)
{
  const char sign = row->cells[0].excerpt[0];

  for (int i = 0; i < row->width; i++)
    if (row->cells[i].kind != NF_FIELD_EMPTY && row->cells[i].excerpt[0] != sign)
      return 0;
  return count_kind (row, NF_FIELD_BLANK) == NF_SIDE && nf_is_one_of (sign, "-_*") ? sign : 0;
}

/* FALSE for text. */
static gboolean
assign_role (NfRow *row)
{
  const int values = nf_row_count_values (row);
  const int plain = values - count_kind (row, NF_FIELD_NUMBER);
  const int labels = count_kind (row, NF_FIELD_LABEL);
  int words = 0;
  int long_words = 0;

  /* Further right there may be notes. */
  for (int i = 0; i < MIN (row->width, NF_SIDE); i++)
    if (row->cells[i].kind == NF_FIELD_TEXT)
      {
        words++;
        long_words += strlen (row->cells[i].excerpt) > 2;
      }

  /* A title may have numbers in it (“Puzzle 3 of 9”), so a word outweighs two of them. */
  const gboolean is_mostly_cells =
      values > 2 * words + labels || (plain > 0 && words == 0) || plain > words + 1;
  /* Slips of a key or two in an empty row, and not the letters of a header. */
  const gboolean has_stray_letters = row->width >= NF_SIDE && long_words == 0 && words <= 2
                                     && !is_alphabet (row)
                                     && (labels < NF_SIDE || row->width > NF_SIDE + 1);
  const gboolean is_nearly_triple = row->width == 3 && plain == 2;
  const gboolean has_word_among_digits =
      words == 1 && nf_row_is_separated (row)
      && ((row->width >= NF_SIDE && plain > 0) || is_nearly_triple);

  if (count_kind (row, NF_FIELD_EMPTY) == row->width)
    row->role = NF_ROW_BLANK;
  else if (is_numbering (row))
    row->role = NF_ROW_NUMBERING;
  else if (is_mostly_cells)
    row->role = plain == 0 && values < SMALLEST_SIDE ? NF_ROW_DOUBTFUL : NF_ROW_DATA;
  else if (has_stray_letters)
    row->role = labels > 1 && row->width >= LETTERED_SIDE ? NF_ROW_DATA : NF_ROW_DOUBTFUL;
  else if (has_word_among_digits)
    row->role = NF_ROW_DOUBTFUL;
  else
    return FALSE;
  return TRUE;
}

/* A spreadsheet that expected another separator keeps the whole row in one field. */
static void
unpack_lone_field (NfFields *fields)
{
  NfSpan lone = { 0 };

  for (int i = 0; i < fields->count; i++)
    if (nf_span_length (fields->at[i]) > 0)
      {
        if (lone.start != NULL)
          return;
        lone = fields->at[i];
      }
  if (lone.start != NULL && nf_span_count (lone, ",;\t| ") >= NF_SIDE - 1
      && nf_span_count (lone, "\"") <= 2)
    nf_fields_split (fields, nf_span_strip (lone, "\""), 0);
}

/* The sentence or the notation of a step, under its grid. The digits and dashes in it make no row.
 */
static gboolean
is_step_text (const NfRow *row, NfSpan line)
{
  int run = 0;

  for (int i = 0; i < row->width && run < NF_SIDE - 1; i++)
    run = row->cells[i].kind != NF_FIELD_TEXT ? run + 1 : 0;
  return run < NF_SIDE - 1
         && ((row->cells[0].kind == NF_FIELD_TEXT && line.end[-1] == '.')
             || g_strstr_len (line.start, line.end - line.start, "。") != NULL
             || g_strstr_len (line.start, line.end - line.start, " => ") != NULL);
}

gboolean
nf_row_read (NfRow *row, NfFields *fields, guint64 line)
{
  unpack_lone_field (fields);
  *row = (NfRow){ .line = line, .is_drawn = nf_span_count (fields->line, "|") >= 2 };
  read_fields (row, fields);

  const int empties = count_kind (row, NF_FIELD_EMPTY);

  /* Where the fields fall short of a row, and are not a sheet's, there are other ways to split. */
  if (nf_row_count_values (row) < NF_SIDE && empties <= 1 && !read_boxes (row, fields->line)
      && !(row->width <= MAX_PACKED_WORDS && read_packed (row, fields->line))
      && row->width < NF_SIDE + empties)
    read_mixed (row, fields->line);

  if (nf_is_ruler (fields->line) && (empties < row->width || empties < NF_SIDE))
    {
      row->ruler = ruler_sign (row);
      if (count_kind (row, NF_FIELD_BLANK) != NF_SIDE || count_kind (row, NF_FIELD_TEXT) > 0)
        return FALSE;
    }
  return row->width > 0 && assign_role (row) && !is_step_text (row, fields->line);
}

gboolean
nf_row_read_cells (NfRow *row, const NfFields *cells, char style, guint64 line)
{
  *row = (NfRow){ .line = line };
  read_fields (row, cells);
  row->style = style;
  if (row->width == 0 || !assign_role (row))
    return FALSE;
  /* A list has no padding. */
  if (row->role == NF_ROW_BLANK && style == NF_STYLE_LIST)
    row->role = NF_ROW_DATA;
  return TRUE;
}
