/* The ways in which people and programs write a grid, as a table. */
#pragma once

#include "core/grid.h"

/* In @row_start and @row_end, @ is the row's number from 1, & from 0, and $ its letter. In @digit,
 * D is the digit. In @head and @tail, % is the solution, ^ the numbers 0 to 80 between commas, and
 * ¬ the same as names. What is NULL falls back: box_break to separator, band_break to row_break. */
typedef struct
{
  const char *name;
  const char *separator;
  const char *blank;
  const char *head;
  const char *tail;
  const char *digit;
  const char *row_start;
  const char *row_end;
  const char *row_break;
  const char *box_break;
  const char *band_break;
  const char *between;  /* what parts two puzzles, where a file can hold several */
  gboolean needs_edges; /* it is ambiguous where the grid's first or last row or column is blank */
} Style;

extern const Style styles[];
extern const gsize style_count;

/* (transfer full): @count grids, or the first alone where the style holds only one. */
char *spell (const Style *style, const NfGrid *grids, const NfGrid *solutions, int count);
