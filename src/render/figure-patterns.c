/* The figure of a deduction, by its kind of pattern. */
#include "core/proof.h"
#include "render/figure-parts.h"

static NfNode
node_at (int cell, int digit)
{
  return (NfNode){ nf_cells_of (cell), digit };
}

/* Marks those of @digits that @cells have. */
static void
mark (NfFigure *figure, const NfPosition *before, NfCellSet cells, NfDigits digits, NfRole role)
{
  NF_FOR_EACH_DIGIT (digit, digits)
    nf_figure_mark (figure, nf_node_among (before, cells, digit), role, NF_EMPHASIS_NORMAL);
}

static void
link_weakly (NfFigure *figure, NfNode from, NfNode to)
{
  nf_figure_link (figure, from, to, FALSE, NF_EMPHASIS_NORMAL);
}

static void
link_strongly (NfFigure *figure, NfNode from, NfNode to)
{
  nf_figure_link (figure, from, to, TRUE, NF_EMPHASIS_NORMAL);
}

/* Picks few filled cells that between them take a digit from the other open cells of its unit. */
static void
show_blockers (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfCandidate placed = nf_step_placed (step);
  NfCellSet open = nf_cells_without (nf_unit_sets[nf_fact_unit (step->pivot)],
                                     nf_grid_filled_cells (&before->grid));

  nf_cells_remove (&open, placed.cell);
  for (;;)
    {
      int best = NF_NO_CELL;
      int most = 0;

      for (int cell = 0; cell < NF_CELLS; cell++)
        {
          const int blocked = nf_cells_count (nf_cells_and (open, nf_peer_sets[cell]));

          if (before->grid.digits[cell] == placed.digit && blocked > most)
            {
              best = cell;
              most = blocked;
            }
        }
      if (best == NF_NO_CELL)
        return;
      nf_figure_enclose (figure, NF_ENCLOSURE_BLOCKER, nf_cells_of (best), 0);
      open = nf_cells_without (open, nf_peer_sets[best]);
    }
}

/* The board itself shows the digit that is placed. */
static void
show_single (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  if (nf_fact_is_cell (step->pivot))
    {
      for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
        figure->units[NF_UNIT_DECIDING] |= 1U << nf_cell_units[step->pivot][kind];
      return;
    }
  nf_figure_show_fact (figure, step->pivot, FALSE);
  show_blockers (figure, step, before);
}

static void
show_fish (NfFigure *figure, const NfFishPattern *fish, const NfPosition *before)
{
  figure->units[NF_UNIT_DECIDING] = fish->base;
  figure->units[NF_UNIT_AFFECTED] = fish->cover;
  mark (figure, before, nf_units_cells (fish->base), nf_digit_bit (fish->digit), NF_ROLE_PATTERN);
  mark (figure, before, fish->fins, nf_digit_bit (fish->digit), NF_ROLE_FIN);
}

static void
show_subset (NfFigure *figure, const NfSubsetPattern *subset, const NfPosition *before)
{
  if (subset->hidden)
    figure->units[NF_UNIT_DECIDING] = subset->units;
  else
    {
      figure->units[NF_UNIT_AFFECTED] = subset->units;
      nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, subset->cells, 0);
    }
  mark (figure, before, subset->cells, subset->digits, NF_ROLE_PATTERN);
}

static void
show_turbot (NfFigure *figure, const NfTurbotPattern *turbot)
{
  const NfNode nodes[] = {
    { turbot->far[0], turbot->digit },
    { turbot->near[0], turbot->digit },
    { turbot->near[1], turbot->digit },
    { turbot->far[1], turbot->digit },
  };

  figure->units[NF_UNIT_DECIDING] = 1U << turbot->units[0] | 1U << turbot->units[1];
  for (int i = 0; i < 4; i++)
    {
      nf_figure_mark (figure, nodes[i], i == 0 || i == 3 ? NF_ROLE_EITHER : NF_ROLE_PATTERN,
                      NF_EMPHASIS_NORMAL);
      nf_figure_group (figure, nodes[i]);
    }
  link_strongly (figure, nodes[0], nodes[1]);
  link_weakly (figure, nodes[1], nodes[2]);
  link_strongly (figure, nodes[2], nodes[3]);
}

/* A pincer loses a digit to @cause, and is left with @digit. */
static void
show_pincer (NfFigure *figure, const NfPosition *before, int cause, int pincer, int digit)
{
  const int lost = nf_digits_first (before->candidates.in[pincer] & ~nf_digit_bit (digit));

  nf_figure_enclose (figure, NF_ENCLOSURE_PINCER, nf_cells_of (pincer), 0);
  mark (figure, before, nf_cells_or (nf_cells_of (cause), nf_cells_of (pincer)),
        nf_digit_bit (lost), NF_ROLE_PATTERN);
  nf_figure_mark (figure, node_at (pincer, digit), NF_ROLE_EITHER, NF_EMPHASIS_NORMAL);
  link_weakly (figure, node_at (cause, lost), node_at (pincer, lost));
}

static void
show_wing (NfFigure *figure, const NfWingPattern *wing, const NfPosition *before)
{
  nf_figure_enclose (figure, NF_ENCLOSURE_PIVOT, nf_cells_of (wing->pivot), 0);
  mark (figure, before, nf_cells_of (wing->pivot), nf_digit_bit (wing->digit), NF_ROLE_EITHER);
  for (int i = 0; i < 2; i++)
    show_pincer (figure, before, wing->pivot, wing->pincers[i], wing->digit);
}

static void
show_w_wing (NfFigure *figure, const NfWWingPattern *wing, const NfPosition *before)
{
  figure->units[NF_UNIT_DECIDING] = 1U << wing->unit;
  for (int i = 0; i < 2; i++)
    show_pincer (figure, before, wing->links[i], wing->pincers[i], wing->digit);
  link_strongly (figure, node_at (wing->links[0], wing->link_digit),
                 node_at (wing->links[1], wing->link_digit));
}

static void
show_rectangle (NfFigure *figure, const NfRectanglePattern *rectangle, const NfPosition *before)
{
  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, rectangle->corners, 0);
  mark (figure, before, rectangle->corners, rectangle->digits, NF_ROLE_DEADLY);
  if (rectangle->link_digit == 0)
    {
      figure->units[NF_UNIT_AFFECTED] = rectangle->units;
      mark (figure, before, nf_cells_or (rectangle->roof, rectangle->subset),
            rectangle->extras | rectangle->subset_digits, NF_ROLE_EXTRA);
      return;
    }
  figure->units[NF_UNIT_DECIDING] = rectangle->units;
  for (NfUnitSet rest = rectangle->units; rest != 0; rest &= rest - 1)
    {
      NfCellSet ends = nf_cells_and (rectangle->corners, nf_units_cells (rest & -rest));
      const int first = nf_cells_take_first (&ends);

      g_assert (first != NF_NO_CELL);
      link_strongly (figure, node_at (first, rectangle->link_digit),
                     (NfNode){ ends, rectangle->link_digit });
    }
}

/* Marks those of a locked set's @digits that rule something out. */
static void
show_what_eliminates (NfFigure *figure, const NfStep *step, const NfPosition *before, NfCellSet set,
                      NfDigits digits)
{
  NF_FOR_EACH_DIGIT (digit, digits)
    if (nf_cells_overlap (nf_cells_common_peers (nf_node_among (before, set, digit).cells),
                          nf_candidates_places (&step->eliminate, digit)))
      mark (figure, before, set, nf_digit_bit (digit), NF_ROLE_PATTERN);
}

static void
show_sets (NfFigure *figure, const NfStep *step, const NfSetsPattern *pattern,
           const NfPosition *before)
{
  const NfCellSet ends = nf_cells_or (pattern->sets[0], pattern->sets[pattern->n_sets - 1]);

  for (int i = 0; i < pattern->n_sets; i++)
    nf_figure_enclose (figure, NF_ENCLOSURE_SET, pattern->sets[i], 'A' + i);
  if (nf_digits_count (pattern->links[0]) == 1)
    mark (figure, before, ends, nf_candidates_digits (&step->eliminate, NF_ALL_CELLS),
          NF_ROLE_EITHER);
  else
    for (int i = 0; i < pattern->n_sets; i++)
      show_what_eliminates (figure, step, before, pattern->sets[i], pattern->digits[i]);
  for (int i = 0; i + 1 < pattern->n_sets; i++)
    NF_FOR_EACH_DIGIT (digit, pattern->links[i])
      {
        mark (figure, before, nf_cells_or (pattern->sets[i], pattern->sets[i + 1]),
              nf_digit_bit (digit), NF_ROLE_CONTESTED);
        link_weakly (figure, nf_node_among (before, pattern->sets[i], digit),
                     nf_node_among (before, pattern->sets[i + 1], digit));
      }
}

static void
show_sue_de_coq (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfSueDeCoqPattern *pattern = &step->pattern.sue_de_coq;
  const NfCellSet cells = nf_pattern_set_cells (&step->pattern);

  figure->units[NF_UNIT_AFFECTED] = 1U << pattern->units[0] | 1U << pattern->units[1];
  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, cells, 0);
  mark (figure, before, cells, pattern->digits[1], NF_ROLE_FROM_BOX);
  mark (figure, before, nf_cells_or (pattern->core, pattern->wings[0]), pattern->digits[0],
        NF_ROLE_FROM_LINE);
}

static void
show_bug (NfFigure *figure, const NfStep *step)
{
  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, nf_candidates_cells (&step->place), 0);
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, step->deadly.in[cell])
      nf_figure_mark (figure, node_at (cell, digit), NF_ROLE_DEADLY, NF_EMPHASIS_NORMAL);
}

static void
show_locked_set (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  static const NfRole roles[] = {
    [NF_UNIT_ROW] = NF_ROLE_FROM_ROW,
    [NF_UNIT_COLUMN] = NF_ROLE_FROM_COLUMN,
    [NF_UNIT_BOX] = NF_ROLE_FROM_BOX,
  };
  const NfLockedSetPattern *set = &step->pattern.locked_set;

  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, set->cells, 0);
  for (int unit = 0; unit < NF_UNITS; unit++)
    mark (figure, before, nf_cells_and (set->cells, nf_unit_sets[unit]), set->supplies[unit],
          roles[nf_unit_kind (unit)]);
}

static void
show_tridagon (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfTridagonPattern *tridagon = &step->pattern.tridagon;

  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, tridagon->cells, 0);
  mark (figure, before, tridagon->cells, ~tridagon->digits, NF_ROLE_GUARDIAN);
  /* Among a net's discs, three dozen more would be a blur. */
  if (nf_step_count_links (step) == 0)
    mark (figure, before, tridagon->cells, tridagon->digits, NF_ROLE_PATTERN);
}

/* The cross-lines, and the base digits in them and in the key cells. */
static void
show_exocet_argument (NfFigure *figure, const NfExocet *exocet, const NfPosition *before)
{
  for (gsize i = 0; i < G_N_ELEMENTS (exocet->cross_lines); i++)
    figure->units[NF_UNIT_DECIDING] |= 1U << exocet->cross_lines[i];
  for (int i = 0; i < 2; i++)
    if (exocet->locked[i] != 0)
      mark (figure, before, exocet->targets[i], nf_digit_bit (exocet->locked[i]), NF_ROLE_EITHER);
  NF_FOR_EACH_DIGIT (digit, exocet->digits)
    mark (figure, before,
          nf_cells_without (nf_units_cells (nf_exocet_short_lines (exocet, digit)),
                            nf_units_cells (nf_exocet_band (exocet))),
          nf_digit_bit (digit), NF_ROLE_OUTSIDE);
  mark (figure, before, nf_cells_or (exocet->base, nf_exocet_targets (exocet)), exocet->digits,
        NF_ROLE_PATTERN);
}

static void
show_mirror (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfExocetPattern *pattern = &step->pattern.exocet;
  const NfExocet *exocet = &pattern->exocets[0];
  const NfCellSet mirror = nf_exocet_mirror (exocet, pattern->target);
  const NfDigits digits = before->candidates.in[nf_cells_first (exocet->targets[pattern->target])];

  nf_figure_enclose (figure, NF_ENCLOSURE_MIRROR, mirror, 0);
  mark (figure, before, mirror, digits & exocet->digits, NF_ROLE_PATTERN);
  if (pattern->digit != 0)
    mark (figure, before, mirror, nf_digit_bit (pattern->digit), NF_ROLE_EITHER);
}

static void
show_exocet (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfExocetPattern *pattern = &step->pattern.exocet;
  const int count = pattern->rule == NF_RULE_DOUBLE ? 2 : 1;

  for (const NfExocet *exocet = pattern->exocets; exocet < pattern->exocets + count; exocet++)
    {
      nf_figure_enclose (figure, NF_ENCLOSURE_BASE, exocet->base, 0);
      nf_figure_enclose (figure, NF_ENCLOSURE_TARGET, exocet->targets[0], 0);
      nf_figure_enclose (figure, NF_ENCLOSURE_TARGET, exocet->targets[1], 0);
      if (nf_step_count_links (step) == 0)
        show_exocet_argument (figure, exocet, before);
    }

  if (pattern->rule == NF_RULE_MIRROR || pattern->rule == NF_RULE_NO_MIRROR)
    show_mirror (figure, step, before);
  else if (pattern->rule == NF_RULE_KNOWN_DIGIT || pattern->rule == NF_RULE_COVERS)
    figure->units[NF_UNIT_AFFECTED] =
        nf_exocet_covers (&pattern->exocets[0], pattern->digit,
                          nf_candidates_places (&before->candidates, pattern->digit));
}

void
nf_figure_show_pattern (NfFigure *figure, const NfStep *step, const NfPosition *before, int link)
{
  const NfPattern *pattern = &step->pattern;

  switch (pattern->kind)
    {
    case NF_PATTERN_NONE:
      return;
    case NF_PATTERN_SINGLE:
      show_single (figure, step, before);
      return;
    case NF_PATTERN_LINKS:
      break;
    case NF_PATTERN_INTERSECTION:
      show_fish (figure, &pattern->intersection, before);
      break;
    case NF_PATTERN_FISH:
      show_fish (figure, &pattern->fish, before);
      break;
    case NF_PATTERN_SUBSET:
      show_subset (figure, &pattern->subset, before);
      break;
    case NF_PATTERN_TURBOT:
      show_turbot (figure, &pattern->turbot);
      break;
    case NF_PATTERN_WING:
      show_wing (figure, &pattern->wing, before);
      break;
    case NF_PATTERN_W_WING:
      show_w_wing (figure, &pattern->w_wing, before);
      break;
    case NF_PATTERN_RECTANGLE:
      show_rectangle (figure, &pattern->rectangle, before);
      break;
    case NF_PATTERN_BUG:
      show_bug (figure, step);
      break;
    case NF_PATTERN_SETS:
      show_sets (figure, step, &pattern->sets, before);
      break;
    case NF_PATTERN_SUE_DE_COQ:
      show_sue_de_coq (figure, step, before);
      break;
    case NF_PATTERN_LOCKED_SET:
      show_locked_set (figure, step, before);
      break;
    case NF_PATTERN_TRIDAGON:
      show_tridagon (figure, step, before);
      break;
    case NF_PATTERN_EXOCET:
      show_exocet (figure, step, before);
      break;
    }
  if (nf_step_count_links (step) > 0)
    nf_figure_show_links (figure, step, before, link);
  else
    nf_figure_show_conclusion (figure, step);
}
