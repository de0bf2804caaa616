#include "printing.h"

#include "dialogs.h"
#include "settings.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  GtkWindow *grandparent; /* GTK needs a dialog's own parent to outlive it */
  Album *pages;
  char *name;
  ExportedFunc done;
} Printing;

typedef struct {
  Album *pages;
  guint page;
  cairo_t *cr;
} PageDrawing;

static void
printing_free (Printing *printing)
{
  g_object_unref (printing->parent);
  g_clear_object (&printing->grandparent);
  album_free (printing->pages);
  g_free (printing->name);
  g_free (printing);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Printing, printing_free)

static void
set_paper (GtkPageSetup *setup, Size size)
{
  static const char *const standard_names[] = {
    [PAPER_A4] = GTK_PAPER_NAME_A4, [PAPER_LETTER] = GTK_PAPER_NAME_LETTER
  };
  GtkPaperSize *paper = NULL;

  for (Paper each = PAPER_A4; each < PAPER_CARD && !paper; each++)
    if (size.width == paper_get_size (each).width && size.height == paper_get_size (each).height)
      paper = gtk_paper_size_new (standard_names[each]);
  if (!paper)
    paper = gtk_paper_size_new_custom ("card", _ ("Card"), size.width, size.height, GTK_UNIT_MM);
  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);

  /* The portal's dialog offers landscape, but the pages are laid out already and would be cut. */
  gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_PORTRAIT);
}

static void
on_page_setup (const Album *pages, GtkPrintContext *context, int page, GtkPageSetup *setup)
{
  set_paper (setup, album_measure (pages, page));
}

static void
draw_in_thread (GTask *task, gpointer operation, gpointer data, GCancellable *cancellable)
{
  const PageDrawing *drawing = data;

  album_paint (drawing->pages, drawing->page, drawing->cr);
  g_task_return_boolean (task, TRUE);
}

static void
on_page_drawn (GObject *operation, GAsyncResult *result, gpointer data)
{
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (operation));
}

/* A page can take seconds, during which GTK's progress dialog must go on answering. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Album *pages)
{
  const PageDrawing drawing = { .pages = pages,
                                .page = page,
                                .cr = gtk_print_context_get_cairo_context (context) };
  g_autoptr (GTask) task = g_task_new (operation, NULL, on_page_drawn, NULL);

  gtk_print_operation_set_defer_drawing (operation);
  g_task_set_task_data (task, g_memdup2 (&drawing, sizeof drawing), g_free);
  g_task_run_in_thread (task, draw_in_thread);
}

/* GTK does not say whether it uses the portal. When it does, it prints to a temporary file of its
 * own, which it then hands over. Only Print to File comes with a format for that file. */
static gboolean
goes_through_portal_to_printer (GtkPrintSettings *settings)
{
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);

  return uri && g_pattern_match_simple ("*/gtkprint??????", uri) &&
         !gtk_print_settings_has_key (settings, GTK_PRINT_SETTINGS_OUTPUT_FILE_FORMAT);
}

/* The portal keeps its own record of these choices and passes them to the printer. If GTK followed
 * them too, 30 copies would become 900, and the odd pages would lose every other one. */
static void
on_settings_chosen (GtkPrintOperation *operation)
{
  static const char *const left_to_printer[] = {
    GTK_PRINT_SETTINGS_N_COPIES,
    GTK_PRINT_SETTINGS_REVERSE,
    GTK_PRINT_SETTINGS_PAGE_SET,
    GTK_PRINT_SETTINGS_NUMBER_UP,
  };
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);

  if (goes_through_portal_to_printer (settings))
    for (gsize i = 0; i < G_N_ELEMENTS (left_to_printer); i++)
      gtk_print_settings_unset (settings, left_to_printer[i]);
}

static GtkPrintSettings *
propose_settings (const char *name, GtkPaperSize *paper)
{
  GtkPrintSettings *settings = gtk_print_settings_new ();
  g_autofree char *printer = g_settings_get_string (settings_get (), "printer");

  if (*printer)
    gtk_print_settings_set_printer (settings, printer);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_set_paper_size (settings, paper);
  /* CUPS would otherwise shrink a page to its printable area. */
  gtk_print_settings_set (settings, "cups-print-scaling", "none");
  return settings;
}

/* Only the printer: yesterday's copies or range of pages would spoil today's job. */
static void
remember_printer (GtkPrintOperation *operation)
{
  const char *printer =
      gtk_print_settings_get_printer (gtk_print_operation_get_print_settings (operation));

  if (printer)
    g_settings_set_string (settings_get (), "printer", printer);
}

static GtkPrintOperation *
make_operation (Album *pages, const char *name)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  set_paper (setup, album_measure (pages, 0));

  g_autoptr (GtkPrintSettings) settings =
      propose_settings (name, gtk_page_setup_get_paper_size (setup));

  g_object_set (operation, "job-name", name, "n-pages", (int) pages->count, "default-page-setup",
                setup, "print-settings", settings, "unit", GTK_UNIT_MM, "use-full-page", TRUE,
                "show-progress", TRUE, NULL);
  g_signal_connect (operation, "notify::print-settings", G_CALLBACK (on_settings_chosen), NULL);
  g_signal_connect_swapped (operation, "request-page-setup", G_CALLBACK (on_page_setup), pages);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), pages);
  return operation;
}

static void
show_failure (GtkWindow *parent, GError *error)
{
  g_dbus_error_strip_remote_error (error);

  g_autofree char *body = g_strdup_printf (
      _ ("The print service did not take the pages. Export a PDF instead, and print it at actual size from another program.\n\n%s"),
      error->message);

  dialog_show_failure (parent, _ ("Could Not Print"), body);
}

/* The operation runs a main loop of its own until it is over. Its asynchronous form never ends if
 * the portal cannot print, and reports success before the portal has taken the pages. */
static void
run_operation (gpointer data)
{
  g_autoptr (Printing) printing = data;
  g_autoptr (GtkPrintOperation) operation = make_operation (printing->pages, printing->name);
  g_autoptr (GError) error = NULL;
  const GtkPrintOperationResult result = gtk_print_operation_run (
      operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, printing->parent, &error);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    remember_printer (operation);

  /* The window may have been closed meanwhile. */
  if (!gtk_widget_get_visible (GTK_WIDGET (printing->parent)))
    return;
  if (error)
    show_failure (printing->parent, error);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    printing->done (printing->parent, _ ("Sent to the printer"), NULL);
}

void
print_album (GtkWindow *parent, Album *pages, const char *name, ExportedFunc done)
{
  Printing printing = {
    .parent = g_object_ref (parent), .pages = pages, .name = g_strdup (name), .done = done
  };

  g_set_object (&printing.grandparent, gtk_window_get_transient_for (parent));

  /* The click that led here is finished first, so that no loop runs inside its handler. */
  g_idle_add_once (run_operation, g_memdup2 (&printing, sizeof printing));
}
