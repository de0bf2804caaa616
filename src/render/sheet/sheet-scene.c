#include "sheet-scene.h"

struct SheetScene {
  PleatSheet *sheet;
  Stack stacks[2]; /* by PleatVantage; each is made when first asked for */
  GArray *creases; /* its own, likewise: on the flat sheet, from the front, top to bottom */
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

static Point
find_middle (const Crease *crease)
{
  return point_lerp (crease->from, crease->to, 0.5);
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  const double difference = find_middle (a).y - find_middle (b).y;

  return (difference > 0) - (difference < 0);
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
  g_array_sort (creases, compare_heights);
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
    g_clear_pointer (&scene->stacks[i].creases, g_array_unref);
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

/* From where a facet lies to the flat sheet. */
static Point
find_flat_point (PleatPlacement placement, Point point)
{
  const Point from_origin = point_along (point, point_in_cells (placement.origin), -1);

  return (Point){ from_origin.x * placement.across.x + from_origin.y * placement.across.y,
                  from_origin.x * placement.down.x + from_origin.y * placement.down.y };
}

static guint
count_creases_above (const GArray *creases, double y)
{
  guint low = 0;

  for (guint high = creases->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (find_middle (&g_array_index (creases, Crease, middle)).y < y)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean
runs_inside (const Facet *facet, const Crease *crease)
{
  const Point across = { crease->from.y - crease->to.y, crease->to.x - crease->from.x };

  return polygon_holds (&facet->outline, point_along (find_middle (crease), across, 1e-4)) &&
         polygon_holds (&facet->outline, point_along (find_middle (crease), across, -1e-4));
}

/* A valley on the front is a mountain on the back. */
static void
collect_creases (const GArray *opened, const Facet *facet, GArray *creases)
{
  Box flat = BOX_EMPTY;

  for (guint i = 0; i < facet->outline.count; i++)
    flat = box_including (flat, find_flat_point (facet->placement, facet->outline.corners[i]));

  const guint end = count_creases_above (opened, flat.bottom);

  for (guint i = count_creases_above (opened, flat.top); i < end; i++) {
    const Crease *crease = &g_array_index (opened, Crease, i);

    if (!box_holds (flat, find_middle (crease)))
      continue;

    const gboolean is_valley = (crease->kind == PLEAT_VALLEY) == (facet->face == PLEAT_FRONT);
    const Crease placed = { .from = place_flat_point (facet->placement, crease->from),
                            .to = place_flat_point (facet->placement, crease->to),
                            .kind = is_valley ? PLEAT_VALLEY : PLEAT_MOUNTAIN };

    if (runs_inside (facet, &placed))
      g_array_append_val (creases, placed);
  }
}

static Stack
survey_stack (const SheetScene *scene, PleatVantage vantage)
{
  const PleatSheet *sheet = scene->sheet;
  const Stack stack = { .facets = g_array_new (FALSE, FALSE, sizeof (Facet)),
                        .holes = g_array_new (FALSE, FALSE, sizeof (PleatPoint)),
                        .creases = g_array_new (FALSE, FALSE, sizeof (Crease)) };
  PleatSurvey *survey = NULL;

  require_ok (pleat_survey_new (sheet, vantage, &survey));
  for (size_t i = 0; i < pleat_survey_count_shown (survey); i++) {
    const PleatShownFacet shown = pleat_survey_get_shown (survey, i);
    const PleatFacet source = pleat_sheet_get_facet (sheet, shown.facet);
    const gboolean front_shows = (source.face_up == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);
    Facet facet = { .outline = polygon_of_facet (&source),
                    .placement = source.placement,
                    .face = front_shows ? PLEAT_FRONT : PLEAT_BACK,
                    .hidden = (guint) shown.hidden,
                    .height = (guint) shown.height,
                    .first_hole = stack.holes->len,
                    .first_crease = stack.creases->len };

    if (pleat_sheet_count_holes (sheet) > 0)
      collect_holes (sheet, shown.facet, &facet, stack.holes);
    facet.hole_count = stack.holes->len - facet.first_hole;
    if (scene->opened_creases)
      collect_creases (scene->opened_creases, &facet, stack.creases);
    facet.crease_count = stack.creases->len - facet.first_crease;
    g_array_append_val (stack.facets, facet);
  }
  pleat_survey_free (survey);
  return stack;
}

const Stack *
sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage)
{
  if (!scene->stacks[vantage].facets)
    scene->stacks[vantage] = survey_stack (scene, vantage);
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
    const Point flat = find_flat_point (facet.placement, probe);

    if (polygon_holds (&outline, probe))
      g_array_append_val (places, flat);
  }
  return places;
}
