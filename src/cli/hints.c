#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/step-output.h"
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
  if (nf_grid_has_clash (grid))
    return _ ("Some clues repeat; “ninefold-cli check” shows which.");
  if (nf_grid_is_full (grid))
    return _ ("The grid is full.");
  if (hints->techniques != 0)
    return _ ("None of the techniques named applies here.");
  return _ ("Nothing can be deduced: every candidate is part of some solution.");
}

static NfExitStatus
list_hints (const NfInputItem *item, gpointer user_data)
{
  const Hints *hints = user_data;
  const NfPuzzle puzzle = nf_input_item_resume (item);
  const guint64 number = item->number;
  NfPosition position;

  nf_position_init (&position, &puzzle);
  if (nf_progress_is_due ())
    /* Translators: the argument is the puzzle’s number. */
    nf_progress_show (_ ("Looking for deductions in puzzle %s…"), nf_count_text (number).text);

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
nf_command_hints (NfCall *call)
{
  Hints hints = { .options = nf_logic_default_options };
  NfTechniqueSet switched_off = 0;
  const GOptionEntry options[] = {
    nf_option ("technique", nf_read_techniques, &hints.techniques,
               N_ ("List only these techniques, such as x-wing,aic"), N_ ("ID[,ID…]")),
    nf_without_option (&switched_off),
    nf_json_option (&hints.as_json),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;

  hints.options.techniques &= ~switched_off;
  return nf_read_input (call->files, &(NfInputHandlers){ .item = list_hints }, &hints);
}
