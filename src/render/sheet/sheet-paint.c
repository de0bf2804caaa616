#include "sheet-paint.h"

#include "facet-paint.h"
#include "pen.h"

static const guint most_places_lit = 2000;

static void
paint_on_desk (const Lens *lens, const Stack *stack)
{
  stack_paint_ground (lens, stack);
  stack_paint (lens, stack);
}

void
sheet_paint (const Stage *stage, SheetScene *scene)
{
  paint_on_desk (&(Lens){ .stage = stage }, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE));
}

void
sheet_paint_in_the_air (const Stage *stage, SheetScene *scene)
{
  stack_paint (&(Lens){ .stage = stage }, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE));
}

void
sheet_paint_back (const Stage *stage, SheetScene *scene)
{
  const Lens turned = { .stage = stage,
                        .hinge = { { 1, 0 }, box_centre (sheet_scene_get_bounds (scene)).x },
                        .is_mirror = TRUE };

  paint_on_desk (&turned, sheet_scene_get_stack (scene, PLEAT_FROM_BELOW));
}

void
sheet_paint_places (const Stage *stage, const GArray *places)
{
  const double radius = CLAMP (stage->camera.scale / 4, 1.5, 6);

  for (guint i = 0; i < MIN (places->len, most_places_lit); i++) {
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, g_array_index (places, Point, i)),
                    radius);
    pen_fill_and_stroke (stage->cr, stage->palette->accent, stage->palette->on_accent, radius / 4);
  }
}
