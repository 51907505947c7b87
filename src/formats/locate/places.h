/* Chooses among the places where a grid could stand: a shifted Sudoku rarely has one solution. */
#pragma once

#include "formats/record.h"

enum
{
  NF_MOST_BLANK_EDGES = 2 /* rows or columns past a table's end; with more, it is no puzzle */
};

typedef enum
{
  NF_PLACE_MARKED, /* by a header or spelled-out blanks, or as the whole of a table */
  NF_PLACE_USUAL,
  NF_PLACE_INSIDE,
  NF_PLACE_OVERHANGING,
} NfPlaceKind;

/* Best first. Clashes count on from NF_FIT_UNSOLVABLE, a cell at a time. */
typedef enum
{
  NF_FIT_UNIQUE,
  NF_FIT_MENDABLE, /* another digit in one cell would make it unique */
  NF_FIT_SOLVABLE,
  NF_FIT_UNSOLVABLE,
  NF_FIT_TYPO = NF_FIT_UNSOLVABLE + 6,
  NF_FIT_UNREADABLE = NF_FIT_UNSOLVABLE + NF_CELLS + 1,
} NfFit;

typedef struct
{
  GArray *records; /* what is read there */
  NfPlaceKind kind;
  int start; /* its first row or column */
  int gap;   /* between its grids or its boxes */
  int loss;  /* how many columns of cells it leaves out */
  int fit;   /* an NfFit, once it is chosen among others */
} NfPlace;

/* (transfer full): an array of NfPlace, which owns their records. */
GArray *nf_places_new (void);

/* The best of at least one. @rival is set to the next where that leaves a doubt, or to NULL. */
NfPlace *nf_places_choose (GArray *places, const NfPlace **rival);

/* The NfFit of the worst record from @start on. Unless it @may_solve, clues that do not clash pass
 * for unique. */
int nf_records_judge (const GArray *records, guint start, gboolean may_solve);

/* Whether there is a record from @start on, and each can be read and has no clashing clues. */
static inline gboolean
nf_records_are_sound (const GArray *records, guint start)
{
  return nf_records_judge (records, start, FALSE) == NF_FIT_UNIQUE;
}
