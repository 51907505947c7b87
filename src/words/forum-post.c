/* A step as solvers post it. */
#include "core/proof.h"
#include "formats/writer.h"
#include "words/eureka.h"
#include "words/step-text.h"

/* The cells that the proof draws on. A grave's deadly pattern is the whole board. */
static NfCellSet
pattern_cells (NfStep step, const NfPosition *before)
{
  if (step.pattern.kind == NF_PATTERN_BUG)
    step.deadly = (NfCandidateSet){ 0 };

  const NfCandidateSet pattern = nf_step_pattern (&step, before);

  return nf_candidates_cells (&pattern);
}

/* Returns whether any of @cells had no letter yet. */
static gboolean
give_letter (char signs[NF_CELLS], NfCellSet cells, char letter)
{
  gboolean given = FALSE;

  NF_FOR_EACH_CELL (cell, cells)
    if (!g_ascii_isalpha (signs[cell]))
      {
        signs[cell] = letter;
        given = TRUE;
      }
  return given;
}

static void
choose_signs (const NfStep *step, const NfPosition *before, char signs[NF_CELLS])
{
  const guint count = step->argument != NF_ARGUMENT_CONTRADICTION ? nf_step_count_links (step) : 0;
  char letter = 'a';

  NF_FOR_EACH_CELL (cell, pattern_cells (*step, before))
    signs[cell] = '*';
  for (int i = 0; step->pattern.kind == NF_PATTERN_SETS && i < step->pattern.sets.n_sets; i++)
    give_letter (signs, step->pattern.sets.sets[i], (char) ('A' + i));
  for (guint i = 0; i < count && letter <= 'z'; i++)
    {
      const NfLink *link = nf_step_get_link (step, i);
      const NfCellSet set = i + 1 < count ? nf_step_get_link (step, i + 1)->set : NF_NO_CELLS;

      if (give_letter (signs, nf_cells_or (link->node.cells, set), letter))
        letter++;
    }
}

static NfCellText
mark_cell (const NfStep *step, const NfPosition *before, int cell, char sign)
{
  const gboolean places = nf_step_places_digit (step);
  const NfDigits candidates = before->candidates.in[cell];
  const NfDigits concluded = (places ? step->place : step->eliminate).in[cell] & candidates;
  NfCellText marked;

  /* Beside a lone digit, a sign would make it a label, a blank or a negative number. */
  if (nf_digits_count (candidates) < 2)
    return nf_write_cell (before, cell);
  g_snprintf (marked.text, sizeof marked.text, "%.1s%s%s%s", &sign,
              nf_digits_text (candidates & ~concluded).text,
              concluded == 0 ? ""
              : places       ? "+"
                             : "-",
              nf_digits_text (concluded).text);
  return marked;
}

char *
nf_step_forum_post (const NfStep *step, const NfPosition *before)
{
  char signs[NF_CELLS] = { 0 };
  NfCellText cells[NF_CELLS];

  choose_signs (step, before, signs);
  for (int cell = 0; cell < NF_CELLS; cell++)
    cells[cell] = mark_cell (step, before, cell, signs[cell]);

  g_autofree char *grid = nf_write_cell_grid (cells);
  g_autofree char *notation = nf_step_notation (step, before);
  g_autofree char *reason = nf_step_reason (step, before);
  GString *post = g_string_new (grid);

  g_string_append_printf (post, "\n%s", nf_step_title (step));
  if (step->kind == NF_STEP_DEDUCTION)
    g_string_append_printf (post, "%s %s", *notation == '(' ? ":" : "", notation);
  g_string_append_printf (post, "\n%s\n", reason);
  /* A net has no notation, so its links are all that proves it. */
  if (step->argument == NF_ARGUMENT_CONTRADICTION)
    nf_step_append_links (post, step, before);
  return g_string_free (post, FALSE);
}
