#include "app/model/document/work.h"

#include "core/notes.h"
#include "diagnosis/mistakes.h"

#include <string.h>

/* Moves may come between an edit and its undoing, so only what differs here is taken back. */
typedef struct
{
  NfSheet before;
  NfSheet after;
} Edit;

NfWork *
nf_work_new (const NfGame *opened, gboolean entries_in_sight)
{
  NfWork *self = g_new0 (NfWork, 1);

  self->now = (NfSheet){ opened->puzzle, { .game = nf_game_start (opened) } };
  self->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  self->entries_in_sight = entries_in_sight;
  nf_work_start_anew (self);
  return self;
}

void
nf_work_free (NfWork *self)
{
  nf_history_free (self->history);
  g_array_unref (self->edits);
  g_free (self);
}

static const NfGameState *
get_played (const NfWork *self)
{
  return nf_history_get_current (self->history);
}

static gboolean
has_moves (const NfWork *self)
{
  return nf_history_count_states (self->history) > 1;
}

/* Whether at least half of @state's clues still stand in @puzzle. Whoever sees the entries while
 * editing means to keep them, however much changes. */
static gboolean
is_correction (const NfWork *self, const NfGameState *state, const NfPuzzle *puzzle)
{
  const NfGrid *old = &state->game.puzzle.clues;
  int balance = 0;

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (old))
    balance += old->digits[cell] == puzzle->clues.digits[cell] ? 1 : -1;
  return balance >= 0 || self->entries_in_sight;
}

gboolean
nf_work_is_settled (const NfWork *self)
{
  return nf_game_state_equal (&self->now.state, get_played (self));
}

gboolean
nf_work_is_another_puzzle (const NfWork *self)
{
  return !is_correction (self, get_played (self), &self->now.puzzle);
}

/* (nullable): the work that goes with @puzzle. The played game's comes back when its clues do. */
static const NfGameState *
find_work_for (const NfWork *self, const NfPuzzle *puzzle)
{
  const gboolean is_away = nf_work_is_another_puzzle (self);

  if (is_correction (self, get_played (self), puzzle))
    return is_away ? get_played (self) : &self->now.state;
  return is_away && is_correction (self, &self->now.state, puzzle) ? &self->now.state : NULL;
}

static void
clear_under_clues (NfGameState *state)
{
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&state->game.puzzle.clues))
    {
      state->game.entries.digits[cell] = 0;
      state->game.memory.cleared.in[cell] |= state->game.notes.in[cell];
      state->game.notes.in[cell] = 0;
    }
  nf_game_state_uncolour_missing_notes (state);
}

static void
copy_work (NfGame *game, const NfGame *source, int cell)
{
  nf_notes_erase (game, cell);
  game->entries.digits[cell] = source->entries.digits[cell];
  game->notes.in[cell] = source->notes.in[cell];
  game->memory.cleared.in[cell] = source->memory.cleared.in[cell];
  if (nf_cells_has (source->memory.complete, cell))
    nf_cells_add (&game->memory.complete, cell);
}

/* Does to @state what was done between @from and @to, and leaves its other cells alone. */
static void
carry_over (NfGameState *state, const NfGameState *from, const NfGameState *to)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      if (from->game.puzzle.clues.digits[cell] != to->game.puzzle.clues.digits[cell])
        state->game.puzzle.clues.digits[cell] = to->game.puzzle.clues.digits[cell];
      if (from->game.entries.digits[cell] != to->game.entries.digits[cell]
          || from->game.notes.in[cell] != to->game.notes.in[cell])
        copy_work (&state->game, &to->game, cell);
      if (from->colours.cells[cell] != to->colours.cells[cell])
        state->colours.cells[cell] = to->colours.cells[cell];
      if (memcmp (from->colours.notes[cell], to->colours.notes[cell], NF_SIDE) != 0)
        memcpy (state->colours.notes[cell], to->colours.notes[cell], NF_SIDE);
    }
}

static void
record_edit (NfWork *self, const NfSheet *after)
{
  const Edit edit = { self->now, *after };

  if (nf_puzzle_equal (&edit.before.puzzle, &after->puzzle)
      && nf_game_state_equal (&edit.before.state, &after->state))
    return;
  g_array_set_size (self->edits, self->edits_done++);
  g_array_append_val (self->edits, edit);
  self->now = edit.after;
}

/* Notes that only repeat the puzzle's marks are made anew from those. */
static gboolean
is_own_work (const NfWork *self, const NfGameState *state)
{
  return has_moves (self) || nf_game_has_entries (&state->game)
         || (nf_game_has_notes (&state->game) && !self->now.puzzle.has_marks);
}

/* An entry or note that a clue has covered out of sight is there again when the clue goes. */
static void
uncover (const NfWork *self, NfSheet *sheet)
{
  const NfGame *played = &get_played (self)->game;

  if (self->entries_in_sight || !is_correction (self, get_played (self), &sheet->puzzle))
    return;
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&self->now.puzzle.clues))
    if (sheet->puzzle.clues.digits[cell] == 0)
      copy_work (&sheet->state.game, played, cell);
}

static NfSheet
make_sheet (const NfWork *self, const NfPuzzle *puzzle)
{
  const NfGameState *work = find_work_for (self, puzzle);
  const NfGame start = nf_game_start (&(NfGame){ .puzzle = *puzzle });
  NfSheet sheet = { *puzzle, { .game = start } };

  if (work != NULL && is_own_work (self, work))
    {
      sheet.state = *work;
      sheet.state.game.puzzle = start.puzzle;
    }
  if (is_own_work (self, get_played (self)))
    uncover (self, &sheet);
  clear_under_clues (&sheet.state);
  if (work != NULL)
    nf_notes_give_back (&sheet.state.game, &work->game);
  return sheet;
}

void
nf_work_edit (NfWork *self, const NfPuzzle *puzzle)
{
  if (nf_puzzle_equal (puzzle, &self->now.puzzle))
    return;

  const NfSheet sheet = make_sheet (self, puzzle);

  record_edit (self, &sheet);
}

static NfPuzzle
with_clue (NfPuzzle puzzle, int cell, int digit)
{
  const int old = puzzle.clues.digits[cell];

  /* The marks that the old clue ruled out become possible again. */
  if (puzzle.has_marks && old != 0 && digit != old)
    {
      puzzle.marks.in[cell] = NF_ALL_DIGITS;
      NF_FOR_EACH_CELL (peer, nf_peer_sets[cell])
        puzzle.marks.in[peer] |= nf_digit_bit (old);
    }
  puzzle.clues.digits[cell] = digit;
  return puzzle;
}

/* Sets what @cell holds, where entries are in sight. */
static void
write_cell (NfWork *self, int cell, int clue, int entry)
{
  const NfPuzzle puzzle = with_clue (self->now.puzzle, cell, clue);
  NfSheet sheet = make_sheet (self, &puzzle);

  if (entry != sheet.state.game.entries.digits[cell])
    nf_game_enter (&sheet.state.game, cell, entry, FALSE);
  clear_under_clues (&sheet.state);
  record_edit (self, &sheet);
}

static gboolean
last_held_entry (const NfWork *self, int cell)
{
  const NfGame *game = &self->now.state.game;

  for (guint i = self->edits_done; i > 0 && nf_game_grid (game).digits[cell] == 0; i--)
    game = &g_array_index (self->edits, Edit, i - 1).before.state.game;
  return game->entries.digits[cell] != 0;
}

void
nf_work_type (NfWork *self, int cell, int digit)
{
  const NfPuzzle puzzle = with_clue (self->now.puzzle, cell, digit);

  if (self->entries_in_sight && last_held_entry (self, cell))
    write_cell (self, cell, 0, digit);
  else
    nf_work_edit (self, &puzzle);
}

void
nf_work_switch (NfWork *self, int cell)
{
  write_cell (self, cell, self->now.state.game.entries.digits[cell],
              self->now.puzzle.clues.digits[cell]);
}

gboolean
nf_work_was_edited (const NfWork *self)
{
  return self->edits->len > 0;
}

gboolean
nf_work_can_undo_edit (const NfWork *self)
{
  return self->edits_done > 0;
}

gboolean
nf_work_can_redo_edit (const NfWork *self)
{
  return self->edits_done < self->edits->len;
}

static void
retrace (NfWork *self, const NfSheet *from, const NfSheet *to)
{
  const NfGameState *work = find_work_for (self, &to->puzzle);
  NfGameState state = work != NULL ? *work : to->state;

  /* The played game has its work already. An edit that left it behind can only add older work. */
  if (work == &self->now.state)
    carry_over (&state, &from->state, &to->state);
  state.game.puzzle = to->state.game.puzzle;
  clear_under_clues (&state);
  if (work != NULL)
    nf_notes_give_back (&state.game, &work->game);
  self->now = (NfSheet){ to->puzzle, state };
}

void
nf_work_undo_edit (NfWork *self)
{
  if (!nf_work_can_undo_edit (self))
    return;

  const Edit *edit = &g_array_index (self->edits, Edit, --self->edits_done);

  retrace (self, &edit->after, &edit->before);
}

void
nf_work_redo_edit (NfWork *self)
{
  if (!nf_work_can_redo_edit (self))
    return;

  const Edit *edit = &g_array_index (self->edits, Edit, self->edits_done++);

  retrace (self, &edit->before, &edit->after);
}

GArray *
nf_work_list_puzzles (const NfWork *self)
{
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (NfPuzzle));

  for (guint i = 0; i < self->edits_done; i++)
    g_array_append_val (puzzles, g_array_index (self->edits, Edit, i).before.puzzle);
  return g_array_append_vals (puzzles, &self->now.puzzle, 1);
}

/* Takes @history. */
static void
set_history (NfWork *self, NfHistory *history)
{
  g_clear_pointer (&self->history, nf_history_free);
  self->history = history;
}

void
nf_work_start_anew (NfWork *self)
{
  self->now.state.clock_start = 0;
  self->opened = self->now.state.game;
  set_history (self, nf_history_new (&self->now.state));
}

NfHistory *
nf_work_copy_settled_history (const NfWork *self)
{
  const gboolean is_start = !has_moves (self) && !nf_work_is_another_puzzle (self);
  NfHistory *history =
      is_start ? nf_history_new (&self->now.state) : nf_history_copy (self->history);

  nf_history_add_help (history, 0, nf_history_get_help (self->history, 0));
  nf_history_push (history, &self->now.state);
  return history;
}

void
nf_work_settle (NfWork *self)
{
  set_history (self, nf_work_copy_settled_history (self));
  /* A puzzle that was typed in has come as it now stands. */
  if (!has_moves (self) && nf_cells_is_empty (nf_grid_filled_cells (&self->opened.puzzle.clues)))
    self->opened = self->now.state.game;
}

/* A move that changes the clues is an edit too, so that Clues can take it back. */
static void
follow_history (NfWork *self)
{
  NfSheet sheet = { self->now.puzzle, *get_played (self) };
  const NfGrid *clues = &sheet.state.game.puzzle.clues;

  for (int cell = 0; cell < NF_CELLS; cell++)
    sheet.puzzle = with_clue (sheet.puzzle, cell, clues->digits[cell]);
  if (!nf_grid_equal (clues, &self->now.puzzle.clues))
    record_edit (self, &sheet);
  self->now = sheet;
}

void
nf_work_move_to (NfWork *self, const NfGameState *state, int seconds)
{
  if (nf_history_push (self->history, state))
    nf_history_set_time (self->history, nf_history_get_index (self->history), seconds);
  follow_history (self);
}

void
nf_work_undo_move (NfWork *self, int seconds)
{
  const guint move = nf_history_get_index (self->history);
  const NfGameState *undone = get_played (self);
  NfMistakes mistakes;

  if (!nf_history_undo (self->history))
    return;
  nf_mistakes_find (&undone->game, &mistakes);
  NF_FOR_EACH_CELL (cell, mistakes.entries)
    if (nf_game_grid (&get_played (self)->game).digits[cell] != undone->game.entries.digits[cell])
      {
        nf_history_add_undone (self->history,
                               &(NfUndoneMistake){ move, cell,
                                                   nf_history_get_time (self->history, move),
                                                   seconds, *undone });
        break;
      }
  follow_history (self);
}

gboolean
nf_work_add_help (NfWork *self, NfHelp help)
{
  const guint index = nf_history_get_index (self->history);
  const NfHelp before = nf_history_get_help (self->history, index);

  nf_history_add_help (self->history, index, help);
  return (help & ~before) != 0;
}

void
nf_work_redo_move (NfWork *self)
{
  nf_history_redo (self->history);
  follow_history (self);
}

void
nf_work_resume (NfWork *self, const NfHistory *history, const NfGame *opened)
{
  set_history (self, nf_history_copy (history));
  self->opened = *opened;
  follow_history (self);
}

gboolean
nf_work_catch_up (NfWork *self, const NfHistory *history, const NfGame *opened)
{
  g_autoptr (NfHistory) whole = nf_history_copy (history);
  NfGameState state = *nf_history_get_current (history);

  carry_over (&state, nf_history_get_state (self->history, 0), &self->now.state);
  clear_under_clues (&state);
  nf_history_add_help (whole, nf_history_get_index (whole), nf_history_sum_help (self->history));

  const gboolean adds = nf_history_push (whole, &state);

  nf_work_resume (self, whole, opened);
  return adds;
}
