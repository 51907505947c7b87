#include "core/history.h"

/* Whole states, at 1.5 kB each: no move needs an inverse, and any state can be judged at once. */
typedef struct
{
  NfGameState state;
  int seconds;
  NfHelp help;
} Visit;

struct NfHistory
{
  GArray *visits;
  guint index;
  GArray *undone;
};

NfHelp
nf_help_implied (const NfGame *start, const NfGameState *now)
{
  return (nf_game_has_entries (start) ? NF_HELP_HEAD_START : 0)
         | (now->clock_start > 0 ? NF_HELP_SECOND_TRY : 0);
}

static Visit *
get_visit (const NfHistory *history, guint index)
{
  g_assert (index < history->visits->len);
  return &g_array_index (history->visits, Visit, index);
}

NfHistory *
nf_history_new (const NfGameState *start)
{
  NfHistory *history = g_new0 (NfHistory, 1);

  history->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  history->undone = g_array_new (FALSE, FALSE, sizeof (NfUndoneMistake));
  g_array_append_vals (history->visits, &(Visit){ .state = *start }, 1);
  return history;
}

NfHistory *
nf_history_copy (const NfHistory *history)
{
  const NfHistory copy = { g_array_copy (history->visits), history->index,
                           g_array_copy (history->undone) };

  return g_memdup2 (&copy, sizeof copy);
}

void
nf_history_free (NfHistory *history)
{
  g_array_unref (history->visits);
  g_array_unref (history->undone);
  g_free (history);
}

const NfGameState *
nf_history_get_current (const NfHistory *history)
{
  return nf_history_get_state (history, history->index);
}

const NfGameState *
nf_history_get_state (const NfHistory *history, guint index)
{
  return &get_visit (history, index)->state;
}

guint
nf_history_get_index (const NfHistory *history)
{
  return history->index;
}

guint
nf_history_count_states (const NfHistory *history)
{
  return history->visits->len;
}

static NfUndoneMistake *
get_undone (const NfHistory *history, guint index)
{
  return &g_array_index (history->undone, NfUndoneMistake, index);
}

gboolean
nf_history_push (NfHistory *history, const NfGameState *state)
{
  const Visit next = { *state, NF_NO_TIME, NF_HELP_NONE }; /* @state may be in the array */

  if (nf_game_state_equal (state, nf_history_get_current (history)))
    return FALSE;
  for (guint i = history->index + 1; i < history->visits->len; i++)
    nf_history_add_help (history, history->index, nf_history_get_help (history, i));
  g_array_set_size (history->visits, ++history->index);
  g_array_append_val (history->visits, next);
  for (guint i = 0; i < history->undone->len; i++)
    get_undone (history, i)->move = MIN (get_undone (history, i)->move, history->index);
  return TRUE;
}

gboolean
nf_history_can_undo (const NfHistory *history)
{
  return history->index > 0;
}

gboolean
nf_history_can_redo (const NfHistory *history)
{
  return history->index + 1 < history->visits->len;
}

gboolean
nf_history_undo (NfHistory *history)
{
  if (!nf_history_can_undo (history))
    return FALSE;
  history->index--;
  return TRUE;
}

gboolean
nf_history_redo (NfHistory *history)
{
  if (!nf_history_can_redo (history))
    return FALSE;
  history->index++;

  const guint count = history->undone->len;
  const NfUndoneMistake *last = count > 0 ? get_undone (history, count - 1) : NULL;

  if (last != NULL && last->move == history->index
      && nf_game_state_equal (&last->state, nf_history_get_current (history)))
    g_array_set_size (history->undone, count - 1);
  return TRUE;
}

void
nf_history_cut (NfHistory *history, guint index)
{
  g_return_if_fail (index < history->visits->len);
  history->index = index;
  g_array_set_size (history->visits, index + 1);
  for (guint i = history->undone->len; i-- > 0;)
    if (get_undone (history, i)->move > index)
      g_array_remove_index (history->undone, i);
}

int
nf_history_get_time (const NfHistory *history, guint index)
{
  return get_visit (history, index)->seconds;
}

void
nf_history_set_time (NfHistory *history, guint index, int seconds)
{
  get_visit (history, index)->seconds = seconds;
}

NfHelp
nf_history_get_help (const NfHistory *history, guint index)
{
  return get_visit (history, index)->help;
}

void
nf_history_add_help (NfHistory *history, guint index, NfHelp help)
{
  get_visit (history, index)->help |= help;
}

NfHelp
nf_history_sum_help (const NfHistory *history)
{
  NfHelp help = NF_HELP_NONE;

  for (guint i = 0; i < history->visits->len; i++)
    help |= nf_history_get_help (history, i);
  return help;
}

const GArray *
nf_history_get_undone (const NfHistory *history)
{
  return history->undone;
}

void
nf_history_add_undone (NfHistory *history, const NfUndoneMistake *mistake)
{
  g_array_append_vals (history->undone, mistake, 1);
}
