#include "picture/cells/sight.h"

#include "picture/cells/rank.h"

#include <math.h>

enum
{
  VOTERS = 14
};

/* A cell with less ink than this in its patch is blank, without asking the net. */
#define LEAST_INK 0.12f
/* Fainter than this, it is the page's other side that shows. */
#define MARK_INK 0.5f
/* Fainter cells, which may be dirt, have no vote on which way is up. */
#define FULL_INK 0.99f

static float
to_chance (float log_odds)
{
  return 1 / (1 + expf (-log_odds));
}

static gboolean
is_fainter (const NfPatch *patch, float level)
{
  for (int y = 6; y < NF_PATCH_SIDE - 6; y++)
    for (int x = 6; x < NF_PATCH_SIDE - 6; x++)
      if (fabsf (patch->pixels[y][x]) > level)
        return FALSE;
  return TRUE;
}

static void
add_chances (const float *outputs, float share, float *chances)
{
  float most = outputs[0], sum = 0;

  for (int digit = 1; digit < NF_NET_DIGITS; digit++)
    most = MAX (most, outputs[digit]);
  for (int digit = 0; digit < NF_NET_DIGITS; digit++)
    sum += expf (outputs[digit] - most);
  for (int digit = 0; digit < NF_NET_DIGITS; digit++)
    chances[digit] += share * expf (outputs[digit] - most) / sum;
}

NfCellSight
nf_look_at_patch (const NfPatch *patch, int count)
{
  static const int shifts[][2] = { { 0, 0 }, { 1, 1 }, { -1, -1 }, { 1, -1 }, { -1, 1 } };
  float means[NF_NET_OUTPUTS] = { 0 };
  NfCellSight cell = { 0 };

  for (int i = 0; i < count; i++)
    {
      const NfPatch shifted = nf_patch_shift (patch, shifts[i][0], shifts[i][1]);
      float outputs[NF_NET_OUTPUTS];

      nf_digit_net_run (&shifted, outputs);
      add_chances (outputs, 1.0f / count, cell.chances);
      for (int k = 0; k < NF_NET_OUTPUTS; k++)
        means[k] += outputs[k] / count;
    }
  for (int digit = 1; digit < NF_NET_DIGITS; digit++)
    if (cell.chances[digit] > cell.chances[cell.digit])
      cell.digit = digit;
  cell.handwritten = means[NF_NET_HANDWRITTEN];
  cell.height = means[NF_NET_HEIGHT];
  cell.width = means[NF_NET_WIDTH];
  cell.is_foreign = cell.digit != 0 && means[NF_NET_FOREIGN] > 0;
  cell.has_marks = cell.digit == 0 && means[NF_NET_MARKS] > 3 && !is_fainter (patch, MARK_INK);
  return cell;
}

int
nf_count_turns (const NfCutGrid *grid)
{
  float against[4] = { 0 };
  int best = 0;

  /* In steps of 31, so that the voters come from all over the grid. */
  for (int i = 0, voters = 0; i < NF_CELLS && voters < VOTERS; i++)
    {
      NfPatch patch = grid->patches[i * 31 % NF_CELLS];

      for (int turns = 0; turns < 4 && !is_fainter (&patch, FULL_INK); turns++)
        {
          float outputs[NF_NET_OUTPUTS], chances[NF_NET_DIGITS] = { 0 };

          nf_digit_net_run (&patch, outputs);
          add_chances (outputs, 1, chances);
          if (turns == 0 && chances[0] > 0.5f)
            break;
          voters += turns == 0;
          against[turns] -= logf (1.01f - to_chance (outputs[NF_NET_FOREIGN]));
          patch = nf_patch_turn (&patch);
        }

      float runner_up = G_MAXFLOAT;

      for (int turns = 0; turns < 4; turns++)
        best = against[turns] < against[best] ? turns : best;
      for (int turns = 0; turns < 4; turns++)
        runner_up = turns != best ? MIN (runner_up, against[turns]) : runner_up;
      if (runner_up > against[best] + 15)
        break;
    }
  return best;
}

/* Gives @share of each digit's chance to there being none. */
static void
lean_to_blank (NfCellSight *cell, float share)
{
  for (int digit = 0; digit < NF_NET_DIGITS; digit++)
    cell->chances[digit] = (1 - share) * cell->chances[digit] + share * (digit == 0);
  if (cell->chances[0] > nf_cell_confidence (cell))
    {
      cell->digit = 0;
      cell->is_foreign = FALSE;
    }
}

/* Of the cells that pass a test, how many there are and what is usual for them. */
typedef struct
{
  int count;
  float height;
  float width;
  float contrast;
} CellNorms;

/* Lone marks and rubbed-out digits may be as many as the digits, so the usual height and ink are
 * those that only @share of the cells exceed. */
static CellNorms
find_norms (const NfSight *sight, gboolean (*test) (const NfCellSight *cell), float share)
{
  float heights[NF_CELLS] = { 0 }, widths[NF_CELLS] = { 0 }, contrasts[NF_CELLS] = { 0 };
  int count = 0;

  for (const NfCellSight *cell = sight->cells; cell < sight->cells + NF_CELLS; cell++)
    if (test (cell))
      {
        heights[count] = cell->height;
        widths[count] = cell->width;
        contrasts[count++] = cell->ink.contrast;
      }

  const int rank = (1 - share) * count;

  return (CellNorms){ count, nf_select_rank (heights, count, rank),
                      nf_select_rank (widths, count, rank),
                      nf_select_rank (contrasts, count, rank) };
}

static gboolean
is_blank (const NfCellSight *cell)
{
  return cell->digit == 0 && !cell->has_marks;
}

static gboolean
is_printed (const NfCellSight *cell)
{
  return cell->digit != 0 && cell->handwritten <= 0;
}

static gboolean
is_legibly_written (const NfCellSight *cell)
{
  return cell->digit != 0 && cell->handwritten > 0 && nf_cell_confidence (cell) > 0.9f;
}

/* The chance that @value, as a share of the least that a digit has, is too little for one. */
static float
falls_short (float value, float least, float steepness)
{
  return to_chance (steepness * (1 - value / (least + 0.001f)));
}

/* What shows through from the back, or was rubbed out, is far fainter than both print and pen. */
static void
weigh_ink (NfCellSight *cell, const CellNorms *print, const CellNorms *pen)
{
  const float least = pen->count >= 3 ? MIN (0.36f * print->contrast, 0.5f * pen->contrast)
                                      : 0.27f * print->contrast;

  lean_to_blank (cell, falls_short (cell->ink.contrast, least, 12));
  /* With no other writing about, what is both faint and illegible is dirt. */
  if (cell->digit != 0 && pen->count < 2
      && cell->ink.contrast < MIN (1 - nf_cell_confidence (cell), 0.55f) * print->contrast)
    lean_to_blank (cell, 0.6f);
}

/* A mark is shorter than the same writer's digits, and two side by side are also wider. */
static void
weigh_size (NfCellSight *cell, const CellNorms *print, const CellNorms *pen)
{
  const gboolean knows_hand = cell->handwritten > 0 && pen->count >= 4;
  const float share_of_hand = cell->width > 1.2f * pen->width ? 0.75f : 0.62f;
  const float least =
      knows_hand ? share_of_hand * pen->height : CLAMP (0.66f * print->height, 0.1f, 0.38f);

  lean_to_blank (cell, falls_short (cell->height, least, 28));
  cell->has_marks = cell->digit == 0;
}

/* The net sees one cell. The others show what is only grain, a ghost, or pencil marks. */
static void
compare_cells (NfSight *sight)
{
  const CellNorms blanks = find_norms (sight, is_blank, 0.5f);
  const CellNorms print = find_norms (sight, is_printed, 0.3f);
  const CellNorms pen = find_norms (sight, is_legibly_written, 0.4f);
  int marked = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    marked += sight->cells[cell].has_marks;
  for (NfCellSight *cell = sight->cells; cell < sight->cells + NF_CELLS; cell++)
    {
      if (blanks.count >= 6 && cell->chances[0] > 0.01f)
        lean_to_blank (cell, falls_short (cell->ink.contrast, 1.7f * blanks.contrast, 13.6f));
      if (!sight->is_screen || cell->handwritten > 3)
        weigh_ink (cell, &print, &pen);
      if (cell->digit != 0)
        weigh_size (cell, &print, &pen);
      /* A screen's digits are plain to read. A lit mark among others only looks a little like one.
       */
      if (sight->is_screen && marked >= 5 && cell->digit != 0 && cell->chances[0] > 0.15f)
        {
          lean_to_blank (cell, 0.5f);
          cell->has_marks = cell->digit == 0;
        }
    }
}

void
nf_sight_init (NfSight *sight, const NfCutGrid *grid)
{
  sight->is_screen = grid->is_screen;
  for (int i = 0, second_looks = 0; i < NF_CELLS; i++)
    {
      const NfPatch *patch = &grid->patches[i];
      NfCellSight *cell = &sight->cells[i];

      *cell = is_fainter (patch, LEAST_INK) ? (NfCellSight){ .chances = { 1 } }
                                            : nf_look_at_patch (patch, 1);
      if (nf_cell_confidence (cell) < 0.98f && !cell->is_foreign && second_looks++ < 24)
        *cell = nf_look_at_patch (patch, 5);
      cell->ink = grid->inks[i];
    }
  compare_cells (sight);
}

NfGrid
nf_sight_digits (const NfSight *sight)
{
  NfGrid grid;

  for (int cell = 0; cell < NF_CELLS; cell++)
    grid.digits[cell] = sight->cells[cell].digit;
  return grid;
}
