/* Records, packed: some 60 bytes for a puzzle without marks. Not thread-safe. */
#pragma once

#include "formats/record.h"

typedef struct NfStore NfStore;

NfStore *nf_store_new (void);
void nf_store_free (NfStore *store);

void nf_store_append (NfStore *store, const NfRecord *record);
/* The strings in @record belong to the store. */
void nf_store_get (const NfStore *store, guint index, NfRecord *record);
