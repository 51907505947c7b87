#include "app/model/base/messages.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfMessages, nf_messages, G_TYPE_OBJECT)

static GParamSpec *notice_property;
static guint toast_signal;
static guint toast_dismissed_signal;

void
nf_messages_show_toast (NfMessages *self, const char *text)
{
  nf_messages_show_toast_with_button (self, text, NULL, NULL);
}

void
nf_messages_show_toast_with_button (NfMessages *self, const char *text, const char *label,
                                    const char *action)
{
  const NfToast toast = { text, label, action };

  g_signal_emit (self, toast_signal, 0, &toast);
}

void
nf_messages_dismiss_toast (NfMessages *self)
{
  g_signal_emit (self, toast_dismissed_signal, 0);
}

void
nf_messages_set_notice (NfMessages *self, const char *text)
{
  if (g_strcmp0 (text, self->notice) == 0)
    return;
  g_free (self->notice);
  self->notice = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), notice_property);
}

static void
nf_messages_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, NF_MESSAGES (object)->notice);
}

static void
nf_messages_finalize (GObject *object)
{
  g_free (NF_MESSAGES (object)->notice);
  G_OBJECT_CLASS (nf_messages_parent_class)->finalize (object);
}

static void
nf_messages_class_init (NfMessagesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_messages_finalize;
  G_OBJECT_CLASS (klass)->get_property = nf_messages_get_property;
  notice_property = g_param_spec_string ("notice", NULL, NULL, NULL, NF_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, notice_property);

  toast_signal = nf_signal_new_with (klass, "toast", G_TYPE_POINTER);
  toast_dismissed_signal = nf_signal_new (klass, "toast-dismissed");
}

static void
nf_messages_init (NfMessages *self)
{
}
