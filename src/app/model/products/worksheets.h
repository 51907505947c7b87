/* Worksheets: a set of puzzles, new or from a collection, laid out for a class. */
#pragma once

#include "core/tree-node.h"
#include "generate/spec.h"
#include "render/booklet.h"
#include "storage/collection.h"

enum
{
  NF_WORKSHEET_MAX_PUZZLES = 500
};

typedef struct
{
  guint count;
  /* Either the records from @first of this collection, or else new puzzles. */
  NfCollection *collection;
  guint first;
  NfPuzzleSpec spec;
  guint64 seed;
  gboolean are_searches; /* the new puzzles are made into small searches to trace */
} NfWorksheetSource;

typedef struct
{
  guint number; /* in its set or collection, from 1 */
  NfPuzzle puzzle;
  guint solutions; /* up to 2 */
  NfGrid solution;
  NfLevel level; /* with one solution */
  GArray *tree;  /* (owned) (nullable) of NfTreeNode: the answer to a search */
} NfWorksheetPuzzle;

typedef struct
{
  int per_page;
  const char *title; /* may be empty */
  gboolean has_name_line;
  gboolean has_answers;
} NfWorksheetLayout;

/* Blocks. (transfer full): the NfWorksheetPuzzles, without the records that cannot be read; NULL
 * where that leaves none. @done counts them up, atomically. */
GArray *nf_worksheets_gather (const NfWorksheetSource *source, int *done, GCancellable *cancellable,
                              GError **error);

int nf_worksheets_count_pages (const NfWorksheetSource *source, const NfWorksheetLayout *layout);
/* (transfer full) */
NfBooklet *nf_worksheets_lay_out (const GArray *puzzles, const NfWorksheetLayout *layout);
/* (transfer full): a line for each puzzle. */
GBytes *nf_worksheets_to_collection (const GArray *puzzles);
