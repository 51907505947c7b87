/* sudoku.coach's states: “SCv7_32_”, then JSON that is compressed and written in base 32. */
#include "formats/readers/json.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

#define PROGRAM "sudoku.coach"
#define PREFIX "SCv7_32_"

enum
{
  LONGEST_RULE_NAME = 32
};

static GBytes *
decode_base_32 (const char *text)
{
  static const char alphabet[] = "0123456789abcdefghijklmnopqrstuv";
  GByteArray *bytes = g_byte_array_new ();
  guint bits = 0;

  for (int count = 0; nf_is_one_of (*text, alphabet); text++)
    {
      bits = (bits & 0xff) << 5 | (strchr (alphabet, *text) - alphabet);
      count += 5;
      if (count >= 8)
        {
          count -= 8;
          g_byte_array_append (bytes, &(guint8){ bits >> count }, 1);
        }
    }
  return g_byte_array_free_to_bytes (bytes);
}

/* (nullable) It is read to its end, where the checksum is. */
static JsonNode *
unpack (const char *text, gboolean *is_too_large)
{
  g_autoptr (GBytes) packed = decode_base_32 (text);
  g_autoptr (GInputStream) memory = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (memory, G_CONVERTER (zlib));
  JsonNode *root = NULL;
  NfInput input;
  gsize size = 0;

  nf_input_init (&input, nf_read_stream, stream);
  *is_too_large = !nf_input_read_all (&input) && input.bytes_read > NF_MAX_DOCUMENT_BYTES;
  if (input.error == NULL)
    root = nf_json_peek_object (&input, "{", &size);
  nf_input_clear (&input);
  return root;
}

static const char *
get_text (JsonNode *root, const char *name)
{
  return nf_json_get_string (nf_json_get_member (root, name), "");
}

/* (nullable) */
static const char *
find_variant (JsonNode *root)
{
  JsonNode *rule = nf_json_get_element (nf_json_get_member (root, "givenConstraints"), 0);
  JsonNode *regions = nf_json_get_member (root, "regions");
  const char *name = get_text (rule, "type");
  const gboolean is_a_word = *name != '\0' && strlen (name) <= LONGEST_RULE_NAME
                             && nf_span_is_all (nf_span_of (name), NF_LETTERS G_CSET_DIGITS);

  if (rule != NULL)
    return is_a_word ? name : _ ("extra rules");
  for (int cell = 0; regions != NULL && cell < NF_CELLS; cell++)
    if (nf_json_get_int (nf_json_get_element (regions, cell), -1)
        != nf_json_get_int (nf_json_get_element (regions, 0), 0) + nf_cell_box (cell))
      return _ ("jigsaw");
  return NULL;
}

static gboolean
read_digits (const char *text, NfGrid *grid)
{
  return *text == '\0' || nf_grid_from_line (grid, text);
}

/* Twice the mask of each cell, between dashes. */
static gboolean
read_notes (const char *text, NfCandidateSet *notes)
{
  g_auto (GStrv) masks = g_strsplit (text, "-", NF_CELLS);

  for (int cell = 0; masks[cell] != NULL; cell++)
    {
      guint64 mask = 0;

      if (*masks[cell] != '\0'
          && !g_ascii_string_to_unsigned (masks[cell], 10, 0, 2 * NF_ALL_DIGITS + 1, &mask, NULL))
        return FALSE;
      notes->in[cell] = mask / 2;
    }
  return TRUE;
}

static void
read_state (JsonNode *root, guint64 line, GArray *records)
{
  const gint64 side = nf_json_get_int (nf_json_get_member (root, "gridSize"), NF_SIDE);
  const char *variant = find_variant (root);
  NfGame game = { 0 };

  if (side != NF_SIDE && side > 0 && side < NF_CELLS)
    nf_records_refuse_size (records, line, side);
  else if (variant != NULL)
    nf_records_refuse_variant (records, line, variant);
  else if (!nf_grid_from_line (&game.puzzle.clues, get_text (root, "givenDigits"))
           || !read_digits (get_text (root, "userDigits"), &game.entries)
           || !read_notes (get_text (root, "userCellCandidates"), &game.notes))
    nf_records_refuse_damaged (records, line, PROGRAM);
  else
    nf_records_add_game (records, line, &game);

  /* A corner mark says where a digit may go in its box, not what a cell may hold. */
  if (strpbrk (get_text (root, "userBoxCandidates"), "123456789") != NULL
      || strpbrk (get_text (root, "userColours"), "0123456789") != NULL
      || *get_text (root, "userCellCandidatesColours") != '\0')
    nf_records_warn (records, line, _ ("the game’s corner marks and colours are left out"));
}

gboolean
nf_read_sudoku_coach (NfScan *scan)
{
  const char *state = strstr (scan->word, "SCv");
  const guint64 line = scan->line.number;
  gboolean is_too_large = FALSE;

  if (state == NULL || !g_ascii_isdigit (state[3]) || strchr (state, '_') == NULL)
    return FALSE;

  const gboolean is_known = g_str_has_prefix (state, PREFIX);
  g_autoptr (JsonNode) root = is_known ? unpack (state + strlen (PREFIX), &is_too_large) : NULL;

  if (!is_known)
    nf_records_refuse_version (scan->found, line, PROGRAM);
  else if (root != NULL)
    read_state (root, line, scan->found);
  else if (is_too_large)
    nf_records_refuse (scan->found, line,
                       _ ("unpacked, this link is larger than the limit of %d MiB"),
                       NF_MAX_DOCUMENT_MEBIBYTES);
  else
    nf_records_refuse_damaged (scan->found, line, PROGRAM);
  return TRUE;
}
