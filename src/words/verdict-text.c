#include "words/verdict-text.h"

#include "words/names.h"
#include "words/numbers.h"
#include "words/phrase.h"

#include <glib/gi18n.h>

static char *
count_headline (const NfVerdict *verdict)
{
  const guint count = verdict->solutions;

  return g_strdup_printf (verdict->exact
                              ? ngettext ("%s solution", "%s solutions", count)
                              : ngettext ("More than %s solution", "More than %s solutions", count),
                          nf_count_text (count).text);
}

char *
nf_verdict_headline (const NfVerdict *verdict)
{
  switch (verdict->kind)
    {
    case NF_VERDICT_UNIQUE:
      return g_strdup (_ ("One solution"));
    case NF_VERDICT_MULTIPLE:
      return verdict->diagnosed ? count_headline (verdict) : g_strdup (_ ("Several solutions"));
    case NF_VERDICT_NONE:
      return g_strdup (_ ("No solution"));
    case NF_VERDICT_CLASH:
      return g_strdup (_ ("Clues clash"));
    }
  g_return_val_if_reached (NULL);
}

static char *
describe_pair (NfCellSet cells, const NfGrid *clues)
{
  const int unit = nf_cells_common_unit (cells);
  const int first = nf_cells_take_first (&cells);

  /* Translators: "Row 3 has 8 twice, in r3c1 and r3c5." */
  return g_strdup_printf (
      nf_unit_kind (unit) == NF_UNIT_ROW      ? _ ("Row %d has %d twice, in %s and %s.")
      : nf_unit_kind (unit) == NF_UNIT_COLUMN ? _ ("Column %d has %d twice, in %s and %s.")
                                              : _ ("Box %d has %d twice, in %s and %s."),
      nf_unit_index (unit) + 1, clues->digits[first], nf_cell_name (first).text,
      nf_cell_name (nf_cells_first (cells)).text);
}

static char *
describe_wrong_marks (NfCellSet cells)
{
  const int count = nf_cells_count (cells);

  if (count == 1)
    /* Translators: %s is a cell, such as r3c5. */
    return g_strdup_printf (
        _ ("The clues can be solved, but the pencil marks in %s lack the digit that it takes."),
        nf_cell_name (nf_cells_first (cells)).text);
  return g_strdup_printf (
      ngettext (
          "The clues can be solved, but the pencil marks in %d cell lack the digit that it takes.",
          "The clues can be solved, but the pencil marks in %d cells lack the digits that they take.",
          count),
      count);
}

char *
nf_verdict_detail (const NfVerdict *verdict, const NfPuzzle *puzzle)
{
  const int count = nf_cells_count (verdict->cells);

  if (count == 0)
    return NULL;
  if (verdict->kind == NF_VERDICT_CLASH && count == 2)
    return describe_pair (verdict->cells, &puzzle->clues);
  if (verdict->kind == NF_VERDICT_CLASH)
    return g_strdup_printf (ngettext ("%d clue repeats a digit in a row, column or box.",
                                      "%d clues repeat a digit in a row, column or box.", count),
                            count);
  if (verdict->kind == NF_VERDICT_MULTIPLE)
    return g_strdup_printf (
        ngettext ("The solutions differ in %d cell.", "The solutions differ in %d cells.", count),
        count);
  if (verdict->marks_at_fault)
    return describe_wrong_marks (verdict->cells);
  return g_strdup_printf (
      ngettext ("%d clue cannot stand.",
                "%d clues cannot stand together: at least one of them is wrong.", count),
      count);
}

static char *
ask_about_shift (const NfFix *fix)
{
  const gboolean is_row = nf_cell_row (fix->first) == nf_cell_row (fix->last);
  const NfFactId first = nf_cell_name (fix->first);
  const NfFactId last = nf_cell_name (fix->last);

  if (fix->slip == NF_SLIP_BLANK_LEFT_OUT)
    /* Translators: %s is a cell, such as r2c5. */
    return g_strdup_printf (is_row ? _ ("Move everything from %s one cell right, in that row only?")
                                   : _ ("Move everything from %s one cell right?"),
                            first.text);
  if (fix->lost == 0)
    /* Translators: %s is a cell, such as r2c5. */
    return g_strdup_printf (is_row ? _ ("Move everything from %s one cell left, in that row only?")
                                   : _ ("Move everything from %s one cell left?"),
                            first.text);
  return g_strdup_printf (
      /* Translators: a cell, a digit, a cell. */
      is_row ? _ ("Move everything from %s one cell left, in that row only, and put %d in %s?")
             : _ ("Move everything from %s one cell left, and put %d in %s?"),
      first.text, fix->lost, last.text);
}

static char *
ask_about_later_digits (const NfFix *fix)
{
  NfCellSet cells = NF_NO_CELLS;

  for (int i = 0; i < fix->n_edits; i++)
    nf_cells_add (&cells, fix->edits[i].cell);
  /* Translators: a list of cells. */
  return g_strdup_printf (_ ("Clear %s, typed after the puzzle had one solution?"),
                          nf_phrase_cells (cells, NF_LIST_AND).text);
}

char *
nf_fix_question (const NfFix *fix, const NfPuzzle *puzzle)
{
  const NfCandidate *edits = fix->edits;
  const NfFactId cell = nf_cell_name (edits[0].cell);
  const NfFactId other = nf_cell_name (edits[fix->n_edits - 1].cell);
  const int digit = puzzle->clues.digits[edits[0].cell];

  switch (fix->slip)
    {
    case NF_SLIP_WRONG_DIGIT:
    case NF_SLIP_PUSHED_OFF:
      /* Translators: "Should r3c5 be 8?" */
      return g_strdup_printf (_ ("Should %s be %d?"), cell.text, edits[0].digit);
    case NF_SLIP_EXTRA_CLUE:
      /* Translators: "Should r3c5 be blank?" */
      return g_strdup_printf (_ ("Should %s be blank?"), cell.text);
    case NF_SLIP_ONE_CELL_OFF:
      /* Translators: "Should the 8 in r3c5 be in r3c6?" */
      return g_strdup_printf (_ ("Should the %d in %s be in %s?"), digit, cell.text, other.text);
    case NF_SLIP_SWAPPED:
      /* Translators: "Should r3c5 and r3c6 be swapped?" */
      return g_strdup_printf (_ ("Should %s and %s be swapped?"), cell.text, other.text);
    case NF_SLIP_BLANK_LEFT_OUT:
    case NF_SLIP_BLANK_TWICE:
      return ask_about_shift (fix);
    case NF_SLIP_LATER_DIGITS:
      return ask_about_later_digits (fix);
    }
  g_return_val_if_reached (NULL);
}
