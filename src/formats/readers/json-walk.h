/* Goes through a JSON document for its puzzles, one step at a time. */
#pragma once

#include "formats/split/span.h"

typedef struct NfJsonWalk NfJsonWalk;

/* @records (unowned) takes the puzzles. */
NfJsonWalk *nf_json_walk_new (GArray *records, GArray *omissions);
void nf_json_walk_free (NfJsonWalk *json);

/* @document has passed nf_json_scan(), and lasts until the steps are over. */
void nf_json_walk_start (NfJsonWalk *json, NfSpan document, guint64 line);

/* FALSE once the document is done. */
gboolean nf_json_walk_step (NfJsonWalk *json);

/* Whether any document has given a record. */
gboolean nf_json_walk_has_records (const NfJsonWalk *json);
