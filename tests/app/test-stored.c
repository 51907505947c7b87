/* What users have stored opens whole. The files in stored/ are as released programs wrote them, and
 * are never changed. */
#include "app/fixture.h"
#include "config.h"
#include "storage/draft.h"
#include "storage/folder.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* Copies a stored file to @path. */
static void
put_in_place (const char *name, const char *path)
{
  g_autofree char *source = g_build_filename (g_getenv ("NINEFOLD_STORED"), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  assert_true (g_file_get_contents (source, &text, NULL, NULL));
  assert_int_equal (g_mkdir_with_parents (folder, 0700), 0);
  assert_true (g_file_set_contents (path, text, -1, NULL));
}

static NfDraft *
recover_released (const char *folder, const char *name)
{
  g_autofree char *path =
      g_build_filename (folder, "3174b5be-a51d-4ce9-99b2-e23673afc3df", "puzzle.ini", NULL);

  put_in_place (name, path);

  g_autoptr (GPtrArray) drafts = nf_draft_recover_all (folder);

  assert_int_equal (drafts->len, 1);
  return g_ptr_array_steal_index (drafts, 0);
}

static void
a_draft_of_version_1_keeps_its_clues_and_file (void **state)
{
  g_autoptr (NfDraft) draft = recover_released (*state, "draft-1-edited-file.ini");
  NfPuzzle expected = puzzle_from_line (PUZZLE_EASY);

  expected.clues.digits[2] = 4;
  assert_true (nf_puzzle_equal (&draft->puzzle, &expected));
  assert_string_equal (draft->uri, "file:///tmp/my%20puzzle.txt");
}

/* It was written for the easy puzzle with all its candidates. */
static void
a_draft_of_version_1_keeps_its_marks (void **state)
{
  g_autoptr (NfDraft) draft = recover_released (*state, "draft-1-marks.ini");
  const NfPuzzle *puzzle = &draft->puzzle;
  const NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);
  NfPosition position;

  nf_position_init (&position, &easy);
  assert_string_equal (nf_grid_to_line (&puzzle->clues).text, PUZZLE_EASY);
  assert_true (puzzle->has_marks);
  assert_memory_equal (&puzzle->marks, &position.candidates, sizeof puzzle->marks);
  assert_null (draft->uri);
}

static void
the_settings_of_1_0_keep_every_key (void **state)
{
  static const char *const expected[][2] = {
    { "heat-map", "true" },
    { "pencil-marks", "false" },
    { "recent-files", "['file:///tmp/my%20puzzle.txt']" },
    { "side-panel", "false" },
    { "speed", "10" },
    { "strategy", "'hidden-singles'" },
    { "window-maximized", "true" },
    { "window-size", "(900, 700)" },
  };
  g_autofree char *path = g_build_filename (*state, "keyfile", NULL);

  put_in_place ("settings-1.0.ini", path);

  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (NF_APP_ID, backend);
  g_autoptr (NfWorkspace) workspace = nf_workspace_new (settings);

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (settings, expected[i][0]);
      g_autofree char *text = g_variant_print (value, FALSE);

      assert_string_equal (text, expected[i][1]);
    }
  assert_int_equal (workspace->playback->strategy, NF_STRATEGY_HIDDEN_SINGLES);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    folder_test (a_draft_of_version_1_keeps_its_clues_and_file),
    folder_test (a_draft_of_version_1_keeps_its_marks),
    folder_test (the_settings_of_1_0_keep_every_key),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
