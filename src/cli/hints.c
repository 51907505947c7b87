#include "cli/command.h"
#include "cli/output.h"
#include "cli/resume.h"
#include "cli/step-output.h"
#include "cli/summary-output.h"
#include "cli/technique-list.h"
#include "logic/logic.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct
{
  NfTechniqueSet techniques;
  NfLogicOptions options;
  gboolean as_json;
} Hints;

static const char *
why_there_are_none (const Hints *hints, const NfGrid *grid)
{
  if (!nf_cells_is_empty (nf_grid_clashing_cells (grid)))
    return _ ("Some clues repeat; “ninefold-cli check” shows which.");
  if (nf_cells_equal (nf_grid_filled_cells (grid), NF_ALL_CELLS))
    return _ ("The grid is full.");
  if (hints->techniques != 0)
    return _ ("None of the techniques named applies here.");
  return _ ("Nothing can be deduced: every candidate is part of some solution.");
}

static void
show_progress (guint64 number)
{
  if (!nf_progress_is_due ())
    return;

  g_autofree char *count = nf_format_count (number);

  /* Translators: the argument is the puzzle’s number. */
  nf_progress_show (_ ("Looking for deductions in puzzle %s…"), count);
}

static NfExitStatus
list_hints (const NfInputItem *item, gpointer user_data)
{
  const Hints *hints = user_data;
  const NfPuzzle puzzle = nf_resume (item);
  const guint64 number = item->number;
  NfPosition position;

  nf_position_init (&position, &puzzle);
  show_progress (number);

  g_autoptr (GPtrArray) steps =
      nf_logic_find_hints (&position, hints->techniques, &hints->options, NULL);
  g_autoptr (NfStep) way_on = steps->len == 0 && hints->techniques == 0
                                  ? nf_logic_find_easiest (&position, NULL, NULL)
                                  : NULL;

  if (!hints->as_json)
    nf_print_puzzle_heading (number, item->is_first);

  for (guint i = 0; i < steps->len; i++)
    nf_print_step (steps->pdata[i], &position, number, i + 1, hints->as_json);
  if (way_on != NULL)
    nf_print_stuck (way_on->technique, number, hints->as_json);
  else if (steps->len == 0 && !hints->as_json)
    nf_print ("%s\n", why_there_are_none (hints, &position.grid));
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_hints (int argc, char **argv)
{
  Hints hints = { .options = nf_logic_default_options };
  NfTechniqueSet switched_off = 0;
  g_auto (GStrv) without = NULL;
  g_auto (GStrv) techniques = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry options[] = {
    { "technique", 0, 0, G_OPTION_ARG_STRING_ARRAY, &techniques,
      N_ ("List only these techniques, such as x-wing,aic"), N_ ("ID[,ID…]") },
    nf_without_option (&without),
    { "json", 0, 0, G_OPTION_ARG_NONE, &hints.as_json, N_ ("Print one JSON object a line"), NULL },
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("List the deductions available in a position"), options,
                         &files)
      || !nf_parse_techniques ("--technique", techniques, &hints.techniques)
      || !nf_parse_techniques ("--without", without, &switched_off))
    return NF_EXIT_ERROR;

  hints.options.techniques &= ~switched_off;
  return nf_read_input (files, &(NfInputHandlers){ .item = list_hints }, &hints);
}
