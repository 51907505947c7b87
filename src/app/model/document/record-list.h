/* A GListModel with a row for each record of a collection, growing as that loads. Its items are
 * mere placeholders: a row's position is its record's index. */
#pragma once

#include "app/model/document/loader.h"

#define NF_TYPE_RECORD_LIST (nf_record_list_get_type ())
G_DECLARE_FINAL_TYPE (NfRecordList, nf_record_list, NF, RECORD_LIST, GObject)

NfRecordList *nf_record_list_new (NfLoader *loader);
