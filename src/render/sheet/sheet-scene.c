#include "sheet-scene.h"

struct SheetScene {
  PleatSheet *sheet;
  Stack stacks[2]; /* by PleatVantage; each is made when first asked for */
  GArray *creases; /* its own, likewise */
  GArray *opened_creases;
};

SheetScene *
sheet_scene_new (PleatSheet *sheet)
{
  SheetScene *scene = g_new0 (SheetScene, 1);

  scene->sheet = sheet;
  return scene;
}

SheetScene *
sheet_scene_new_from_plan (const PleatPlan *plan, size_t step_count)
{
  PleatSheet *sheet = NULL;

  require_ok (pleat_plan_follow (plan, step_count, &sheet));
  return sheet_scene_new (sheet);
}

SheetScene *
sheet_scene_new_after (const SheetScene *scene, PleatStep step)
{
  PleatSheet *sheet = NULL;

  require_ok (pleat_sheet_copy (scene->sheet, &sheet));
  require_ok (pleat_sheet_take_step (sheet, step));
  return sheet_scene_new (sheet);
}

static GArray *
list_creases (const PleatSheet *sheet)
{
  GArray *creases = g_array_new (FALSE, FALSE, sizeof (Crease));
  PleatPattern *pattern = NULL;

  require_ok (pleat_pattern_new (sheet, &pattern));
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);
    const Crease crease = {
      point_in_cells (pleat_pattern_get_vertex (pattern, edge.vertices[0]).flat),
      point_in_cells (pleat_pattern_get_vertex (pattern, edge.vertices[1]).flat),
      edge.kind == PLEAT_EDGE_VALLEY ? PLEAT_VALLEY : PLEAT_MOUNTAIN
    };

    if (edge.kind != PLEAT_EDGE_BORDER)
      g_array_append_val (creases, crease);
  }
  pleat_pattern_free (pattern);
  return creases;
}

SheetScene *
sheet_scene_new_opened (const PleatPlan *plan, size_t step_count, SheetScene *folded)
{
  SheetScene *scene = sheet_scene_new_from_plan (plan, step_count);

  if (!folded->creases)
    folded->creases = list_creases (folded->sheet);
  scene->opened_creases = g_array_ref (folded->creases);
  require_ok (pleat_sheet_copy_holes (scene->sheet, folded->sheet));
  return scene;
}

void
sheet_scene_free (SheetScene *scene)
{
  g_clear_pointer (&scene->creases, g_array_unref);
  g_clear_pointer (&scene->opened_creases, g_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (scene->stacks); i++) {
    g_clear_pointer (&scene->stacks[i].facets, g_array_unref);
    g_clear_pointer (&scene->stacks[i].holes, g_array_unref);
  }
  pleat_sheet_free (scene->sheet);
  g_free (scene);
}

const PleatSheet *
sheet_scene_get_sheet (const SheetScene *scene)
{
  return scene->sheet;
}

static Polygon
polygon_of_facet (const PleatFacet *facet)
{
  Polygon polygon = { .count = (guint) facet->corner_count };

  for (guint i = 0; i < polygon.count; i++)
    polygon.corners[i] = point_in_cells (facet->corners[i]);
  return polygon;
}

static void
collect_holes (const PleatSheet *sheet, size_t index, const Facet *facet, GArray *holes)
{
  const Box bounds = polygon_bounds (&facet->outline);

  for (int row = (int) ceil (2 * bounds.top); row <= 2 * bounds.bottom; row++)
    for (int column = (int) ceil (2 * bounds.left); column <= 2 * bounds.right; column++) {
      const PleatPoint point = { column * PLEAT_HALF_UNIT, row * PLEAT_HALF_UNIT };

      if (pleat_sheet_facet_holds (sheet, index, point) &&
          pleat_sheet_has_hole (sheet, pleat_placement_undo (facet->placement, point)))
        g_array_append_val (holes, point);
    }
}

static Stack
survey_stack (const PleatSheet *sheet, PleatVantage vantage)
{
  const Stack stack = { g_array_new (FALSE, FALSE, sizeof (Facet)),
                        g_array_new (FALSE, FALSE, sizeof (PleatPoint)) };
  PleatSurvey *survey = NULL;

  require_ok (pleat_survey_new (sheet, vantage, &survey));
  for (size_t i = 0; i < pleat_survey_count_shown (survey); i++) {
    const PleatShownFacet shown = pleat_survey_get_shown (survey, i);
    const PleatFacet source = pleat_sheet_get_facet (sheet, shown.facet);
    const gboolean front_shows = (source.face_up == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);
    Facet facet = {
      polygon_of_facet (&source), source.placement,     front_shows ? PLEAT_FRONT : PLEAT_BACK,
      (guint) shown.hidden,       (guint) shown.height, stack.holes->len
    };

    if (pleat_sheet_count_holes (sheet) > 0)
      collect_holes (sheet, shown.facet, &facet, stack.holes);
    facet.hole_count = stack.holes->len - facet.first_hole;
    g_array_append_val (stack.facets, facet);
  }
  pleat_survey_free (survey);
  return stack;
}

const Stack *
sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage)
{
  if (!scene->stacks[vantage].facets)
    scene->stacks[vantage] = survey_stack (scene->sheet, vantage);
  scene->stacks[vantage].creases = scene->opened_creases;
  return &scene->stacks[vantage];
}

Box
sheet_scene_get_frame (const SheetScene *scene)
{
  const Point corner = point_in_cells (pleat_sheet_get_frame (scene->sheet));

  return (Box){ 0, 0, corner.x, corner.y };
}

Box
sheet_scene_locate_frame (const SheetScene *scene, const SheetScene *other)
{
  const Point here = point_in_cells (pleat_sheet_get_drift (scene->sheet));
  const Point there = point_in_cells (pleat_sheet_get_drift (other->sheet));

  return box_moved (sheet_scene_get_frame (other), point_along (there, here, -1));
}

Line
sheet_scene_get_fold_line (const SheetScene *scene, PleatFold fold)
{
  const PleatLine line = pleat_sheet_get_fold_line (scene->sheet, fold);
  const double length = hypot (line.normal.x, line.normal.y);

  return (Line){ { line.normal.x / length, line.normal.y / length },
                 line.offset / length / PLEAT_UNIT };
}

Point
place_flat_point (PleatPlacement placement, Point flat)
{
  const Point across = { placement.across.x, placement.across.y };
  const Point down = { placement.down.x, placement.down.y };

  return point_along (point_along (point_in_cells (placement.origin), across, flat.x), down,
                      flat.y);
}

GArray *
sheet_scene_probe (const SheetScene *scene, Point point)
{
  /* A hair off every line, where two facets side by side would both count. */
  const Point probe = { point.x + 1.3e-5, point.y + 0.4e-5 };
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Point));

  for (size_t i = 0; i < pleat_sheet_count_facets (scene->sheet); i++) {
    const PleatFacet facet = pleat_sheet_get_facet (scene->sheet, i);
    const Polygon outline = polygon_of_facet (&facet);
    const PleatPlacement at = facet.placement;
    const Point from_origin = point_along (probe, point_in_cells (at.origin), -1);
    const Point flat = { from_origin.x * at.across.x + from_origin.y * at.across.y,
                         from_origin.x * at.down.x + from_origin.y * at.down.y };

    if (polygon_holds (&outline, probe))
      g_array_append_val (places, flat);
  }
  return places;
}
