#include "app/fixture.h"

#include "app/model/document/document-private.h"
#include "config.h"
#include "storage/folder.h"

#include <glib/gstdio.h>

/* GLib reads the state folder's name once, so a program has one for all its tests. */
static void *state_folder;

/* A write outlives its workspace, and holds the application until it ends. The linker hands those
 * calls to these, so that the next test can wait for it. */
static int writes_under_way;

GApplication *__wrap_g_application_get_default (void);
void __wrap_g_application_hold (GApplication *application);
void __wrap_g_application_release (GApplication *application);

GApplication *
__wrap_g_application_get_default (void)
{
  return (GApplication *) &writes_under_way;
}

void
__wrap_g_application_hold (GApplication *application)
{
  writes_under_way++;
}

void
__wrap_g_application_release (GApplication *application)
{
  writes_under_way--;
}

__attribute__ ((constructor)) static void
make_state_folder (void)
{
  make_folder (&state_folder);
  g_setenv ("XDG_STATE_HOME", state_folder, TRUE);
}

__attribute__ ((destructor)) static void
remove_state_folder (void)
{
  remove_folder (&state_folder);
}

int
empty_state_folder (void **state)
{
  wait_until (writes_under_way == 0);
  *state = g_strdup (state_folder);
  remove_folder (state);
  *state = state_folder;
  return g_mkdir_with_parents (state_folder, 0700);
}

void
set_disk_broken (gboolean broken)
{
  g_autofree char *games = nf_kept_games_folder ();
  g_autofree char *aside = g_strconcat (games, ".aside", NULL);

  if (broken)
    assert_true (g_mkdir_with_parents (games, 0700) == 0 && g_rename (games, aside) == 0
                 && g_file_set_contents (games, "", 0, NULL));
  else
    assert_true (g_unlink (games) == 0 && g_rename (aside, games) == 0);
}

void
settle (NfDocument *document)
{
  wait_until (!nf_keeper_is_writing_game (document->keeper)
              && !nf_keeper_is_looking (document->keeper) && !nf_document_is_saving (document));
}

NfOrigin *
origin_for (NfLoader *loader)
{
  wait_until (!nf_loader_is_loading (loader));

  NfOrigin *origin = nf_origin_new_for_record (loader, nf_loader_get_first_index (loader));

  g_object_unref (loader);
  return origin;
}

static void
saved_cb (GObject *document, GAsyncResult *result, gpointer data)
{
  assert_true (nf_document_save_finish (NF_DOCUMENT (document), result, NULL));
  nf_document_go_on (NF_DOCUMENT (document), NF_LOSS_NONE);
}

void
begin_save (NfDocument *document, GFile *file)
{
  nf_document_save_async (document, file, NF_SAVE_REPLACING, saved_cb, NULL);
}

void
enter (NfWorkspace *workspace, int cell, int digit)
{
  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_ENTER, .cell = cell, .digit = digit });
}

NfHint *
get_hint (NfWorkspace *workspace)
{
  assert_true (NF_IS_HINT (workspace->aid));
  return NF_HINT (workspace->aid);
}

NfWorkspace *
workspace_for (const char *line)
{
  g_autoptr (GSettings) settings = g_settings_new (NF_APP_ID);

  g_settings_reset (settings, "strategy");
  g_settings_reset (settings, "speed");

  NfWorkspace *workspace = nf_workspace_new (settings);

  if (line != NULL)
    {
      const NfPuzzle puzzle = puzzle_from_line (line);

      nf_document_open (workspace->document, nf_origin_new (&puzzle, "<b>name</b>"));
      settle (workspace->document);
    }
  return workspace;
}

void
start_run (NfWorkspace *workspace, NfStrategy strategy, NfStartMode start)
{
  nf_workspace_rest (workspace);
  nf_playback_set_strategy (workspace->playback, strategy);
  nf_workspace_explain (workspace, FALSE, start);
}

NfReviewer *
review (NfWorkspace *workspace)
{
  nf_workspace_review (workspace);

  NfReviewer *reviewer = NF_REVIEWER (workspace->aid);

  wait_until (reviewer->review != NULL);
  return reviewer;
}
