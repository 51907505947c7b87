#include "app/widgets/view.h"

typedef struct
{
  NfWorkspace *workspace;
  GCancellable *job;
} NfViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NfView, nf_view, ADW_TYPE_BIN)

static GParamSpec *workspace_property;

void
nf_view_bind_all (GtkWidget *widget, NfWorkspace *workspace)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_view_bind_all (child, workspace);

  if (NF_IS_VIEW (widget))
    {
      NfViewPrivate *priv = nf_view_get_instance_private (NF_VIEW (widget));

      priv->workspace = g_object_ref (workspace);
      g_object_notify_by_pspec (G_OBJECT (widget), workspace_property);
      if (NF_VIEW_GET_CLASS (widget)->bind != NULL)
        NF_VIEW_GET_CLASS (widget)->bind (NF_VIEW (widget), workspace);
    }
}

NfWorkspace *
nf_view_get_workspace (gpointer self)
{
  const NfViewPrivate *priv = nf_view_get_instance_private (NF_VIEW (self));

  return priv->workspace;
}

NfDocument *
nf_view_get_document (gpointer self)
{
  return nf_view_get_workspace (self)->document;
}

void
nf_view_copy_text (gpointer self, const char *text, const char *toast)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  nf_messages_show_toast (nf_view_get_workspace (self)->messages, toast);
}

GCancellable **
nf_view_get_job_slot (NfView *self)
{
  NfViewPrivate *priv = nf_view_get_instance_private (self);

  return &priv->job;
}

static void
nf_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, nf_view_get_workspace (object));
}

static void
nf_view_finalize (GObject *object)
{
  NfViewPrivate *priv = nf_view_get_instance_private (NF_VIEW (object));

  g_clear_object (&priv->workspace);
  G_OBJECT_CLASS (nf_view_parent_class)->finalize (object);
}

static void
nf_view_class_init (NfViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = nf_view_get_property;
  workspace_property = nf_param_model ("workspace", NF_TYPE_WORKSPACE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, workspace_property);
  /* Templates name its models' types, perhaps before there is any workspace. */
  g_type_class_unref (g_type_class_ref (NF_TYPE_WORKSPACE));
}

static void
nf_view_init (NfView *self)
{
}
