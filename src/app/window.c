#include "window.h"

#include "card/card-page.h"
#include "dialogs.h"
#include "installation.h"
#include "labels.h"
#include "recent.h"
#include "settings.h"
#include "sheet/sheet-page.h"
#include "strip/strip-page.h"
#include "widgets/toaster.h"

#include <glib/gi18n.h>

static const char *const page_names[PART_COUNT] = { "sheet", "strip", "cards" };

struct _PleatWindow {
  AdwApplicationWindow parent_instance;
  AdwViewStack *pages;
  AdwToastOverlay *toasts;
  Toaster toaster;
  PleatDocument *document;
  PleatDraft *draft;
  GtkWidget *header;
  GtkLabel *name;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GMenu *recent;
};

G_DEFINE_FINAL_TYPE (PleatWindow, pleat_window, ADW_TYPE_APPLICATION_WINDOW)

static guint changed_signal;

static void
announce (PleatWindow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
dismiss_toast (PleatWindow *self)
{
  toaster_dismiss (&self->toaster);
}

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
  announce (self);
  gtk_widget_grab_focus (GTK_WIDGET (pleat_window_get_page (self)));
}

/* The menu too is built when it is first opened. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  const PleatWindow *self = data;

  recent_fill_menu (self->recent);
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, self->menu);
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
on_draft_failed (GtkWindow *window, const char *cause)
{
  dialog_show_failure (window, _ ("Could Not Keep a Copy of Your Work"), cause);
}

/* The draft is written when the user leaves the window: a logout starts somewhere else on the
 * desktop, and the display may then go without warning. */
static void
on_active_changed (PleatWindow *self)
{
  if (self->draft && !gtk_window_is_active (GTK_WINDOW (self)))
    pleat_draft_hurry (self->draft);
}

static void
dispose (GObject *object)
{
  PleatWindow *self = PLEAT_WINDOW (object);

  if (self->document)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  g_clear_object (&self->draft);
  g_clear_object (&self->document);
  toaster_clear (&self->toaster);
  G_OBJECT_CLASS (pleat_window_parent_class)->dispose (object);
}

static void
pleat_window_class_init (PleatWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  changed_signal = g_signal_new ("changed", PLEAT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, name);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, PleatWindow, recent);
}

static void
remember_layout (PleatWindow *self)
{
  settings_remember ("window-width", self, "default-width");
  settings_remember ("window-height", self, "default-height");
  settings_remember ("window-maximized", self, "maximized");
  settings_remember ("page", self->pages, "visible-child-name");
}

static void
pleat_window_init (PleatWindow *self)
{
  g_autofree char *state_folder = installation_find_state ();
  /* In a group of its own, the window is not blocked by another window's dialogs. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->toaster.overlay = self->toasts;
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  self->document = pleat_document_new ();
  self->draft = pleat_draft_new (self->document, state_folder);
  remember_layout (self);
  for (Part part = 0; part < PART_COUNT; part++) {
    PleatPile *pile = pleat_document_get_pile (self->document, part);

    g_signal_connect_object (pile, "edited", G_CALLBACK (dismiss_toast), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (pile, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  }
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "failed", G_CALLBACK (on_draft_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  on_page_changed (self);
  show_title (self);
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

PleatDraft *
pleat_window_get_draft (PleatWindow *self)
{
  return self->draft;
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
pleat_window_show_content (PleatWindow *self)
{
  if (pleat_document_has_content (self->document, pleat_window_get_part (self)))
    return;
  for (Part part = 0; part < PART_COUNT; part++)
    if (pleat_document_has_content (self->document, part)) {
      pleat_window_show_part (self, part);
      return;
    }
}

void
pleat_window_set_bare (PleatWindow *self, gboolean is_bare)
{
  gtk_widget_set_visible (self->header, !is_bare);
  toaster_dismiss (&self->toaster);
}

void
pleat_window_confirm_typing (PleatWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *number = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (number)
    gtk_spin_button_update (GTK_SPIN_BUTTON (number));
}

void
pleat_window_notify (PleatWindow *self, const char *text)
{
  pleat_window_notify_of_file (self, text, NULL);
}

void
pleat_window_notify_of_file (PleatWindow *self, const char *text, GFile *file)
{
  g_autofree char *sentence = label_capitalise (text);

  toaster_show (&self->toaster, sentence, file);
}
