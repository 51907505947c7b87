#include "logic/checker.h"
#include "logic/corpus.h"
#include "logic/path-assertions.h"
#include "patterns/specimens.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* Puzzles that we generated around a pattern. Each needs nets without it. */
#define PUZZLE_SK_LOOP                                                                             \
  "1.......4.5.9...8...4.8.1...8...9.....2.3.......6..57.4.....3...6...7.9...1.....2"
#define PUZZLE_TRIDAGON                                                                            \
  ".6...............2..1.89.7...8.57..9..46.8..5...94..6.7....6.5...98.46.74..5...98"
#define PUZZLE_DOUBLE_EXOCET                                                                       \
  "..6.8....9756...........5.....8..7.5.3.5..9..2...3........4...14.1........79..6.."

enum
{
  ORIENTATIONS = 4,
  COLUMN_CANDIDATES = 2, /* of big-patterns.tsv */
  COLUMN_ELIMINATE
};

/* A way to rearrange and relabel a grid that leaves it the same puzzle. */
typedef struct
{
  int rows[NF_SIDE];
  int columns[NF_SIDE];
  int digits[NF_SIDE];
  gboolean transposed;
} Orientation;

static void
shuffle (GRand *rand, int *values, int count)
{
  for (int i = 0; i < count; i++)
    {
      const int other = g_rand_int_range (rand, 0, i + 1);

      values[i] = i;
      values[i] = values[other];
      values[other] = i;
    }
}

static void
shuffle_lines (GRand *rand, int *lines)
{
  int bands[3];

  shuffle (rand, bands, 3);
  for (int band = 0; band < 3; band++, lines += 3)
    {
      shuffle (rand, lines, 3);
      for (int i = 0; i < 3; i++)
        lines[i] += 3 * bands[band];
    }
}

static Orientation
random_orientation (GRand *rand, gboolean transposed)
{
  Orientation way = { .transposed = transposed };

  shuffle_lines (rand, way.rows);
  shuffle_lines (rand, way.columns);
  shuffle (rand, way.digits, NF_SIDE);
  return way;
}

static int
turn_cell (const Orientation *way, int cell)
{
  const int across = way->rows[nf_cell_row (cell)];
  const int along = way->columns[nf_cell_column (cell)];

  return way->transposed ? nf_cell_at (along, across) : nf_cell_at (across, along);
}

static NfCandidateSet
turn_candidates (const Orientation *way, const NfCandidateSet *candidates)
{
  NfCandidateSet turned = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, candidates->in[cell])
      turned.in[turn_cell (way, cell)] |= nf_digit_bit (way->digits[digit - 1] + 1);
  return turned;
}

static NfPosition
turn_position (const Orientation *way, const NfPosition *position)
{
  NfPosition turned = { .candidates = turn_candidates (way, &position->candidates) };

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&position->grid))
    turned.grid.digits[turn_cell (way, cell)] = way->digits[position->grid.digits[cell] - 1] + 1;
  return turned;
}

/* That the hints of @technique are proven and reach @expected, however the position is turned. */
static void
assert_reached_every_way (const char *name, NfTechnique technique, const NfPosition *position,
                          const NfCandidateSet *expected, GRand *rand)
{
  for (int round = 0; round < ORIENTATIONS; round++)
    {
      const Orientation way = random_orientation (rand, round % 2);
      const NfPosition turned = turn_position (&way, position);
      g_autoptr (GPtrArray) hints =
          nf_logic_find_hints (&turned, nf_technique_bit (technique), NULL, NULL);
      NfCandidateSet missed = turn_candidates (&way, expected);

      for (guint i = 0; i < hints->len; i++)
        {
          const NfStep *step = hints->pdata[i];

          assert_no_fault (check_step (step, &turned));
          for (int cell = 0; cell < NF_CELLS; cell++)
            missed.in[cell] &= ~step->eliminate.in[cell];
        }
      if (nf_candidates_count (&missed) > 0)
        fail_msg ("%s is missed in %s", name, nf_grid_to_line (&turned.grid).text);
    }
}

static void
test_every_specimen_is_found_in_any_orientation (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const NfSpecimen *specimen = nf_specimens; specimen < nf_specimens + nf_n_specimens;
       specimen++)
    if (nf_technique_info (specimen->technique)->family == NF_FAMILY_BIG_PATTERNS)
      {
        g_auto (NfWorkedExample) example = nf_specimen_work_out (specimen, NULL);

        assert_reached_every_way (specimen->name, specimen->technique, &example.before,
                                  &example.step->eliminate, rand);
      }
}

static void
test_reference_cases_are_reached_in_any_orientation (void **state)
{
  g_auto (GStrv) lines = corpus_read_lines ("big-patterns.tsv");

  if (lines == NULL)
    {
      skip ();
      return;
    }

  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
      g_auto (GStrv) triples = g_strsplit (fields[COLUMN_ELIMINATE], " ", -1);
      NfCandidateSet expected = { 0 };
      NfPosition position = { 0 };

      for (int i = 0; i < NF_CELLS * NF_SIDE; i++)
        if (fields[COLUMN_CANDIDATES][i] != '.')
          position.candidates.in[i / NF_SIDE] |= nf_digit_bit (i % NF_SIDE + 1);
      for (int cell = 0; cell < NF_CELLS; cell++)
        if (nf_digits_count (position.candidates.in[cell]) == 1)
          nf_position_place (&position, cell, nf_digits_first (position.candidates.in[cell]));
      for (GStrv at = triples; *at != NULL; at++)
        expected.in[nf_cell_at ((*at)[0] - '1', (*at)[1] - '1')] |= nf_digit_bit ((*at)[2] - '0');
      assert_reached_every_way (fields[0], nf_technique_from_id (fields[0]), &position, &expected,
                                rand);
    }
}

static void
test_each_exocet_specimen_shows_its_rule (void **state)
{
  static const struct
  {
    const char *name;
    NfPatternRule rule;
  } rules[] = {
    { "exocet", NF_RULE_TARGETS },
    { "exocet-no-target", NF_RULE_NO_TARGET },
    { "exocet-other-target", NF_RULE_OTHER_TARGET },
    { "exocet-no-mirror", NF_RULE_NO_MIRROR },
    { "exocet-mirror", NF_RULE_MIRROR },
    { "exocet-locked-mirror", NF_RULE_MIRROR },
    { "exocet-known-digit", NF_RULE_KNOWN_DIGIT },
    { "exocet-filled-target", NF_RULE_KNOWN_DIGIT },
    { "exocet-covers", NF_RULE_COVERS },
    { "double-exocet", NF_RULE_DOUBLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_auto (NfWorkedExample) example = example_named (rules[i].name);

      assert_int_equal (example.step->pattern.exocet.rule, rules[i].rule);
    }
}

static guint
count_links (const NfPath *path)
{
  guint count = 0;

  for (guint i = 0; i < path->steps->len; i++)
    count += nf_step_count_links (path->steps->pdata[i]);
  return count;
}

static void
test_a_pattern_shortens_the_path_and_leaves_the_rating (void **state)
{
  static const char *const lines[] = { PUZZLE_SK_LOOP, PUZZLE_TRIDAGON };
  NfLogicOptions without = nf_logic_default_options;

  without.techniques &= ~nf_family_techniques (NF_FAMILY_BIG_PATTERNS);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      const NfPuzzle puzzle = puzzle_from_line (lines[i]);
      g_autoptr (NfPath) path = solve_and_verify (&puzzle);
      g_autoptr (NfPath) plain = nf_logic_solve (&puzzle, NULL, &without, NULL, NULL, NULL);
      NfRating rating;
      NfRating plain_rating;

      assert_true (count_family (path, NF_FAMILY_BIG_PATTERNS) > 0);
      assert_int_equal (count_family (plain, NF_FAMILY_BIG_PATTERNS), 0);
      assert_true (count_links (path) < count_links (plain));

      nf_logic_rate (&puzzle, NULL, &rating, NULL);
      nf_logic_rate (&puzzle, &without, &plain_rating, NULL);
      assert_int_equal (rating.difficulty, plain_rating.difficulty);
      assert_int_equal (rating.technique, plain_rating.technique);
    }
}

static void
test_an_exocet_solves_what_is_stuck_without_nets (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_DOUBLE_EXOCET);
  NfLogicOptions options = nf_logic_default_options;
  NfRating rating;

  options.techniques &= ~nf_family_techniques (NF_FAMILY_FORCING);

  g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, &options, NULL, NULL, NULL);

  assert_no_fault (check_path (&puzzle, path->steps, NULL));
  assert_int_equal (path->end, NF_PATH_SOLVED);
  assert_true (count_family (path, NF_FAMILY_BIG_PATTERNS) > 0);
  assert_int_equal (nf_logic_rate (&puzzle, &options, &rating, NULL), NF_PATH_STUCK);
}

static void
test_a_pattern_is_passed_over_where_no_net_is_needed (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("sk-loop");
  g_autoptr (GPtrArray) hints = nf_logic_find_hints (&example.before, 0, NULL, NULL);

  assert_true (hints->len > 0);
  for (guint i = 0; i < hints->len; i++)
    assert_true (((NfStep *) hints->pdata[i])->difficulty < example.step->difficulty);
}

static void
test_a_pattern_is_the_hint_once_the_rest_is_switched_off (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("tridagon");
  NfLogicOptions options = nf_logic_default_options;

  options.techniques =
      nf_technique_bit (NF_TECHNIQUE_TRIDAGON) | nf_technique_bit (NF_TECHNIQUE_FORCING_NET);

  g_autoptr (NfStep) step = nf_logic_find_easiest (&example.before, &options, NULL);

  assert_int_equal (step->technique, NF_TECHNIQUE_TRIDAGON);
}

static void
test_switching_nets_off_takes_those_with_a_pattern (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("tridagon-net");
  NfLogicOptions options = nf_logic_default_options;

  options.techniques &= ~nf_technique_bit (NF_TECHNIQUE_FORCING_NET);

  g_autoptr (GPtrArray) hints = nf_logic_find_hints (
      &example.before, nf_technique_bit (NF_TECHNIQUE_TRIDAGON), &options, NULL);

  assert_int_equal (hints->len, 0);
}

static void
test_the_checker_refuses_a_link_that_the_pattern_does_not_give (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("tridagon-net");
  NfStep forged = *example.step;

  nf_facts_remove (&forged.pattern_uses,
                   nf_fact_for_cell (nf_cells_first (forged.pattern.tridagon.cells)));

  g_autofree char *fault = check_links (&forged, &example.before);

  assert_non_null (fault);
  assert_true (g_str_has_suffix (fault, "does not follow"));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_every_specimen_is_found_in_any_orientation),
    cmocka_unit_test (test_reference_cases_are_reached_in_any_orientation),
    cmocka_unit_test (test_each_exocet_specimen_shows_its_rule),
    cmocka_unit_test (test_a_pattern_shortens_the_path_and_leaves_the_rating),
    cmocka_unit_test (test_an_exocet_solves_what_is_stuck_without_nets),
    cmocka_unit_test (test_a_pattern_is_passed_over_where_no_net_is_needed),
    cmocka_unit_test (test_a_pattern_is_the_hint_once_the_rest_is_switched_off),
    cmocka_unit_test (test_switching_nets_off_takes_those_with_a_pattern),
    cmocka_unit_test (test_the_checker_refuses_a_link_that_the_pattern_does_not_give),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
