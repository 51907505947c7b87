/* A player's work in JSON. Ninefold's own is read. That of others is only noticed, since no two
 * programs lay it out alike. */

#include "core/notes.h"
#include "formats/readers/json.h"
#include "formats/split/field-value.h"

#include <glib/gi18n.h>

/* Reads the digits among the first @length characters of @text. FALSE where there are others. */
static gboolean
read_digits (const char *text, gsize length, NfDigits *digits)
{
  *digits = nf_span_digits ((NfSpan){ text, text + length });
  return strspn (text, ".123456789") >= length;
}

gboolean
nf_json_read_game (JsonNode *node, guint64 line, GArray *records)
{
  const char *candidates = nf_json_get_string (nf_json_get_member (node, "candidates"), NULL);
  JsonNode *notes = nf_json_get_member (node, "notes");
  NfCandidateSet left = { 0 };
  NfGame game = { 0 };

  if (!nf_grid_from_line (&game.puzzle.clues,
                          nf_json_get_string (nf_json_get_member (node, "clues"), ""))
      || !nf_grid_from_line (&game.entries,
                             nf_json_get_string (nf_json_get_member (node, "entries"), "")))
    return FALSE;

  const NfPosition board = nf_game_board (&game);
  gboolean is_sound = candidates == NULL || strlen (candidates) == (gsize) NF_CELLS * NF_SIDE;

  for (int cell = 0; cell < NF_CELLS && is_sound; cell++)
    {
      const char *noted =
          notes != NULL ? nf_json_get_string (nf_json_get_element (notes, cell), "?") : "";

      is_sound = read_digits (noted, strlen (noted), &game.notes.in[cell])
                 && (candidates == NULL || board.grid.digits[cell] != 0
                     || read_digits (candidates + (gsize) cell * NF_SIDE, NF_SIDE, &left.in[cell]));
    }
  if (!is_sound)
    return FALSE;

  /* Beside notes, the candidates show which of them are complete. Alone, they are the puzzle's. */
  if (candidates != NULL && notes == NULL)
    game.puzzle = (NfPuzzle){ .clues = game.puzzle.clues, .marks = left, .has_marks = TRUE };
  for (int cell = 0; cell < NF_CELLS && candidates != NULL && notes != NULL; cell++)
    if ((board.candidates.in[cell] & ~left.in[cell]) != 0)
      nf_notes_mark_complete (&game, nf_cells_of (cell));
  if (nf_game_has_work (&game))
    nf_records_add_game (records, line, &game);
  else
    nf_records_add (records, line, &game.puzzle);
  if (nf_json_get_element (nf_json_get_member (node, "doubtful"), 0) != NULL)
    nf_records_warn (records, line,
                     _ ("the list of doubtful cells is left out; compare them with the picture"));
  return TRUE;
}

gboolean
nf_json_member_is_work (NfSpan name, NfSpan value)
{
  const gboolean is_string = *value.start == '"';
  const gsize cells = nf_span_count (value, is_string ? ".0123456789" : ",");

  return nf_is_one_of (*value.start, "[{\"") && nf_span_count (value, "123456789") > 0
         && (cells >= NF_CELLS - 1 || (!is_string && nf_name_is_work (name)));
}

/* @seen has a bit for each way in which the flags of a filled cell were set. */
static gboolean
find_work (JsonNode *node, guint64 *seen)
{
  for (guint i = 0; nf_json_get_element (node, i) != NULL; i++)
    if (find_work (nf_json_get_element (node, i), seen))
      return TRUE;
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;

  g_autoptr (GList) names = json_object_get_members (json_node_get_object (node));
  gboolean is_filled = FALSE;
  guint flags = 0;

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *member = nf_json_get_member (node, name->data);

      if (nf_json_get_element (member, 0) != NULL && nf_name_is_work (nf_span_of (name->data)))
        return TRUE;
      if (JSON_NODE_HOLDS_VALUE (member) && json_node_get_value_type (member) == G_TYPE_BOOLEAN)
        flags = flags * 2 + json_node_get_boolean (member);
      else if (nf_name_triple_part (nf_span_of (name->data)) == NF_TRIPLE_VALUE)
        is_filled |= nf_json_get_int (member, 0) > 0
                     || strpbrk (nf_json_get_string (member, ""), "123456789") != NULL;
    }
  *seen |= (guint64) is_filled << flags % 64;
  return (*seen & (*seen - 1)) != 0;
}

gboolean
nf_json_cells_have_work (JsonNode *node)
{
  return find_work (node, &(guint64){ 0 });
}
