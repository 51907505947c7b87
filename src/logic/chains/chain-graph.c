#include "logic/chains/chain-graph.h"

enum
{
  /* A cell has one link, and a digit in a box at most six. */
  MAX_PLAIN_LINKS = NF_CELLS + NF_UNITS * NF_SIDE * 6,
  MAX_LINKS_IN_SET = NF_MAX_SET_SIZE * (NF_MAX_SET_SIZE + 1) / 2
};

/* The strong links as they are met, each once. */
typedef struct
{
  struct
  {
    guint16 from;
    NfStrongLink link;
  } * items;
  guint count;
  const NfFactSet *barred;
} LinkList;

static guint
find_slot (const NfGraph *graph, NfCellSet cells, int digit)
{
  const guint64 hash =
      (cells.upper + cells.lower * 0x9e3779b97f4a7c15 + (guint64) digit * 0x2545f491)
      * 0xbf58476d1ce4e5b9;
  guint slot = (hash >> 48) % NF_VERTEX_SLOTS;

  for (; graph->slots[slot] != 0; slot = (slot + 1) % NF_VERTEX_SLOTS)
    {
      const NfNode *node = &graph->vertices[graph->slots[slot] - 1].node;

      if (node->digit == digit && nf_cells_equal (node->cells, cells))
        break;
    }
  return slot;
}

static int
ensure_vertex (NfGraph *graph, NfCellSet cells, int digit)
{
  NfCellSet rest = cells;
  const int first = nf_cells_take_first (&rest);
  const gboolean single = nf_cells_is_empty (rest);
  guint16 *entry =
      single ? &graph->singles[first][digit - 1] : &graph->slots[find_slot (graph, cells, digit)];

  if (*entry == 0)
    {
      NfCellSet seen_by = nf_cells_and (graph->finder->places[digit], nf_peer_sets[first]);

      NF_FOR_EACH_CELL (cell, rest)
        seen_by = nf_cells_and (seen_by, nf_peer_sets[cell]);
      graph->vertices[graph->n_vertices] = (NfVertex){
        .node = { cells, digit },
        .seen_by = seen_by,
        .cell = single ? first : NF_NO_CELL,
      };
      *entry = ++graph->n_vertices;
    }
  return *entry - 1;
}

static void
add_link (LinkList *list, int from, NfStrongLink link)
{
  if (link.fact != NF_NO_FACT && nf_facts_has (list->barred, link.fact))
    return;
  list->items[list->count].from = from;
  list->items[list->count++].link = link;
}

static void
add_cell_links (NfGraph *graph, LinkList *list)
{
  NF_FOR_EACH_CELL (cell, graph->finder->bivalue)
    {
      const NfDigits digits = graph->finder->position->candidates.in[cell];
      const int a = ensure_vertex (graph, nf_cells_of (cell), nf_digits_first (digits));
      const int b =
          ensure_vertex (graph, nf_cells_of (cell), nf_digits_first (digits & (digits - 1)));

      add_link (list, a, (NfStrongLink){ .to = b, .length = 1, .fact = nf_fact_for_cell (cell) });
    }
}

static void
link_parts (NfGraph *graph, LinkList *list, NfFact fact, NfCellSet a, NfCellSet b)
{
  const int from = ensure_vertex (graph, a, nf_fact_digit (fact));
  const int to = ensure_vertex (graph, b, nf_fact_digit (fact));

  add_link (list, from, (NfStrongLink){ .to = to, .length = 1, .fact = fact });
}

static void
add_unit_links (NfGraph *graph, LinkList *list)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    for (int unit = 0; unit < NF_UNITS; unit++)
      {
        NfCellSet rest = nf_cells_and (graph->finder->places[digit], nf_unit_sets[unit]);
        const int a = nf_cells_take_first (&rest);
        const int b = nf_cells_take_first (&rest);

        if (b != NF_NO_CELL && nf_cells_is_empty (rest))
          link_parts (graph, list, nf_fact_for_unit (unit, digit), nf_cells_of (a),
                      nf_cells_of (b));
      }
}

/* The units of the other kind that cut @unit into threes: three boxes, or three rows and three
 * columns. */
static int
list_crossing_units (int unit, NfCellSet crossing[6])
{
  const guint8 *cells = nf_unit_cells[unit];

  for (int i = 0; i < 3; i++)
    {
      const gboolean is_box = nf_unit_kind (unit) == NF_UNIT_BOX;

      crossing[i] = nf_unit_sets[nf_cell_units[cells[3 * i]][is_box ? NF_UNIT_ROW : NF_UNIT_BOX]];
      crossing[3 + i] = nf_unit_sets[nf_cell_units[cells[i]][NF_UNIT_COLUMN]];
    }
  return nf_unit_kind (unit) == NF_UNIT_BOX ? 6 : 3;
}

static void
split_into_groups (NfGraph *graph, LinkList *list, NfFact fact, NfCellSet places,
                   const NfCellSet *crossing, int n_crossing)
{
  for (int i = 0; i < n_crossing; i++)
    {
      const NfCellSet group = nf_cells_and (places, crossing[i]);
      const NfCellSet rest = nf_cells_without (places, group);

      if (nf_cells_is_empty (group) || nf_cells_is_empty (rest))
        continue;
      for (int j = 0; j < n_crossing; j++)
        if (nf_cells_within (rest, crossing[j]))
          {
            const gboolean met_before = j < i && !nf_cells_overlap (group, crossing[j]);

            if (!met_before)
              link_parts (graph, list, fact, group, rest);
            break;
          }
    }
}

static void
add_group_links (NfGraph *graph, LinkList *list)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      NfCellSet crossing[6];
      const int n_crossing = list_crossing_units (unit, crossing);

      for (int digit = 1; digit <= NF_SIDE; digit++)
        {
          const NfCellSet places = nf_cells_and (graph->finder->places[digit], nf_unit_sets[unit]);
          NfCellSet beyond_two = places;

          nf_cells_take_first (&beyond_two);
          nf_cells_take_first (&beyond_two);
          if (!nf_cells_is_empty (beyond_two))
            split_into_groups (graph, list, nf_fact_for_unit (unit, digit), places, crossing,
                               n_crossing);
        }
    }
}

static void
add_set_links (NfGraph *graph, LinkList *list)
{
  for (guint i = 0; i < graph->n_sets && graph->n_vertices + NF_SIDE <= NF_MAX_VERTICES; i++)
    {
      const NfAls *set = &graph->sets[i];
      int ends[NF_SIDE];
      int n_ends = 0;

      if (set->size == 1)
        continue;
      NF_FOR_EACH_DIGIT (digit, set->digits)
        if (!nf_cells_is_empty (set->seen_by[digit]))
          ends[n_ends++] = ensure_vertex (graph, set->places[digit], digit);
      for (int a = 0; a < n_ends; a++)
        for (int b = 0; b < a; b++)
          add_link (list, ends[a], (NfStrongLink){ ends[b], set->size, NF_NO_FACT, i });
    }
}

/* A counting sort, which files each link under both its ends. */
static void
index_strong_links (NfGraph *graph, const LinkList *list)
{
  guint *first = graph->first_strong;

  memset (first, 0, (graph->n_vertices + 2) * sizeof *first);
  for (guint i = 0; i < list->count; i++)
    {
      first[list->items[i].from + 2]++;
      first[list->items[i].link.to + 2]++;
    }
  for (int vertex = 2; vertex < graph->n_vertices + 2; vertex++)
    first[vertex] += first[vertex - 1];

  graph->strong = g_new (NfStrongLink, 2 * (gsize) list->count + 1);
  for (guint i = 0; i < list->count; i++)
    {
      NfStrongLink link = list->items[i].link;
      const int far_end = link.to;

      graph->strong[first[list->items[i].from + 1]++] = link;
      link.to = list->items[i].from;
      graph->strong[first[far_end + 1]++] = link;
    }
}

/* Up to 64 vertices of one digit, so that those which conflict with a node are found as one word.
 */
typedef struct
{
  guint16 vertices[64];
  guint64 seen_from[NF_CELLS]; /* those that the digit in each cell would make false */
} VertexBlock;

/* (transfer full): the blocks of a digit run from first[digit] to first[digit + 1]. */
static VertexBlock *
sort_into_blocks (const NfGraph *graph, const int *n_of_digit, int *first)
{
  int filled[NF_SIDE + 1] = { 0 };

  first[1] = 0;
  for (int digit = 1; digit <= NF_SIDE; digit++)
    first[digit + 1] = first[digit] + n_of_digit[digit] / 64 + 1;

  VertexBlock *blocks = g_new0 (VertexBlock, first[NF_SIDE + 1]);

  for (int v = 0; v < graph->n_vertices; v++)
    {
      const int digit = graph->vertices[v].node.digit;
      const guint place = filled[digit]++;
      VertexBlock *block = &blocks[first[digit] + place / 64];

      block->vertices[place % 64] = v;
      NF_FOR_EACH_CELL (cell, graph->vertices[v].seen_by)
        block->seen_from[cell] |= 1ULL << place % 64;
    }
  return blocks;
}

/* Writes the vertices of @block that conflict with @vertex, and returns how many there are. */
static guint
list_conflicts (const VertexBlock *block, const NfVertex *vertex, guint16 *conflicts)
{
  guint64 seen = G_MAXUINT64;
  guint count = 0;

  NF_FOR_EACH_CELL (cell, vertex->node.cells)
    seen &= block->seen_from[cell];
  for (; seen != 0; seen &= seen - 1)
    conflicts[count++] = block->vertices[__builtin_ctzll (seen)];
  return count;
}

static void
add_weak_links (NfGraph *graph)
{
  int n_of_digit[NF_SIDE + 1] = { 0 };
  int first[NF_SIDE + 2];
  guint16 by_cell[NF_CELLS][NF_SIDE];
  guint8 n_by_cell[NF_CELLS] = { 0 };
  gsize room = (gsize) graph->n_vertices * NF_SIDE + 1;
  guint count = 0;

  for (int v = 0; v < graph->n_vertices; v++)
    {
      const NfVertex *vertex = &graph->vertices[v];

      room += 2 * (gsize) n_of_digit[vertex->node.digit]++;
      if (vertex->cell != NF_NO_CELL && (graph->parts & NF_GRAPH_WEAK_IN_CELLS) != 0)
        by_cell[vertex->cell][n_by_cell[vertex->cell]++] = v;
    }

  g_autofree VertexBlock *blocks = sort_into_blocks (graph, n_of_digit, first);
  guint16 *weak = graph->weak = g_new (guint16, room);

  for (int v = 0; v < graph->n_vertices; v++)
    {
      const NfVertex *vertex = &graph->vertices[v];

      /* Each is written, and kept by moving on: this test is too erratic to branch on. */
      graph->first_weak[v] = count;
      for (int i = 0; vertex->cell != NF_NO_CELL && i < n_by_cell[vertex->cell]; i++)
        {
          weak[count] = by_cell[vertex->cell][i];
          count += weak[count] != v;
        }
      for (int i = first[vertex->node.digit]; i < first[vertex->node.digit + 1]; i++)
        count += list_conflicts (&blocks[i], vertex, &weak[count]);
    }
  graph->first_weak[graph->n_vertices] = count;
}

NfGraph *
nf_graph_new (NfFinder *finder, NfGraphParts parts, int max_set_size)
{
  NfGraph *graph = g_new (NfGraph, 1);
  LinkList list = { .barred = &finder->barred };

  graph->finder = finder;
  graph->parts = parts;
  graph->sets = NULL;
  graph->n_sets = 0;
  graph->longest_link = 1;
  if ((parts & NF_GRAPH_SET_LINKS) != 0)
    {
      graph->sets = nf_als_find_all (finder, max_set_size, &graph->n_sets);
      graph->longest_link = max_set_size;
    }
  graph->n_vertices = 0;
  memset (graph->singles, 0, sizeof graph->singles);
  if ((parts & (NF_GRAPH_GROUP_LINKS | NF_GRAPH_SET_LINKS)) != 0)
    memset (graph->slots, 0, sizeof graph->slots);
  list.items = g_malloc_n (MAX_PLAIN_LINKS + graph->n_sets * MAX_LINKS_IN_SET, sizeof *list.items);

  for (int digit = 1; digit <= NF_SIDE && (parts & NF_GRAPH_EVERY_CANDIDATE) != 0; digit++)
    NF_FOR_EACH_CELL (cell, finder->places[digit])
      ensure_vertex (graph, nf_cells_of (cell), digit);
  if ((parts & NF_GRAPH_CELL_LINKS) != 0)
    add_cell_links (graph, &list);
  if ((parts & NF_GRAPH_UNIT_LINKS) != 0)
    add_unit_links (graph, &list);
  if ((parts & NF_GRAPH_GROUP_LINKS) != 0)
    add_group_links (graph, &list);
  add_set_links (graph, &list);

  index_strong_links (graph, &list);
  g_free (list.items);
  add_weak_links (graph);
  return graph;
}

void
nf_graph_free (NfGraph *graph)
{
  g_free (graph->strong);
  g_free (graph->weak);
  g_free (graph);
}

NfLink
nf_graph_describe (const NfGraph *graph, const NfStrongLink *strong, int vertex)
{
  const gboolean by_set = strong->fact == NF_NO_FACT;

  return (NfLink){
    .kind = by_set ? NF_LINK_SET : NF_LINK_STRONG,
    .node = graph->vertices[vertex].node,
    .holds = TRUE,
    .fact = strong->fact,
    .set = by_set ? graph->sets[strong->set].cells : NF_NO_CELLS,
  };
}
