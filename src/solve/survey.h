/* The comparison of every puzzle in a collection, on all cores. One thread executes a survey while
 * any others read it. */
#pragma once

#include "solve/comparison-text.h"

enum
{
  /* Rows take 80 bytes each. Puzzles beyond this many count in the totals alone. */
  NF_SURVEY_MAX_ROWS = 1000 * 1000
};

typedef struct NfSurvey NfSurvey;

/* Called on any thread. Returns FALSE for a record that cannot be read. */
typedef gboolean (*NfSurveyPuzzleFunc) (guint index, NfPuzzle *puzzle, gpointer user_data);

typedef struct
{
  guint n_puzzles;
  guint n_rows;     /* begun so far */
  guint compared;   /* in @totals */
  guint unreadable; /* and so left out */
  guint stopped[NF_STRATEGIES];
  NfComparison totals;
} NfSurveyStatus;

typedef enum
{
  NF_ROW_PENDING,
  NF_ROW_UNREADABLE,
  NF_ROW_COMPARED,
} NfRowState;

/* A run stops after @max_steps, from 1 to NF_DEFAULT_MAX_STEPS. */
NfSurvey *nf_survey_new (guint n_puzzles, guint64 max_steps);
NfSurvey *nf_survey_ref (NfSurvey *survey);
void nf_survey_unref (NfSurvey *survey);

/* Blocks; call it once. Puzzles that a cancellation cuts short stay pending. */
void nf_survey_execute (NfSurvey *survey, NfSurveyPuzzleFunc get_puzzle, gpointer user_data,
                        GCancellable *cancellable);

/* These never wait for a solver. */
NfSurveyStatus nf_survey_get_status (NfSurvey *survey);
/* Fills @row, but for its grids, where the puzzle at @index has been compared. */
NfRowState nf_survey_get_row (NfSurvey *survey, guint index, NfComparison *row);

/* (transfer full): a table of the puzzles compared so far, then their totals. */
GBytes *nf_survey_to_table (NfSurvey *survey, NfTableFormat format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSurvey, nf_survey_unref)
