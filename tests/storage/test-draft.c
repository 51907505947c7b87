/* Drafts whose owners die. */
#include "storage/draft.h"
#include "storage/folder.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <stdio.h>

static NfPuzzle
marked_puzzle (void)
{
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_LONG_SEARCH);

  puzzle.has_marks = TRUE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle.marks.in[cell] = cell * 5;
  return puzzle;
}

static void
set_flag (gpointer flag)
{
  g_atomic_int_set ((int *) flag, TRUE);
}

/* Frees @draft, and waits until all that it was asked for is on disk. */
static void
finish (NfDraft *draft)
{
  int gone = FALSE;

  g_object_set_data_full (G_OBJECT (draft->queue), "gone", &gone, set_flag);
  nf_draft_free (draft);
  while (!g_atomic_int_get (&gone))
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (200);
}

/* Run as a program of its own: two windows with drafts, until it is killed or its input ends. */
static int
keep_drafts (const char *folder)
{
  const NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);
  const NfPuzzle marked = marked_puzzle ();
  g_autoptr (NfDraft) first = nf_draft_new (folder);
  g_autoptr (NfDraft) second = nf_draft_new (folder);

  nf_draft_update (first, &easy, NULL);
  nf_draft_update (second, &marked, "file:///a%20b.csv");
  return getchar ();
}

/* The paths of the drafts' puzzles. */
static GPtrArray *
list_puzzle_files (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, "puzzle.ini", NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return paths;
}

static void
wait_for_drafts (const char *folder, guint count)
{
  for (int tries = 0; tries < 30 * 1000; tries++)
    {
      g_autoptr (GPtrArray) paths = list_puzzle_files (folder);

      if (paths->len == count)
        return;
      g_usleep (1000);
    }
  fail_msg ("there are never %u drafts", count);
}

static guint
count_recoverable (const char *folder)
{
  g_autoptr (GPtrArray) drafts = nf_draft_recover_all (folder);

  return drafts->len;
}

static GSubprocess *
start_keeper (const char *folder)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, NULL, self, folder, NULL);
}

static void
kill_keeper (GSubprocess *keeper)
{
  g_subprocess_force_exit (keeper);
  assert_true (g_subprocess_wait (keeper, NULL, NULL));
}

static void
drafts_come_back_only_from_processes_that_are_gone (void **state)
{
  const NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);
  const NfPuzzle marked = marked_puzzle ();
  g_autoptr (GSubprocess) doomed = start_keeper (*state);
  g_autoptr (GSubprocess) survivor = start_keeper (*state);

  wait_for_drafts (*state, 4);
  assert_int_equal (count_recoverable (*state), 0);
  kill_keeper (doomed);

  g_autoptr (GPtrArray) drafts = nf_draft_recover_all (*state);

  assert_int_equal (drafts->len, 2);
  assert_int_equal (count_recoverable (*state), 0);

  const guint with_uri = ((NfDraft *) drafts->pdata[1])->uri != NULL;

  assert_string_equal (((NfDraft *) drafts->pdata[with_uri])->uri, "file:///a%20b.csv");
  assert_true (nf_puzzle_equal (&((NfDraft *) drafts->pdata[with_uri])->puzzle, &marked));
  assert_true (nf_puzzle_equal (&((NfDraft *) drafts->pdata[!with_uri])->puzzle, &easy));

  nf_draft_discard (drafts->pdata[0]);
  finish (g_ptr_array_steal_index (drafts, 0));
  g_ptr_array_set_size (drafts, 0);
  kill_keeper (survivor);
  assert_int_equal (count_recoverable (*state), 3);
}

static void
the_latest_request_wins (void **state)
{
  NfDraft *draft = nf_draft_new (*state);
  NfPuzzle puzzle = { 0 };

  nf_draft_discard (draft);
  assert_int_equal (count_entries (*state), 0);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      nf_draft_discard (draft);
      puzzle.clues.digits[cell] = cell % NF_SIDE + 1;
      nf_draft_update (draft, &puzzle, NULL);
    }
  finish (draft);

  g_autoptr (GPtrArray) drafts = nf_draft_recover_all (*state);

  assert_int_equal (drafts->len, 1);
  assert_true (nf_puzzle_equal (&((NfDraft *) drafts->pdata[0])->puzzle, &puzzle));
  nf_draft_update (drafts->pdata[0], &puzzle, NULL);
  nf_draft_discard (drafts->pdata[0]);
  finish (g_ptr_array_steal_index (drafts, 0));
  assert_int_equal (count_entries (*state), 0);
}

static void
a_damaged_or_newer_draft_is_left_alone (void **state)
{
  static const char *const contents[] = {
    "",
    "\xff\xfe",
    "[Draft]\nVersion=1\nClues=123\n",
    "[Draft]\nVersion=1\nClues=" PUZZLE_EASY "\nMarks=1;2;\n",
    "[Draft]\nVersion=2\nClues=" PUZZLE_EASY "\n",
  };
  NfDraft *draft = nf_draft_new (*state);

  nf_draft_update (draft, &(NfPuzzle){ 0 }, NULL);
  finish (draft);

  g_autoptr (GPtrArray) paths = list_puzzle_files (*state);
  g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[0]);

  for (gsize i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      assert_true (g_file_set_contents (paths->pdata[0], contents[i], -1, NULL));
      assert_int_equal (count_recoverable (*state), 0);
      assert_true (holds (file, contents[i]));
    }
}

static void
keep_error (NfWriteQueue *queue, const GError *error, GError **kept)
{
  g_clear_error (kept);
  *kept = error != NULL ? g_error_copy (error) : NULL;
}

static void
a_failed_write_is_told_and_the_next_is_tried (void **state)
{
  g_autofree char *folder = g_build_filename (*state, "drafts", NULL);
  g_autoptr (GError) error = NULL;
  NfDraft *draft = nf_draft_new (folder);

  g_signal_connect (draft->queue, "written", G_CALLBACK (keep_error), &error);
  assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  nf_draft_update (draft, &(NfPuzzle){ 0 }, NULL);
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY));

  assert_int_equal (remove (folder), 0);
  nf_draft_update (draft, &(NfPuzzle){ 0 }, NULL);
  finish (draft);
  assert_null (error);
  assert_int_equal (count_recoverable (folder), 1);
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    folder_test (drafts_come_back_only_from_processes_that_are_gone),
    folder_test (the_latest_request_wins),
    folder_test (a_damaged_or_newer_draft_is_left_alone),
    folder_test (a_failed_write_is_told_and_the_next_is_tried),
  };

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  return argc > 1 ? keep_drafts (argv[1]) : cmocka_run_group_tests (tests, NULL, NULL);
}
