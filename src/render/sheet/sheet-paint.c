#include "sheet-paint.h"

#include "pen.h"
#include "pixels.h"
#include "stack-paint.h"

/* Paper with fewer corners, holes and creases is painted about as fast as its picture is copied. */
static const guint least_details_cached = 200;
static const guint details_for_a_patch = 12; /* its fills and shadows cost as much */
static const guint most_places_with_rims = 500;
static const double shadow_room = 40; /* in view units */

static void
paint_on_desk (const Lens *lens, const Stack *stack)
{
  stack_paint_ground (lens, stack);
  stack_paint (lens, stack);
}

static void
paint_front (const Stage *stage, gpointer scene)
{
  paint_on_desk (&(Lens){ .stage = stage }, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE));
}

static void
paint_back (const Stage *stage, gpointer scene)
{
  const Lens turned = { .stage = stage,
                        .hinge = { .normal = { 1, 0 },
                                   .offset = box_centre (sheet_scene_get_bounds (scene)).x },
                        .is_mirror = TRUE };

  paint_on_desk (&turned, sheet_scene_get_stack (scene, PLEAT_FROM_BELOW));
}

static guint
count_details (const Stack *stack)
{
  return stack->holes->len + stack->creases->len + stack_count_corners (stack) +
         details_for_a_patch * stack_count_patches (stack);
}

static void
paint_from (const Stage *stage, SheetScene *scene, PleatVantage vantage)
{
  void (*paint) (const Stage *, gpointer) = vantage == PLEAT_FROM_ABOVE ? paint_front : paint_back;
  const Box bounds = camera_box_to_view (stage->camera, sheet_scene_get_bounds (scene));

  if (stage_is_screen (stage) &&
      count_details (sheet_scene_get_stack (scene, vantage)) >= least_details_cached)
    picture_cache_paint (sheet_scene_get_pictures (scene, vantage), stage,
                         box_grown (bounds, shadow_room), paint, scene);
  else
    paint (stage, scene);
}

void
sheet_paint (const Stage *stage, SheetScene *scene)
{
  paint_from (stage, scene, PLEAT_FROM_ABOVE);
}

void
sheet_paint_back (const Stage *stage, SheetScene *scene)
{
  paint_from (stage, scene, PLEAT_FROM_BELOW);
}

void
sheet_paint_in_the_air (const Stage *stage, SheetScene *scene)
{
  stack_paint (&(Lens){ .stage = stage }, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE));
}

void
sheet_paint_places (const Stage *stage, const GArray *places)
{
  const double radius = CLAMP (stage->camera.scale / 4, 1.5, 6);
  g_autoptr (GArray) discs =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Disc)), places->len);

  for (guint i = 0; i < places->len; i++)
    g_array_index (discs, Disc, i) =
        disc_around (camera_to_view (stage->camera, g_array_index (places, Point, i)), radius);
  if (places->len <= most_places_with_rims) {
    pen_set_colour (stage->cr, stage->palette->on_accent);
    pixels_paint_discs (stage, stage->view, discs, 1.15);
  }
  pen_set_colour (stage->cr, stage->palette->accent);
  pixels_paint_discs (stage, stage->view, discs, 0.9);
}
