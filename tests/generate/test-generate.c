#include "engine/dispatch.h"
#include "generate/exercise.h"
#include "generate/series.h"
#include "logic/checker.h"
#include "logic/logic.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/level-text.h"
#include "words/names.h"

/* The rare techniques take long on average, so their seeds are ones that are quickly met. */
static guint64
seed_for (const NfPuzzleSpec *spec)
{
  static const guint64 for_puzzles[NF_TECHNIQUES] = {
    [NF_TECHNIQUE_JELLYFISH] = 9,        [NF_TECHNIQUE_HIDDEN_QUAD] = 1,
    [NF_TECHNIQUE_BUG_PLUS_ONE] = 6,     [NF_TECHNIQUE_FINNED_SWORDFISH] = 3,
    [NF_TECHNIQUE_FINNED_JELLYFISH] = 3, [NF_TECHNIQUE_ALS_XY_WING] = 6,
    [NF_TECHNIQUE_FORCING_CHAIN] = 3,    [NF_TECHNIQUE_FORCING_NET] = 1,
  };
  static const guint64 for_exercises[NF_TECHNIQUES] = {
    [NF_TECHNIQUE_JELLYFISH] = 2,
    [NF_TECHNIQUE_HIDDEN_QUAD] = 2,
  };

  return (spec->is_exercise ? for_exercises : for_puzzles)[spec->technique];
}

static NfGenerated
make (const NfPuzzleSpec *spec, guint64 seed, guint64 index)
{
  NfGenerated made;
  NfPosition position;
  NfGrid solution;

  assert_true (nf_generate (spec, seed, index, &made, NULL, NULL));
  nf_position_init (&position, &made.game.puzzle);
  assert_int_equal (reference_count (&position, 2, &solution), 1);
  assert_true (nf_grid_equal (&solution, &made.solution));
  return made;
}

static void
assert_words_fit (NfRating rating)
{
  const NfTechniqueInfo *info = nf_technique_info (rating.technique);
  g_autofree char *words = nf_level_description (nf_level_for_difficulty (rating.difficulty));
  g_auto (GStrv) names = g_strsplit (words, ", ", -1);

  assert_in_range (rating.difficulty, info->lowest_difficulty, info->highest_difficulty);
  assert_true (g_strv_contains ((const char *const *) names, nf_technique_name (rating.technique))
               || g_strv_contains ((const char *const *) names, nf_family_name (info->family)));
}

static NfRating
rate (const NfGenerated *made)
{
  NfRating rating;

  assert_int_equal (nf_logic_rate (&made->game.puzzle, NULL, &rating, NULL), NF_PATH_SOLVED);
  assert_int_equal (nf_level_for_difficulty (rating.difficulty), made->level);
  assert_words_fit (rating);
  return rating;
}

static void
each_level_is_what_rate_says (void **state)
{
  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    for (int i = 0; i < (level == NF_LEVEL_EXTREME ? 1 : 8); i++)
      {
        const NfPuzzleSpec spec = nf_puzzle_spec_for_level (level);
        const NfGenerated made = make (&spec, 1, i);

        assert_int_equal (nf_level_for_difficulty (rate (&made).difficulty), level);
        assert_false (nf_game_has_work (&made.game));
      }
}

/* These are the ones that the generator does not rate to the end. */
static void
expert_puzzles_are_rated_within_their_range (void **state)
{
  NfPuzzleSpec spec = nf_puzzle_spec_for_level (NF_LEVEL_EXPERT);

  for (int i = 0; i < 200; i++)
    {
      spec.min_difficulty = i % 2 == 0 ? 50 : 70;

      const NfGenerated made = make (&spec, 3, i);

      assert_in_range (rate (&made).difficulty, spec.min_difficulty, spec.max_difficulty);
    }
}

static void
assert_each_symmetry_is_kept (NfPuzzleSpec spec)
{
  for (spec.symmetry = NF_SYMMETRY_NONE; spec.symmetry <= NF_SYMMETRY_MIRROR; spec.symmetry++)
    {
      const NfGenerated made = make (&spec, 2, 0);
      const NfCellSet clues = nf_grid_filled_cells (&made.game.puzzle.clues);
      gboolean rotational = TRUE;
      gboolean mirror = TRUE;

      NF_FOR_EACH_CELL (cell, clues)
        {
          rotational &= nf_cells_has (clues, 80 - cell);
          mirror &= nf_cells_has (clues, cell / 9 * 9 + 8 - cell % 9);
        }
      assert_int_equal (rotational, spec.symmetry == NF_SYMMETRY_ROTATIONAL);
      assert_int_equal (mirror, spec.symmetry == NF_SYMMETRY_MIRROR);
    }
}

static void
clues_have_the_symmetry_asked_for (void **state)
{
  assert_each_symmetry_is_kept (nf_puzzle_spec_for_level (NF_LEVEL_MEDIUM));
  /* This starts from a layout with fixed clues. */
  assert_each_symmetry_is_kept (nf_puzzle_spec_for_exercise (NF_TECHNIQUE_HIDDEN_QUAD));
}

static void
each_technique_sets_the_rating (void **state)
{
  NF_FOR_EACH_TECHNIQUE (technique, nf_rating_techniques ())
    {
      const NfPuzzleSpec spec = nf_puzzle_spec_for_technique (technique);
      const NfGenerated made = make (&spec, seed_for (&spec), 0);

      assert_int_equal (rate (&made).technique, technique);
    }
}

static void
assert_nothing_basic_is_easier (const NfStep *wanted, const NfPosition *position)
{
  const NfTechniqueSet basic = nf_family_techniques (NF_FAMILY_SINGLES)
                               | nf_family_techniques (NF_FAMILY_INTERSECTIONS)
                               | nf_family_techniques (NF_FAMILY_SUBSETS);
  g_autoptr (GPtrArray) steps = nf_logic_find_hints (position, basic, NULL, NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      const NfStep *step = steps->pdata[i];

      assert_true (nf_technique_compare (step->technique, wanted->technique) >= 0);
      assert_true (step->difficulty >= wanted->difficulty);
    }
}

/* Every conclusion of every instance is right, and its opposite wrong. */
static void
assert_answers_are_judged (const NfGenerated *made, const GPtrArray *instances, GPtrArray *steps)
{
  const NfPosition position = nf_game_position (&made->game);
  NfStep *found;

  for (guint i = 0; i < instances->len; i++)
    for (int cell = 0; cell < NF_CELLS; cell++)
      {
        const NfStep *step = instances->pdata[i];

        NF_FOR_EACH_DIGIT (digit, step->place.in[cell] | step->eliminate.in[cell])
          {
            NfAttempt attempt = { { cell, digit }, nf_digits_has (step->place.in[cell], digit) };

            assert_int_equal (
                nf_exercise_judge (attempt, &position, &made->solution, steps, &found),
                NF_ATTEMPT_RIGHT);
            assert_true (g_ptr_array_find (steps, found, NULL));
            attempt.is_entered = !attempt.is_entered;
            assert_int_equal (
                nf_exercise_judge (attempt, &position, &made->solution, steps, &found),
                NF_ATTEMPT_WRONG);
          }
      }
}

static void
every_lesson_has_a_puzzle_whose_path_shows_it (void **state)
{
  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES & ~nf_rating_techniques ())
    {
      const NfPuzzleSpec spec = nf_puzzle_spec_for_lesson (technique);
      const NfGenerated made = make (&spec, 1, 0);
      const NfGenerated next = make (&spec, 1, 1);
      g_autoptr (NfPath) path = nf_logic_solve (&made.game.puzzle, NULL, NULL, NULL, NULL, NULL);
      int shown = 0;

      for (guint i = 0; i < path->steps->len; i++)
        {
          const NfStep *step = path->steps->pdata[i];

          assert_int_equal (step->kind, NF_STEP_DEDUCTION);
          shown += technique == NF_TECHNIQUE_SUE_DE_COQ
                       ? step->pattern.kind == NF_PATTERN_SUE_DE_COQ
                       : step->technique == technique;
        }
      assert_int_equal (path->end, NF_PATH_SOLVED);
      assert_true (shown > 0);
      assert_memory_not_equal (&made.game.puzzle.clues, &next.game.puzzle.clues, sizeof (NfGrid));
    }
}

static void
an_exercise_of_each_technique_is_proven (void **state)
{
  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    {
      const NfPuzzleSpec spec = nf_puzzle_spec_for_exercise (technique);
      const NfGenerated made = make (&spec, seed_for (&spec), 0);
      const NfPosition position = nf_game_position (&made.game);
      g_autoptr (GPtrArray) steps = nf_exercise_find_steps (technique, &position, NULL);

      assert_true (steps->len > 0);
      assert_int_equal (((NfStep *) steps->pdata[0])->technique, technique);
      assert_null (check_step (steps->pdata[0], &position));
      assert_nothing_basic_is_easier (steps->pdata[0], &position);
      assert_answers_are_judged (&made, steps, steps);
      if (technique == NF_TECHNIQUE_AIC)
        {
          g_autoptr (GPtrArray) narrower =
              nf_exercise_find_steps (NF_TECHNIQUE_XY_CHAIN, &position, NULL);

          assert_true (narrower->len > 0);
          assert_answers_are_judged (&made, narrower, steps);
        }
      for (int cell = 0; cell < NF_CELLS; cell++)
        assert_true (position.grid.digits[cell] == made.solution.digits[cell]
                     || nf_digits_has (made.game.notes.in[cell], made.solution.digits[cell]));
    }
}

static void
a_true_move_of_another_technique_is_told_apart (void **state)
{
  const NfPuzzleSpec spec = nf_puzzle_spec_for_exercise (NF_TECHNIQUE_X_WING);
  const NfGenerated made = make (&spec, 3, 0);
  const NfPosition position = nf_game_position (&made.game);
  g_autoptr (GPtrArray) steps = nf_exercise_find_steps (spec.technique, &position, NULL);
  NfCellSet untouched = nf_candidates_cells (&position.candidates);
  NfStep *found;

  for (guint i = 0; i < steps->len; i++)
    untouched = nf_cells_without (untouched,
                                  nf_candidates_cells (&((NfStep *) steps->pdata[i])->eliminate));

  const int cell = nf_cells_first (untouched);
  const NfAttempt attempt = { { cell, made.solution.digits[cell] }, TRUE };

  assert_int_equal (nf_exercise_judge (attempt, &position, &made.solution, steps, &found),
                    NF_ATTEMPT_TRUE_OTHERWISE);
  assert_null (found);
}

/* More than the series holds at once. */
static void
a_series_comes_in_order_and_can_be_dropped (void **state)
{
  const NfPuzzleSpec spec = nf_puzzle_spec_for_level (NF_LEVEL_EASY);
  g_autoptr (NfSeries) series = nf_series_new (&spec, 4, G_MAXUINT64, 3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  NfGenerated taken;

  for (int i = 0; i < 300; i++)
    {
      assert_true (nf_series_take (series, &taken, NULL, NULL));
      if (i % 37 == 0)
        {
          const NfGenerated alone = make (&spec, 4, i);

          assert_true (nf_game_equal (&taken.game, &alone.game));
        }
    }
  g_cancellable_cancel (cancellable);
  assert_false (nf_series_take (series, &taken, cancellable, &error));
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

static CliResult
generate_hard (const char *seed, const char *threads)
{
  return run_cli ("", "generate", "--difficulty", "hard", "--count", "12", "--seed", seed,
                  "--threads", threads, NULL);
}

static void
a_seed_gives_the_same_on_any_threads_and_engine (void **state)
{
  g_auto (CliResult) first = generate_hard ("5", "1");
  g_auto (CliResult) other_seed = generate_hard ("6", "1");

  assert_int_equal (strlen (first.out), 12 * 82);
  assert_string_not_equal (first.out, other_seed.out);
  for (const NfKernelBuild *build = nf_kernel_builds; build->name != NULL; build++)
    if (build->is_supported ())
      {
        g_setenv (NF_ENGINE_VARIABLE, build->name, TRUE);

        g_auto (CliResult) again = generate_hard ("5", "5");

        g_unsetenv (NF_ENGINE_VARIABLE);
        assert_string_equal (again.out, first.out);
      }
}

static void
the_other_commands_read_what_is_printed (void **state)
{
  g_auto (CliResult) puzzle = run_cli ("", "generate", "--difficulty=4.2-4.2", "--seed=7", NULL);
  g_auto (CliResult) rating = run_cli (puzzle.out, "rate", NULL);
  g_auto (CliResult) exercise =
      run_cli ("", "generate", "--technique=x-wing", "--exercise", "--seed=7", NULL);
  g_auto (CliResult) hints = run_cli (exercise.out, "hints", "--json", NULL);

  assert_string_equal (rating.out, "4.2\txy-wing\n");
  assert_true (g_str_has_prefix (exercise.out, ":0000:x:"));
  assert_non_null (g_strstr_len (hints.out, (gssize) strcspn (hints.out, "\n"), "\"x-wing\""));
}

static void
what_cannot_be_made_is_refused_at_once (void **state)
{
  static const char *const cases[][3] = {
    { "--technique=full-house", NULL, "Full House is never the hardest step" },
    { "--technique=sue-de-coq", NULL, "there are exercises for it" },
    { "--technique=nested-forcing-net", NULL, "there are exercises for it" },
    { "--technique=x-wing", "--difficulty=easy", "The nearest is 3.2" },
    { "--technique=fish", NULL, "several techniques" },
    { "--technique=x-wong", NULL, "no technique “x-wong”" },
    { "--difficulty=6.3-6.4", NULL, "The nearest is 6.2" },
    { "--difficulty=0-1.1", NULL, "The nearest is 1.2" },
    { "--difficulty=11", NULL, "The nearest is 9." },
    { "--difficulty=4.5-4.0", NULL, "rising range" },
    { "--difficulty=fiendish", NULL, "“fiendish”" },
    { "--symmetry=diagonal", NULL, "“diagonal”" },
    { "--exercise", NULL, "needs --technique" },
    { "--count=-1", NULL, "--count" },
    { "puzzles.txt", NULL, "“puzzles.txt”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (CliResult) result = run_cli ("", "generate", cases[i][0], cases[i][1], NULL);

      assert_contains (result.err, cases[i][2]);
      assert_string_equal (result.out, "");
      assert_int_equal (result.status, 2);
    }
}

static void
assert_text (char *text, const char *expected)
{
  assert_string_equal (text, expected);
  g_free (text);
}

static void
the_words_for_levels_fit_every_step_of_their_puzzles (void **state)
{
  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    for (int index = 0; index < 8; index++)
      {
        const NfPuzzleSpec spec = nf_puzzle_spec_for_level (level);
        const NfGenerated made = make (&spec, 1, index);
        g_autoptr (NfPath) path = nf_logic_solve (&made.game.puzzle, NULL, NULL, NULL, NULL, NULL);

        for (guint i = 0; i < path->steps->len; i++)
          {
            const NfStep *step = path->steps->pdata[i];

            assert_words_fit ((NfRating){ step->difficulty, step->technique });
          }
      }
  assert_text (nf_level_summary (NF_LEVEL_MEDIUM),
               "Naked Single, Intersections, Hidden Pair, Hidden Triple");
  assert_text (nf_level_summary (NF_LEVEL_HARD),
               "15 techniques, from Naked Pair to Unique Rectangle");
  assert_text (nf_technique_difficulty_text (NF_TECHNIQUE_HIDDEN_PAIR), "2.0–3.4");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_level_is_what_rate_says),
    cmocka_unit_test (the_words_for_levels_fit_every_step_of_their_puzzles),
    cmocka_unit_test (clues_have_the_symmetry_asked_for),
    cmocka_unit_test (expert_puzzles_are_rated_within_their_range),
    cmocka_unit_test (each_technique_sets_the_rating),
    cmocka_unit_test (every_lesson_has_a_puzzle_whose_path_shows_it),
    cmocka_unit_test (an_exercise_of_each_technique_is_proven),
    cmocka_unit_test (a_true_move_of_another_technique_is_told_apart),
    cmocka_unit_test (a_series_comes_in_order_and_can_be_dropped),
    cmocka_unit_test (a_seed_gives_the_same_on_any_threads_and_engine),
    cmocka_unit_test (the_other_commands_read_what_is_printed),
    cmocka_unit_test (what_cannot_be_made_is_refused_at_once),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
