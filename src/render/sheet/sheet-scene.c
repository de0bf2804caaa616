#include "sheet-scene.h"

#include "hiding.h"

/* With fewer facets than this, each patch can be painted by itself. */
static const size_t least_facets_for_panels = 400;

/* Paper never changes once a scene has it, so scenes can share it. */
typedef struct {
  PleatPaper *paper;
} SharedPaper;

/* Whatever is NULL at first is made when it is first asked for, by whichever thread that is. */
struct SheetScene {
  SharedPaper *shared;
  const PleatPaper *paper;
  PaperLook look;
  gboolean is_for_window;
  Stack *stacks[2];          /* by PleatVantage */
  CreaseIndex *creases;      /* its own */
  FlatCreases *flat_creases; /* its own too, unless it is opened */
  CreaseIndex *opened_creases;
  PictureCache pictures[2]; /* by PleatVantage */
};

/* Takes the paper over. */
static SheetScene *
new_with_paper (const SheetScene *like, PleatPaper *paper)
{
  SheetScene *scene = g_atomic_rc_box_new0 (SheetScene);

  scene->shared = g_atomic_rc_box_new (SharedPaper);
  scene->paper = scene->shared->paper = paper;
  scene->look = like->look;
  scene->is_for_window = like->is_for_window;
  return scene;
}

SheetScene *
sheet_scene_new (const PleatModel *model, PleatPaper *paper)
{
  SheetScene like = { .look.is_plain = pleat_model_is_plain (model) };

  for (PleatFace face = PLEAT_FRONT; face <= PLEAT_BACK; face++)
    like.look.colours[face] = colour_of_rgb ((guint32) pleat_model_get_colour (model, face));
  return new_with_paper (&like, paper);
}

SheetScene *
sheet_scene_new_from_model (const PleatModel *model, size_t move_count)
{
  PleatPaper *paper = NULL;

  require_ok (pleat_model_follow (model, move_count, &paper));
  return sheet_scene_new (model, paper);
}

SheetScene *
sheet_scene_new_for_window (const PleatModel *model, size_t move_count)
{
  SheetScene *scene = sheet_scene_new_from_model (model, move_count);

  scene->is_for_window = TRUE;
  return scene;
}

SheetScene *
sheet_scene_copy (const SheetScene *scene)
{
  SheetScene *copy = g_atomic_rc_box_new0 (SheetScene);

  copy->shared = g_atomic_rc_box_acquire (scene->shared);
  copy->paper = scene->paper;
  copy->look = scene->look;
  copy->is_for_window = scene->is_for_window;
  return copy;
}

SheetScene *
sheet_scene_new_after (const SheetScene *scene, const PleatMove *move)
{
  PleatPaper *paper = NULL;

  require_ok (pleat_paper_new_after (scene->paper, move, &paper));
  return new_with_paper (scene, paper);
}

SheetScene *
sheet_scene_new_offcut (const SheetScene *scene, const PleatMove *cut, PleatOffcut which)
{
  PleatPaper *paper = NULL;

  require_ok (pleat_paper_new_offcut (scene->paper, cut, which, &paper));
  return paper ? new_with_paper (scene, paper) : NULL;
}

void
sheet_scene_cut_apart (const SheetScene *scene, const PleatMove *cut, SheetScene **after,
                       SheetScene **offcut)
{
  PleatPaper *kept = NULL;
  PleatPaper *taken = NULL;

  require_ok (pleat_paper_cut_apart (scene->paper, cut, &kept, &taken));
  *after = new_with_paper (scene, kept);
  *offcut = new_with_paper (scene, taken);
}

static void
pierce_like (PleatPaper *paper, const PleatPaper *folded)
{
  require_ok (pleat_paper_copy_cuts (paper, folded));
  require_ok (pleat_paper_copy_holes (paper, folded));
}

static SheetScene *
lay_flat (const SheetScene *like, const PleatPaper *folded)
{
  const PleatSpot size = pleat_paper_get_flat_size (folded);
  PleatPaper *paper = NULL;

  require_ok (pleat_paper_new ((int) size.y, (int) size.x, &paper));
  pierce_like (paper, folded);
  return new_with_paper (like, paper);
}

/* NULL if the scene's stacks hold patches. */
static FlatCreases *
get_flat_creases (SheetScene *scene)
{
  if (scene->opened_creases)
    return scene->flat_creases;
  if (!scene->is_for_window || pleat_paper_count_facets (scene->paper) < least_facets_for_panels)
    return NULL;
  if (g_once_init_enter (&scene->flat_creases))
    g_once_init_leave (&scene->flat_creases, flat_creases_new (scene->paper));
  return scene->flat_creases;
}

/* The scene has just been made. It is returned. */
static SheetScene *
give_creases (SheetScene *scene, SheetScene *folded)
{
  FlatCreases *flat_creases = get_flat_creases (folded);

  if (g_once_init_enter (&folded->creases))
    g_once_init_leave (&folded->creases, crease_index_new (folded->paper, flat_creases != NULL));
  scene->opened_creases = crease_index_ref (folded->creases);
  scene->flat_creases = flat_creases ? flat_creases_ref (flat_creases) : NULL;
  return scene;
}

SheetScene *
sheet_scene_new_opened (SheetScene *folded)
{
  return give_creases (lay_flat (folded, folded->paper), folded);
}

SheetScene *
sheet_scene_new_result (const SheetScene *folded, const PleatMove *cut, PleatStatus *refusal)
{
  PleatPaper *paper = NULL;

  if (!cut)
    return lay_flat (folded, folded->paper);
  *refusal = pleat_paper_new_after (folded->paper, cut, &paper);

  SheetScene *result = *refusal == PLEAT_OK ? lay_flat (folded, paper) : NULL;

  pleat_paper_free (paper);
  return result;
}

/* Holes only grow in number, until a cut takes some away. */
static gboolean
is_pierced_alike (const PleatPaper *earlier, const PleatPaper *later)
{
  return earlier == later || (!pleat_paper_is_cut (later) &&
                              pleat_paper_count_holes (later) == pleat_paper_count_holes (earlier));
}

SheetScene *
sheet_scene_new_reopened (const SheetScene *earlier, SheetScene *folded)
{
  PleatPaper *paper = NULL;

  if (is_pierced_alike (earlier->paper, folded->paper))
    return give_creases (sheet_scene_copy (earlier), folded);
  require_ok (pleat_paper_copy (earlier->paper, &paper));
  pierce_like (paper, folded->paper);
  return give_creases (new_with_paper (earlier, paper), folded);
}

SheetScene *
sheet_scene_ref (SheetScene *scene)
{
  return g_atomic_rc_box_acquire (scene);
}

static void
clear_shared (gpointer shared)
{
  pleat_paper_free (((SharedPaper *) shared)->paper);
}

static void
clear (gpointer data)
{
  SheetScene *scene = data;

  g_clear_pointer (&scene->creases, crease_index_unref);
  g_clear_pointer (&scene->flat_creases, flat_creases_unref);
  g_clear_pointer (&scene->opened_creases, crease_index_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (scene->stacks); i++) {
    if (scene->stacks[i])
      stack_clear (scene->stacks[i]);
    g_free (scene->stacks[i]);
    picture_cache_clear (&scene->pictures[i]);
  }
  g_atomic_rc_box_release_full (scene->shared, clear_shared);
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

PaperLook
sheet_scene_get_look (const SheetScene *scene)
{
  return scene->look;
}

StackSource
sheet_scene_get_source (SheetScene *scene)
{
  return (StackSource){ .paper = scene->paper,
                        .look = scene->look,
                        .creases = scene->opened_creases,
                        .flat_creases = get_flat_creases (scene) };
}

static Stack *
lay_out (SheetScene *scene, PleatVantage vantage)
{
  const StackSource source = sheet_scene_get_source (scene);
  const Stack *from_above =
      vantage == PLEAT_FROM_BELOW ? g_atomic_pointer_get (&scene->stacks[PLEAT_FROM_ABOVE]) : NULL;
  const Stack stack = from_above && from_above->is_one_shape && stack_count_patches (from_above) > 0
                          ? stack_turn_one_shape (source, from_above)
                          : stack_survey (source, vantage, NULL);

  stack_drop_hidden (&stack, NULL);
  return g_memdup2 (&stack, sizeof stack);
}

const Stack *
sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage)
{
  if (g_once_init_enter (&scene->stacks[vantage]))
    g_once_init_leave (&scene->stacks[vantage], lay_out (scene, vantage));
  return scene->stacks[vantage];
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
