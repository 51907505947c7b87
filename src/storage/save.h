/* Saving that leaves the old file whole, whatever goes wrong. */
#pragma once

#include <gio/gio.h>

/* How the name of a file starts until it takes the old one's. */
#define NF_SAVE_TEMPORARY_PREFIX ".ninefold-"

/* Blocks. With an @etag, fails with G_IO_ERROR_WRONG_ETAG where the file has changed since.
 * @new_etag (out) (optional) (transfer full) is the version that was written. */
gboolean nf_save_bytes (GFile *file, GBytes *contents, const char *etag, char **new_etag,
                        GCancellable *cancellable, GError **error);

/* Blocks. (transfer full) (nullable): the version of a regular file, as nf_save_bytes() counts
 * them. They are finer than GIO's entity tags, and do not mix with those. */
char *nf_save_query_etag (GFile *file);
