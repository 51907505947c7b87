#include "storage/owned-file.h"

#include "storage/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define LOCK_FILE "lock"

enum
{
  /* A folder without its file may have an owner who is about to lock it, but not for so long. */
  NEW_FOLDER_SECONDS = 60
};

struct NfOwnedFile
{
  char *parent;
  char *name;
  char *folder; /* NULL while nothing is on disk */
  int lock;
};

/* GLib has no file locks. flock() also keeps out the other windows of this process. */
static gboolean
take_folder (NfOwnedFile *file, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, LOCK_FILE, NULL);

  file->lock = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (file->lock < 0)
    return FALSE;
  if (flock (file->lock, LOCK_EX | LOCK_NB) != 0)
    {
      close (file->lock);
      return FALSE;
    }
  file->folder = g_strdup (folder);
  return TRUE;
}

void
nf_owned_file_let_go (NfOwnedFile *file)
{
  if (file->folder != NULL)
    close (file->lock);
  g_clear_pointer (&file->folder, g_free);
}

/* Returns how many files in @folder have names that start with @prefix, and removes them if asked.
 */
static guint
visit_files (const char *folder, const char *prefix, gboolean removing)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_prefix (name, prefix))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        count++;
        if (removing)
          g_unlink (path);
      }
  return count;
}

static gboolean
fail_with_errno (GError **error)
{
  const int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

static gboolean
remove_from_disk (NfOwnedFile *file, GError **error)
{
  if (file->folder == NULL)
    return TRUE;

  g_autofree char *path = g_build_filename (file->folder, file->name, NULL);
  g_autofree char *folder = g_strdup (file->folder);

  /* The file goes before the lock does, or someone could still claim it. The lock goes before the
   * folder, which a file server may refuse to remove while anything in it is open. */
  if (g_unlink (path) != 0 && errno != ENOENT)
    return fail_with_errno (error);
  nf_owned_file_let_go (file);
  visit_files (folder, "", TRUE);
  g_rmdir (folder);
  return TRUE;
}

static gboolean
create_folder (NfOwnedFile *file, GError **error)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *folder = g_build_filename (file->parent, name, NULL);

  return (g_mkdir_with_parents (folder, 0700) == 0 && take_folder (file, folder))
         || fail_with_errno (error);
}

gboolean
nf_owned_file_write (NfOwnedFile *file, GBytes *contents, GError **error)
{
  if (contents == NULL)
    return remove_from_disk (file, error);

  /* Someone may have cleaned up under us. */
  if (file->folder != NULL && !g_file_test (file->folder, G_FILE_TEST_IS_DIR))
    nf_owned_file_let_go (file);
  if (file->folder == NULL && !create_folder (file, error))
    return FALSE;

  g_autoptr (GFile) target = g_file_new_build_filename (file->folder, file->name, NULL);

  return nf_save_bytes (target, contents, NULL, NULL, NULL, error);
}

gboolean
nf_owned_file_claim (NfOwnedFile *file, const char *id, GError **error)
{
  g_autofree char *folder = g_build_filename (file->parent, id, NULL);
  g_autofree char *path = g_build_filename (folder, file->name, NULL);

  /* Looked at before, so as not to get in the way of whoever is making the folder; and after, as
   * its owner may just have removed it. */
  if (g_access (path, F_OK) == 0 && take_folder (file, folder) && g_access (path, F_OK) == 0)
    return TRUE;
  if (errno == EWOULDBLOCK)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("It is open in a window"));
  else
    fail_with_errno (error);
  nf_owned_file_let_go (file);
  return FALSE;
}

static gboolean
is_abandoned (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf info;

  return g_access (path, F_OK) != 0 && errno == ENOENT && g_stat (folder, &info) == 0
         && info.st_mtime + NEW_FOLDER_SECONDS < time (NULL);
}

void
nf_owned_files_tidy (const char *parent, const char *name)
{
  g_autoptr (GDir) entries = g_dir_open (parent, 0, NULL);

  for (const char *id; entries != NULL && (id = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (parent, id, NULL);
      g_autoptr (NfOwnedFile) file = nf_owned_file_new (parent, name);
      const gboolean abandoned = is_abandoned (folder, name);

      if (!g_uuid_string_is_valid (id)
          || (!abandoned && visit_files (folder, NF_SAVE_TEMPORARY_PREFIX, FALSE) == 0)
          || !take_folder (file, folder))
        continue;
      if (abandoned)
        remove_from_disk (file, NULL);
      else
        visit_files (folder, NF_SAVE_TEMPORARY_PREFIX, TRUE);
    }
}

NfOwnedFile *
nf_owned_file_new (const char *parent, const char *name)
{
  NfOwnedFile *file = g_new0 (NfOwnedFile, 1);

  file->parent = g_strdup (parent);
  file->name = g_strdup (name);
  return file;
}

void
nf_owned_file_free (NfOwnedFile *file)
{
  nf_owned_file_let_go (file);
  g_free (file->parent);
  g_free (file->name);
  g_free (file);
}
