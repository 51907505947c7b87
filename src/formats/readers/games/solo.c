/* Solo's game ID, alone or in a link: the size of a box and any variants, a colon, and the cells.
 * A letter is a run of blanks, and “_” parts two clues. */
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

enum
{
  /* With fewer characters after it, “9x9:” starts a title. */
  SHORTEST_GAME = 12,
  LARGEST_SIDE = 36,
};

typedef struct
{
  int side;
  NfSpan options;
  gboolean is_seed; /* from which Solo would make the puzzle */
  NfSpan cells;
} GameId;

static gboolean
split_id (const char *word, GameId *id)
{
  const char *page = strstr (word, ".html#");
  const char *c = page != NULL ? page + strlen (".html#") : word;
  const gsize digits = strspn (c, G_CSET_DIGITS);
  char *end = NULL;

  /* A jigsaw has no boxes, and gives its side. */
  if (digits == 0 || digits > 2 || !(c[digits] == 'j' || (c[digits] == 'x' && digits == 1)))
    return FALSE;
  id->side = g_ascii_strtoll (c, &end, 10);
  if (*end == 'x' && !g_ascii_isdigit (end[1]))
    return FALSE;
  if (*end == 'x')
    {
      id->side *= end[1] - '0';
      end += 2;
    }
  id->options = (NfSpan){ end, end + strspn (end, G_CSET_a_2_z G_CSET_DIGITS) };
  if (id->side > LARGEST_SIDE || !nf_is_one_of (*id->options.end, ":#"))
    return FALSE;
  id->is_seed = *id->options.end == '#';
  c = id->options.end + 1;
  id->cells = (NfSpan){ c, c + strspn (c, G_CSET_a_2_z G_CSET_DIGITS "_") };
  return TRUE;
}

static gboolean
read_cells (NfSpan cells, NfGrid *clues)
{
  int cell = 0;

  for (const char *c = cells.start; c < cells.end; c++)
    if (g_ascii_isalpha (*c))
      cell += *c - 'a' + 1;
    else if (cell >= NF_CELLS || *c == '0' || (*c != '_' && g_ascii_isdigit (c[1])))
      return FALSE;
    else if (*c != '_')
      clues->digits[cell++] = *c - '0';
  return cell == NF_CELLS;
}

gboolean
nf_read_solo (NfScan *scan)
{
  const guint64 line = scan->line.number;
  NfPuzzle puzzle = { 0 };
  GameId id = { 0 };

  if (!split_id (scan->word, &id)
      || (nf_span_count (id.options, "k") == 0
          && (nf_span_length (id.cells) < SHORTEST_GAME
              || nf_span_is_all (id.cells, G_CSET_DIGITS) != id.is_seed)))
    return FALSE;
  if (nf_span_count (id.options, "k") > 0)
    nf_records_refuse_variant (scan->found, line, _ ("killer"));
  else if (nf_span_count (id.options, "j") > 0)
    nf_records_refuse_variant (scan->found, line, _ ("jigsaw"));
  else if (nf_span_count (id.options, "x") > 0)
    nf_records_refuse_variant (scan->found, line, _ ("diagonal"));
  else if (id.side != NF_SIDE)
    nf_records_refuse_size (scan->found, line, id.side);
  else if (id.is_seed)
    nf_records_refuse (
        scan->found, line,
        _ ("this is a random seed for Solo, which holds no clues; copy the game ID from Solo, and paste that"));
  else if (read_cells (id.cells, &puzzle.clues))
    nf_records_add (scan->found, line, &puzzle);
  else
    nf_records_refuse_damaged (scan->found, line, "Solo");
  return TRUE;
}
