#include "hint/advice.h"

#include "core/notes.h"
#include "core/proof.h"
#include "diagnosis/mistakes.h"
#include "logic/logic.h"

/* The candidates, present or not, whose presence matters to @step. */
static NfCandidateSet
find_grounds (const NfStep *step)
{
  NfCandidateSet grounds = { 0 };

  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (&step->uses, fact) && nf_fact_is_cell (fact))
      grounds.in[fact] = NF_ALL_DIGITS;
    else if (nf_facts_has (&step->uses, fact))
      NF_FOR_EACH_CELL (cell, nf_unit_sets[nf_fact_unit (fact)])
        grounds.in[cell] |= nf_digit_bit (nf_fact_digit (fact));
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&step->deadly))
    grounds.in[cell] = NF_ALL_DIGITS;
  return grounds;
}

static NfCandidateSet
find_marks (const NfStep *step, const NfPosition *before)
{
  const NfCandidateSet grounds = find_grounds (step);
  NfCandidateSet marks = { 0 };
  NfPosition eliminated;

  nf_position_init_from_grid (&eliminated, &before->grid);
  for (int cell = 0; cell < NF_CELLS; cell++)
    eliminated.candidates.in[cell] &= ~before->candidates.in[cell];

  if (!nf_step_is_single (step))
    for (int cell = 0; cell < NF_CELLS; cell++)
      marks.in[cell] = before->candidates.in[cell] & (grounds.in[cell] | step->eliminate.in[cell]);
  /* Such a single shows only in what its cells' marks lack, so they are needed whole. */
  else if (nf_candidates_overlap (&grounds, &eliminated.candidates))
    NF_FOR_EACH_CELL (cell, nf_candidates_cells (&grounds))
      marks.in[cell] = before->candidates.in[cell];
  return marks;
}

NfAdviceStep
nf_advice_step_make (NfStep *step, const NfPosition *before)
{
  return (NfAdviceStep){ nf_step_ref (step), *before, find_marks (step, before) };
}

/* Appends to @steps easiest steps from @position, up to one that places a digit. FALSE if they run
 * out first. */
static gboolean
go_to_next_digit (GPtrArray *steps, NfPosition position, const NfLogicOptions *options,
                  GCancellable *cancellable)
{
  for (NfStep *step; (step = nf_logic_find_easiest (&position, options, cancellable)) != NULL;)
    {
      g_ptr_array_add (steps, step);
      if (nf_step_places_digit (step))
        return TRUE;
      nf_step_apply (step, &position);
    }
  return FALSE;
}

GPtrArray *
nf_steps_find_needed (const GPtrArray *route)
{
  GPtrArray *steps = nf_step_array_new ();
  NfCandidateSet needed = { 0 };

  for (guint i = route->len; i-- > 0;)
    {
      NfStep *step = route->pdata[i];

      if (steps->len > 0 && !nf_candidates_overlap (&step->eliminate, &needed))
        continue;

      const NfCandidateSet grounds = find_grounds (step);

      for (int cell = 0; cell < NF_CELLS; cell++)
        needed.in[cell] |= grounds.in[cell];
      g_ptr_array_insert (steps, 0, nf_step_ref (step));
    }
  return steps;
}

/* (transfer full) (nullable): a cell whose notes are down to one digit. To somebody who has those
 * before them, nothing but the last cell of a unit is easier. */
static NfStep *
find_lone_note (const NfPosition *position, NfCellSet noted, const NfLogicOptions *options)
{
  const NfTechnique technique = NF_TECHNIQUE_NAKED_SINGLE;

  if (options != NULL
      && !nf_logic_options_allow (options, technique,
                                  nf_technique_info (technique)->lowest_difficulty))
    return NULL;
  NF_FOR_EACH_CELL (cell, noted)
    if (nf_digits_count (position->candidates.in[cell]) == 1)
      return nf_step_new_single (
          technique, (NfCandidate){ cell, nf_digits_first (position->candidates.in[cell]) },
          nf_fact_for_cell (cell));
  return NULL;
}

static gboolean
eliminates_within (const NfStep *step, NfCellSet cells)
{
  return nf_cells_within (nf_candidates_cells (&step->eliminate), cells);
}

/* (transfer full): also adds to @asides the easier steps that it passes over. */
static GPtrArray *
find_steps (const NfGame *game, const NfLogicOptions *options, GPtrArray *asides,
            GCancellable *cancellable)
{
  const NfPosition position = nf_game_position (game);
  const NfCellSet noted = nf_notes_complete_cells (game);
  g_autoptr (NfStep) lone = find_lone_note (&position, noted, options);
  g_autoptr (GPtrArray) route = nf_step_array_new ();

  if (!go_to_next_digit (route, position, options, cancellable))
    {
      /* No digit is within reach, but an elimination is still progress. */
      g_ptr_array_set_size (route, MIN (route->len, 1));
      return g_steal_pointer (&route);
    }
  if (lone != NULL && ((NfStep *) route->pdata[0])->technique != NF_TECHNIQUE_FULL_HOUSE)
    {
      g_ptr_array_set_size (route, 0);
      g_ptr_array_add (route, g_steal_pointer (&lone));
    }

  GPtrArray *steps = nf_steps_find_needed (route);
  const NfStep *first = steps->pdata[0];

  if (!eliminates_within (first, noted))
    return steps;
  for (NfStep **step = (NfStep **) route->pdata; (*step)->difficulty < first->difficulty; step++)
    if (eliminates_within (*step, noted))
      g_ptr_array_add (asides, nf_step_ref (*step));
  g_ptr_array_set_size (steps, 1);
  return steps;
}

static void
take_steps (NfAdvice *advice, const GPtrArray *steps, NfPosition position)
{
  const NfStep *last = steps->pdata[steps->len - 1];

  for (guint i = 0; i < steps->len; i++)
    {
      NfStep *step = steps->pdata[i];
      const NfAdviceStep taken = nf_advice_step_make (step, &position);

      g_array_append_val (advice->steps, taken);
      nf_step_apply (step, &position);
    }
  advice->kind = NF_ADVICE_STEPS;
  if (nf_step_places_digit (last))
    advice->move.place = last->place;
  else
    advice->move.eliminate = last->eliminate;
}

static void
advise_on_sound_game (NfAdvice *advice, const NfGame *game, const NfLogicOptions *options,
                      GCancellable *cancellable)
{
  const NfPosition position = nf_game_position (game);
  g_autoptr (GPtrArray) steps = find_steps (game, options, advice->asides, cancellable);

  if (steps->len > 0)
    {
      take_steps (advice, steps, position);
      return;
    }

  g_autoptr (NfStep) forbidden = nf_logic_find_easiest (&position, NULL, cancellable);

  advice->kind = forbidden != NULL ? NF_ADVICE_STUCK : NF_ADVICE_OPEN;
  if (forbidden != NULL)
    advice->would_help = forbidden->technique;
}

static void
clear_advice_step (gpointer element)
{
  nf_step_unref (((NfAdviceStep *) element)->step);
}

NfAdvice *
nf_advice_find (const NfGame *game, const NfLogicOptions *options, GCancellable *cancellable)
{
  g_autoptr (NfAdvice) advice = g_new0 (NfAdvice, 1);

  advice->steps = g_array_new (FALSE, FALSE, sizeof (NfAdviceStep));
  g_array_set_clear_func (advice->steps, clear_advice_step);
  advice->asides = nf_step_array_new ();
  advice->move.kind = NF_MOVE_APPLY;
  advice->would_help = NF_TECHNIQUE_NONE;
  nf_mistakes_find (game, &advice->mistakes);

  if (advice->mistakes.kind == NF_VERDICT_NONE || advice->mistakes.kind == NF_VERDICT_CLASH)
    advice->kind = NF_ADVICE_NO_SOLUTION;
  else if (nf_mistakes_exist (&advice->mistakes))
    advice->kind = NF_ADVICE_MISTAKES;
  else if (nf_game_is_finished (game))
    advice->kind = NF_ADVICE_FINISHED;
  else
    advise_on_sound_game (advice, game, options, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&advice);
}
