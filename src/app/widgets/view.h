/* The base of every widget that shows a workspace.
 *
 * Properties:
 *   workspace  NULL until the view is bound. A template looks up through it what it only shows */
#pragma once

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"
#include "app/model/workspace/workspace.h"

#include <adwaita.h>

#define NF_TYPE_VIEW (nf_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (NfView, nf_view, NF, VIEW, AdwBin)

struct _NfViewClass
{
  AdwBinClass parent_class;

  /* Called once, to show what it works out from the models, and to observe them. @workspace lives
   * as long as the view. */
  void (*bind) (NfView *self, NfWorkspace *workspace);
};

/* Binds every view in the tree of @widget, parents last. */
void nf_view_bind_all (GtkWidget *widget, NfWorkspace *workspace);

/* (transfer none) */
NfWorkspace *nf_view_get_workspace (gpointer self);
/* For an NfJob that is run on behalf of any view. */
GCancellable **nf_view_get_job_slot (NfView *self);

#define NF_UI_RESOURCE(name) "/org/ninefold/Ninefold/ui/" name
