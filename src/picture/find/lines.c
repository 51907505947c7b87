#include "picture/find/lines.h"

#include "core/cell-set.h"

enum
{
  ALONG = 6,
  ACROSS = 13,
  STEPS_PER_CELL = 26,
  UPRIGHT = 0,
  LEVEL = 1,
};

/* One side of one cell. */
typedef struct
{
  double presence;
  double strength;
} CellSide;

struct NfGridLines
{
  int left;
  int top;
  int width;
  CellSide sides[][2]; /* each cell's left and top */
};

/* A line is a step in the same direction nearly all along, which neither noise nor text gives. */
static CellSide
judge_side (int grey[ALONG][ACROSS])
{
  int best = 0, clutter = 0, darkest = G_MAXINT, lightest = 0;

  for (int k = 0; k < ACROSS - 2; k++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        int least = G_MAXINT, second = G_MAXINT;

        for (int i = 0; i < ALONG; i++)
          {
            const int step = sign * (grey[i][k + 2] - grey[i][k]);

            second = MIN (second, MAX (least, step));
            least = MIN (least, step);
            clutter += MAX (step, 0);
          }
        best = MAX (best, second);
      }
  for (int k = 0; k < ACROSS; k++)
    {
      int sum = 0;

      for (int i = 0; i < ALONG; i++)
        sum += grey[i][k];
      darkest = MIN (darkest, sum);
      lightest = MAX (lightest, sum);
    }
  return (CellSide){ best / (best + 0.8 + 0.5 * clutter / (ALONG * (ACROSS - 2))),
                     (double) (lightest - darkest) / ALONG };
}

static CellSide
measure_side (const NfPyramid *pyramid, int level, const NfHomography *h, int x, int y, int axis)
{
  int grey[ALONG][ACROSS];

  for (int i = 0; i < ALONG; i++)
    for (int k = 0; k < ACROSS; k++)
      {
        const double along = 0.12 * (i - (ALONG - 1) / 2.0);
        const double across = (k - (ACROSS - 1) / 2.0) / STEPS_PER_CELL - 0.5;
        const NfPicturePoint point = axis == UPRIGHT
                                         ? nf_homography_apply (h, x + across, y + along)
                                         : nf_homography_apply (h, x + along, y + across);
        guint8 colour[NF_CHANNELS];

        /* The picture's edge, drawn out, would look like lines. */
        if (k == ACROSS - 1 && !nf_picture_contains (pyramid->levels[0], point))
          return (CellSide){ 0 };
        nf_pyramid_sample (pyramid, level, point, colour);
        grey[i][k] = nf_pixel_grey (colour);
      }
  return judge_side (grey);
}

NfGridLines *
nf_grid_lines_measure (const NfPyramid *pyramid, const NfLattice *lattice, NfLatticeRange range)
{
  const int width = range.right - range.left + 3, height = range.bottom - range.top + 3;
  const int level = nf_pyramid_choose_level (
      nf_lattice_pitch (lattice, range.left + width / 2.0, range.top + height / 2.0), 44);
  NfGridLines *lines = g_malloc (sizeof *lines + sizeof *lines->sides * width * height);

  *lines = (NfGridLines){ range.left - 1, range.top - 1, width };
  for (int i = 0; i < width * height; i++)
    for (int axis = UPRIGHT; axis <= LEVEL; axis++)
      lines->sides[i][axis] = measure_side (pyramid, level, &lattice->homography,
                                            lines->left + i % width, lines->top + i / width, axis);
  return lines;
}

/* The side that belongs to line @line of @axis, in the row or column @band that crosses it. */
static CellSide
get_side (const NfGridLines *lines, int left, int top, int axis, int line, int band)
{
  const int x = left - lines->left + (axis == UPRIGHT ? line : band);
  const int y = top - lines->top + (axis == UPRIGHT ? band : line);

  return lines->sides[y * lines->width + x][axis];
}

NfLineSupport
nf_grid_lines_support (const NfGridLines *lines, int left, int top)
{
  NfLineSupport support = { .weakest = 1 };

  for (int axis = UPRIGHT; axis <= LEVEL; axis++)
    {
      double thick = 0, thin = 0;

      for (int band = -1; band <= NF_SIDE; band++)
        {
          const gboolean is_inside = band >= 0 && band < NF_SIDE;
          double inner = 0;

          for (int line = 0; line <= NF_SIDE; line++)
            {
              const CellSide side = get_side (lines, left, top, axis, line, band);
              const gboolean is_inner = line > 0 && line < NF_SIDE;

              inner += is_inner * side.presence / (NF_SIDE - 1);
              support.mean += is_inside * side.presence / (2 * NF_SIDE * (NF_SIDE + 1));
              if (is_inside && is_inner)
                *(line % 3 == 0 ? &thick : &thin) += side.strength;
            }
          if (is_inside)
            support.weakest = MIN (support.weakest, inner);
          else
            support.beyond = MAX (support.beyond, inner);
        }
      support.boxes += MAX (3 * thick - thin, 0) / (3 * thick + thin + 1) / 2;
    }
  return support;
}
