#include "app/fixture.h"
#include "app/model/document/record-ratings.h"

#define SEMICOLON_ROWS                                                                             \
  "9;8;;;;;;6;\r\n;6;;9;;1;;3;\r\n;;;;8;7;;5;\r\n4;7;;1;;;3;9;\r\n"                                \
  "6;;;4;;;;2;\r\n;;5;8;6;;1;;\r\n;;;7;;;;;\r\n;1;;;2;;;7;9\r\n"
#define SEMICOLON_GRID "5;3;;;7;;;;\r\n" SEMICOLON_ROWS

typedef struct
{
  NfDocument *document;
  GFile *file;
} Fixture;

static int
set_up (void **state)
{
  Fixture *fixture = g_new0 (Fixture, 1);
  g_autoptr (GFileIOStream) stream = NULL;

  fixture->document = nf_document_new ();
  fixture->file = g_file_new_tmp ("ninefold-XXXXXX.csv", &stream, NULL);
  *state = fixture;
  return fixture->file == NULL;
}

static int
tear_down (void **state)
{
  Fixture *fixture = *state;

  g_file_delete (fixture->file, NULL, NULL);
  g_object_unref (fixture->file);
  g_assert_finalize_object (fixture->document);
  g_free (fixture);
  return 0;
}

static void
open_loader (NfDocument *document, NfLoader *loader)
{
  nf_document_open (document, origin_for (loader));
  nf_document_go_on (document, nf_document_is_modified (document) ? NF_LOSS_CLUES : NF_LOSS_NONE);
}

static void
open_contents (const Fixture *fixture, const char *contents)
{
  assert_true (g_file_set_contents (g_file_peek_path (fixture->file), contents, -1, NULL));
  open_loader (fixture->document, nf_loader_new_for_file (fixture->file));
}

static void
keep_result (GObject *loader, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
finish_save (NfDocument *document, GAsyncResult **result, GError **error)
{
  wait_until (*result != NULL);

  const gboolean saved = nf_document_save_finish (document, *result, error);
  g_clear_object (result);
  return saved;
}

static gboolean
save (const Fixture *fixture, NfSaveMode mode, GError **error)
{
  GAsyncResult *result = NULL;

  nf_document_save_async (fixture->document, fixture->file, mode, keep_result, &result);
  return finish_save (fixture->document, &result, error);
}

static void
assert_file_holds (const Fixture *fixture, const char *expected)
{
  g_autofree char *contents = NULL;

  assert_true (g_file_get_contents (g_file_peek_path (fixture->file), &contents, NULL, NULL));
  assert_string_equal (contents, expected);
}

static void
undo_and_redo_retrace_the_edits (void **state)
{
  NfDocument *document = ((Fixture *) *state)->document;

  nf_document_type (document, 3, 5);
  nf_document_type (document, 3, 5);
  nf_document_type (document, 40, 7);
  assert_int_equal (nf_document_undo (document), 40);
  assert_true (nf_document_is_modified (document));
  assert_int_equal (nf_document_undo (document), 3);
  assert_false (nf_document_is_modified (document));
  assert_false (nf_document_can_undo (document));
  assert_int_equal (nf_document_redo (document), 3);
  nf_document_type (document, 9, 1);
  assert_false (nf_document_can_redo (document));
}

static void
undo_never_reaches_the_puzzle_before (void **state)
{
  const Fixture *fixture = *state;

  nf_document_type (fixture->document, 0, 1);
  nf_document_type (fixture->document, 1, 2);
  nf_document_undo (fixture->document);
  open_contents (fixture, SEMICOLON_GRID);
  assert_int_equal (nf_document_undo (fixture->document), NF_NO_CELL);
  assert_int_equal (nf_document_redo (fixture->document), NF_NO_CELL);
  assert_string_equal (nf_grid_to_line (&nf_document_get_puzzle (fixture->document)->clues).text,
                       PUZZLE_EASY);
}

static void
saving_keeps_the_dialect_time_after_time (void **state)
{
  const Fixture *fixture = *state;

  open_contents (fixture, SEMICOLON_GRID);
  assert_true (nf_document_can_overwrite (fixture->document));
  nf_document_type (fixture->document, 2, 4);
  assert_true (save (fixture, NF_SAVE_IF_UNCHANGED, NULL));
  nf_document_type (fixture->document, 0, 0);
  assert_true (save (fixture, NF_SAVE_IF_UNCHANGED, NULL));
  assert_file_holds (fixture, ";3;4;;7;;;;\r\n" SEMICOLON_ROWS);
  assert_false (nf_document_is_modified (fixture->document));
}

static void
a_changed_file_is_replaced_only_by_consent (void **state)
{
  const Fixture *fixture = *state;
  g_autoptr (GError) error = NULL;

  open_contents (fixture, SEMICOLON_GRID);
  assert_true (g_file_set_contents (g_file_peek_path (fixture->file), "theirs", -1, NULL));
  assert_false (save (fixture, NF_SAVE_IF_UNCHANGED, &error));
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG));
  assert_file_holds (fixture, "theirs");
  assert_true (save (fixture, NF_SAVE_REPLACING, NULL));
  assert_file_holds (fixture, SEMICOLON_GRID);
}

static void
an_edit_during_a_save_stays_unsaved (void **state)
{
  const Fixture *fixture = *state;
  GAsyncResult *result = NULL;

  nf_document_type (fixture->document, 0, 1);
  nf_document_save_async (fixture->document, fixture->file, NF_SAVE_REPLACING, keep_result,
                          &result);
  nf_document_type (fixture->document, 1, 2);
  assert_true (finish_save (fixture->document, &result, NULL));
  assert_true (nf_document_is_modified (fixture->document));
}

static void
files_with_more_than_a_grid_are_not_overwritten (void **state)
{
  const Fixture *fixture = *state;

  open_contents (fixture, "Monday\r\n" SEMICOLON_GRID);
  assert_false (nf_document_can_overwrite (fixture->document));
  open_contents (fixture, PUZZLE_EASY "\n" PUZZLE_LONG_SEARCH "\n");
  assert_false (nf_document_can_overwrite (fixture->document));
  assert_true (nf_origin_is_record (nf_document_get_origin (fixture->document)));
}

static void
saving_a_record_keeps_the_place_in_its_collection (void **state)
{
  const Fixture *fixture = *state;

  open_loader (fixture->document,
               nf_loader_new_for_text (PUZZLE_EASY "\n" PUZZLE_LONG_SEARCH "\n", "pasted"));
  assert_true (save (fixture, NF_SAVE_REPLACING, NULL));
  assert_non_null (nf_origin_get_collection (nf_document_get_origin (fixture->document)));
  assert_false (nf_origin_is_record (nf_document_get_origin (fixture->document)));
  assert_true (nf_document_can_overwrite (fixture->document));
}

static void
a_pasted_puzzle_is_unsaved (void **state)
{
  NfDocument *document = ((Fixture *) *state)->document;

  open_loader (document, nf_loader_new_for_text (PUZZLE_EASY, "pasted"));
  assert_true (nf_document_is_modified (document));
  assert_false (nf_document_can_overwrite (document));
}

static void
pencil_marks_survive_saving (void **state)
{
  const Fixture *fixture = *state;
  NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  puzzle.has_marks = TRUE;
  puzzle.marks = position.candidates;
  puzzle.marks.in[2] = nf_digit_bit (2) | nf_digit_bit (4);
  nf_document_edit (fixture->document, &puzzle);
  assert_true (save (fixture, NF_SAVE_REPLACING, NULL));

  open_loader (fixture->document, nf_loader_new_for_file (fixture->file));
  assert_int_equal (nf_document_get_puzzle (fixture->document)->marks.in[2], puzzle.marks.in[2]);
  nf_document_type (fixture->document, 0, 0);
  assert_true (nf_digits_has (nf_document_get_puzzle (fixture->document)->marks.in[2], 5));
}

#define TEST(name) cmocka_unit_test_setup_teardown (name, set_up, tear_down)

static gboolean
is_rated (NfRecordRatings *ratings, guint index)
{
  g_autofree char *words = nf_record_ratings_describe (ratings, index);

  return words != NULL;
}

static void
only_wanted_records_are_rated_and_old_ratings_give_way (void **state)
{
  const guint far = 4097; /* shares its place in the cache with record 1 */
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (NfCollection) collection = nf_collection_new ();

  for (guint i = 0; i < far; i++)
    g_string_append (lines, PUZZLE_EASY "\n");
  g_string_append (lines, PUZZLE_TWO_SOLUTIONS "\n");

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (lines->str, -1, NULL);
  g_autoptr (NfRecordRatings) ratings = nf_record_ratings_new (collection);

  assert_true (nf_collection_load_stream (collection, stream, NULL, NULL));
  nf_record_ratings_want (ratings, 0);
  nf_record_ratings_want (ratings, 1);
  nf_record_ratings_drop (ratings, 0);
  wait_until (is_rated (ratings, 1));
  assert_false (is_rated (ratings, 0));
  assert_false (is_rated (ratings, far));

  nf_record_ratings_want (ratings, far);
  wait_until (is_rated (ratings, far));
  assert_false (is_rated (ratings, 1));

  g_autofree char *words = nf_record_ratings_describe (ratings, far);

  assert_string_equal (words, "Several solutions");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    TEST (only_wanted_records_are_rated_and_old_ratings_give_way),
    TEST (undo_and_redo_retrace_the_edits),
    TEST (undo_never_reaches_the_puzzle_before),
    TEST (saving_keeps_the_dialect_time_after_time),
    TEST (a_changed_file_is_replaced_only_by_consent),
    TEST (an_edit_during_a_save_stays_unsaved),
    TEST (files_with_more_than_a_grid_are_not_overwritten),
    TEST (saving_a_record_keeps_the_place_in_its_collection),
    TEST (a_pasted_puzzle_is_unsaved),
    TEST (pencil_marks_survive_saving),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
