#include "printing.h"

#include "dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  Album *pages;
  void (*done) (GtkWindow *parent, const char *notice);
} Printing;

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
}

static void
on_page_setup (const Printing *printing, GtkPrintContext *context, int page, GtkPageSetup *setup)
{
  set_paper (setup, album_measure (printing->pages, page));
}

static void
on_draw_page (const Printing *printing, GtkPrintContext *context, int page)
{
  album_paint (printing->pages, page, gtk_print_context_get_cairo_context (context));
}

static void
on_done (Printing *printing, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error (operation, &error);
    dialog_show_failure (printing->parent, _ ("Could Not Print"), error ? error->message : "");
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    printing->done (printing->parent, _ ("Sent to the printer"));
  }
}

static void
free_printing (gpointer data)
{
  Printing *printing = data;

  album_free (printing->pages);
  g_object_unref (printing->parent);
  g_free (printing);
}

void
print_album (GtkWindow *parent, Album *pages, const char *name,
             void (*done) (GtkWindow *parent, const char *notice))
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  Printing *printing =
      g_memdup2 (&(Printing){ g_object_ref (parent), pages, done }, sizeof *printing);

  set_paper (setup, album_measure (pages, 0));
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_set_paper_size (settings, gtk_page_setup_get_paper_size (setup));
  /* CUPS would otherwise shrink a page to its printable area. */
  gtk_print_settings_set (settings, "cups-print-scaling", "none");
  g_object_set (operation, "job-name", name, "n-pages", (int) pages->count, "default-page-setup",
                setup, "print-settings", settings, "unit", GTK_UNIT_MM, "use-full-page", TRUE,
                "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, free_printing);
  g_object_connect (operation, "swapped-signal::request-page-setup", on_page_setup, printing,
                    "swapped-signal::draw-page", on_draw_page, printing, "swapped-signal::done",
                    on_done, printing, NULL);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
