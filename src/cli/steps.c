#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/step-output.h"
#include "run/stream.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct
{
  NfStreamOptions stream;
  gboolean as_json;
  gboolean resumes;
} Steps;

static gboolean
print_step (const NfFrame *frame, gpointer user_data)
{
  const NfSolving *solving = user_data;

  nf_print_step (frame->step, &frame->before, solving->puzzle, frame->index, solving->as_json);
  /* Billions of steps may follow, so do not go on into a full disk. */
  return !g_cancellable_is_cancelled (nf_output_get_cancellable ());
}

static void
print_summary_text (const NfSummary *summary, NfStrategy strategy)
{
  g_autofree char *time = nf_format_duration (summary->seconds);
  /* Translators: the name of a strategy, a result such as “Solved”, three counts and a time. */
  g_autofree char *figures = g_strdup_printf (
      _ ("%s: %s. Deductions: %s. Guesses: %s. Backtracks: %s. Time: %s."),
      nf_strategy_name (strategy), nf_result_name (summary->result),
      nf_count_text (summary->counts.deductions).text, nf_count_text (summary->counts.guesses).text,
      nf_count_text (summary->counts.backtracks).text, time);

  if (summary->result == NF_RESULT_STUCK)
    nf_print_stuck (summary->would_help, 0, FALSE);
  nf_print ("%s\n%s\n", figures, nf_grid_to_line (&summary->grid).text);
}

static NfExitStatus
solve_puzzle (const NfInputItem *item, gpointer user_data)
{
  const Steps *steps = user_data;
  const NfPuzzle puzzle = steps->resumes ? nf_input_item_resume (item) : item->record->game.puzzle;
  NfSolving solving = { item->number, steps->stream.strategy, steps->as_json };

  if (!steps->as_json)
    nf_print_puzzle_heading (item->number, item->is_first);

  const NfSummary summary =
      nf_stream_steps (&puzzle, &steps->stream, print_step, nf_show_solve_progress, &solving,
                       nf_output_get_cancellable ());

  if (steps->as_json)
    nf_print_summary_json (&summary, &solving);
  else
    print_summary_text (&summary, solving.strategy);
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_steps (NfCall *call)
{
  NfSteering steering = { .options = nf_logic_default_options };
  Steps steps = { .stream = { NF_STRATEGY_DEFAULT, NF_DEFAULT_MAX_STEPS, 1, G_MAXUINT64,
                              &steering } };
  NfTechniqueSet switched_off = 0;
  gboolean easiest_first = FALSE;
  gboolean summary_only = FALSE;
  const GOptionEntry options[] = {
    nf_strategy_option (&steps.stream.strategy),
    nf_without_option (&switched_off),
    { "easiest-first", 0, 0, G_OPTION_ARG_NONE, &easiest_first,
      N_ ("Take the easiest deduction each time, and leave none out"), NULL },
    nf_json_option (&steps.as_json),
    { "resume", 0, 0, G_OPTION_ARG_NONE, &steps.resumes,
      N_ ("Start a game from the player’s position, not from its clues"), NULL },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &summary_only, N_ ("Leave the steps out"), NULL },
    nf_option ("from", nf_read_ordinal, &steps.stream.first,
               N_ ("Begin at step N, counting from 1"), "N"),
    nf_option ("count", nf_read_number, &steps.stream.count, N_ ("Print at most K steps"), "K"),
    nf_max_steps_option (&steps.stream.max_steps),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  if ((switched_off != 0 || easiest_first) && steps.stream.strategy != NF_STRATEGY_LOGIC)
    /* Translators: the argument is an option, such as --without. */
    return nf_command_fail (_ ("%s applies only to the strategy “logic”"),
                            easiest_first ? "--easiest-first" : "--without");

  steering.options.techniques &= ~switched_off;
  if (easiest_first)
    steering.options.order = NF_PATH_EASIEST_FIRST;
  if (summary_only)
    steps.stream.count = 0;
  return nf_read_input (call->files, &(NfInputHandlers){ .item = solve_puzzle }, &steps);
}
