/* The step that the board and the panel are explaining, and which link of its chain is lit. The
 * workspace takes it from the playback, the alternatives or the aid, as its mode says.
 *
 * Properties:
 *   has-step   there is one
 *   has-links  the step has links to walk through
 *   link-lit   one of them is lit
 *
 * Signals:
 *   changed         there is another step or none
 *   figure-changed  another link is lit; also follows "changed" */
#pragma once

#include "render/figure.h"

#include <glib-object.h>

#define NF_TYPE_SHOWN_STEP (nf_shown_step_get_type ())
G_DECLARE_FINAL_TYPE (NfShownStep, nf_shown_step, NF, SHOWN_STEP, GObject)

/* Only the functions below change it. */
struct _NfShownStep
{
  GObject parent_instance;

  const NfStep *step;  /* (nullable) */
  NfPosition position; /* the last that was set */
  int link;            /* NF_NO_LINK for the step as a whole */

  /*< private >*/
  NfStep *drawn;    /* @step, or else a sketch */
  NfFigure *figure; /* made when it is first asked for */
};

/* Shows @step (nullable) as a whole. It is taken in @position, which is NULL only if @step is. A
 * sketch is an unfinished step: it gets its figure, but there is no step to put in words. */
void nf_shown_step_set (NfShownStep *self, NfStep *step, gboolean is_sketch,
                        const NfPosition *position);

/* (transfer none) (nullable) */
const NfFigure *nf_shown_step_get_figure (NfShownStep *self);
/* (transfer full) (nullable): the same, made anew. */
NfFigure *nf_shown_step_make_figure (NfShownStep *self);

guint nf_shown_step_count_links (NfShownStep *self);
void nf_shown_step_set_link (NfShownStep *self, int link);
/* Lights the next link or the previous. The whole step comes between the last and the first. */
void nf_shown_step_walk_links (NfShownStep *self, int by);
