/* Unsaved clues, kept on disk so that they are back after a crash. Each window has a draft of its
 * own, which no other window or process takes while its owner lives. */
#pragma once

#include "core/position.h"
#include "storage/write-queue.h"

typedef struct
{
  NfWriteQueue *queue; /* tells how the writes went */
  /* What it held when it was recovered. */
  NfPuzzle puzzle;
  char *uri; /* (nullable) */
} NfDraft;

/* (transfer full): where the user's drafts are, under the state folder. */
char *nf_drafts_folder (void);

/* Touches no disk until the first update. */
NfDraft *nf_draft_new (const char *folder);
/* Leaves the draft on disk unless it was discarded. */
void nf_draft_free (NfDraft *draft);

/* These two return at once, and are carried out by the draft's queue. @uri (nullable) is the file
 * that the clues were opened from. */
void nf_draft_update (NfDraft *draft, const NfPuzzle *puzzle, const char *uri);
void nf_draft_discard (NfDraft *draft);

/* Blocks. (transfer full): the NfDrafts in @folder whose owners are gone, now owned by the caller.
 */
GPtrArray *nf_draft_recover_all (const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfDraft, nf_draft_free)
