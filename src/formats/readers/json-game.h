/* A player's work in JSON. Ninefold's own is read. That of others is only noticed, since no two
 * programs lay it out alike. */
#pragma once

#include "formats/record.h"
#include "formats/split/span.h"

#include <json-glib/json-glib.h>

/* Adds the game in an object that “convert --json” wrote. FALSE for any other. */
gboolean nf_json_read_game (JsonNode *node, guint64 line, GArray *records);

/* Whether a member beside a puzzle looks like progress or notes, by its name or its size. */
gboolean nf_json_member_is_work (NfSpan name, NfSpan value);

/* Whether the cells of the puzzle @node have notes, or flags that tell clues from entries. */
gboolean nf_json_cells_have_work (JsonNode *node);
