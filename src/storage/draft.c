#include "storage/draft.h"

#include "storage/owned-file.h"

#define PUZZLE_FILE "puzzle.ini"
#define GROUP "Draft"

enum
{
  FORMAT_VERSION = 1
};

char *
nf_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "ninefold", "drafts", NULL);
}

static GBytes *
serialize (const NfPuzzle *puzzle, const char *uri)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  int marks[NF_CELLS];
  gsize length = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    marks[cell] = puzzle->has_marks ? puzzle->marks.in[cell] & NF_ALL_DIGITS : 0;

  g_key_file_set_integer (keys, GROUP, "Version", FORMAT_VERSION);
  g_key_file_set_string (keys, GROUP, "Clues", nf_grid_to_line (&puzzle->clues).text);
  if (puzzle->has_marks)
    g_key_file_set_integer_list (keys, GROUP, "Marks", marks, NF_CELLS);
  if (uri != NULL)
    g_key_file_set_string (keys, GROUP, "Uri", uri);

  char *text = g_key_file_to_data (keys, &length, NULL);

  return g_bytes_new_take (text, length);
}

static gboolean
deserialize_marks (GKeyFile *keys, NfCandidateSet *set)
{
  gsize count = 0;
  g_autofree int *marks = g_key_file_get_integer_list (keys, GROUP, "Marks", &count, NULL);

  if (marks == NULL || count != NF_CELLS)
    return FALSE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      if (marks[cell] < 0 || marks[cell] > NF_ALL_DIGITS)
        return FALSE;
      set->in[cell] = marks[cell];
    }
  return TRUE;
}

static gboolean
deserialize (NfDraft *draft, const char *path)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL)
      || g_key_file_get_integer (keys, GROUP, "Version", NULL) != FORMAT_VERSION)
    return FALSE;

  g_autofree char *clues = g_key_file_get_string (keys, GROUP, "Clues", NULL);

  draft->uri = g_key_file_get_string (keys, GROUP, "Uri", NULL);
  draft->puzzle.has_marks = g_key_file_has_key (keys, GROUP, "Marks", NULL);
  return clues != NULL && nf_grid_from_line (&draft->puzzle.clues, clues)
         && (!draft->puzzle.has_marks || deserialize_marks (keys, &draft->puzzle.marks));
}

/* Takes @file. */
static NfDraft *
draft_new_for_file (NfOwnedFile *file)
{
  NfDraft *draft = g_new0 (NfDraft, 1);

  draft->queue = nf_write_queue_new ((NfWriteFunc) nf_owned_file_write, file,
                                     (GDestroyNotify) nf_owned_file_free);
  return draft;
}

NfDraft *
nf_draft_new (const char *folder)
{
  return draft_new_for_file (nf_owned_file_new (folder, PUZZLE_FILE));
}

void
nf_draft_free (NfDraft *draft)
{
  if (draft == NULL)
    return;
  g_object_unref (draft->queue);
  g_free (draft->uri);
  g_free (draft);
}

void
nf_draft_update (NfDraft *draft, const NfPuzzle *puzzle, const char *uri)
{
  nf_write_queue_push (draft->queue, serialize (puzzle, uri));
}

void
nf_draft_discard (NfDraft *draft)
{
  nf_write_queue_push (draft->queue, NULL);
}

GPtrArray *
nf_draft_recover_all (const char *folder)
{
  nf_owned_files_tidy (folder, PUZZLE_FILE);

  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_draft_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *id; entries != NULL && (id = g_dir_read_name (entries)) != NULL;)
    {
      NfOwnedFile *file = nf_owned_file_new (folder, PUZZLE_FILE);
      g_autoptr (NfDraft) draft = draft_new_for_file (file);
      g_autofree char *path = g_build_filename (folder, id, PUZZLE_FILE, NULL);

      /* A damaged or newer draft stays as it is. */
      if (g_uuid_string_is_valid (id) && nf_owned_file_claim (file, id, NULL)
          && deserialize (draft, path))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  return drafts;
}
