#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <json-glib/json-glib.h>

/* (transfer full): a JsonObject for each line. */
static GPtrArray *
parse_lines (const char *text)
{
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);

  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_autoptr (JsonNode) node = json_from_string (*line, NULL);

      assert_non_null (node);
      g_ptr_array_add (objects, json_node_dup_object (node));
    }
  return objects;
}

static void
apply_triples (char *grid, JsonObject *step, const char *key, gboolean clear)
{
  JsonArray *triples = json_object_get_array_member (step, key);

  for (guint i = 0; i < json_array_get_length (triples); i++)
    {
      JsonArray *triple = json_array_get_array_element (triples, i);
      char *cell = &grid[nf_cell_at (json_array_get_int_element (triple, 0) - 1,
                                     json_array_get_int_element (triple, 1) - 1)];
      const char digit = '0' + json_array_get_int_element (triple, 2);

      assert_int_equal (*cell, clear ? digit : '.');
      *cell = clear ? '.' : digit;
    }
}

static void
check_replay (const char *puzzle, const char *strategy)
{
  g_auto (CliResult) result =
      run_cli (puzzle, "steps", "--json", "--strategy", strategy, "--max-steps", "500", NULL);
  g_autoptr (GPtrArray) lines = parse_lines (result.out);
  g_autofree char *grid = g_strdup (puzzle);
  gint64 backtracks = 0;

  assert_int_equal (result.status, 0);
  assert_true (lines->len > 1);
  for (guint i = 0; i + 1 < lines->len; i++)
    {
      JsonObject *step = lines->pdata[i];
      const gboolean is_backtrack =
          g_str_equal (json_object_get_string_member (step, "kind"), "backtrack");

      assert_int_equal (json_object_get_int_member (step, "step"), i + 1);
      assert_string_not_equal (json_object_get_string_member (step, "text"), "");
      apply_triples (grid, step, is_backtrack ? "undo" : "place", is_backtrack);
      backtracks += is_backtrack;
    }

  JsonObject *summary = lines->pdata[lines->len - 1];

  assert_string_equal (json_object_get_string_member (summary, "strategy"), strategy);
  assert_string_equal (json_object_get_string_member (summary, "grid"), grid);
  assert_int_equal (json_object_get_int_member (summary, "backtracks"), backtracks);
}

static void
printed_steps_lead_to_the_summary (void **state)
{
  check_replay (PUZZLE_EASY, "backtracking");
  check_replay (PUZZLE_EASY, "naked-singles");
  check_replay (PUZZLE_EASY, "logic");
  check_replay (PUZZLE_ENDLESS, "hidden-singles");
  check_replay (PUZZLE_ENDLESS, "fewest-candidates");
}

static void
check_links (JsonArray *links)
{
  for (guint i = 0; i < json_array_get_length (links); i++)
    {
      JsonObject *link = json_array_get_object_element (links, i);
      JsonArray *premises = json_object_get_array_member (link, "premises");

      assert_string_not_equal (json_object_get_string_member (link, "text"), "");
      for (guint j = 0; j < json_array_get_length (premises); j++)
        assert_in_range (json_array_get_int_element (premises, j), 1, i);
    }
}

static void
logic_steps_carry_their_proofs (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) puzzles = g_string_new (NULL);
  int chains = 0;
  int rectangles = 0;

  for (int i = 0; i < 60; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);
      const NfGridLine line = nf_grid_to_line (&puzzle.clues);

      g_string_append_printf (puzzles, "%s\n", line.text);
    }

  g_auto (CliResult) result = run_cli (puzzles->str, "steps", "--json", NULL);
  g_autoptr (GPtrArray) lines = parse_lines (result.out);

  for (guint i = 0; i < lines->len; i++)
    {
      JsonObject *step = lines->pdata[i];

      if (!json_object_has_member (step, "technique"))
        continue;
      assert_true (json_object_get_double_member (step, "difficulty") >= 1);
      if (g_str_equal (json_object_get_string_member (step, "technique"), "unique-rectangle"))
        {
          assert_int_equal (json_array_get_length (json_object_get_array_member (step, "deadly")),
                            8);
          rectangles++;
        }
      if (json_object_has_member (step, "links"))
        {
          assert_true (json_array_get_length (json_object_get_array_member (step, "uses")) > 1);
          check_links (json_object_get_array_member (step, "links"));
          chains++;
        }
    }
  assert_true (chains > 0 && rectangles > 0);
}

static void
from_and_count_pick_steps_of_a_whole_run (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY, "steps", "--json", "--strategy=backtracking",
                                       "--from=4096", "--count=2", NULL);
  g_autoptr (GPtrArray) lines = parse_lines (result.out);

  assert_int_equal (lines->len, 3);
  assert_true (g_str_has_prefix (result.out, "{\"puzzle\":1,\"step\":4096,\"kind\":"));
  assert_contains (result.out, "\n{\"puzzle\":1,\"step\":4097,");
  assert_contains (result.out,
                   "\n{\"puzzle\":1,\"strategy\":\"backtracking\",\"result\":\"solved\","
                   "\"grid\":\"" SOLUTION_EASY "\",\"deductions\":0,\"guesses\":3731,"
                   "\"backtracks\":3680,\"seconds\":0.");
}

static void
summaries_number_the_puzzles_and_say_when_a_run_was_stopped (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_ENDLESS "\n" PUZZLE_EASY "\n", "steps", "--json", "--summary", "--strategy",
               "backtracking", "--max-steps", "7411", NULL);
  g_autoptr (GPtrArray) lines = parse_lines (result.out);

  assert_int_equal (result.status, 0);
  assert_int_equal (lines->len, 2);
  assert_contains (result.out, "\"puzzle\":1,\"strategy\":\"backtracking\",\"result\":\"stopped\"");
  assert_contains (result.out, "\"puzzle\":2,\"strategy\":\"backtracking\",\"result\":\"solved\"");
}

static void
text_gives_reasons_by_logic_unless_told_otherwise (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY, "steps", NULL);

  assert_true (g_str_has_prefix (result.out, "Puzzle 1\n1. "));
  assert_contains (result.out, "\n51. ");
  assert_contains (result.out, "Human Logic: Solved. Deductions: 51. Guesses: 0. Backtracks: 0.");
  assert_contains (result.out, SOLUTION_EASY "\n");
}

static void
wrong_calls_name_their_cause (void **state)
{
  static const char *const options[][2] = {
    { "--strategy", "luck" }, { "--from", "0" }, { "--count", "-1" }, { "--max-steps", "1e9" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_auto (CliResult) result = run_cli ("", "steps", options[i][0], options[i][1], NULL);

      assert_int_equal (result.status, 2);
      assert_string_equal (result.out, "");
      assert_contains (result.err, options[i][0]);
    }
}

static void
a_dead_end_says_since_when (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_WHITEBOARD, "steps", "--json",
                                       "--strategy=backtracking", "--from=3", "--count=2", NULL);

  assert_contains (
      result.out,
      "\"dead_end\":\"r1c9\",\"since\":1,\"text\":\"Nothing fits r1c9: it lost its last candidate at step 1, to the 7 in r1c1.");
  assert_contains (result.out, "\"dead_end\":\"r1c4\",\"text\"");
}

static void
the_tree_and_the_code_are_those_of_plain_backtracking (void **state)
{
  g_auto (CliResult) json = run_cli (PUZZLE_WHITEBOARD, "tree", "--json", "--depth=1", NULL);
  g_auto (CliResult) text = run_cli (PUZZLE_WHITEBOARD, "tree", NULL);
  g_auto (CliResult) code = run_cli ("", "code", NULL);
  g_auto (CliResult) logic = run_cli ("", "code", "--strategy=logic", NULL);

  assert_string_equal (
      json.out,
      "{\"puzzle\":1,\"step\":1,\"depth\":1,\"place\":[[1,1,7]],\"guesses\":2,\"backtracks\":2}\n"
      "{\"puzzle\":1,\"step\":5,\"depth\":1,\"place\":[[1,1,9]],\"guesses\":16,\"backtracks\":4}\n");
  assert_contains (text.out, "\n        r2c1 = 7  step 16: 9 guesses, 0 backtracks\nSolved\n");
  assert_contains (code.out, "Strategy: backtracking\n");
  assert_int_equal (logic.status, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_dead_end_says_since_when),
    cmocka_unit_test (the_tree_and_the_code_are_those_of_plain_backtracking),
    cmocka_unit_test (printed_steps_lead_to_the_summary),
    cmocka_unit_test (logic_steps_carry_their_proofs),
    cmocka_unit_test (from_and_count_pick_steps_of_a_whole_run),
    cmocka_unit_test (summaries_number_the_puzzles_and_say_when_a_run_was_stopped),
    cmocka_unit_test (text_gives_reasons_by_logic_unless_told_otherwise),
    cmocka_unit_test (wrong_calls_name_their_cause),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
