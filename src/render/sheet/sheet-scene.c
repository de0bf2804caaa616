#include "sheet-scene.h"

#include "hiding.h"

struct SheetScene {
  PleatPaper *paper;
  PaperLook look;
  Stack stacks[2];      /* by PleatVantage; each is made when first asked for */
  CreaseIndex *creases; /* its own, likewise */
  CreaseIndex *opened_creases;
  PictureCache pictures[2]; /* by PleatVantage */
};

SheetScene *
sheet_scene_new (const PleatModel *model, PleatPaper *paper)
{
  SheetScene *scene = g_atomic_rc_box_new0 (SheetScene);

  scene->paper = paper;
  scene->look.is_plain = pleat_model_is_plain (model);
  for (PleatFace face = PLEAT_FRONT; face <= PLEAT_BACK; face++)
    scene->look.colours[face] = colour_of_rgb ((guint32) pleat_model_get_colour (model, face));
  return scene;
}

SheetScene *
sheet_scene_new_from_model (const PleatModel *model, size_t move_count)
{
  PleatPaper *paper = NULL;

  require_ok (pleat_model_follow (model, move_count, &paper));
  return sheet_scene_new (model, paper);
}

SheetScene *
sheet_scene_copy (const SheetScene *scene)
{
  SheetScene *copy = g_atomic_rc_box_new0 (SheetScene);

  require_ok (pleat_paper_copy (scene->paper, &copy->paper));
  copy->look = scene->look;
  return copy;
}

SheetScene *
sheet_scene_new_after (const SheetScene *scene, const PleatMove *move)
{
  SheetScene *after = sheet_scene_copy (scene);

  require_ok (pleat_paper_make_move (after->paper, move));
  return after;
}

SheetScene *
sheet_scene_new_offcut (const SheetScene *scene, const PleatMove *cut, PleatOffcut which)
{
  PleatPaper *paper = NULL;

  require_ok (pleat_paper_new_offcut (scene->paper, cut, which, &paper));
  if (!paper)
    return NULL;

  SheetScene *offcut = g_atomic_rc_box_new0 (SheetScene);

  offcut->paper = paper;
  offcut->look = scene->look;
  return offcut;
}

static SheetScene *
lay_flat (const PleatPaper *folded, PaperLook look)
{
  const PleatSpot size = pleat_paper_get_flat_size (folded);
  SheetScene *flat = g_atomic_rc_box_new0 (SheetScene);

  require_ok (pleat_paper_new ((int) size.y, (int) size.x, &flat->paper));
  require_ok (pleat_paper_copy_cuts (flat->paper, folded));
  require_ok (pleat_paper_copy_holes (flat->paper, folded));
  flat->look = look;
  return flat;
}

static void
give_creases (SheetScene *scene, SheetScene *folded)
{
  if (g_once_init_enter (&folded->creases))
    g_once_init_leave (&folded->creases, crease_index_new (folded->paper));
  scene->opened_creases = crease_index_ref (folded->creases);
}

SheetScene *
sheet_scene_new_opened (SheetScene *folded)
{
  SheetScene *flat = lay_flat (folded->paper, folded->look);

  give_creases (flat, folded);
  return flat;
}

SheetScene *
sheet_scene_new_result (const SheetScene *folded, const PleatMove *cut, PleatStatus *refusal)
{
  PleatPaper *paper = NULL;

  if (!cut)
    return lay_flat (folded->paper, folded->look);
  require_ok (pleat_paper_copy (folded->paper, &paper));
  *refusal = pleat_paper_make_move (paper, cut);

  SheetScene *result = *refusal == PLEAT_OK ? lay_flat (paper, folded->look) : NULL;

  pleat_paper_free (paper);
  return result;
}

SheetScene *
sheet_scene_open (SheetScene *scene, SheetScene *folded)
{
  give_creases (scene, folded);
  require_ok (pleat_paper_copy_cuts (scene->paper, folded->paper));
  require_ok (pleat_paper_copy_holes (scene->paper, folded->paper));
  return scene;
}

SheetScene *
sheet_scene_ref (SheetScene *scene)
{
  return g_atomic_rc_box_acquire (scene);
}

static void
clear (gpointer data)
{
  SheetScene *scene = data;

  g_clear_pointer (&scene->creases, crease_index_unref);
  g_clear_pointer (&scene->opened_creases, crease_index_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (scene->stacks); i++) {
    stack_clear (&scene->stacks[i]);
    picture_cache_clear (&scene->pictures[i]);
  }
  pleat_paper_free (scene->paper);
}

void
sheet_scene_unref (SheetScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear);
}

const PleatPaper *
sheet_scene_get_paper (const SheetScene *scene)
{
  return scene->paper;
}

StackSource
sheet_scene_get_source (const SheetScene *scene)
{
  return (
      StackSource){ .paper = scene->paper, .look = scene->look, .creases = scene->opened_creases };
}

const Stack *
sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage)
{
  if (!scene->stacks[vantage].patches) {
    scene->stacks[vantage] = stack_survey (sheet_scene_get_source (scene), vantage, NULL);
    stack_drop_hidden (&scene->stacks[vantage], NULL);
  }
  return &scene->stacks[vantage];
}

PictureCache *
sheet_scene_get_pictures (SheetScene *scene, PleatVantage vantage)
{
  return &scene->pictures[vantage];
}

Box
sheet_scene_get_frame (const SheetScene *scene)
{
  return box_from_frame (pleat_paper_get_frame (scene->paper));
}

Box
sheet_scene_get_bounds (const SheetScene *scene)
{
  /* The margin keeps paper that has been folded to a speck within what cairo can scale. */
  if (scene->look.is_plain)
    return box_grown (box_from_frame (pleat_paper_get_bounds (scene->paper)), 1e-3);
  return sheet_scene_get_frame (scene);
}

Line
sheet_scene_get_fold_line (const SheetScene *scene, PleatFold fold)
{
  return line_of_hinge (pleat_paper_get_grid_hinge (scene->paper, fold));
}

GArray *
sheet_scene_probe (const SheetScene *scene, Point point)
{
  /* A hair off every line, where two facets side by side would both count. */
  const PleatSpot probe = { point.x + 1.3e-4, point.y + 0.4e-4 };
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Point));

  for (size_t i = 0; i < pleat_paper_count_facets (scene->paper); i++)
    if (pleat_paper_facet_holds (scene->paper, i, probe)) {
      const Point flat =
          point_of_spot (pleat_pose_undo (pleat_paper_get_pose (scene->paper, i), probe));

      g_array_append_val (places, flat);
    }
  return places;
}
