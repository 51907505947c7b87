#include "storage/history-text.h"

#include "core/notes.h"

#include <string.h>

typedef enum
{
  FIELD_CLUE,
  FIELD_MARKS, /* 1 more than their mask, or 0 in a puzzle without marks */
  FIELD_ENTRY,
  FIELD_NOTES, /* a mask */
  FIELD_CELL_COLOUR,
  FIELD_NOTE_COLOURS, /* a decimal place for each note, the units for 1 */
  FIELD_CLOCK_START,  /* in cell 0 */
  FIELD_COMPLETE,
  FIELD_CLEARED, /* a mask */
  FIELD_HABITS,  /* in cell 0: 1 for writing pairs, and 2 for listing digits */
} StateField;

static const char letters[] = "cmenktsfhp";

static guint
get_field (const NfGameState *state, StateField field, int cell)
{
  const NfPuzzle *puzzle = &state->game.puzzle;
  guint colours = 0;

  switch (field)
    {
    case FIELD_CLUE:
      return puzzle->clues.digits[cell];
    case FIELD_MARKS:
      return puzzle->has_marks ? 1 + (puzzle->marks.in[cell] & NF_ALL_DIGITS) : 0;
    case FIELD_ENTRY:
      return state->game.entries.digits[cell];
    case FIELD_NOTES:
      return state->game.notes.in[cell];
    case FIELD_CELL_COLOUR:
      return state->colours.cells[cell];
    case FIELD_NOTE_COLOURS:
      for (int i = NF_SIDE - 1; i >= 0; i--)
        colours = colours * 10 + state->colours.notes[cell][i];
      return colours;
    case FIELD_CLOCK_START:
      return cell == 0 ? state->clock_start : 0;
    case FIELD_COMPLETE:
      return nf_cells_has (state->game.memory.complete, cell);
    case FIELD_CLEARED:
      return state->game.memory.cleared.in[cell];
    case FIELD_HABITS:
      return cell == 0 ? state->game.memory.writes_pairs + 2 * state->game.memory.lists_digits : 0;
    }
  g_return_val_if_reached (0);
}

static gboolean
set_note_colours (guint8 colours[NF_SIDE], guint64 value)
{
  for (int i = 0; i < NF_SIDE && value % 10 <= NF_PLAYER_COLOURS; i++, value /= 10)
    colours[i] = value % 10;
  return value == 0;
}

/* FALSE where @value is out of range. */
static gboolean
set_field (NfGameState *state, StateField field, guint8 cell, guint64 value)
{
  NfPuzzle *puzzle = &state->game.puzzle;

  switch (field)
    {
    case FIELD_CLUE:
      puzzle->clues.digits[cell] = value;
      return value <= NF_SIDE;
    case FIELD_MARKS:
      puzzle->has_marks = value > 0;
      puzzle->marks.in[cell] = MAX (value, 1) - 1;
      return value <= 1 + NF_ALL_DIGITS;
    case FIELD_ENTRY:
      state->game.entries.digits[cell] = value;
      return value <= NF_SIDE;
    case FIELD_NOTES:
      state->game.notes.in[cell] = value;
      return value <= NF_ALL_DIGITS;
    case FIELD_CELL_COLOUR:
      state->colours.cells[cell] = value;
      return value <= NF_PLAYER_COLOURS;
    case FIELD_NOTE_COLOURS:
      return set_note_colours (state->colours.notes[cell], value);
    case FIELD_CLOCK_START:
      state->clock_start = value;
      return cell == 0 && value <= G_MAXINT;
    case FIELD_COMPLETE:
      (value != 0 ? nf_cells_add : nf_cells_remove) (&state->game.memory.complete, cell);
      return value <= 1;
    case FIELD_CLEARED:
      state->game.memory.cleared.in[cell] = value;
      return value <= NF_ALL_DIGITS;
    case FIELD_HABITS:
      state->game.memory.writes_pairs = (value & 1) != 0;
      state->game.memory.lists_digits = (value & 2) != 0;
      return cell == 0 && value <= 3;
    }
  g_return_val_if_reached (FALSE);
}

static char *
write_changes (const NfGameState *before, const NfGameState *after)
{
  GString *text = g_string_new (NULL);

  for (StateField field = 0; letters[field] != '\0'; field++)
    for (int cell = 0; cell < NF_CELLS; cell++)
      if (get_field (before, field, cell) != get_field (after, field, cell))
        g_string_append_printf (text, "%s%c%d=%u", text->len > 0 ? " " : "", letters[field], cell,
                                get_field (after, field, cell));
  return g_string_free (text, FALSE);
}

char *
nf_state_to_string (const NfGameState *state)
{
  return write_changes (&(NfGameState){ 0 }, state);
}

GStrv
nf_history_to_strings (const NfHistory *history)
{
  const guint count = nf_history_count_states (history);
  GStrv strings = g_new0 (char *, count + 1);

  strings[0] = nf_state_to_string (nf_history_get_state (history, 0));
  for (guint i = 1; i < count; i++)
    strings[i] =
        write_changes (nf_history_get_state (history, i - 1), nf_history_get_state (history, i));
  return strings;
}

/* Returns what follows the number, or NULL. Listing the games reads millions of these. */
static const char *
read_number (const char *text, guint64 *number)
{
  const char *end = text;

  for (*number = 0; g_ascii_isdigit (*end) && *number <= G_MAXUINT; end++)
    *number = *number * 10 + (*end - '0');
  return end > text ? end : NULL;
}

gboolean
nf_state_read_changes (NfGameState *state, const char *text)
{
  while (*text != '\0')
    {
      const char *letter = strchr (letters, *text);
      guint64 cell = 0, value = 0;

      if (letter == NULL || (text = read_number (text + 1, &cell)) == NULL || *text != '='
          || (text = read_number (text + 1, &value)) == NULL || cell >= NF_CELLS
          || !set_field (state, (StateField) (letter - letters), cell, value))
        return FALSE;
      text += *text == ' ';
    }
  return TRUE;
}

/* Gives @game, which follows @history, the memory that it would have if it were played today. */
static void
recall_notes (NfGame *game, const NfHistory *history)
{
  const NfGame *before = &nf_history_get_current (history)->game;
  const NfPosition board = nf_game_board (game);
  const NfPosition old_board = nf_game_board (before);
  int struck = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    struck += (before->notes.in[cell] & ~game->notes.in[cell] & board.candidates.in[cell]) != 0;

  /* Go Back and Start Again lead to an earlier state, and a paste to any. */
  const gboolean has_jumped = struck > 0 && !nf_grid_equal (&board.grid, &old_board.grid);

  for (guint i = has_jumped || struck > 1 ? nf_history_get_index (history) : 0; i-- > 0;)
    if (nf_game_equal (game, &nf_history_get_state (history, i)->game))
      {
        game->memory = nf_history_get_state (history, i)->game.memory;
        return;
      }
  game->memory = has_jumped ? (NfNoteMemory){ 0 } : before->memory;
  if (has_jumped)
    nf_notes_interpret (game);
  else
    nf_notes_observe (game, before);
}

NfHistory *
nf_history_from_strings (char *const *strings, guint index, gboolean lacks_memory)
{
  NfGameState state = { 0 };

  if (strings[0] == NULL || !nf_state_read_changes (&state, strings[0]))
    return NULL;
  if (lacks_memory)
    nf_notes_interpret (&state.game);

  g_autoptr (NfHistory) history = nf_history_new (&state);

  for (gsize i = 1; strings[i] != NULL; i++)
    {
      if (!nf_state_read_changes (&state, strings[i]))
        return NULL;
      if (lacks_memory)
        recall_notes (&state.game, history);
      if (!nf_history_push (history, &state))
        return NULL;
    }
  while (nf_history_get_index (history) > index)
    nf_history_undo (history);
  return nf_history_get_index (history) == index ? g_steal_pointer (&history) : NULL;
}

GStrv
nf_history_undone_to_strings (const NfHistory *history)
{
  const GArray *undone = nf_history_get_undone (history);
  GStrv strings = g_new0 (char *, undone->len + 1);

  for (guint i = 0; i < undone->len; i++)
    {
      const NfUndoneMistake *mistake = &g_array_index (undone, NfUndoneMistake, i);
      g_autofree char *changes =
          write_changes (nf_history_get_state (history, mistake->move - 1), &mistake->state);

      strings[i] = g_strdup_printf ("%u %d %d %d %s", mistake->move, mistake->cell, mistake->made,
                                    mistake->undone, changes);
    }
  return strings;
}

gboolean
nf_history_read_undone (NfHistory *history, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 5);
  gint64 move, cell, made, undone;

  if (g_strv_length (words) != 5
      || !g_ascii_string_to_signed (words[0], 10, 1, nf_history_count_states (history), &move, NULL)
      || !g_ascii_string_to_signed (words[1], 10, 0, NF_CELLS - 1, &cell, NULL)
      || !g_ascii_string_to_signed (words[2], 10, NF_NO_TIME, G_MAXINT, &made, NULL)
      || !g_ascii_string_to_signed (words[3], 10, 0, G_MAXINT, &undone, NULL))
    return FALSE;

  NfUndoneMistake mistake = { move, (int) cell, (int) made, (int) undone,
                              *nf_history_get_state (history, move - 1) };

  if (!nf_state_read_changes (&mistake.state, words[4])
      || mistake.state.game.entries.digits[cell] == 0)
    return FALSE;
  nf_history_add_undone (history, &mistake);
  return TRUE;
}
