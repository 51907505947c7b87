/* Edits and moves, and the one signal that tells of every change. */
#include "app/model/document/document-private.h"

#include "diagnosis/mistakes.h"

/* Every change ends here, when all of it has been made. */
void
nf_document_emit_changed (NfDocument *self, NfChanges changes)
{
  if (changes != 0 && self->door == NF_DOOR_CLOSED)
    self->door = NF_DOOR_SHUT;
  if (changes != 0 && self->playing)
    nf_mistakes_find (nf_document_get_game (self), &self->mistakes);
  self->doubts = nf_document_get_doubts (self);
  nf_document_keep_draft (self);
  nf_document_run_clock (self);
  g_signal_emit_by_name (self, "changed", changes);
  nf_document_notify_all (self);
}

/* What a change is held against, to tell what it was. */
typedef struct
{
  NfPuzzle puzzle;
  NfGameState state;
  gboolean was_exercise;
  gboolean was_finished; /* in Play */
} Before;

static Before
remember (NfDocument *self)
{
  return (Before){ *nf_document_get_puzzle (self), *nf_document_get_state (self),
                   nf_document_get_exercise (self) != NULL,
                   nf_work_is_settled (self->work) && nf_document_is_finished (self) };
}

static NfChanges
find_changes (NfDocument *self, const Before *before)
{
  if (!nf_puzzle_equal (&before->puzzle, nf_document_get_puzzle (self)))
    return NF_CHANGED_PUZZLE | NF_CHANGED_GAME;
  return nf_game_state_equal (&before->state, nf_document_get_state (self)) ? 0 : NF_CHANGED_GAME;
}

void
nf_document_take_found (NfDocument *self, const NfKeptGame *kept)
{
  const Before before = remember (self);
  const gboolean goes_on = kept != NULL && nf_document_is_superseded_by (self, kept);
  const NfChanges changes = nf_document_end_looking (self, goes_on ? kept : NULL);

  nf_document_emit_changed (self, changes | find_changes (self, &before));
  if (kept != NULL)
    g_signal_emit_by_name (self, "found-game", goes_on ? NULL : kept->id);
}

void
nf_document_set_playing (NfDocument *self, gboolean playing)
{
  const Before before = remember (self);
  NfChanges changes = 0;

  if (playing == self->playing)
    return;
  self->playing = playing;
  if (playing)
    {
      changes = nf_document_begin_play (self);
      nf_document_keep_loose_entries (self);
      nf_mistakes_find (nf_document_get_game (self), &self->mistakes);
    }
  nf_document_emit_changed (self, changes | find_changes (self, &before));
}

void
nf_document_set_attended (NfDocument *self, gboolean attended)
{
  self->attended = attended;
  nf_document_run_clock (self);
}

/* Returns the first cell that differs from @before. */
static int
end_change (NfDocument *self, const Before *before, gboolean is_move)
{
  NfChanges changes = find_changes (self, before);

  if (changes == 0)
    return NF_NO_CELL;
  if (before->was_exercise && nf_document_get_exercise (self) == NULL)
    {
      nf_work_start_anew (self->work);
      changes |= NF_CHANGED_HISTORY;
    }

  const int cell = nf_game_state_find_change (&before->state, nf_document_get_state (self));
  const gboolean has_entries = nf_game_has_entries (nf_document_get_game (self))
                               && !nf_work_is_another_puzzle (self->work) && self->found == NULL;

  if (before->was_finished)
    nf_document_leave_finished_game (self);
  if (before->was_finished && is_move)
    nf_work_add_help (self->work, NF_HELP_SECOND_TRY);
  self->playing = is_move;
  self->edited = g_get_real_time ();
  if (is_move || (self->played == 0 && has_entries))
    nf_document_keep_new_work (self);
  else
    nf_document_keep_game (self);
  nf_document_emit_changed (self, changes);
  return cell;
}

void
nf_document_edit (NfDocument *self, const NfPuzzle *puzzle)
{
  const Before before = remember (self);

  nf_work_edit (self->work, puzzle);
  end_change (self, &before, FALSE);
}

void
nf_document_type (NfDocument *self, int cell, int digit)
{
  const Before before = remember (self);
  const gboolean was_in_doubt = nf_cells_has (self->doubts, cell);

  nf_cells_remove (&self->doubts, cell);
  nf_work_type (self->work, cell, digit);
  /* Typing the digit that was read confirms it. */
  if (was_in_doubt && find_changes (self, &before) == 0)
    nf_document_confirm (self, cell);
  else
    end_change (self, &before, FALSE);
}

void
nf_document_confirm (NfDocument *self, int cell)
{
  nf_cells_remove (&self->doubts, cell);
  nf_document_keep_game (self);
  nf_document_emit_changed (self, NF_CHANGED_GAME);
}

void
nf_document_switch (NfDocument *self, int cell)
{
  const Before before = remember (self);

  nf_work_switch (self->work, cell);
  end_change (self, &before, FALSE);
}

void
nf_document_move_to (NfDocument *self, const NfGameState *state)
{
  const Before before = remember (self);

  g_return_if_fail (self->playing);
  nf_work_move_to (self->work, state, (int) nf_stopwatch_get_seconds (self->stopwatch));
  end_change (self, &before, TRUE);
}

void
nf_document_move (NfDocument *self, const NfMove *move)
{
  NfGameState state = *nf_document_get_state (self);
  NfMove timed = *move;

  timed.seconds = nf_stopwatch_get_seconds (self->stopwatch);
  nf_move_apply (&timed, &state);
  nf_document_move_to (self, &state);
}

int
nf_document_undo (NfDocument *self)
{
  const Before before = remember (self);

  if (self->playing)
    nf_work_undo_move (self->work, (int) nf_stopwatch_get_seconds (self->stopwatch));
  else
    nf_work_undo_edit (self->work);
  return end_change (self, &before, self->playing);
}

int
nf_document_redo (NfDocument *self)
{
  const Before before = remember (self);

  (self->playing ? nf_work_redo_move : nf_work_redo_edit) (self->work);
  return end_change (self, &before, self->playing);
}
