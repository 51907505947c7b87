#include "logic/path-assertions.h"

#include "engine/engine.h"
#include "logic/checker.h"
#include "support/testing.h"

void
assert_no_fault (char *fault)
{
  if (fault != NULL)
    fail_msg ("%s", fault);
}

static guint
count_solutions (const NfPuzzle *puzzle)
{
  NfPosition position;
  NfSolutions solutions;

  nf_position_init (&position, puzzle);
  nf_engine_count (&position, 1, 2, &solutions, NULL);
  return solutions.count;
}

guint
count_family (const NfPath *path, NfFamily family)
{
  guint count = 0;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const NfStep *step = path->steps->pdata[i];

      count +=
          step->kind == NF_STEP_DEDUCTION && nf_technique_info (step->technique)->family == family;
    }
  return count;
}

static gboolean
eliminates_all_of (const NfStep *step, const NfStep *other)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((other->eliminate.in[cell] & ~step->eliminate.in[cell]) != 0)
      return FALSE;
  return TRUE;
}

static void
assert_no_simpler_hint (const NfStep *step, const NfPosition *before)
{
  NfLogicOptions easier = nf_logic_default_options;

  easier.max_difficulty = step->difficulty - 5;

  g_autoptr (GPtrArray) hints = nf_logic_find_hints (
      before, NF_ALL_TECHNIQUES & ~nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET), &easier,
      NULL);

  for (guint i = 0; i < hints->len; i++)
    assert_false (eliminates_all_of (hints->pdata[i], step));
}

static void
assert_steps_are_simplest (const NfPuzzle *puzzle, const NfPath *path)
{
  NfPosition position;

  nf_position_init (&position, puzzle);
  for (guint i = 0; i < path->steps->len; i++)
    {
      const NfStep *step = path->steps->pdata[i];

      if (step->difficulty >= 50 && nf_candidates_count (&step->eliminate) > 0)
        assert_no_simpler_hint (step, &position);
      nf_step_apply (step, &position);
    }
}

static void
assert_path_is_within_rating (const NfPuzzle *puzzle, const NfPath *path)
{
  NfRating rating;

  assert_int_equal (nf_logic_rate (puzzle, NULL, &rating, NULL), NF_PATH_SOLVED);
  assert_true (path->rating.difficulty <= rating.difficulty);
}

NfPath *
solve_until_guess (const NfPuzzle *puzzle, const NfLogicOptions *options)
{
  g_autoptr (NfPath) path = nf_logic_solve (puzzle, NULL, options, NULL, NULL, NULL);

  for (guint i = 0; i < path->steps->len; i++)
    if (((const NfStep *) path->steps->pdata[i])->kind == NF_STEP_GUESS)
      {
        assert_int_not_equal (path->end, NF_PATH_NO_SOLUTION);
        g_ptr_array_set_size (path->steps, i);
        return nf_path_new (NF_PATH_OPEN, g_ptr_array_ref (path->steps));
      }
  return g_steal_pointer (&path);
}

NfPath *
solve_and_verify (const NfPuzzle *puzzle)
{
  NfPath *path = solve_until_guess (puzzle, NULL);
  const guint solutions = count_solutions (puzzle);
  NfCandidateSet possible;
  NfPosition end;

  assert_no_fault (check_path (puzzle, path->steps, &end));
  if (solutions == 1)
    {
      assert_int_equal (path->end, NF_PATH_SOLVED);
      assert_int_equal (nf_cells_count (nf_grid_filled_cells (&end.grid)), NF_CELLS);
      assert_path_is_within_rating (puzzle, path);
      assert_steps_are_simplest (puzzle, path);
      return path;
    }

  assert_int_equal (count_family (path, NF_FAMILY_UNIQUENESS), 0);
  if (solutions == 0)
    {
      const NfStep *last = path->steps->pdata[path->steps->len - 1];

      assert_int_equal (path->end, NF_PATH_NO_SOLUTION);
      assert_int_equal (last->kind, NF_STEP_CONTRADICTION);
      return path;
    }

  assert_int_equal (path->end, NF_PATH_OPEN);
  nf_engine_find_possible (&end, &possible, NULL);
  assert_memory_equal (&possible, &end.candidates, sizeof possible);
  return path;
}

NfPathEnd
verify_puzzle (const NfPuzzle *puzzle)
{
  g_autoptr (NfPath) path = solve_and_verify (puzzle);

  return path->end;
}
