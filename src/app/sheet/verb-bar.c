#include "verb-bar.h"

#include "sheet/move-labels.h"

#include <glib/gi18n.h>

enum {
  VERB_COUNT = PLEAT_VERB_CREASE + 1
};

struct _PleatVerbBar {
  GtkBox parent_instance;
  GtkWidget *buttons[VERB_COUNT]; /* made when they are first needed */
  PleatMove *folds[VERB_COUNT];
  PleatVerb marked;
};

G_DEFINE_FINAL_TYPE (PleatVerbBar, pleat_verb_bar, GTK_TYPE_BOX)

static guint chosen_signal;

static PleatMove *
copy_with_verb (const PleatMove *fold, PleatVerb verb)
{
  const PleatReach reach =
      pleat_verb_reverses (verb) ? PLEAT_ONE_FLAP : pleat_move_get_reach (fold);
  const PleatSpot held = pleat_move_get_spot (fold, 0);
  const PleatSpot second = pleat_move_get_spot (fold, 1);
  PleatMove *copy = NULL;

  expect_ok (pleat_move_count_spots (fold) == 2
                 ? pleat_move_new_fold_to (verb, reach, held, second, &copy)
                 : pleat_move_new_fold_along (verb, reach, held, second,
                                              pleat_move_get_spot (fold, 2), &copy));
  return copy;
}

guint
find_possible_verbs (const PleatPaper *paper, const PleatMove *fold)
{
  guint possible = 0;

  for (PleatVerb verb = 0; (int) verb < VERB_COUNT; verb++) {
    g_autoptr (PleatMove) variant = copy_with_verb (fold, verb);
    PleatEffect effect = PLEAT_EFFECT_NONE;

    if (pleat_paper_try_move (paper, variant, &effect) == PLEAT_OK && effect != PLEAT_EFFECT_NONE)
      possible |= 1U << verb;
  }
  return possible;
}

static void
mark_verb (PleatVerbBar *self, PleatVerb marked)
{
  self->marked = marked;
  for (PleatVerb verb = 0; (int) verb < VERB_COUNT; verb++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[verb]), verb == marked);
}

static void
on_clicked (PleatVerbBar *self, const GtkWidget *button)
{
  PleatVerb verb = 0;

  while (self->buttons[verb] != button)
    verb++;

  const gboolean is_another = verb != self->marked;

  mark_verb (self, verb);
  if (is_another)
    g_signal_emit (self, chosen_signal, 0, self->folds[verb]);
}

static void
add_buttons (PleatVerbBar *self)
{
  const char *const labels[VERB_COUNT] = {
    [PLEAT_VERB_OVER] = C_ ("way to fold", "Over"),
    [PLEAT_VERB_UNDER] = C_ ("way to fold", "Under"),
    [PLEAT_VERB_INSIDE] = C_ ("way to fold", "Inside"),
    [PLEAT_VERB_OUTSIDE] = C_ ("way to fold", "Outside"),
    [PLEAT_VERB_CREASE] = C_ ("way to fold", "Crease"),
  };

  for (PleatVerb verb = 0; (int) verb < VERB_COUNT; verb++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", labels[verb], "tooltip-text",
                      label_for_verb (verb), "focus-on-click", FALSE, "has-frame", FALSE, NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (self), button);
    self->buttons[verb] = button;
  }
}

void
pleat_verb_bar_offer (PleatVerbBar *self, const PleatMove *fold, guint possible_verbs)
{
  const PleatVerb own = pleat_move_get_verb (fold);

  if (!self->buttons[0])
    add_buttons (self);
  for (PleatVerb verb = 0; (int) verb < VERB_COUNT; verb++) {
    pleat_move_free (self->folds[verb]);
    self->folds[verb] = copy_with_verb (fold, verb);
    gtk_widget_set_visible (self->buttons[verb], (possible_verbs & 1U << verb) != 0);
  }
  mark_verb (self, own);
  gtk_widget_set_visible (GTK_WIDGET (self), (possible_verbs & ~(1U << own)) != 0);
}

static void
finalize (GObject *object)
{
  for (int verb = 0; verb < VERB_COUNT; verb++)
    pleat_move_free (PLEAT_VERB_BAR (object)->folds[verb]);
  G_OBJECT_CLASS (pleat_verb_bar_parent_class)->finalize (object);
}

static void
pleat_verb_bar_class_init (PleatVerbBarClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
  chosen_signal = g_signal_new ("chosen", PLEAT_TYPE_VERB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
pleat_verb_bar_init (PleatVerbBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "verb-bar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Ways to make this fold"), -1);
}
