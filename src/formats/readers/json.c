/* JSON documents, one after another. Once one is an object, the input is JSON Lines to its end;
 * but among lines of puzzles, each is a record by itself. */
#include "formats/readers/json.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

typedef enum
{
  STEP_SCAN,
  STEP_START,
  STEP_WALK,
} JsonStep;

typedef struct
{
  NfJsonWalk walk;
  JsonStep step;
  NfJsonScan ahead; /* what the window starts with */
  gsize end;        /* of that document, or its fault */
  gboolean is_json_lines;
  gboolean is_in_listing;
} JsonStream;

static NfJsonScan
scan_document (NfInput *input, gsize *end)
{
  return nf_is_one_of (nf_input_peek (input, nf_input_span (input, " \t")), "[{")
             ? nf_json_scan (input, end)
             : NF_JSON_NONE;
}

static void
clear_json (gpointer document)
{
  g_object_unref (((JsonStream *) document)->walk.parser);
}

gboolean
nf_recognise_json (NfScan *scan)
{
  const gboolean is_in_listing = scan->listing.place >= NF_LISTING_WITHIN;
  gsize end = 0;
  const NfJsonScan ahead = scan_document (&scan->input, &end);

  if (ahead == NF_JSON_NONE || (is_in_listing && ahead != NF_JSON_WHOLE))
    return FALSE;
  *(JsonStream *) nf_scan_start_document (scan, sizeof (JsonStream), clear_json) =
      (JsonStream){ { scan->records, scan->omissions, .parser = json_parser_new () },
                    STEP_START,
                    ahead,
                    end,
                    .is_in_listing = is_in_listing };
  return TRUE;
}

static void
refuse_line (NfScan *scan)
{
  NfInputLine line;

  if (!nf_input_peek_line (&scan->input, 0, &line))
    {
      nf_scan_end_document (scan);
      return;
    }

  const NfSpan text = nf_span_strip ((NfSpan){ line.bytes, line.bytes + line.size }, " \t,;\x1a");

  if (nf_span_length (text) > 0 && *text.start != '#' && !nf_span_starts_with (text, "//")
      && !nf_span_starts_with (text, "```"))
    nf_records_refuse (scan->records, scan->input.line, _ ("this is not valid JSON"));
  nf_input_skip (&scan->input, line.next, 1);
}

/* With a document on each line, a broken one is a bad record; one that was cut short shows its
 * fault within the next two. Otherwise nothing can be trusted. */
static void
refuse_broken (NfScan *scan, JsonStream *json, gsize fault)
{
  NfInput *input = &scan->input;
  const guint64 lines = nf_count_lines (nf_input_bytes (input), fault);
  const gboolean is_cut_off = fault >= nf_input_size (input);
  NfInputLine line;

  json->is_json_lines = json->is_json_lines
                        || (lines <= 2 && nf_input_peek_line (input, 0, &line)
                            && line.bytes[0] == '{' && nf_input_peek (input, line.next) == '{');
  if (json->is_json_lines)
    refuse_line (scan);
  else
    nf_input_fail (input, NF_READ_ERROR_INVALID, input->line + lines, "%s",
                   is_cut_off ? _ ("the JSON document is cut off here")
                              : _ ("this is not valid JSON"));
}

static void
start_document (NfScan *scan, JsonStream *json)
{
  const char *bytes = nf_input_bytes (&scan->input);
  const NfSpan document = { bytes + strspn (bytes, " \t"), bytes + json->end };

  if (json->is_in_listing)
    nf_scan_note_puzzle (scan);
  else
    nf_scan_end_rows (scan, FALSE);
  json->is_json_lines |= *document.start == '{';
  nf_json_walk_start (&json->walk, document, scan->input.line);
}

void
nf_read_json (NfScan *scan)
{
  NfInput *input = &scan->input;
  JsonStream *json = scan->document;

  switch (json->step)
    {
    case STEP_SCAN:
      json->ahead = scan_document (input, &json->end);
      json->step = STEP_START;
      break;
    case STEP_START:
      json->step = json->ahead == NF_JSON_WHOLE ? STEP_WALK : STEP_SCAN;
      if (json->ahead == NF_JSON_WHOLE)
        start_document (scan, json);
      else if (json->ahead == NF_JSON_BROKEN)
        refuse_broken (scan, json, json->end);
      else if (json->is_json_lines)
        refuse_line (scan);
      else
        nf_scan_end_document (scan);
      break;
    case STEP_WALK:
      if (nf_json_walk_step (&json->walk))
        break;
      if (json->is_in_listing && json->walk.added == 0)
        nf_records_refuse (scan->records, input->line, _ ("this is not a puzzle of 81 cells"));
      /* The rest of its line goes with the document, unless there is more on it. */
      nf_input_skip (input, json->end, nf_count_lines (nf_input_bytes (input), json->end));
      nf_input_skip (input, nf_input_span (input, " \t,;"), 0);
      json->step = STEP_SCAN;
      if (json->is_in_listing)
        nf_scan_end_document (scan);
      break;
    }
}
