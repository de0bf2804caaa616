#include "window.h"

#include "application.h"
#include "card/card-page.h"
#include "sheet/sheet-page.h"
#include "strip/strip-page.h"
#include "window-actions.h"
#include "words.h"

static const char *const page_names[PART_COUNT] = { "sheet", "strip", "cards" };
static const guint toast_seconds = 3;

struct _PleatWindow {
  AdwApplicationWindow parent_instance;
  AdwViewStack *pages;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  PleatDocument *document;
};

G_DEFINE_FINAL_TYPE (PleatWindow, pleat_window, ADW_TYPE_APPLICATION_WINDOW)

static void
on_page_changed (PleatWindow *self)
{
  window_actions_update (self);
  gtk_widget_grab_focus (GTK_WIDGET (pleat_window_get_page (self)));
}

static void
dispose (GObject *object)
{
  PleatWindow *self = PLEAT_WINDOW (object);

  if (self->document)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  g_clear_object (&self->document);
  g_clear_weak_pointer (&self->toast);
  G_OBJECT_CLASS (pleat_window_parent_class)->dispose (object);
}

static void
pleat_window_class_init (PleatWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PLEAT_TYPE_SHEET_PAGE);
  g_type_ensure (PLEAT_TYPE_STRIP_PAGE);
  g_type_ensure (PLEAT_TYPE_CARD_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, toasts);
}

static void
pleat_window_init (PleatWindow *self)
{
  GSettings *settings = application_get_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = pleat_document_new ();
  window_actions_add (self);
  for (Part part = 0; part < PART_COUNT; part++) {
    PleatPile *pile = pleat_document_get_pile (self->document, part);
    GtkWidget *page = adw_view_stack_get_child_by_name (self->pages, page_names[part]);

    pleat_page_set_pile (PLEAT_PAGE (page), pile);
    g_signal_connect_object (page, "notice", G_CALLBACK (pleat_window_notify), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (pile, "changed", G_CALLBACK (window_actions_update), self,
                             G_CONNECT_SWAPPED);
  }
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "page", self->pages, "visible-child-name", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  on_page_changed (self);
}

PleatWindow *
pleat_window_new (GtkApplication *application)
{
  return g_object_new (PLEAT_TYPE_WINDOW, "application", application, NULL);
}

PleatDocument *
pleat_window_get_document (PleatWindow *self)
{
  return self->document;
}

PleatPage *
pleat_window_get_page (PleatWindow *self)
{
  return PLEAT_PAGE (adw_view_stack_get_visible_child (self->pages));
}

Part
pleat_window_get_part (PleatWindow *self)
{
  return pleat_item_get_part (pleat_page_get_item (pleat_window_get_page (self)));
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
