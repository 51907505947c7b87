#include "picture/judge/survey.h"

#include <math.h>

/* What measuring alone would spread a trait by, squared. */
#define LEAST_VARIANCE 0.012f

void
nf_ink_survey_init (NfInkSurvey *survey, const NfSight *sight)
{
  const float unit = sight->is_screen ? 18 : 26;

  *survey = (NfInkSurvey){ .sight = sight, .digits = nf_sight_digits (sight) };
  survey->filled = nf_grid_filled_cells (&survey->digits);
  NF_FOR_EACH_CELL (cell, survey->filled)
    {
      const NfInk *ink = &sight->cells[cell].ink;
      const gboolean is_lit = !sight->is_screen && ink->colour[1] < ink->paper[1];
      float rgb[NF_CHANNELS];

      /* On paper, against the paper: that undoes shadows and the lamp's colour. */
      for (int c = 0; c < NF_CHANNELS; c++)
        rgb[c] = is_lit ? 255 * ink->colour[c] / (ink->paper[c] + 1) : ink->colour[c];
      survey->traits[NF_TRAIT_LIGHTNESS][cell] = (rgb[0] + rgb[1] + rgb[2]) / 3 / (2 * unit);
      survey->traits[NF_TRAIT_RED][cell] = (rgb[0] - rgb[1]) / unit;
      survey->traits[NF_TRAIT_BLUE][cell] = (rgb[2] - (rgb[0] + rgb[1]) / 2) / unit;
      survey->traits[NF_TRAIT_WEIGHT][cell] = logf (ink->weight + 0.001f) / 0.2f;
      survey->traits[NF_TRAIT_HEIGHT][cell] = sight->cells[cell].height / 0.1f;
    }
}

NfCellSet
nf_find_like_paper (const NfInkSurvey *survey, int cell)
{
  const NfCellSight *cells = survey->sight->cells;
  NfCellSet like = NF_NO_CELLS;

  for (int other = 0; other < NF_CELLS; other++)
    {
      float most = 0;

      for (int c = 0; c < NF_CHANNELS; c++)
        most = MAX (most, fabsf (cells[cell].ink.paper[c] - cells[other].ink.paper[c]));
      if (most < (survey->sight->is_screen ? 9 : 25))
        nf_cells_add (&like, other);
    }
  return like;
}

NfTraitSpread
nf_measure_spread (const float values[NF_CELLS], NfCellSet cells)
{
  const int count = MAX (nf_cells_count (cells), 1);
  NfTraitSpread spread = { 0 };

  NF_FOR_EACH_CELL (cell, cells)
    spread.mean += values[cell] / count;
  NF_FOR_EACH_CELL (cell, cells)
    spread.variance += powf (values[cell] - spread.mean, 2) / count;
  return spread;
}

/* The log of how much better @cell's ink fits the pen than the print. The cell itself has no say in
 * either, or a lone false alarm would confirm itself. */
static float
compare_ink (const NfInkSurvey *survey, int cell, NfCellSet written, NfCellSet printed)
{
  float likeness = 0;

  nf_cells_remove (&written, cell);
  nf_cells_remove (&printed, cell);
  for (int trait = 0; trait < NF_TRAITS; trait++)
    {
      const float *values = survey->traits[trait];
      const NfTraitSpread print = nf_measure_spread (values, printed);
      const NfTraitSpread pen = nf_cells_is_empty (written) ? (NfTraitSpread){ print.mean, 2 }
                                                            : nf_measure_spread (values, written);
      const float of_print = print.variance + 0.04f, of_pen = pen.variance + 0.15f;

      likeness += powf (values[cell] - print.mean, 2) / of_print
                  - powf (values[cell] - pen.mean, 2) / of_pen + logf (of_print / of_pen);
    }
  return CLAMP (likeness / 2, -5, 6);
}

gboolean
nf_weigh_handwriting (const NfInkSurvey *survey, float odds[NF_CELLS])
{
  const NfCellSight *cells = survey->sight->cells;
  NfCellSet written = NF_NO_CELLS, printed = NF_NO_CELLS;

  NF_FOR_EACH_CELL (cell, survey->filled)
    if (cells[cell].handwritten > 2.5f && cells[cell].chances[0] < 0.1f)
      nf_cells_add (&written, cell);
    else if (cells[cell].handwritten < 0)
      nf_cells_add (&printed, cell);
  if (nf_cells_is_empty (written) || nf_cells_count (printed) < NF_FEWEST_LIKE_CLUES)
    return FALSE;

  const float prior = MIN (logf ((float) nf_cells_count (written) / nf_cells_count (printed)), 1);

  /* The net's word first. Each round then learns the two inks from the last one's sure digits. */
  for (int round = 0; round < 3; round++)
    {
      NF_FOR_EACH_CELL (cell, survey->filled)
        odds[cell] = prior + cells[cell].handwritten + compare_ink (survey, cell, written, printed);
      written = printed = NF_NO_CELLS;
      NF_FOR_EACH_CELL (cell, survey->filled)
        if (odds[cell] > 1 || odds[cell] < -4)
          nf_cells_add (odds[cell] > 0 ? &written : &printed, cell);
    }
  return TRUE;
}

/* Parts @cells halfway between the means of @sides, by Fisher's measure with the traits taken as
 * independent. Height is left out, since old-style figures vary in it. */
static NfInkSplit
part_between (const NfInkSurvey *survey, NfCellSet cells, const NfCellSet sides[2])
{
  NfInkSplit split = { 0 };

  for (int trait = 0; trait < NF_TRAIT_HEIGHT; trait++)
    {
      const float *values = survey->traits[trait];
      const NfTraitSpread first = nf_measure_spread (values, sides[0]);
      const NfTraitSpread second = nf_measure_spread (values, sides[1]);
      const float gap = second.mean - first.mean;

      split.distance = hypotf (split.distance, gap);
      NF_FOR_EACH_CELL (cell, cells)
        split.odds[cell] += (values[cell] - first.mean - gap / 2) * gap
                            / ((first.variance + second.variance) / 2 + LEAST_VARIANCE);
    }
  NF_FOR_EACH_CELL (cell, cells)
    nf_cells_add (&split.sides[split.odds[cell] > 0], cell);

  const NfTraitSpread low = nf_measure_spread (split.odds, split.sides[0]);
  const NfTraitSpread high = nf_measure_spread (split.odds, split.sides[1]);
  const float gap = high.mean - low.mean, variance = (low.variance + high.variance) / 2 + 0.01f;

  split.clarity = gap / sqrtf (variance);
  NF_FOR_EACH_CELL (cell, cells)
    split.odds[cell] *= gap / variance;
  return split;
}

/* In one font, a 1 may be thinner than an 8. So some digit must come in both kinds. */
static gboolean
is_fair (const NfInkSurvey *survey, const NfInkSplit *split)
{
  NfDigits digits[2] = { 0 };

  for (int side = 0; side < 2; side++)
    NF_FOR_EACH_CELL (cell, split->sides[side])
      digits[side] |= 1 << survey->digits.digits[cell];
  return (digits[0] & digits[1]) != 0;
}

NfInkSplit
nf_split_inks (const NfInkSurvey *survey, NfCellSet cells)
{
  NfInkSplit best = { 0 };

  for (int trait = 0; trait < NF_TRAIT_HEIGHT; trait++)
    {
      const NfTraitSpread all = nf_measure_spread (survey->traits[trait], cells);

      for (int start = -1; start <= 1; start++)
        {
          const float threshold = all.mean + 1.3f * start * sqrtf (all.variance);
          NfInkSplit split = { 0 };

          NF_FOR_EACH_CELL (cell, cells)
            nf_cells_add (&split.sides[survey->traits[trait][cell] > threshold], cell);
          for (int round = 0; round < 3 && is_fair (survey, &split); round++)
            split = part_between (survey, cells, split.sides);
          if (split.clarity > best.clarity && split.distance > 0.6f && is_fair (survey, &split))
            best = split;
        }
    }
  return best;
}
