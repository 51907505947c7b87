/* Keeps a draft of a document's unsaved clues on disk for as long as there are any. */
#pragma once

#include "app/model/document.h"
#include "formats/draft.h"

#define NF_TYPE_KEEPER (nf_keeper_get_type ())
G_DECLARE_FINAL_TYPE (NfKeeper, nf_keeper, NF, KEEPER, GObject)

NfKeeper *nf_keeper_new (NfDocument *document);

/* Takes @draft, and puts its clues in the document. */
void nf_keeper_adopt (NfKeeper *self, NfDraft *draft);
/* For when the user has let the clues go: otherwise the draft outlives the keeper. */
void nf_keeper_discard (NfKeeper *self);

/* (transfer full) */
char *nf_keeper_get_folder (void);
