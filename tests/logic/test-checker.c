/* The checker is only worth something if it turns down what is not proven. */
#include "logic/checker.h"
#include "logic/logic.h"
#include "logic/samples.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* Tampers with a step in one or more ways, and returns how many the checker turned down. */
typedef guint (*TamperFunc) (const NfStep *step, const NfPosition *before);

static NfStep *
copy_step (const NfStep *step)
{
  NfStep *copy = nf_step_new (step->kind, step->technique);

  *copy = *step;
  if (step->links != NULL)
    copy->links = g_array_copy (step->links);
  return copy;
}

/* With only its facts, as a script would read it. */
static NfStep *
copy_without_links (const NfStep *step)
{
  NfStep *copy = copy_step (step);

  g_clear_pointer (&copy->links, g_array_unref);
  copy->argument = NF_ARGUMENT_NONE;
  return copy;
}

static guint
assert_rejected (const NfStep *step, const NfPosition *before, const char *reason)
{
  g_autofree char *fault = check_step (step, before);

  assert_contains (fault, reason);
  return 1;
}

static guint
tamper_with_paths (TamperFunc tamper)
{
  static const char *const puzzles[] = { PUZZLE_XY_WING, PUZZLE_FORCING_CHAIN, PUZZLE_FORCING_NET };
  guint rejected = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      const NfPuzzle puzzle = puzzle_from_line (puzzles[i]);
      g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      NfPosition position;

      nf_position_init (&position, &puzzle);
      for (guint j = 0; j < path->steps->len; j++)
        {
          rejected += tamper (path->steps->pdata[j], &position);
          nf_step_apply (path->steps->pdata[j], &position);
        }
    }
  return rejected;
}

/* Two groups or sets can overlap by chance, and so make a fact spare; plain links cannot. */
static guint
leave_out_each_fact (const NfStep *step, const NfPosition *before)
{
  const gboolean is_tight =
      nf_step_is_single (step) || step->technique == NF_TECHNIQUE_POINTING
      || step->technique == NF_TECHNIQUE_CLAIMING || step->technique == NF_TECHNIQUE_NAKED_PAIR
      || step->technique == NF_TECHNIQUE_XY_WING || step->technique == NF_TECHNIQUE_XY_CHAIN;
  guint rejected = 0;

  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (&step->uses, fact))
      {
        g_autoptr (NfStep) bare = copy_without_links (step);
        g_autoptr (NfStep) whole = copy_step (step);

        nf_facts_remove (&bare->uses, fact);
        nf_facts_remove (&whole->uses, fact);
        if (is_tight)
          rejected += assert_rejected (bare, before, "is not proven");
        if (step->links != NULL)
          rejected += assert_rejected (whole, before, "");
      }
  return rejected;
}

static void
a_missing_fact_is_rejected (void **state)
{
  assert_true (tamper_with_paths (leave_out_each_fact) > 200);
}

static guint
conclude_falsely (const NfStep *step, const NfPosition *before)
{
  const NfCellSet cells =
      nf_cells_or (nf_candidates_cells (&step->place), nf_candidates_cells (&step->eliminate));
  const int cell = nf_cells_first (cells);
  g_autoptr (NfStep) eliminating = copy_without_links (step);
  g_autoptr (NfStep) placing = copy_without_links (step);
  NfGrid solution;

  reference_count (before, 1, &solution);

  const NfDigits right = nf_digit_bit (solution.digits[cell]);
  const int wrong = nf_digits_first (before->candidates.in[cell] & ~right);

  eliminating->eliminate.in[cell] |= right;
  assert_rejected (eliminating, before, "is not proven");
  if (wrong == 0)
    return 1;

  placing->place.in[cell] = nf_digit_bit (wrong);
  return 1 + assert_rejected (placing, before, "is not proven");
}

static void
a_changed_conclusion_is_rejected (void **state)
{
  assert_true (tamper_with_paths (conclude_falsely) > 200);
}

static void
a_true_conclusion_without_a_proof_is_rejected (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfStep) step =
      nf_step_new_single (NF_TECHNIQUE_NAKED_SINGLE, (NfCandidate){ 2, 4 }, 2);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  assert_int_equal (SOLUTION_EASY[2], '4');
  assert_rejected (step, &position, "r1c3 = 4 is not proven");

  step->kind = NF_STEP_CONTRADICTION;
  assert_rejected (step, &position, "allow a choice");
}

static guint
break_each_link (const NfStep *step, const NfPosition *before)
{
  guint rejected = 0;

  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      g_autoptr (NfStep) unfounded = copy_step (step);
      g_autoptr (NfStep) circular = copy_step (step);
      g_autoptr (NfStep) reversed = copy_step (step);

      if (nf_step_get_link (step, i)->n_premises == 0)
        continue;

      g_array_index (unfounded->links, NfLink, i).n_premises = 0;
      g_array_index (circular->links, NfLink, i).premises[0] = i;
      g_array_index (reversed->links, NfLink, i).holds ^= TRUE;
      rejected += assert_rejected (unfounded, before, "does not follow")
                  + assert_rejected (circular, before, "not in force")
                  + assert_rejected (reversed, before, "does not follow");
    }
  return rejected;
}

static void
a_broken_link_is_rejected (void **state)
{
  assert_true (tamper_with_paths (break_each_link) > 200);
}

/* r1c1, r1c4 and r2c1 have 1 and 2; the fourth corner, @corner, has 3 as well. */
static NfStep *
new_rectangle (NfPosition *position, int corner)
{
  const int cells[] = { nf_cell_at (0, 0), nf_cell_at (0, 3), nf_cell_at (1, 0), corner };
  const NfDigits pair = nf_digit_bit (1) | nf_digit_bit (2);
  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_UNIQUE_RECTANGLE);

  nf_position_init_from_grid (position, &(NfGrid){ 0 });
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    position->candidates.in[cells[i]] = step->deadly.in[cells[i]] = pair;
  position->candidates.in[corner] |= nf_digit_bit (3);
  step->eliminate.in[corner] = pair;
  return step;
}

static void
uniqueness_needs_a_deadly_pattern_and_one_solution (void **state)
{
  NfPosition position;
  g_autoptr (NfStep) crooked = new_rectangle (&position, nf_cell_at (1, 4));

  assert_rejected (crooked, &position, "twice");

  g_autoptr (NfStep) sound = new_rectangle (&position, nf_cell_at (1, 3));
  g_autoptr (GPtrArray) steps = nf_step_array_new ();
  const NfPuzzle empty = { .has_marks = TRUE, .marks = position.candidates };

  assert_null (check_step (sound, &position));
  g_ptr_array_add (steps, nf_step_ref (sound));

  g_autofree char *fault = check_path (&empty, steps, NULL);

  assert_contains (fault, "relies on uniqueness");
  position.candidates.in[0] |= nf_digit_bit (4);
  assert_rejected (sound, &position, "is not proven");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_missing_fact_is_rejected),
    cmocka_unit_test (a_changed_conclusion_is_rejected),
    cmocka_unit_test (a_true_conclusion_without_a_proof_is_rejected),
    cmocka_unit_test (a_broken_link_is_rejected),
    cmocka_unit_test (uniqueness_needs_a_deadly_pattern_and_one_solution),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
