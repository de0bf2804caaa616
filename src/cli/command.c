#include "command.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

ExitCode
refuse_call (const char *format, ...)
{
  va_list values;

  va_start (values, format);

  g_autofree char *cause = g_strdup_vprintf (format, values);

  va_end (values);
  fprintf (stderr, "pleat-cli: %s\n%s\n", cause, _("Try “pleat-cli --help”."));
  return EXIT_WRONG_CALL;
}

static gboolean
check_output (Call *call)
{
  if (call->export.dpi < 1 || call->export.dpi > MAX_DPI) {
    refuse_call (_("--dpi takes a whole number from 1 to %d"), MAX_DPI);
    return FALSE;
  }
  if (!call->output_path || path_has_ending (call->output_path, ".txt"))
    return TRUE;
  call->draws = export_format_from_path (call->output_path, &call->export.format);
  if (!call->draws)
    refuse_call (_("cannot tell the format of “%s”: end its name with %s"), call->output_path,
                    ".png, .pdf, .txt");
  return call->draws;
}

gboolean
call_parse (Call *call, char **arguments, const char *summary, const GOptionEntry *options)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) files = NULL;
  g_autofree char *program = g_strconcat ("pleat-cli ", arguments[0], NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  const GOptionEntry shared[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output_path,
      _("Write a file, in the format that its ending names"), _("OUT") },
      { "dpi", 0, 0, G_OPTION_ARG_INT, &call->export.dpi,
        _("Pixels to the inch in a PNG (default: 300)"), "N" },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, _("[FILE]") },
          G_OPTION_ENTRY_NULL,
      };

  call->export.dpi = DEFAULT_DPI;
  g_set_prgname (program);
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, NULL);
  g_option_context_add_main_entries (context, shared, NULL);
  if (!g_option_context_parse_strv (context, &rest, &error)) {
    refuse_call ("%s", error->message);
    return FALSE;
  }
  if (files && files[0] && files[1]) {
    refuse_call (_("expected one file, but found a second: “%s”"), files[1]);
    return FALSE;
  }
  call->input_path = g_strdup (files && files[0] ? files[0] : "-");
  return check_output (call);
}

void
call_clear (Call *call)
{
  g_free (call->input_path);
  g_free (call->output_path);
}

static ExitCode
report_failure (const char *path, const char *cause)
{
  fprintf (stderr, "%s: %s\n", path, cause);
  return EXIT_FAILED;
}

static GBytes *
read_input (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) standard_input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return g_str_equal (path, "-") ? input_read_stream (standard_input, NULL, error)
                                 : input_read_file (file, NULL, error);
}

GPtrArray *
call_read_items (const Call *call, Part part)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = read_input (call->input_path, &error);

  if (!bytes) {
    report_failure (call->input_path, error->message);
    return NULL;
  }

  const Input input = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), call->input_path,
                        .warnings = warnings };
  GPtrArray *items = input_read_items (&input, part, &error);

  for (guint i = 0; i < warnings->len; i++)
    fprintf (stderr, "%s\n", (const char *) warnings->pdata[i]);
  if (!items)
    fprintf (stderr, "%s\n", error->message);
  return items;
}

ExitCode
call_write_text (const Call *call, const GPtrArray *items, const char *separator, PrintFunc print,
                 gconstpointer data)
{
  g_autoptr (GString) file_text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < items->len && !ferror (stdout); i++) {
    g_autofree char *text = print (items->pdata[i], i + 1, data);

    if (call->output_path)
      g_string_append (g_string_append (file_text, i > 0 ? separator : ""), text);
    else
      printf ("%s%s", i > 0 ? separator : "", text);
  }
  if (!call->output_path)
    return fflush (stdout) == 0 && !ferror (stdout)
               ? EXIT_DONE
               : report_failure (_("standard output"), g_strerror (errno));

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&file_text));

  return export_bytes (bytes, call->output_path, &error)
             ? EXIT_DONE
             : report_failure (call->output_path, error->message);
}

ExitCode
call_write_album (const Call *call, Album *album)
{
  g_autoptr (Album) owned = album;
  g_autoptr (GError) error = NULL;

  return export_album (owned, call->output_path, &call->export, &error)
             ? EXIT_DONE
             : report_failure (call->output_path, error->message);
}
