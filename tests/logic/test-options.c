#include "logic/checker.h"
#include "logic/path-assertions.h"
#include "logic/samples.h"
#include "support/puzzles.h"
#include "support/testing.h"

static const char *const samples[] = { PUZZLE_POINTING, PUZZLE_XY_WING, PUZZLE_FORCING_CHAIN };

static NfLogicOptions
without (NfTechniqueSet techniques)
{
  NfLogicOptions options = nf_logic_default_options;

  options.techniques &= ~techniques;
  return options;
}

static NfLogicOptions
up_to (int difficulty)
{
  NfLogicOptions options = nf_logic_default_options;

  options.max_difficulty = difficulty;
  return options;
}

static NfTechniqueSet
techniques_of (const GPtrArray *steps)
{
  NfTechniqueSet used = 0;

  for (guint i = 0; i < steps->len; i++)
    used |= nf_technique_bit (((const NfStep *) steps->pdata[i])->technique);
  return used;
}

static void
assert_within (const GPtrArray *steps, const NfLogicOptions *options)
{
  assert_int_equal (techniques_of (steps) & ~options->techniques, 0);
  for (guint i = 0; i < steps->len; i++)
    assert_true (((const NfStep *) steps->pdata[i])->difficulty <= options->max_difficulty);
}

/* (transfer full): the path, once it is proven, keeps to @options, and ends where it says. */
static NfPath *
solve_within (const NfPuzzle *puzzle, NfLogicOptions options)
{
  NfPath *path = solve_until_guess (puzzle, &options);
  NfPosition end;

  assert_no_fault (check_path (puzzle, path->steps, &end));
  assert_within (path->steps, &options);
  assert_int_equal (path->end == NF_PATH_SOLVED,
                    nf_cells_equal (nf_grid_filled_cells (&end.grid), NF_ALL_CELLS));
  if (path->end == NF_PATH_STUCK)
    {
      g_autoptr (GPtrArray) hints = nf_logic_find_hints (&end, 0, &options, NULL);
      g_autoptr (NfStep) way_on = nf_logic_find_easiest (&end, NULL, NULL);

      assert_int_equal (hints->len, 0);
      assert_null (nf_logic_find_easiest (&end, &options, NULL));
      assert_non_null (way_on);
    }
  return path;
}

static NfPathEnd
end_within (const char *line, NfLogicOptions options)
{
  const NfPuzzle puzzle = puzzle_from_line (line);
  g_autoptr (NfPath) path = solve_within (&puzzle, options);
  NfRating rating;

  assert_int_equal (nf_logic_rate (&puzzle, &options, &rating, NULL), path->end);
  return path->end;
}

static void
a_path_does_without_any_technique_or_family_that_it_used (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  NfTechniqueSet tried = 0;

  for (gsize i = 0; i < 40; i++)
    {
      const NfPuzzle puzzle =
          i == 0 ? puzzle_from_line (PUZZLE_FORCING_CHAIN) : random_minimal_puzzle (rand);
      g_autoptr (NfPath) usual = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      const NfTechniqueSet fresh = techniques_of (usual->steps) & ~tried;

      NF_FOR_EACH_TECHNIQUE (technique, fresh)
        {
          const NfTechniqueSet family =
              nf_family_techniques (nf_technique_info (technique)->family);

          nf_path_free (solve_within (&puzzle, without (nf_technique_bit (technique))));
          if ((tried & family) == 0)
            nf_path_free (solve_within (&puzzle, without (family)));
          tried |= nf_technique_bit (technique);
        }
    }
  assert_true (__builtin_popcountll (tried) >= 15);
}

static void
singles_can_be_switched_off (void **state)
{
  const NfTechniqueSet singles = nf_family_techniques (NF_FAMILY_SINGLES);

  NF_FOR_EACH_TECHNIQUE (single, singles)
    assert_int_equal (end_within (PUZZLE_XY_WING, without (nf_technique_bit (single))),
                      NF_PATH_SOLVED);
  assert_int_equal (end_within (PUZZLE_XY_WING, without (singles)), NF_PATH_STUCK);
}

static void
a_path_is_stuck_where_nothing_allowed_applies (void **state)
{
  const NfLogicOptions only_singles = without (~nf_family_techniques (NF_FAMILY_SINGLES));

  assert_int_equal (end_within (PUZZLE_EASY, only_singles), NF_PATH_SOLVED);
  assert_int_equal (end_within (PUZZLE_EASY, without (NF_ALL_TECHNIQUES)), NF_PATH_STUCK);
  assert_int_equal (end_within (PUZZLE_XY_WING, only_singles), NF_PATH_STUCK);
  /* With several solutions, or none, logic is stuck short of saying so. */
  assert_int_equal (end_within (PUZZLE_NESTED_NET, only_singles), NF_PATH_STUCK);
  assert_int_equal (end_within (PUZZLE_ENDLESS, only_singles), NF_PATH_STUCK);
}

static void
the_rating_is_the_lowest_limit_that_solves_a_puzzle (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      const NfPuzzle puzzle = puzzle_from_line (samples[i]);
      NfRating rating;
      NfRating limited;

      assert_int_equal (nf_logic_rate (&puzzle, NULL, &rating, NULL), NF_PATH_SOLVED);

      const NfLogicOptions enough = up_to (rating.difficulty);

      assert_int_equal (end_within (samples[i], enough), NF_PATH_SOLVED);
      assert_int_equal (end_within (samples[i], up_to (rating.difficulty - 1)), NF_PATH_STUCK);
      nf_logic_rate (&puzzle, &enough, &limited, NULL);
      assert_memory_equal (&limited, &rating, sizeof rating);
    }
}

static void
easiest_first_passes_over_nothing (void **state)
{
  NfLogicOptions options = nf_logic_default_options;

  options.order = NF_PATH_EASIEST_FIRST;
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      const NfPuzzle puzzle = puzzle_from_line (samples[i]);
      g_autoptr (NfPath) path = solve_within (&puzzle, options);
      g_autoptr (NfPath) shortest = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      NfPosition position;

      assert_int_equal (path->end, NF_PATH_SOLVED);
      assert_int_equal (path->rating.difficulty, shortest->rating.difficulty);
      nf_position_init (&position, &puzzle);
      for (guint j = 0; j < path->steps->len; j++)
        {
          const NfStep *step = path->steps->pdata[j];
          const NfLogicOptions no_harder = up_to (step->difficulty);
          g_autoptr (GPtrArray) all =
              nf_logic_find_hints (&position, NF_ALL_TECHNIQUES, &no_harder, NULL);
          g_autoptr (NfStep) easiest = nf_logic_find_easiest (&position, NULL, NULL);

          assert_within (all, &no_harder);
          assert_int_equal (((const NfStep *) all->pdata[0])->difficulty, step->difficulty);
          assert_int_equal (easiest->technique, step->technique);
          assert_memory_equal (&easiest->uses, &step->uses, sizeof step->uses);
          nf_step_apply (step, &position);
        }
    }

  assert_int_equal (end_within (PUZZLE_ENDLESS, options), NF_PATH_NO_SOLUTION);
  assert_int_equal (end_within (PUZZLE_NESTED_NET, options), NF_PATH_OPEN);
  options.max_difficulty = 30;
  assert_int_equal (end_within (PUZZLE_XY_WING, options), NF_PATH_STUCK);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_path_does_without_any_technique_or_family_that_it_used),
    cmocka_unit_test (singles_can_be_switched_off),
    cmocka_unit_test (a_path_is_stuck_where_nothing_allowed_applies),
    cmocka_unit_test (the_rating_is_the_lowest_limit_that_solves_a_puzzle),
    cmocka_unit_test (easiest_first_passes_over_nothing),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
