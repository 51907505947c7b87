#include "app/picture/corner-dialog.h"

#include "app/model/base/job.h"
#include "app/picture/corner-editor.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _NfCornerDialog
{
  AdwWindow parent_instance;
  AdwBin *editor;
  GtkLabel *problem;
  NfPicture *picture;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (NfCornerDialog, nf_corner_dialog, ADW_TYPE_WINDOW)

static guint read_signal;

typedef struct
{
  NfPicture *picture;
  NfPicturePoint corners[4];
} Rereading;

static void
rereading_free (gpointer data)
{
  Rereading *rereading = data;

  nf_picture_unref (rereading->picture);
  g_free (rereading);
}

static gpointer
read_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Rereading *rereading = data;

  return nf_picture_read_within (rereading->picture, rereading->corners, cancellable, error);
}

static void
read_cb (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (NfCornerDialog) self = g_object_ref (owner);
  g_autoptr (NfPictureReading) reading = data;

  if (error != NULL)
    nf_label_show_text (self->problem, _ ("The corners must go round the grid, without crossing."));
  else if (nf_game_equal (&reading->game, &(NfGame){ 0 }))
    nf_label_show_text (self->problem, _ ("No digit can be read within these corners."));
  else
    {
      gtk_window_destroy (GTK_WINDOW (self));
      g_signal_emit (self, read_signal, 0, g_steal_pointer (&reading));
    }
}

static void
start_reading (NfCornerDialog *self)
{
  static const NfJob job = { read_in_thread, read_cb, rereading_free,
                             (GDestroyNotify) nf_picture_reading_free };
  NfCornerEditor *editor = NF_CORNER_EDITOR (adw_bin_get_child (self->editor));
  Rereading *rereading = g_new0 (Rereading, 1);

  rereading->picture = nf_picture_ref (self->picture);
  memcpy (rereading->corners, nf_corner_editor_get_corners (editor), sizeof rereading->corners);
  nf_job_start (&job, self, rereading, &self->job);
}

GtkWindow *
nf_corner_dialog_new (GtkWindow *parent, NfPicture *picture, const NfPicturePoint corners[4])
{
  NfCornerDialog *self = g_object_new (NF_TYPE_CORNER_DIALOG, "transient-for", parent, NULL);

  self->picture = nf_picture_ref (picture);
  adw_bin_set_child (self->editor, nf_corner_editor_new (picture, corners));
  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), 900),
                               gtk_widget_get_height (GTK_WIDGET (parent)) - 48);
  nf_accessible_name_controls (GTK_WIDGET (self));
  return GTK_WINDOW (self);
}

static void
nf_corner_dialog_dispose (GObject *object)
{
  g_clear_pointer (&NF_CORNER_DIALOG (object)->picture, nf_picture_unref);
  G_OBJECT_CLASS (nf_corner_dialog_parent_class)->dispose (object);
}

static void
nf_corner_dialog_class_init (NfCornerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_corner_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("corner-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfCornerDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, NfCornerDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  read_signal = nf_signal_new_with (klass, "read", G_TYPE_POINTER);
}

static void
nf_corner_dialog_init (NfCornerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
