/* A file that no other window or process takes while its owner lives. It lies in a folder of its
 * own, named by a random UUID, beside a lock file. The owner keeps that locked, and the system lets
 * go of the lock however the owner ends. */
#pragma once

#include <gio/gio.h>

typedef struct NfOwnedFile NfOwnedFile;

/* The file @name, in a new folder inside @parent. Touches no disk until the first write. */
NfOwnedFile *nf_owned_file_new (const char *parent, const char *name);
/* Lets go of the lock, and leaves the file on disk. */
void nf_owned_file_free (NfOwnedFile *file);

/* These block. */

/* Replaces the contents atomically. Without @contents, removes the file and its folder. */
gboolean nf_owned_file_write (NfOwnedFile *file, GBytes *contents, GError **error);
/* Makes a new @file the one in the folder @id. Where that has an owner, the error is
 * G_IO_ERROR_BUSY. After any error, @file stays new. */
gboolean nf_owned_file_claim (NfOwnedFile *file, const char *id, GError **error);
/* Leaves the file on disk for others, and makes @file new again. */
void nf_owned_file_let_go (NfOwnedFile *file);
/* Removes what killed owners left inside @parent: half-written files, and folders without @name. */
void nf_owned_files_tidy (const char *parent, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfOwnedFile, nf_owned_file_free)
