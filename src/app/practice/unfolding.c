#include "unfolding.h"

#include "practice/quiz-kind.h"
#include "quiz/quiz-paint.h"
#include "sheet/scene-cache.h"
#include "widgets/canvas.h"
#include "widgets/timeline.h"

#include <glib/gi18n.h>

struct _PleatUnfolding {
  AdwBin parent_instance;
  PleatCanvas *canvas;
  GtkWidget *back, *open;
  GtkLabel *caption;
  PleatQuestion *question;
  Box desk;
  SceneCache *scenes;
  PleatPlayhead *playhead; /* its steps are the folds */
};

G_DEFINE_FINAL_TYPE (PleatUnfolding, pleat_unfolding, ADW_TYPE_BIN)

/* The camera stays on the desk, so that the holes appear where the choices show them. */
static Box
get_bounds (gpointer self)
{
  return PLEAT_UNFOLDING (self)->desk;
}

static void
paint (gpointer data, const Stage *stage)
{
  PleatUnfolding *self = data;
  Stage plain = *stage;

  if (!self->question)
    return;
  plain.omits_marks = TRUE;
  question_paint_first_outline (stage, self->question);
  scene_cache_paint (self->scenes, &plain, pleat_playhead_get_position (self->playhead), 0);
}

static void
on_stepped (PleatUnfolding *self)
{
  const guint closed = pleat_playhead_get_step (self->playhead);
  /* Translators: for example, "Open the second fold". */
  g_autofree char *caption =
      closed > 0 ? g_strdup_printf (_ ("Open %s"), label_for_fold (self->question, closed - 1))
                 : g_strdup (_ ("From the start"));

  gtk_label_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->open), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  caption, -1);
  gtk_widget_set_sensitive (self->back, closed < pleat_playhead_get_count (self->playhead));
}

static void
fold_up (PleatUnfolding *self)
{
  const guint folds = (guint) pleat_question_count_folds (self->question);

  pleat_playhead_reset (self->playhead, folds, folds, folds);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_open (PleatUnfolding *self)
{
  const guint closed = pleat_playhead_get_step (self->playhead);

  if (closed > 0)
    pleat_playhead_go_to (self->playhead, closed - 1);
  else
    fold_up (self);
}

static void
on_back (PleatUnfolding *self)
{
  pleat_playhead_go_to (self->playhead, pleat_playhead_get_step (self->playhead) + 1);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PLEAT_UNFOLDING (widget)->open);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PLEAT_UNFOLDING (object)->playhead);
  G_OBJECT_CLASS (pleat_unfolding_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  scene_cache_free (PLEAT_UNFOLDING (object)->scenes);
  pleat_question_free (PLEAT_UNFOLDING (object)->question);
  G_OBJECT_CLASS (pleat_unfolding_parent_class)->finalize (object);
}

static void
pleat_unfolding_class_init (PleatUnfoldingClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/unfolding.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatUnfolding, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatUnfolding, back);
  gtk_widget_class_bind_template_child (widget_class, PleatUnfolding, open);
  gtk_widget_class_bind_template_child (widget_class, PleatUnfolding, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

static void
pleat_unfolding_init (PleatUnfolding *self)
{
  static const CanvasDelegate delegate = {
    .largest_scale = INFINITY, .fill = { 0.8, 0.8 }, .get_bounds = get_bounds, .paint = paint
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->desk = (Box){ .right = 1, .bottom = 1 };
  self->scenes = scene_cache_new ();
  self->playhead = pleat_playhead_new ();
  drive_playhead (GTK_WIDGET (self->canvas), self->playhead);
  g_signal_connect_object (self->playhead, "moved", G_CALLBACK (gtk_widget_queue_draw),
                           self->canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playhead, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  pleat_canvas_set_delegate (self->canvas, &delegate, self);
}

void
pleat_unfolding_show (PleatUnfolding *self, const PleatQuestion *question)
{
  const PleatModel *model = pleat_question_get_model (question);
  PleatModel *copy = NULL;

  pleat_question_free (self->question);
  expect_ok (pleat_question_copy (question, &self->question));
  expect_ok (pleat_model_copy (model, pleat_model_count_moves (model), &copy));

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, copy);

  self->desk = question_get_desk (question);
  scene_cache_load (self->scenes, item);
  scene_cache_open (self->scenes, (guint) pleat_model_count_moves (model));
  fold_up (self);
}

void
pleat_unfolding_play (PleatUnfolding *self)
{
  pleat_playhead_play_to (self->playhead, 0);
}
