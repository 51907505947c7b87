#include "core/nudge.h"
#include "logic/checker.h"
#include "logic/finder.h"
#include "patterns/specimens.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

enum
{
  RANDOM_PUZZLES = 12
};

static gboolean
is_pattern (NfTechnique technique)
{
  const NfPatternKind kind = nf_technique_info (technique)->pattern;

  return kind != NF_PATTERN_SINGLE && kind != NF_PATTERN_LINKS;
}

static GPtrArray *
find (const NfPosition *position, NfTechnique technique, gboolean unique, int max_difficulty)
{
  g_auto (NfFinder) finder = { 0 };

  nf_finder_init (&finder, position, unique);
  finder.max_difficulty = max_difficulty;
  nf_finder_run (&finder, technique);
  return g_ptr_array_ref (finder.found);
}

static void
assert_proven_and_minimal (const NfStep *step, const NfPosition *position)
{
  const char *id = nf_technique_info (step->technique)->id;
  g_autofree char *fault = check_step (step, position);

  if (fault != NULL)
    fail_msg ("%s in %s: %s", id, nf_grid_to_line (&position->grid).text, fault);
  /* A big pattern is the whole of its shape, whichever part of it a rule needs. */
  if (nf_technique_info (step->technique)->family == NF_FAMILY_BIG_PATTERNS)
    return;
  /* A fish is its base lines, even where a box happens to make one of them spare. */
  if (step->pattern.kind == NF_PATTERN_FISH)
    {
      assert_int_equal (nf_facts_count (&step->uses),
                        __builtin_popcount (step->pattern.fish.cover));
      return;
    }
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (&step->uses, fact))
      {
        NfStep lacking = *step;
        g_autofree char *gap = NULL;

        nf_facts_remove (&lacking.uses, fact);
        gap = check_step (&lacking, position);
        if (gap == NULL)
          fail_msg ("%s in %s does not need %s", id, nf_grid_to_line (&position->grid).text,
                    nf_fact_id (fact).text);
      }
}

static gboolean
is_same_deduction (const NfStep *a, const NfStep *b)
{
  return memcmp (&a->uses, &b->uses, sizeof a->uses) == 0
         && memcmp (&a->deadly, &b->deadly, sizeof a->deadly) == 0
         && memcmp (&a->eliminate, &b->eliminate, sizeof a->eliminate) == 0;
}

static void
assert_sound (const GPtrArray *steps, const NfPosition *position)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const NfStep *step = g_ptr_array_index (steps, i);

      assert_proven_and_minimal (step, position);
      for (guint j = 0; j < i; j++)
        if (is_same_deduction (step, g_ptr_array_index (steps, j)))
          fail_msg ("%s is found twice in %s", nf_technique_info (step->technique)->id,
                    nf_grid_to_line (&position->grid).text);
    }
}

static void
check_every_finder (const NfPosition *position)
{
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (is_pattern (technique))
      {
        g_autoptr (GPtrArray) steps = find (position, technique, TRUE, G_MAXINT);

        assert_sound (steps, position);
      }
}

/* Digits from the solution bring the puzzle on, so that the walk needs no other finder. */
static void
test_every_find_is_proven_minimal_and_new (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < RANDOM_PUZZLES; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);
      NfPosition position;
      NfGrid solution;

      nf_position_init (&position, &puzzle);
      assert_int_equal (reference_count (&position, 2, &solution), 1);
      for (int round = 0; round < 5; round++)
        {
          check_every_finder (&position);
          for (int cell = 0; cell < NF_CELLS; cell++)
            if (position.grid.digits[cell] == 0 && g_rand_int_range (rand, 0, 12) == 0)
              nf_position_place (&position, cell, solution.digits[cell]);
            else if (solution.digits[cell] != round + 1 && g_rand_int_range (rand, 0, 3) == 0)
              position.candidates.in[cell] &= ~nf_digit_bit (round + 1);
        }
    }
}

static void
test_every_technique_and_variant_has_a_proven_specimen (void **state)
{
  NfTechniqueSet covered = 0;

  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      g_autofree char *fault = NULL;

      if (example.step == NULL)
        fail_msg ("%s is not found", nf_specimens[i].name);
      assert_non_null (example.step);
      fault = check_step (example.step, &example.before);
      if (fault != NULL)
        fail_msg ("%s: %s", nf_specimens[i].name, fault);
      /* Those boards are nearly empty, and the other finders would take long on them. */
      if (nf_technique_info (nf_specimens[i].technique)->family != NF_FAMILY_BIG_PATTERNS)
        check_every_finder (&example.before);
      covered |= nf_technique_bit (example.step->technique);
    }
  assert_int_equal (covered, NF_ALL_TECHNIQUES);
}

static void
test_nudges_narrow_down_to_a_move (void **state)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      const NfFamily family = nf_technique_info (nf_specimens[i].technique)->family;

      if (family == NF_FAMILY_FORCING || family == NF_FAMILY_BIG_PATTERNS)
        continue;

      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      NfNudge nudges[NF_MAX_NUDGES];
      const int count = nf_step_nudges (example.step, &example.before, nudges);
      const int move = nf_cells_first (nudges[count - 1].cells);
      const NfDigits changed = example.step->place.in[move] | example.step->eliminate.in[move];

      assert_int_not_equal (changed, 0);
      if (family == NF_FAMILY_FISH || nf_specimens[i].technique == NF_TECHNIQUE_X_CHAIN)
        assert_int_equal (nf_digit_bit (nudges[0].digit), changed);
      if (nudges[count - 2].kind == NF_NUDGE_PATTERN)
        assert_false (nf_cells_is_empty (
            nf_cells_and (nudges[count - 2].cells, nf_unit_sets[nudges[count - 3].unit])));
    }
}

/* The easiest-first path counts on a limit losing nothing that is within it. */
static void
test_a_difficulty_limit_keeps_just_the_easier_finds (void **state)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      const NfTechnique technique = nf_specimens[i].technique;
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      g_autoptr (GPtrArray) all = NULL;

      if (!is_pattern (technique))
        continue;
      all = find (&example.before, technique, TRUE, G_MAXINT);
      for (int limit = 10; limit <= 80; limit++)
        {
          g_autoptr (GPtrArray) limited = find (&example.before, technique, TRUE, limit);
          guint within = 0;

          for (guint j = 0; j < all->len; j++)
            within += ((NfStep *) g_ptr_array_index (all, j))->difficulty <= limit;
          assert_int_equal (limited->len, within);
        }
    }
}

static void
test_uniqueness_is_used_only_where_it_is_known (void **state)
{
  static const char *const names[] = { "unique-rectangle-1", "bug-plus-one" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_auto (NfWorkedExample) example = example_named (names[i]);
      g_autoptr (GPtrArray) steps =
          find (&example.before, example.step->technique, FALSE, G_MAXINT);

      assert_int_equal (steps->len, 0);
    }
}

static void
test_a_rectangle_is_found_after_a_corner_loses_a_digit (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("unique-rectangle-1");
  const NfRectanglePattern *rectangle = &example.step->pattern.rectangle;
  const int roof = nf_cells_first (rectangle->roof);
  const NfDigits lost = nf_digit_bit (nf_digits_first (rectangle->digits));
  g_autoptr (GPtrArray) steps = NULL;
  NfDigits eliminated = 0;

  example.before.candidates.in[roof] =
      (example.before.candidates.in[roof] | rectangle->digits) & ~lost;
  steps = find (&example.before, NF_TECHNIQUE_UNIQUE_RECTANGLE, TRUE, G_MAXINT);
  for (guint i = 0; i < steps->len; i++)
    eliminated |= ((NfStep *) g_ptr_array_index (steps, i))->eliminate.in[roof];
  assert_int_equal (eliminated & rectangle->digits, rectangle->digits & ~lost);
}

static void
keep_only_in (NfPosition *position, int unit, int digit, NfCellSet cells)
{
  NF_FOR_EACH_CELL (cell, nf_cells_without (nf_unit_sets[unit], cells))
    position->candidates.in[cell] &= ~nf_digit_bit (digit);
}

static int
only_difficulty (const NfPosition *position, NfTechnique technique)
{
  g_autoptr (GPtrArray) steps = find (position, technique, TRUE, G_MAXINT);

  assert_int_equal (steps->len, 1);
  return ((NfStep *) g_ptr_array_index (steps, 0))->difficulty;
}

static void
test_a_hidden_single_that_follows_lowers_the_difficulty (void **state)
{
  const NfCellSet pair = nf_cells_or (nf_cells_of (0), nf_cells_of (1));
  const NfCellSet apart = nf_cells_or (nf_cells_of (0), nf_cells_of (8));
  NfPosition position;

  nf_position_init_from_grid (&position, &(NfGrid){ { 0 } });
  keep_only_in (&position, nf_unit_at (NF_UNIT_BOX, 0), 1, pair);
  assert_int_equal (only_difficulty (&position, NF_TECHNIQUE_POINTING), 26);
  keep_only_in (&position, nf_unit_at (NF_UNIT_BOX, 1), 1,
                nf_cells_or (nf_cells_of (nf_cell_at (0, 3)), nf_cells_of (nf_cell_at (1, 4))));
  assert_int_equal (only_difficulty (&position, NF_TECHNIQUE_POINTING), 17);

  nf_position_init_from_grid (&position, &(NfGrid){ { 0 } });
  keep_only_in (&position, 0, 1, apart);
  keep_only_in (&position, 0, 2, apart);
  assert_int_equal (only_difficulty (&position, NF_TECHNIQUE_HIDDEN_PAIR), 34);
  keep_only_in (&position, 0, 3, nf_cells_or (apart, nf_cells_of (4)));
  assert_int_equal (only_difficulty (&position, NF_TECHNIQUE_HIDDEN_PAIR), 20);
}

static void
test_a_locked_pair_clears_its_line_and_its_box_at_once (void **state)
{
  g_autoptr (GPtrArray) steps = NULL;
  NfPosition position;

  nf_position_init_from_grid (&position, &(NfGrid){ { 0 } });
  position.candidates.in[0] = position.candidates.in[1] = nf_digit_bit (1) | nf_digit_bit (2);
  steps = find (&position, NF_TECHNIQUE_NAKED_PAIR, TRUE, G_MAXINT);
  assert_int_equal (steps->len, 1);
  assert_int_equal (nf_candidates_count (&((NfStep *) g_ptr_array_index (steps, 0))->eliminate),
                    2 * (7 + 6));
}

/* Pasted pencil marks can be anything, even impossible. */
static void
test_finds_are_proven_on_arbitrary_marks (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int odds = 1; odds <= 40; odds++)
    {
      NfPosition position;

      nf_position_init_from_grid (&position, &(NfGrid){ { 0 } });
      for (int i = 0; i < NF_CELLS * NF_SIDE; i++)
        if (g_rand_int_range (rand, 0, 50) < odds)
          position.candidates.in[i / NF_SIDE] &= ~nf_digit_bit (i % NF_SIDE + 1);
      for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
        {
          /* With no cell filled, every crossing of rows and columns would be tried and checked. */
          g_autoptr (GPtrArray) steps = is_pattern (technique) && technique != NF_TECHNIQUE_MSLS
                                            ? find (&position, technique, FALSE, G_MAXINT)
                                            : NULL;

          for (guint i = 0; steps != NULL && i < steps->len; i++)
            {
              g_autofree char *fault = check_step (g_ptr_array_index (steps, i), &position);

              if (fault != NULL)
                fail_msg ("%s: %s", nf_technique_info (technique)->id, fault);
            }
        }
    }
}

static gboolean
case_is_reached (char **fields)
{
  enum
  {
    TECHNIQUES = 1,
    ELIMINATE,
    PLACE,
    FILLED,
    CANDIDATES
  };
  g_auto (GStrv) ids = g_strsplit (fields[TECHNIQUES], ",", -1);
  const NfTechnique technique = nf_technique_from_id (ids[0]);
  g_autoptr (GPtrArray) steps = NULL;
  NfPosition position = { 0 };

  if (!is_pattern (technique))
    return TRUE;
  assert_true (nf_grid_from_line (&position.grid, fields[FILLED]));
  for (int i = 0; i < NF_CELLS * NF_SIDE; i++)
    if (fields[CANDIDATES][i] != '.' && position.grid.digits[i / NF_SIDE] == 0)
      position.candidates.in[i / NF_SIDE] |= nf_digit_bit (i % NF_SIDE + 1);
  steps = find (&position, technique, TRUE, G_MAXINT);
  assert_sound (steps, &position);

  for (int field = ELIMINATE; field <= PLACE; field++)
    for (const char *triple = fields[field]; *triple != '\0'; triple += triple[3] != '\0' ? 4 : 3)
      {
        const int cell = nf_cell_at (triple[0] - '1', triple[1] - '1');
        NfDigits reached = 0;

        for (guint i = 0; i < steps->len; i++)
          {
            const NfStep *step = g_ptr_array_index (steps, i);

            reached |= field == PLACE ? step->place.in[cell] : step->eliminate.in[cell];
          }
        if (!nf_digits_has (reached, triple[2] - '0'))
          return FALSE;
      }
  return TRUE;
}

static void
test_reference_cases_are_reached (void **state)
{
  g_autofree char *path = corpus_path ("puzzles/technique-cases.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int missed = 0;

  if (path == NULL)
    skip ();
  assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      if (!case_is_reached (fields))
        {
          print_message ("line %d: %s %s misses %s\n", i + 1, fields[0], fields[1], fields[2]);
          missed++;
        }
    }
  assert_int_equal (missed, 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_reference_cases_are_reached),
    cmocka_unit_test (test_every_find_is_proven_minimal_and_new),
    cmocka_unit_test (test_every_technique_and_variant_has_a_proven_specimen),
    cmocka_unit_test (test_nudges_narrow_down_to_a_move),
    cmocka_unit_test (test_a_difficulty_limit_keeps_just_the_easier_finds),
    cmocka_unit_test (test_uniqueness_is_used_only_where_it_is_known),
    cmocka_unit_test (test_a_rectangle_is_found_after_a_corner_loses_a_digit),
    cmocka_unit_test (test_a_hidden_single_that_follows_lowers_the_difficulty),
    cmocka_unit_test (test_a_locked_pair_clears_its_line_and_its_box_at_once),
    cmocka_unit_test (test_finds_are_proven_on_arbitrary_marks),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
