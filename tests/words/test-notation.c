/* Names, notation, terms and forum posts, on every step that the finders see in the specimens. */
#include "core/proof.h"
#include "formats/reader.h"
#include "logic/finder.h"
#include "logic/logic.h"
#include "patterns/specimens.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/eureka.h"
#include "words/step-text.h"

#include <string.h>

typedef void (*StepCheck) (const NfStep *step, const NfPosition *before);

static void
check_all_of_each_specimens_technique (StepCheck check)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      g_auto (NfFinder) finder = { 0 };

      check (example.step, &example.before);
      if (example.step->argument == NF_ARGUMENT_CONTRADICTION)
        continue;
      nf_finder_init (&finder, &example.before, TRUE);
      nf_finder_run (&finder, nf_specimens[i].technique);
      for (guint j = 0; j < finder.found->len; j++)
        check (g_ptr_array_index (finder.found, j), &example.before);
    }
}

static void
assert_notation (const char *specimen, const char *expected)
{
  g_auto (NfWorkedExample) example = example_named (specimen);
  g_autofree char *notation = nf_step_notation (example.step, &example.before);

  assert_string_equal (notation, expected);
}

static void
test_fixed_patterns_are_written_as_chains (void **state)
{
  assert_notation ("xy-wing", "(3=5)r6c2 - (5=9)r4c3 - (9=3)r9c3 => r5c3,r7c2<>3");
  assert_notation ("xyz-wing", "(8=4)r1c2 - (4=18)r13c5 => r1c4<>8");
  assert_notation ("w-wing", "(3=8)r1c2 - (8)r2c2 = (8)r2c9 - (8=3)r3c9 => r1c8,r3c2<>3");
  assert_notation ("empty-rectangle", "(8)r2c1 = (8)r2c7 - (8)r456c7 = (8)r6c89 => r6c1<>8");
  assert_notation ("als-xz-doubly-linked", "(9=27)r46c8 - (7=289)b5p289 - loop => r28c8<>2");
  assert_notation ("x-wing", "=> r2c1,r7c9<>5");
  assert_notation ("bug-plus-one", "=> r9c9=1");
}

/* "r5c456", "r45c4" or "b5p159". */
static NfCellSet
read_cells (const char *name)
{
  const char *second = strpbrk (name, "cp");
  NfCellSet cells = NF_NO_CELLS;

  for (const char *a = name + 1; a < second; a++)
    for (const char *b = second + 1; g_ascii_isdigit (*b); b++)
      nf_cells_add (&cells, *name == 'b'
                                ? nf_unit_cells[nf_unit_at (NF_UNIT_BOX, *a - '1')][*b - '1']
                                : nf_cell_at (*a - '1', *b - '1'));
  return cells;
}

static NfNode
node_in (const NfPosition *position, NfCellSet cells, char digit)
{
  const NfNode node = {
    nf_cells_and (cells, nf_candidates_places (&position->candidates, digit - '0')), digit - '0'
  };

  assert_false (nf_cells_is_empty (node.cells));
  return node;
}

static void
assert_weak (NfNode a, NfNode b)
{
  NF_FOR_EACH_CELL (cell, b.cells)
    assert_true (nf_node_excludes (a, (NfCandidate){ cell, b.digit }));
}

static void
assert_strong_in_unit (const NfPosition *position, NfNode a, NfNode b)
{
  gboolean found = FALSE;

  assert_int_equal (a.digit, b.digit);
  for (int unit = 0; unit < NF_UNITS; unit++)
    found |= nf_cells_equal (
        nf_cells_and (nf_candidates_places (&position->candidates, a.digit), nf_unit_sets[unit]),
        nf_cells_or (a.cells, b.cells));
  assert_true (found);
}

/* @digits is "1=264". */
static void
assert_almost_locked (const NfPosition *position, NfCellSet cells, const char *digits)
{
  NfDigits written = 0;
  NfDigits present = 0;

  for (const char *c = digits; *c != ')'; c++)
    written |= *c != '=' ? nf_digit_bit (*c - '0') : 0;
  NF_FOR_EACH_CELL (cell, cells)
    present |= position->candidates.in[cell];
  assert_int_equal (written, present);
  assert_int_equal (nf_digits_count (present), nf_cells_count (cells) + 1);
  assert_int_not_equal (nf_cells_common_unit (cells), NF_NO_UNIT);
}

/* Follows @chain as a reader would, knowing only the board. It starts with the link @due. */
static void
follow (const char *chain, const NfPosition *position, char due, NfNode ends[2])
{
  g_auto (GStrv) words = g_strsplit (chain, " ", -1);

  for (int i = 0; words[i] != NULL; i++)
    {
      const char *close = strchr (words[i], ')');
      const int sign = close != NULL ? words[i][2] : words[i][0];

      if (g_str_equal (words[i], "loop"))
        {
          assert_weak (ends[1], ends[0]);
          return;
        }
      if (close != NULL)
        {
          const NfCellSet cells = read_cells (close + 1);
          const NfNode entry = node_in (position, cells, words[i][1]);
          const NfNode exit = node_in (position, cells, close[-1]);

          if (i == 0)
            ends[0] = entry;
          else if (*words[i - 1] == '-')
            assert_weak (ends[1], entry);
          else
            assert_strong_in_unit (position, ends[1], entry);
          if (sign == '=')
            assert_almost_locked (position, cells, words[i] + 1);
          else if (sign == '-')
            assert_weak (entry, exit);
          ends[1] = exit;
        }
      if (sign != ')')
        {
          assert_int_equal (sign, due);
          due = due == '=' ? '-' : '=';
        }
    }
  assert_int_equal (due, '-');
}

static void
assert_rules_out (const NfStep *step, NfNode end)
{
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&step->eliminate))
    NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell])
      assert_true (nf_node_excludes (end, (NfCandidate){ cell, digit }));
}

static void
check_notation (const NfStep *step, const NfPosition *before)
{
  g_autofree char *notation = nf_step_notation (step, before);
  g_auto (GStrv) halves = g_strsplit (notation, " => ", 2);
  g_auto (GStrv) cases = g_strsplit (halves[0], " || ", -1);

  for (int i = 0; *notation == '(' && cases[i] != NULL; i++)
    {
      NfNode ends[2] = { 0 };

      follow (cases[i], before, cases[1] != NULL ? '-' : '=', ends);
      if (g_str_has_suffix (cases[i], "loop"))
        continue;
      assert_rules_out (step, ends[1]);
      if (cases[1] == NULL)
        assert_rules_out (step, ends[0]);
    }
}

static void
test_every_link_of_the_notation_holds_on_the_board (void **state)
{
  check_all_of_each_specimens_technique (check_notation);
}

/* Here the proof of an ALS-XZ can spare a cell, and dropping an earlier step would give that cell a
 * candidate that spoils the pattern. */
static void
test_a_shortened_path_keeps_its_patterns_whole (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (
      ".6.5..4.....79..533....6.7.7.8.4.........2.....3...16.4....9.1...5...2......85.9.");
  g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  for (guint i = 0; i < path->steps->len; i++)
    {
      check_notation (g_ptr_array_index (path->steps, i), &position);
      nf_step_apply (g_ptr_array_index (path->steps, i), &position);
    }
}

/* The definitions, as the notation without its cells shows them from one end or the other. */
static const struct
{
  const char *name;
  const char *pattern;
} definitions[] = {
  { "turbot-fish|skyscraper|kite", "^(.) = \\1 - \\1 = \\1$" },
  { "x-chain", "^(.) = \\1( - \\1 = \\1){2,}$" },
  { "x-cycle", "^(.) = \\1( - \\1 = \\1)+ - loop$" },
  { "continuous-loop", " - loop$" },
  { "remote-pair", "^(.)=(.) - \\2=\\1( - \\1=\\2 - \\2=\\1)+$" },
  { "^grouped-w-wing", "^(.)=(.) - \\2 = \\2 - \\2=\\1$" },
  { "m-wing", "^(.)=(.) - \\2 = \\2-\\1 = \\1$" },
  { "s-wing", "^(.) = \\1 - \\1=(.) - \\2 = \\2$" },
  { "l-wing", "^(.) = \\1-(.) = \\2( - \\2 = \\2|-(.) = \\4)$" },
  { "h-wing", "^(.)=(.) - \\2( = \\2-|=)(?!\\1)(.)( - \\4)? = \\4$" },
  { "^v?wxyz-wing", "^(.)=.*(.) - \\2=.*\\1$" },
  { "doubly-linked", "^(.)=.*(.) - \\2=.*\\1 - loop$" },
};

static NfDigits
digits_of (const NfPosition *position, NfCellSet cells)
{
  NfDigits digits = 0;

  NF_FOR_EACH_CELL (cell, cells)
    digits |= position->candidates.in[cell];
  return digits;
}

/* As many digits as cells, of which all but one lie in one unit. */
static void
assert_bent_subset (const NfPosition *position, NfCellSet cells, int size)
{
  int unrestricted = 0;

  assert_int_equal (nf_cells_count (cells), size);
  assert_int_equal (nf_digits_count (digits_of (position, cells)), size);
  NF_FOR_EACH_DIGIT (digit, digits_of (position, cells))
    unrestricted +=
        nf_cells_common_unit (node_in (position, cells, (char) ('0' + digit)).cells) == NF_NO_UNIT;
  assert_int_equal (unrestricted, 1);
}

static void
assert_sue_de_coq (const NfPosition *position, const NfSueDeCoqPattern *pattern)
{
  const NfCellSet line = nf_unit_sets[pattern->units[0]];
  const NfCellSet box = nf_unit_sets[pattern->units[1]];
  const NfDigits core = digits_of (position, pattern->core);
  const NfDigits in_line = digits_of (position, pattern->wings[0]);
  const NfDigits in_box = digits_of (position, pattern->wings[1]);

  assert_true (nf_cells_within (pattern->core, nf_cells_and (line, box)));
  assert_true (nf_cells_within (pattern->wings[0], line)
               && nf_cells_within (pattern->wings[1], box));
  assert_true (nf_digits_count (core) >= nf_cells_count (pattern->core) + 2);
  assert_int_equal (core & in_line & in_box, 0);
  assert_int_equal (nf_digits_count (core | in_line | in_box) + nf_digits_count (in_line & in_box),
                    nf_cells_count (nf_cells_or (
                        pattern->core, nf_cells_or (pattern->wings[0], pattern->wings[1]))));
}

static void
check_name (const NfStep *step, const NfPosition *before)
{
  const NfVariant variant = nf_step_variant (step);
  const char *id = variant != NF_VARIANT_NONE ? nf_variant_info (variant)->id : "";
  g_autofree char *notation = nf_step_notation (step, before);
  g_autoptr (GRegex) cells = g_regex_new ("\\(|\\)[rcbp0-9]+| ?=>.*", 0, 0, NULL);
  g_autofree char *forwards = g_regex_replace_literal (cells, notation, -1, 0, "", 0, NULL);
  g_autofree char *backwards = g_strreverse (g_strdup (forwards));

  for (gsize i = 0; i < G_N_ELEMENTS (definitions) && strstr (notation, ")") != NULL; i++)
    if (g_regex_match_simple (definitions[i].name, id, 0, 0)
        && !g_regex_match_simple (definitions[i].pattern, forwards, 0, 0)
        && !g_regex_match_simple (definitions[i].pattern, backwards, 0, 0))
      fail_msg ("%s is no %s", notation, id);
  if (step->technique == NF_TECHNIQUE_GROUPED_AIC && variant != NF_VARIANT_NONE
      && variant != NF_VARIANT_CONTINUOUS_LOOP)
    assert_true (g_str_has_prefix (id, "grouped-"));
  if (variant == NF_VARIANT_WXYZ_WING || variant == NF_VARIANT_VWXYZ_WING)
    assert_bent_subset (before,
                        nf_cells_or (step->pattern.sets.sets[0], step->pattern.sets.sets[1]),
                        variant == NF_VARIANT_WXYZ_WING ? 4 : 5);
  if (variant == NF_VARIANT_SUE_DE_COQ)
    assert_sue_de_coq (before, &step->pattern.sue_de_coq);
}

static void
test_every_name_is_met_and_meets_its_definition (void **state)
{
  for (NfVariant variant = 0; variant < NF_VARIANTS; variant++)
    {
      gsize i = 0;

      while (i < nf_n_specimens && nf_specimens[i].variant != variant)
        i++;
      if (i == nf_n_specimens)
        fail_msg ("%s has no specimen", nf_variant_info (variant)->id);
    }
  check_all_of_each_specimens_technique (check_name);
}

static void
test_a_sue_de_coq_is_not_so_named_when_switched_off (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("als-xz-sue-de-coq");
  NfLogicOptions options = nf_logic_default_options;
  g_auto (NfFinder) finder = { 0 };
  int alike = 0;

  assert_string_equal (nf_step_title (example.step), "Sue de Coq");
  options.techniques &= ~nf_technique_bit (NF_TECHNIQUE_SUE_DE_COQ);
  nf_finder_init (&finder, &example.before, TRUE);
  nf_finder_set_options (&finder, &options);
  nf_finder_run (&finder, NF_TECHNIQUE_ALS_XZ);
  for (guint i = 0; i < finder.found->len; i++)
    {
      const NfStep *step = g_ptr_array_index (finder.found, i);

      if (memcmp (&step->eliminate, &example.step->eliminate, sizeof step->eliminate) != 0)
        continue;
      assert_string_equal (nf_step_title (step), "Doubly Linked ALS-XZ");
      assert_int_equal (step->difficulty, example.step->difficulty);
      alike++;
    }
  assert_int_equal (alike, 1);
}

static void
check_terms (const NfStep *step, const NfPosition *before)
{
  static const char *const uses[NF_TERMS] = {
    [NF_TERM_SEES] = "\\bsees?\\b",
    [NF_TERM_FIN] = "\\bfins?\\b",
    [NF_TERM_PIVOT] = "pivot",
    [NF_TERM_PINCER] = "pincer",
    [NF_TERM_DEADLY_PATTERN] = "deadly",
    [NF_TERM_WEAK_LINK] = "weak link",
    [NF_TERM_ALMOST_LOCKED_SET] = "[Ss]et [A-Z]",
    [NF_TERM_RESTRICTED_COMMON] = "restricted common",
    [NF_TERM_EUREKA] = "=>",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  nf_step_append_text (text, 1, step, before, &(NfTermSet){ G_MAXUINT32 });
  for (NfTerm term = 0; term < NF_TERMS; term++)
    if (uses[term] != NULL && (nf_step_terms (step) >> term & 1) == 0
        && g_regex_match_simple (uses[term], text->str, 0, 0))
      fail_msg ("“%s” is not explained for %s", nf_term_name (term), text->str);
}

static void
test_terms_are_explained_where_first_met (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("xy-wing");
  g_autoptr (GString) first = g_string_new (NULL);
  g_autoptr (GString) second = g_string_new (NULL);
  NfTermSet explained = 0;

  nf_step_append_text (first, 1, example.step, &example.before, &explained);
  nf_step_append_text (second, 2, example.step, &example.before, &explained);
  assert_contains (first->str, "\n    Pincer: One of a wing’s two ends.");
  assert_null (strstr (second->str, "Pincer:"));
  check_all_of_each_specimens_technique (check_terms);
}

static gssize
read_text (gpointer input, void *buffer, gsize size, GError **error)
{
  const char **rest = input;
  const gsize length = MIN (size, strlen (*rest));

  memcpy (buffer, *rest, length);
  *rest += length;
  return (gssize) length;
}

static void
assert_reads_as (const char *post, const NfPosition *before)
{
  const char *rest = post;
  g_autoptr (NfReader) reader = nf_reader_new (read_text, (gpointer) &rest);
  const NfRecord *record = nf_reader_next (reader, NULL);
  NfPosition read;

  if (record == NULL || record->problem != NULL || record->warning != NULL)
    {
      fail_msg ("This is not read cleanly:\n%s", post);
      return;
    }
  nf_position_init (&read, &record->game.puzzle);
  /* The format cannot tell a filled cell from a lone candidate that no peer shares. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (read.grid.digits[cell] != 0 && before->grid.digits[cell] == 0)
      assert_int_equal (before->candidates.in[cell], nf_digit_bit (read.grid.digits[cell]));
    else
      {
        assert_int_equal (read.grid.digits[cell], before->grid.digits[cell]);
        assert_int_equal (read.candidates.in[cell], before->candidates.in[cell]);
      }
  assert_null (nf_reader_next (reader, NULL));
}

static void
check_post (const NfStep *step, const NfPosition *before)
{
  g_autofree char *post = nf_step_forum_post (step, before);

  assert_reads_as (post, before);
}

static void
test_other_solvers_marks_are_read (void **state)
{
  static const char *const marked[] = { "-59", "5-9", "(5)9", "a59", "59#", "@59", "Bc59", "[59]" };
  g_auto (NfWorkedExample) example = example_named ("xy-wing");

  for (gsize i = 0; i < G_N_ELEMENTS (marked); i++)
    {
      g_autoptr (GString) post = g_string_new (NULL);
      g_autofree char *own = nf_step_forum_post (example.step, &example.before);

      g_string_printf (post, "[code]\n%s[/code]\n", own);
      assert_int_equal (g_string_replace (post, "*59", marked[i], 0), 1);
      assert_reads_as (post->str, &example.before);
    }
}

static void
test_a_forum_post_reads_back_as_its_position (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("xy-wing");
  g_autofree char *post = nf_step_forum_post (example.step, &example.before);

  assert_contains (post, " *59 ");
  assert_contains (post, " 19-3 ");
  assert_contains (post,
                   "+\n\nXY-Wing: (3=5)r6c2 - (5=9)r4c3 - (9=3)r9c3 => r5c3,r7c2<>3\nThe pivot");
  check_all_of_each_specimens_technique (check_post);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_fixed_patterns_are_written_as_chains),
    cmocka_unit_test (test_every_link_of_the_notation_holds_on_the_board),
    cmocka_unit_test (test_a_shortened_path_keeps_its_patterns_whole),
    cmocka_unit_test (test_every_name_is_met_and_meets_its_definition),
    cmocka_unit_test (test_a_sue_de_coq_is_not_so_named_when_switched_off),
    cmocka_unit_test (test_terms_are_explained_where_first_met),
    cmocka_unit_test (test_other_solvers_marks_are_read),
    cmocka_unit_test (test_a_forum_post_reads_back_as_its_position),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
