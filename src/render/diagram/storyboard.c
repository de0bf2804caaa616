#include "storyboard.h"

#include "sheet/replay.h"

/* Every picture repeats the holes so far, which in a long plan would outgrow all else. */
static const size_t most_holes_in_all_pictures = 20000;

struct Storyboard {
  const PleatModel *model;
  GArray *panels;
  SignSet signs;
  gboolean omits_holes; /* in every state but the last */
  /* Some cuts, or some holes, were made in folded paper, and show only when it is opened. */
  gboolean hides_cuts, hides_holes;
  SheetScene *folded, *finished;
  Replay replay;
};

static void
fill_in_holes (PleatPaper *paper, const PleatModel *model)
{
  PleatPaper *blank = NULL;

  require_ok (pleat_model_follow (model, 0, &blank));
  require_ok (pleat_paper_copy_holes (paper, blank));
  pleat_paper_free (blank);
}

SheetScene *
storyboard_new_scene (Storyboard *board, size_t move_count)
{
  PleatPaper *copy = NULL;

  if (board->folded && move_count == pleat_model_count_moves (board->model)) {
    replay_clear (&board->replay);
    return sheet_scene_ref (board->folded);
  }
  require_ok (pleat_paper_copy (replay_go_to (&board->replay, board->model, move_count), &copy));
  if (board->omits_holes)
    fill_in_holes (copy, board->model);
  return sheet_scene_new (board->model, copy);
}

/* Notes where a move takes paper away. Returns FALSE for a move of another kind. */
static gboolean
add_removal (Panel *panel, const PleatPaper *paper, const PleatMove *move)
{
  const guint count = (guint) pleat_move_count_spots (move);
  GArray *outline = NULL;
  PleatStep step;
  Point centre;

  switch (pleat_move_get_kind (move)) {
  case PLEAT_MOVE_PUNCH:
    pleat_move_get_step (move, &step);
    centre = point_of_spot (pleat_paper_get_grid_point (paper, step.punch));
    g_array_append_val (panel->punches, centre);
    return TRUE;
  case PLEAT_MOVE_CUT:
    outline = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PleatSpot)), count);
    require_ok (pleat_paper_place_cut (paper, move, (PleatSpot *) outline->data));
    g_ptr_array_add (panel->cuts, outline);
    return TRUE;
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
  case PLEAT_MOVE_TURN:
    break;
  }
  return FALSE;
}

static gboolean
lies_flat (const PleatPaper *paper)
{
  const PleatFace face = pleat_pose_get_face_up (pleat_paper_get_pose (paper, 0));

  for (size_t i = 1; i < pleat_paper_count_facets (paper); i++)
    if (pleat_pose_get_face_up (pleat_paper_get_pose (paper, i)) != face)
      return FALSE;
  return TRUE;
}

static void
read_removals (Storyboard *board, Panel *panel)
{
  const PleatModel *model = board->model;
  const gboolean is_folded = !lies_flat (replay_go_to (&board->replay, model, panel->first_move));
  size_t end = panel->first_move;

  panel->kind = PANEL_REMOVE;
  panel->punches = g_array_new (FALSE, FALSE, sizeof (Point));
  panel->cuts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  while (end < pleat_model_count_moves (model) &&
         add_removal (panel, replay_go_to (&board->replay, model, end),
                      pleat_model_get_move (model, end)))
    end++;
  panel->end_move = end;
  board->hides_cuts |= is_folded && panel->cuts->len > 0;
  board->hides_holes |= is_folded && panel->punches->len > 0;
}

static PanelKind
classify_fold (const FoldReading *fold)
{
  if (fold->flap.count == 0)
    return PANEL_IDLE;
  return fold->effect == PLEAT_EFFECT_TURNS_OVER ? PANEL_TURN_OVER : PANEL_FOLD;
}

static Panel
read_panel (Storyboard *board, SheetScene *scene, size_t first_move)
{
  const PleatMove *move = pleat_model_get_move (board->model, first_move);
  Panel panel = { .first_move = first_move, .end_move = first_move + 1 };

  switch (pleat_move_get_kind (move)) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    panel.fold = fold_read (scene, move);
    panel.kind = classify_fold (&panel.fold);
    break;
  case PLEAT_MOVE_TURN:
    panel.degrees = remainder (pleat_move_get_degrees (move), 360);
    panel.kind = panel.degrees == 0 ? PANEL_IDLE : PANEL_TURN;
    break;
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_CUT:
    read_removals (board, &panel);
    break;
  }
  return panel;
}

static gboolean
shows_creases (SheetScene *scene)
{
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);

  for (guint i = 0; i < stack_count_patches (stack); i++) {
    const Outline *outline = &stack_get_patch (stack, i)->outline;

    for (guint j = 0; j < outline->count; j++)
      if (outline->corners[j].rim == PLEAT_RIM_CREASE)
        return TRUE;
  }
  return FALSE;
}

static void
add_panel (Storyboard *board, Panel panel, SheetScene *scene)
{
  const guint count = board->panels->len;

  panel_choose_view (&panel, sheet_scene_get_bounds (scene),
                     count > 0 ? box_height (storyboard_get_panel (board, count - 1)->view) : 0);
  board->signs |=
      panel_get_signs (&panel) | (shows_creases (scene) ? SIGN_BIT (SIGN_OLD_CREASE) : 0);
  g_array_append_val (board->panels, panel);
}

/* A model that is folded flap by flap is origami. Its round holes are eyes or the like, and not a
 * pattern to open it for. */
static gboolean
is_origami (const Storyboard *board)
{
  for (guint i = 0; i < board->panels->len; i++) {
    const FoldReading *fold = &storyboard_get_panel (board, i)->fold;

    if (pleat_verb_reverses (fold->verb) || fold->layers.above + fold->layers.below > 0)
      return TRUE;
  }
  return FALSE;
}

static void
add_ending (Storyboard *board)
{
  const size_t count = pleat_model_count_moves (board->model);
  const PleatPaper *paper = sheet_scene_get_paper (board->folded);
  const gboolean is_pattern = board->hides_holes && !is_origami (board);
  const gboolean opens = (board->hides_cuts || is_pattern) && !lies_flat (paper);

  board->finished =
      opens ? sheet_scene_new_result (board->folded, NULL, NULL) : sheet_scene_ref (board->folded);
  if (opens)
    add_panel (board, (Panel){ .kind = PANEL_OPEN, .first_move = count, .end_move = count },
               board->folded);
  add_panel (board, (Panel){ .kind = PANEL_DONE, .first_move = count, .end_move = count },
             board->finished);
}

/* The panels that would show holes again: those of the moves after the first punch or cut. */
static guint
count_repeating_panels (const Storyboard *board)
{
  const size_t moves = pleat_model_count_moves (board->model);
  gboolean has_removed = FALSE;
  guint count = 0;

  for (guint i = 0; i < board->panels->len; i++) {
    const Panel *panel = storyboard_get_panel (board, i);

    count += has_removed && panel->first_move < moves;
    has_removed |= panel->kind == PANEL_REMOVE;
  }
  return count;
}

static void
clear_panel (gpointer data)
{
  Panel *panel = data;

  fold_reading_clear (&panel->fold);
  g_clear_pointer (&panel->punches, g_array_unref);
  g_clear_pointer (&panel->cuts, g_ptr_array_unref);
}

Storyboard *
storyboard_new (const PleatModel *model)
{
  const size_t count = pleat_model_count_moves (model);
  Storyboard *board = g_new0 (Storyboard, 1);

  board->model = model;
  board->panels = g_array_new (FALSE, FALSE, sizeof (Panel));
  g_array_set_clear_func (board->panels, clear_panel);
  for (size_t done = 0; done < count;) {
    g_autoptr (SheetScene) scene = storyboard_new_scene (board, done);
    const Panel panel = read_panel (board, scene, done);

    add_panel (board, panel, scene);
    done = panel.end_move;
  }
  board->folded = storyboard_new_scene (board, count);
  replay_clear (&board->replay);
  add_ending (board);
  board->omits_holes = pleat_paper_count_holes (sheet_scene_get_paper (board->folded)) *
                           count_repeating_panels (board) >
                       most_holes_in_all_pictures;
  return board;
}

void
storyboard_free (Storyboard *board)
{
  g_array_unref (board->panels);
  sheet_scene_unref (board->folded);
  sheet_scene_unref (board->finished);
  replay_clear (&board->replay);
  g_free (board);
}

const PleatModel *
storyboard_get_model (const Storyboard *board)
{
  return board->model;
}

guint
storyboard_count_panels (const Storyboard *board)
{
  return board->panels->len;
}

const Panel *
storyboard_get_panel (const Storyboard *board, guint index)
{
  return &g_array_index (board->panels, Panel, index);
}

SignSet
storyboard_get_signs (const Storyboard *board)
{
  return board->signs;
}

SheetScene *
storyboard_get_folded (const Storyboard *board)
{
  return board->folded;
}

SheetScene *
storyboard_get_finished (const Storyboard *board)
{
  return board->finished;
}
