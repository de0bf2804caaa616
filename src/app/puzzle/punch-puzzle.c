#include "punch-puzzle.h"

#include "ladder-bar.h"
#include "punch-labels.h"
#include "punch/target-paint.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-hints.h"
#include "widgets/timeline.h"

#include <glib/gi18n.h>

enum {
  PAUSE_BEFORE_OPENING_MS = 800 /* from the start of the punch */
};

struct _PleatPunchPuzzle {
  AdwBin parent_instance;
  PleatCanvas *canvas, *target;
  PleatLadderBar *ladder;
  PleatWinCard *card;
  PleatSheetTools *tools;
  GtkLabel *advice, *tally, *fewest, *verdict;

  SheetView view;
  PunchGame *game;
  Inquiry *hinting;
  Motion *hint;
  guint opening;
};

G_DEFINE_FINAL_TYPE (PleatPunchPuzzle, pleat_punch_puzzle, ADW_TYPE_BIN)

static guint
count_steps (const PleatPunchPuzzle *self)
{
  return (guint) pleat_plan_count_steps (self->game->plan);
}

static gboolean
lies_opened (const PleatPunchPuzzle *self)
{
  return scene_cache_is_open (self->view.scenes) &&
         pleat_playhead_get_position (self->view.playhead) == 0;
}

static Box
get_target_bounds (gpointer self)
{
  return target_get_bounds (PLEAT_PUNCH_PUZZLE (self)->game->target);
}

static void
paint_target (gpointer self, const Stage *stage)
{
  target_paint (stage, PLEAT_PUNCH_PUZZLE (self)->game->target);
}

/* In the colour of hints, to tell it from the fold under the pointer. */
static void
paint_hint (const Stage *stage, Motion *fold)
{
  Palette palette = *stage->palette;
  Stage recoloured = *stage;

  /* Paper is pale in the dark style too, so it needs the light style's darker green. */
  palette.valley = palette_for (THEME_LIGHT)->hint;
  recoloured.palette = &palette;
  motion_paint_signs (&recoloured, fold);
}

static void
paint_over_paper (gpointer data, const Stage *stage)
{
  PleatPunchPuzzle *self = data;
  const PleatPaper *paper = sheet_scene_get_paper (sheet_view_get_scene (&self->view));

  if (lies_opened (self))
    target_paint_faults (stage, self->game->target, paper);
  if (punch_game_is_punched (self->game) || !pleat_playhead_is_at_rest (self->view.playhead))
    return;
  target_paint_through (stage, self->game->target, paper);
  if (self->hint)
    paint_hint (stage, self->hint);
}

static void
show_aim (gpointer data)
{
  PleatPunchPuzzle *self = data;
  g_autofree char *action = sheet_hints_get_action (&self->view);
  g_autofree char *paper = sheet_hints_describe (&self->view, "", action);
  g_autofree char *description = g_strjoin (" ", paper, gtk_label_get_text (self->verdict),
                                            pleat_win_card_get_description (self->card), NULL);
  g_autofree char *advice = punch_game_is_punched (self->game)
                                ? g_strdup ("")
                                : sheet_hints_get_advice (&self->view, FALSE);

  pleat_canvas_describe (self->canvas, description);
  gtk_label_set_text (self->advice, advice);
}

static void
say (PleatPunchPuzzle *self, const char *text, const char *style)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), (const char *[]){ style, NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  show_aim (self);
}

/* False unless the punch has made just the target. */
static gboolean
find_win (const PunchGame *game, Win *win)
{
  const PleatFaults faults = punch_game_find_faults (game);

  *win = (Win){ .folds = punch_game_count_folds (game),
                .fewest = game->fewest,
                .had_hint = game->had_hint };
  return faults.missing + faults.extra == 0;
}

/* The result shows only when the sheet has opened. */
static void
on_stepped (PleatPunchPuzzle *self)
{
  Win win;

  if (!lies_opened (self))
    return;

  g_autofree char *label = label_for_faults (punch_game_find_faults (self->game));

  pleat_ladder_bar_show_win (self->ladder, find_win (self->game, &win) ? &win : NULL);
  say (self, label, "error");
  /* Enter then goes on to the next. */
  gtk_widget_child_focus (GTK_WIDGET (self->card), GTK_DIR_TAB_FORWARD);
}

static void
open_up (gpointer data)
{
  PleatPunchPuzzle *self = data;

  self->opening = 0;
  pleat_playhead_scrub (self->view.playhead, count_steps (self));
  scene_cache_open (self->view.scenes, count_steps (self));
  pleat_playhead_play_to (self->view.playhead, 0);
}

static void
drop_what_is_pending (PleatPunchPuzzle *self)
{
  g_clear_handle_id (&self->opening, g_source_remove);
  g_clear_pointer (&self->hinting, inquiry_free);
  g_clear_pointer (&self->hint, motion_free);
}

static void
load_scenes (PleatPunchPuzzle *self)
{
  PleatModel *model = NULL;

  expect_ok (pleat_model_new_from_plan (self->game->plan, &model));

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, model);

  scene_cache_load (self->view.scenes, item);
}

/* The paper travels there from the position `from`, which the scene cache must have. */
static void
show_game (PleatPunchPuzzle *self, guint from)
{
  g_autofree char *tally =
      g_strdup_printf (_ ("Your folds: %u"), (guint) punch_game_count_folds (self->game));

  drop_what_is_pending (self);
  pleat_playhead_reset (self->view.playhead, count_steps (self), from, count_steps (self));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->card)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  pleat_ladder_bar_show_win (self->ladder, NULL);
  gtk_label_set_text (self->tally, tally);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.undo", count_steps (self) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.start-over", count_steps (self) > 0);
  say (self, "", NULL);
  if (punch_game_is_punched (self->game))
    self->opening = g_timeout_add_once (PAUSE_BEFORE_OPENING_MS, open_up, self);
}

static void
make_move (gpointer data, const PleatMove *move)
{
  PleatPunchPuzzle *self = data;
  PleatStep step = { 0 };
  Win win;

  if (!pleat_move_get_step (move, &step) || !punch_game_take_step (self->game, step))
    return;
  load_scenes (self);
  show_game (self, count_steps (self) - 1);
  if (find_win (self->game, &win))
    pleat_ladder_bar_keep_win (self->ladder, &win);
}

static void
touch_opened (gpointer data)
{
  PleatPunchPuzzle *self = data;

  pleat_playhead_scrub (self->view.playhead, 0);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPunchPuzzle *self = PLEAT_PUNCH_PUZZLE (widget);
  const gboolean was_punched = punch_game_is_punched (self->game);

  scene_cache_close (self->view.scenes);
  punch_game_keep_steps (self->game, count_steps (self) - 1);
  show_game (self, count_steps (self) + !was_punched);
}

/* The scene cache still has the old steps, so that nothing asks for a step that is gone. */
static void
show_flat_sheet (PleatPunchPuzzle *self)
{
  scene_cache_close (self->view.scenes);
  pleat_playhead_reset (self->view.playhead, 0, 0, 0);
  load_scenes (self);
  pleat_sheet_tools_keep_to_grid (self->tools, self->game->lines);
  show_game (self, 0);
  pleat_canvas_zoom (self->canvas, ZOOM_TO_FIT);
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  punch_game_keep_steps (PLEAT_PUNCH_PUZZLE (widget)->game, 0);
  show_flat_sheet (PLEAT_PUNCH_PUZZLE (widget));
}

static void
on_hint_found (gpointer data, const Findings *findings)
{
  PleatPunchPuzzle *self = data;
  const gboolean goes_on = findings->folds_kept == count_steps (self);
  g_autofree char *label = label_for_hint (findings, count_steps (self));
  const PleatStep next = pleat_plan_get_step (findings->answer, findings->folds_kept);
  g_autoptr (PleatMove) move = NULL;

  expect_ok (pleat_move_new_step (next, &move));
  if (goes_on)
    pleat_sheet_tools_take_for_step (self->tools, next);
  if (goes_on && next.kind == PLEAT_STEP_FOLD)
    self->hint = motion_new (sheet_view_get_scene (&self->view), move, NULL);
  self->game->had_hint = TRUE;
  say (self, label, goes_on ? "success" : "warning");
}

/* After a punch, the hint is for the paper as it was before. */
static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPunchPuzzle *self = PLEAT_PUNCH_PUZZLE (widget);

  if (punch_game_is_punched (self->game))
    undo (widget, action, parameter);
  drop_what_is_pending (self);
  self->hinting =
      inquiry_start (self->game->target, self->game->lines, self->game->plan, on_hint_found, self);
}

static void
begin (PleatPunchPuzzle *self, PunchGame *game)
{
  g_autofree char *holes = label_for_target (game->target);
  g_autofree char *goal = label_for_goal (game->fewest, game->lines);

  game->had_hint = self->game->had_hint && self->game->target.holes == game->target.holes;
  punch_game_free (self->game);
  self->game = game;
  gtk_label_set_text (self->fewest, goal);
  pleat_canvas_describe (self->target, holes);
  gtk_widget_queue_draw (GTK_WIDGET (self->target));
  show_flat_sheet (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_level_chosen (PleatPunchPuzzle *self, int level, guint variant)
{
  begin (self, punch_game_new_from_ladder (level, variant));
}

void
pleat_punch_puzzle_climb (PleatPunchPuzzle *self)
{
  pleat_ladder_bar_go_on (self->ladder);
}

void
pleat_punch_puzzle_play_own (PleatPunchPuzzle *self, PunchGame *game)
{
  pleat_ladder_bar_set_level (self->ladder, OFF_THE_LADDER);
  begin (self, game);
}

static void
dispose (GObject *object)
{
  drop_what_is_pending (PLEAT_PUNCH_PUZZLE (object));
  G_OBJECT_CLASS (pleat_punch_puzzle_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PleatPunchPuzzle *self = PLEAT_PUNCH_PUZZLE (object);

  sheet_view_clear (&self->view);
  g_object_unref (self->view.playhead);
  punch_game_free (self->game);
  G_OBJECT_CLASS (pleat_punch_puzzle_parent_class)->finalize (object);
}

static void
pleat_punch_puzzle_class_init (PleatPunchPuzzleClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/punch-puzzle.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, target);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, ladder);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, card);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, tools);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, advice);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, tally);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, fewest);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchPuzzle, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
  gtk_widget_class_install_action (widget_class, "puzzle.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "puzzle.start-over", NULL, start_over);
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, hint);
}

static void
pleat_punch_puzzle_init (PleatPunchPuzzle *self)
{
  static const CanvasDelegate delegate = { .largest_scale = INFINITY,
                                           .fill = { 0.86, 0.86 },
                                           .get_bounds = get_target_bounds,
                                           .paint = paint_target };

  g_type_ensure (PLEAT_TYPE_LADDER_BAR);
  g_type_ensure (PLEAT_TYPE_WIN_CARD);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->game = punch_game_new_from_ladder (1, 0);
  self->view = (SheetView){ .canvas = self->canvas,
                            .playhead = pleat_playhead_new (),
                            .scenes = scene_cache_new (),
                            .tools = self->tools,
                            .make_move = make_move,
                            .aim_changed = show_aim,
                            .touched_unfolded = touch_opened,
                            .paint_over = paint_over_paper,
                            .hides_marks = TRUE,
                            .page = self };
  load_scenes (self);
  sheet_view_attach (&self->view);
  drive_playhead (GTK_WIDGET (self->canvas), self->view.playhead);
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (on_stepped), self);
  pleat_canvas_set_delegate (self->target, &delegate, self);
  pleat_ladder_bar_attach (self->ladder, LADDER_OF_TARGETS, self->card);
}
