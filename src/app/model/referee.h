/* Keeps a verdict and a rating for a document, worked out off the UI thread after every edit.
 * Its signal "changed" tells of either, and of a flip between solutions. */
#pragma once

#include "app/model/document.h"
#include "core/technique.h"
#include "core/verdict.h"

#define NF_TYPE_REFEREE (nf_referee_get_type ())
G_DECLARE_FINAL_TYPE (NfReferee, nf_referee, NF, REFEREE, GObject)

enum
{
  NF_NO_SAMPLE = -1
};

NfReferee *nf_referee_new (NfDocument *document);

/* (transfer none): the verdict on the document as it is now, or NULL while that is not known. */
const NfVerdict *nf_referee_get_verdict (NfReferee *self);
/* (transfer none) (nullable): the same, or else the verdict from before the last edit. Showing it
 * for those few milliseconds keeps the window from flickering at every key. */
const NfVerdict *nf_referee_get_latest_verdict (NfReferee *self);
/* (transfer none) (nullable) */
const NfRating *nf_referee_get_rating (NfReferee *self);

/* Which of the verdict's sample solutions is on show, or NF_NO_SAMPLE. */
int nf_referee_get_sample (NfReferee *self);
void nf_referee_set_sample (NfReferee *self, int sample);
