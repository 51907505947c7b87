/* The patterns and chains with which a learner answers an exercise. Chains are held against a brute
 * force that knows only the definitions. NINEFOLD_TEST_ROUNDS=25 tries 25 times as many. */
#include "core/proof.h"
#include "generate/exercise.h"
#include "generate/generate.h"
#include "logic/chains/own-chain.h"
#include "logic/checker.h"
#include "logic/own-pattern.h"
#include "logic/specimen.h"
#include "support/testing.h"
#include "words/names.h"
#include "words/step-text.h"

enum
{
  MAX_NODES = 4096,
  EXERCISES = 2,
  WALKS = 40,
  LONGEST_WALK = 12,
};

/* What a strong link rests on. */
typedef enum
{
  BY_UNIT = 1 << 0,
  BY_CELL = 1 << 1,
  BY_GROUP = 1 << 2,
  BY_SET = 1 << 3,
} Ground;

typedef struct
{
  NfTechnique technique;
  int allowed;
  int needed;
} Kind;

static const Kind kinds[] = {
  { NF_TECHNIQUE_X_CHAIN, BY_UNIT, 0 },
  { NF_TECHNIQUE_XY_CHAIN, BY_CELL, 0 },
  { NF_TECHNIQUE_AIC, BY_UNIT | BY_CELL, 0 },
  { NF_TECHNIQUE_GROUPED_AIC, BY_UNIT | BY_CELL | BY_GROUP, BY_GROUP },
  { NF_TECHNIQUE_ALS_AIC, BY_UNIT | BY_CELL | BY_GROUP | BY_SET, BY_SET },
};

typedef struct
{
  const Kind *kind;
  NfPosition position;
  NfGrid solution;
  int n_nodes;
  NfNode nodes[MAX_NODES];
  guint8 strong[MAX_NODES][MAX_NODES]; /* a Ground, or 0 */
  GArray *next[MAX_NODES][2];          /* of int: by a strong link, and by a weak one */
} Web;

static int
count_exercises (void)
{
  const char *rounds = g_getenv ("NINEFOLD_TEST_ROUNDS");

  return EXERCISES * (rounds != NULL ? (int) g_ascii_strtoll (rounds, NULL, 10) : 1);
}

static gboolean
conflict (NfNode a, NfNode b)
{
  NF_FOR_EACH_CELL (one, a.cells)
    NF_FOR_EACH_CELL (other, b.cells)
      if (!candidates_conflict ((NfCandidate){ one, a.digit }, (NfCandidate){ other, b.digit }))
        return FALSE;
  return TRUE;
}

static int
find_node (Web *web, NfNode node)
{
  for (int i = 0; i < web->n_nodes; i++)
    if (web->nodes[i].digit == node.digit && nf_cells_equal (web->nodes[i].cells, node.cells))
      return i;
  assert_true (web->n_nodes < MAX_NODES);
  web->nodes[web->n_nodes] = node;
  return web->n_nodes++;
}

static void
join (Web *web, NfNode a, NfNode b, Ground ground)
{
  if ((web->kind->allowed & ground) == 0 || nf_cells_is_empty (a.cells)
      || nf_cells_is_empty (b.cells))
    return;

  const int from = find_node (web, a);
  const int to = find_node (web, b);

  web->strong[from][to] = web->strong[to][from] = ground;
}

/* The strong links that part the places of @unit at @part, or that lie within @part. */
static void
join_by_part (Web *web, int unit, NfCellSet part)
{
  NfDigits digits = 0;
  NfNode inside[NF_SIDE + 1];

  NF_FOR_EACH_CELL (cell, part)
    digits |= web->position.candidates.in[cell];
  NF_FOR_EACH_DIGIT (digit, digits)
    {
      const NfCellSet places = nf_cells_and (
          nf_candidates_places (&web->position.candidates, digit), nf_unit_sets[unit]);

      inside[digit] = (NfNode){ nf_cells_and (places, part), digit };
      if (nf_cells_within (part, places))
        join (web, inside[digit], (NfNode){ nf_cells_without (places, part), digit },
              nf_cells_count (places) == 2 ? BY_UNIT : BY_GROUP);
    }
  if (nf_digits_count (digits) == nf_cells_count (part) + 1)
    NF_FOR_EACH_DIGIT (a, digits)
      NF_FOR_EACH_DIGIT (b, digits & ~nf_digit_bit (a))
        {
          const NfCellSet ends = nf_cells_or (inside[a].cells, inside[b].cells);
          const gboolean in_cell =
              nf_cells_count (ends) == 1
              && nf_digits_count (web->position.candidates.in[nf_cells_first (ends)]) == 2;

          join (web, inside[a], inside[b], in_cell ? BY_CELL : BY_SET);
        }
}

static void
list_neighbours (Web *web, int from)
{
  const gboolean changes_digit = (web->kind->allowed & (BY_UNIT | BY_CELL)) == (BY_UNIT | BY_CELL);

  for (int holds = 0; holds < 2; holds++)
    web->next[from][holds] = g_array_new (FALSE, FALSE, sizeof (int));
  for (int to = 0; to < web->n_nodes; to++)
    {
      if (web->strong[from][to] != 0)
        g_array_append_val (web->next[from][FALSE], to);
      if ((changes_digit || web->nodes[from].digit == web->nodes[to].digit)
          && conflict (web->nodes[from], web->nodes[to]))
        g_array_append_val (web->next[from][TRUE], to);
    }
}

static Web *
web_new (const Kind *kind, guint64 seed)
{
  const NfPuzzleSpec spec = nf_puzzle_spec_for_exercise (kind->technique);
  Web *web = g_new0 (Web, 1);
  NfGenerated made;

  assert_true (nf_generate (&spec, seed, 0, &made, NULL, NULL));
  web->kind = kind;
  web->position = nf_game_position (&made.game);
  web->solution = made.solution;
  for (int unit = 0; unit < NF_UNITS; unit++)
    for (guint members = 1; members < 1 << NF_SIDE; members++)
      {
        NfCellSet part = NF_NO_CELLS;

        NF_FOR_EACH_DIGIT (member, members)
          nf_cells_add (&part, nf_unit_cells[unit][member - 1]);
        if (!nf_cells_overlap (part, nf_grid_filled_cells (&web->position.grid)))
          join_by_part (web, unit, part);
      }
  for (int from = 0; from < web->n_nodes; from++)
    list_neighbours (web, from);
  return web;
}

static void
web_free (Web *web)
{
  for (int i = 0; i < 2 * web->n_nodes; i++)
    g_array_unref (web->next[i / 2][i % 2]);
  g_free (web);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Web, web_free)

/* A state of the search is a node, whether it holds, and whether the needed link has come. */
#define STATE(node, holds, done) (4 * (node) + 2 * (holds) + (done))

static void
replay (const Web *web, const int *before, int state, NfStep *chain)
{
  if (before[state] != state)
    replay (web, before, before[state], chain);
  assert_int_equal (nf_own_chain_extend (chain, web->nodes[state / 4], &web->position),
                    NF_CHAIN_SOUND);
}

/* Adds to @proven whatever else the chain from @start to @state rules out, and gives it as an
 * answer. */
static void
answer_with_chain (const Web *web, const int *before, int start, int state, NfCandidateSet *proven)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, web->position.candidates.in[cell] & ~proven->in[cell])
      {
        const NfNode target = { nf_cells_of (cell), digit };

        if (!conflict (target, web->nodes[start]) || !conflict (target, web->nodes[state / 4]))
          continue;

        g_autoptr (NfStep) chain = nf_own_chain_new (web->kind->technique);
        g_autoptr (GPtrArray) shown = nf_step_array_new ();
        NfStep *step;

        replay (web, before, state, chain);
        assert_int_equal (nf_own_chain_finish (chain, &web->position, &step), NF_CHAIN_SOUND);
        g_ptr_array_add (shown, step);
        assert_int_equal (nf_exercise_judge ((NfAttempt){ .candidate = { cell, digit } },
                                             &web->position, &web->solution, shown, &step),
                          NF_ATTEMPT_RIGHT);
        proven->in[cell] |= nf_digit_bit (digit);
      }
}

static void
search_from (const Web *web, int start, NfCandidateSet *proven)
{
  g_autofree int *before = g_new (int, STATE (web->n_nodes, 0, 0));
  g_autofree int *queue = g_new (int, STATE (web->n_nodes, 0, 0));
  int length = 1;

  for (int i = 0; i < STATE (web->n_nodes, 0, 0); i++)
    before[i] = -1;
  queue[0] = STATE (start, FALSE, web->kind->needed == 0);
  before[queue[0]] = queue[0];
  for (int i = 0; i < length; i++)
    {
      const int from = queue[i] / 4;
      const gboolean holds = queue[i] / 2 % 2;
      const gboolean done = queue[i] % 2;

      if (holds && done)
        answer_with_chain (web, before, start, queue[i], proven);
      for (guint j = 0; j < web->next[from][holds]->len; j++)
        {
          const int to = g_array_index (web->next[from][holds], int, j);
          const int state =
              STATE (to, !holds, done || (!holds && web->strong[from][to] == web->kind->needed));

          if (before[state] < 0)
            {
              before[state] = queue[i];
              queue[length++] = state;
            }
        }
    }
}

static void
every_elimination_by_a_chain_is_accepted (void **state)
{
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      int n_proven = 0;
      int n_unlisted = 0;

      for (int seed = 1; seed <= count_exercises (); seed++)
        {
          g_autoptr (Web) web = web_new (kind, seed);
          g_autoptr (GPtrArray) listed =
              nf_exercise_find_steps (kind->technique, &web->position, NULL);
          NfCandidateSet proven = { 0 };
          NfStep *step;

          for (int start = 0; start < web->n_nodes; start++)
            search_from (web, start, &proven);
          assert_true (nf_candidates_count (&proven) > 0);
          n_proven += nf_candidates_count (&proven);
          for (int cell = 0; cell < NF_CELLS; cell++)
            NF_FOR_EACH_DIGIT (digit, proven.in[cell])
              n_unlisted += nf_exercise_judge ((NfAttempt){ .candidate = { cell, digit } },
                                               &web->position, &web->solution, listed, &step)
                            != NF_ATTEMPT_RIGHT;
        }
      print_message ("%s: %d eliminations accepted, of which logic's own list lacks %d\n",
                     nf_technique_info (kind->technique)->id, n_proven, n_unlisted);
    }
}

static void
assert_proven_and_told (const NfStep *step, const NfPosition *position)
{
  g_autofree char *reason = nf_step_reason (step, position);

  assert_contains (reason,
                   nf_cell_name (nf_cells_first (nf_step_get_link (step, 0)->node.cells)).text);
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell])
      {
        const NfLink suspect = { .node = { nf_cells_of (cell), digit }, .holds = TRUE };

        assert_false (facts_allow (&step->uses, position, &suspect, 1));
      }
}

/* Offers every node at each turn, and goes on by one of those that are taken. */
static void
walk (const Web *web, GRand *rand)
{
  g_autoptr (NfStep) chain = nf_own_chain_new (web->kind->technique);
  int at = g_rand_int_range (rand, 0, web->n_nodes);

  for (int turn = 0; turn < LONGEST_WALK; turn++)
    {
      const GArray *next = web->next[at][turn % 2];
      g_autoptr (NfStep) step = NULL;
      guint taken = 0;

      assert_int_equal (nf_own_chain_extend (chain, web->nodes[at], &web->position),
                        NF_CHAIN_SOUND);
      if (nf_own_chain_finish (chain, &web->position, &step) == NF_CHAIN_SOUND)
        assert_proven_and_told (step, &web->position);
      for (int to = 0; to < web->n_nodes; to++)
        if (nf_own_chain_extend (chain, web->nodes[to], &web->position) == NF_CHAIN_SOUND)
          {
            /* The brute force leaves out the groups that share a cell. */
            taken += turn % 2 == 1 || web->nodes[at].digit != web->nodes[to].digit
                     || !nf_cells_overlap (web->nodes[at].cells, web->nodes[to].cells);
            nf_own_chain_take_back (chain);
          }
      assert_int_equal (taken, next->len);
      if (next->len == 0)
        return;
      at = g_array_index (next, int, g_rand_int_range (rand, 0, (int) next->len));
    }
}

static void
only_sound_links_of_the_kind_are_taken (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    for (int seed = 1; seed <= count_exercises (); seed++)
      {
        g_autoptr (Web) web = web_new (kind, seed);

        for (int i = 0; i < WALKS; i++)
          walk (web, rand);
      }
}

static NfChainVerdict
rebuild (const NfWorkedExample *example, NfTechnique technique, NfStep **step)
{
  g_autoptr (NfStep) chain = nf_own_chain_new (technique);

  for (guint i = 0; i < nf_step_count_links (example->step); i++)
    {
      const NfChainVerdict verdict =
          nf_own_chain_extend (chain, nf_step_get_link (example->step, i)->node, &example->before);

      if (verdict != NF_CHAIN_SOUND)
        return verdict;
    }
  return nf_own_chain_finish (chain, &example->before, step);
}

static void
assert_chain_is_an_answer (const NfWorkedExample *example)
{
  const NfTechnique technique = example->step->technique;
  g_autoptr (NfStep) step = NULL;
  g_autoptr (NfStep) other = NULL;

  assert_int_equal (rebuild (example, technique, &step), NF_CHAIN_SOUND);
  assert_int_equal (step->technique, technique);
  assert_int_equal (step->difficulty, example->step->difficulty);
  assert_memory_equal (&step->eliminate, &example->step->eliminate, sizeof step->eliminate);
  if (technique != NF_TECHNIQUE_X_CHAIN)
    assert_int_equal (rebuild (example, NF_TECHNIQUE_X_CHAIN, &other), NF_CHAIN_OTHER_KIND);
  if (technique != NF_TECHNIQUE_ALS_AIC)
    assert_int_equal (rebuild (example, NF_TECHNIQUE_ALS_AIC, &other), NF_CHAIN_TOO_PLAIN);
}

static guint
count_patterns (const NfWorkedExample *example, NfCellSet cells)
{
  g_autoptr (GPtrArray) steps =
      nf_own_pattern_find (example->step->technique, cells, &example->before);

  return steps->len;
}

static void
each_lessons_example_is_an_answer (void **state)
{
  for (const NfSpecimen *specimen = nf_specimens; specimen < nf_specimens + nf_n_specimens;
       specimen++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (specimen, NULL);
      const NfCellSet cells = nf_step_pattern_cells (example.step, &example.before);

      if (nf_technique_info (specimen->technique)->family == NF_FAMILY_CHAINS)
        assert_chain_is_an_answer (&example);
      else if (nf_step_has_pattern_to_show (example.step))
        {
          assert_true (count_patterns (&example, cells) > 0);
          assert_int_equal (count_patterns (&example, nf_cells_of (nf_cells_first (cells))), 0);
          assert_int_equal (count_patterns (&example, NF_ALL_CELLS), 0);
        }
    }
}

/* Logic lists only the plainest pair of sets for each elimination. */
static void
a_pattern_that_logic_passes_over_is_an_answer (void **state)
{
  g_auto (NfWorkedExample) example =
      nf_specimen_work_out (nf_specimen_find (NF_TECHNIQUE_ALS_XZ, NF_VARIANT_WXYZ_WING), NULL);
  g_autoptr (GPtrArray) listed =
      nf_exercise_find_steps (NF_TECHNIQUE_ALS_XZ, &example.before, NULL);
  const NfCellSet empty = nf_candidates_cells (&example.before.candidates);
  int unlisted = 0;

  for (guint i = 0; i < listed->len; i++)
    NF_FOR_EACH_CELL (cell, empty)
      {
        const NfCellSet cells = nf_cells_or (
            nf_step_pattern_cells (listed->pdata[i], &example.before), nf_cells_of (cell));
        gboolean is_listed = FALSE;

        for (guint j = 0; j < listed->len; j++)
          is_listed |=
              nf_cells_equal (cells, nf_step_pattern_cells (listed->pdata[j], &example.before));
        unlisted += !is_listed && count_patterns (&example, cells) > 0;
      }
  assert_true (unlisted > 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_elimination_by_a_chain_is_accepted),
    cmocka_unit_test (only_sound_links_of_the_kind_are_taken),
    cmocka_unit_test (each_lessons_example_is_an_answer),
    cmocka_unit_test (a_pattern_that_logic_passes_over_is_an_answer),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
