#include "app/widgets/toast-line.h"

#include "app/widgets/widgets.h"

enum
{
  TOAST_SECONDS = 4,
  TOAST_WITH_BUTTON_SECONDS = 10
};

struct _NfToastLine
{
  NfView parent_instance;
  GtkLabel *label;
  GtkButton *button;
  guint timeout_id;
  gboolean muted;
};

G_DEFINE_FINAL_TYPE (NfToastLine, nf_toast_line, NF_TYPE_VIEW)

static void
dismiss (NfToastLine *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
nf_toast_line_set_muted (NfToastLine *self, gboolean muted)
{
  self->muted = muted;
  if (muted)
    dismiss (self);
}

static gboolean
timed_out_cb (gpointer data)
{
  NfToastLine *self = data;

  /* Somebody is about to press its button. */
  if ((gtk_widget_get_state_flags (GTK_WIDGET (self))
       & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
      != 0)
    return G_SOURCE_CONTINUE;
  self->timeout_id = 0;
  dismiss (self);
  return G_SOURCE_REMOVE;
}

static void
build (NfToastLine *self)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "focus-on-click", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  nf_observe (self->button, "clicked", dismiss, self);
  gtk_box_append (box, GTK_WIDGET (self->label));
  gtk_box_append (box, GTK_WIDGET (self->button));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

/* GTK warns of an action that has another's target, even for a moment. */
static void
set_button (GtkButton *button, const NfToast *toast)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (toast->action, &name, &target, NULL);
  g_object_set (button, "label", toast->button_label, "action-name", NULL, "action-target", target,
                "action-name", name, NULL);
  nf_accessible_name_controls (GTK_WIDGET (button));
}

static void
toast_cb (NfToastLine *self, const NfToast *toast)
{
  const gboolean has_button = toast->button_label != NULL;

  if (self->muted)
    return;
  if (self->label == NULL)
    build (self);
  gtk_label_set_text (self->label, toast->text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->label), toast->text);
  gtk_widget_set_visible (GTK_WIDGET (self->button), has_button);
  if (has_button)
    set_button (self->button, toast);
  nf_accessible_set_name (self, toast->text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add_seconds (has_button ? TOAST_WITH_BUTTON_SECONDS : TOAST_SECONDS,
                                            timed_out_cb, self);
}

static void
nf_toast_line_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->messages, "toast", toast_cb, view);
  nf_observe (workspace->messages, "toast-dismissed", dismiss, view);
}

static void
nf_toast_line_dispose (GObject *object)
{
  g_clear_handle_id (&NF_TOAST_LINE (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (nf_toast_line_parent_class)->dispose (object);
}

static void
nf_toast_line_class_init (NfToastLineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_toast_line_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_toast_line_bind;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
nf_toast_line_init (NfToastLine *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "toast-line");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
