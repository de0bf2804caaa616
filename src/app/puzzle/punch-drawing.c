#include "punch-drawing.h"

#include "diagram/diagrams.h"
#include "export/booklet.h"
#include "export/printing.h"
#include "export/saving.h"
#include "hand-over.h"
#include "punch-labels.h"
#include "punch/target-paint.h"
#include "puzzle/target-input.h"
#include "settings.h"
#include "sheet/move-labels.h"
#include "target-view.h"

#include <glib/gi18n.h>

enum {
  FIRST_SIZE = 4,
  SEARCH_NEWS_INTERVAL_MS = 150, /* most answers come sooner, and so without a flicker */
  MOST_MOVES_IN_A_LINE = 8,
};

struct _PleatPunchDrawing {
  AdwBin parent_instance;
  PleatCanvas *canvas, *moves;
  GtkSpinButton *rows, *columns;
  GtkCheckButton *halves;
  GtkLabel *result, *detail, *mistake;

  TargetView view;
  GArray *history; /* PleatTarget, for Undo; the last is the one on show */
  Inquiry *inquiry;
  guint progress;
  PleatModel *answer;
};

G_DEFINE_FINAL_TYPE (PleatPunchDrawing, pleat_punch_drawing, ADW_TYPE_BIN)

static guint try_signal;

static GtkWindow *
get_dialog (PleatPunchDrawing *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static PleatFoldLines
get_lines (const PleatPunchDrawing *self)
{
  return gtk_check_button_get_active (self->halves) ? PLEAT_LINES_ALL : PLEAT_LINES_WHOLE;
}

SolvedTarget
pleat_punch_drawing_get_solved (PleatPunchDrawing *self)
{
  const gboolean is_searching = self->progress != 0;

  return (SolvedTarget){ .target = is_searching ? (PleatTarget){ 0 } : self->view.target,
                         .lines = get_lines (self),
                         .answer = self->answer };
}

PunchGame *
pleat_punch_drawing_make_game (PleatPunchDrawing *self)
{
  return self->answer ? punch_game_new (self->view.target, get_lines (self),
                                        pleat_model_count_moves (self->answer) - 1)
                      : NULL;
}

/* Each move of the answer has a square of its own. */
static Box
get_moves_bounds (gpointer data)
{
  const PleatPunchDrawing *self = data;
  const double count = self->answer ? (double) pleat_model_count_moves (self->answer) : 1;
  const double lines = count > MOST_MOVES_IN_A_LINE ? 2 : 1;

  return (Box){ .right = ceil (count / lines), .bottom = lines };
}

static void
paint_moves (gpointer data, const Stage *stage)
{
  const PleatPunchDrawing *self = data;
  const Box bounds = get_moves_bounds (data);

  for (guint i = 0; self->answer && i < pleat_model_count_moves (self->answer); i++)
    answer_paint_move (stage, self->answer, i,
                       box_grown (booklet_get_cell (camera_box_to_view (stage->camera, bounds),
                                                    (guint) bounds.right, (guint) bounds.bottom, i),
                                  -0.08 * stage->camera.scale));
}

static void
show_result (PleatPunchDrawing *self, const char *result, const char *detail)
{
  const char *const actions[] = { "drawing.play", "drawing.print", "drawing.try" };

  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->detail, detail);
  pleat_canvas_describe (self->moves, result);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], self->answer != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->moves));
  target_view_refresh (&self->view);
}

static void
on_found (gpointer data, const Findings *findings)
{
  PleatPunchDrawing *self = data;
  const size_t folds = findings->answer ? pleat_plan_count_steps (findings->answer) - 1 : 0;
  g_autofree char *fewest = label_for_fewest (folds);
  g_autofree char *detail = label_for_findings (findings, self->view.target);

  g_clear_handle_id (&self->progress, g_source_remove);
  if (findings->answer)
    expect_ok (pleat_model_new_from_plan (findings->answer, &self->answer));
  self->view.repairs = findings->repairs;
  show_result (self, findings->answer ? fewest : _ ("Impossible"), detail);
}

static gboolean
show_progress (gpointer data)
{
  PleatPunchDrawing *self = data;
  const int least = inquiry_get_least_folds (self->inquiry);
  g_autofree char *so_far = g_strdup_printf (
      ngettext ("It takes at least %d fold.", "It takes at least %d folds.", least), least);

  if (least < 0)
    show_result (self, _ ("Impossible"), _ ("Trying each hole…"));
  else
    show_result (self, _ ("Searching…"), so_far);
  return G_SOURCE_CONTINUE;
}

static void
forget_answer (PleatPunchDrawing *self)
{
  g_clear_handle_id (&self->progress, g_source_remove);
  g_clear_pointer (&self->inquiry, inquiry_free);
  g_clear_pointer (&self->answer, pleat_model_free);
  self->view.repairs = 0;
}

static void
ask (gpointer data)
{
  PleatPunchDrawing *self = data;

  forget_answer (self);
  gtk_widget_hide (GTK_WIDGET (self->mistake));
  if (!self->view.target.holes) {
    show_result (
        self, _ ("Draw Some Holes"),
        _ ("Click the cells, and Pleat finds the fewest folds after which one punch makes just those holes."));
    return;
  }
  self->inquiry = inquiry_start (self->view.target, get_lines (self), NULL, on_found, self);
  self->progress = g_timeout_add (SEARCH_NEWS_INTERVAL_MS, show_progress, self);
  target_view_refresh (&self->view);
}

/* All the changes of one drag undo as one. */
static void
on_drawn (gpointer data)
{
  PleatPunchDrawing *self = data;
  const guint last = self->history->len - 1;

  if (self->view.is_dragging &&
      g_array_index (self->history, PleatTarget, last).holes != self->view.holes_before)
    g_array_remove_index (self->history, last);
  g_array_append_val (self->history, self->view.target);
  ask (self);
}

static void on_resized (PleatPunchDrawing *self);

static void
show_number (PleatPunchDrawing *self, GtkSpinButton *button, int number)
{
  g_signal_handlers_block_by_func (button, on_resized, self);
  gtk_spin_button_set_range (button, 1, PLEAT_MAX_TARGET_SIZE);
  gtk_spin_button_set_value (button, number);
  g_signal_handlers_unblock_by_func (button, on_resized, self);
}

static void
set_target (PleatPunchDrawing *self, PleatTarget target)
{
  self->view.target = target;
  show_number (self, self->rows, target.rows);
  show_number (self, self->columns, target.columns);
  g_array_append_val (self->history, target);
  ask (self);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPunchDrawing *self = PLEAT_PUNCH_DRAWING (widget);

  if (self->history->len < 2)
    return;

  const PleatTarget before = g_array_index (self->history, PleatTarget, self->history->len - 2);

  g_array_set_size (self->history, self->history->len - 2);
  set_target (self, before);
}

static void
on_resized (PleatPunchDrawing *self)
{
  set_target (self,
              pleat_target_resize (self->view.target, gtk_spin_button_get_value_as_int (self->rows),
                                   gtk_spin_button_get_value_as_int (self->columns)));
}

static void
on_clear (PleatPunchDrawing *self)
{
  set_target (
      self, (PleatTarget){ .rows = self->view.target.rows, .columns = self->view.target.columns });
}

static void
on_take_card (PleatPunchDrawing *self)
{
  PleatWindow *window = PLEAT_WINDOW (gtk_window_get_transient_for (get_dialog (self)));
  PleatPile *cards = pleat_document_get_pile (pleat_window_get_document (window), PART_CARDS);
  g_autoptr (GError) error = NULL;
  PleatTarget target = { 0 };

  if (target_take_from_card (pleat_item_get_card (pleat_pile_get_current (cards)), &target, &error))
    set_target (self, target);
  else
    show_causes (
        self->mistake,
        (char *[]){ g_strdup_printf (_ ("punch a card of up to 8 × 8 on the Cards page first: %s"),
                                     error->message) },
        1);
}

static void
play (PleatPunchDrawing *self)
{
  PleatWindow *window = hand_over_sheet (get_dialog (self), self->answer);

  if (window)
    pleat_page_play (pleat_window_get_page (window));
}

static void
tell_of_printing (GtkWindow *dialog, const char *notice, GFile *made)
{
  pleat_window_notify (PLEAT_WINDOW (gtk_window_get_transient_for (dialog)), notice);
}

static void
print (PleatPunchDrawing *self)
{
  const PageSetup setup = { .paper = paper_in_use (settings_get_page_setup ().paper),
                            .scale = 1,
                            .copies = 1 };
  g_autoptr (GPtrArray) models = g_ptr_array_new ();

  g_ptr_array_add (models, self->answer);
  print_album (
      get_dialog (self),
      arrange_for_format (album_of_sheet_instructions (models, setup.paper), EXPORT_PDF, setup),
      _ ("instructions"), tell_of_printing);
}

/* The buttons stay enabled during a quick search, so that they do not flicker. There may be no
 * answer then. */
static void
use_answer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPunchDrawing *self = PLEAT_PUNCH_DRAWING (widget);

  if (!self->answer)
    return;
  if (g_str_equal (action, "drawing.try"))
    g_signal_emit (self, try_signal, 0);
  else
    (g_str_equal (action, "drawing.play") ? play : print) (self);
}

static void
dispose (GObject *object)
{
  forget_answer (PLEAT_PUNCH_DRAWING (object));
  G_OBJECT_CLASS (pleat_punch_drawing_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_array_unref (PLEAT_PUNCH_DRAWING (object)->history);
  G_OBJECT_CLASS (pleat_punch_drawing_parent_class)->finalize (object);
}

static void
pleat_punch_drawing_class_init (PleatPunchDrawingClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  try_signal = g_signal_new ("try-wanted", PLEAT_TYPE_PUNCH_DRAWING, G_SIGNAL_RUN_LAST, 0, NULL,
                             NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/punch-drawing.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, moves);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, columns);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, halves);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, result);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, detail);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchDrawing, mistake);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_take_card);
  gtk_widget_class_install_action (widget_class, "drawing.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "drawing.play", NULL, use_answer);
  gtk_widget_class_install_action (widget_class, "drawing.print", NULL, use_answer);
  gtk_widget_class_install_action (widget_class, "drawing.try", NULL, use_answer);
}

static void
pleat_punch_drawing_init (PleatPunchDrawing *self)
{
  static const CanvasDelegate delegate = { .largest_scale = 130,
                                           .fill = { 0.96, 0.92 },
                                           .get_bounds = get_moves_bounds,
                                           .paint = paint_moves };

  self->history = g_array_new (FALSE, FALSE, sizeof (PleatTarget));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = (TargetView){ .canvas = self->canvas, .changed = on_drawn, .page = self };
  target_view_attach (&self->view);
  pleat_canvas_set_delegate (self->moves, &delegate, self);
  set_target (self, (PleatTarget){ .rows = FIRST_SIZE, .columns = FIRST_SIZE });
}
