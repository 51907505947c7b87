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
NfDocument *nf_view_get_document (gpointer self);
/* For an NfJob that is run on behalf of any view. */
GCancellable **nf_view_get_job_slot (NfView *self);
void nf_view_copy_text (gpointer self, const char *text, const char *toast);

#define NF_UI_RESOURCE(name) "/org/ninefold/Ninefold/ui/" name

/* G_DEFINE_FINAL_TYPE() for a view that is made from @template. In place of the two usual
 * functions, the file defines NAME_set_up_class(), which binds the template's children and
 * callbacks, and NAME_bind(), which sets up an instance as NfViewClass says. */
#define NF_DEFINE_VIEW(Type, name, template)                                                       \
  G_DEFINE_FINAL_TYPE (Type, name, NF_TYPE_VIEW)                                                   \
  static void name##_set_up_class (GtkWidgetClass *klass);                                         \
  static void name##_bind (struct _##Type *self, NfWorkspace *workspace);                          \
  static void name##_bind_view (NfView *view, NfWorkspace *workspace)                              \
  {                                                                                                \
    name##_bind ((struct _##Type *) view, workspace);                                              \
  }                                                                                                \
  static void name##_class_init (Type##Class *klass)                                               \
  {                                                                                                \
    NF_VIEW_CLASS (klass)->bind = name##_bind_view;                                                \
    gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),                         \
                                                 NF_UI_RESOURCE (template));                       \
    name##_set_up_class (GTK_WIDGET_CLASS (klass));                                                \
  }                                                                                                \
  static void name##_init (struct _##Type *self) { gtk_widget_init_template (GTK_WIDGET (self)); }
