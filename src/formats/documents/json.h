/* The puzzles of a JSON document, one step at a time. */
#pragma once

#include "formats/split/span.h"

typedef struct NfJson NfJson;

/* @records (unowned) takes the puzzles. */
NfJson *nf_json_new (GArray *records);
void nf_json_free (NfJson *json);

/* @document has passed nf_json_scan(), and lasts until the steps are over. */
void nf_json_start (NfJson *json, NfSpan document, guint64 line);

/* FALSE once the document is done. */
gboolean nf_json_step (NfJson *json);
