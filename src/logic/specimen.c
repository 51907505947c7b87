#include "logic/specimen.h"

#include "logic/finder.h"

const NfSpecimen *
nf_specimen_find (NfTechnique technique, NfVariant variant)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    if (nf_specimens[i].technique == technique && nf_specimens[i].variant == variant)
      return &nf_specimens[i];
  return NULL;
}

const NfSpecimen *
nf_specimen_choose (NfTechnique technique, NfVariant variant)
{
  if (variant != NF_VARIANT_NONE && nf_specimen_find (technique, variant) != NULL)
    return nf_specimen_find (technique, variant);
  for (gsize i = 0; i < nf_n_specimens; i++)
    if (nf_specimens[i].technique == technique)
      return &nf_specimens[i];
  g_error ("%s has no specimen", nf_technique_info (technique)->id);
}

static void
set_up (NfWorkedExample *example, const NfSpecimen *specimen)
{
  g_auto (GStrv) triples = g_strsplit (specimen->eliminated, " ", -1);
  NfGrid filled = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (g_ascii_isdigit (specimen->board[cell]))
      filled.digits[cell] = example->puzzle.clues.digits[cell] = specimen->board[cell] - '0';
    else if (g_ascii_islower (specimen->board[cell]))
      filled.digits[cell] = specimen->board[cell] - 'a' + 1;
  nf_position_init_from_grid (&example->before, &filled);
  for (char **triple = triples; *triple != NULL; triple++)
    example->before.candidates.in[nf_cell_at ((*triple)[0] - '1', (*triple)[1] - '1')] &=
        ~nf_digit_bit ((*triple)[2] - '0');
}

NfWorkedExample
nf_specimen_work_out (const NfSpecimen *specimen, GCancellable *cancellable)
{
  g_auto (NfFinder) finder = { 0 };
  NfWorkedExample example = { 0 };

  set_up (&example, specimen);
  nf_finder_init (&finder, &example.before, TRUE);
  finder.cancellable = cancellable;
  nf_finder_run (&finder, specimen->technique);
  for (guint i = 0; i < finder.found->len && example.step == NULL; i++)
    if (nf_step_variant (g_ptr_array_index (finder.found, i)) == specimen->variant)
      example.step = nf_step_ref (g_ptr_array_index (finder.found, i));
  return example;
}

void
nf_worked_example_clear (NfWorkedExample *example)
{
  g_clear_pointer (&example->step, nf_step_unref);
}
