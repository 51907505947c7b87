/* Two windows are used at random, and held against a plain ledger: the user's latest work is always
 * on show, reachable, or given up by their own answer. NINEFOLD_TEST_ROUNDS tries more. */
#include "app/fixture.h"
#include "engine/engine.h"
#include "storage/folder.h"

#include <stdlib.h>

enum
{
  WINDOWS = 2,
  FILES = 2,
  SEEDS = 24,
  ACTS = 150,
  NO_FILE = -1
};

typedef struct Desk Desk;

typedef struct
{
  Desk *desk;
  NfWorkspace *workspace;
  int file;
  NfGrid saved;      /* the clues that it came with */
  NfGrid clues;      /* as they last stood */
  gboolean has_work; /* that has yet to be put in the ledger */
  NfGame work;       /* after the last move */
  NfLoss asked;
  NfLoss given_up;
  gboolean closed;
} Window;

struct Desk
{
  GRand *rand;
  Window windows[WINDOWS];
  gboolean broken;

  GFile *files[FILES];
  NfGrid clues[FILES];
  /* What opening each file has to show, where nothing has made that a matter of choice. */
  gboolean is_known[FILES];
  NfGrid entries[FILES];

  /* The ledger, of what windows have left. */
  GArray *games;
  GArray *grids; /* unsaved clues that nobody was asked about */
};

static int
pick (Desk *desk, int count)
{
  return g_rand_int_range (desk->rand, 0, count);
}

static NfDocument *
document_of (const Window *window)
{
  return window->workspace->document;
}

static void
forget_what_is_known (Desk *desk)
{
  for (int file = 0; file < FILES; file++)
    desk->is_known[file] = FALSE;
}

static void
owe_work (Window *window)
{
  if (window->has_work && (window->given_up & NF_LOSS_GAME) == 0)
    g_array_append_val (window->desk->games, window->work);
  window->has_work = FALSE;
}

static void
owe_clues (Window *window)
{
  if (!nf_grid_equal (&window->clues, &window->saved) && window->given_up == NF_LOSS_NONE
      && !nf_cells_is_empty (nf_grid_filled_cells (&window->clues)))
    g_array_append_val (window->desk->grids, window->clues);
}

static void
changed_cb (Window *window, NfChanges changes)
{
  const NfOrigin *origin = nf_document_get_origin (document_of (window));

  if ((changes & NF_CHANGED_ORIGIN) != 0)
    {
      owe_clues (window);
      window->saved = origin->is_unsaved ? (NfGrid){ 0 } : origin->game.puzzle.clues;
      window->file = NO_FILE;
      for (int file = 0; file < FILES; file++)
        if (origin->file != NULL && g_file_equal (origin->file, window->desk->files[file]))
          window->file = file;
    }
  if ((changes & NF_CHANGED_HISTORY) != 0)
    {
      owe_work (window);
      window->given_up = NF_LOSS_NONE;
    }
  window->clues = nf_document_get_puzzle (document_of (window))->clues;
}

static void
ask_cb (Window *window, NfLoss loss)
{
  window->asked = loss;
}

static void
closed_cb (Window *window)
{
  window->closed = TRUE;
}

static void
start_window (Desk *desk, Window *window)
{
  g_clear_object (&window->workspace);
  *window = (Window){ .desk = desk, .workspace = workspace_for (NULL), .file = NO_FILE };
  g_signal_connect_swapped (document_of (window), "changed", G_CALLBACK (changed_cb), window);
  g_signal_connect_swapped (document_of (window), "ask", G_CALLBACK (ask_cb), window);
  g_signal_connect_swapped (document_of (window), "closed", G_CALLBACK (closed_cb), window);
}

static void
settle_all (Desk *desk)
{
  for (int i = 0; i < WINDOWS; i++)
    settle (document_of (&desk->windows[i]));
}

/* Returns whether the user went through with it. */
static gboolean
answer_questions (Window *window)
{
  for (settle (document_of (window)); window->asked != NF_LOSS_NONE; settle (document_of (window)))
    {
      const NfLoss loss = window->asked;

      window->asked = NF_LOSS_NONE;
      if (pick (window->desk, 3) == 0)
        {
          window->given_up = NF_LOSS_NONE;
          nf_document_stay (document_of (window));
          return FALSE;
        }
      window->given_up |= loss;
      nf_document_go_on (document_of (window), loss);
    }
  return TRUE;
}

static gboolean
passes_through (const NfHistory *history, const NfGame *game)
{
  for (guint i = 0; i < nf_history_count_states (history); i++)
    if (nf_game_equal (&nf_history_get_state (history, i)->game, game))
      return TRUE;
  return FALSE;
}

/* What the ledger has is on disk now. From here on it is for whoever continues it to change. */
static void
audit (Desk *desk)
{
  settle_all (desk);
  if (desk->broken)
    return;

  g_autoptr (GPtrArray) listed = nf_kept_games_list (NULL);

  for (guint i = 0; i < listed->len; i++)
    {
      g_autoptr (NfKeptGame) kept = nf_kept_game_load (((NfKeptGame *) listed->pdata[i])->id);

      for (guint owed = desk->games->len; owed-- > 0;)
        if (passes_through (kept->history, &g_array_index (desk->games, NfGame, owed)))
          g_array_remove_index (desk->games, owed);
      for (guint owed = desk->grids->len; owed-- > 0;)
        for (guint n = 0; n < nf_history_count_states (kept->history); n++)
          if (nf_grid_equal (&nf_history_get_state (kept->history, n)->game.puzzle.clues,
                             &g_array_index (desk->grids, NfGrid, owed)))
            {
              g_array_remove_index (desk->grids, owed);
              break;
            }
    }
  assert_int_equal (desk->games->len, 0);
  assert_int_equal (desk->grids->len, 0);
}

static void
note_work (Window *window)
{
  Desk *desk = window->desk;

  window->work = *nf_document_get_game (document_of (window));
  window->has_work = TRUE;
  forget_what_is_known (desk);
  for (int file = 0; file < FILES; file++)
    if (!desk->broken && nf_grid_equal (&window->clues, &desk->clues[file])
        && !nf_game_is_finished (&window->work))
      {
        desk->is_known[file] = TRUE;
        desk->entries[file] = window->work.entries;
      }
}

static void
move (Window *window)
{
  const int cell = pick (window->desk, NF_CELLS);

  nf_workspace_set_mode (window->workspace, NF_MODE_PLAY);
  settle_all (window->desk);

  NfGame expected = *nf_document_get_game (document_of (window));

  if (expected.puzzle.clues.digits[cell] != 0)
    return;
  expected.entries.digits[cell] = expected.entries.digits[cell] % NF_SIDE + 1;
  enter (window->workspace, cell, expected.entries.digits[cell]);
  assert_true (nf_game_equal (&expected, nf_document_get_game (document_of (window))));
  note_work (window);
}

static void
undo_or_redo (Window *window)
{
  NfDocument *document = document_of (window);
  const gboolean is_move = nf_document_is_playing (document);

  settle_all (window->desk);
  if ((pick (window->desk, 3) > 0 ? nf_document_undo : nf_document_redo) (document) == NF_NO_CELL)
    return;
  if (is_move)
    note_work (window);
  else
    forget_what_is_known (window->desk);
}

/* A clue is typed, or all are shifted. Undo brings back exactly what there was. */
static void
edit (Window *window)
{
  NfDocument *document = document_of (window);
  const NfGame before = *nf_document_get_game (document);
  NfPuzzle puzzle = before.puzzle;

  if (pick (window->desk, 3) > 0)
    puzzle.clues.digits[pick (window->desk, NF_CELLS)] = pick (window->desk, NF_SIDE + 1);
  else
    for (int cell = 0; cell < NF_CELLS; cell++)
      puzzle.clues.digits[cell] = before.puzzle.clues.digits[(cell + 1) % NF_CELLS];
  if (nf_puzzle_equal (&puzzle, &before.puzzle))
    return;
  nf_document_edit (document, &puzzle);
  forget_what_is_known (window->desk);
  assert_int_not_equal (window->workspace->mode, NF_MODE_PLAY);
  if (pick (window->desk, 2) == 0)
    {
      nf_document_undo (document);
      assert_true (nf_game_equal (&before, nf_document_get_game (document)));
    }
}

/* As copying and drawing do. */
static void
look (Window *window)
{
  NfDocument *document = document_of (window);
  const NfGame before = *nf_document_get_game (document);
  const guint moves = nf_history_count_states (nf_document_get_history (document));
  NfStopwatch *stopwatch = nf_document_get_stopwatch (document);

  nf_workspace_get_position (window->workspace);
  assert_true (nf_game_equal (&before, nf_document_get_game (document)));
  assert_int_equal (nf_history_count_states (nf_document_get_history (document)), moves);
  nf_stopwatch_set_seconds (stopwatch, nf_stopwatch_get_seconds (stopwatch) + 6);
}

/* Neither is a change of the game, so no other window's work may give way to it. */
static void
ask_for_help (Window *window)
{
  nf_workspace_set_mode (window->workspace, NF_MODE_PLAY);
  settle_all (window->desk);
  nf_workspace_check (window->workspace);
  nf_workspace_review (window->workspace);
  nf_workspace_end_help (window->workspace);
}

static void
try_again (Window *window)
{
  NfDocument *document = document_of (window);

  nf_workspace_set_mode (window->workspace, NF_MODE_PLAY);
  settle_all (window->desk);

  const NfHistory *history = nf_document_get_history (document);
  const guint moves = pick (window->desk, (int) nf_history_get_index (history) + 1);
  const NfGameState state = *nf_history_get_state (history, moves);

  /* The review shows every move with the clues as they are now. */
  if (!nf_puzzle_equal (&state.game.puzzle, &nf_document_get_game (document)->puzzle))
    return;
  nf_document_try_again (document, moves, &state);
  if (answer_questions (window))
    assert_true (nf_game_equal (&state.game, nf_document_get_game (document)));
  forget_what_is_known (window->desk);
}

static void
finish (Window *window)
{
  NfDocument *document = document_of (window);
  NfSolutions solutions;

  nf_workspace_set_mode (window->workspace, NF_MODE_PLAY);
  settle_all (window->desk);

  NfGameState state = { .game.puzzle = nf_document_get_game (document)->puzzle };

  nf_engine_count_grids (&state.game.puzzle.clues, 1, 2, &solutions, NULL);
  if (solutions.count != 1 || nf_document_is_finished (document))
    return;
  NF_FOR_EACH_CELL (cell, NF_ALL_CELLS)
    nf_game_enter (&state.game, cell, solutions.solution.digits[cell], FALSE);
  nf_document_move_to (document, &state);
  note_work (window);
  /* It is owed, whatever the window goes on to do. */
  if (!window->desk->broken)
    owe_work (window);
}

static void
change_mode (Window *window)
{
  nf_workspace_set_mode (window->workspace, pick (window->desk, 2) ? NF_MODE_EDIT : NF_MODE_PLAY);
}

static void
open_file (Window *window)
{
  Desk *desk = window->desk;
  const int file = pick (desk, FILES);

  /* The window's own last write may still be under way. */
  settle (document_of (&desk->windows[window == desk->windows]));
  nf_document_open (document_of (window), origin_for (nf_loader_new_for_file (desk->files[file])));
  if (!answer_questions (window))
    return;
  assert_int_equal (window->file, file);
  assert_true (nf_grid_equal (&window->clues, &desk->clues[file]));
  if (desk->is_known[file])
    assert_true (nf_grid_equal (&nf_document_get_game (document_of (window))->entries,
                                &desk->entries[file]));
}

static void
open_other (Window *window)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);
  const guint choice = pick (window->desk, (int) games->len + 1);

  nf_document_open (document_of (window),
                    choice < games->len ? nf_origin_new_for_kept_game (
                        nf_kept_game_load (((NfKeptGame *) games->pdata[choice])->id))
                                        : nf_origin_new (&(NfPuzzle){ 0 }, NULL));
  answer_questions (window);
}

static void
save (Window *window)
{
  Desk *desk = window->desk;

  if (window->file == NO_FILE || nf_cells_count (nf_grid_filled_cells (&window->clues)) < 17)
    return;
  window->saved = desk->clues[window->file] = window->clues;
  forget_what_is_known (desk);
  begin_save (document_of (window), desk->files[window->file]);
  if (pick (desk, 2) == 0)
    open_other (window);
  settle (document_of (window));
}

static void
fail_or_mend (Window *window)
{
  Desk *desk = window->desk;

  audit (desk);
  desk->broken = !desk->broken;
  set_disk_broken (desk->broken);
  forget_what_is_known (desk);
  audit (desk);
}

static void
restart (Window *window)
{
  window->closed = nf_document_close (document_of (window));
  if (!answer_questions (window))
    return;
  assert_true (window->closed);
  owe_work (window);
  owe_clues (window);
  start_window (window->desk, window);
}

static gboolean
recover (Window *window, const NfGrid *clues)
{
  g_autofree char *folder = nf_drafts_folder ();
  g_autoptr (GPtrArray) drafts = nf_draft_recover_all (folder);

  for (guint i = 0; i < drafts->len; i++)
    if (nf_grid_equal (&((NfDraft *) drafts->pdata[i])->puzzle.clues, clues))
      {
        nf_document_open (document_of (window),
                          nf_origin_new_for_draft (g_ptr_array_steal_index (drafts, i)));
        return TRUE;
      }
  return FALSE;
}

/* Unless the user has been warned, a crash loses nothing. */
static void
crash (Window *window)
{
  settle (document_of (window));

  g_autofree char *warning = nf_document_describe_problem (document_of (window));
  const gboolean has_draft = nf_document_is_modified (document_of (window));
  const NfGrid clues = window->clues;

  if (warning != NULL)
    return;
  owe_work (window);
  if (!has_draft)
    owe_clues (window);
  start_window (window->desk, window);
  wait_until (!has_draft || recover (window, &clues));
}

static void
use_at_random (void **state, guint32 seed)
{
  static void (*const acts[]) (Window *) = {
    move,      move,      move,       move, move,    move,         undo_or_redo, undo_or_redo,
    edit,      edit,      look,       look, look,    crash,        change_mode,  fail_or_mend,
    open_file, open_file, open_other, save, restart, ask_for_help, try_again,    finish,
  };
  static const char *const lines[FILES] = { PUZZLE_EASY, PUZZLE_LONG_SEARCH };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (NfGame));
  g_autoptr (GArray) grids = g_array_new (FALSE, FALSE, sizeof (NfGrid));
  Desk desk = { .rand = rand, .games = games, .grids = grids };

  print_message ("# seed %u\n", seed);
  empty_state_folder (state);
  for (int file = 0; file < FILES; file++)
    {
      desk.files[file] = file_in (state, file == 0 ? "a.txt" : "b.txt");
      desk.clues[file] = puzzle_from_line (lines[file]).clues;
      assert_true (
          g_file_set_contents (g_file_peek_path (desk.files[file]), lines[file], -1, NULL));
    }
  for (int i = 0; i < WINDOWS; i++)
    start_window (&desk, &desk.windows[i]);
  for (int i = 0; i < WINDOWS; i++)
    open_file (&desk.windows[i]);

  for (int i = 0; i < ACTS; i++)
    {
      Window *window = &desk.windows[pick (&desk, WINDOWS)];

      acts[pick (&desk, G_N_ELEMENTS (acts))](window);
      if (games->len + grids->len > 0)
        audit (&desk);
    }

  if (desk.broken)
    fail_or_mend (desk.windows);
  settle_all (&desk);
  for (int i = 0; i < WINDOWS; i++)
    g_object_unref (desk.windows[i].workspace);
  for (int file = 0; file < FILES; file++)
    g_object_unref (desk.files[file]);
}

static void
no_sequence_loses_work (void **state)
{
  const char *rounds = g_getenv ("NINEFOLD_TEST_ROUNDS");

  for (guint32 seed = 0; seed < SEEDS * (rounds != NULL ? strtoul (rounds, NULL, 10) : 1); seed++)
    use_at_random (state, seed);
}

int
main (void)
{
  const struct CMUnitTest tests[] = { keeping_test (no_sequence_loses_work) };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
