#include "core/variant.h"

#include "core/proof.h"

#include <glib/gi18n.h>

enum
{
  /* A chain has a link for each end of each strong link. */
  TURBOT_LINKS = 4,
  WING_LINKS = 6,
  FEWEST_REMOTE_PAIR_LINKS = 8,
};

static const NfVariantInfo variants[NF_VARIANTS] = {
#define NF_VARIANT(constant, ...) [NF_VARIANT_##constant] = { __VA_ARGS__ },
#include "core/variant-table.h"
#undef NF_VARIANT
};

/* The chains of three strong links, by the digits of their six ends, read in either direction. Two
 * different digits make a strong link within a cell, and two alike make one within a unit. */
static const struct
{
  const char *digits;
  NfVariant plain;
  NfVariant grouped;
} wings[] = {
  { "abbbba", NF_VARIANT_NONE, NF_VARIANT_GROUPED_W_WING },
  { "abbbaa", NF_VARIANT_M_WING, NF_VARIANT_GROUPED_M_WING },
  { "aaabbb", NF_VARIANT_S_WING, NF_VARIANT_GROUPED_S_WING },
  { "aaaabb", NF_VARIANT_L_WING, NF_VARIANT_GROUPED_L_WING },
  { "aabbaa", NF_VARIANT_L_WING, NF_VARIANT_GROUPED_L_WING },
  { "aabbcc", NF_VARIANT_L_WING, NF_VARIANT_GROUPED_L_WING },
  { "abbbcc", NF_VARIANT_H_WING, NF_VARIANT_GROUPED_H_WING },
  { "abbccc", NF_VARIANT_H_WING, NF_VARIANT_GROUPED_H_WING },
};

typedef struct
{
  int n_links;
  int n_digits;
  gboolean has_groups;
  gboolean has_sets;
} ChainShape;

const NfVariantInfo *
nf_variant_info (NfVariant variant)
{
  g_assert (variant < NF_VARIANTS);
  return &variants[variant];
}

static NfVariant
sets_variant (const NfSetsPattern *pattern)
{
  const int cells = nf_cells_count (pattern->sets[0]) + nf_cells_count (pattern->sets[1]);

  if (pattern->n_sets != 2)
    return NF_VARIANT_NONE;
  if (nf_digits_count (pattern->links[0]) == 2)
    return NF_VARIANT_DOUBLY_LINKED_ALS_XZ;
  /* With as many digits as cells, the sets share only the restricted common and one more. */
  if (nf_cells_overlap (pattern->sets[0], pattern->sets[1])
      || nf_digits_count (pattern->digits[0] | pattern->digits[1]) != cells)
    return NF_VARIANT_NONE;
  if (cells == 4)
    return NF_VARIANT_WXYZ_WING;
  return cells == 5 ? NF_VARIANT_VWXYZ_WING : NF_VARIANT_NONE;
}

static ChainShape
measure_chain (const NfStep *step)
{
  ChainShape shape = { .n_links = (int) nf_step_count_links (step) };
  NfDigits digits = 0;

  for (int i = 0; i < shape.n_links; i++)
    {
      const NfLink *link = nf_step_get_link (step, i);

      digits |= nf_digit_bit (link->node.digit);
      shape.has_groups |= nf_cells_count (link->node.cells) > 1;
      shape.has_sets |= link->kind == NF_LINK_SET;
    }
  shape.n_digits = nf_digits_count (digits);
  return shape;
}

static NfVariant
grouped_turbot_variant (const NfStep *step)
{
  const NfUnitKind first = nf_unit_kind (nf_fact_unit (nf_step_get_link (step, 1)->fact));
  const NfUnitKind second = nf_unit_kind (nf_fact_unit (nf_step_get_link (step, 3)->fact));
  const NfCellSet near =
      nf_cells_or (nf_step_get_link (step, 1)->node.cells, nf_step_get_link (step, 2)->node.cells);
  const NfUnitKind across = first == NF_UNIT_ROW ? NF_UNIT_COLUMN : NF_UNIT_ROW;
  const int bridge = nf_cell_units[nf_cells_first (near)][first == second ? across : NF_UNIT_BOX];

  if (first == NF_UNIT_BOX || second == NF_UNIT_BOX
      || !nf_cells_within (near, nf_unit_sets[bridge]))
    return NF_VARIANT_GROUPED_TURBOT_FISH;
  return first == second ? NF_VARIANT_GROUPED_SKYSCRAPER : NF_VARIANT_GROUPED_KITE;
}

static gboolean
has_digits (const NfStep *step, const char *letters, gboolean backwards)
{
  for (int i = 0; i < WING_LINKS; i++)
    for (int j = 0; j < i; j++)
      {
        const NfLink *a = nf_step_get_link (step, backwards ? WING_LINKS - 1 - i : i);
        const NfLink *b = nf_step_get_link (step, backwards ? WING_LINKS - 1 - j : j);

        if ((a->node.digit == b->node.digit) != (letters[i] == letters[j]))
          return FALSE;
      }
  return TRUE;
}

static NfVariant
wing_variant (const NfStep *step, ChainShape shape)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wings); i++)
    if (has_digits (step, wings[i].digits, FALSE) || has_digits (step, wings[i].digits, TRUE))
      return shape.has_groups ? wings[i].grouped : wings[i].plain;
  return NF_VARIANT_NONE;
}

static NfVariant
open_chain_variant (const NfStep *step, ChainShape shape)
{
  if (shape.has_sets || nf_step_places_digit (step))
    return NF_VARIANT_NONE;
  if (shape.n_digits == 1 && shape.n_links == TURBOT_LINKS)
    return shape.has_groups ? grouped_turbot_variant (step) : NF_VARIANT_TURBOT_FISH;
  if (shape.n_digits == 1)
    return shape.has_groups ? NF_VARIANT_GROUPED_X_CHAIN : NF_VARIANT_NONE;
  if (step->technique == NF_TECHNIQUE_XY_CHAIN && shape.n_digits == 2
      && shape.n_links >= FEWEST_REMOTE_PAIR_LINKS)
    return NF_VARIANT_REMOTE_PAIR;
  return shape.n_links == WING_LINKS ? wing_variant (step, shape) : NF_VARIANT_NONE;
}

static NfVariant
links_variant (const NfStep *step)
{
  const ChainShape shape = measure_chain (step);

  if (step->argument == NF_ARGUMENT_CHAIN)
    return open_chain_variant (step, shape);
  if (step->argument == NF_ARGUMENT_CASES)
    return nf_fact_is_cell (step->pivot) ? NF_VARIANT_CELL_FORCING_CHAIN
                                         : NF_VARIANT_UNIT_FORCING_CHAIN;
  if (shape.n_digits > 1)
    return NF_VARIANT_CONTINUOUS_LOOP;
  return shape.has_groups ? NF_VARIANT_GROUPED_X_CYCLE : NF_VARIANT_X_CYCLE;
}

/* The table has the fish by size, and the rectangles by type. */
G_STATIC_ASSERT (NF_VARIANT_SASHIMI_X_WING + 2 == NF_VARIANT_SASHIMI_JELLYFISH);
G_STATIC_ASSERT (NF_VARIANT_RECTANGLE_1 + NF_RECTANGLE_HIDDEN == NF_VARIANT_HIDDEN_RECTANGLE);

NfVariant
nf_step_variant (const NfStep *step)
{
  const NfPattern *pattern = &step->pattern;

  if (pattern->kind == NF_PATTERN_FISH && pattern->fish.sashimi)
    return NF_VARIANT_SASHIMI_X_WING + __builtin_popcount (pattern->fish.base) - 2;
  if (pattern->kind == NF_PATTERN_RECTANGLE)
    return NF_VARIANT_RECTANGLE_1 + pattern->rectangle.type;
  if (pattern->kind == NF_PATTERN_SETS)
    return sets_variant (&pattern->sets);
  if (pattern->kind == NF_PATTERN_SUE_DE_COQ && step->technique != NF_TECHNIQUE_SUE_DE_COQ)
    return NF_VARIANT_SUE_DE_COQ;
  if (pattern->kind == NF_PATTERN_TRIDAGON && step->links != NULL)
    return NF_VARIANT_TRIDAGON_NET;
  if (pattern->kind == NF_PATTERN_EXOCET && step->links != NULL)
    return NF_VARIANT_EXOCET_NET;
  if (pattern->kind == NF_PATTERN_EXOCET && pattern->exocet.rule == NF_RULE_DOUBLE)
    return NF_VARIANT_DOUBLE_EXOCET;
  if (pattern->kind == NF_PATTERN_LINKS && step->argument != NF_ARGUMENT_CONTRADICTION)
    return links_variant (step);
  return NF_VARIANT_NONE;
}
