#include "app/widgets/divider.h"

struct _NfDivider
{
  AdwBin parent_instance;
  double *share;
  int height; /* with which the handle was last placed, or 0 */
  gboolean allocating;
};

G_DEFINE_FINAL_TYPE (NfDivider, nf_divider, ADW_TYPE_BIN)

static void
handle_moved_cb (GtkPaned *paned, GParamSpec *pspec, NfDivider *self)
{
  if (!self->allocating && self->height > 0)
    *self->share = (double) gtk_paned_get_position (paned) / self->height;
}

void
nf_divider_use_share (NfDivider *self, double *share)
{
  if (self->share == NULL)
    g_signal_connect (gtk_widget_get_first_child (GTK_WIDGET (self)), "notify::position",
                      G_CALLBACK (handle_moved_cb), self);
  if (share == self->share)
    return;
  self->share = share;
  self->height = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
nf_divider_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, NULL, NULL,
                      NULL);
  *natural = *minimum;
}

static void
nf_divider_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfDivider *self = NF_DIVIDER (widget);
  GtkPaned *paned = GTK_PANED (gtk_widget_get_first_child (widget));

  self->allocating = TRUE;
  if (self->share != NULL && height != self->height)
    gtk_paned_set_position (paned, (int) (*self->share * height));
  gtk_widget_allocate (GTK_WIDGET (paned), width, height, baseline, NULL);
  self->height = height;
  self->allocating = FALSE;
}

static void
nf_divider_class_init (NfDividerClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = nf_divider_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = nf_divider_size_allocate;
}

static void
nf_divider_init (NfDivider *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
