#include "ladder-bar.h"

#include "practice/stored-progress.h"
#include "stars.h"

#include <glib/gi18n.h>

enum {
  LEVELS_IN_A_ROW = 6
};

struct _PleatLadderBar {
  AdwBin parent_instance;
  GtkMenuButton *menu;
  GtkLabel *name, *total;
  GtkWidget *stars, *another;
  GtkGrid *levels;
  GtkButton *next;

  PleatWinCard *card;
  LadderKind kind;
  Stars kept;
  int level;
};

G_DEFINE_FINAL_TYPE (PleatLadderBar, pleat_ladder_bar, ADW_TYPE_BIN)

static guint chosen_signal;

static GtkWindow *
get_window (PleatLadderBar *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static gboolean
is_on_ladder (const PleatLadderBar *self)
{
  return self->level != OFF_THE_LADDER;
}

/* Another window may have added stars, or cleared them. */
static void
load_stars (PleatLadderBar *self)
{
  g_autoptr (Progress) progress = stored_progress_load (get_window (self));

  self->kept = progress->stars[self->kind];
}

static void
name_level (const PleatLadderBar *self, GtkWidget *button, int level)
{
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);
  g_autofree char *stars = label_for_stars (self->kept.by_level[level - 1]);
  g_autofree char *both = g_strjoin (", ", name, stars, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, both, -1);
}

static void
refresh (PleatLadderBar *self)
{
  g_autofree char *name =
      is_on_ladder (self) ? g_strdup_printf (_ ("Level %d"), self->level) : g_strdup (_ ("Levels"));

  gtk_label_set_text (self->name, name);
  gtk_button_set_label (self->next, is_on_ladder (self) && self->level < PLEAT_LADDER_LEVELS
                                        ? _ ("_Next")
                                        : _ ("_New Puzzle"));
  gtk_widget_set_visible (self->stars, is_on_ladder (self));
  gtk_widget_set_sensitive (self->another, is_on_ladder (self));
  if (is_on_ladder (self))
    stars_show (self->stars, self->kept.by_level[self->level - 1]);
}

static void
choose (PleatLadderBar *self, int level, guint variant)
{
  gtk_menu_button_popdown (self->menu);
  load_stars (self);
  self->level = level;
  refresh (self);
  g_signal_emit (self, chosen_signal, 0, level, variant);
}

static void
choose_level (GtkWidget *widget, const char *action, GVariant *level)
{
  choose (PLEAT_LADDER_BAR (widget), g_variant_get_int32 (level), 0);
}

static void
on_another (PleatLadderBar *self)
{
  choose (self, self->level, g_random_int_range (1, G_MAXINT32));
}

void
pleat_ladder_bar_go_on (PleatLadderBar *self)
{
  if (!is_on_ladder (self)) {
    load_stars (self);
    choose (self, stars_suggest_level (&self->kept), 0);
  } else if (self->level < PLEAT_LADDER_LEVELS) {
    choose (self, self->level + 1, 0);
  } else {
    on_another (self);
  }
}

static GtkWidget *
make_level_button (const PleatLadderBar *self, int level)
{
  g_autofree char *number = g_strdup_printf ("%d", level);
  GtkWidget *button = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *stars = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  stars_show (stars, self->kept.by_level[level - 1]);
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  gtk_box_append (GTK_BOX (box), stars);
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "ladder.choose");
  gtk_widget_add_css_class (button, level == self->level ? "present" : "flat");
  name_level (self, button, level);
  return button;
}

static void
fill_menu (GtkMenuButton *menu, gpointer data)
{
  PleatLadderBar *self = data;

  load_stars (self);
  refresh (self);

  g_autofree char *total = g_strdup_printf (_ ("%u of %d stars"), stars_count (&self->kept),
                                            PLEAT_LADDER_LEVELS * PLEAT_MOST_STARS);

  gtk_label_set_text (self->total, total);
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->levels)));)
    gtk_grid_remove (self->levels, old);
  for (int i = 0; i < PLEAT_LADDER_LEVELS; i++)
    gtk_grid_attach (self->levels, make_level_button (self, i + 1), i % LEVELS_IN_A_ROW,
                     i / LEVELS_IN_A_ROW, 1, 1);
}

static void
add_stars (Progress *progress, gpointer data)
{
  const PleatLadderBar *self = data;

  stars_add (&progress->stars[self->kind], self->level, self->kept.by_level[self->level - 1]);
}

void
pleat_ladder_bar_keep_win (PleatLadderBar *self, const Win *win)
{
  if (!is_on_ladder (self) || win_count_stars (win) <= self->kept.by_level[self->level - 1])
    return;
  stars_add (&self->kept, self->level, win_count_stars (win));
  stored_progress_update (get_window (self), add_stars, self);
}

void
pleat_ladder_bar_show_win (PleatLadderBar *self, const Win *win)
{
  pleat_win_card_show (self->card, win);
  if (win)
    refresh (self);
}

void
pleat_ladder_bar_set_level (PleatLadderBar *self, int level)
{
  if (level == self->level)
    return;
  self->level = level;
  refresh (self);
}

void
pleat_ladder_bar_attach (PleatLadderBar *self, LadderKind kind, PleatWinCard *card)
{
  self->kind = kind;
  self->card = card;
  g_signal_connect_object (card, "next", G_CALLBACK (pleat_ladder_bar_go_on), self,
                           G_CONNECT_SWAPPED);
}

static void
pleat_ladder_bar_class_init (PleatLadderBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  chosen_signal = g_signal_new ("chosen", PLEAT_TYPE_LADDER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/ladder-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, menu);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, name);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, total);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, stars);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, another);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, levels);
  gtk_widget_class_bind_template_child (widget_class, PleatLadderBar, next);
  gtk_widget_class_bind_template_callback (widget_class, on_another);
  gtk_widget_class_bind_template_callback (widget_class, pleat_ladder_bar_go_on);
  gtk_widget_class_install_action (widget_class, "ladder.choose", "i", choose_level);
}

static void
pleat_ladder_bar_init (PleatLadderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, fill_menu, self, NULL);
  refresh (self);
}
