#include "core/proof.h"
#include "logic/logic.h"
#include "patterns/specimens.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/names.h"
#include "words/step-text.h"

#include <string.h>

enum
{
  RANDOM_PUZZLES = 60
};

static int
cell (int row, int column)
{
  return nf_cell_at (row - 1, column - 1);
}

/* Takes @text. */
static void
assert_says (char *text, const char *expected)
{
  g_autofree char *owned = text;

  assert_string_equal (owned, expected);
}

/* For steps whose words do not depend on the board. */
static void
assert_reason (const NfStep *step, const char *expected)
{
  NfPosition empty;

  nf_position_init_from_grid (&empty, &(NfGrid){ { 0 } });
  assert_says (nf_step_reason (step, &empty), expected);
}

static void
test_a_hidden_single_names_its_unit_with_the_right_article (void **state)
{
  g_autoptr (NfStep) three = nf_step_new_single (
      NF_TECHNIQUE_HIDDEN_SINGLE, (NfCandidate){ cell (4, 2), 3 }, nf_fact_for_unit (3, 3));
  g_autoptr (NfStep) eight =
      nf_step_new_single (NF_TECHNIQUE_HIDDEN_SINGLE, (NfCandidate){ cell (4, 2), 8 },
                          nf_fact_for_unit (nf_unit_at (NF_UNIT_BOX, 3), 8));

  assert_reason (three, "In row 4, only r4c2 can hold a 3.");
  assert_reason (eight, "In box 4, only r4c2 can hold an 8.");
  assert_says (nf_step_outcome (three), "r4c2 = 3");
}

static void
test_a_naked_single_tells_seen_digits_from_eliminated_ones (void **state)
{
  g_autoptr (NfStep) step =
      nf_step_new_single (NF_TECHNIQUE_NAKED_SINGLE, (NfCandidate){ 0, 1 }, nf_fact_for_cell (0));
  NfPosition position;

  nf_position_init_from_grid (&position, &(NfGrid){ { 0, 2, 3, 4, 5, 6, 7 } });
  assert_says (
      nf_step_reason (step, &position),
      "r1c1 must be 1: it has already lost 8 and 9, and its row, column and box hold the rest.");
  nf_position_place (&position, cell (2, 2), 8);
  nf_position_place (&position, cell (9, 1), 9);
  assert_says (nf_step_reason (step, &position),
               "r1c1 must be 1, since its row, column and box hold every other digit.");
}

static void
test_a_guess_says_what_else_could_be_tried (void **state)
{
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_GUESS, NF_TECHNIQUE_NONE);

  step->place.in[cell (5, 6)] = nf_digit_bit (6);
  step->in_search = TRUE;
  step->choice = nf_fact_for_cell (cell (5, 6));
  assert_reason (step,
                 "r5c6 is the first empty cell. Only 6 fits there, so the search tries that.");
  step->branch = NF_BRANCH_FEWEST;
  step->untried = nf_digit_bit (7) | nf_digit_bit (9);
  assert_reason (
      step,
      "No cell has fewer candidates than r5c6. It could be 6, 7 or 9, so the search tries 6 first.");
  step->tried = nf_digit_bit (1) | nf_digit_bit (2);
  assert_reason (step, "Trying 1 and 2 in r5c6 led nowhere, so the search tries 6 next.");
  step->untried = 0;
  assert_reason (
      step, "Trying 1 and 2 in r5c6 led nowhere, so the search tries 6, the last digit that fits.");
  step->choice = nf_fact_for_unit (nf_unit_at (NF_UNIT_ROW, 4), 6);
  assert_reason (
      step, "In row 5, trying 6 in r5c1 and r5c2 led nowhere, so the search tries it in r5c6.");
}

static void
test_a_backtrack_gives_its_cause (void **state)
{
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_BACKTRACK, NF_TECHNIQUE_NONE);

  step->undo[step->n_undo++] = (NfCandidate){ cell (5, 6), 6 };
  step->pivot = nf_fact_for_cell (cell (5, 7));
  assert_reason (
      step,
      "Nothing fits r5c7, and that was so from the start. The 6 in r5c6 is not the cause, but as the latest guess it is taken back.");
  step->dead_end = NF_DEAD_END_EXHAUSTED;
  assert_reason (step, "Every digit that fits r5c7 led nowhere, so the 6 in r5c6 is taken back.");

  step->dead_end = NF_DEAD_END_NO_OPTION;
  step->pivot = nf_fact_for_unit (nf_unit_at (NF_UNIT_COLUMN, 1), 4);
  step->undo[step->n_undo++] = (NfCandidate){ 0, 1 };
  step->cause = (NfCause){ .since = 1200, .culprit = step->undo[1], .guess = step->undo[0] };
  assert_reason (
      step, "No place for 4 in column 2: it lost its last place at step 1,200, to the 1 in r1c1. "
            "That followed from guessing 6 in r5c6. So that guess is taken back. "
            "That also clears 1 digit deduced from it.");
}

static void
test_a_contradiction_names_what_is_left_without_an_option (void **state)
{
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_CONTRADICTION, NF_TECHNIQUE_NONE);

  step->pivot = nf_fact_for_cell (cell (9, 9));
  assert_reason (step, "Nothing fits r9c9, so the puzzle has no solution.");
  step->pivot = nf_fact_for_unit (0, 5);
  assert_reason (step, "No cell of row 1 is left for 5, so the puzzle has no solution.");
}

static void
test_eliminations_are_grouped_the_shorter_way (void **state)
{
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_X_WING);

  step->eliminate.in[cell (2, 5)] = step->eliminate.in[cell (8, 5)] = nf_digit_bit (4);
  assert_says (nf_step_outcome (step), "r2c5, r8c5 ≠ 4");
  step->eliminate.in[cell (9, 5)] = nf_digit_bit (1) | nf_digit_bit (2) | nf_digit_bit (4);
  assert_says (nf_step_claim (step), "r2c5 and r8c5 cannot be 4. r9c5 cannot be 1, 2 or 4.");
  step->eliminate.in[cell (8, 5)] |= nf_digit_bit (1) | nf_digit_bit (2);
  step->eliminate.in[cell (1, 1)] = nf_digit_bit (1) | nf_digit_bit (2);
  assert_says (nf_step_outcome (step), "r1c1, r8c5, r9c5 ≠ 1, 2; r2c5, r8c5, r9c5 ≠ 4");
}

static void
assert_names (const char *text, NfCellSet cells)
{
  assert_true (g_str_has_suffix (text, "."));
  /* An empty list would leave one of these. */
  assert_true (!g_regex_match_simple ("  | [.,;:)]|\\(\\)", text, 0, 0));
  NF_FOR_EACH_CELL (named, cells)
    assert_contains (text, nf_cell_name (named).text);
}

/* A link of a net must account for every other option of its fact, by an earlier link. */
static void
assert_link_is_told (const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  g_autofree char *text = nf_step_link_text (step, before, index);
  NfCandidate options[NF_SIDE];
  int count;

  assert_names (text, link->kind == NF_LINK_CONTRADICTION ? NF_NO_CELLS : link->node.cells);
  if (step->argument != NF_ARGUMENT_CONTRADICTION || link->fact == NF_NO_FACT
      || (link->kind != NF_LINK_STRONG && link->kind != NF_LINK_CONTRADICTION)
      || g_str_has_prefix (text, "Then"))
    return;
  count = nf_fact_options (link->fact, before, options);
  for (int i = 0; i < count; i++)
    assert_contains (text, nf_cell_name (options[i].cell).text);
  for (int i = 0; i < link->n_premises; i++)
    {
      g_autofree char *citation = g_strdup_printf ("link %d (", link->premises[i] + 1);

      assert_contains (text, citation);
    }
}

static void
assert_is_told (const NfStep *step, const NfPosition *before)
{
  const NfCellSet concluded =
      nf_candidates_cells (nf_step_places_digit (step) ? &step->place : &step->eliminate);
  g_autofree char *claim = nf_step_claim (step);
  g_autofree char *reason = nf_step_reason (step, before);

  assert_names (claim, concluded);
  assert_names (reason, concluded);
  assert_names (nf_step_primer (step), NF_NO_CELLS);
  for (guint i = 0; i < nf_step_count_links (step); i++)
    assert_link_is_told (step, before, i);
}

static void
test_every_technique_names_what_it_concludes (void **state)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);

      assert_is_told (example.step, &example.before);
    }
}

static void
test_every_step_of_a_path_names_what_it_concludes (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < RANDOM_PUZZLES; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);
      g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
      NfPosition position;

      nf_position_init (&position, &puzzle);
      for (guint j = 0; j < path->steps->len; j++)
        {
          assert_is_told (g_ptr_array_index (path->steps, j), &position);
          nf_step_apply (g_ptr_array_index (path->steps, j), &position);
        }
    }
}

static void
test_a_walkthrough_numbers_links_and_indents_nested_ones (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("nested-forcing-net");
  g_autoptr (GString) text = g_string_new (NULL);

  nf_step_append_text (text, 12, example.step, &example.before, &(NfTermSet){ 0 });
  assert_true (g_str_has_prefix (text->str, "12. Nested Forcing Net: If r"));
  assert_contains (text->str, "\n    (1) Suppose that r");
  assert_true (g_regex_match_simple ("\n {8}\\([0-9]+\\) For a moment", text->str, 0, 0));
}

/* The page's quotations pin the sentences. After
 * a change of wording, `ninja technique-pictures` rewrites them. */
static void
test_the_manual_quotes_what_the_program_says (void **state)
{
  g_autofree char *page = NULL;
  int quoted = 0;

  assert_true (g_file_get_contents (TECHNIQUES_PAGE, &page, NULL, NULL));
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    {
      g_autofree char *id = g_strdup_printf ("`%s`", nf_technique_info (technique)->id);

      assert_contains (page, id);
    }
  for (NfVariant variant = 0; variant < NF_VARIANTS; variant++)
    {
      g_autofree char *id = g_strdup_printf ("`%s`", nf_variant_info (variant)->id);

      assert_contains (page, id);
    }
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_autofree char *picture = g_strdup_printf ("/%s.png", nf_specimens[i].name);
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      g_autofree char *reason = nf_step_reason (example.step, &example.before);

      /* A chain is the finder's pick among equals, which is free to change. */
      if (strstr (page, picture) == NULL || nf_step_count_links (example.step) > 0)
        continue;

      g_auto (GStrv) paragraphs = g_strsplit (reason, "\n", -1);

      for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
        assert_contains (page, *paragraph);
      quoted++;
    }
  assert_true (quoted >= 10);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_a_hidden_single_names_its_unit_with_the_right_article),
    cmocka_unit_test (test_a_naked_single_tells_seen_digits_from_eliminated_ones),
    cmocka_unit_test (test_a_guess_says_what_else_could_be_tried),
    cmocka_unit_test (test_a_backtrack_gives_its_cause),
    cmocka_unit_test (test_a_contradiction_names_what_is_left_without_an_option),
    cmocka_unit_test (test_eliminations_are_grouped_the_shorter_way),
    cmocka_unit_test (test_every_technique_names_what_it_concludes),
    cmocka_unit_test (test_every_step_of_a_path_names_what_it_concludes),
    cmocka_unit_test (test_a_walkthrough_numbers_links_and_indents_nested_ones),
    cmocka_unit_test (test_the_manual_quotes_what_the_program_says),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
