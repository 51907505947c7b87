#include "logic/checker.h"
#include "logic/corpus.h"
#include "logic/path-assertions.h"
#include "logic/samples.h"
#include "support/puzzles.h"
#include "support/testing.h"

static int
random_cell (GRand *rand, const NfGrid *grid, gboolean filled)
{
  int cell;

  do
    cell = g_rand_int_range (rand, 0, NF_CELLS);
  while ((grid->digits[cell] != 0) != filled);
  return cell;
}

/* Adds a clue that repeats no other, if the cell that it picks has a candidate. */
static void
add_random_clue (GRand *rand, NfPuzzle *puzzle)
{
  const int cell = random_cell (rand, &puzzle->clues, FALSE);
  NfCandidate options[NF_SIDE];
  NfPosition position;

  nf_position_init (&position, puzzle);

  const int count = nf_fact_options (nf_fact_for_cell (cell), &position, options);

  if (count > 0)
    puzzle->clues.digits[cell] = options[g_rand_int_range (rand, 0, count)].digit;
}

static NfPuzzle
with_random_marks_missing (GRand *rand, NfPuzzle puzzle, int count)
{
  puzzle.has_marks = TRUE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle.marks.in[cell] = NF_ALL_DIGITS;
  for (int i = 0; i < count; i++)
    puzzle.marks.in[random_cell (rand, &puzzle.clues, FALSE)] &=
        ~nf_digit_bit (g_rand_int_range (rand, 1, NF_SIDE + 1));
  return puzzle;
}

static void
every_step_is_proven_whatever_the_verdict (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint ends[NF_PATH_STOPPED + 1] = { 0 };

  for (int i = 0; i < 60; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);
      NfPuzzle loose = puzzle;
      NfPuzzle mistyped = puzzle;

      loose.clues.digits[random_cell (rand, &loose.clues, TRUE)] = 0;
      add_random_clue (rand, &mistyped);

      const NfPuzzle variants[] = {
        puzzle,
        loose,
        mistyped,
        with_random_marks_missing (rand, puzzle, 6),
        with_random_marks_missing (rand, loose, 6),
      };

      for (gsize j = 0; j < G_N_ELEMENTS (variants); j++)
        ends[verify_puzzle (&variants[j])]++;
    }
  assert_true (ends[NF_PATH_SOLVED] >= 50);
  assert_true (ends[NF_PATH_NO_SOLUTION] >= 50);
  assert_true (ends[NF_PATH_OPEN] >= 50);
}

static void
sparse_grids_are_taken_as_far_as_they_go (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 150; i++)
    {
      NfPuzzle puzzle = { 0 };

      for (int clues = 0; clues < i % 25; clues++)
        add_random_clue (rand, &puzzle);
      verify_puzzle (&puzzle);
    }
}

static void
a_sparse_grid_without_a_solution_fails_at_once_in_any_orientation (void **state)
{
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_ENDLESS);

  for (int turn = 0; turn < 8; turn++)
    {
      const NfGrid before = puzzle.clues;
      g_autoptr (NfPath) path = solve_and_verify (&puzzle);

      assert_int_equal (path->end, NF_PATH_NO_SOLUTION);
      assert_true (path->steps->len <= 3);
      for (int cell = 0; cell < NF_CELLS; cell++)
        puzzle.clues.digits[cell] =
            before
                .digits[turn % 2 == 0 ? nf_cell_at (nf_cell_column (cell), nf_cell_row (cell))
                                      : nf_cell_at (nf_cell_row (cell), 8 - nf_cell_column (cell))];
    }
}

static void
grids_that_need_no_reasoning_get_no_steps (void **state)
{
  const NfPuzzle full = puzzle_from_line (SOLUTION_EASY);
  const NfPuzzle empty = { 0 };
  const NfPuzzle clash = { .clues.digits = { 5, 5 } };
  const NfPuzzle *puzzles[] = {
    [NF_PATH_SOLVED] = &full, [NF_PATH_NO_SOLUTION] = &clash, [NF_PATH_OPEN] = &empty
  };

  for (gsize end = 0; end < G_N_ELEMENTS (puzzles); end++)
    {
      g_autoptr (NfPath) path = solve_until_guess (puzzles[end], NULL);

      assert_int_equal (path->end, end);
      assert_int_equal (path->steps->len, 0);
      assert_int_equal (path->rating.technique, NF_TECHNIQUE_NONE);
    }
}

/* Always takes the first hint. Returns the steps that are not singles. */
static guint
walk_easiest_first (const NfPuzzle *puzzle, int *difficulty)
{
  const NfTechniqueSet singles = nf_family_techniques (NF_FAMILY_SINGLES);
  NfPosition position;
  guint count = 0;

  nf_position_init (&position, puzzle);
  while (!nf_cells_equal (nf_grid_filled_cells (&position.grid), NF_ALL_CELLS))
    {
      g_autoptr (GPtrArray) hints = nf_logic_find_hints (&position, singles, NULL, NULL);

      if (hints->len == 0 || ((NfStep *) hints->pdata[0])->difficulty > *difficulty)
        {
          g_ptr_array_unref (hints);
          hints = nf_logic_find_hints (&position, 0, NULL, NULL);
        }

      const NfStep *step = hints->pdata[0];

      *difficulty = MAX (*difficulty, step->difficulty);
      count += !nf_step_is_single (step);
      nf_step_apply (step, &position);
    }
  return count;
}

static void
the_path_is_shorter_than_easiest_first_and_no_harder (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint plain = 0;
  guint shortened = 0;

  for (int i = 0; i < 40; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);
      g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      NfRating rating;
      int difficulty = 0;

      plain += walk_easiest_first (&puzzle, &difficulty);
      shortened += path->steps->len - count_family (path, NF_FAMILY_SINGLES);
      assert_true (path->rating.difficulty <= difficulty);
      nf_logic_rate (&puzzle, NULL, &rating, NULL);
      assert_int_equal (rating.difficulty, difficulty);
    }
  assert_true (shortened > 0 && 3 * shortened < 2 * plain);
}

static gboolean
is_among_hints (const NfStep *step, const NfPosition *position)
{
  g_autoptr (GPtrArray) hints =
      nf_logic_find_hints (position, nf_technique_bit (step->technique), NULL, NULL);

  for (guint i = 0; i < hints->len; i++)
    {
      const NfStep *hint = hints->pdata[i];

      if (hint->difficulty == step->difficulty
          && memcmp (&hint->uses, &step->uses, sizeof step->uses) == 0
          && memcmp (&hint->eliminate, &step->eliminate, sizeof step->eliminate) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
a_hard_step_gives_way_to_its_simplest_form (void **state)
{
  /* The planner proves a finned X-Wing's eliminations here by a forcing chain. */
  const NfPuzzle puzzle = puzzle_from_line (
      "..659.3...9...8.2.4....6..5.63.....49...4...32.....91.5..9....6.4.3...5...2.654..");
  g_autoptr (NfPath) path = solve_and_verify (&puzzle);

  assert_true (count_family (path, NF_FAMILY_FISH) > 0);
}

static void
patterns_stand_on_the_board_as_it_is_shown (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  /* The other families list only the plainest step for each conclusion. */
  const NfTechniqueSet listed_in_full =
      nf_family_techniques (NF_FAMILY_INTERSECTIONS) | nf_family_techniques (NF_FAMILY_SUBSETS)
      | nf_family_techniques (NF_FAMILY_FISH) | nf_family_techniques (NF_FAMILY_SINGLE_DIGIT)
      | nf_family_techniques (NF_FAMILY_WINGS);
  guint patterns = 0;

  for (int i = 0; i < 60; i++)
    {
      const NfPuzzle puzzle =
          i == 0 ? puzzle_from_line (PUZZLE_FORCING_NET) : random_minimal_puzzle (rand);
      g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      NfPosition position;

      nf_position_init (&position, &puzzle);
      for (guint j = 0; j < path->steps->len; j++)
        {
          const NfStep *step = path->steps->pdata[j];

          if ((listed_in_full & nf_technique_bit (step->technique)) != 0)
            {
              assert_true (is_among_hints (step, &position));
              patterns++;
            }
          nf_step_apply (step, &position);
        }
    }
  assert_true (patterns > 30);
}

static gpointer
solve_in_thread (gpointer puzzle)
{
  return nf_logic_solve (puzzle, NULL, NULL, NULL, NULL, NULL);
}

static void
threads_find_the_same_path (void **state)
{
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_FORCING_NET);
  GThread *thread = g_thread_new ("logic", solve_in_thread, &puzzle);
  g_autoptr (NfPath) here = solve_in_thread (&puzzle);
  g_autoptr (NfPath) there = g_thread_join (thread);

  assert_int_equal (here->steps->len, there->steps->len);
  for (guint i = 0; i < here->steps->len; i++)
    {
      const NfStep *a = here->steps->pdata[i];
      const NfStep *b = there->steps->pdata[i];

      assert_memory_equal (&a->uses, &b->uses, sizeof a->uses);
      assert_memory_equal (&a->eliminate, &b->eliminate, sizeof a->eliminate);
    }
}

typedef struct
{
  GCancellable *cancellable;
  double stop_at;
  double fraction;
  guint late_reports;
} Watch;

static void
watch_progress (guint steps, double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  assert_true (fraction >= watch->fraction && fraction <= 1);
  watch->fraction = fraction;
  watch->late_reports += g_cancellable_is_cancelled (watch->cancellable);
  if (fraction >= watch->stop_at)
    g_cancellable_cancel (watch->cancellable);
}

static void
stopping_keeps_the_proven_steps_so_far (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_FORCING_NET);
  NfPosition position;
  NfRating rating;

  nf_position_init (&position, &puzzle);
  for (int tenths = 1; tenths < 10; tenths += 2)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Watch watch = { .cancellable = cancellable, .stop_at = tenths / 10.0 };
      g_autoptr (NfPath) path =
          nf_logic_solve (&puzzle, NULL, NULL, watch_progress, &watch, cancellable);

      assert_int_equal (path->end, NF_PATH_STOPPED);
      assert_int_equal (watch.late_reports, 0);
      assert_true (path->steps->len > 0);
      assert_no_fault (check_path (&puzzle, path->steps, NULL));
      assert_int_equal (nf_logic_rate (&puzzle, NULL, &rating, cancellable), NF_PATH_STOPPED);
      assert_null (nf_logic_find_easiest (&position, NULL, cancellable));
      assert_null (nf_logic_find_hints (&position, 0, NULL, cancellable));
    }
}

static GStrv
read_corpus_or_skip (const char *name)
{
  GStrv lines = corpus_read_lines (name);

  if (lines == NULL)
    skip ();
  assert_non_null (lines);
  return lines;
}

static void
verify_corpus_sample (const char *name, guint stride, NfPathEnd end)
{
  g_auto (GStrv) lines = read_corpus_or_skip (name);

  for (guint i = stride - 1; i < g_strv_length (lines); i += stride)
    {
      const NfPuzzle puzzle = corpus_parse_puzzle (lines[i]);

      assert_int_equal (verify_puzzle (&puzzle), end);
    }
}

static void
samples_of_the_corpus_are_explained (void **state)
{
  g_auto (GStrv) hardest = read_corpus_or_skip ("hardest_1106.txt");
  /* It has forcing chains whose cases join, and ones whose cases contradict themselves. */
  const NfPuzzle first = corpus_parse_puzzle (hardest[0]);

  assert_int_equal (verify_puzzle (&first), NF_PATH_SOLVED);
  verify_corpus_sample ("top1465.txt", 50, NF_PATH_SOLVED);
  verify_corpus_sample ("hardest_1106.txt", 360, NF_PATH_SOLVED);
  verify_corpus_sample ("serg.txt", 200, NF_PATH_OPEN);
}

static void
ratings_follow_the_corpus (void **state)
{
  g_auto (GStrv) lines = read_corpus_or_skip ("ratings.tsv");

  assert_true (corpus_correlate_ratings (lines, 8) >= 0.95);
}

static void
hints_meet_the_technique_cases_of_the_corpus (void **state)
{
  g_auto (GStrv) lines = read_corpus_or_skip ("technique-cases.tsv");
  guint missed = 0;

  for (GStrv line = lines; *line != NULL; line++)
    missed += !corpus_case_is_met (*line);
  assert_in_range (missed, 0, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_step_is_proven_whatever_the_verdict),
    cmocka_unit_test (sparse_grids_are_taken_as_far_as_they_go),
    cmocka_unit_test (a_sparse_grid_without_a_solution_fails_at_once_in_any_orientation),
    cmocka_unit_test (grids_that_need_no_reasoning_get_no_steps),
    cmocka_unit_test (the_path_is_shorter_than_easiest_first_and_no_harder),
    cmocka_unit_test (a_hard_step_gives_way_to_its_simplest_form),
    cmocka_unit_test (patterns_stand_on_the_board_as_it_is_shown),
    cmocka_unit_test (threads_find_the_same_path),
    cmocka_unit_test (stopping_keeps_the_proven_steps_so_far),
    cmocka_unit_test (samples_of_the_corpus_are_explained),
    cmocka_unit_test (ratings_follow_the_corpus),
    cmocka_unit_test (hints_meet_the_technique_cases_of_the_corpus),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
