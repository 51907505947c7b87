#include "run/tree.h"
#include "cli/input.h"
#include "cli/json-output.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/step-output.h"
#include "words/numbers.h"
#include "words/tree-text.h"

#include <glib/gi18n.h>

typedef struct
{
  NfStrategy strategy;
  guint64 depth;
  guint64 max_steps;
  gboolean as_json;
  guint64 puzzle; /* the one being printed, in each puzzle's own copy */
} TreeCommand;

static void
print_json (const NfTreeNode *node, guint64 puzzle)
{
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzle", puzzle);
  json_object_set_int_member (json, "step", node->step);
  json_object_set_int_member (json, "depth", node->level);
  json_object_set_array_member (json, "place", nf_json_candidates (&node->placed, 1));
  json_object_set_int_member (json, "guesses", node->cost.guesses);
  json_object_set_int_member (json, "backtracks", node->cost.backtracks);
  nf_json_print (json);
}

static void
print_text (const NfTreeNode *node)
{
  g_autofree char *title = nf_tree_node_title (node);
  g_autofree char *cost = nf_describe_cost (node->cost);
  /* Translators: a step’s number, and words such as “18 guesses, 6 backtracks”. */
  g_autofree char *figures =
      g_strdup_printf (_ ("step %s: %s"), nf_count_text (node->step).text, cost);

  nf_print ("%*s%s%s  %s\n", 2 * node->level, "", title, node->end != 0 ? " ✗" : "",
            node->level > 0 ? figures : cost);
}

static gboolean
print_node (const NfTreeNode *node, gpointer user_data)
{
  const TreeCommand *command = user_data;

  if (!command->as_json)
    print_text (node);
  else if (node->level > 0)
    print_json (node, command->puzzle);
  return (guint64) node->level < command->depth
         && !g_cancellable_is_cancelled (nf_output_get_cancellable ());
}

static NfExitStatus
print_tree (const NfInputItem *item, gpointer user_data)
{
  static const NfTreeOptions whole = { G_MAXUINT64, FALSE, NF_NO_STRATEGY };
  TreeCommand command = *(const TreeCommand *) user_data;
  g_autoptr (NfRun) run = nf_run_new (&item->record->game.puzzle, command.strategy);

  command.puzzle = item->number;
  if (!command.as_json)
    nf_print_puzzle_heading (item->number, item->is_first);
  nf_run_execute (run, command.max_steps, nf_output_get_cancellable ());
  nf_run_visit_tree (run, &whole, print_node, &command, NULL);

  const NfResult result = nf_run_get_summary (run).result;

  if (!command.as_json)
    nf_print ("%s\n", nf_result_name (result));
  else if (result == NF_RESULT_STOPPED)
    /* Translators: the argument is the puzzle’s number. */
    nf_input_item_warn (item, _ ("puzzle %s reached --max-steps, so its tree is only a part"),
                        nf_count_text (item->number).text);
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_tree (NfCall *call)
{
  TreeCommand command = { NF_STRATEGY_BACKTRACKING, 4, NF_DEFAULT_MAX_STEPS, FALSE, 0 };
  const GOptionEntry options[] = {
    nf_strategy_option (&command.strategy),
    nf_option ("depth", nf_read_number, &command.depth,
               N_ ("Print the guesses down to depth N (default: 4)"), "N"),
    nf_json_option (&command.as_json),
    nf_max_steps_option (&command.max_steps),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  return nf_read_input (call->files, &(NfInputHandlers){ .item = print_tree }, &command);
}
