/* The difficulty of a collection's puzzles, worked out on another thread for those that are wanted,
 * one at a time. Only the latest few thousand are remembered.
 *
 * Signals:
 *   rated  (guint) the record with this index has its answer */
#pragma once

#include "storage/collection.h"

#define NF_TYPE_RECORD_RATINGS (nf_record_ratings_get_type ())
G_DECLARE_FINAL_TYPE (NfRecordRatings, nf_record_ratings, NF, RECORD_RATINGS, GObject)

NfRecordRatings *nf_record_ratings_new (NfCollection *collection);
/* (transfer none) */
NfCollection *nf_record_ratings_get_collection (NfRecordRatings *self);

/* Each want is ended by one drop, which stops any work for it. The record must be readable. */
void nf_record_ratings_want (NfRecordRatings *self, guint index);
void nf_record_ratings_drop (NfRecordRatings *self, guint index);

/* (transfer full): "Hard 3.2" or "No solution", and never a technique, which would be a hint.
 * NULL while it is not known. */
char *nf_record_ratings_describe (NfRecordRatings *self, guint index);
