/* The comparison of every puzzle in a collection, on all cores. One thread executes it while
 * any others read it. */
#pragma once

#include "compare/comparison-text.h"
#include "compare/figures.h"

enum
{
  /* Each takes 16 bytes for each strategy. Puzzles beyond this many count in the totals alone. */
  NF_COLLECTION_COMPARISON_MAX_ROWS = 1000 * 1000
};

typedef struct NfCollectionComparison NfCollectionComparison;

/* Called on any thread. Returns FALSE for a record that cannot be read. */
typedef gboolean (*NfCollectionComparisonPuzzleFunc) (guint index, NfPuzzle *puzzle,
                                                      gpointer user_data);

/* (transfer full): the name of the file that a puzzle is from. */
typedef char *(*NfCollectionComparisonFileFunc) (gpointer files, guint index);

typedef struct
{
  guint n_puzzles;
  guint n_rows;     /* begun so far */
  guint compared;   /* in @totals */
  guint unreadable; /* and so left out */
  guint stopped[NF_MAX_ROWS];
  NfComparison totals; /* partial until every puzzle is in */
} NfCollectionComparisonStatus;

typedef enum
{
  NF_ROW_PENDING,
  NF_ROW_UNREADABLE,
  NF_ROW_COMPARED,
} NfRowState;

/* A run stops after @max_steps, from 1 to NF_DEFAULT_MAX_STEPS. */
NfCollectionComparison *nf_collection_comparison_new (const NfLineup *lineup, guint n_puzzles,
                                                      guint64 max_steps);
NfCollectionComparison *nf_collection_comparison_ref (NfCollectionComparison *self);
void nf_collection_comparison_unref (NfCollectionComparison *self);

/* Blocks; call it once. Puzzles that a cancellation cuts short stay pending. */
void nf_collection_comparison_execute (NfCollectionComparison *self,
                                       NfCollectionComparisonPuzzleFunc get_puzzle,
                                       gpointer user_data, GCancellable *cancellable);

/* These never wait for a solver. */
NfCollectionComparisonStatus nf_collection_comparison_get_status (NfCollectionComparison *self);
/* Fills @row, but for its grids, where the puzzle at @index has been compared. */
NfRowState nf_collection_comparison_get_row (NfCollectionComparison *self, guint index,
                                             NfComparison *row);

/* Of one strategy's figure, over the puzzles that have rows so far. It sorts them all. */
NfSpread nf_collection_comparison_get_spread (NfCollectionComparison *self, int strategy_row,
                                              NfMetric metric);

/* (transfer full): a table of the puzzles compared so far, then their totals. With @files
 * (nullable), it has a last column for what @name_file makes of them. */
GBytes *nf_collection_comparison_to_table (NfCollectionComparison *self, NfTableFormat format,
                                           NfCollectionComparisonFileFunc name_file,
                                           gpointer files);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfCollectionComparison, nf_collection_comparison_unref)
