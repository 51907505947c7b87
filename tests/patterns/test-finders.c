#include "logic/checker.h"
#include "logic/ladder.h"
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
  const NfFamily family = nf_technique_info (technique)->family;

  return family != NF_FAMILY_SINGLES && family != NF_FAMILY_CHAINS && family != NF_FAMILY_FORCING;
}

static GPtrArray *
find (const NfPosition *position, NfTechnique technique, gboolean unique, int max_difficulty)
{
  g_auto (NfFinder) finder = { 0 };

  nf_finder_init (&finder, position, unique);
  finder.max_difficulty = max_difficulty;
  nf_ladder_find (&finder, technique);
  return g_ptr_array_ref (finder.found);
}

static void
assert_proven_and_minimal (const NfStep *step, const NfPosition *position)
{
  const char *id = nf_technique_info (step->technique)->id;
  g_autofree char *fault = check_step (step, position);

  if (fault != NULL)
    fail_msg ("%s in %s: %s", id, nf_grid_to_line (&position->grid).text, fault);
  /* A fish is its base lines, even where a box happens to make one of them spare. */
  if (nf_technique_info (step->technique)->family == NF_FAMILY_FISH)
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

static gboolean
find_case_is_met (char **fields)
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

      if (!find_case_is_met (fields))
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
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
