/* The other deductions that were available at a step, found in the background.
 *
 * Properties:
 *   open       they have been asked for
 *   searching  they are being looked for
 *   can-take   a deduction has been picked, and only deductions come before it
 *
 * Signals:
 *   changed  they were asked for, found or put away
 *   chosen   the user picked one, or the one that was picked is gone */
#pragma once

#include "core/frame.h"
#include "logic/options.h"

#include <gio/gio.h>

#define NF_TYPE_ALTERNATIVES (nf_alternatives_get_type ())
G_DECLARE_FINAL_TYPE (NfAlternatives, nf_alternatives, NF, ALTERNATIVES, GObject)

/* Only the functions below change it. */
struct _NfAlternatives
{
  GObject parent_instance;
  GPtrArray *steps; /* of NfStep; NULL until they are found */
  NfStep *chosen;   /* (nullable) one of @steps */

  /*< private >*/
  GCancellable *job;
  NfStep *taken; /* (nullable) by the run, and so left out */
  gboolean after_search;
};

/* Not on a board that rests on a guess, where a deduction would prove nothing of the puzzle. @frame
 * may be NULL. */
gboolean nf_frame_has_alternatives (const NfFrame *frame);

/* Looks for the deductions in the position before the step of @frame, but for that step. */
void nf_alternatives_open (NfAlternatives *self, const NfFrame *frame,
                           const NfLogicOptions *options);
void nf_alternatives_close (NfAlternatives *self);
gboolean nf_alternatives_is_open (NfAlternatives *self);

/* @step is one of those, or NULL. */
void nf_alternatives_choose (NfAlternatives *self, const NfStep *step);
