/* Games on disk, and as a line. */
#include "formats/read-back.h"
#include "formats/writer.h"
#include "game/random-play.h"
#include "storage/collection.h"
#include "storage/folder.h"
#include "storage/game-file.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <utime.h>

/* Waits for the write, and returns whether it went well. Without @history, discards the game. */
static gboolean
keep (NfWriteQueue *file, NfHistory *history)
{
  char title[] = "a;b\n[c].csv";
  const NfKeptGame game = {
    .title = title, .seconds = 95, .played = g_get_real_time (), .history = history
  };

  nf_write_queue_push (file, history != NULL ? nf_kept_game_serialize (&game) : NULL);
  while (nf_write_queue_is_busy (file))
    g_main_context_iteration (NULL, TRUE);
  return nf_write_queue_get_error (file) == NULL;
}

static void
set_flag (gpointer flag)
{
  g_atomic_int_set ((int *) flag, TRUE);
}

/* Waits until the lock is free. */
static void
close_file (NfWriteQueue *file)
{
  int gone = FALSE;

  g_object_set_data_full (G_OBJECT (file), "gone", &gone, set_flag);
  g_object_unref (file);
  while (!g_atomic_int_get (&gone))
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (200);
}

static void
keep_and_close (const NfKeptGame *resumed, NfHistory *history)
{
  NfWriteQueue *file = nf_game_file_new (resumed);

  assert_true (keep (file, history));
  close_file (file);
}

static NfHistory *
random_history (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);

  puzzle.marks = nf_game_position (&(NfGame){ .puzzle = puzzle }).candidates;
  puzzle.has_marks = seed % 2;

  NfHistory *history = play_at_random (rand, &puzzle, 120);

  nf_history_undo (history);
  return history;
}

static NfKeptGame *
find_kept (const NfHistory *history)
{
  return nf_kept_game_find (&nf_history_get_state (history, 0)->game.puzzle, NULL);
}

static void
assert_kept (const NfHistory *history)
{
  g_autoptr (NfKeptGame) kept = find_kept (history);

  assert_non_null (kept);
  assert_string_equal (kept->title, "a;b\n[c].csv");
  assert_int_equal (kept->seconds, 95);
  assert_int_equal (nf_history_get_index (kept->history), nf_history_get_index (history));
  assert_int_equal (nf_history_count_states (kept->history), nf_history_count_states (history));
  for (guint i = 0; i < nf_history_count_states (history); i++)
    assert_true (nf_game_state_equal (nf_history_get_state (kept->history, i),
                                      nf_history_get_state (history, i)));
}

static guint
count_listed (void)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);

  return games->len;
}

static int
count_on_disk (void)
{
  g_autofree char *folder = nf_kept_games_folder ();

  return count_entries (folder);
}

static void
any_moves_survive_storing (void **state)
{
  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (NfHistory) history = random_history (seed);

      keep_and_close (NULL, history);
      assert_kept (history);
    }
  assert_int_equal (count_listed (), 4);
}

/* Run as a program of its own. */
static int
keep_and_be_killed (void)
{
  g_autoptr (NfHistory) history = random_history (0);

  keep (nf_game_file_new (NULL), history);
  return raise (SIGKILL);
}

static void
a_game_goes_on_in_its_file_after_a_kill (void **state)
{
  g_autoptr (GSubprocess) player = g_subprocess_new (0, NULL, "/proc/self/exe", "keep", NULL);
  g_autoptr (NfHistory) history = random_history (0);
  g_autoptr (NfHistory) later = random_history (2);

  assert_true (g_subprocess_wait (player, NULL, NULL) && g_subprocess_get_if_signaled (player));
  assert_kept (history);

  g_autoptr (NfKeptGame) kept = find_kept (history);

  keep_and_close (kept, later);
  assert_kept (later);
  assert_int_equal (count_on_disk (), 1);
}

static void
two_windows_never_overwrite_each_other (void **state)
{
  g_autoptr (NfHistory) start = random_history (0);
  g_autoptr (NfHistory) mine = random_history (2);
  g_autoptr (NfHistory) yours = random_history (4);
  g_autoptr (NfHistory) late = random_history (6);
  g_autoptr (GError) error = NULL;

  keep_and_close (NULL, start);

  g_autoptr (NfKeptGame) kept = find_kept (start);
  NfWriteQueue *first = nf_game_file_new (kept);

  assert_true (keep (first, mine));
  keep_and_close (kept, yours);
  assert_int_equal (count_listed (), 2);
  assert_false (nf_kept_game_remove (kept->id, &error));
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY));
  close_file (first);

  /* A third window read it before the first one wrote, and a fourth adds nothing. */
  keep_and_close (kept, late);
  keep_and_close (kept, late);
  assert_int_equal (count_listed (), 3);
  nf_kept_games_tidy (NULL);
  assert_int_equal (count_on_disk (), 3);
  assert_true (nf_kept_game_remove (kept->id, NULL));
  assert_int_equal (count_listed (), 2);
}

static void
finished_games_stay (void **state)
{
  g_autoptr (NfHistory) unfinished = random_history (0);

  keep_and_close (NULL, unfinished);
  for (int cell = 0; cell < 14; cell++)
    {
      g_autoptr (NfHistory) history =
          nf_history_new (&(NfGameState){ .game.puzzle = puzzle_from_line (SOLUTION_EASY) });

      play_move (history, &(NfMove){ .kind = NF_MOVE_SWITCH_CLUE, .cell = cell });
      keep_and_close (NULL, history);
    }
  nf_kept_games_tidy (NULL);
  assert_int_equal (count_listed (), 15);
}

/* (transfer full): the file of version 1, with @old replaced, put among the games. */
static char *
plant (const char *old, const char *new, GFile **file)
{
  g_autofree char *games = nf_kept_games_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *folder = g_build_filename (games, id, NULL);
  g_autofree char *stored = NULL;

  assert_true (g_file_get_contents (STORED_DIR "/game-1.ini", &stored, NULL, NULL));

  GString *text = g_string_new (stored);

  assert_int_equal (g_string_replace (text, old, new, 1), 1);
  *file = g_file_new_build_filename (folder, "game.ini", NULL);
  g_mkdir_with_parents (folder, 0700);
  assert_true (g_file_set_contents (g_file_peek_path (*file), text->str, -1, NULL));
  return g_string_free (text, FALSE);
}

static void
a_game_of_version_1_opens_whole (void **state)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char *text = plant ("Version=1", "Version=1", &file);
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfKeptGame) kept = nf_kept_game_find (&puzzle, NULL);

  assert_non_null (kept);
  assert_true (holds (file, text) && kept->seconds == 95 && g_str_equal (kept->title, "数独.csv"));
  assert_true (nf_history_redo (kept->history) && !nf_history_can_redo (kept->history));

  const NfGameState *last = nf_history_get_current (kept->history);
  g_autofree char *line = nf_write_game_line (&last->game);

  assert_string_equal (
      line,
      ":0000:x:+53+4.7....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7......1..2..79:::");
  assert_int_equal (last->game.notes.in[3], nf_digit_bit (6));
  assert_true (last->colours.cells[80] == 4 && last->colours.notes[3][5] == 2);
}

static void
what_a_kill_leaves_behind_is_tidied_away (void **state)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char *text = plant ("Version=1", "Version=1", &file);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autofree char *half = g_build_filename (folder, ".ninefold-a1B2c3", NULL);
  g_autofree char *games = nf_kept_games_folder ();
  g_autofree char *empty = g_build_filename (games, "3174b5be-a51d-4ce9-99b2-e23673afc3df", NULL);

  assert_true (g_file_set_contents (half, "[Ga", -1, NULL));
  assert_int_equal (g_mkdir (empty, 0700), 0);
  nf_kept_games_tidy (NULL);
  assert_false (g_file_test (half, G_FILE_TEST_EXISTS));
  assert_true (holds (file, text));
  /* Another window may be about to write its game there. */
  assert_int_equal (count_on_disk (), 2);

  assert_int_equal (g_utime (empty, &(struct utimbuf){ 0 }), 0);
  nf_kept_games_tidy (NULL);
  assert_int_equal (count_on_disk (), 1);
}

/* No folder can be renamed in these tests, as Samba refuses that while its lock is open. */
int __real_rename (const char *from, const char *to);
int __wrap_rename (const char *from, const char *to);

int
__wrap_rename (const char *from, const char *to)
{
  errno = EACCES;
  return g_file_test (from, G_FILE_TEST_IS_DIR) ? -1 : __real_rename (from, to);
}

static void
damaged_and_newer_games_are_left_alone (void **state)
{
  static const char *const damage[][2] = {
    { "Version=1", "Version=99" }, { "Count=6\n", "" },     { "e2=4", "e2=10" },
    { "e2=4", "e81=4" },           { "e2=4", "z2=4" },      { "Current=4", "Current=6" },
    { "[Game]", "\xff" },          { "t3=200000", "t3=7" },
  };
  g_autoptr (NfHistory) history = random_history (0);

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (GFile) file = NULL;
      g_autofree char *text = plant (damage[i][0], damage[i][1], &file);
      NfWriteQueue *own = nf_game_file_new (NULL);

      assert_true (keep (own, history) && keep (own, NULL));
      close_file (own);
      nf_kept_games_tidy (NULL);
      assert_int_equal (count_listed (), 0);
      assert_true (holds (file, text));
    }
}

static void
a_failed_write_is_reported_and_tried_again (void **state)
{
  g_autoptr (GFile) obstacle =
      g_file_new_build_filename (g_get_user_state_dir (), "ninefold", NULL);
  g_autoptr (NfHistory) history = random_history (0);
  NfWriteQueue *file = nf_game_file_new (NULL);

  assert_true (g_file_set_contents (g_file_peek_path (obstacle), "", 0, NULL));
  assert_false (keep (file, history));
  assert_true (g_file_delete (obstacle, NULL, NULL));
  assert_true (keep (file, history));
  close_file (file);
  assert_kept (history);
}

/* (transfer full): why @text cannot be read, or NULL. */
static char *
open_text (const char *text, NfGame *game)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (NfCollection) collection = nf_collection_new ();
  g_autoptr (GError) error = NULL;
  g_auto (NfEntry) entry = { 0 };

  if (!nf_collection_load_stream (collection, stream, NULL, &error))
    return g_strdup (error->message);
  nf_collection_get_entry (collection, 0, &entry);
  *game = entry.game;
  return NULL;
}

static void
a_line_keeps_the_position_and_says_what_else_changes (void **state)
{
  g_autoptr (NfHistory) history = random_history (0);
  guint changed = 0;

  for (guint i = 0; i < nf_history_count_states (history); i++)
    {
      const NfGame *game = &nf_history_get_state (history, i)->game;
      g_autofree char *line = nf_write_game_line (game);
      g_autofree char *loss = nf_game_line_loss (game);
      NfGame read = { 0 };

      assert_null (open_text (line, &read));
      assert_true (nf_grid_equal (&read.entries, &game->entries));
      assert_true (nf_puzzle_equal (&read.puzzle, &game->puzzle));
      assert_memory_equal (nf_game_position (&read).candidates.in,
                           nf_game_position (game).candidates.in, sizeof (NfCandidateSet));
      assert_true (loss == NULL || nf_game_has_notes (game));
      changed += loss != NULL;
    }
  assert_true (changed > 0);
}

static void
a_spoilt_line_names_its_fault_and_an_id_is_no_note (void **state)
{
  NfGame game = { 0 };
  g_autofree char *count = open_text (":0000:x:53+4.7:::", &game);
  g_autofree char *deleted = open_text (":0000:x:" PUZZLE_EASY ":21::", &game);

  assert_string_equal (count, "Line 1: this game has 5 cells, not 81");
  assert_contains (deleted, "each deleted candidate");
  assert_null (open_text (PUZZLE_EASY ":111", &game));
  assert_false (nf_game_has_work (&game));
  assert_null (open_text (PUZZLE_EASY ":214", &game));
  assert_true (nf_game_has_notes (&game));
}

static void
pencil_marks_say_what_would_read_back_otherwise (void **state)
{
  NfPosition position =
      nf_game_position (&(NfGame){ .puzzle = puzzle_from_line (PUZZLE_LONG_SEARCH) });

  assert_null (nf_pencil_marks_loss (&position));
  nf_position_place (&position, 0, 1);
  nf_position_place (&position, 79, 6);
  position.grid.digits[79] = 0;
  position.candidates.in[79] = nf_digit_bit (6);

  g_autofree char *loss = nf_pencil_marks_loss (&position);

  assert_string_equal (
      loss, "Opened again, 2 digits that clash, the first in r1c1, will be pencil marks.\n"
            "Opened again, 1 lone pencil mark, in r9c8, will be a clue.");
}

/* GLib reads the state folder's name once, so all tests have the same one. */
static int
empty_state_folder (void **state)
{
  *state = g_strdup (g_get_user_state_dir ());
  return g_mkdir_with_parents (*state, 0700);
}

#define state_test(test) cmocka_unit_test_setup_teardown (test, empty_state_folder, remove_folder)

int
main (int argc, char **argv)
{
  if (argc > 1)
    return keep_and_be_killed ();

  g_autofree char *folder = g_dir_make_tmp ("ninefold-test-XXXXXX", NULL);
  const struct CMUnitTest tests[] = {
    state_test (any_moves_survive_storing),
    state_test (a_game_goes_on_in_its_file_after_a_kill),
    state_test (two_windows_never_overwrite_each_other),
    state_test (finished_games_stay),
    state_test (a_game_of_version_1_opens_whole),
    state_test (what_a_kill_leaves_behind_is_tidied_away),
    state_test (damaged_and_newer_games_are_left_alone),
    state_test (a_failed_write_is_reported_and_tried_again),
    cmocka_unit_test (a_line_keeps_the_position_and_says_what_else_changes),
    cmocka_unit_test (a_spoilt_line_names_its_fault_and_an_id_is_no_note),
    cmocka_unit_test (pencil_marks_say_what_would_read_back_otherwise),
  };

  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  return cmocka_run_group_tests (tests, NULL, NULL);
}
