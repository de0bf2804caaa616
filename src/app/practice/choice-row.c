#include "choice-row.h"

#include "quiz/quiz-paint.h"
#include "widgets/canvas.h"

#include <glib/gi18n.h>

typedef struct {
  const PleatChoiceRow *row;
  int index;
  GtkWidget *button;
  PleatCanvas *picture;
  GtkLabel *label;
} Choice;

/* A style class, and a sign for those who cannot see its colour. */
typedef struct {
  const char *class, *sign;
} Marking;

struct _PleatChoiceRow {
  GtkBox parent_instance;
  Choice choices[PLEAT_QUIZ_CHOICES];
  const Round *round;
};

G_DEFINE_FINAL_TYPE (PleatChoiceRow, pleat_choice_row, GTK_TYPE_BOX)

static const Turn *
get_turn (const PleatChoiceRow *self)
{
  return round_get_turn (self->round, round_get_position (self->round));
}

static Box
get_bounds (gpointer choice)
{
  return choice_get_bounds (get_turn (((const Choice *) choice)->row)->question);
}

static void
paint (gpointer data, const Stage *stage)
{
  const Choice *choice = data;

  choice_paint (stage, get_turn (choice->row)->question, choice->index,
                round_get_kind (choice->row->round).style);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* For a screen reader: the cell that each hole is in. */
static char *
describe (const PleatQuestion *question, int choice)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < pleat_question_count_gaps (question, choice); i++) {
    const PleatGap gap = pleat_question_get_gap (question, choice, i);
    Box bounds = BOX_EMPTY;

    for (size_t corner = 0; corner < gap.count; corner++)
      bounds = box_including (bounds, (Point){ gap.corners[corner].x, gap.corners[corner].y });

    const int cell =
        (int) box_centre (bounds).y * PLEAT_QUESTION_MAX_SIZE + (int) box_centre (bounds).x;

    g_array_append_val (cells, cell);
  }
  g_array_sort (cells, compare_cells);
  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (text, _ ("Row %d, column %d. "),
                            g_array_index (cells, int, i) / PLEAT_QUESTION_MAX_SIZE + 1,
                            g_array_index (cells, int, i) % PLEAT_QUESTION_MAX_SIZE + 1);
  return g_string_free (text, FALSE);
}

static Marking
mark_choice (const Round *round, const Turn *turn, int choice)
{
  if (round_reveals (round) && choice == pleat_question_get_answer (turn->question))
    return (Marking){ .class = "right", .sign = " ✓" };
  if (choice != turn->chosen)
    return (Marking){ .sign = "" };
  return round_reveals (round) ? (Marking){ .class = "wrong", .sign = " ✗" }
                               : (Marking){ .class = "chosen", .sign = " ●" };
}

static void
show_choice (const PleatChoiceRow *self, const Choice *choice)
{
  const Turn *turn = get_turn (self);
  const Marking marking = mark_choice (self->round, turn, choice->index);
  g_autofree char *label = g_strconcat (choice_get_letter (choice->index), marking.sign, NULL);
  g_autofree char *places = describe (turn->question, choice->index);

  gtk_widget_set_css_classes (choice->button, (const char *[]){ "choice", marking.class, NULL });
  gtk_label_set_text (choice->label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, places, -1);
  gtk_widget_queue_draw (GTK_WIDGET (choice->picture));
}

static void
pleat_choice_row_class_init (PleatChoiceRowClass *class)
{
}

static void
pleat_choice_row_init (PleatChoiceRow *self)
{
  static const CanvasDelegate delegate = {
    .largest_scale = INFINITY, .fill = { 0.92, 0.92 }, .get_bounds = get_bounds, .paint = paint
  };

  g_object_set (self, "homogeneous", TRUE, "spacing", 8, NULL);
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
    Choice *choice = &self->choices[i];
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

    *choice = (Choice){
      .row = self,
      .index = i,
      .button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL),
      .picture = g_object_new (PLEAT_TYPE_CANVAS, "height-request", 80, "vexpand", TRUE, NULL),
      .label = GTK_LABEL (gtk_label_new (NULL))
    };
    pleat_canvas_set_delegate (choice->picture, &delegate, choice);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (choice->picture));
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (choice->label));
    gtk_actionable_set_action_target (GTK_ACTIONABLE (choice->button), "i", i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (choice->button), "practice.choose");
    gtk_box_append (GTK_BOX (self), choice->button);
  }
}

void
pleat_choice_row_show (PleatChoiceRow *self, const Round *round)
{
  self->round = round;
  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++)
    show_choice (self, &self->choices[i]);
}
