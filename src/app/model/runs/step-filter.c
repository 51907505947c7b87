#include "app/model/runs/step-filter.h"

#include "core/units.h"

#include <string.h>

static gboolean
is_digit (char c)
{
  return c >= '1' && c <= '9';
}

/* Moves @text past "r4", or past a lone "r" that is still being typed. */
static NfCellSet
read_unit (const char **text)
{
  static const char letters[] = "rcb";
  const NfUnitKind kind = strchr (letters, *(*text)++) - letters;

  return is_digit (**text) ? nf_unit_sets[nf_unit_at (kind, *(*text)++ - '1')] : NF_ALL_CELLS;
}

gboolean
nf_step_filter_parse (const char *text, NfStepFilter *filter)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autofree char *lower = g_ascii_strdown (plain, -1);

  *filter = (NfStepFilter){ 0 };
  for (const char *c = lower; *c != '\0';)
    if (is_digit (*c))
      filter->digits |= nf_digit_bit (*c++ - '0');
    else if (strchr ("rcb", *c) != NULL)
      {
        const gboolean is_row = *c == 'r';
        NfCellSet cells = read_unit (&c);

        if (is_row && *c == 'c')
          cells = nf_cells_and (cells, read_unit (&c));
        filter->cells = nf_cells_or (filter->cells, cells);
      }
    else if (strchr (" ,=()", *c++) == NULL)
      return FALSE;

  if (nf_cells_is_empty (filter->cells))
    filter->cells = NF_ALL_CELLS;
  if (filter->digits == 0)
    filter->digits = NF_ALL_DIGITS;
  return TRUE;
}

gboolean
nf_step_filter_matches (const NfStepFilter *filter, const NfStep *step)
{
  const NfCandidateSet *concluded =
      nf_candidates_count (&step->place) > 0 ? &step->place : &step->eliminate;

  /* A contradiction concerns the whole board. */
  if (step->kind == NF_STEP_CONTRADICTION)
    return TRUE;
  NF_FOR_EACH_CELL (cell, filter->cells)
    if ((concluded->in[cell] & filter->digits) != 0)
      return TRUE;
  return FALSE;
}
