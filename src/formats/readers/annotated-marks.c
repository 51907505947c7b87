/* A row of pencil marks with a step marked in it, as on forums: “a12”, “5-9” or “(3)69”. Every
 * digit is still a candidate. */
#include "formats/readers/readers.h"

#define SIGNS "*#@^+-()[]{}<>"

enum
{
  MOST_LETTERS = 3 /* any more are a word */
};

/* The empty set where @field is anything else. */
static NfDigits
read_marks (NfSpan field)
{
  const NfSpan inner = nf_span_strip (field, SIGNS NF_LETTERS);
  const NfDigits marks = nf_span_digits (inner);

  return nf_digits_count (marks) + nf_span_count (inner, SIGNS) == nf_span_length (inner)
                 && nf_span_count (field, NF_LETTERS) <= MOST_LETTERS
             ? marks
             : 0;
}

gboolean
nf_read_annotated_marks (NfScan *scan)
{
  const NfFields *fields = &scan->line.fields;
  const gboolean is_drawn = nf_span_count (fields->line, "|") >= 2;
  const int first = fields->count > NF_SIDE && nf_span_length (fields->at[0]) <= 2; /* a label */
  NfDigits marks[NF_SIDE];
  int annotated = 0;
  int lists = 0;
  int lettered_digits = 0;

  if (!nf_is_one_of (fields->separator, " |") || fields->count < NF_SIDE + first
      || (!is_drawn && (fields->count > NF_SIDE || nf_span_count (fields->line, "u[(") > 0)))
    return FALSE;
  for (int i = 0; i < NF_SIDE; i++)
    {
      const NfSpan field = fields->at[first + i];
      const NfFieldValue plain = nf_field_read (field);

      marks[i] = read_marks (field);
      if (marks[i] == 0 && !nf_span_is_among (field, NF_NO_MARKS " "))
        return FALSE;
      annotated += marks[i] != plain.marks;
      lists += nf_digits_count (marks[i]) > 1;
      lettered_digits += nf_digits_count (marks[i]) == 1 && nf_span_count (field, NF_LETTERS) > 0;
    }
  /* Otherwise they are the names of columns, blanks such as -1, or slips. */
  if (annotated == 0 || lists < MAX (lettered_digits, is_drawn ? 1 : 2))
    return FALSE;

  nf_row_read (&scan->row, &scan->line.fields, scan->line.number);
  if (scan->row.width < NF_SIDE + first)
    return FALSE;
  scan->row.role = NF_ROW_DATA;
  for (int i = 0; i < NF_SIDE; i++)
    {
      NfFieldValue *cell = &scan->row.cells[first + i];
      const gboolean is_digit = nf_digits_count (marks[i]) == 1;

      cell->kind = is_digit ? NF_FIELD_DIGIT : NF_FIELD_NUMBER;
      cell->value = is_digit ? nf_digits_first (marks[i]) : -1;
      cell->marks = marks[i];
    }
  nf_locator_add_row (&scan->locator, &scan->row);
  return TRUE;
}
