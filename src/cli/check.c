#include "cli/input.h"
#include "cli/json-output.h"
#include "cli/options.h"
#include "cli/output.h"
#include "diagnosis/diagnosis.h"
#include "diagnosis/mistakes.h"
#include "hint/reason.h"
#include "picture/reading.h"
#include "words/game-text.h"
#include "words/names.h"
#include "words/verdict-text.h"

#include <glib/gi18n.h>

enum
{
  NAMES_PER_LINE = 15
};

static JsonArray *
fixes_to_json (const GArray *fixes)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < fixes->len; i++)
    {
      const NfFix *fix = &g_array_index (fixes, NfFix, i);
      JsonArray *edits = json_array_new ();

      for (int j = 0; j < fix->n_edits; j++)
        json_array_add_array_element (edits,
                                      nf_json_candidate (fix->edits[j].cell, fix->edits[j].digit));
      json_array_add_array_element (list, edits);
    }
  return list;
}

/* @mistakes is NULL unless the input is a game. */
static void
print_json (const NfVerdict *verdict, const NfMistakes *mistakes, const NfInputItem *item)
{
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzle", item->number);
  json_object_set_string_member (json, "verdict", nf_verdict_kind_id (verdict->kind));
  json_object_set_int_member (json, "solutions", verdict->solutions);
  json_object_set_boolean_member (json, "exact", verdict->exact);
  if (verdict->kind != NF_VERDICT_UNIQUE)
    {
      json_object_set_array_member (json, "cells", nf_json_cells (verdict->cells));
      json_object_set_array_member (json, "fixes", fixes_to_json (verdict->fixes));
    }
  else if (mistakes != NULL)
    {
      json_object_set_array_member (json, "wrong_entries", nf_json_cells (mistakes->entries));
      json_object_set_array_member (json, "wrong_notes", nf_json_cells (mistakes->notes));
    }
  if (item->record->reading != NULL)
    json_object_set_array_member (json, "doubtful",
                                  nf_json_cells (item->record->reading->doubtful));
  nf_json_print (json);
}

static void
print_cell_names (NfCellSet cells)
{
  while (!nf_cells_is_empty (cells))
    {
      g_autoptr (GString) line = g_string_new ("   ");

      for (int i = 0; i < NAMES_PER_LINE && !nf_cells_is_empty (cells); i++)
        g_string_append_printf (line, " %s", nf_cell_name (nf_cells_take_first (&cells)).text);
      nf_print ("%s\n", line->str);
    }
}

static void
print_text (const NfVerdict *verdict, const NfPuzzle *puzzle, guint64 number)
{
  g_autofree char *headline = nf_verdict_headline (verdict);
  g_autofree char *detail = nf_verdict_detail (verdict, puzzle);

  /* Translators: a puzzle's number, and its verdict, such as "One solution". */
  nf_print (_ ("Puzzle %llu: %s\n"), (unsigned long long) number, headline);
  if (detail != NULL)
    nf_print ("  %s\n", detail);
  print_cell_names (verdict->cells);
  for (guint i = 0; i < verdict->fixes->len; i++)
    {
      g_autofree char *question =
          nf_fix_question (&g_array_index (verdict->fixes, NfFix, i), puzzle);

      nf_print ("  %s\n", question);
    }
  if (verdict->solutions == 0 && verdict->fixes->len == 0 && !verdict->marks_at_fault)
    nf_print ("  %s\n", _ ("No single repair leaves exactly one solution."));
}

static void
print_mistakes (const NfGame *game, const NfMistakes *mistakes)
{
  g_autofree char *where = nf_mistakes_text (mistakes, NF_CHECK_WHERE);

  nf_print ("  %s\n", where);
  NF_FOR_EACH_CELL (cell, nf_mistakes_cells (mistakes))
    {
      g_autoptr (NfReason) reason = nf_reason_find (game, cell, NULL);
      g_autofree char *why = nf_reason_text (reason);

      nf_print ("    %s\n", why);
    }
}

/* What may have been misread is asked about, and is no mistake yet. */
static void
print_findings (const NfRecord *record, NfMistakes mistakes)
{
  const NfCellSet suspects = nf_picture_reading_find_suspects (record->reading, &mistakes);

  NF_FOR_EACH_CELL (cell, suspects)
    {
      g_autofree char *question = nf_doubt_question (&record->game, cell);

      nf_print ("  %s %s\n", question,
                nf_cells_has (mistakes.entries, cell) ? _ ("If it is right, it is a mistake.")
                                                      : _ ("The check depends on it."));
    }
  mistakes.entries = nf_cells_without (mistakes.entries, suspects);
  if (nf_cells_is_empty (suspects) || nf_mistakes_exist (&mistakes))
    print_mistakes (&record->game, &mistakes);
}

static NfExitStatus
check_item (const NfInputItem *item, gpointer user_data)
{
  const gboolean *json = user_data;
  const NfGame *game = &item->record->game;
  g_autoptr (NfVerdict) verdict = nf_diagnose (&game->puzzle, NULL);
  NfMistakes mistakes = { 0 };

  if (item->record->is_game)
    nf_mistakes_find (game, &mistakes);
  if (*json)
    print_json (verdict, item->record->is_game ? &mistakes : NULL, item);
  else
    {
      print_text (verdict, &game->puzzle, item->number);
      if (nf_game_has_work (game))
        print_findings (item->record, mistakes);
    }
  return verdict->kind == NF_VERDICT_UNIQUE ? NF_EXIT_OK : NF_EXIT_NOT_UNIQUE;
}

NfExitStatus
nf_command_check (NfCall *call)
{
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    nf_json_option (&json),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  return nf_read_input (call->files, &(NfInputHandlers){ .item = check_item }, &json);
}
