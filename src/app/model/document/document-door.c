/* The one way in and out: opening and closing wait for the disk, ask about what would be lost, and
 * only then let the puzzle go. Saving is here too, as they wait for that. */
#include "app/model/document/document-private.h"

#include "app/model/base/signals.h"

enum
{
  /* How much of the clock a kill can lose, while no move is made. */
  CLOCK_INTERVAL_S = 10
};

static void
emit_state_changed (NfDocument *self)
{
  nf_document_emit_changed (self, 0);
}

/* A kept game of the clues on the board leaves them their file, and their place in a collection. */
static gboolean
keeps_clues (NfDocument *self, const NfOrigin *next)
{
  return next != NULL && next->kept != NULL && self->origin->exercise == NULL
         && nf_grid_equal (&next->game.puzzle.clues, &nf_document_get_puzzle (self)->clues);
}

/* Takes @origin. */
static void
set_origin (NfDocument *self, NfOrigin *origin)
{
  if (self->origin != NULL && self->origin->loader != NULL)
    g_signal_handlers_disconnect_by_data (self->origin->loader, self);
  if (origin->loader != NULL)
    nf_observe (origin->loader, "changed", emit_state_changed, self);
  if (origin->draft != NULL)
    nf_keeper_adopt_draft (self->keeper, g_steal_pointer (&origin->draft));

  g_clear_pointer (&self->work, nf_work_free);
  self->origin = origin;
  self->work = nf_work_new (&origin->game, origin->reading != NULL);
  self->saved = origin->is_unsaved ? (NfPuzzle){ 0 } : origin->game.puzzle;
  self->doubted = nf_game_grid (&origin->game);
  self->doubts = origin->reading != NULL ? origin->reading->doubtful : NF_NO_CELLS;
}

static void
swap (NfDocument *self)
{
  const gboolean same_clues = keeps_clues (self, self->next);
  NfOrigin *next = g_steal_pointer (&self->next);
  g_autoptr (NfKeptGame) kept = g_steal_pointer (&next->kept);
  /* Until the signal has been handled, an aid may still be looking at it. */
  G_GNUC_UNUSED g_autoptr (NfOrigin) unused = same_clues ? next : self->origin;

  self->door = NF_DOOR_SHUT;
  self->given_up = NF_LOSS_NONE;
  if (!same_clues)
    set_origin (self, next);
  if (kept != NULL)
    nf_work_resume (self->work, kept->history, &kept->opened);
  nf_document_change_game (self, kept);
  self->playing = next->opens_in_play && !nf_document_is_empty (self);
  if (kept == NULL)
    {
      nf_document_look_for_kept_game (self);
      nf_document_keep_loose_entries (self);
    }
  nf_document_emit_changed (self, (same_clues ? 0 : NF_CHANGED_ORIGIN | NF_CHANGED_PUZZLE)
                                      | NF_CHANGED_HISTORY | NF_CHANGED_GAME);
}

static NfLoss
find_loss (NfDocument *self)
{
  const gboolean gives_way = self->next != NULL && !nf_work_can_undo_edit (self->work)
                             && nf_origin_gives_way_to (self->origin, self->next);

  if (nf_document_is_modified (self) && !gives_way && !keeps_clues (self, self->next)
      && (self->given_up & NF_LOSS_CLUES) == 0)
    return NF_LOSS_CLUES;
  if (nf_keeper_has_failed (self->keeper) && (self->given_up & NF_LOSS_GAME) == 0)
    return NF_LOSS_GAME;
  return NF_LOSS_NONE;
}

/* Whether the puzzle can be left now. Otherwise it asks, or is waiting for something to end. */
static gboolean
may_leave (NfDocument *self)
{
  if (self->held || nf_keeper_is_writing_game (self->keeper)
      || (self->played != 0 && nf_keeper_is_looking (self->keeper)))
    return FALSE;

  const NfLoss loss = find_loss (self);

  if (loss == NF_LOSS_NONE)
    return TRUE;
  self->held = TRUE;
  g_signal_emit_by_name (self, "ask", loss);
  return FALSE;
}

static void
become_closed (NfDocument *self)
{
  self->door = NF_DOOR_CLOSED;
  self->given_up = NF_LOSS_NONE;
  self->attended = FALSE;
  nf_stopwatch_set_running (self->stopwatch, FALSE);
  nf_document_keep_draft (self);
}

static void
pursue (NfDocument *self)
{
  if (self->door == NF_DOOR_OPENING && may_leave (self))
    swap (self);
  else if (self->door == NF_DOOR_CLOSING && may_leave (self))
    {
      become_closed (self);
      g_signal_emit_by_name (self, "closed");
    }
}

/* Takes @next (nullable). A write that failed gets one more try before the user is asked. */
static void
knock (NfDocument *self, NfDoor door, NfOrigin *next)
{
  g_clear_pointer (&self->next, nf_origin_free);
  self->door = door;
  self->next = next;
  nf_document_keep_clock (self, nf_keeper_has_failed (self->keeper) ? 0 : 1);
}

void
nf_document_open (NfDocument *self, NfOrigin *origin)
{
  knock (self, NF_DOOR_OPENING, origin);
  pursue (self);
}

void
nf_document_try_again (NfDocument *self, guint moves, const NfGameState *state)
{
  NfHistory *history = nf_history_copy (self->work->history);
  NfKeptGame *second = g_new (NfKeptGame, 1);
  const gboolean is_on_disk =
      !nf_keeper_is_writing_game (self->keeper) && !nf_keeper_has_failed (self->keeper);

  nf_history_cut (history, moves);
  nf_history_add_help (history, moves, NF_HELP_SECOND_TRY);
  nf_history_push (history, state);
  /* Until its first move it is an earlier copy of this game's beginning, which is not listed. */
  *second = (NfKeptGame){
    .title = nf_origin_describe (self->origin),
    .seconds = MAX (nf_history_get_time (history, moves), (int) state->clock_start),
    .played = is_on_disk ? MAX (self->played - 1, 0) : 0,
    .opened = self->work->opened,
    .state = *state,
    .unsure = nf_document_get_unsure (self),
    .history = history,
  };
  nf_document_open (self, nf_origin_new_for_kept_game (second));
}

gboolean
nf_document_close (NfDocument *self)
{
  if (self->door == NF_DOOR_CLOSED)
    return TRUE;
  knock (self, NF_DOOR_CLOSING, NULL);
  if (!may_leave (self))
    return FALSE;
  become_closed (self);
  return TRUE;
}

void
nf_document_hold (NfDocument *self)
{
  self->held = TRUE;
}

static void
set_given_up (NfDocument *self, NfLoss loss)
{
  const gboolean clues_differ = ((loss ^ self->given_up) & NF_LOSS_CLUES) != 0;

  self->held = self->saving;
  self->given_up = loss;
  if (clues_differ)
    nf_document_keep_game (self);
}

void
nf_document_go_on (NfDocument *self, NfLoss loss)
{
  set_given_up (self, self->given_up | loss);
  pursue (self);
}

void
nf_document_stay (NfDocument *self)
{
  g_clear_pointer (&self->next, nf_origin_free);
  self->door = NF_DOOR_SHUT;
  set_given_up (self, NF_LOSS_NONE);
}

void
nf_document_save_async (NfDocument *self, GFile *file, NfSaveMode mode,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (!self->saving);

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  self->saving = self->held = TRUE;
  g_task_set_source_tag (task, nf_document_save_async);
  nf_origin_save (self->origin, nf_document_get_puzzle (self), file, mode, task);
  emit_state_changed (self);
}

gboolean
nf_document_save_finish (NfDocument *self, GAsyncResult *result, GError **error)
{
  const gboolean saved = g_task_propagate_boolean (G_TASK (result), error);

  self->saving = FALSE;
  if (saved)
    {
      self->saved = nf_origin_take_saved (self->origin, G_TASK (result));
      /* The file has only the clues, so opening it has to find the entries, under its new name. */
      if (self->played == 0 && nf_game_has_entries (nf_document_get_game (self)))
        nf_document_keep_new_work (self);
      else
        nf_document_keep_game (self);
    }
  emit_state_changed (self);
  return saved;
}

static void
written_cb (NfDocument *self)
{
  /* Closing may drop the last other reference. */
  G_GNUC_UNUSED g_autoptr (NfDocument) alive = g_object_ref (self);

  /* Without its lock, a finished game can be removed while it is still on show. */
  if (!nf_keeper_is_writing_game (self->keeper) && nf_work_is_settled (self->work)
      && nf_document_is_finished (self))
    nf_document_leave_finished_game (self);
  emit_state_changed (self);
  pursue (self);
}

static void
looked_cb (NfDocument *self, const NfKeptGame *kept)
{
  G_GNUC_UNUSED g_autoptr (NfDocument) alive = g_object_ref (self);

  nf_document_take_found (self, kept);
  pursue (self);
}

static void
ticked_cb (NfDocument *self)
{
  nf_document_keep_clock (self, CLOCK_INTERVAL_S);
}

NfDocument *
nf_document_new (void)
{
  NfDocument *self = g_object_new (NF_TYPE_DOCUMENT, NULL);

  set_origin (self, nf_origin_new (&(NfPuzzle){ 0 }, NULL));
  nf_observe (self->keeper, "written", written_cb, self);
  nf_observe (self->keeper, "looked", looked_cb, self);
  nf_observe (self->stopwatch, "ticked", ticked_cb, self);
  return self;
}
