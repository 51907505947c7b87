#include "app/window/safeguards.h"

#include "app/model/base/signals.h"

#include <glib/gi18n.h>

struct _NfSafeguards
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
  NfActivityBar *activity_bar;
  const char *logout_reason;
  guint logout_cookie;
};

G_DEFINE_FINAL_TYPE (NfSafeguards, nf_safeguards, G_TYPE_OBJECT)

static void
allow_logout (NfSafeguards *self)
{
  /* A window that is closing no longer knows its application. */
  if (self->logout_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->logout_cookie);
  self->logout_cookie = 0;
  self->logout_reason = NULL;
}

/* (nullable): what a logout would cut short, as a static text. */
static const char *
find_logout_reason (NfSafeguards *self)
{
  if (nf_document_is_modified (self->workspace->document))
    return _ ("There are unsaved clues");
  if (nf_activity_bar_is_busy (self->activity_bar))
    return _ ("An export or a printout is not finished");
  return NULL;
}

/* The desktop does the asking, and shows the reason. */
static void
update_logout (NfSafeguards *self)
{
  GtkApplication *application = gtk_window_get_application (self->window);
  const char *reason = find_logout_reason (self);

  if (reason == self->logout_reason || application == NULL
      || !gtk_widget_get_realized (GTK_WIDGET (self->window)))
    return;
  allow_logout (self);
  self->logout_reason = reason;
  if (reason != NULL)
    self->logout_cookie =
        gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_LOGOUT, reason);
}

NfSafeguards *
nf_safeguards_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *activity_bar)
{
  NfSafeguards *self = g_object_new (NF_TYPE_SAFEGUARDS, NULL);

  self->window = window;
  self->workspace = workspace;
  self->activity_bar = activity_bar;
  nf_observe (workspace->document, "changed", update_logout, self);
  nf_observe (activity_bar, "changed", update_logout, self);
  nf_observe (window, "close-request", nf_activity_bar_delay_close, activity_bar);
  nf_observe (window, "map", update_logout, self);
  nf_observe (window, "unrealize", allow_logout, self);
  return self;
}

static void
nf_safeguards_class_init (NfSafeguardsClass *klass)
{
}

static void
nf_safeguards_init (NfSafeguards *self)
{
}
