/* A line that may be one row of a grid. */
#pragma once

#include "formats/split/field-value.h"
#include "formats/split/fields.h"

enum
{
  NF_MAX_ROW_CELLS = 40 /* four grids side by side, with a column between each two */
};

typedef enum
{
  NF_ROW_DATA,
  NF_ROW_BLANK,     /* only separators: data, a divider or padding */
  NF_ROW_NUMBERING, /* 1 to 9 or 0 to 8: data, or a header */
  NF_ROW_DOUBTFUL,  /* flawed data, or a title */
} NfRowRole;

/* Styles other than a separator. */
enum
{
  NF_STYLE_SPACED = ' ',
  NF_STYLE_PACKED = 'p', /* a character for each cell */
  NF_STYLE_LIST = '[',
};

typedef struct
{
  guint64 line;
  int gap; /* how strongly empty lines, rulers and comments set it off from the row before */
  NfRowRole role;
  char style;
  char ruler; /* where the row is all dashes or the like, and so may be a ruler: that sign */
  gboolean is_drawn;
  gboolean has_aside; /* words beside it were cut off */
  int inner_bars[2];  /* their offsets, where the cells were placed by them; otherwise 0 */
  int width;
  NfFieldValue cells[NF_MAX_ROW_CELLS];
} NfRow;

/* FALSE where the line by itself looks like a title, a note or a ruler; the cells are read even
 * so. May split @fields anew. */
gboolean nf_row_read (NfRow *row, NfFields *fields, guint64 line);

/* As nf_row_read(), for cells that come already apart: the items of a list, or with the style ','
 * those of a sheet. */
gboolean nf_row_read_cells (NfRow *row, const NfFields *cells, char style, guint64 line);

/* An empty cell beyond the row's ends. */
const NfFieldValue *nf_row_cell (const NfRow *row, int column);

gboolean nf_row_is_separated (const NfRow *row);

/* How many digits, numbers and spelled blanks it has; and a bit for the column of each. */
int nf_row_count_values (const NfRow *row);
guint64 nf_row_valued_columns (const NfRow *row);

/* Whether its blanks are empty fields, with no frame or label to keep a blank row in its table. */
gboolean nf_row_leaves_blanks_empty (const NfRow *row);

/* Whether it has sums of digits, and perhaps their total. */
gboolean nf_row_has_sums (const NfRow *row);

/* Whether it is data that could only be a grid's: wider than a move, and with one slip at most. */
gboolean nf_row_is_like_grid (const NfRow *row);

/* For blanks that are spaces: gives each of @aligned nine cells. FALSE unless the digits
 * show exactly nine columns. */
gboolean nf_align_rows (const NfRow rows[NF_SIDE], NfRow aligned[NF_SIDE]);

/* FALSE, having added the problem, where a row in a box has its bars elsewhere than those above. */
gboolean nf_rows_check_alignment (const NfRow rows[NF_SIDE], GArray *records);
