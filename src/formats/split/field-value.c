#include "formats/split/field-value.h"

#include <glib/gi18n.h>

static const char blank_words[] = "na n/a nan <na> #n/a null none nil undefined nothing missing "
                                  "empty blank np.nan \\n -- __ .. xx ?? [] ";

/* Takes off what spreadsheets, programs and Markdown put around a value. */
static NfSpan
unwrap (NfSpan field)
{
  if (nf_span_starts_with (field, "=\""))
    field.start++;
  if (nf_span_starts_with (field, "np.") && field.end[-1] == ')')
    {
      const char *open = memchr (field.start, '(', nf_span_length (field));

      if (open != NULL)
        field = (NfSpan){ open + 1, field.end - 1 };
    }
  if (nf_span_length (field) > 4 && nf_span_starts_with (field, "**") && field.end[-1] == '*')
    field = nf_span_strip (field, "*");
  return nf_span_strip (field, "\"'` \t\n");
}

/* Reads 5, 5., 5,0, 5.0e+00 and 5L. FALSE for all but whole numbers from -1 up. */
static gboolean
read_number (NfSpan field, int *value)
{
  char text[48];
  char *end = NULL;
  const gsize length = nf_span_length (field) - (field.end[-1] == 'L');

  if (g_ascii_isdigit (*field.start)
      && nf_span_is_among ((NfSpan){ field.start + 1, field.end }, " .0 "))
    {
      *value = *field.start - '0';
      return TRUE;
    }
  if (length == 0 || length >= sizeof text || field.start[0] == '.' || field.start[0] == ',')
    return FALSE;
  for (gsize i = 0; i < length; i++)
    {
      if (!nf_is_one_of (field.start[i], "0.123456789,eE+-"))
        return FALSE;
      text[i] = field.start[i] == ',' ? '.' : field.start[i];
    }
  text[length] = '\0';

  const double number = g_ascii_strtod (text, &end);

  if (*end != '\0' || field.end[-1] == ',' || number < -1 || number > G_MAXINT / 2)
    return FALSE;
  *value = (int) number;
  return *value == number;
}

NfDigits
nf_span_digits (NfSpan text)
{
  NfDigits digits = 0;

  for (const char *c = text.start; c < text.end; c++)
    digits |= *c >= '1' && *c <= '9' ? nf_digit_bit (*c - '0') : 0;
  return digits;
}

/* The empty set where @field is no list of different digits. */
static NfDigits
read_marks (NfSpan field)
{
  return nf_span_length (field) == (gsize) nf_digits_count (nf_span_digits (field))
             ? nf_span_digits (field)
             : 0;
}

/* A, r1, Row 1, 第1行, 1: or R's [1,]. */
static gboolean
is_label (NfSpan field)
{
  const char *digit = field.start;

  if (nf_span_length (nf_span_strip (field, ":)")) == 1 && g_ascii_isalpha (*field.start))
    return TRUE;
  while (digit < field.end && !g_ascii_isdigit (*digit))
    digit++;
  if (digit == field.end)
    return FALSE;

  const NfSpan before = nf_span_strip ((NfSpan){ field.start, digit }, " _");
  const NfSpan after = { digit + 1, field.end };

  return nf_span_is_among (before, " r row line [ 第 行 ")
         && nf_span_is_among (after, " : ) ,] 行 ");
}

static void
set_excerpt (NfFieldValue *cell, NfSpan field)
{
  const gboolean is_cut = nf_span_length (field) >= sizeof cell->excerpt;
  gsize length = is_cut ? sizeof cell->excerpt - sizeof "…" : nf_span_length (field);

  while (is_cut && length > 0 && (field.start[length] & 0xc0) == 0x80)
    length--;
  for (gsize i = 0; i < length; i++)
    cell->excerpt[i] = g_ascii_iscntrl (field.start[i]) ? ' ' : field.start[i];
  if (is_cut)
    memcpy (cell->excerpt + length, "…", sizeof "…");
}

static NfFieldKind
classify (NfSpan field, NfFieldValue *cell)
{
  const char first = *field.start;
  int value = 0;

  if (nf_span_length (field) == 1 && first != '0' && nf_is_one_of (first, NF_BLANK_SYMBOLS "oO#"))
    return NF_FIELD_BLANK;
  if (!read_number (field, &value))
    {
      if (nf_span_is_among (field, blank_words))
        return NF_FIELD_BLANK;
      if (nf_span_is_among (field, NF_NO_MARKS " "))
        return NF_FIELD_NUMBER;
      /* On forums, signs pick out the cells of a pattern. */
      cell->marks = read_marks (nf_span_strip (field, "*#^+"));
      if (cell->marks != 0)
        return NF_FIELD_NUMBER;
      return is_label (field) ? NF_FIELD_LABEL : NF_FIELD_TEXT;
    }

  cell->value = value;
  if (value <= 0)
    return NF_FIELD_BLANK;
  cell->marks = value <= NF_SIDE ? nf_digit_bit (value) : read_marks (field);
  return value <= NF_SIDE ? NF_FIELD_DIGIT : NF_FIELD_NUMBER;
}

/* By far the commonest field. */
static NfFieldValue
read_digit (int digit)
{
  return (NfFieldValue){
    .kind = digit == 0 ? NF_FIELD_BLANK : NF_FIELD_DIGIT,
    .value = digit,
    .marks = (1U << digit) >> 1,
    .excerpt = { '0' + digit },
  };
}

NfFieldValue
nf_field_read (NfSpan field)
{
  NfFieldValue cell = { .kind = NF_FIELD_EMPTY, .value = -1 };

  if (nf_span_length (field) == 1 && g_ascii_isdigit (*field.start))
    return read_digit (*field.start - '0');
  if (nf_span_length (field) > 0)
    field = unwrap (nf_span_trim (field));
  if (nf_span_length (field) > 0)
    {
      cell.kind = classify (field, &cell);
      set_excerpt (&cell, field);
    }
  return cell;
}

void
nf_puzzle_from_marks (NfPuzzle *puzzle, const NfCandidateSet *marks)
{
  *puzzle = (NfPuzzle){ 0 };
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      gboolean is_filled = nf_digits_count (marks->in[cell]) == 1;

      NF_FOR_EACH_CELL (peer, is_filled ? nf_peer_sets[cell] : NF_NO_CELLS)
        if ((marks->in[peer] & marks->in[cell]) != 0)
          is_filled = FALSE;

      if (is_filled)
        puzzle->clues.digits[cell] = nf_digits_first (marks->in[cell]);
      else
        puzzle->marks.in[cell] = marks->in[cell];
      puzzle->has_marks |= !is_filled;
    }
}

static gboolean
is_mark_list (const NfFieldValue *cell)
{
  return cell->kind == NF_FIELD_NUMBER && (cell->marks != 0 || cell->value < 0);
}

int
nf_puzzle_from_cells (NfPuzzle *puzzle, const NfFieldValue cells[NF_CELLS], gboolean is_drawn)
{
  NfCandidateSet marks;
  int first_unusual = NF_NO_CELL;
  int first_unmarked = NF_NO_CELL;
  int lists = 0;

  *puzzle = (NfPuzzle){ 0 };
  for (int cell = NF_CELLS - 1; cell >= 0; cell--)
    {
      marks.in[cell] = cells[cell].marks;
      lists += is_mark_list (&cells[cell]);
      if (cells[cell].kind == NF_FIELD_DIGIT)
        puzzle->clues.digits[cell] = cells[cell].value;
      else if (!is_mark_list (&cells[cell]))
        first_unmarked = cell;
      if (!nf_field_is_plain (&cells[cell]))
        first_unusual = cell;
    }

  /* Beside blanks, a few lists are slips; more than a row of them are a grid of marks. */
  if (lists < (is_drawn ? 1 : 2))
    return first_unusual;
  if (first_unmarked != NF_NO_CELL)
    return lists > NF_SIDE ? first_unmarked : first_unusual;
  nf_puzzle_from_marks (puzzle, &marks);
  return NF_NO_CELL;
}

int
nf_other_side_for (gsize cells)
{
  static const int sides[] = { 4, 6, 12, 16, 25 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (cells == (gsize) sides[i] * sides[i])
      return sides[i];
  return 0;
}

gboolean
nf_records_refuse_cell (GArray *records, guint64 line, int field, const NfFieldValue *cell)
{
  if (nf_field_is_plain (cell))
    return nf_records_refuse (records, line, _ ("field %d is blank, in a grid of pencil marks"),
                              field + 1);
  /* Translators: the field's number in its line, and the start of its text. */
  return nf_records_refuse (records, line, _ ("field %d is not a digit: “%s”"), field + 1,
                            cell->excerpt);
}
