#include "app/widgets/adaptive-bin.h"

#include "app/model/base/signals.h"

enum
{
  MIN_WIDTH = 360,
  MIN_HEIGHT = 400
};

struct _NfAdaptiveBin
{
  AdwBin parent_instance;
  int width;
  int height;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (NfAdaptiveBin, nf_adaptive_bin, ADW_TYPE_BIN)

static guint resized_signal;

static gboolean
emit_resized (gpointer data)
{
  NfAdaptiveBin *self = data;

  self->idle_id = 0;
  g_signal_emit (self, resized_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
nf_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfAdaptiveBin *self = NF_ADAPTIVE_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  int needed_width;
  int needed_height;

  /* A layout may not change while it is being allocated, so the child is clipped until then. */
  if ((width != self->width || height != self->height) && self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_resized, self, NULL);
  self->width = width;
  self->height = height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed_width, NULL, NULL, NULL);
  width = MAX (width, needed_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &needed_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, needed_height), baseline, NULL);
}

static void
nf_adaptive_bin_dispose (GObject *object)
{
  g_clear_handle_id (&NF_ADAPTIVE_BIN (object)->idle_id, g_source_remove);
  G_OBJECT_CLASS (nf_adaptive_bin_parent_class)->dispose (object);
}

static void
nf_adaptive_bin_class_init (NfAdaptiveBinClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_adaptive_bin_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = nf_adaptive_bin_size_allocate;
  resized_signal = nf_signal_new (klass, "resized");
}

static void
nf_adaptive_bin_init (NfAdaptiveBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_WIDTH, MIN_HEIGHT);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
