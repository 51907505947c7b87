#include "app/model/base/messages.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

struct _NfMessages
{
  GObject parent_instance;
  char *notice;
};

G_DEFINE_FINAL_TYPE (NfMessages, nf_messages, G_TYPE_OBJECT)

enum
{
  PROP_NOTICE = 1,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

enum
{
  TOAST,
  TOAST_DISMISSED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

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

  g_signal_emit (self, signals[TOAST], 0, &toast);
}

void
nf_messages_dismiss_toast (NfMessages *self)
{
  g_signal_emit (self, signals[TOAST_DISMISSED], 0);
}

void
nf_messages_set_notice (NfMessages *self, const char *text)
{
  if (g_strcmp0 (text, self->notice) == 0)
    return;
  g_free (self->notice);
  self->notice = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NOTICE]);
}

void
nf_messages_dismiss_notice (NfMessages *self)
{
  nf_messages_set_notice (self, NULL);
}

const char *
nf_messages_get_notice (NfMessages *self)
{
  return self->notice;
}

NfMessages *
nf_messages_new (void)
{
  return g_object_new (NF_TYPE_MESSAGES, NULL);
}

static void
nf_messages_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NOTICE)
    g_value_set_string (value, NF_MESSAGES (object)->notice);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_messages_get_property;
  object_class->finalize = nf_messages_finalize;

  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, NF_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[TOAST] = nf_signal_new_with (klass, "toast", G_TYPE_POINTER);
  signals[TOAST_DISMISSED] = nf_signal_new (klass, "toast-dismissed");
}

static void
nf_messages_init (NfMessages *self)
{
}
