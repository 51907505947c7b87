/* The parts of the reader of JSON. */
#pragma once

#include "formats/decode/input.h"
#include "formats/split/names.h"

#include <json-glib/json-glib.h>

typedef enum
{
  NF_JSON_NONE, /* a list in some other notation, or a single row; or the input has failed */
  NF_JSON_WHOLE,
  NF_JSON_BROKEN,
} NfJsonScan;

/* Blocks. Scans from the start of the window, and leaves all it has seen there. @end is the offset
 * after the document, or that of its fault. What programs add to JSON is mended in place: a comma
 * before a closing bracket, a // comment, NaN and None. */
NfJsonScan nf_json_scan (NfInput *input, gsize *end);

/* Blocks. (transfer full) (nullable): the object that @input is at, if it is whole, is no larger
 * than a game could be, and has @needle in its text. @size is that of the text. */
JsonNode *nf_json_peek_object (NfInput *input, const char *needle, gsize *size);

/* Each gives @fallback or NULL where @node is NULL or of another type. */
gint64 nf_json_get_int (JsonNode *node, gint64 fallback);
const char *nf_json_get_string (JsonNode *node, const char *fallback);
JsonNode *nf_json_get_member (JsonNode *node, const char *name);
JsonNode *nf_json_get_element (JsonNode *node, guint index);

/* Whether @name could be one of a series, as "3", "V3", "row_3" and "C" could. */
gboolean nf_json_table_is_label (NfSpan name);

/* (transfer full) (nullable): an array of arrays of cells, where @node is a table. @is_oriented
 * gets whether its names tell rows from columns. */
JsonArray *nf_json_table_read (JsonNode *node, gboolean *is_oriented);

/* Adds the puzzle in a string or an array, or its problem. FALSE where @node is not meant as one,
 * though it may hold some. Unless it @is_expected to be one, it must look the part. */
gboolean nf_json_read_puzzle (JsonNode *node, gboolean is_expected, guint64 line, GArray *records);

/* Adds the game in an object that “convert --json” wrote. FALSE for any other. */
gboolean nf_json_read_game (JsonNode *node, guint64 line, GArray *records);

/* Whether a member beside a puzzle looks like progress or notes, by its name or its size. */
gboolean nf_json_member_is_work (NfSpan name, NfSpan value);

/* Whether the cells of the puzzle @node have notes, or flags that tell clues from entries. */
gboolean nf_json_cells_have_work (JsonNode *node);

/* An array or object under way. An object is gone through once for each rank of name, until one
 * yields records. */
typedef struct
{
  const char *start;
  const char *next;
  NfNameRank rank;
  guint ranks_seen; /* a bit for each */
  guint ranks_of_work;
  guint records_before;
  gboolean is_expected;
} NfJsonFrame;

/* Goes through a document for its puzzles, one step at a time. */
typedef struct
{
  GArray *records;
  GArray *omissions; /* NULL once work was left out; once is enough for a whole library */
  guint added;       /* the reader takes them away between steps */
  JsonParser *parser;
  NfJsonFrame frames[NF_MAX_NESTING];
  int depth;
  const char *counted; /* the place whose line is known */
  guint64 line;
} NfJsonWalk;

/* @document has passed nf_json_scan(), and lasts until the steps are over. */
void nf_json_walk_start (NfJsonWalk *json, NfSpan document, guint64 line);
/* FALSE once the document is done. */
gboolean nf_json_walk_step (NfJsonWalk *json);
