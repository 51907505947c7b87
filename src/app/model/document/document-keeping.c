/* Which game a document keeps on disk, when it writes that, and which kept game it goes on with. */
#include "app/model/document/document-private.h"

/* Until it is known whether a kept game goes on, writing would start a second one. */
static gboolean
is_being_kept (NfDocument *self)
{
  return self->played != 0 && self->found == NULL && !nf_keeper_is_looking (self->keeper);
}

gboolean
nf_document_is_modified (NfDocument *self)
{
  const gboolean kept_with_game = self->origin->file == NULL && is_being_kept (self)
                                  && !nf_keeper_has_failed (self->keeper)
                                  && !nf_work_is_another_puzzle (self->work);

  return !kept_with_game && !nf_puzzle_equal (nf_document_get_puzzle (self), &self->saved);
}

/* Corrections that the user has discarded are left out of the game too. */
void
nf_document_keep_game (NfDocument *self)
{
  if (!is_being_kept (self))
    return;

  g_autofree char *title = nf_origin_describe (self->origin);
  const gboolean is_corrected = !nf_work_is_settled (self->work)
                                && !nf_work_is_another_puzzle (self->work)
                                && (self->given_up & NF_LOSS_CLUES) == 0;
  g_autoptr (NfHistory) history = is_corrected ? nf_work_copy_settled_history (self->work)
                                               : nf_history_copy (self->work->history);

  self->kept_seconds = nf_stopwatch_get_seconds (self->stopwatch);
  nf_keeper_write_game (
      self->keeper, &(NfKeptGame){ .title = title,
                                   .seconds = self->kept_seconds,
                                   .played = MAX (self->played, is_corrected ? self->edited : 0),
                                   .opened = self->work->opened,
                                   .unsure = nf_document_get_unsure (self),
                                   .history = history });
}

/* The game holds something of the user's that is nowhere else. */
void
nf_document_keep_new_work (NfDocument *self)
{
  if (nf_document_get_exercise (self) != NULL)
    return;
  self->played = MAX (g_get_real_time (), self->played + 1);
  nf_document_keep_game (self);
}

void
nf_document_keep_clock (NfDocument *self, int after_seconds)
{
  if (nf_stopwatch_get_seconds (self->stopwatch) >= self->kept_seconds + after_seconds)
    nf_document_keep_game (self);
}

void
nf_document_run_clock (NfDocument *self)
{
  const gboolean running = self->attended && self->playing && !nf_document_is_empty (self)
                           && !nf_document_is_finished (self);

  nf_stopwatch_set_running (self->stopwatch, running);
  if (!running)
    nf_document_keep_clock (self, 1);
}

/* A draft goes only once the game that takes its place is on disk. */
void
nf_document_keep_draft (NfDocument *self)
{
  if (self->door != NF_DOOR_CLOSED && nf_document_is_modified (self))
    nf_keeper_set_draft (self->keeper, nf_document_get_puzzle (self), self->origin->file);
  else if (!nf_keeper_is_writing_game (self->keeper))
    nf_keeper_set_draft (self->keeper, NULL, NULL);
}

/* Leaves the game before on disk as it is. @kept is NULL for a new game. */
void
nf_document_change_game (NfDocument *self, const NfKeptGame *kept)
{
  nf_keeper_change_game (self->keeper, kept);
  self->played = kept != NULL ? kept->played : 0;
  self->kept_seconds = kept != NULL ? kept->seconds : 0;
  if (kept != NULL && self->origin->reading == NULL)
    {
      self->doubts = kept->unsure;
      self->doubted = nf_game_grid (&kept->state.game);
    }
  g_clear_pointer (&self->found, nf_kept_game_free);
  nf_stopwatch_set_seconds (self->stopwatch, self->kept_seconds);
}

/* A finished game's record stays as it is, and whatever follows goes into a new file. */
void
nf_document_leave_finished_game (NfDocument *self)
{
  if (is_being_kept (self) && !nf_keeper_has_failed (self->keeper))
    nf_keeper_change_game (self->keeper, NULL);
}

/* Like the clock, help does not make this a later game than another window's. */
void
nf_document_note_help (NfDocument *self, NfHelp help)
{
  if (!nf_document_is_finished (self) && !nf_work_is_another_puzzle (self->work)
      && nf_work_add_help (self->work, help))
    nf_document_keep_game (self);
}

void
nf_document_look_for_kept_game (NfDocument *self)
{
  if (!nf_document_is_empty (self) && nf_document_get_exercise (self) == NULL)
    nf_keeper_look_for (self->keeper, &nf_document_get_game (self)->puzzle);
}

/* Entries that were pasted, or read from a picture, are in no file from which to open them again.
 */
void
nf_document_keep_loose_entries (NfDocument *self)
{
  if (self->played == 0 && self->playing && nf_game_has_entries (nf_document_get_game (self))
      && self->origin->file == NULL && !nf_origin_is_record (self->origin))
    nf_document_keep_new_work (self);
}

static void
catch_up (NfDocument *self, const NfKeptGame *kept)
{
  const gboolean adds = nf_work_catch_up (self->work, kept->history, &kept->opened);

  nf_document_change_game (self, kept);
  if (adds)
    nf_document_keep_new_work (self);
}

/* Whether the game, as it came, held nothing that @kept lacks. Text that is pasted is meant to be
 * seen as it is, while a file's or a picture's game goes on from where it was left. */
gboolean
nf_document_is_superseded_by (NfDocument *self, const NfKeptGame *kept)
{
  const NfGame *start = &nf_history_get_state (self->work->history, 0)->game;
  const gboolean is_pasted = self->origin->is_unsaved && self->origin->reading == NULL;

  if (nf_work_is_another_puzzle (self->work))
    return FALSE;
  return !nf_game_has_work (start) || nf_game_equal (start, &kept->state.game)
         || (!is_pasted && nf_game_equal (start, &kept->opened));
}

NfChanges
nf_document_end_looking (NfDocument *self, const NfKeptGame *kept)
{
  if (kept == NULL)
    nf_document_keep_game (self);
  /* A file opens as it is, so a game that has corrected its clues waits for Play. */
  else if (self->played == 0 && !self->playing && self->origin->reading == NULL
           && !nf_grid_equal (&kept->state.game.puzzle.clues,
                              &nf_document_get_puzzle (self)->clues))
    self->found = nf_kept_game_copy (kept);
  else
    {
      catch_up (self, kept);
      return NF_CHANGED_HISTORY | NF_CHANGED_GAME;
    }
  return 0;
}

/* Takes up the edits since the game was last played. */
NfChanges
nf_document_begin_play (NfDocument *self)
{
  const gboolean was_edited = !nf_work_is_settled (self->work);
  /* A game that is not on disk goes on under the new puzzle, where Undo can reach it. */
  const gboolean is_safe = self->played == 0
                           || (is_being_kept (self) && !nf_keeper_is_writing_game (self->keeper)
                               && !nf_keeper_has_failed (self->keeper));

  if (nf_work_is_another_puzzle (self->work) && is_safe)
    {
      nf_work_start_anew (self->work);
      nf_document_change_game (self, NULL);
      nf_document_look_for_kept_game (self);
      return NF_CHANGED_HISTORY;
    }
  if (self->found != NULL)
    {
      g_autoptr (NfKeptGame) found = g_steal_pointer (&self->found);

      catch_up (self, found);
      return NF_CHANGED_HISTORY;
    }

  nf_work_settle (self->work);
  if (was_edited && self->played == 0)
    nf_document_look_for_kept_game (self);
  else if (was_edited)
    nf_document_keep_new_work (self);
  return 0;
}
