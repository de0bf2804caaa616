#include "test-bar.h"

#include <glib/gi18n.h>

struct _PleatTestBar {
  AdwBin parent_instance;
  GtkBox *buttons;
  GtkAdjustment *scrolling;
};

G_DEFINE_FINAL_TYPE (PleatTestBar, pleat_test_bar, ADW_TYPE_BIN)

static void
show_turn (GtkWidget *button, const Round *round, guint position)
{
  const Turn *turn = round_get_turn (round, position);
  const char *class = turn->chosen == NOT_ANSWERED ? NULL : "answered";
  const char *state = class ? _ ("Answered") : _ ("Not answered");
  const char *sign = turn->is_marked ? "⚑" : "";

  if (!round_is_running (round) && turn->chosen == NOT_ANSWERED) {
    sign = "–";
  } else if (!round_is_running (round)) {
    class = turn_is_right (turn) ? "right" : "wrong";
    sign = turn_is_right (turn) ? "✓" : "✗";
  }

  g_autofree char *label = g_strdup_printf ("%u%s", position + 1, sign);

  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_widget_set_css_classes (
      button, (const char *[]){ position == round_get_position (round) ? "present" : "other", class,
                                NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  state, -1);
}

static GtkWidget *
add_button (PleatTestBar *self, guint position)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "practice.go");
  gtk_box_append (self->buttons, button);
  return button;
}

void
pleat_test_bar_show (PleatTestBar *self, const Round *round)
{
  const guint count = round_is_test (round) ? round_count_turns (round) : 0;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));

  for (guint i = 0; i < count || button; i++) {
    button = button ? button : add_button (self, i);
    gtk_widget_set_visible (button, i < count);
    if (i < count)
      show_turn (button, round, i);
    button = gtk_widget_get_next_sibling (button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);

  const double each = gtk_adjustment_get_upper (self->scrolling) / MAX (count, 1);
  const double start = each * round_get_position (round);

  gtk_adjustment_clamp_page (self->scrolling, start - each, start + 2 * each);
}

static void
pleat_test_bar_class_init (PleatTestBarClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "testbar");
}

static void
pleat_test_bar_init (PleatTestBar *self)
{
  self->buttons = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 3, NULL);

  GtkScrolledWindow *window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                            GTK_POLICY_NEVER, "child", self->buttons, NULL);

  self->scrolling = gtk_scrolled_window_get_hadjustment (window);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (window));
}
