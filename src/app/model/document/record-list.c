#include "app/model/document/record-list.h"

#include "app/model/base/signals.h"

struct _NfRecordList
{
  GObject parent_instance;
  guint records;
};

static gpointer
get_item (GListModel *model, guint position)
{
  return position < NF_RECORD_LIST (model)->records ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static guint
get_n_items (GListModel *model)
{
  return NF_RECORD_LIST (model)->records;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NfRecordList, nf_record_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
loader_changed_cb (NfRecordList *self, NfLoader *loader)
{
  const guint before = self->records;

  self->records = nf_collection_get_status (nf_loader_get_collection (loader)).records;
  if (self->records > before)
    g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->records - before);
}

NfRecordList *
nf_record_list_new (NfLoader *loader)
{
  NfRecordList *self = g_object_new (NF_TYPE_RECORD_LIST, NULL);

  nf_observe (loader, "changed", loader_changed_cb, self);
  loader_changed_cb (self, loader);
  return self;
}

static void
nf_record_list_class_init (NfRecordListClass *klass)
{
}

static void
nf_record_list_init (NfRecordList *self)
{
}
