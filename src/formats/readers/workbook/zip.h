/* The members of a ZIP archive, unpacked by libarchive a piece at a time. */
#pragma once

#include "formats/decode/input.h"

typedef struct NfZip NfZip;

/* Blocks. (transfer full) (nullable). These all fail @input where it is damaged, or unpacks to too
 * much. */
NfZip *nf_zip_open (NfInput *input);
void nf_zip_free (NfZip *zip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfZip, nf_zip_free)

/* Goes to the start of the member @name, in any case. FALSE where there is none. */
gboolean nf_zip_find (NfZip *zip, const char *name);

/* How many bytes of that member were read: 0 at its end, and after a failure. */
gsize nf_zip_read (NfZip *zip, char *buffer, gsize size);

/* Returns FALSE. */
gboolean nf_zip_fail_size (NfInput *input);
