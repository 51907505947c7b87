#include "formats/listing/inline.h"

#include "formats/split/field-value.h"
#include "formats/split/fields.h"
#include "formats/split/lists.h"

#include <glib/gi18n.h>

enum
{
  POSITION_LENGTH = NF_CELLS * NF_SIDE,
  /* Longer than a row of any grid, and than any number that a program prints. */
  SHORTEST_NEAR_MISS = 27,
  NOT_A_CELL = 0xff,
  /* More than the longest line has room for puzzles. */
  MAX_FINDS = NF_MAX_LINE_BYTES / NF_CELLS,
  SHORTEST_FIND = sizeof "1E+80" - 1,
  LONGEST_NUMBER = 48,
  SHORTEST_CODE = 37, /* longer than a UUID */
  SHA1_LENGTH = 40,
  SHA256_LENGTH = 64,
};

static inline guint8
symbol_value (char c)
{
  /* A dot and a digit take the same branch, which can then be predicted. */
  const guint8 value = (c - '0') * (c != '.');

  if (value <= NF_SIDE)
    return value;
  return nf_is_one_of (c, NF_BLANK_SYMBOLS) ? 0 : NOT_A_CELL;
}

static gboolean
read_grid (NfSpan run, NfFind *find)
{
  guint8 seen = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    seen |= find->puzzle.clues.digits[cell] = symbol_value (run.start[cell]);
  return seen != NOT_A_CELL;
}

static void
read_position (NfSpan run, NfFind *find)
{
  NfCandidateSet marks = { 0 };

  for (int i = 0; i < POSITION_LENGTH; i++)
    {
      const int digit = symbol_value (run.start[i]);

      if (digit != 0 && digit != i % NF_SIDE + 1)
        {
          find->kind = NF_FIND_WRONG_SYMBOL;
          find->count = i + 1;
          return;
        }
      if (digit != 0)
        marks.in[i / NF_SIDE] |= nf_digit_bit (digit);
    }
  nf_puzzle_from_marks (&find->puzzle, &marks);
}

/* 4.30021E+78 */
static gboolean
is_rounded (NfSpan word)
{
  const gsize length = nf_span_length (word);

  return length >= SHORTEST_FIND && g_ascii_toupper (word.end[-4]) == 'E' && word.end[-3] == '+'
         && nf_is_one_of (word.end[-2], "5678") && g_ascii_isdigit (word.end[-1])
         && nf_span_is_all ((NfSpan){ word.start, word.end - 4 }, "0123456789.");
}

static gboolean
is_other_size (NfSpan word, gsize symbols)
{
  const gsize length = nf_span_length (word);
  const int side = nf_other_side_for (length);

  /* Larger grids use letters, but a third are blanks or digits. Smaller ones need four clues. */
  if (side > NF_SIDE)
    return symbols * 3 >= length;
  return side > 0 && nf_span_is_all (word, side == 4 ? ".01234" : ".0123456")
         && nf_span_count (word, "123456") >= 4;
}

static gboolean
read_near_miss (NfSpan word, NfFind *find)
{
  const gsize length = nf_span_length (word);
  const gsize symbols = nf_span_count (word, NF_CELL_SYMBOLS);

  if (is_other_size (word, symbols))
    {
      find->kind = NF_FIND_OTHER_SIZE;
      find->count = nf_other_side_for (length);
      return TRUE;
    }
  /* Seven eighths of a slip are still cells, which is not so of a hash or a word. Exactly 81
   * characters are suspect with far fewer. With hardly a digit or a dot, it is a ruler. */
  if (length < SHORTEST_NEAR_MISS || symbols * 8 < length * (length == NF_CELLS ? 1 : 7)
      || (nf_span_count (word, "0123456789") < 4 && nf_span_count (word, ".") * 2 < length))
    return FALSE;

  find->kind = symbols == length ? NF_FIND_WRONG_LENGTH : NF_FIND_WRONG_SYMBOL;
  while ((gsize) find->count < length && symbol_value (word.start[find->count]) != NOT_A_CELL)
    find->count++;
  find->count += symbols != length;
  return TRUE;
}

static gboolean
read_word (NfSpan word, NfFind *find)
{
  const gsize length = nf_span_length (word);

  if (is_rounded (word))
    {
      find->kind = NF_FIND_ROUNDED;
      return TRUE;
    }
  /* A ruler may be of any length. */
  if (nf_span_is_all (word, ".-_*+") && !nf_span_is_all (word, "."))
    return FALSE;
  if (length == NF_CELLS && read_grid (word, find))
    return TRUE;
  if (length == POSITION_LENGTH)
    {
      read_position (word, find);
      return TRUE;
    }
  /* One digit may be printed with a great many decimals. */
  if (length < LONGEST_NUMBER && word.start[1] == '.' && nf_field_read (word).kind != NF_FIELD_TEXT)
    return FALSE;
  return read_near_miss (word, find);
}

static inline gboolean
is_word_character (char c)
{
  return (guint8) ((c - '0') * (c != '.')) <= NF_SIDE || g_ascii_isalpha (c)
         || nf_is_one_of (c, "_-*?+");
}

void
nf_find_runs (NfSpan text, int field, GArray *finds)
{
  for (const char *c = text.start; c < text.end && finds->len < MAX_FINDS; c++)
    {
      const char *start = c;

      while (c < text.end && is_word_character (*c))
        c++;
      if (c - start >= SHORTEST_FIND)
        {
          NfFind find = { .text = { start, c }, .field = field };

          if (read_word (find.text, &find))
            g_array_append_val (finds, find);
        }
      if (c == text.end)
        break;
    }
}

gboolean
nf_finds_have_puzzle (const GArray *finds)
{
  for (guint i = 0; i < finds->len; i++)
    if (g_array_index (finds, NfFind, i).kind == NF_FIND_PUZZLE)
      return TRUE;
  return FALSE;
}

typedef struct
{
  NfGrid grid;
  int count;
  int group;      /* the length of the packed groups, or 1 for single cells */
  int full_marks; /* groups that read 123456789 */
  gboolean has_empty_fields;
  gboolean is_uneven;
} Spread;

static void
add_digit (Spread *spread, int digit)
{
  if (spread->count < NF_CELLS)
    spread->grid.digits[spread->count] = digit;
  spread->count++;
}

static gboolean
add_word (Spread *spread, NfSpan word)
{
  const int length = MIN (nf_span_length (word), NF_CELLS);
  const gboolean may_be_group = (length == 3 || length == NF_SIDE || length == 3 * NF_SIDE)
                                && nf_span_is_all (word, NF_CELL_SYMBOLS);
  /* Among groups 000 is three blanks, and among numbers 5.0 is a five. */
  const gboolean is_group =
      spread->group > 1
          ? nf_span_is_all (word, NF_CELL_SYMBOLS)
          : spread->group == 0 && may_be_group && !(word.start[1] == '.' && word.end[-1] == '0');

  if (spread->group == 0)
    spread->group = is_group ? length : 1;
  if (is_group)
    {
      spread->is_uneven |= length != spread->group;
      spread->full_marks += nf_span_is_among (word, "123456789 ");
      for (int i = 0; i < length; i++)
        add_digit (spread, symbol_value (word.start[i]));
      return TRUE;
    }

  const NfFieldValue cell = nf_field_read (word);

  add_digit (spread, MAX (cell.value, 0) % (NF_SIDE + 1));
  return spread->group == 1 && nf_field_is_plain (&cell);
}

/* One line of the text. FALSE at anything but cells and punctuation. */
static gboolean
add_line (Spread *spread, NfSpan line)
{
  static const char punctuation[] = " \t,;|/\"'" NF_OPENERS NF_CLOSERS;
  const gboolean semicolons_end_rows = nf_span_count (line, ";") <= NF_SIDE;
  gboolean is_field_empty = TRUE;

  for (const char *c = line.start; c < line.end;)
    {
      const char *start = c;

      if (!nf_is_one_of (*c, punctuation))
        {
          while (c < line.end && !nf_is_one_of (*c, punctuation))
            c++;
          if (!add_word (spread, (NfSpan){ start, c }))
            return FALSE;
          is_field_empty = FALSE;
          continue;
        }
      /* '' or an empty field, and so a blank. */
      spread->has_empty_fields |= *c == ',' && is_field_empty;
      if (*c == ',' && is_field_empty)
        add_digit (spread, 0);
      if (nf_is_one_of (*c, NF_CLOSERS) && is_field_empty && c > line.start
          && nf_is_one_of (c[-1], "\"'"))
        add_digit (spread, 0);
      if (nf_is_one_of (*c, NF_CLOSERS "/") || (*c == ';' && semicolons_end_rows))
        spread->is_uneven |= spread->count % NF_SIDE != 0;
      if (!nf_is_one_of (*c, " \t\"'"))
        is_field_empty = *c == ',' || nf_is_one_of (*c, NF_OPENERS);
      c++;
    }
  if (spread->has_empty_fields && is_field_empty && spread->count % NF_SIDE == NF_SIDE - 1)
    add_digit (spread, 0);
  return TRUE;
}

/* Leaves out what stands around a list, as in array([…], dtype=int8). */
static NfSpan
outermost_list (NfSpan text)
{
  const char *open = memchr (text.start, '[', nf_span_length (text));
  const char *close = memrchr (text.start, ']', nf_span_length (text));

  if (open == NULL || close == NULL || close < open
      || nf_span_count ((NfSpan){ text.start, open }, ",;") > 0)
    return text;
  return (NfSpan){ open, close + 1 };
}

static gboolean
is_too_deep (NfSpan text)
{
  int depth = 0;

  for (const char *c = text.start; c < text.end && depth <= NF_MAX_NESTING; c++)
    depth += (*c == '[' || *c == '{' || *c == '(') - (*c == ']' || *c == '}' || *c == ')');
  return depth > NF_MAX_NESTING;
}

gboolean
nf_find_spread (NfSpan text, int field, NfFind *find)
{
  if (nf_span_length (text) <= NF_CELLS || is_too_deep (text))
    return FALSE;

  NfSpan rest = outermost_list (text);
  const gboolean is_list = *rest.start == '[';
  Spread spread = { 0 };
  NfSpan line;

  while (nf_span_take_token (&rest, "\n", &line))
    {
      if (nf_is_ruler (line) && nf_span_count (line, "-_*") != NF_SIDE)
        continue;
      if (!add_line (&spread, line))
        return FALSE;
      spread.is_uneven |= !is_list && rest.start < rest.end && spread.count % NF_SIDE != 0;
    }

  /* Nine times 123456789 is a row of pencil marks. */
  if (ABS (spread.count - NF_CELLS) > NF_MOST_CELLS_AMISS || spread.full_marks == NF_SIDE)
    return FALSE;
  *find = (NfFind){ .text = text, .count = spread.count, .field = field };
  if (spread.count != NF_CELLS)
    find->kind = NF_FIND_WRONG_LENGTH;
  else if (spread.is_uneven)
    find->kind = NF_FIND_UNEVEN_ROWS;
  else
    find->puzzle.clues = spread.grid;
  return TRUE;
}

gboolean
nf_find_in_text (NfSpan text, NfFind *find)
{
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (NfFind));

  if (nf_span_length (text) > NF_MAX_LINE_BYTES)
    return FALSE;
  nf_find_runs (text, 0, finds);
  if (finds->len > 0)
    *find = g_array_index (finds, NfFind, 0);
  return (finds->len > 0 && find->kind == NF_FIND_PUZZLE) || nf_find_spread (text, 0, find)
         || finds->len > 0;
}

static void
refuse_length (GArray *records, guint64 line, const NfFind *find)
{
  if (find->count < NF_CELLS && find->count > NF_CELLS - 2 * NF_SIDE && *find->text.start != '0'
      && nf_span_is_all (find->text, "0123456789"))
    nf_records_refuse (
        records, line,
        ngettext (
            /* Translators: the field's number in its line, and a count. */
            "field %d has %d digit, not 81; a spreadsheet may have dropped its leading zeros",
            "field %d has %d digits, not 81; a spreadsheet may have dropped its leading zeros",
            find->count),
        find->field + 1, find->count);
  else
    nf_records_refuse (
        records, line,
        /* Translators: the field's number in its line, and a count. */
        ngettext ("field %d has %d cell, not 81", "field %d has %d cells, not 81", find->count),
        find->field + 1, find->count);
}

void
nf_records_add_find (GArray *records, guint64 line, const NfFind *find)
{
  switch (find->kind)
    {
    case NF_FIND_PUZZLE:
      nf_records_add (records, line, &find->puzzle);
      break;
    case NF_FIND_WRONG_LENGTH:
      refuse_length (records, line, find);
      break;
    case NF_FIND_WRONG_SYMBOL:
      /* Translators: a place in the field, the field's number, and the character. */
      nf_records_refuse (records, line, _ ("character %d of field %d cannot stand there: “%c”"),
                         find->count, find->field + 1, find->text.start[find->count - 1]);
      break;
    case NF_FIND_UNEVEN_ROWS:
      nf_records_refuse (records, line, _ ("field %d has 81 cells, but not nine in each row"),
                         find->field + 1);
      break;
    case NF_FIND_ROUNDED:
      nf_records_refuse (
          records, line,
          _ ("a spreadsheet turned the 81 digits in field %d into a rounded number; they cannot be recovered, so import the original with that column as text"),
          find->field + 1);
      break;
    case NF_FIND_OTHER_SIZE:
      nf_records_refuse_size (records, line, find->count);
      break;
    }
}

gboolean
nf_is_code (NfSpan word)
{
  const char *tail = word.end;

  if (nf_span_length (word) < SHORTEST_CODE)
    return FALSE;
  while (tail > word.start && g_ascii_isxdigit (tail[-1]))
    tail--;

  const gboolean is_checksum = (word.end - tail == SHA1_LENGTH || word.end - tail == SHA256_LENGTH)
                               && (tail == word.start || nf_is_one_of (tail[-1], ":=/"));

  return nf_span_count ((NfSpan){ word.start, is_checksum ? tail : word.end }, "0123456789.")
         >= NF_FEWEST_CLUES;
}
