#include "formats/writer.h"
#include "storage/collection.h"
#include "storage/folder.h"
#include "storage/save.h"
#include "storage/store.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define EIGHT(row) row row row row row row row row
#define GRID(row) EIGHT (row) row
#define ZEROS GRID ("1,0,0,0,0,0,0,0,0\n")

static NfCollection *
load (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  NfCollection *collection = nf_collection_new ();

  assert_int_equal (nf_collection_load_stream (collection, stream, NULL, error), error == NULL);
  return collection;
}

static void
every_kind_of_record_is_kept (void **state)
{
  NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (GString) text = g_string_new (GRID (",,,,,,,,\n") "\n");
  NfPosition position;

  nf_position_init_from_grid (&position, &(NfGrid){ 0 });

  g_autofree char *marks = nf_write_pencil_marks (&position);

  g_string_append_printf (text, "%s\n%s\n" PUZZLE_EASY "9\n", EIGHT (",1,,,,,,,\n") ",2\n", marks);
  for (int i = 0; i < 5000; i++)
    g_string_append (text, PUZZLE_EASY "\n");

  g_autoptr (NfCollection) collection = load (text->str, NULL);
  const NfCollectionStatus status = nf_collection_get_status (collection);

  assert_int_equal (status.records, 5004);
  assert_int_equal (status.unreadable, 1);
  assert_int_equal (status.first_with_clues, 1);
  assert_false (status.truncated);
  for (guint i = 0; i < status.records; i++)
    {
      g_auto (NfEntry) entry = { 0 };

      nf_collection_get_entry (collection, i, &entry);
      assert_int_equal (entry.warning != NULL, i == 1);
      assert_int_equal (entry.game.puzzle.has_marks, i == 2);
      assert_int_equal (entry.problem != NULL, i == 3);
      if (i == 1)
        assert_contains (entry.warning, "Line 19: ");
      if (i == 2)
        assert_memory_equal (&entry.game.puzzle.marks, &position.candidates,
                             sizeof (NfCandidateSet));
      if (i >= 3)
        assert_int_equal (entry.line, 32 + i);
      if (i > 3)
        assert_true (nf_puzzle_equal (&entry.game.puzzle, &easy));
    }
}

static void
a_load_without_any_puzzle_fails_with_the_first_cause (void **state)
{
  static const char *const cases[][2] = {
    { "a,b\n5.3E+80,5.3E+80\n4.3E+80,5.3E+80\n", "Line 2: a spreadsheet turned" },
    { EIGHT ("1,0,0,0,0,0,0,0,0\n") "1,0,0,0,z,0,0,0,0", "Line 9: field 5 is not a digit" },
    { "Hello", "There is no puzzle in it" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NfCollection) collection = load (cases[i][0], &error);

      assert_contains (error->message, cases[i][1]);
      assert_int_equal (nf_collection_get_status (collection).records, 0);
    }
}

static void
only_one_plain_grid_may_be_overwritten (void **state)
{
  static const struct
  {
    const char *text;
    gboolean is_plain;
  } cases[] = {
    { ZEROS, TRUE },
    { "\n" ZEROS ",,,,,,,,\n\n", TRUE },
    { GRID ("1........\n"), TRUE },
    { "Title\n" ZEROS, FALSE },
    { "# Comment\n" ZEROS, FALSE },
    { "1,2,3,4,5,6,7,8,9\n" ZEROS, FALSE },
    { ZEROS "\n12\n", FALSE },
    { ZEROS "\n" ZEROS, FALSE },
    { GRID ("1,0,0,0,0,0,0,0,0,note\n"), FALSE },
    { GRID ("1,0,0,0,0,0,0,0,0 # note\n"), FALSE },
    { GRID (",1,0,0,0,0,0,0,0,0\n"), FALSE },
    { GRID ("[1,0,0,0,0,0,0,0,0]\n"), FALSE },
    { GRID ("1.. ... ...\n"), FALSE },
    { GRID ("12 34 5 6 7 8 9 12 34\n"), FALSE },
    { GRID ("1\t#\t\t\t\t\t\t\t2\n"), FALSE },
    { PUZZLE_EASY, FALSE },
    { "{\"puzzle\": \"" PUZZLE_EASY "\"}", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NfCollection) collection = load (cases[i].text, NULL);
      NfDialect dialect;

      if (nf_collection_get_dialect (collection, &dialect) != cases[i].is_plain)
        fail_msg ("wrong for\n%s", cases[i].text);
    }
}

static void
a_file_is_saved_as_it_was_spelled (void **state)
{
  static const char *const originals[] = {
    GRID ("1;\xa0;\xa0;\xa0;\xa0;\xa0;\xa0;\xa0;2\r\n"),
    GRID ("\xa3\xb1" EIGHT ("\xa3\xac\xa3\xb0") "\n"),
    "\xef\xbb\xbf" GRID ("1,0;0,0;0,0;0,0;0,0;0,0;0,0;0,0;2,0\r\n"),
  };
  g_autoptr (GFile) file = file_in (state, "puzzle.csv");

  for (gsize i = 0; i < G_N_ELEMENTS (originals); i++)
    {
      g_autoptr (NfCollection) collection = nf_collection_new ();
      g_auto (NfEntry) entry = { 0 };
      g_autofree char *contents = NULL;
      NfDialect dialect;

      assert_true (g_file_set_contents (g_file_peek_path (file), originals[i], -1, NULL));
      assert_true (nf_collection_load_file (collection, file, NULL, NULL));
      assert_true (nf_collection_get_dialect (collection, &dialect));
      nf_collection_get_entry (collection, 0, &entry);

      g_autoptr (GBytes) bytes = nf_write_grid (&entry.game.puzzle.clues, &dialect);

      assert_non_null (nf_collection_get_etag (collection));
      assert_true (
          nf_save_bytes (file, bytes, nf_collection_get_etag (collection), NULL, NULL, NULL));
      assert_true (g_file_get_contents (g_file_peek_path (file), &contents, NULL, NULL));
      assert_string_equal (contents, originals[i]);
    }
}

typedef struct
{
  NfCollection *collection;
  GFile *file;
  GCancellable *cancellable;
} CollectionJob;

static gpointer
run_job (gpointer data)
{
  const CollectionJob *job = data;
  GError *error = NULL;

  nf_collection_load_file (job->collection, job->file, job->cancellable, &error);
  return error;
}

static void
puzzles_are_there_while_loading_and_after_a_cancel (void **state)
{
  static const char lines[] = "puzzle\n" PUZZLE_EASY "\n" PUZZLE_LONG_SEARCH "\n";
  g_autoptr (NfCollection) collection = nf_collection_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GFile) fifo = file_in (state, "fifo");
  g_auto (NfEntry) entry = { 0 };
  CollectionJob job = { collection, fifo, cancellable };

  assert_int_equal (mkfifo (g_file_peek_path (fifo), 0600), 0);

  GThread *loader = g_thread_new ("loader", run_job, &job);
  const int writer = open (g_file_peek_path (fifo), O_RDWR | O_CLOEXEC);

  assert_int_equal (write (writer, lines, sizeof lines - 1), sizeof lines - 1);
  for (int tries = 0; tries < 30 * 1000 && nf_collection_get_status (collection).records < 2;
       tries++)
    g_usleep (1000);
  assert_int_equal (nf_collection_get_status (collection).records, 2);
  assert_true (nf_collection_get_status (collection).fraction < 0);

  g_cancellable_cancel (cancellable);
  assert_int_equal (write (writer, "\n", 1), 1);

  g_autoptr (GError) error = g_thread_join (loader);

  close (writer);
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  nf_collection_get_entry (collection, 1, &entry);
  assert_string_equal (nf_grid_to_line (&entry.game.puzzle.clues).text, PUZZLE_LONG_SEARCH);
}

/* NINEFOLD_TEST_ROUNDS=1000 goes to the window's limit, which takes more than 4 GiB. */
static void
games_keep_their_places_however_many_they_are (void **state)
{
  const char *rounds = g_getenv ("NINEFOLD_TEST_ROUNDS");
  const guint count =
      MIN (10000 * (rounds != NULL ? strtoul (rounds, NULL, 10) : 1), NF_COLLECTION_MAX_PUZZLES);
  NfRecord record = { .game.puzzle.has_marks = TRUE, .is_game = TRUE };
  NfStore *store = nf_store_new ();

  for (record.line = 0; record.line < count; record.line++)
    nf_store_append (store, &record);
  for (guint i = 0; i < count; i++)
    {
      nf_store_get (store, i, &record);
      assert_int_equal (record.line, i);
    }
  nf_store_free (store);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_kind_of_record_is_kept),
    cmocka_unit_test (games_keep_their_places_however_many_they_are),
    cmocka_unit_test (a_load_without_any_puzzle_fails_with_the_first_cause),
    cmocka_unit_test (only_one_plain_grid_may_be_overwritten),
    folder_test (a_file_is_saved_as_it_was_spelled),
    folder_test (puzzles_are_there_while_loading_and_after_a_cancel),
  };

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  (void) signal (SIGPIPE, SIG_IGN);
  return cmocka_run_group_tests (tests, NULL, NULL);
}
