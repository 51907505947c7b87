/* Questions about a step's proof that its sentences and its figure both ask, so that they agree.
 */
#pragma once

#include "core/step.h"

/* Where a solver should look for a step: at @units, or else at @cells. */
typedef struct
{
  NfUnitSet units;
  NfCellSet cells;
  int digit; /* the only one that matters, or 0 */
} NfFocus;

NfFocus nf_step_focus (const NfStep *step);

/* The first candidate that @step places, which must place one. */
NfCandidate nf_step_placed (const NfStep *step);
gboolean nf_step_places_digit (const NfStep *step);

/* The places of @digit among @cells. */
NfNode nf_node_among (const NfPosition *position, NfCellSet cells, int digit);
gboolean nf_node_equal (NfNode a, NfNode b);
/* Whether @candidate is false wherever @node is true. */
gboolean nf_node_excludes (NfNode node, NfCandidate candidate);

/* Writes, for each premise of a strong link or a contradiction, the options of the link's fact
 * that it is the first to rule out. */
void nf_link_ruled_out_options (const NfStep *step, const NfLink *link, const NfPosition *before,
                                NfCandidateSet ruled_out[NF_SIDE]);

/* Whether @index is the last link of an outer branch. */
gboolean nf_link_ends_branch (const NfStep *step, guint index);
/* Where @index is the last link of a case, and an earlier case states the same: that link, from
 * which the two go on alike. Else -1. */
int nf_link_joined (const NfStep *step, guint index);
/* The number of the case that has the link @index, from 1. */
int nf_link_case (const NfStep *step, guint index);
/* The letter of the set of the link @index. A step's sets are lettered in order. */
char nf_link_set_letter (const NfStep *step, guint index);

/* The cells of a pattern of sets, which its sentences need even where its proof can spare one. */
NfCellSet nf_pattern_set_cells (const NfPattern *pattern);

/* The candidates that @step reasons with, and the cells that a solver would point at. */
NfCandidateSet nf_step_pattern (const NfStep *step, const NfPosition *before);
NfCellSet nf_step_pattern_cells (const NfStep *step, const NfPosition *before);
/* A single is its own pattern, and a grave is the whole board. */
gboolean nf_step_has_pattern_to_show (const NfStep *step);
