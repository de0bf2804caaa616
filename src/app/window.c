#include "window.h"

#include "autosave.h"
#include "card/card-page.h"
#include "dialogs.h"
#include "file-actions.h"
#include "settings.h"
#include "sheet/sheet-page.h"
#include "strip/strip-page.h"
#include "window-actions.h"
#include "words.h"

#include <glib/gi18n.h>

static const char *const page_names[PART_COUNT] = { "sheet", "strip", "cards" };
static const guint toast_seconds = 3;

struct _PleatWindow {
  AdwApplicationWindow parent_instance;
  AdwViewStack *pages;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  PleatDocument *document;
  PleatAutosave *autosave;
  GtkLabel *name;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (PleatWindow, pleat_window, ADW_TYPE_APPLICATION_WINDOW)

/* A page is built when it is first opened, which keeps the start quick. */
static void
build_page (PleatWindow *self, AdwBin *holder, Part part)
{
  const GType types[PART_COUNT] = { PLEAT_TYPE_SHEET_PAGE, PLEAT_TYPE_STRIP_PAGE,
                                    PLEAT_TYPE_CARD_PAGE };
  PleatPage *page = g_object_new (types[part], NULL);

  adw_bin_set_child (holder, GTK_WIDGET (page));
  pleat_page_set_pile (page, pleat_document_get_pile (self->document, part));
  g_signal_connect_object (page, "notice", G_CALLBACK (pleat_window_notify), self,
                           G_CONNECT_SWAPPED);
}

static void
on_page_changed (PleatWindow *self)
{
  window_actions_update (self);
  gtk_widget_grab_focus (GTK_WIDGET (pleat_window_get_page (self)));
}

/* The menu too is built when it is first opened. */
static void
build_menu (GtkMenuButton *button, gpointer model)
{
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, model);
}

static void
show_title (PleatWindow *self)
{
  g_autofree char *name = pleat_document_get_name (self->document);
  g_autofree char *marked =
      g_strconcat (pleat_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat (marked, " – ", _ ("Pleat"), NULL);

  gtk_label_set_text (self->name, marked);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
on_autosave_failed (GtkWindow *window, const char *cause)
{
  dialog_show_failure (window, _ ("Could Not Keep a Copy of Your Work"), cause);
}

static gboolean
close_request (GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (pleat_autosave_flush (PLEAT_WINDOW (window)->autosave, &error))
    return GTK_WINDOW_CLASS (pleat_window_parent_class)->close_request (window);
  file_actions_ask_before_closing (PLEAT_WINDOW (window), error->message);
  return GDK_EVENT_STOP;
}

static void
dispose (GObject *object)
{
  PleatWindow *self = PLEAT_WINDOW (object);

  if (self->document)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  g_clear_object (&self->autosave);
  g_clear_object (&self->document);
  g_clear_weak_pointer (&self->toast);
  G_OBJECT_CLASS (pleat_window_parent_class)->dispose (object);
}

static void
pleat_window_class_init (PleatWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  GTK_WINDOW_CLASS (class)->close_request = close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, name);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, menu);
}

static void
pleat_window_init (PleatWindow *self)
{
  GSettings *settings = settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->menu, NULL);
  self->document = pleat_document_new ();
  window_actions_add (self);
  for (Part part = 0; part < PART_COUNT; part++)
    g_signal_connect_object (pleat_document_get_pile (self->document, part), "changed",
                             G_CALLBACK (window_actions_update), self, G_CONNECT_SWAPPED);
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "page", self->pages, "visible-child-name", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  on_page_changed (self);
  show_title (self);
}

PleatWindow *
pleat_window_open (GtkApplication *application)
{
  PleatWindow *self = g_object_new (PLEAT_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "pleat", NULL);
  g_autoptr (GError) error = NULL;

  self->autosave = pleat_autosave_new (self->document, folder);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);
  pleat_autosave_restore (self->autosave, &error);
  gtk_window_present (GTK_WINDOW (self));
  if (error)
    dialog_show_failure (GTK_WINDOW (self), _ ("Could Not Restore Your Unsaved Work"),
                         error->message);
  return self;
}

PleatDocument *
pleat_window_get_document (PleatWindow *self)
{
  return self->document;
}

PleatPage *
pleat_window_get_page (PleatWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->pages));

  if (!adw_bin_get_child (holder))
    build_page (self, holder, pleat_window_get_part (self));
  return PLEAT_PAGE (adw_bin_get_child (holder));
}

Part
pleat_window_get_part (PleatWindow *self)
{
  Part part = 0;

  while (part + 1 < PART_COUNT &&
         !g_str_equal (page_names[part], adw_view_stack_get_visible_child_name (self->pages)))
    part++;
  return part;
}

void
pleat_window_show_part (PleatWindow *self, Part part)
{
  adw_view_stack_set_visible_child_name (self->pages, page_names[part]);
  gtk_widget_grab_focus (GTK_WIDGET (pleat_window_get_page (self)));
}

void
pleat_window_notify (PleatWindow *self, const char *text)
{
  g_autofree char *sentence = words_capitalise (text);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  if (self->toast)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_timeout (self->toast, toast_seconds);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}
