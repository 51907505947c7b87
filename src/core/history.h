/* The states that a game has passed through, for undo and redo. There is always at least one. With
 * them goes what a review needs: when each was reached, the help taken, and the mistakes undone. */
#pragma once

#include "core/move.h"

typedef struct NfHistory NfHistory;

enum
{
  NF_NO_TIME = -1
};

typedef enum
{
  NF_HELP_NONE = 0,
  NF_HELP_CHECK = 1 << 0,
  NF_HELP_HINT = 1 << 1,
  NF_HELP_SOLUTION = 1 << 2,   /* it was on show */
  NF_HELP_SECOND_TRY = 1 << 3, /* from here on, the player had been further before */
  NF_HELP_UNKNOWN = 1 << 4,    /* the game began before help was recorded */
  NF_HELP_STORED = (1 << 5) - 1,
  NF_HELP_HEAD_START = 1 << 5, /* it came with entries */
} NfHelp;

/* What follows from a game's beginning and its present state, and so is not stored. */
NfHelp nf_help_implied (const NfGame *start, const NfGameState *now);

typedef struct
{
  guint move; /* the number that it had, or else that of the move which took its place */
  int cell;
  int made; /* by the game's clock, or NF_NO_TIME */
  int undone;
  NfGameState state; /* just after it was made */
} NfUndoneMistake;

NfHistory *nf_history_new (const NfGameState *start);
NfHistory *nf_history_copy (const NfHistory *history);
void nf_history_free (NfHistory *history);

/* (transfer none): both last until the next move. */
const NfGameState *nf_history_get_current (const NfHistory *history);
const NfGameState *nf_history_get_state (const NfHistory *history, guint index);
/* The current state's index: how many moves can be undone. */
guint nf_history_get_index (const NfHistory *history);
/* Those that can be redone count too. */
guint nf_history_count_states (const NfHistory *history);

/* Each is one undo, and drops what could be redone. FALSE where it would change nothing. */
gboolean nf_history_push (NfHistory *history, const NfGameState *state);

gboolean nf_history_can_undo (const NfHistory *history);
gboolean nf_history_can_redo (const NfHistory *history);
/* FALSE where there is nothing to undo or redo. */
gboolean nf_history_undo (NfHistory *history);
gboolean nf_history_redo (NfHistory *history);

/* Goes back to the state at @index, and forgets all that came after. */
void nf_history_cut (NfHistory *history, guint index);

/* The seconds that had been spent on the game when a state was reached, or NF_NO_TIME. */
int nf_history_get_time (const NfHistory *history, guint index);
void nf_history_set_time (NfHistory *history, guint index, int seconds);
/* The help taken in a state. That of moves which were undone stays with the state before them. */
NfHelp nf_history_get_help (const NfHistory *history, guint index);
void nf_history_add_help (NfHistory *history, guint index, NfHelp help);
/* In all of them. */
NfHelp nf_history_sum_help (const NfHistory *history);

/* (transfer none): of NfUndoneMistake, in the order of their undoing. Redo takes one off again. */
const GArray *nf_history_get_undone (const NfHistory *history);
void nf_history_add_undone (NfHistory *history, const NfUndoneMistake *mistake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfHistory, nf_history_free)
