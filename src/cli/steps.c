#include "cli/output.h"
#include "cli/resume.h"
#include "cli/step-output.h"
#include "cli/strategy-options.h"
#include "cli/summary-output.h"
#include "cli/technique-list.h"
#include "run/stream.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct
{
  NfStreamOptions stream;
  NfSteering steering;
  gboolean as_json;
  gboolean resumes;
  guint64 puzzle; /* the one being solved, in each puzzle's own copy */
} Steps;

static gboolean
print_step (const NfFrame *frame, gpointer user_data)
{
  Steps *steps = user_data;

  nf_print_step (frame->step, &frame->before, steps->puzzle, frame->index, steps->as_json);
  /* Billions of steps may follow, so do not go on into a full disk. */
  return !g_cancellable_is_cancelled (nf_output_get_cancellable ());
}

static void
show_progress (const NfSummary *summary, gpointer user_data)
{
  Steps *steps = user_data;

  /* The steps that were asked for should not wait in the buffer for the end of a long run. */
  nf_output_flush ();
  nf_show_solve_progress (summary, steps->stream.strategy, steps->puzzle);
}

static void
print_summary_text (const NfSummary *summary, NfStrategy strategy)
{
  g_autofree char *deductions = nf_format_count (summary->counts.deductions);
  g_autofree char *guesses = nf_format_count (summary->counts.guesses);
  g_autofree char *backtracks = nf_format_count (summary->counts.backtracks);
  g_autofree char *time = nf_format_duration (summary->seconds);
  const NfGridLine grid = nf_grid_to_line (&summary->grid);
  /* Translators: the name of a strategy, a result such as “Solved”, three counts and a time. */
  g_autofree char *figures =
      g_strdup_printf (_ ("%s: %s. Deductions: %s. Guesses: %s. Backtracks: %s. Time: %s."),
                       nf_strategy_name (strategy), nf_result_name (summary->result), deductions,
                       guesses, backtracks, time);

  if (summary->result == NF_RESULT_STUCK)
    nf_print_stuck (summary->would_help, 0, FALSE);
  nf_print ("%s\n%s\n", figures, grid.text);
}

static NfExitStatus
solve_puzzle (const NfInputItem *item, gpointer user_data)
{
  Steps steps = *(const Steps *) user_data;
  const NfPuzzle puzzle = steps.resumes ? nf_resume (item) : item->record->game.puzzle;

  steps.puzzle = item->number;
  if (!steps.as_json)
    nf_print_puzzle_heading (item->number, item->is_first);

  const NfSummary summary = nf_stream_steps (&puzzle, &steps.stream, print_step, show_progress,
                                             &steps, nf_output_get_cancellable ());

  if (steps.as_json)
    nf_print_summary_json (&summary, steps.stream.strategy, item->number);
  else
    print_summary_text (&summary, steps.stream.strategy);
  return NF_EXIT_OK;
}

static gboolean
parse_steering (GStrv without, gboolean easiest_first, Steps *steps)
{
  NfTechniqueSet switched_off = 0;

  if (!nf_parse_techniques ("--without", without, &switched_off))
    return FALSE;
  if ((without != NULL || easiest_first) && steps->stream.strategy != NF_STRATEGY_LOGIC)
    {
      /* Translators: the argument is an option, such as --without. */
      nf_command_fail (_ ("%s applies only to the strategy “logic”"),
                       easiest_first ? "--easiest-first" : "--without");
      return FALSE;
    }

  steps->steering.options = nf_logic_default_options;
  steps->steering.options.techniques &= ~switched_off;
  if (easiest_first)
    steps->steering.options.order = NF_PATH_EASIEST_FIRST;
  steps->stream.steering = &steps->steering;
  return TRUE;
}

static gboolean
parse_options (int argc, char **argv, Steps *steps, GStrv *files)
{
  g_autofree char *strategy_help = nf_describe_strategy_option (NF_STRATEGY_DEFAULT);
  g_autofree char *strategy = NULL;
  g_autofree char *from = NULL;
  g_autofree char *count = NULL;
  g_autofree char *max_steps = NULL;
  g_auto (GStrv) without = NULL;
  gboolean easiest_first = FALSE;
  gboolean summary_only = FALSE;
  const GOptionEntry options[] = {
    { "strategy", 0, 0, G_OPTION_ARG_STRING, &strategy, strategy_help, "S" },
    nf_without_option (&without),
    { "easiest-first", 0, 0, G_OPTION_ARG_NONE, &easiest_first,
      N_ ("Take the easiest deduction each time, and leave none out"), NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &steps->as_json, N_ ("Print one JSON object a line"), NULL },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &steps->resumes,
      N_ ("Start a game from the player’s position, not from its clues"), NULL },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &summary_only, N_ ("Leave the steps out"), NULL },
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, N_ ("Begin at step N, counting from 1"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("Print at most K steps"), "K" },
    nf_max_steps_option (&max_steps),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };
  NfStreamOptions *stream = &steps->stream;

  if (!nf_command_parse (argc, argv, _ ("Solve step by step, with the reason for each step"),
                         options, files)
      || !nf_parse_strategy (strategy, &stream->strategy)
      || !parse_steering (without, easiest_first, steps)
      || !nf_command_parse_number ("--from", from, 1, G_MAXUINT64, &stream->first)
      || !nf_command_parse_number ("--count", count, 0, G_MAXUINT64, &stream->count)
      || !nf_command_parse_number ("--max-steps", max_steps, 0, G_MAXUINT64, &stream->max_steps))
    return FALSE;

  if (summary_only)
    stream->count = 0;
  return TRUE;
}

NfExitStatus
nf_command_steps (int argc, char **argv)
{
  Steps steps = { .stream = { NF_STRATEGY_DEFAULT, NF_DEFAULT_MAX_STEPS, 1, G_MAXUINT64, NULL } };
  g_auto (GStrv) files = NULL;

  if (!parse_options (argc, argv, &steps, &files))
    return NF_EXIT_ERROR;

  return nf_read_input (files, &(NfInputHandlers){ .item = solve_puzzle }, &steps);
}
