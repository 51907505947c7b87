#include "core/step.h"
#include "support/puzzles.h"
#include "support/testing.h"

static void
tables_agree_with_arithmetic (void **state)
{
  for (int a = 0; a < NF_CELLS; a++)
    {
      assert_int_equal (nf_cell_box (a), a / 27 * 3 + a % 9 / 3);
      for (int b = 0; b < NF_CELLS; b++)
        assert_int_equal (
            nf_cell_sees (a, b),
            a != b && (a / 9 == b / 9 || a % 9 == b % 9 || nf_cell_box (a) == nf_cell_box (b)));
    }
  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      int index = 0;

      NF_FOR_EACH_CELL (cell, nf_unit_sets[unit])
        {
          assert_int_equal (nf_unit_cells[unit][index++], cell);
          assert_int_equal (nf_cell_units[cell][nf_unit_kind (unit)], unit);
        }
      assert_int_equal (index, NF_SIDE);
    }
}

static void
lines_round_trip_and_bad_ones_are_refused (void **state)
{
  NfGrid grid;

  assert_true (nf_grid_from_line (&grid, PUZZLE_EASY));
  assert_string_equal (nf_grid_to_line (&grid).text, PUZZLE_EASY);
  assert_false (nf_grid_from_line (&grid, PUZZLE_EASY "1"));
  assert_false (nf_grid_from_line (&grid, "53"));
}

static void
only_repeated_clues_clash (void **state)
{
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);

  assert_true (nf_cells_is_empty (nf_grid_clashing_cells (&puzzle.clues)));
  puzzle.clues.digits[2] = 3;
  assert_true (nf_cells_equal (nf_grid_clashing_cells (&puzzle.clues),
                               nf_cells_or (nf_cells_of (1), nf_cells_of (2))));
}

static void
marks_narrow_the_candidates (void **state)
{
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  assert_int_equal (position.candidates.in[2],
                    nf_digit_bit (1) | nf_digit_bit (2) | nf_digit_bit (4));
  puzzle.has_marks = TRUE;
  puzzle.marks.in[2] = nf_digit_bit (4) | nf_digit_bit (5);
  nf_position_init (&position, &puzzle);
  assert_int_equal (position.candidates.in[2], nf_digit_bit (4));
}

static void
a_single_fills_its_cell_and_clears_its_peers (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfStep) step = nf_step_new_single (NF_TECHNIQUE_HIDDEN_SINGLE, (NfCandidate){ 2, 4 },
                                                nf_fact_for_unit (0, 4));
  NfPosition position;

  nf_position_init (&position, &puzzle);
  nf_step_apply (step, &position);
  assert_int_equal (position.grid.digits[2], 4);
  assert_false (nf_cells_overlap (nf_candidates_places (&position.candidates, 4), nf_peer_sets[2]));
  assert_int_equal (step->difficulty, 15);
  assert_string_equal (nf_fact_id (step->pivot).text, "4r1");
}

static void
techniques_are_visited_by_rank (void **state)
{
  const NfTechniqueSet wings = nf_family_techniques (NF_FAMILY_WINGS);
  g_autoptr (GString) ids = g_string_new (NULL);
  NfTechniqueSet visited = 0;

  NF_FOR_EACH_TECHNIQUE (technique, wings | nf_technique_bit (NF_TECHNIQUE_NAKED_QUAD))
    g_string_append_printf (ids, "%s ", nf_technique_info (technique)->id);
  assert_string_equal (ids->str, "xy-wing xyz-wing naked-quad w-wing ");

  NF_FOR_EACH_TECHNIQUE (technique, ~wings)
    {
      assert_true (nf_technique_compare (technique, NF_TECHNIQUE_NONE) < 0);
      visited |= nf_technique_bit (technique);
    }
  assert_int_equal (visited, NF_ALL_TECHNIQUES & ~wings);
}

static void
two_equal_digits_clash_just_where_they_see_each_other (void **state)
{
  for (int a = 0; a < NF_CELLS; a++)
    for (int b = 0; b < a; b++)
      {
        NfGrid grid = { 0 };

        grid.digits[a] = grid.digits[b] = 1 + (a + b) % NF_SIDE;
        assert_int_equal (nf_grid_has_clash (&grid), nf_cell_sees (a, b));
        grid.digits[b] = 1 + (a + b + 1) % NF_SIDE;
        assert_false (nf_grid_has_clash (&grid));
      }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (two_equal_digits_clash_just_where_they_see_each_other),
    cmocka_unit_test (tables_agree_with_arithmetic),
    cmocka_unit_test (lines_round_trip_and_bad_ones_are_refused),
    cmocka_unit_test (only_repeated_clues_clash),
    cmocka_unit_test (marks_narrow_the_candidates),
    cmocka_unit_test (techniques_are_visited_by_rank),
    cmocka_unit_test (a_single_fills_its_cell_and_clears_its_peers),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
