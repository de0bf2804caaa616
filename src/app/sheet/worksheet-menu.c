#include "worksheet-menu.h"

#include "export/printing.h"
#include "export/saving.h"
#include "quiz/worksheet.h"
#include "settings.h"

#include <glib/gi18n.h>

struct _PleatWorksheetMenu {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkSpinButton *level, *count, *seed, *copies;
  GtkDropDown *paper;
};

G_DEFINE_FINAL_TYPE (PleatWorksheetMenu, pleat_worksheet_menu, ADW_TYPE_BIN)

static guint
read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return (guint) gtk_spin_button_get_value (spin);
}

static Album *
make_album (PleatWorksheetMenu *self)
{
  return album_of_worksheet ((QuizChoice){ read_spin (self->seed), (int) read_spin (self->level),
                                           read_spin (self->count) },
                             gtk_drop_down_get_selected (self->paper));
}

static PageSetup
read_setup (PleatWorksheetMenu *self)
{
  return (PageSetup){ .paper = gtk_drop_down_get_selected (self->paper),
                      .scale = 1,
                      .copies = read_spin (self->copies) };
}

static void
show_notice (GtkWindow *window, const char *notice)
{
  g_autofree char *markup = g_markup_escape_text (notice, -1);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_window_get_content (ADW_WINDOW (window))),
                               adw_toast_new (markup));
}

static GtkWindow *
leave_menu (PleatWorksheetMenu *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_menu_button_popdown (self->button);
  gtk_widget_grab_focus (GTK_WIDGET (self->button));
  return window;
}

static void
on_print (PleatWorksheetMenu *self)
{
  GtkWindow *window = leave_menu (self);

  print_album (window, arrange_for_format (make_album (self), EXPORT_PDF, read_setup (self)),
               _ ("worksheet"), show_notice);
}

static void
on_export (PleatWorksheetMenu *self)
{
  GtkWindow *window = leave_menu (self);

  save_album ((SaveRequest){ .parent = window,
                             .name = _ ("worksheet"),
                             .pictures = make_album (self),
                             .setup = read_setup (self),
                             .format = EXPORT_PDF,
                             .dpi = DEFAULT_DPI,
                             .done = show_notice });
}

static void
pleat_worksheet_menu_class_init (PleatWorksheetMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/worksheet-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, button);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, level);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, count);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, seed);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, paper);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetMenu, copies);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
pleat_worksheet_menu_init (PleatWorksheetMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->level, 1, PLEAT_QUIZ_LEVELS);
  gtk_spin_button_set_range (self->count, 1, PLEAT_MAX_QUESTIONS);
  gtk_spin_button_set_value (self->count, USUAL_QUESTION_COUNT);
  gtk_spin_button_set_range (self->seed, 0, G_MAXUINT32);
  gtk_spin_button_set_value (self->seed, quiz_draw_seed ());
  gtk_spin_button_set_range (self->copies, 1, MOST_COPIES);
  gtk_drop_down_set_selected (self->paper, paper_in_use (settings_get_page_setup ().paper));
}

void
pleat_worksheet_menu_set_level (PleatWorksheetMenu *self, int level)
{
  gtk_spin_button_set_value (self->level, level);
}
