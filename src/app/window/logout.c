/* Has the desktop ask before a logout, while that would cut work short. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

static void
allow_logout (NfWindow *self)
{
  /* A window that is closing no longer knows its application. */
  if (self->logout_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->logout_cookie);
  self->logout_cookie = 0;
  self->logout_reason = NULL;
}

/* (nullable): what a logout would cut short, as a static text. */
static const char *
find_logout_reason (NfWindow *self)
{
  if (nf_document_is_modified (self->workspace->document))
    return _ ("There are unsaved clues");
  if (nf_activity_bar_is_busy (self->activity_bar))
    return _ ("An export or a printout is not finished");
  return NULL;
}

/* The desktop does the asking, and shows the reason. */
static void
update_logout (NfWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  const char *reason = find_logout_reason (self);

  if (reason == self->logout_reason || application == NULL
      || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  allow_logout (self);
  self->logout_reason = reason;
  if (reason != NULL)
    self->logout_cookie = gtk_application_inhibit (application, GTK_WINDOW (self),
                                                   GTK_APPLICATION_INHIBIT_LOGOUT, reason);
}

void
nf_window_guard_logout (NfWindow *self)
{
  nf_observe (self->workspace->document, "changed", update_logout, self);
  nf_observe (self->activity_bar, "changed", update_logout, self);
  nf_observe (self, "map", update_logout, self);
  nf_observe (self, "unrealize", allow_logout, self);
}
