#include "picture/judge/judge.h"

#include "engine/engine.h"
#include "picture/judge/survey.h"

#include <math.h>

/* Log odds. */
#define SURELY 8.0f
#define LIKELY 4.0f
#define PERHAPS_NOT (-0.5f)

enum
{
  MOST_USUAL_CLUES = 45,
  MOST_HIGHLIGHTED = NF_SIDE + 2, /* all of one digit, mistakes too */
};

static void
set_odds (float *odds, NfCellSet cells, float value)
{
  NF_FOR_EACH_CELL (cell, cells)
    odds[cell] = value;
}

/* Removes from @rest the digits that are linked to its first by small steps in colour. */
static NfCellSet
take_colour (const NfInkSurvey *survey, NfCellSet *rest)
{
  NfCellSet group = nf_cells_of (nf_cells_take_first (rest)), fresh = group;

  for (int cell; (cell = nf_cells_take_first (&fresh)) != NF_NO_CELL;)
    NF_FOR_EACH_CELL (other, *rest)
      {
        float distance = 0;

        for (int trait = NF_TRAIT_LIGHTNESS; trait <= NF_TRAIT_BLUE; trait++)
          distance += powf (survey->traits[trait][cell] - survey->traits[trait][other], 2);
        if (distance < 1)
          {
            nf_cells_remove (rest, other);
            nf_cells_add (&group, other);
            nf_cells_add (&fresh, other);
          }
      }
  return group;
}

static gboolean
make_puzzle (const NfGrid *grid, NfCellSet cells)
{
  const NfGrid clues = nf_grid_keep (grid, cells);

  return nf_cells_count (cells) >= NF_FEWEST_CLUES && nf_engine_solve_grid (&clues).count == 1;
}

/* Clues make a puzzle, are not too many, and are the more grey, the stronger and the bolder. */
static float
rate_as_clues (const NfInkSurvey *survey, NfCellSet group)
{
  const int count = nf_cells_count (group);
  const float colour = hypotf (nf_measure_spread (survey->traits[NF_TRAIT_RED], group).mean,
                               nf_measure_spread (survey->traits[NF_TRAIT_BLUE], group).mean);
  float contrast = 0;

  if (count < NF_FEWEST_LIKE_CLUES)
    return -G_MAXFLOAT;
  NF_FOR_EACH_CELL (cell, group)
    contrast += survey->sight->cells[cell].ink.contrast / count;
  return 3.0f * make_puzzle (&survey->digits, group) - 0.3f * MAX (count - MOST_USUAL_CLUES, 0)
         - 0.5f * MIN (colour, 5) + 6 * contrast
         + nf_measure_spread (survey->traits[NF_TRAIT_WEIGHT], group).mean;
}

static gboolean
is_highlighted (const NfInkSurvey *survey, int cell)
{
  return nf_cells_count (nf_find_like_paper (survey, cell)) <= MOST_HIGHLIGHTED;
}

/* Programs recolour the cursor's cell, all of one digit, and digits that clash: clues too. */
static float
weigh_colour (const NfInkSurvey *survey, NfCellSet group)
{
  const int count = nf_cells_count (group);
  const NfGrid own = nf_grid_keep (&survey->digits, group);
  gboolean is_one_digit = TRUE, are_highlighted = TRUE;

  NF_FOR_EACH_CELL (cell, group)
    {
      is_one_digit &= own.digits[cell] == own.digits[nf_cells_first (group)];
      are_highlighted &= is_highlighted (survey, cell);
    }
  if (count < 3 && !survey->sight->is_screen)
    return -LIKELY;
  if (is_one_digit && (are_highlighted || count >= 3))
    return PERHAPS_NOT;
  if (nf_grid_has_clash (&own))
    return count > 6 ? LIKELY : 1;
  return count >= 3 ? SURELY : LIKELY;
}

/* Returns the digits that have the clues' colour. */
static NfCellSet
weigh_colours (const NfInkSurvey *survey, float *odds)
{
  NfCellSet groups[NF_CELLS], clues = survey->filled;
  float best = -G_MAXFLOAT;
  int count = 0;

  for (NfCellSet rest = survey->filled; !nf_cells_is_empty (rest); count++)
    {
      groups[count] = take_colour (survey, &rest);

      const float rating = rate_as_clues (survey, groups[count]);

      if (rating > best)
        {
          best = rating;
          clues = groups[count];
        }
    }
  for (int i = 0; i < count; i++)
    if (!nf_cells_overlap (groups[i], clues))
      set_odds (odds, groups[i], weigh_colour (survey, groups[i]));
  return clues;
}

/* A faint difference counts only where the digits are too many, or too wrong, to be all clues. */
static gboolean
weigh_looks (const NfInkSurvey *survey, NfCellSet cells, float *odds)
{
  const NfInkSplit split = nf_split_inks (survey, cells);
  const int side = rate_as_clues (survey, split.sides[0]) > rate_as_clues (survey, split.sides[1]);
  const NfGrid all = nf_grid_keep (&survey->digits, cells);
  const int entries = nf_cells_count (split.sides[side]);
  const gboolean is_plain =
      split.clarity > 5.5f && split.distance > 1 && (entries >= 3 || survey->sight->is_screen);
  const gboolean is_needed =
      split.clarity > 3.3f && entries >= 10
      && (nf_cells_count (cells) > MOST_USUAL_CLUES || nf_engine_solve_grid (&all).count == 0);
  /* Blur alone parts the digits of a printed solution, but not into a puzzle and the rest. */
  const gboolean is_misfit = nf_engine_solve_grid (&all).count == 1
                             && (nf_cells_count (split.sides[!side]) > MOST_USUAL_CLUES
                                 || !make_puzzle (&all, split.sides[!side]));

  if (!(is_plain || (is_needed && !is_misfit))
      || nf_cells_count (split.sides[!side]) < NF_FEWEST_LIKE_CLUES)
    return FALSE;
  NF_FOR_EACH_CELL (cell, cells)
    odds[cell] = CLAMP ((side == 1 ? 0.7f : -0.7f) * split.odds[cell], -6, LIKELY);
  NF_FOR_EACH_CELL (cell, split.sides[side])
    if (entries < 3 && is_highlighted (survey, cell))
      odds[cell] = PERHAPS_NOT;
  return TRUE;
}

static int
count_boxes (NfCellSet cells)
{
  int count = 0;

  for (int box = 0; box < NF_SIDE; box++)
    count += nf_cells_overlap (cells, nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)]);
  return count;
}

/* Clues may have a shade that no blank has. Shaded boxes, or the cursor's, are less scattered. */
static void
weigh_shading (const NfInkSurvey *survey, NfCellSet cells, float *odds)
{
  NfCellSet highlighted = NF_NO_CELLS, clues = NF_ALL_CELLS;

  NF_FOR_EACH_CELL (cell, survey->filled)
    if (is_highlighted (survey, cell))
      nf_cells_add (&highlighted, cell);
  NF_FOR_EACH_CELL (cell, cells)
    {
      const NfCellSet shaded = nf_find_like_paper (survey, cell);
      const NfGrid most = nf_grid_keep (&survey->digits, nf_cells_or (shaded, highlighted));
      const int count = nf_cells_count (shaded);

      if (count >= NF_FEWEST_LIKE_CLUES && count < MIN (nf_cells_count (clues), 50)
          && nf_cells_within (shaded, survey->filled) && count_boxes (shaded) >= 7
          && nf_engine_solve_grid (&most).count <= 1)
        clues = shaded;
    }
  set_odds (odds, nf_cells_without (cells, clues), LIKELY);
  set_odds (odds, nf_cells_without (highlighted, clues), PERHAPS_NOT);
}

/* Where the sure clues stand symmetrically, the opposite cell settles an unsure digit. */
static void
consult_symmetry (const NfInkSurvey *survey, float *odds)
{
  NfCellSet clues = NF_NO_CELLS, unsure = NF_NO_CELLS;

  NF_FOR_EACH_CELL (cell, survey->filled)
    if (odds[cell] < 2)
      nf_cells_add (odds[cell] < -2 ? &clues : &unsure, cell);
  if (nf_cells_count (clues) < NF_FEWEST_LIKE_CLUES)
    return;
  NF_FOR_EACH_CELL (cell, clues)
    if (!nf_cells_has (nf_cells_or (clues, unsure), NF_CELLS - 1 - cell))
      return;
  NF_FOR_EACH_CELL (cell, unsure)
    if (!nf_cells_has (unsure, NF_CELLS - 1 - cell))
      odds[cell] = nf_cells_has (clues, NF_CELLS - 1 - cell) ? -LIKELY : LIKELY;
}

static void
weigh_print (const NfInkSurvey *survey, float *odds)
{
  const NfCellSet alike = weigh_colours (survey, odds);
  const gboolean is_screen = survey->sight->is_screen;

  /* More than all of one digit have another colour, so colour is what shows entries. */
  if (nf_cells_count (survey->filled) - nf_cells_count (alike) > MOST_HIGHLIGHTED)
    return;
  /* A clean scan passes for a screen. */
  if (is_screen && nf_cells_equal (alike, survey->filled) && nf_weigh_handwriting (survey, odds))
    return;
  if (!weigh_looks (survey, alike, odds) && is_screen)
    weigh_shading (survey, alike, odds);
}

/* Whether the supposed entries merely lie in a shadow or a glare. */
static gboolean
follows_the_light (const NfInkSurvey *survey, const float *odds)
{
  NfCellSet entries = NF_NO_CELLS;
  float light[NF_CELLS] = { 0 };

  NF_FOR_EACH_CELL (cell, survey->filled)
    {
      light[cell] = logf (survey->sight->cells[cell].ink.paper[1] + 10);
      if (odds[cell] > 0)
        nf_cells_add (&entries, cell);
    }
  return !nf_cells_is_empty (entries)
         && fabsf (nf_measure_spread (light, entries).mean
                   - nf_measure_spread (light, nf_cells_without (survey->filled, entries)).mean)
                > 0.2f;
}

void
nf_weigh_entries (const NfSight *sight, float odds[NF_CELLS])
{
  NfInkSurvey survey;

  nf_ink_survey_init (&survey, sight);
  set_odds (odds, NF_ALL_CELLS, -SURELY);
  if (sight->is_screen || !nf_weigh_handwriting (&survey, odds))
    {
      weigh_print (&survey, odds);
      if (!sight->is_screen && follows_the_light (&survey, odds))
        set_odds (odds, NF_ALL_CELLS, -SURELY);
    }
  consult_symmetry (&survey, odds);
}
