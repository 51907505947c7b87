#include "diagnosis/diagnosis.h"
#include "diagnosis/later-digits.h"
#include "engine/engine.h"
#include "engine/trials.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/verdict-text.h"

static guint
count_plainly (const NfPuzzle *puzzle, guint limit)
{
  NfPosition position;

  nf_position_init (&position, puzzle);
  return reference_count (&position, limit, NULL);
}

/* For sparse grids, which can keep the reference solver busy for hours. */
static guint
count_quickly (const NfPuzzle *puzzle, guint limit)
{
  NfPosition position;
  NfSolutions result;

  nf_position_init (&position, puzzle);
  assert_true (nf_engine_count (&position, 1, limit, &result, NULL));
  return result.count;
}

static NfPuzzle
changed (const char *line, int row, int column, int digit)
{
  NfPuzzle puzzle = puzzle_from_line (line);

  puzzle.clues.digits[nf_cell_at (row - 1, column - 1)] = digit;
  return puzzle;
}

static NfPuzzle
with_all_marks (NfPuzzle puzzle)
{
  puzzle.has_marks = TRUE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle.marks.in[cell] = NF_ALL_DIGITS;
  return puzzle;
}

static void
assert_text (char *text, const char *expected)
{
  assert_non_null (text);
  assert_string_equal (text, expected);
  g_free (text);
}

static void
a_sound_puzzle_has_one_solution_and_nothing_to_blame (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

  assert_int_equal (verdict->kind, NF_VERDICT_UNIQUE);
  assert_true (verdict->solutions == 1 && verdict->exact && verdict->fixes->len == 0);
  assert_string_equal (nf_grid_to_line (&g_array_index (verdict->samples, NfGrid, 0)).text,
                       SOLUTION_EASY);
  assert_text (nf_verdict_headline (verdict), "One solution");
  assert_null (nf_verdict_detail (verdict, &puzzle));
}

static NfCellSet
undecided_cells (const NfPuzzle *puzzle)
{
  NfCellSet cells = NF_NO_CELLS;
  NfPosition position;
  NfGrid solution;

  nf_position_init (&position, puzzle);
  reference_count (&position, 1, &solution);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&position.candidates))
    {
      NfPosition other = position;

      other.candidates.in[cell] &= ~nf_digit_bit (solution.digits[cell]);
      if (reference_count (&other, 1, NULL) > 0)
        nf_cells_add (&cells, cell);
    }
  return cells;
}

static void
several_solutions_are_counted_and_their_differences_found (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int past_the_limit = 0;

  for (int dropped = 1; dropped <= 8; dropped++)
    {
      NfPuzzle puzzle = { .clues = random_puzzle (rand, 0, FALSE) };

      for (int i = 0; i < dropped; i++)
        puzzle.clues.digits[nf_cells_first (nf_grid_filled_cells (&puzzle.clues))] = 0;

      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

      assert_int_equal (verdict->kind, NF_VERDICT_MULTIPLE);
      assert_int_equal (MIN (verdict->solutions, 1000), count_plainly (&puzzle, 1000));
      assert_int_equal (verdict->samples->len, MIN (verdict->solutions, NF_VERDICT_MAX_SAMPLES));
      assert_true (nf_cells_equal (verdict->cells, undecided_cells (&puzzle)));
      past_the_limit += !verdict->exact;
    }
  assert_true (past_the_limit > 0);
}

static void
the_empty_grid_has_more_solutions_than_are_counted (void **state)
{
  const NfPuzzle puzzle = { 0 };
  g_autoptr (NfVerdict) quick = nf_judge (&puzzle, NULL);
  g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

  assert_text (nf_verdict_headline (quick), "Several solutions");
  assert_null (nf_verdict_detail (quick, &puzzle));
  assert_text (nf_verdict_headline (verdict), "More than 100,000 solutions");
  assert_text (nf_verdict_detail (verdict, &puzzle), "The solutions differ in 81 cells.");
}

static void
the_count_is_exact_up_to_the_limit_itself (void **state)
{
  /* These leave 100,000 and 100,001 solutions. */
  static const NfCandidate struck[2][2] = { { { 80, 4 }, { 23, 6 } }, { { 77, 5 }, { 5, 3 } } };
  static const char *const headlines[] = { "100,000 solutions", "More than 100,000 solutions" };

  for (int over = 0; over < 2; over++)
    {
      NfPuzzle puzzle = with_all_marks (puzzle_from_line (
          "..5............6...1.72...36.......5.9.......7...1..8..8...2.1......8.7.....3...."));

      for (int i = 0; i < 2; i++)
        puzzle.marks.in[struck[over][i].cell] &= ~nf_digit_bit (struck[over][i].digit);

      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

      assert_int_equal (count_quickly (&puzzle, G_MAXUINT), NF_VERDICT_COUNT_LIMIT + over);
      assert_text (nf_verdict_headline (verdict), headlines[over]);
    }
}

static void
assert_irreducible (const NfPuzzle *puzzle, NfCellSet cells)
{
  NfPuzzle core = { 0 };

  assert_true (nf_cells_within (cells, nf_grid_filled_cells (&puzzle->clues)));
  NF_FOR_EACH_CELL (cell, cells)
    core.clues.digits[cell] = puzzle->clues.digits[cell];
  assert_int_equal (count_quickly (&core, 1), 0);
  NF_FOR_EACH_CELL (cell, cells)
    {
      NfPuzzle smaller = core;

      smaller.clues.digits[cell] = 0;
      assert_int_equal (count_quickly (&smaller, 1), 1);
    }
}

/* Tries every slip on the whole board, checks that those that work are offered, and counts them. */
static guint
count_offered_repairs (const NfPuzzle *puzzle, const GArray *fixes)
{
  guint count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int change = 0; change <= NF_SIDE + 2; change++)
      {
        const int other = cell + (change == NF_SIDE + 1 ? 1 : NF_SIDE);
        NfPuzzle repaired = *puzzle;

        if (change <= NF_SIDE && puzzle->clues.digits[cell] != 0)
          repaired.clues.digits[cell] = change;
        else if (change > NF_SIDE && other < NF_CELLS && nf_cell_sees (cell, other))
          {
            repaired.clues.digits[cell] = puzzle->clues.digits[other];
            repaired.clues.digits[other] = puzzle->clues.digits[cell];
          }
        if (count_quickly (&repaired, 2) == 1)
          {
            assert_true (find_true_fix (fixes, puzzle, &repaired.clues) >= 0);
            count++;
          }
      }
  return count;
}

/* Checks that each leaves one solution. */
static guint
count_shifts (const NfPuzzle *puzzle, const GArray *fixes)
{
  guint count = 0;

  for (guint i = 0; i < fixes->len; i++)
    {
      NfPuzzle repaired = *puzzle;

      nf_fix_apply (&g_array_index (fixes, NfFix, i), &repaired);
      assert_int_equal (count_quickly (&repaired, 2), 1);
      count += g_array_index (fixes, NfFix, i).slip > NF_SLIP_SWAPPED;
    }
  return count;
}

static void
every_shift_is_found_and_mostly_offered_first (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int broken = 0, several = 0, shifts = 0, first = 0;

  for (int trial = 0; trial < 80; trial++)
    {
      const NfGrid original = random_puzzle (rand, 26, trial / 4 % 2);
      const NfPuzzle puzzle = { .clues = with_shift (rand, &original, trial % 2, trial / 2 % 2) };
      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);
      const int rank = find_true_fix (verdict->fixes, &puzzle, &original);

      assert_int_equal (rank >= 0, verdict->kind != NF_VERDICT_UNIQUE);
      shifts += count_shifts (&puzzle, verdict->fixes) > 0;
      broken += rank >= 0;
      several += verdict->kind == NF_VERDICT_MULTIPLE;
      first += rank == 0;
    }
  assert_true (shifts >= 50 && several > 0);
  assert_true (first * 100 >= broken * 80);
}

static void
digits_typed_after_one_solution_are_suspected_first (void **state)
{
  const NfPuzzle earlier = puzzle_from_line (PUZZLE_EASY);
  NfPuzzle now = changed (PUZZLE_EASY, 1, 3, 4);

  now.clues.digits[3] = 2;
  now.clues.digits[6] = 8;

  g_autoptr (NfVerdict) verdict = nf_diagnose (&now, NULL);
  const guint unsuspecting = verdict->fixes->len;
  const NfPuzzle other = puzzle_from_line (PUZZLE_LONG_SEARCH);

  nf_verdict_suspect_later_digits (verdict, &other, &now);
  assert_int_equal (verdict->fixes->len, unsuspecting);
  nf_verdict_suspect_later_digits (verdict, &earlier, &now);
  assert_text (nf_fix_question (&g_array_index (verdict->fixes, NfFix, 0), &now),
               "Clear r1c4 and r1c7, typed after the puzzle had one solution?");
}

static void
every_slip_is_found_and_mostly_offered_first (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int broken = 0, clashes = 0, first = 0;

  for (int trial = 0; trial < 80; trial++)
    {
      const NfSlip slip = trial % 4;
      const NfGrid original = random_puzzle (rand, 0, trial / 4 % 2);
      const NfPuzzle puzzle = { .clues = with_slip (rand, &original, slip) };
      const NfCellSet clashing = nf_grid_clashing_cells (&puzzle.clues);

      if (count_plainly (&puzzle, 1) > 0)
        continue;

      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);
      const int rank = find_true_fix (verdict->fixes, &puzzle, &original);

      assert_true (rank >= 0 && verdict->solutions == 0 && verdict->exact);
      assert_int_equal (g_array_index (verdict->fixes, NfFix, rank).slip, slip);
      assert_int_equal (verdict->fixes->len - count_shifts (&puzzle, verdict->fixes),
                        count_offered_repairs (&puzzle, verdict->fixes));
      assert_int_equal (verdict->kind,
                        nf_cells_is_empty (clashing) ? NF_VERDICT_NONE : NF_VERDICT_CLASH);
      if (verdict->kind == NF_VERDICT_CLASH)
        assert_true (nf_cells_equal (verdict->cells, clashing));
      else
        assert_irreducible (&puzzle, verdict->cells);
      broken++;
      clashes += verdict->kind == NF_VERDICT_CLASH;
      first += rank == 0;
    }
  assert_true (clashes >= 10 && broken - clashes >= 10);
  assert_true (first * 100 >= broken * 80);
}

static void
a_sparse_grid_shows_its_nine_conflicting_clues_in_any_disguise (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  const NfGrid endless = puzzle_from_line (PUZZLE_ENDLESS).clues;

  for (int trial = 0; trial < 4; trial++)
    {
      const NfPuzzle puzzle = { .clues = nf_grid_disguise (&endless, rand) };
      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

      assert_text (nf_verdict_headline (verdict), "No solution");
      assert_text (nf_verdict_detail (verdict, &puzzle),
                   "9 clues cannot stand together: at least one of them is wrong.");
      assert_irreducible (&puzzle, verdict->cells);
    }
}

static void
marks_that_lack_the_solution_are_blamed (void **state)
{
  NfPuzzle puzzle = with_all_marks (puzzle_from_line (PUZZLE_EASY));

  puzzle.marks.in[2] &= ~nf_digit_bit (4);
  puzzle.marks.in[3] &= ~nf_digit_bit (2);

  g_autoptr (NfVerdict) one = nf_diagnose (&puzzle, NULL);

  assert_true (one->kind == NF_VERDICT_NONE && one->marks_at_fault);
  assert_text (
      nf_verdict_detail (one, &puzzle),
      "The clues can be solved, but the pencil marks in r1c3 lack the digit that it takes.");

  puzzle.marks.in[78] = 0;

  g_autoptr (NfVerdict) two = nf_diagnose (&puzzle, NULL);

  assert_true (nf_cells_equal (two->cells, nf_cells_or (nf_cells_of (2), nf_cells_of (78))));
}

static void
no_more_marks_are_blamed_than_one_solution_needs (void **state)
{
  NfPuzzle puzzle = with_all_marks ((NfPuzzle){ 0 });

  for (int cell = 0; cell < 3; cell++)
    puzzle.marks.in[cell] = nf_digit_bit (1) | nf_digit_bit (2);

  g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

  assert_true (verdict->marks_at_fault);
  assert_int_equal (nf_cells_count (verdict->cells), 1);
  assert_in_range (nf_cells_first (verdict->cells), 0, 2);
}

static void
clues_are_blamed_before_marks (void **state)
{
  const NfPuzzle original = puzzle_from_line (PUZZLE_EASY);
  NfPuzzle puzzle = with_all_marks (changed (PUZZLE_EASY, 9, 8, 4));

  puzzle.marks.in[2] = nf_digit_bit (4);

  g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);

  assert_false (verdict->marks_at_fault);
  assert_irreducible (&puzzle, verdict->cells);
  assert_true (find_true_fix (verdict->fixes, &puzzle, &original.clues) >= 0);
}

static void
a_clash_names_its_unit (void **state)
{
  static const struct
  {
    int row, column, digit;
    const char *detail;
  } cases[] = {
    { 1, 9, 7, "Row 1 has 7 twice, in r1c5 and r1c9." },
    { 9, 1, 4, "Column 1 has 4 twice, in r5c1 and r9c1." },
    { 2, 3, 3, "Box 1 has 3 twice, in r1c2 and r2c3." },
    { 1, 9, 3, "3 clues repeat a digit in a row, column or box." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfPuzzle puzzle = changed (PUZZLE_EASY, cases[i].row, cases[i].column, cases[i].digit);
      g_autoptr (NfVerdict) verdict = nf_judge (&puzzle, NULL);

      assert_text (nf_verdict_headline (verdict), "Clues clash");
      assert_text (nf_verdict_detail (verdict, &puzzle), cases[i].detail);
    }
}

static void
each_repair_is_a_question (void **state)
{
  static const struct
  {
    NfFix fix;
    const char *question;
  } cases[] = {
    { { .slip = NF_SLIP_WRONG_DIGIT, .n_edits = 1, .edits = { { 4, 8 } } }, "Should r1c5 be 8?" },
    { { .slip = NF_SLIP_EXTRA_CLUE, .n_edits = 1, .edits = { { 4, 0 } } },
      "Should r1c5 be blank?" },
    { { .slip = NF_SLIP_ONE_CELL_OFF, .n_edits = 2, .edits = { { 4, 0 }, { 3, 7 } } },
      "Should the 7 in r1c5 be in r1c4?" },
    { { .slip = NF_SLIP_SWAPPED, .n_edits = 2, .edits = { { 0, 3 }, { 1, 5 } } },
      "Should r1c1 and r1c2 be swapped?" },
    { { .slip = NF_SLIP_BLANK_LEFT_OUT, .n_edits = 1, .first = 13, .last = 80 },
      "Move everything from r2c5 one cell right?" },
    { { .slip = NF_SLIP_BLANK_TWICE, .n_edits = 1, .first = 13, .last = 17, .lost = 7 },
      "Move everything from r2c5 one cell left, in that row only, and put 7 in r2c9?" },
  };
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (nf_fix_question (&cases[i].fix, &puzzle), cases[i].question);
}

static void
a_cancelled_diagnosis_gives_nothing (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_ENDLESS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  assert_null (nf_judge (&puzzle, cancellable));
  assert_null (nf_diagnose (&puzzle, cancellable));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_sound_puzzle_has_one_solution_and_nothing_to_blame),
    cmocka_unit_test (several_solutions_are_counted_and_their_differences_found),
    cmocka_unit_test (the_empty_grid_has_more_solutions_than_are_counted),
    cmocka_unit_test (the_count_is_exact_up_to_the_limit_itself),
    cmocka_unit_test (every_shift_is_found_and_mostly_offered_first),
    cmocka_unit_test (digits_typed_after_one_solution_are_suspected_first),
    cmocka_unit_test (every_slip_is_found_and_mostly_offered_first),
    cmocka_unit_test (a_sparse_grid_shows_its_nine_conflicting_clues_in_any_disguise),
    cmocka_unit_test (marks_that_lack_the_solution_are_blamed),
    cmocka_unit_test (no_more_marks_are_blamed_than_one_solution_needs),
    cmocka_unit_test (clues_are_blamed_before_marks),
    cmocka_unit_test (a_clash_names_its_unit),
    cmocka_unit_test (each_repair_is_a_question),
    cmocka_unit_test (a_cancelled_diagnosis_gives_nothing),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
