#include "app/widgets/activity-bar.h"

#include "app/widgets/view.h"

#define TEXT_KEY "nf-activity"

enum
{
  SLOW_MS = 400
};

struct _NfActivityBar
{
  AdwBin parent_instance;
  GtkLabel *label;
  GtkWidget *closing_label;
  GtkWidget *stop_button;

  GList *cancellables; /* weak, and the oldest first; each has its text */
  guint show_id;
  gboolean closing;
};

G_DEFINE_FINAL_TYPE (NfActivityBar, nf_activity_bar, ADW_TYPE_BIN)

static guint changed_signal;

gboolean
nf_activity_bar_is_busy (NfActivityBar *self)
{
  return self->cancellables != NULL;
}

static void
set_closing (NfActivityBar *self, gboolean closing)
{
  self->closing = closing;
  gtk_widget_set_visible (self->closing_label, closing);
}

static void
show_cb (gpointer data)
{
  NfActivityBar *self = data;

  self->show_id = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
update (NfActivityBar *self)
{
  g_signal_emit (self, changed_signal, 0);
  if (nf_activity_bar_is_busy (self))
    {
      gtk_label_set_text (self->label, g_object_get_data (self->cancellables->data, TEXT_KEY));
      if (self->show_id == 0)
        self->show_id = g_timeout_add_once (SLOW_MS, show_cb, self);
      return;
    }

  g_clear_handle_id (&self->show_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (self->closing)
    {
      set_closing (self, FALSE);
      gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
    }
}

static void
forget (gpointer data, GObject *cancellable)
{
  NfActivityBar *self = data;

  self->cancellables = g_list_remove (self->cancellables, cancellable);
  update (self);
}

void
nf_activity_bar_begin (NfActivityBar *self, GCancellable *cancellable, const char *text)
{
  g_object_weak_ref (G_OBJECT (cancellable), forget, self);
  g_object_set_data_full (G_OBJECT (cancellable), TEXT_KEY, g_strdup (text), g_free);
  self->cancellables = g_list_append (self->cancellables, cancellable);
  update (self);
}

void
nf_activity_bar_end (NfActivityBar *self, GCancellable *cancellable, gboolean failed)
{
  if (g_list_find (self->cancellables, cancellable) == NULL)
    return;
  if (failed)
    set_closing (self, FALSE);
  g_object_weak_unref (G_OBJECT (cancellable), forget, self);
  forget (self, G_OBJECT (cancellable));
}

static void
stop_clicked_cb (NfActivityBar *self)
{
  if (!nf_activity_bar_is_busy (self))
    return;

  g_autoptr (GCancellable) oldest = g_object_ref (self->cancellables->data);

  nf_activity_bar_end (self, oldest, FALSE);
  g_cancellable_cancel (oldest);
}

gboolean
nf_activity_bar_delay_close (NfActivityBar *self)
{
  if (!nf_activity_bar_is_busy (self))
    return FALSE;
  set_closing (self, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->stop_button);
  return TRUE;
}

static void
nf_activity_bar_dispose (GObject *object)
{
  NfActivityBar *self = NF_ACTIVITY_BAR (object);

  g_clear_handle_id (&self->show_id, g_source_remove);
  for (GList *link = self->cancellables; link != NULL; link = link->next)
    g_object_weak_unref (link->data, forget, self);
  g_clear_list (&self->cancellables, NULL);
  G_OBJECT_CLASS (nf_activity_bar_parent_class)->dispose (object);
}

static void
nf_activity_bar_class_init (NfActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_activity_bar_dispose;
  changed_signal = nf_signal_new (klass, "changed");
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("activity-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfActivityBar, label);
  gtk_widget_class_bind_template_child (widget_class, NfActivityBar, closing_label);
  gtk_widget_class_bind_template_child (widget_class, NfActivityBar, stop_button);
  gtk_widget_class_bind_template_callback (widget_class, stop_clicked_cb);
}

static void
nf_activity_bar_init (NfActivityBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
