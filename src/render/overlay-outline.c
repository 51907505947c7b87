/* The outline of any set of cells. */
#include "render/overlay-strokes.h"

/* Clockwise. Walking in a direction, the outside is in the direction before it. */
enum
{
  RIGHT,
  DOWN,
  LEFT,
  UP,
  DIRECTIONS
};

static const int across[DIRECTIONS] = { [RIGHT] = 1, [LEFT] = -1 };
static const int down[DIRECTIONS] = { [DOWN] = 1, [UP] = -1 };

/* The next cell in @direction if it is one of @cells, else NF_NO_CELL. */
static int
neighbour (NfCellSet cells, int cell, int direction)
{
  const int row = nf_cell_row (cell) + down[direction];
  const int column = nf_cell_column (cell) + across[direction];

  if (row < 0 || row >= NF_SIDE || column < 0 || column >= NF_SIDE
      || !nf_cells_has (cells, nf_cell_at (row, column)))
    return NF_NO_CELL;
  return nf_cell_at (row, column);
}

void
nf_cells_remove_part (NfCellSet *cells, int cell)
{
  nf_cells_remove (cells, cell);
  for (int direction = 0; direction < DIRECTIONS; direction++)
    {
      const int next = neighbour (*cells, cell, direction);

      if (next != NF_NO_CELL)
        nf_cells_remove_part (cells, next);
    }
}

static int
turned (int direction, int clockwise)
{
  return (direction + clockwise + DIRECTIONS) % DIRECTIONS;
}

/* Rounds the corner of @cell that lies towards @a and @b, from the direction @from into @to. */
static void
trace_corner (NfCanvas *canvas, int cell, double inset, int a, int b, int from, int to)
{
  const NfRect rect = nf_rect_inset (nf_geometry_cell (&canvas->geometry, cell), inset);
  const NfPoint centre = nf_rect_centre (rect);
  const double x = centre.x + (across[a] + across[b]) * rect.width / 2;
  const double y = centre.y + (down[a] + down[b]) * rect.height / 2;
  const double radius = canvas->geometry.cell * 0.1;

  cairo_line_to (canvas->cr, x - across[from] * radius, y - down[from] * radius);
  cairo_curve_to (canvas->cr, x - across[from] * radius * 0.45, y - down[from] * radius * 0.45,
                  x + across[to] * radius * 0.45, y + down[to] * radius * 0.45,
                  x + across[to] * radius, y + down[to] * radius);
}

/* Walks once round from the top edge of @start, noting the cells whose top edges it passes. */
static void
trace_contour (NfCanvas *canvas, NfCellSet cells, double inset, int start, NfCellSet *passed)
{
  int cell = start;
  int direction = RIGHT;

  cairo_new_sub_path (canvas->cr);
  do
    {
      const int outward = turned (direction, -1);
      const int ahead = neighbour (cells, cell, direction);
      const int beyond = ahead != NF_NO_CELL ? neighbour (cells, ahead, outward) : NF_NO_CELL;

      if (direction == RIGHT)
        nf_cells_add (passed, cell);
      if (ahead == NF_NO_CELL)
        {
          trace_corner (canvas, cell, inset, direction, outward, direction, turned (direction, 1));
          direction = turned (direction, 1);
        }
      else if (beyond == NF_NO_CELL)
        cell = ahead;
      else
        {
          trace_corner (canvas, ahead, inset, turned (direction, 2), outward, direction, outward);
          cell = beyond;
          direction = outward;
        }
    }
  while (cell != start || direction != RIGHT);
  cairo_close_path (canvas->cr);
}

void
nf_trace_cells (NfCanvas *canvas, NfCellSet cells, double inset)
{
  NfCellSet passed = NF_NO_CELLS;

  NF_FOR_EACH_CELL (cell, cells)
    if (neighbour (cells, cell, UP) == NF_NO_CELL && !nf_cells_has (passed, cell))
      trace_contour (canvas, cells, inset, cell, &passed);
}
