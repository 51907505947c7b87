/* One small JSON object as a tree, for the formats that are written in JSON. */

#include "formats/readers/json.h"

#include <string.h>

enum
{
  LARGEST_GAME = 128 * 1024
};

JsonNode *
nf_json_peek_object (NfInput *input, const char *needle, gsize *size)
{
  if (nf_input_peek (input, nf_input_span (input, " \t")) != '{'
      || nf_json_scan (input, size) != NF_JSON_WHOLE || *size > LARGEST_GAME
      || memmem (nf_input_bytes (input), *size, needle, strlen (needle)) == NULL)
    return NULL;

  g_autofree char *text = g_utf8_make_valid (nf_input_bytes (input), *size);

  return json_from_string (text, NULL);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

gint64
nf_json_get_int (JsonNode *node, gint64 fallback)
{
  return holds (node, G_TYPE_INT64) || holds (node, G_TYPE_BOOLEAN) ? json_node_get_int (node)
                                                                    : fallback;
}

const char *
nf_json_get_string (JsonNode *node, const char *fallback)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : fallback;
}

JsonNode *
nf_json_get_member (JsonNode *node, const char *name)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_object_get_member (json_node_get_object (node), name)
                                        : NULL;
}

JsonNode *
nf_json_get_element (JsonNode *node, guint index)
{
  return holds (node, JSON_TYPE_ARRAY) && index < json_array_get_length (json_node_get_array (node))
             ? json_array_get_element (json_node_get_array (node), index)
             : NULL;
}
