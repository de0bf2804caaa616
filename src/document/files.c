#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

gboolean
file_replace (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf old = { .st_mode = 0666 };
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  if (target &&
      (g_stat (target, &old) != 0 || faccessat (AT_FDCWD, target, W_OK, AT_EACCESS) != 0)) {
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
    return FALSE;
  }
  /* A rename would put a plain file in the place of a pipe or a device. */
  if (target && !S_ISREG (old.st_mode) && !S_ISDIR (old.st_mode)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                         _ ("only an ordinary file can be replaced"));
    return FALSE;
  }
  if (g_file_set_contents_full (target ? target : path, data, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                (int) (old.st_mode & 0777), &failure)) {
    /* The umask has trimmed the mode. Where a file system has no modes, this fails harmlessly. */
    if (target)
      g_chmod (target, old.st_mode & 0777);
    return TRUE;
  }

  /* GLib's message starts with the name of its temporary file, which the user never chose. */
  const char *cause = g_strrstr (failure->message, ": ");

  g_set_error_literal (error, failure->domain, failure->code,
                       cause ? cause + strlen (": ") : failure->message);
  return FALSE;
}
