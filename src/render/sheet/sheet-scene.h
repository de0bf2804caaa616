/* One state of a sheet, laid out for painting. Content units are cells, from the frame's top left.
 */
#pragma once

#include "stage.h"

#define HOLE_RADIUS 0.3

typedef struct {
  Polygon outline;
  PleatPlacement placement;
  PleatFace face; /* the one that shows */
  guint hidden, height;
  guint first_hole, hole_count;
  guint first_crease, crease_count;
} Facet;

typedef struct {
  Point from, to;
  PleatCrease kind;
} Crease;

/* The facets that show from one side, farthest first. */
typedef struct {
  GArray *facets;
  GArray *holes;   /* PleatPoint, where they now lie */
  GArray *creases; /* those that have been opened again, where they now lie and as they now look */
} Stack;

typedef struct SheetScene SheetScene;

/* Takes the sheet over. */
SheetScene *sheet_scene_new (PleatSheet *sheet);
SheetScene *sheet_scene_new_from_plan (const PleatPlan *plan, size_t step_count);
SheetScene *sheet_scene_new_after (const SheetScene *scene, PleatStep step);
/* An earlier state, reached by opening `folded`: it has all of that one's holes and creases. */
SheetScene *sheet_scene_new_opened (const PleatPlan *plan, size_t step_count, SheetScene *folded);
void sheet_scene_free (SheetScene *scene);

const PleatSheet *sheet_scene_get_sheet (const SheetScene *scene);
const Stack *sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage);
Box sheet_scene_get_frame (const SheetScene *scene);

/* The frame of a later or earlier state, in this one's content units. */
Box sheet_scene_locate_frame (const SheetScene *scene, const SheetScene *other);
Line sheet_scene_get_fold_line (const SheetScene *scene, PleatFold fold);

/* The point of the flat sheet under a point, in each layer there. */
GArray *sheet_scene_probe (const SheetScene *scene, Point point);

/* From the flat sheet to where the facet lies. */
Point place_flat_point (PleatPlacement placement, Point flat);

static inline Point
point_in_cells (PleatPoint point)
{
  return (Point){ (double) point.x / PLEAT_UNIT, (double) point.y / PLEAT_UNIT };
}

static inline const Facet *
stack_get_facet (const Stack *stack, guint index)
{
  return &g_array_index (stack->facets, Facet, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SheetScene, sheet_scene_free)
