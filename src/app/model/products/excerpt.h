/* A workspace at one moment, copied so that a worker thread can make a file or a printout of it. */
#pragma once

#include "app/model/workspace/workspace.h"
#include "render/palette.h"
#include "render/scene.h"

typedef struct
{
  char *title;
  NfPuzzle puzzle;
  NfGame game;
  NfPosition position;
  NfStrategy strategy;
  NfLogicOptions options;
  NfRun *run; /* (nullable) only one that has ended, and that starts from @puzzle */
  gboolean has_solution;
  NfGrid solution;

  NfScene scene;
  NfFigure *figure; /* (nullable) */
  /* What is said of the scene. All are NULL where nothing is, and @links where there are none. */
  char *heading;
  char *sentence;
  char *links;
  NfPalette palette;
  double paper_width;
  double paper_height;
  /* The steps of a walkthrough on paper, from 1. */
  guint64 first_step;
  guint64 last_step;
} NfExcerpt;

/* In the light palette, for A4 paper and all steps. */
NfExcerpt *nf_excerpt_new (const NfWorkspace *workspace);
void nf_excerpt_free (NfExcerpt *excerpt);

/* These block. */

/* Fails where there is none. @several tells whether there are others. */
gboolean nf_excerpt_find_solution (const NfExcerpt *excerpt, NfGrid *solution, gboolean *several,
                                   GCancellable *cancellable, GError **error);
/* (transfer full): the run on show, or else a new one of up to @max_steps. */
NfRun *nf_excerpt_find_run (const NfExcerpt *excerpt, guint64 max_steps, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExcerpt, nf_excerpt_free)
