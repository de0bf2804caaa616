#include "practice.h"

#include "dialogs.h"
#include "quiz/quiz-paint.h"
#include "quiz/worksheet.h"
#include "sheet-reel.h"
#include "sheet/move-words.h"
#include "widgets/canvas.h"
#include "widgets/timeline.h"
#include "words.h"
#include "worksheet-menu.h"

#include <glib/gi18n.h>

enum {
  QUESTIONS_IN_A_ROUND = 25,
  NO_CHOICE = -1,
};

static const Box desk = { 0, 0, PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE };

typedef struct {
  PleatPractice *practice;
  int index;
  GtkWidget *button;
  PleatCanvas *picture;
  GtkLabel *label;
} Choice;

struct _PleatPractice {
  AdwWindow parent_instance;
  PleatCanvas *question, *explanation;
  GtkDropDown *level;
  GtkBox *choice_box;
  GtkLabel *verdict;
  AdwWindowTitle *score;
  GtkWidget *next, *again;
  PleatWorksheetMenu *worksheet;
  Choice choices[PLEAT_QUIZ_CHOICES];

  PleatQuiz *quiz;
  size_t number;
  int chosen;
  guint answered, right;
  SheetReel *reel;
  PleatPlayhead *playhead;
};

G_DEFINE_FINAL_TYPE (PleatPractice, pleat_practice, ADW_TYPE_WINDOW)

static const PleatPlan *
get_plan (PleatPractice *self)
{
  return pleat_quiz_get_plan (self->quiz, self->number);
}

static Box
get_question_bounds (gpointer self)
{
  return question_get_bounds (get_plan (self));
}

static void
paint_question (gpointer self, const Stage *stage)
{
  question_paint (stage, get_plan (self));
}

static Box
get_desk (gpointer data)
{
  return desk;
}

static void
paint_choice (gpointer data, const Stage *stage)
{
  const Choice *choice = data;

  choice_paint (stage, pleat_quiz_get_choice (choice->practice->quiz, choice->practice->number,
                                              choice->index));
}

/* The camera stays on the desk, so that the holes appear where the choices show them. */
static void
paint_explanation (gpointer data, const Stage *stage)
{
  PleatPractice *self = data;

  sheet_reel_paint (self->reel, stage, pleat_playhead_get_position (self->playhead), 0);
}

static char *
describe_steps (const PleatPlan *plan)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < pleat_plan_count_steps (plan); i++) {
    g_autofree char *words = words_for_step (pleat_plan_get_step (plan, i));

    g_string_append_printf (text, "%s. ", words);
  }
  return g_string_free (text, FALSE);
}

static void
show_choice (PleatPractice *self, const Choice *choice)
{
  const PleatHoles holes = pleat_quiz_get_choice (self->quiz, self->number, choice->index);
  const gboolean is_right = self->chosen != NO_CHOICE &&
                            choice->index == pleat_quiz_get_answer (self->quiz, self->number);
  const gboolean is_wrong = !is_right && choice->index == self->chosen;
  g_autofree char *label = g_strconcat (choice_get_letter (choice->index), is_right ? " ✓" : "",
                                        is_wrong ? " ✗" : "", NULL);
  g_autoptr (GString) places = g_string_new (NULL);
  const char *classes[] = { "choice", is_right ? "right" : "wrong", NULL };

  for (int cell = 0; cell < PLEAT_QUIZ_SIZE * PLEAT_QUIZ_SIZE; cell++)
    if (holes >> cell & 1)
      g_string_append_printf (places, _ ("Row %d, column %d. "), cell / PLEAT_QUIZ_SIZE + 1,
                              cell % PLEAT_QUIZ_SIZE + 1);
  if (!is_right && !is_wrong)
    classes[1] = NULL;
  gtk_widget_set_css_classes (choice->button, classes);
  gtk_label_set_text (choice->label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, places->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (choice->picture));
}

static void
refresh (PleatPractice *self)
{
  const int answer = pleat_quiz_get_answer (self->quiz, self->number);
  g_autofree char *score = g_strdup_printf (_ ("%u of %u right"), self->right, self->answered);
  g_autofree char *steps = describe_steps (get_plan (self));
  g_autofree char *correction =
      g_strdup_printf (_ ("Not quite: it is %s"), choice_get_letter (answer));
  const char *verdict = self->chosen == answer ? _ ("Right!") : correction;

  gtk_label_set_text (self->verdict, self->chosen == NO_CHOICE
                                         ? _ ("Where are the holes when it is opened?")
                                         : verdict);
  adw_window_title_set_subtitle (self->score, score);
  pleat_canvas_describe (self->question, steps);
  pleat_canvas_describe (self->explanation, gtk_label_get_text (self->verdict));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->verdict), -1);
  gtk_widget_set_sensitive (self->next, self->chosen != NO_CHOICE);
  gtk_widget_set_sensitive (self->again, self->chosen != NO_CHOICE);
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++)
    show_choice (self, &self->choices[i]);
  gtk_widget_queue_draw (GTK_WIDGET (self->question));
}

static void
rewind_explanation (PleatPractice *self)
{
  const guint count = (guint) pleat_plan_count_steps (get_plan (self));

  pleat_playhead_reset (self->playhead, count, count, count);
  gtk_widget_queue_draw (GTK_WIDGET (self->explanation));
}

static void
explain (PleatPractice *self)
{
  rewind_explanation (self);
  pleat_playhead_play_to (self->playhead, 0);
}

static void
ask (PleatPractice *self)
{
  const size_t count = pleat_plan_count_steps (get_plan (self));
  PleatModel *model = NULL;

  expect_ok (pleat_model_new_from_plan (get_plan (self), &model));

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, model);

  sheet_reel_load (self->reel, item);
  sheet_reel_open (self->reel, (guint) count);
  self->chosen = NO_CHOICE;
  rewind_explanation (self);
  gtk_widget_grab_focus (self->choices[0].button);
  refresh (self);
}

static void
start_round (PleatPractice *self)
{
  const int level = (int) gtk_drop_down_get_selected (self->level) + 1;

  pleat_quiz_free (self->quiz);
  expect_ok (pleat_quiz_new (quiz_draw_seed (), level, QUESTIONS_IN_A_ROUND, &self->quiz));
  self->number = 0;
  pleat_worksheet_menu_set_level (self->worksheet, level);
  ask (self);
}

static void
on_level_changed (PleatPractice *self)
{
  if (self->playhead)
    start_round (self);
}

static void
on_next (PleatPractice *self)
{
  if (++self->number < QUESTIONS_IN_A_ROUND)
    ask (self);
  else
    start_round (self);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *index)
{
  PleatPractice *self = PLEAT_PRACTICE (widget);

  if (self->chosen != NO_CHOICE)
    return;
  self->chosen = g_variant_get_int32 (index);
  self->answered++;
  self->right += self->chosen == pleat_quiz_get_answer (self->quiz, self->number);
  refresh (self);
  explain (self);
  gtk_widget_grab_focus (self->next);
}

static void
add_choice (PleatPractice *self, int index)
{
  static const CanvasDelegate picture = { 40, { 0.94, 0.94 }, 0, get_desk, paint_choice };
  Choice *choice = &self->choices[index];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  *choice = (Choice){ self, index, g_object_new (GTK_TYPE_BUTTON, "child", box, NULL),
                      g_object_new (PLEAT_TYPE_CANVAS, "height-request", 104, "width-request", 104,
                                    "halign", GTK_ALIGN_CENTER, NULL),
                      GTK_LABEL (gtk_label_new (NULL)) };
  pleat_canvas_set_delegate (choice->picture, &picture, choice);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (choice->picture));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (choice->label));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (choice->button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (choice->button), "practice.choose");
  gtk_box_append (self->choice_box, choice->button);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PLEAT_PRACTICE (object)->playhead);
  G_OBJECT_CLASS (pleat_practice_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  sheet_reel_free (PLEAT_PRACTICE (object)->reel);
  pleat_quiz_free (PLEAT_PRACTICE (object)->quiz);
  G_OBJECT_CLASS (pleat_practice_parent_class)->finalize (object);
}

static void
pleat_practice_class_init (PleatPracticeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_type_ensure (PLEAT_TYPE_WORKSHEET_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/practice.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, question);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, explanation);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, level);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, choice_box);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, verdict);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, score);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, next);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, again);
  gtk_widget_class_bind_template_child (widget_class, PleatPractice, worksheet);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, explain);
  gtk_widget_class_install_action (widget_class, "practice.choose", "i", choose);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_a + i, 0, "practice.choose", "i", i);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, 0, "practice.choose", "i", i);
  }
}

static void
pleat_practice_init (PleatPractice *self)
{
  static const CanvasDelegate question = {
    38, { 0.94, 0.8 }, 0, get_question_bounds, paint_question
  };
  static const CanvasDelegate explanation = { 80, { 0.8, 0.8 }, 0, get_desk, paint_explanation };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->reel = sheet_reel_new ();
  self->playhead = pleat_playhead_new ();
  drive_playhead (GTK_WIDGET (self->explanation), self->playhead);
  pleat_playhead_set_skip (self->playhead, sheet_reel_skips, self->reel);
  g_signal_connect_swapped (self->playhead, "moved", G_CALLBACK (gtk_widget_queue_draw),
                            self->explanation);
  pleat_canvas_set_delegate (self->question, &question, self);
  pleat_canvas_set_delegate (self->explanation, &explanation, self);
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++)
    add_choice (self, i);
  start_round (self);
}

void
pleat_practice_present (GtkWindow *parent)
{
  GtkWindow *window = g_object_new (PLEAT_TYPE_PRACTICE, "transient-for", parent, NULL);

  dialog_fit_in_parent (window);
  gtk_window_present (window);
}
