#include "stars.h"

#include <glib/gi18n.h>
#include <pleat/ladder.h>

void
stars_show (GtkWidget *box, int count)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (box));)
    gtk_box_remove (GTK_BOX (box), old);
  for (int i = 0; i < PLEAT_MOST_STARS; i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "pleat-star-symbolic", "css-classes",
                                  (const char *[]){ i < count ? "lit" : "unlit", NULL },
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (box, "stars");
}

char *
label_for_stars (int count)
{
  return g_strdup_printf (ngettext ("%d star", "%d stars", count), count);
}
