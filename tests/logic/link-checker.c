#include "logic/checker.h"

typedef struct
{
  const NfStep *step;
  const NfPosition *before;
  GArray *open; /* indexes of the links that are in force, rising */
  GArray *used; /* of gboolean, by link: whether something relies on it */
  GArray *ends; /* of NfNode: one of these is true */
  NfFactSet facts;
} Reading;

static const NfLink *
premise (const Reading *reading, const NfLink *link, int index)
{
  return nf_step_get_link (reading->step, link->premises[index]);
}

static gboolean
node_has (NfNode node, NfCandidate candidate)
{
  return node.digit == candidate.digit && nf_cells_has (node.cells, candidate.cell);
}

static gboolean
nodes_equal (NfNode a, NfNode b)
{
  return a.digit == b.digit && nf_cells_equal (a.cells, b.cells);
}

static gboolean
node_excludes (NfNode node, NfCandidate candidate)
{
  NF_FOR_EACH_CELL (cell, node.cells)
    if (!candidates_conflict ((NfCandidate){ cell, node.digit }, candidate))
      return FALSE;
  return TRUE;
}

static gboolean
nodes_conflict (NfNode a, NfNode b)
{
  NF_FOR_EACH_CELL (cell, b.cells)
    if (!node_excludes (a, (NfCandidate){ cell, b.digit }))
      return FALSE;
  return TRUE;
}

static gboolean
is_ruled_out (const Reading *reading, const NfLink *link, NfCandidate option)
{
  for (int i = 0; i < link->n_premises; i++)
    {
      const NfLink *given = premise (reading, link, i);

      if (given->kind != NF_LINK_CONTRADICTION
          && (given->holds ? node_excludes (given->node, option) : node_has (given->node, option)))
        return TRUE;
    }
  return FALSE;
}

/* Whether the premises leave the link's fact no option outside @node. */
static gboolean
leaves_only (Reading *reading, const NfLink *link, NfNode node)
{
  NfCandidate options[NF_SIDE];

  if (link->fact >= NF_FACTS)
    return FALSE;

  nf_facts_add (&reading->facts, link->fact);
  for (int i = nf_fact_options (link->fact, reading->before, options) - 1; i >= 0; i--)
    if (!node_has (node, options[i]) && !is_ruled_out (reading, link, options[i]))
      return FALSE;
  return TRUE;
}

/* Cells of one unit hold as many digits as there are cells: without the node, too few are left. */
static gboolean
set_needs_node (Reading *reading, const NfLink *link)
{
  NfDigits left = 0;

  if (nf_cells_is_empty (link->set) || nf_cells_common_unit (link->set) == NF_NO_UNIT)
    return FALSE;

  NF_FOR_EACH_CELL (cell, link->set)
    {
      nf_facts_add (&reading->facts, nf_fact_for_cell (cell));
      NF_FOR_EACH_DIGIT (digit, reading->before->candidates.in[cell])
        if (!node_has (link->node, (NfCandidate){ cell, digit })
            && !is_ruled_out (reading, link, (NfCandidate){ cell, digit }))
          left |= nf_digit_bit (digit);
    }
  return nf_digits_count (left) < nf_cells_count (link->set);
}

static gboolean
premises_conflict (const Reading *reading, const NfLink *link)
{
  return link->n_premises == 2 && premise (reading, link, 0)->holds
         && premise (reading, link, 1)->holds
         && nodes_conflict (premise (reading, link, 0)->node, premise (reading, link, 1)->node);
}

static gboolean
refutes_assumption (const Reading *reading, const NfLink *link)
{
  if (link->n_premises != 2)
    return FALSE;

  const NfLink *assumption = premise (reading, link, 0);
  const NfLink *contradiction = premise (reading, link, 1);

  return assumption->kind == NF_LINK_ASSUME && assumption->depth == link->depth + 1
         && contradiction->kind == NF_LINK_CONTRADICTION
         && contradiction->depth == assumption->depth && nodes_equal (assumption->node, link->node)
         && !assumption->holds != !link->holds;
}

/* Whether the facts of the step's pattern forbid the premises, together with the link's opposite
 * unless it is a contradiction. */
static gboolean
follows_from_pattern (Reading *reading, const NfLink *link)
{
  const NfFactSet *facts = &reading->step->pattern_uses;
  NfLink statements[NF_SIDE + 1];
  int count = 0;

  for (; count < link->n_premises; count++)
    statements[count] = *premise (reading, link, count);
  if (link->kind != NF_LINK_CONTRADICTION)
    statements[count++] = (NfLink){ .node = link->node, .holds = !link->holds };
  for (gsize i = 0; i < G_N_ELEMENTS (facts->words); i++)
    reading->facts.words[i] |= facts->words[i];
  return !facts_allow (facts, reading->before, statements, count);
}

static gboolean
follows (Reading *reading, const NfLink *link)
{
  switch (link->kind)
    {
    case NF_LINK_ASSUME:
      return link->n_premises == 0;
    case NF_LINK_WEAK:
      return !link->holds && link->n_premises == 1 && premise (reading, link, 0)->holds
             && nodes_conflict (premise (reading, link, 0)->node, link->node);
    case NF_LINK_STRONG:
      return link->holds && leaves_only (reading, link, link->node);
    case NF_LINK_SET:
      return link->holds && set_needs_node (reading, link);
    case NF_LINK_PATTERN:
      return follows_from_pattern (reading, link);
    case NF_LINK_CONTRADICTION:
      if (link->rule != NF_RULE_NONE)
        return !link->holds && follows_from_pattern (reading, link);
      return !link->holds
             && (link->fact == NF_NO_FACT ? premises_conflict (reading, link)
                                          : leaves_only (reading, link, (NfNode){ 0 }));
    case NF_LINK_REFUTED:
      return refutes_assumption (reading, link);
    }
  return FALSE;
}

static gboolean
is_on_board (const Reading *reading, const NfLink *link)
{
  if (link->kind == NF_LINK_CONTRADICTION)
    return TRUE;
  return link->node.digit >= 1 && link->node.digit <= NF_SIDE
         && !nf_cells_is_empty (link->node.cells)
         && nf_cells_within (link->node.cells,
                             nf_candidates_places (&reading->before->candidates, link->node.digit));
}

static gboolean
is_in_force (const Reading *reading, guint index)
{
  for (guint i = 0; i < reading->open->len; i++)
    if (g_array_index (reading->open, guint, i) == index)
      return TRUE;
  return FALSE;
}

static int
current_depth (const Reading *reading)
{
  const GArray *open = reading->open;

  return open->len == 0
             ? 0
             : nf_step_get_link (reading->step, g_array_index (open, guint, open->len - 1))->depth;
}

static void
close_branches_below (Reading *reading, int depth)
{
  while (current_depth (reading) > depth)
    g_array_set_size (reading->open, reading->open->len - 1);
}

/* A chain may end in its contradiction, as by proving true what it supposed false. */
static gboolean
denies_earlier_link (const Reading *reading, guint index)
{
  const NfStep *step = reading->step;
  const NfLink *link = nf_step_get_link (step, index);
  const gboolean ends_chain =
      step->argument != NF_ARGUMENT_CASES && index + 1 == nf_step_count_links (step);

  for (guint i = 0; i < reading->open->len && !ends_chain; i++)
    {
      const NfLink *earlier = nf_step_get_link (step, g_array_index (reading->open, guint, i));
      const NfLink *true_one = link->holds ? link : earlier;
      const NfLink *other = link->holds ? earlier : link;

      if (!true_one->holds || other->kind == NF_LINK_CONTRADICTION)
        continue;
      if (other->holds ? nodes_conflict (true_one->node, other->node)
                       : true_one->node.digit == other->node.digit
                             && nf_cells_within (true_one->node.cells, other->node.cells))
        return TRUE;
    }
  return FALSE;
}

static const char *
read_link (Reading *reading, guint index)
{
  const NfLink *link = nf_step_get_link (reading->step, index);
  const int descent = (link->kind == NF_LINK_ASSUME) - (link->kind == NF_LINK_REFUTED);

  if (link->kind == NF_LINK_ASSUME && link->depth == 1)
    close_branches_below (reading, 0);
  if (link->depth == 0 || link->depth != current_depth (reading) + descent)
    return "has the wrong depth";

  for (int i = 0; i < link->n_premises; i++)
    {
      if (!is_in_force (reading, link->premises[i]))
        return "has a premise that is not in force";
      g_array_index (reading->used, gboolean, link->premises[i]) = TRUE;
    }
  if (!is_on_board (reading, link))
    return "is not about candidates";
  if (!follows (reading, link))
    return "does not follow";

  close_branches_below (reading, link->depth);
  if (denies_earlier_link (reading, index))
    return "goes on past a contradiction";
  g_array_append_val (reading->open, index);
  return NULL;
}

static gboolean
ends_outer_branch (const NfStep *step, guint index)
{
  const NfLink *next =
      index + 1 < nf_step_count_links (step) ? nf_step_get_link (step, index + 1) : NULL;

  return next == NULL || (next->kind == NF_LINK_ASSUME && next->depth == 1);
}

static gboolean
cases_cover_pivot (Reading *reading)
{
  NfCandidate options[NF_SIDE];

  if (reading->step->pivot >= NF_FACTS)
    return FALSE;

  nf_facts_add (&reading->facts, reading->step->pivot);
  for (int i = nf_fact_options (reading->step->pivot, reading->before, options) - 1; i >= 0; i--)
    {
      const NfNode option = { nf_cells_of (options[i].cell), options[i].digit };
      gboolean covered = FALSE;

      for (guint j = 0; j < nf_step_count_links (reading->step); j++)
        {
          const NfLink *link = nf_step_get_link (reading->step, j);

          covered |= link->kind == NF_LINK_ASSUME && link->depth == 1 && link->holds
                     && nodes_equal (link->node, option);
        }
      if (!covered)
        return FALSE;
    }
  return TRUE;
}

static gboolean
ends_give_conclusions (const Reading *reading)
{
  for (guint i = 0; i < reading->ends->len; i++)
    for (int cell = 0; cell < NF_CELLS; cell++)
      {
        const NfNode end = g_array_index (reading->ends, NfNode, i);

        NF_FOR_EACH_DIGIT (digit, reading->step->place.in[cell])
          if (!nodes_equal (end, (NfNode){ nf_cells_of (cell), digit }))
            return FALSE;
        NF_FOR_EACH_DIGIT (digit, reading->step->eliminate.in[cell])
          if (!node_excludes (end, (NfCandidate){ cell, digit }))
            return FALSE;
      }
  return TRUE;
}

static gboolean
eliminates_only (const NfStep *step, NfNode node)
{
  return nf_candidates_count (&step->place) == 0 && nf_candidates_count (&step->eliminate) == 1
         && nf_cells_equal (nf_candidates_cells (&step->eliminate), node.cells)
         && nf_digits_has (step->eliminate.in[nf_cells_first (node.cells)], node.digit);
}

/* Whether the link @index says what a link of an earlier outer branch says, which then leads on. */
static gboolean
repeats_earlier_case (const NfStep *step, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  gboolean is_earlier = FALSE;

  for (guint i = index; link->holds && i-- > 0;)
    {
      const NfLink *other = nf_step_get_link (step, i);

      is_earlier |= ends_outer_branch (step, i);
      if (is_earlier && other->holds && nodes_equal (other->node, link->node))
        return TRUE;
    }
  return FALSE;
}

static gboolean
argument_holds (Reading *reading)
{
  const NfStep *step = reading->step;
  const NfLink *first = nf_step_get_link (step, 0);
  const NfLink *last = nf_step_get_link (step, nf_step_count_links (step) - 1);
  guint branches = 0;
  guint joined = 0;

  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (ends_outer_branch (step, i))
      {
        const NfLink *end = nf_step_get_link (step, i);

        branches++;
        g_array_index (reading->used, gboolean, i) = end->depth == 1;
        if (end->holds && repeats_earlier_case (step, i))
          joined++;
        else if (end->holds)
          g_array_append_val (reading->ends, end->node);
      }

  const gboolean is_chain = branches == 1 && !first->holds && last->holds;

  switch (step->argument)
    {
    case NF_ARGUMENT_CHAIN:
      g_array_append_val (reading->ends, first->node);
      return is_chain && ends_give_conclusions (reading);
    case NF_ARGUMENT_LOOP:
      return is_chain && nodes_conflict (first->node, last->node);
    case NF_ARGUMENT_CONTRADICTION:
      return branches == 1 && first->holds && last->kind == NF_LINK_CONTRADICTION
             && eliminates_only (step, first->node);
    case NF_ARGUMENT_CASES:
      return reading->ends->len + joined == branches && cases_cover_pivot (reading)
             && ends_give_conclusions (reading);
    case NF_ARGUMENT_NONE:
      break;
    }
  return FALSE;
}

char *
check_links (const NfStep *step, const NfPosition *before)
{
  const guint n_links = nf_step_count_links (step);

  if (n_links == 0)
    return step->argument == NF_ARGUMENT_NONE ? NULL : g_strdup ("the argument has no links");

  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (NfNode));
  g_autoptr (GArray) used = g_array_new (FALSE, TRUE, sizeof (gboolean));
  Reading reading = { .step = step, .before = before, .open = open, .used = used, .ends = ends };

  g_array_set_size (used, n_links);
  for (guint i = 0; i < n_links; i++)
    {
      const char *fault = read_link (&reading, i);

      if (fault != NULL)
        return g_strdup_printf ("link %u %s", i + 1, fault);
      if (!ends_outer_branch (step, i) && repeats_earlier_case (step, i))
        return g_strdup_printf ("link %u joins an earlier case, but goes on", i + 1);
    }
  if (!argument_holds (&reading))
    return g_strdup ("the links do not lead to the conclusions");
  for (guint i = 0; i < n_links; i++)
    if (!g_array_index (used, gboolean, i))
      return g_strdup_printf ("link %u is idle", i + 1);
  if (memcmp (&reading.facts, &step->uses, sizeof step->uses) != 0)
    return g_strdup ("the links rest on other facts than the step uses");
  return NULL;
}
