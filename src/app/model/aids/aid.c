#include "app/model/aids/aid.h"

#include "app/model/base/signals.h"

G_DEFINE_ABSTRACT_TYPE (NfAid, nf_aid, G_TYPE_OBJECT)

static guint changed_signal;

void
nf_aid_describe (NfAid *self, NfAidPage *page)
{
  *page = (NfAidPage){ 0 };
  NF_AID_GET_CLASS (self)->describe (self, page);
}

void
nf_aid_mark (NfAid *self, NfScene *scene)
{
  NF_AID_GET_CLASS (self)->mark (self, scene);
}

void
nf_aid_advance (NfAid *self)
{
  if (NF_AID_GET_CLASS (self)->advance != NULL)
    NF_AID_GET_CLASS (self)->advance (self);
}

gboolean
nf_aid_follow (NfAid *self, const NfGame *game)
{
  return NF_AID_GET_CLASS (self)->follow != NULL && NF_AID_GET_CLASS (self)->follow (self, game);
}

void
nf_aid_emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
nf_aid_page_clear (NfAidPage *page)
{
  g_free (page->title);
  g_free (page->text);
  g_free (page->detail);
  g_free (page->spoken);
}

static void
nf_aid_class_init (NfAidClass *klass)
{
  changed_signal = nf_signal_new (klass, "changed");
}

static void
nf_aid_init (NfAid *self)
{
}
