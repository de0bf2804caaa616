#include "practice.h"

#include "choice-row.h"
#include "dialogs.h"
#include "hand-over.h"
#include "help.h"
#include "job-dialog.h"
#include "kind-chooser.h"
#include "progress-dialog.h"
#include "question-source.h"
#include "quiz/quiz-paint.h"
#include "round-labels.h"
#include "stored-progress.h"
#include "test-bar.h"
#include "unfolding.h"

#include <glib/gi18n.h>

enum {
  CLOCK_INTERVAL_MS = 250
};

static const char hidden_key[] = "hidden-practice";

struct _PleatPractice {
  AdwWindow parent_instance;
  PleatKindChooser *kind;
  AdwWindowTitle *score;
  GtkMenuButton *test;
  GtkSpinButton *count, *minutes;
  PleatTestBar *test_bar;
  PleatCanvas *question;
  PleatUnfolding *unfolding;
  PleatChoiceRow *choices;
  GtkLabel *verdict, *slip;
  GtkButton *mark, *next;
  GtkWidget *worksheet, *progress, *finish, *leave, *open;

  Round *round;
  guint clock;
};

G_DEFINE_FINAL_TYPE (PleatPractice, pleat_practice, ADW_TYPE_WINDOW)

static const Turn *
get_turn (const PleatPractice *self)
{
  return round_get_turn (self->round, round_get_position (self->round));
}

static PleatWindow *
get_parent (PleatPractice *self)
{
  return PLEAT_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static Box
get_bounds (gpointer self)
{
  return question_get_bounds (get_turn (self)->question);
}

static void
paint (gpointer data, const Stage *stage)
{
  const PleatPractice *self = data;

  question_paint (stage, get_turn (self)->question, round_get_kind (self->round).style);
}

static void
record_round (Progress *progress, gpointer round)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  progress->kind = round_get_kind (round);
  round_add_to_progress (round, progress, date);
}

static void
show_score (PleatPractice *self)
{
  g_autofree char *title = label_for_round (self->round);
  g_autofree char *score = label_for_score (self->round);

  adw_window_title_set_title (self->score, title);
  adw_window_title_set_subtitle (self->score, score);
}

static void
show_controls (PleatPractice *self)
{
  const gboolean is_running = round_is_running (self->round);
  const gboolean is_test = round_is_test (self->round);

  gtk_widget_set_visible (GTK_WIDGET (self->kind), !is_test);
  gtk_widget_set_visible (GTK_WIDGET (self->test), !is_running);
  gtk_widget_set_visible (self->worksheet, !is_test);
  gtk_widget_set_visible (self->progress, !is_running);
  gtk_widget_set_visible (self->open, !is_running);
  gtk_widget_set_visible (self->finish, is_running);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), is_running);
  gtk_widget_set_visible (self->leave, is_test && !is_running);
  gtk_button_set_label (self->mark, get_turn (self)->is_marked ? _ ("Un_mark") : _ ("_Mark"));
  gtk_button_set_label (self->next, is_running && get_turn (self)->chosen == NOT_ANSWERED
                                        ? _ ("_Skip")
                                        : _ ("_Next"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.mark", is_running);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.next", round_has_next (self->round));
}

static void
refresh (PleatPractice *self)
{
  const Turn *turn = get_turn (self);
  const gboolean reveals = round_reveals (self->round);
  const gboolean is_miss = reveals && turn->chosen != NOT_ANSWERED && !turn_is_right (turn);
  g_autofree char *verdict = label_for_verdict (self->round);
  g_autofree char *slip = is_miss ? label_for_slips (turn->question, turn->chosen) : g_strdup ("");
  g_autofree char *both = g_strjoin (" ", verdict, slip, NULL);
  g_autofree char *steps = label_for_question (turn->question);

  /* A focus on the first choice would look as if that had been chosen. */
  gtk_widget_grab_focus (GTK_WIDGET (self->question));
  show_score (self);
  show_controls (self);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->slip, slip);
  gtk_widget_set_visible (GTK_WIDGET (self->slip), is_miss);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  both, -1);
  pleat_canvas_describe (self->question, steps);
  gtk_widget_queue_draw (GTK_WIDGET (self->question));
  pleat_choice_row_show (self->choices, self->round);
  pleat_test_bar_show (self->test_bar, self->round);
  gtk_widget_set_visible (GTK_WIDGET (self->unfolding), reveals);
  pleat_unfolding_show (self->unfolding, turn->question);
  if (reveals)
    gtk_widget_grab_focus (turn_is_right (turn) ? GTK_WIDGET (self->next)
                                                : GTK_WIDGET (self->unfolding));
  if (reveals && turn_is_right (turn))
    pleat_unfolding_play (self->unfolding);
  if (round_has_news (self->round) &&
      stored_progress_update (GTK_WINDOW (self), record_round, self->round))
    round_clear_news (self->round);
}

static gboolean
watch_clock (gpointer data)
{
  PleatPractice *self = data;
  const gboolean was_running = round_is_running (self->round);

  round_watch_clock (self->round);
  if (was_running)
    (round_is_running (self->round) ? show_score : refresh) (self);
  self->clock = round_is_running (self->round) ? self->clock : 0;
  return self->clock != 0;
}

/* Takes the round over. */
static void
begin (PleatPractice *self, Round *round)
{
  Round *last = self->round;

  self->round = round;
  g_clear_handle_id (&self->clock, g_source_remove);
  if (round_is_running (round))
    self->clock = g_timeout_add (CLOCK_INTERVAL_MS, watch_clock, self);
  refresh (self);
  g_clear_pointer (&last, round_free); /* the widgets showed it until now */
}

static void
practise (GtkWindow *window)
{
  PleatPractice *self = PLEAT_PRACTICE (window);
  g_autoptr (Progress) progress = stored_progress_load (window);

  begin (self, round_new_practice (pleat_kind_chooser_get (self->kind), quiz_draw_seed (), progress,
                                   g_get_monotonic_time));
}

static void
on_kind_chosen (PleatPractice *self)
{
  practise (GTK_WINDOW (self));
  stored_progress_update (GTK_WINDOW (self), record_round, self->round);
}

typedef struct {
  PleatPractice *practice;
  QuizKind kind;
  guint count, minutes;
  Round *round;
} TestOrder;

static gboolean
make_test (Job *job, gpointer data, GError **error)
{
  TestOrder *order = data;

  order->round = round_new_test (order->kind, quiz_draw_seed (), order->count, order->minutes,
                                 g_get_monotonic_time);
  return TRUE;
}

static void
begin_test (gpointer data)
{
  TestOrder *order = data;

  if (gtk_widget_get_visible (GTK_WIDGET (order->practice)))
    begin (order->practice, g_steal_pointer (&order->round));
}

static void
free_order (gpointer order)
{
  g_clear_pointer (&((TestOrder *) order)->round, round_free);
  g_free (order);
}

static void
on_start (PleatPractice *self)
{
  const JobPlan plan = { .doing = _ ("Making the Questions"),
                         .work = make_test,
                         .done = begin_test,
                         .free = free_order,
                         .is_disposable = TRUE };
  TestOrder *order = g_new (TestOrder, 1);

  gtk_spin_button_update (self->count);
  gtk_spin_button_update (self->minutes);
  gtk_menu_button_popdown (self->test);
  *order = (TestOrder){ .practice = self,
                        .kind = pleat_kind_chooser_get (self->kind),
                        .count = gtk_spin_button_get_value_as_int (self->count),
                        .minutes = gtk_spin_button_get_value_as_int (self->minutes) };
  job_run (GTK_WINDOW (self), plan, order);
}

static void
finish (gpointer data)
{
  PleatPractice *self = data;

  round_finish (self->round);
  refresh (self);
}

static guint
count_unanswered (const PleatPractice *self)
{
  return round_count_turns (self->round) - round_count_answered (self->round);
}

static void
ask_to_finish (PleatPractice *self)
{
  const guint open = count_unanswered (self);
  const Answer answer = { .label = _ ("_Finish"),
                          .appearance = ADW_RESPONSE_SUGGESTED,
                          .chosen = finish };
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u question has no answer yet.", "%u questions have no answer yet.", open), open);

  dialog_ask (GTK_WINDOW (self), _ ("Finish the Test?"), open > 0 ? body : "", &answer, 1,
              g_object_ref (self), g_object_unref);
}

static void
on_finish (PleatPractice *self)
{
  if (count_unanswered (self) > 0)
    ask_to_finish (self);
  else
    finish (self);
}

/* One stray Escape must not throw a test away. */
static gboolean
on_close_request (PleatPractice *self)
{
  if (!round_is_running (self->round) || round_count_answered (self->round) == 0)
    return GDK_EVENT_PROPAGATE;
  ask_to_finish (self);
  return GDK_EVENT_STOP;
}

static void
on_open (PleatPractice *self)
{
  PleatWindow *parent =
      hand_over_sheet (GTK_WINDOW (self), pleat_question_get_model (get_turn (self)->question));

  if (!parent)
    return;
  g_object_set_data (G_OBJECT (parent), hidden_key, self);
  pleat_window_notify (parent, _ ("Practice goes on where you left it"));
}

static void
on_progress (PleatPractice *self)
{
  pleat_progress_dialog_present (GTK_WINDOW (self), practise);
}

static void
on_worksheet (PleatPractice *self)
{
  PleatPile *sheets =
      pleat_document_get_pile (pleat_window_get_document (get_parent (self)), PART_SHEETS);

  pleat_worksheet_dialog_present (
      GTK_WINDOW (self),
      question_source_new (pleat_kind_chooser_get (self->kind), pleat_pile_get_items (sheets)));
}

static void
act (GtkWidget *widget, const char *action, GVariant *target)
{
  PleatPractice *self = PLEAT_PRACTICE (widget);

  if (g_str_equal (action, "practice.choose") && round_reveals (self->round))
    return;
  if (g_str_equal (action, "practice.choose"))
    round_choose (self->round, g_variant_get_int32 (target));
  else if (g_str_equal (action, "practice.go"))
    round_go_to (self->round, g_variant_get_uint32 (target));
  else if (g_str_equal (action, "practice.back"))
    round_go_to (self->round, round_get_position (self->round) - round_is_test (self->round));
  else
    (g_str_equal (action, "practice.mark") ? round_toggle_mark : round_next) (self->round);
  refresh (self);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&PLEAT_PRACTICE (object)->clock, g_source_remove);
  G_OBJECT_CLASS (pleat_practice_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  round_free (PLEAT_PRACTICE (object)->round);
  G_OBJECT_CLASS (pleat_practice_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *class)
{
  gtk_widget_class_install_action (class, "practice.choose", "i", act);
  gtk_widget_class_install_action (class, "practice.go", "u", act);
  gtk_widget_class_install_action (class, "practice.back", NULL, act);
  gtk_widget_class_install_action (class, "practice.mark", NULL, act);
  gtk_widget_class_install_action (class, "practice.next", NULL, act);
  help_add_binding (class);
  gtk_widget_class_add_binding_action (class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_m, 0, "practice.mark", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_Page_Up, 0, "practice.back", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_Page_Down, 0, "practice.next", NULL);
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
    gtk_widget_class_add_binding_action (class, GDK_KEY_a + i, 0, "practice.choose", "i", i);
    gtk_widget_class_add_binding_action (class, GDK_KEY_1 + i, 0, "practice.choose", "i", i);
  }
}

static void
pleat_practice_class_init (PleatPracticeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_type_ensure (PLEAT_TYPE_CHOICE_ROW);
  g_type_ensure (PLEAT_TYPE_KIND_CHOOSER);
  g_type_ensure (PLEAT_TYPE_TEST_BAR);
  g_type_ensure (PLEAT_TYPE_UNFOLDING);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/practice.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, kind);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, score);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, test);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, count);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, minutes);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, test_bar);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, question);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, unfolding);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, choices);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, verdict);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, slip);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, mark);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, next);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, worksheet);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, progress);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, finish);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, leave);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, open);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_finish);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_progress);
  gtk_widget_class_bind_template_callback (widget_class, on_worksheet);
  gtk_widget_class_bind_template_callback (widget_class, practise);
  install_actions (widget_class);
}

static void
pleat_practice_init (PleatPractice *self)
{
  static const CanvasDelegate delegate = {
    .largest_scale = INFINITY, .fill = { 0.93, 0.72 }, .get_bounds = get_bounds, .paint = paint
  };
  /* A default button would do too, but keys are lost while that shows its press. */
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_named_action_new ("practice.next")));
  gtk_widget_add_controller (GTK_WIDGET (self->question), keys);
  gtk_spin_button_set_range (self->count, 1, PLEAT_MAX_QUESTIONS);
  gtk_spin_button_set_value (self->count, USUAL_TEST_QUESTIONS);
  gtk_spin_button_set_range (self->minutes, 1, MOST_TEST_MINUTES);
  gtk_spin_button_set_value (self->minutes, USUAL_TEST_MINUTES);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activate",
                            G_CALLBACK (on_start), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->minutes)), "activate",
                            G_CALLBACK (on_start), self);
  pleat_canvas_set_delegate (self->question, &delegate, self);
}

void
pleat_practice_present (PleatWindow *parent)
{
  GtkWindow *hidden = g_object_steal_data (G_OBJECT (parent), hidden_key);

  if (hidden) {
    gtk_window_present (hidden);
    return;
  }

  PleatPractice *self = g_object_new (PLEAT_TYPE_PRACTICE, "transient-for", parent, NULL);
  g_autoptr (Progress) empty = progress_new ();

  /* A message about the stored progress needs this window on show, and that needs a round. */
  begin (self, round_new_practice (empty->kind, quiz_draw_seed (), empty, g_get_monotonic_time));
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));

  g_autoptr (Progress) progress = stored_progress_load (GTK_WINDOW (self));

  pleat_kind_chooser_set (self->kind, progress->kind);
  practise (GTK_WINDOW (self));
}
