#include "win-card.h"

#include "stars.h"

#include <glib/gi18n.h>
#include <pleat/ladder.h>

struct _PleatWinCard {
  AdwBin parent_instance;
  GtkWidget *stars;
  GtkLabel *heading, *detail;
  int star_count; /* 0 while it is away */
  char *description;
};

G_DEFINE_FINAL_TYPE (PleatWinCard, pleat_win_card, ADW_TYPE_BIN)

static guint next_signal;

int
win_count_stars (const Win *win)
{
  return pleat_ladder_award_stars (win->folds, win->fewest, win->had_hint);
}

static char *
explain (const Win *win)
{
  if (win->folds > win->fewest)
    return g_strdup_printf (ngettext ("It took you %zu fold. The fewest possible is %zu.",
                                      "It took you %zu folds. The fewest possible is %zu.",
                                      win->folds),
                            win->folds, win->fewest);
  return g_strdup (win->had_hint ? _ ("The third star is for doing it without help.")
                                 : _ ("Nobody can do it in fewer."));
}

void
pleat_win_card_show (PleatWinCard *self, const Win *win)
{
  const int stars_before = self->star_count;

  self->star_count = win ? win_count_stars (win) : 0;
  gtk_widget_set_visible (GTK_WIDGET (self), win != NULL);
  g_clear_pointer (&self->description, g_free);
  if (!win)
    return;

  const char *heading =
      win->folds == win->fewest ? _ ("Solved in the fewest folds!") : _ ("Solved!");
  g_autofree char *detail = explain (win);
  g_autofree char *stars = label_for_stars (self->star_count);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->detail, detail);
  self->description = g_strdup_printf ("%s %s. %s", heading, stars, detail);
  /* New stars would play their entrance again. */
  if (self->star_count != stars_before)
    stars_show (self->stars, self->star_count);
}

const char *
pleat_win_card_get_description (PleatWinCard *self)
{
  return self->description ? self->description : "";
}

static void
on_next (PleatWinCard *self)
{
  g_signal_emit (self, next_signal, 0);
}

static void
finalize (GObject *object)
{
  g_free (PLEAT_WIN_CARD (object)->description);
  G_OBJECT_CLASS (pleat_win_card_parent_class)->finalize (object);
}

static void
pleat_win_card_class_init (PleatWinCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  next_signal = g_signal_new ("next", PLEAT_TYPE_WIN_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/win-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWinCard, stars);
  gtk_widget_class_bind_template_child (widget_class, PleatWinCard, heading);
  gtk_widget_class_bind_template_child (widget_class, PleatWinCard, detail);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
pleat_win_card_init (PleatWinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
