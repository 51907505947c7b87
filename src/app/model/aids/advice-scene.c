#include "app/model/aids/advice-scene.h"

#include "words/game-text.h"

/* Adds @marks to the cells without complete notes. They are grey, and not the player's, where a
 * cell gains any. */
static void
lend_marks (NfScene *scene, NfCellSet complete, const NfCandidateSet *marks)
{
  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, complete))
    if ((marks->in[cell] & ~scene->position.candidates.in[cell]) != 0)
      {
        scene->position.candidates.in[cell] |= marks->in[cell];
        nf_cells_remove (&scene->noted, cell);
      }
}

/* The marks of the whole digit or unit, since those of the step alone would outline it. */
void
nf_scene_show_advice_focus (NfScene *scene, NfCellSet complete, const NfAdvice *advice)
{
  const NfAdviceStep *first = nf_advice_get_step (advice, 0);
  NfCandidateSet marks = { 0 };

  nf_advice_focus (advice, &scene->lit_digit, &scene->lit_unit);
  if (nf_candidates_count (&first->marks) == 0)
    return;

  const gboolean is_digit = scene->lit_digit != 0;

  NF_FOR_EACH_CELL (cell, is_digit ? NF_ALL_CELLS : nf_unit_sets[scene->lit_unit])
    marks.in[cell] = first->before.candidates.in[cell]
                     & (is_digit ? nf_digit_bit (scene->lit_digit) : NF_ALL_DIGITS);
  lend_marks (scene, complete, &marks);
}

void
nf_scene_show_advice_step (NfScene *scene, NfCellSet complete, const NfAdviceStep *step)
{
  const NfCandidateSet notes = scene->position.candidates;
  NfCandidateSet marks = step->marks;

  nf_scene_show_step (scene, step->step, &step->before);
  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, complete))
    {
      marks.in[cell] &= scene->position.candidates.in[cell];
      scene->position.candidates.in[cell] &= notes.in[cell];
    }
  lend_marks (scene, complete, &marks);
  scene->lit_digit = 0;
}

void
nf_scene_show_reason (NfScene *scene, const NfReason *reason)
{
  scene->mistakes = nf_cells_of (reason->cell);
  scene->lit_digit = reason->kind == NF_REASON_HELD ? reason->digit : 0;
  if (reason->kind == NF_REASON_HELD || reason->kind == NF_REASON_NEEDED)
    scene->lit_unit = reason->unit;
  if (reason->step == NULL)
    return;

  /* The proof is drawn on the work that is right. Marks of its own could tell the right digit. */
  scene->position.grid = reason->position.grid;
  scene->position.candidates = (NfCandidateSet){ 0 };
  scene->faulty = NF_NO_CELLS;
}
