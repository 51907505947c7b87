/* Here a whole new file takes the old one's name, or nothing changes. GLib's own ways fall short:
 * g_file_replace() writes in place where it cannot do better (in a read-only folder, through a
 * link), and g_file_set_contents_full() drops the owner and the access control list, and leaves no
 * moment between writing and renaming to look for another program's changes. */
#include "storage/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  MAX_LINKS = 40,
  HASHED_BYTES = 16 * 1024,
};

static gboolean
refuse (GError **error, GIOErrorEnum code, const char *cause)
{
  g_set_error_literal (error, G_IO_ERROR, code, cause);
  return FALSE;
}

static gboolean
fail_with_errno (GError **error, int number)
{
  const char *cause = g_strerror (number);

  if (number == ENOSPC || number == EDQUOT)
    cause = _ ("There is not enough space on the disk");
  else if (number == EACCES)
    cause = _ ("The folder is read-only, or you have no permission to write in it");
  else if (number == ENOENT)
    cause = _ ("The folder does not exist");
  return refuse (error, g_io_error_from_errno (number), cause);
}

/* g_file_new_for_path() would turn a path on a GVfs mount into a remote file, with other tags. */
static GFile *
local_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

/* Two writes within one tick of the clock leave the same entity tag, so the contents count too. */
static char *
make_etag (const char *path, const void *contents, gsize size, GError **error)
{
  g_autoptr (GFile) file = local_file (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return NULL;

  g_autofree char *hash =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, contents, MIN (size, HASHED_BYTES));

  return g_strdup_printf ("%s:%" G_GOFFSET_FORMAT ":%s", g_file_info_get_etag (info),
                          g_file_info_get_size (info), hash);
}

static char *
read_etag (const char *path, GError **error)
{
  g_autoptr (GFile) file = local_file (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  guchar head[HASHED_BYTES];
  gsize size = 0;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), head, sizeof head, &size, NULL, error))
    return NULL;
  return make_etag (path, head, size, error);
}

/* No file has the stand-in, so that one whose version is unknown is not overwritten unasked. */
static char *
or_unknown (char *etag)
{
  return etag != NULL ? etag : g_strdup ("unknown");
}

char *
nf_save_query_etag (GFile *file)
{
  const char *path = g_file_peek_path (file);

  /* Merely opening a pipe would disturb its writer. */
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;
  return or_unknown (read_etag (path, NULL));
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *start, GError **error)
{
  g_autofree char *path = g_strdup (start);

  for (int links = 0; links < MAX_LINKS; links++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);

      if (target == NULL)
        return g_steal_pointer (&path);

      g_autofree char *folder = g_path_get_dirname (path);

      g_free (path);
      path = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    }
  fail_with_errno (error, ELOOP);
  return NULL;
}

static gboolean
check_writable (const char *path, const struct stat *info, GError **error)
{
  if (S_ISDIR (info->st_mode))
    return refuse (error, G_IO_ERROR_IS_DIRECTORY, _ ("A folder has that name"));
  if (!S_ISREG (info->st_mode))
    return refuse (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("That is not a regular file"));
  /* A rename needs no leave from the file itself, and root needs none at all. */
  if ((info->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0
      || faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return refuse (error, G_IO_ERROR_PERMISSION_DENIED, _ ("The file is read-only"));
  return TRUE;
}

/* A file that has gone holds nothing that could be lost. */
static gboolean
check_unchanged (const char *path, const char *etag, GError **error)
{
  if (etag == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autofree char *current = read_etag (path, error);

  if (current == NULL)
    return FALSE;
  return g_str_equal (current, etag)
         || refuse (error, G_IO_ERROR_WRONG_ETAG, _ ("The file has changed since it was opened"));
}

/* Access control lists are among these. */
static void
copy_extended_attributes (const char *from, const char *to)
{
  g_autoptr (GFile) source = local_file (from);
  g_autoptr (GFile) target = local_file (to);
  g_autoptr (GFileInfo) info =
      g_file_query_info (source, "xattr::*,xattr-sys::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info != NULL)
    g_file_set_attributes_from_info (target, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* As far as the user and the file system allow. g_file_copy_attributes() gives the group up with
 * the owner, and then hands its rights to ours. */
static void
copy_attributes (const char *path, const struct stat *info, const char *temporary, int fd)
{
  mode_t mode = info->st_mode & 07777;

  /* The old group's rights must not pass to another group. */
  if (fchown (fd, info->st_uid, info->st_gid) != 0 && fchown (fd, -1, info->st_gid) != 0)
    mode = (mode & ~S_IRWXG) | (mode & S_IRWXO) << 3;
  copy_extended_attributes (path, temporary);
  fchmod (fd, mode);
}

/* GIO's streams cannot be synced, and do not tell a full quota from other failures. */
static gboolean
write_contents (int fd, GBytes *contents, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;)
    {
      const gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return fail_with_errno (error, errno);
      done += MAX (count, 0);
    }
  /* Some file systems cannot sync, and say so by EINVAL. */
  return fsync (fd) == 0 || errno == EINVAL || fail_with_errno (error, errno);
}

static void
sync_folder (const char *folder)
{
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

/* Opens a new file in @folder, and gives the path by which it can be reached. Where the file system
 * allows, it has no name yet, so that a kill while it is written leaves nothing behind. */
static int
open_new_file (const char *folder, const char *name, mode_t mode, char **path)
{
  const int fd = open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);

  *path = g_strdup_printf ("/proc/self/fd/%d", fd);
  if (g_access (*path, F_OK) == 0)
    return fd;
  if (fd >= 0)
    close (fd);
  g_free (*path);
  *path = g_strdup (name);
  return open (name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

/* @old is NULL where there is no file at @path yet. */
static gboolean
replace (const char *path, const struct stat *old, GBytes *contents, const char *etag,
         char **new_etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary =
      g_strdup_printf ("%s/" NF_SAVE_TEMPORARY_PREFIX "%08x", folder, g_random_int ());
  g_autofree char *opened = NULL;
  const int fd = open_new_file (folder, temporary, old != NULL ? 0600 : 0666, &opened);

  if (fd < 0)
    return fail_with_errno (error, errno);
  if (old != NULL)
    copy_attributes (path, old, opened, fd);

  gboolean written = write_contents (fd, contents, error);

  if (written && !g_str_equal (opened, temporary)
      && linkat (AT_FDCWD, opened, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) != 0)
    written = fail_with_errno (error, errno);
  if (close (fd) != 0 && written)
    written = fail_with_errno (error, errno);

  /* The check for changes comes last, which leaves them the least time to slip in. */
  if (!written || g_cancellable_set_error_if_cancelled (cancellable, error)
      || !check_unchanged (path, etag, error)
      || (g_rename (temporary, path) != 0 && !fail_with_errno (error, errno)))
    {
      g_unlink (temporary);
      return FALSE;
    }

  sync_folder (folder);
  /* Asked only once the file is closed and has its name: a server sets the time as late as that. */
  if (new_etag != NULL)
    *new_etag = or_unknown (
        make_etag (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), NULL));
  return TRUE;
}

gboolean
nf_save_bytes (GFile *file, GBytes *contents, const char *etag, char **new_etag,
               GCancellable *cancellable, GError **error)
{
  if (g_file_peek_path (file) == NULL)
    return refuse (
        error, G_IO_ERROR_NOT_SUPPORTED,
        _ ("Files cannot be saved safely in that place; choose a folder on this computer"));

  g_autofree char *path = follow_links (g_file_peek_path (file), error);
  struct stat info;

  if (path == NULL)
    return FALSE;
  if (stat (path, &info) == 0)
    return check_writable (path, &info, error)
           && replace (path, &info, contents, etag, new_etag, cancellable, error);
  if (errno != ENOENT)
    return fail_with_errno (error, errno);
  return replace (path, NULL, contents, etag, new_etag, cancellable, error);
}
