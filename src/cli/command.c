#include "command.h"

#include "card-options.h"
#include "format/format.h"
#include "interruption.h"
#include "name-input.h"
#include "picture-input.h"
#include "puzzle/target-input.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

static const char text_ending[] = ".txt";

ExitCode
refuse_call (const char *format, ...)
{
  va_list values;

  va_start (values, format);

  g_autofree char *cause = g_strdup_vprintf (format, values);

  va_end (values);
  fprintf (stderr, "pleat-cli: %s\n", cause);
  fprintf (stderr, _ ("Try “%s --help”.\n"), g_get_prgname () ? g_get_prgname () : "pleat-cli");
  return EXIT_WRONG_CALL;
}

gboolean
refuse_option (const char *flag, const GError *error)
{
  refuse_call ("--%s: %s", flag, error->message);
  return FALSE;
}

int
find_only_flag (const GOptionEntry *flags)
{
  int found = -1;
  int count = 0;

  for (; flags[count].long_name; count++) {
    if (flags[count].arg == G_OPTION_ARG_NONE ? !*(gboolean *) flags[count].arg_data
                                              : !*(char **) flags[count].arg_data)
      continue;
    if (found >= 0) {
      refuse_call (_ ("--%s and --%s cannot be used together"), flags[found].long_name,
                   flags[count].long_name);
      return -1;
    }
    found = count;
  }
  return found >= 0 ? found : count;
}

gboolean
read_whole_option (const char *flag, const char *text, guint least, guint most, guint *value)
{
  guint64 number = *value;

  if (text && !g_ascii_string_to_unsigned (text, 10, least, most, &number, NULL)) {
    refuse_call (_ ("--%s takes a whole number from %u to %u"), flag, least, most);
    return FALSE;
  }
  *value = (guint) number;
  return TRUE;
}

static gboolean
read_page_options (Call *call, const char *dpi, const char *paper, const char *scale)
{
  g_autoptr (GError) error = NULL;
  guint dots = DEFAULT_DPI;
  int choice = (int) page_setup_default ().paper;
  double percent = 100;

  if (paper && !parse_choice (paper, paper_names, &choice, &error))
    return refuse_option ("paper", error);
  if (scale && !parse_decimal (scale, LEAST_SCALE_PERCENT, MOST_SCALE_PERCENT, &percent, &error))
    return refuse_option ("scale", error);
  if (!read_whole_option ("dpi", dpi, 1, MAX_DPI, &dots))
    return FALSE;
  call->setup = (PageSetup){
    .paper = choice, .scale = percent / 100, .copies = 1, .sheet_side = DEFAULT_SHEET_SIDE
  };
  call->export =
      (ExportOptions){ .dpi = (int) dots, .save = replace_files_tidily, .watch = is_uninterrupted };
  return TRUE;
}

static gboolean
read_offset (const char *flag, const char *text, double *offset)
{
  g_autoptr (GError) error = NULL;

  return !text || parse_decimal (text, -MOST_OFFSET, MOST_OFFSET, offset, &error) ||
         refuse_option (flag, error);
}

static char *
list_endings (void)
{
  GString *list = g_string_new (text_ending);

  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++)
    g_string_append_printf (list, ", %s", export_format_get_info (format)->ending);
  return g_string_free (list, FALSE);
}

static gboolean
check_output (Call *call)
{
  if (!call->output_path || path_has_ending (call->output_path, text_ending))
    return TRUE;
  call->exports = export_format_from_path (call->output_path, &call->export.format);
  if (!call->exports) {
    g_autofree char *endings = list_endings ();

    refuse_call (_ ("cannot tell the format of “%s”: end its name with %s"), call->output_path,
                 endings);
  }
  return call->exports;
}

gboolean
call_parse (Call *call, char **arguments, const char *summary, const GOptionEntry *options)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) files = NULL;
  g_autofree char *program = g_strconcat ("pleat-cli ", arguments[0], NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *dpi = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *scale = NULL;
  g_autofree char *right = NULL;
  g_autofree char *down = NULL;
  const GOptionEntry shared[] = {
    { .long_name = "output",
      .short_name = 'o',
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &call->output_path,
      .description = _ ("Write a file, in the format that its ending names"),
      .arg_description = _ ("OUT") },
    { .long_name = "dpi",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &dpi,
      .description = _ ("Pixels to the inch in a PNG (default: 300)"),
      .arg_description = "N" },
    { .long_name = "paper",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &paper,
      .description = _ ("A PDF’s pages (default: the locale’s paper)"),
      .arg_description = "a4|letter|card" },
    { .long_name = "scale",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &scale,
      .description = _ ("Correct a printer’s size, in percent (default: 100)"),
      .arg_description = "N" },
    { .long_name = "offset-x",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &right,
      .description = _ ("Move each page’s contents right by N millimetres"),
      .arg_description = "N" },
    { .long_name = "offset-y",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &down,
      .description = _ ("Move each page’s contents down by N millimetres"),
      .arg_description = "N" },
    { .long_name = G_OPTION_REMAINING,
      .arg = G_OPTION_ARG_FILENAME_ARRAY,
      .arg_data = &files,
      .arg_description = _ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (program);
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, NULL);
  g_option_context_add_main_entries (context, shared, NULL);
  if (!g_option_context_parse_strv (context, &rest, &error)) {
    refuse_call ("%s", error->message);
    return FALSE;
  }
  if (files && g_strv_length (files) > 1) {
    refuse_call (_ ("“%s” is one file too many"), files[1]);
    return FALSE;
  }
  call->input_path = g_strdup (files && files[0] ? files[0] : "-");
  call->has_file_argument = files && files[0];
  return read_page_options (call, dpi, paper, scale) &&
         read_offset ("offset-x", right, &call->setup.offset.x) &&
         read_offset ("offset-y", down, &call->setup.offset.y) && check_output (call);
}

void
call_clear (Call *call)
{
  g_free (call->input_path);
  g_free (call->output_path);
}

void
call_warn (const Call *call, const char *format, ...)
{
  va_list values;

  va_start (values, format);

  g_autofree char *cause = g_strdup_vprintf (format, values);

  va_end (values);
  fprintf (stderr, "%s:1: warning: %s\n", call->input_path, cause);
}

void
call_warn_if_idle (const Call *call, const char *flag, const GPtrArray *cards, unsigned needs)
{
  for (guint i = 0; i < cards->len; i++)
    if (pleat_card_can (pleat_item_get_card (cards->pdata[i]), needs))
      return;
  call_warn (call, _ ("--%s does nothing to these cards: see --stock"), flag);
}

ExitCode
report_failure (const char *path, const char *cause)
{
  fprintf (stderr, "%s: %s\n", path, cause);
  return EXIT_FAILED;
}

static GBytes *
read_bytes (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) standard_input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  GBytes *bytes = g_str_equal (path, "-") ? input_read_stream (standard_input, NULL, &error)
                                          : input_read_file (file, NULL, &error);

  if (!bytes)
    report_failure (path, error->message);
  return bytes;
}

static void
print_remarks (const GPtrArray *warnings, const GError *error)
{
  for (guint i = 0; i < warnings->len; i++)
    fprintf (stderr, "%s\n", (const char *) warnings->pdata[i]);
  if (error)
    fprintf (stderr, "%s\n", error->message);
}

static void
warn_of_picture_flags (const Call *call)
{
  if (call->picture.width > 0)
    call_warn (call, _ ("--%s does nothing to these cards: it is for pictures"), "width");
  if (call->picture.threshold > 0)
    call_warn (call, _ ("--%s does nothing to these cards: it is for pictures"), "threshold");
}

GPtrArray *
call_read_items (Call *call, Part part)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = read_bytes (call->input_path);

  if (!bytes)
    return NULL;

  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes),
                        .name = call->input_path,
                        .warnings = warnings,
                        .stock = call->stock,
                        .stays_text = !call->exports,
                        .repeats_later = call->repeats_motif,
                        .picture = call->picture,
                        .deck = call->deck };
  GPtrArray *items = input_read_part (&input, part, &error);

  call->has_read_picture = input_is_picture (&input);
  call->has_read_document = input_is_document (&input);
  print_remarks (warnings, error);
  if (items && !call->has_read_picture)
    warn_of_picture_flags (call);
  return items;
}

GArray *
call_read_targets (const Call *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_bytes (call->input_path);
  GArray *targets = bytes ? input_read_targets (&(Input){ .text = g_bytes_get_data (bytes, NULL),
                                                          .length = g_bytes_get_size (bytes),
                                                          .name = call->input_path },
                                                &error)
                          : NULL;

  if (error)
    fprintf (stderr, "%s\n", error->message);
  return targets;
}

GPtrArray *
read_names (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = read_bytes (path);

  if (!bytes)
    return NULL;

  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes),
                        .name = path,
                        .warnings = warnings };
  GPtrArray *names = input_read_names (&input, &error);

  print_remarks (warnings, error);
  return names;
}

ExitCode
finish_printing (void)
{
  return fflush (stdout) == 0 && !ferror (stdout)
             ? EXIT_DONE
             : report_failure (_ ("standard output"), g_strerror (errno));
}

static gboolean
print_items (FILE *stream, const GPtrArray *items, PrintFunc print, gconstpointer data)
{
  for (guint i = 0; i < items->len && !ferror (stream); i++) {
    g_autofree char *text = print (items, i, data);

    fputs (text, stream);
  }
  return fflush (stream) == 0 && !ferror (stream);
}

static ExitCode
save_spool (FILE *spool, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) mapped = g_mapped_file_new_from_fd (fileno (spool), FALSE, &error);
  g_autoptr (GBytes) bytes = mapped ? g_mapped_file_get_bytes (mapped) : NULL;

  return bytes && replace_file_tidily (path, bytes, &error) ? EXIT_DONE
                                                            : report_failure (path, error->message);
}

ExitCode
call_write_text (const Call *call, const GPtrArray *items, PrintFunc print, gconstpointer data)
{
  if (!call->output_path) {
    print_items (stdout, items, print, data);
    return finish_printing ();
  }

  /* The text can be thousands of times as long as its input, so it is not kept in memory. */
  FILE *spool = tmpfile ();
  const ExitCode code = spool && print_items (spool, items, print, data)
                            ? save_spool (spool, call->output_path)
                            : report_failure (call->output_path, g_strerror (errno));

  if (spool)
    fclose (spool);
  return code;
}

ExitCode
call_write_album (const Call *call, Album *album)
{
  const ExportFormat format = call->export.format;
  g_autoptr (Album) owned = album;
  g_autoptr (GError) error = NULL;

  if (!export_format_suits (format, owned))
    return refuse_call (_ ("this cannot be written as %s"),
                        export_format_get_info (format)->ending);
  owned = export_arrange (owned, format, &call->setup);
  return export_album (owned, call->output_path, &call->export, &error)
             ? EXIT_DONE
             : report_failure (call->output_path, error->message);
}
