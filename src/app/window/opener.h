/* Fetches what the user asks for, and hands it to the document: a file, a drop, a paste, an
 * example, a record or a kept game. It has one of them on its way at a time, and tells when that is
 * slow. */
#pragma once

#include "app/model/base/job.h"
#include "app/model/workspace/workspace.h"
#include "app/widgets/activity-bar.h"

#define NF_TYPE_OPENER (nf_opener_get_type ())
G_DECLARE_FINAL_TYPE (NfOpener, nf_opener, NF, OPENER, GObject)

struct _NfOpener
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;

  /*< private >*/
  NfActivityBar *bar;
  GCancellable *waiting; /* the bar shows it for as long as it lives */
  NfLoader *loading;     /* not yet ready */
  GCancellable *making;  /* of a new puzzle, an exercise, a kept game or a paste */
  NfLoader *gridless;    /* (nullable) of a picture, while the user is asked about it */
};

/* Adds its actions to @window, which owns it and @bar. */
NfOpener *nf_opener_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *bar);

/* Takes @loader. The board stays as it is unless that succeeds. */
void nf_opener_load (NfOpener *self, NfLoader *loader);
/* Runs @job, as its owner, and shows @text (nullable) once that is slow. Takes @data. */
void nf_opener_make (NfOpener *self, const NfJob *job, gpointer data, const char *text);
/* The same for work that is under way. @making is cancelled with the opening. */
void nf_opener_await (NfOpener *self, GCancellable *making, const char *text);
/* Takes @origin, in place of whatever is on its way. */
void nf_opener_open (NfOpener *self, NfOrigin *origin);
/* Whether a puzzle is still on its way. */
gboolean nf_opener_is_loading (NfOpener *self);
void nf_opener_cancel (NfOpener *self);
