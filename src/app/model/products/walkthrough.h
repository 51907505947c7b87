/* A whole run written out, as text or for paper. A search may have billions of steps, so each
 * form has a limit, and says so where it is reached. Both block. */
#pragma once

#include "app/model/products/excerpt.h"
#include "render/booklet.h"

enum
{
  NF_WALKTHROUGH_TEXT_STEPS = 100000,
  NF_WALKTHROUGH_PAPER_STEPS = 400
};

/* As an NfProduct makes them. Neither fails. */
GBytes *nf_walkthrough_make_text (const NfExcerpt *excerpt, GCancellable *cancellable,
                                  GError **error);
gboolean nf_walkthrough_fill_booklet (const NfExcerpt *excerpt, NfBooklet *booklet,
                                      GCancellable *cancellable, GError **error);
