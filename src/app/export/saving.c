#include "saving.h"

#include "dialogs.h"
#include "files.h"
#include "job-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  SaveRequest request;
  Album *album; /* the request's pictures, which are arranged once the format is certain */
  char *name;   /* the request's may be gone by the time that a folder is chosen */
  char *path;
} Saving;

Album *
arrange_for_format (Album *pictures, ExportFormat format, PageSetup setup)
{
  if (!export_format_get_info (format)->has_pages)
    setup.copies = 1;
  return export_arrange (pictures, format, &setup);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->request.parent);
  album_free (saving->album);
  g_free (saving->name);
  g_free (saving->path);
  g_free (saving);
}

static guint
count_files (const Saving *saving)
{
  return export_count_files (saving->album, saving->request.format);
}

static gboolean
write_files (Job *job, gpointer data, GError **error)
{
  Saving *saving = data;
  const ExportOptions options = { .format = saving->request.format,
                                  .dpi = saving->request.dpi,
                                  .save = file_replace_all,
                                  .watch = job_report,
                                  .watch_data = job };

  saving->album = arrange_for_format (saving->album, options.format, saving->request.setup);
  return export_album (saving->album, saving->path, &options, error);
}

static void
on_written (gpointer data)
{
  const Saving *saving = data;
  const guint count = count_files (saving);
  g_autofree char *name = g_filename_display_basename (saving->path);
  g_autofree char *notice =
      count > 1 ? g_strdup_printf (ngettext ("Exported %u file", "Exported %u files", count), count)
                : g_strdup_printf (_ ("Exported “%s”"), name);
  g_autoptr (GFile) file = g_file_new_for_path (saving->path);
  g_autoptr (GFile) folder = count > 1 ? g_file_get_parent (file) : NULL;

  saving->request.done (saving->request.parent, notice, folder ? folder : file);
}

static void
start (Saving *saving)
{
  job_run (saving->request.parent,
           (JobPlan){ .doing = _ ("Exporting"),
                      .failure = _ ("Could Not Export"),
                      .work = write_files,
                      .done = on_written,
                      .free = free_saving },
           saving);
}

/* The name is kept exactly as chosen: in a sandbox, any other name is lost without an error. */
static void
on_file_chosen (gpointer data, GFile *file)
{
  Saving *saving = data;
  ExportFormat *format = &saving->request.format;

  saving->path = file ? g_file_get_path (file) : NULL;
  if (saving->path)
    export_format_from_path (saving->path, format);
  if (saving->path && count_files (saving) == 1 && export_format_suits (*format, saving->album)) {
    start (saving);
    return;
  }
  if (saving->path)
    dialog_show_failure (
        saving->request.parent, _ ("Could Not Export"),
        _ ("This cannot go into one file with that ending. Choose the format first."));
  free_saving (saving);
}

static gboolean
series_is_taken (const Saving *saving)
{
  for (guint i = 0; i < count_files (saving); i++) {
    g_autofree char *path = export_name_file (saving->path, i, count_files (saving));

    if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
      return TRUE;
  }
  return FALSE;
}

/* A folder chooser does not ask before files are replaced, so the series gets a name that is free.
 */
static void
on_folder_chosen (gpointer data, GFile *folder)
{
  Saving *saving = data;

  if (!folder) {
    free_saving (saving);
    return;
  }
  for (guint attempt = 1; !saving->path || series_is_taken (saving); attempt++) {
    g_autofree char *mark = attempt > 1 ? g_strdup_printf (" (%u)", attempt) : g_strdup ("");

    g_free (saving->path);
    saving->path = g_strconcat (g_file_peek_path (folder), "/", saving->name, mark,
                                export_format_get_info (saving->request.format)->ending, NULL);
  }
  start (saving);
}

void
save_album (SaveRequest request)
{
  const char *ending = export_format_get_info (request.format)->ending;
  g_autofree char *name = g_strconcat (request.name, ending, NULL);
  Saving *saving = g_new (Saving, 1);

  *saving =
      (Saving){ .request = request, .album = request.pictures, .name = g_strdup (request.name) };
  g_object_ref (request.parent);
  if (count_files (saving) > 1)
    dialog_choose_file (request.parent,
                        (FileRequest){ .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                       .title = _ ("Export to Folder") },
                        on_folder_chosen, saving);
  else
    dialog_choose_file (request.parent,
                        (FileRequest){ .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                       .title = _ ("Export to File"),
                                       .name = name,
                                       .ending = ending },
                        on_file_chosen, saving);
}
