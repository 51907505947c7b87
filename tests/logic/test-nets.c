#include "logic/checker.h"
#include "logic/finder.h"
#include "logic/path-assertions.h"
#include "logic/samples.h"
#include "support/puzzles.h"
#include "support/testing.h"

static void
hard_puzzles_yield_to_small_nets (void **state)
{
  static const struct
  {
    const char *line;
    NfTechnique hardest;
  } puzzles[] = {
    { PUZZLE_FORCING_CHAIN, NF_TECHNIQUE_FORCING_CHAIN },
    { PUZZLE_FORCING_NET, NF_TECHNIQUE_FORCING_NET },
    { PUZZLE_NESTED_NET, NF_TECHNIQUE_NESTED_FORCING_NET },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      const NfPuzzle puzzle = puzzle_from_line (puzzles[i].line);
      g_autoptr (NfPath) path = solve_and_verify (&puzzle);

      assert_int_equal (path->rating.technique, puzzles[i].hardest);
      for (guint j = 0; j < path->steps->len; j++)
        assert_true (nf_facts_count (&((NfStep *) path->steps->pdata[j])->uses) <= 30);
    }
}

/* Three cells in each of four boxes hold 1, 2 and 3, on three diagonals and one that runs the other
 * way. They cannot be filled, but no two suppositions show it. */
static NfPuzzle
twisted_triples (void)
{
  const NfDigits triple = nf_digit_bit (1) | nf_digit_bit (2) | nf_digit_bit (3);
  NfPuzzle puzzle = { .has_marks = TRUE };

  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle.marks.in[cell] = NF_ALL_DIGITS;
  for (int i = 0; i < 3; i++)
    {
      puzzle.marks.in[nf_cell_at (i, i)] = triple;
      puzzle.marks.in[nf_cell_at (i, 3 + i)] = triple;
      puzzle.marks.in[nf_cell_at (3 + i, i)] = triple;
      puzzle.marks.in[nf_cell_at (3 + i, 5 - i)] = triple;
    }
  return puzzle;
}

static int
depth_of (const NfStep *step)
{
  int depth = 0;

  for (guint i = 0; i < nf_step_count_links (step); i++)
    depth = MAX (depth, nf_step_get_link (step, i)->depth);
  return depth;
}

static void
suppositions_nest_as_deep_as_it_takes (void **state)
{
  const NfPuzzle puzzle = twisted_triples ();
  g_auto (NfFinder) finder;
  NfPosition position;

  nf_position_init (&position, &puzzle);
  position.candidates.in[0] |= nf_digit_bit (4);
  nf_finder_init (&finder, &position, FALSE);
  finder.suspects = (NfCandidateSet){ .in = { nf_digit_bit (1) } };
  nf_find_nested_forcing_net (&finder);

  assert_int_equal (finder.found->len, 1);
  assert_true (depth_of (finder.found->pdata[0]) > 2);
  assert_no_fault (check_step (finder.found->pdata[0], &position));
}

static void
a_deep_contradiction_is_found_on_an_open_board (void **state)
{
  const NfPuzzle puzzle = twisted_triples ();

  assert_int_equal (verify_puzzle (&puzzle), NF_PATH_NO_SOLUTION);
}

static void
a_chain_that_contradicts_itself_is_cut_there (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_FORCING_CHAIN);
  g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
  NfPosition position;
  int n_cut = 0;

  nf_position_init (&position, &puzzle);
  for (guint i = 0; i < path->steps->len && n_cut == 0; i++)
    {
      g_autoptr (GPtrArray) hints =
          nf_logic_find_hints (&position, nf_family_techniques (NF_FAMILY_CHAINS), NULL, NULL);

      for (guint j = 0; j < hints->len; j++)
        if (((const NfStep *) hints->pdata[j])->argument == NF_ARGUMENT_CONTRADICTION)
          {
            assert_no_fault (check_step (hints->pdata[j], &position));
            n_cut++;
          }
      nf_step_apply (path->steps->pdata[i], &position);
    }
  assert_true (n_cut > 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (hard_puzzles_yield_to_small_nets),
    cmocka_unit_test (suppositions_nest_as_deep_as_it_takes),
    cmocka_unit_test (a_deep_contradiction_is_found_on_an_open_board),
    cmocka_unit_test (a_chain_that_contradicts_itself_is_cut_there),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
