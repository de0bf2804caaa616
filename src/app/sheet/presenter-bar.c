#include "presenter-bar.h"

struct _PleatPresenterBar {
  AdwBin parent_instance;
  AdwBin *drawer;
};

G_DEFINE_FINAL_TYPE (PleatPresenterBar, pleat_presenter_bar, ADW_TYPE_BIN)

static void
pleat_presenter_bar_class_init (PleatPresenterBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/presenter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPresenterBar, drawer);
}

static void
pleat_presenter_bar_init (PleatPresenterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pleat_presenter_bar_borrow_tools (PleatPresenterBar *self, AdwBin *holder, gboolean borrows)
{
  AdwBin *from = borrows ? holder : self->drawer;

  if (!adw_bin_get_child (from))
    return;

  g_autoptr (GtkWidget) tools = g_object_ref (adw_bin_get_child (from));

  adw_bin_set_child (from, NULL);
  adw_bin_set_child (borrows ? self->drawer : holder, tools);
}
