/* Cuts a net down to what its reader needs. */
#include "core/proof.h"
#include "logic/nets/net-step.h"

enum
{
  NO_LINK = -1
};

typedef struct
{
  const NfPosition *before;
  NfLink *links;
  int *stand_in; /* by link: the one that now says what it said, which may be itself */
  int *in_force; /* rising */
  int n_in_force;
} Trimmer;

static gboolean
rules_out (const NfLink *link, NfNode node)
{
  if (!link->holds)
    return link->node.digit == node.digit && nf_cells_within (node.cells, link->node.cells);

  NF_FOR_EACH_CELL (cell, node.cells)
    if (!nf_node_excludes (link->node, (NfCandidate){ cell, node.digit }))
      return FALSE;
  return TRUE;
}

static gboolean
states (const NfLink *link, NfNode node)
{
  return link->holds && link->node.digit == node.digit
         && nf_cells_equal (link->node.cells, node.cells);
}

static int
find_in_force (const Trimmer *self, gboolean (*matches) (const NfLink *, NfNode), NfNode node)
{
  for (int i = 0; i < self->n_in_force; i++)
    if (matches (&self->links[self->in_force[i]], node))
      return self->in_force[i];
  return NO_LINK;
}

/* The contradiction that ends the branch of the link @index. */
static int
end_of_branch (const Trimmer *self, int index)
{
  const int depth = self->links[index].depth;

  do
    index++;
  while (self->links[index].kind != NF_LINK_CONTRADICTION || self->links[index].depth != depth);
  return index;
}

/* Gives @link, as its premises, the stand-ins of those that it had, and @extra if it is a link.
 * Each must be the first to rule out some option. */
static void
renew_premises (const Trimmer *self, NfLink *link, int extra)
{
  int offered[NF_SIDE + 1] = { extra };
  int n_offered = extra != NO_LINK;
  NfCandidate options[NF_SIDE];
  int n_options = nf_fact_options (link->fact, self->before, options);

  for (int i = 0; i < link->n_premises; i++)
    offered[n_offered++] = self->stand_in[link->premises[i]];

  link->n_premises = 0;
  while (n_offered > 0)
    {
      const int n_before = n_options;
      int earliest = 0;

      for (int i = 1; i < n_offered; i++)
        earliest = offered[i] < offered[earliest] ? i : earliest;
      for (int i = n_options - 1; i >= 0; i--)
        if (rules_out (&self->links[offered[earliest]],
                       (NfNode){ nf_cells_of (options[i].cell), options[i].digit }))
          options[i] = options[--n_options];
      if (n_options < n_before)
        link->premises[link->n_premises++] = offered[earliest];
      offered[earliest] = offered[--n_offered];
    }
}

/* Returns the last link that is dealt with. */
static int
read_assumption (Trimmer *self, int index)
{
  const int denial = find_in_force (self, rules_out, self->links[index].node);

  if (denial == NO_LINK)
    {
      self->in_force[self->n_in_force++] = index;
      return index;
    }

  const int refutation = end_of_branch (self, index) + 1;

  self->stand_in[refutation] = denial;
  return refutation;
}

static int
read_strong_link (Trimmer *self, int index)
{
  NfLink *link = &self->links[index];
  const int denial = find_in_force (self, rules_out, link->node);
  const int same = find_in_force (self, states, link->node);

  renew_premises (self, link, denial);
  if (denial != NO_LINK)
    {
      const int end = end_of_branch (self, index);

      link->kind = NF_LINK_CONTRADICTION;
      link->holds = FALSE;
      link->node = (NfNode){ 0 };
      self->stand_in[end] = index;
      return end;
    }

  if (same != NO_LINK)
    self->stand_in[index] = same;
  else
    self->in_force[self->n_in_force++] = index;
  return index;
}

static gboolean
lies_within (const NfLink *link, NfNode node)
{
  return link->holds && link->node.digit == node.digit
         && nf_cells_within (link->node.cells, node.cells);
}

static int
read_pattern_link (Trimmer *self, int index)
{
  NfLink *link = &self->links[index];
  const NfLink given = *link;
  const int denial = find_in_force (self, link->holds ? rules_out : lies_within, link->node);

  link->n_premises = 0;
  for (int i = 0; i < given.n_premises; i++)
    nf_link_add_premise (link, self->stand_in[given.premises[i]]);
  if (denial == NO_LINK)
    {
      self->in_force[self->n_in_force++] = index;
      return index;
    }

  const int end = end_of_branch (self, index);

  nf_link_add_premise (link, denial);
  link->kind = NF_LINK_CONTRADICTION;
  link->holds = FALSE;
  self->stand_in[end] = index;
  return end;
}

static void
read_refutation (Trimmer *self, int index)
{
  NfLink *link = &self->links[index];

  link->premises[1] = self->stand_in[link->premises[1]];
  while (self->links[self->in_force[self->n_in_force - 1]].depth > link->depth)
    self->n_in_force--;
  self->in_force[self->n_in_force++] = index;
}

static void
read_links (Trimmer *self, int n_links)
{
  for (int i = 0; i < n_links; i++)
    if (self->links[i].kind == NF_LINK_ASSUME)
      i = read_assumption (self, i);
    else if (self->links[i].kind == NF_LINK_STRONG)
      i = read_strong_link (self, i);
    else if (self->links[i].kind == NF_LINK_PATTERN)
      i = read_pattern_link (self, i);
    else if (self->links[i].kind == NF_LINK_REFUTED)
      read_refutation (self, i);
    else
      renew_premises (self, &self->links[i], NO_LINK);
}

/* Keeps the links on which the one at @last rests. */
static void
drop_idle_links (NfStep *step, int last)
{
  NfLink *links = &g_array_index (step->links, NfLink, 0);
  gboolean *is_needed = g_newa0 (gboolean, last + 1);
  int *new_index = g_newa0 (int, last + 1);
  int n_kept = 0;

  is_needed[0] = is_needed[last] = TRUE;
  for (int i = last; i > 0; i--)
    for (int j = 0; is_needed[i] && j < links[i].n_premises; j++)
      is_needed[links[i].premises[j]] = TRUE;

  step->uses = (NfFactSet){ 0 };
  for (int i = 0; i <= last; i++)
    {
      if (!is_needed[i])
        continue;
      for (int j = 0; j < links[i].n_premises; j++)
        links[i].premises[j] = new_index[links[i].premises[j]];
      if (links[i].fact != NF_NO_FACT)
        nf_facts_add (&step->uses, links[i].fact);
      new_index[i] = n_kept;
      links[n_kept++] = links[i];
    }
  g_array_set_size (step->links, n_kept);
}

void
nf_net_trim (NfStep *step, const NfPosition *before)
{
  const int n_links = (int) nf_step_count_links (step);
  int *stand_in = g_newa0 (int, n_links);
  int *in_force = g_newa0 (int, n_links);
  Trimmer self = {
    .before = before,
    .links = &g_array_index (step->links, NfLink, 0),
    .stand_in = stand_in,
    .in_force = in_force,
  };

  for (int i = 0; i < n_links; i++)
    stand_in[i] = i;
  read_links (&self, n_links);
  drop_idle_links (step, stand_in[n_links - 1]);
}
