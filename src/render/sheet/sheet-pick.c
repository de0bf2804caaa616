#include "sheet-pick.h"

static gboolean
sheet_holds (SheetScene *scene, Point point)
{
  return stack_holds (sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE), point);
}

static Line
find_border (const SheetScene *scene, PleatSide side)
{
  return sheet_scene_get_fold_line (scene, (PleatFold){ .side = side });
}

/* From cells, measured square to a side's line, to the units of a fold's distance. For a corner,
 * that distance runs along the edges instead. */
static double
cells_to_distance (PleatSide side, double cells)
{
  return cells * PLEAT_UNIT * (side_is_corner (side) ? G_SQRT2 : 1);
}

static int
round_to (double value, int grain)
{
  return (int) round (value / grain) * grain;
}

/* How far the lines on offer are shifted from whole grains of distance. That is half a cell where
 * the tool keeps to the cells' corners and the frame runs between them, and otherwise 0. */
static int
measure_shift (const SheetScene *scene, PleatSide side, Tool tool)
{
  const int border = round_to (cells_to_distance (side, find_border (scene, side).offset), 1);

  return tool.keeps_to_corners && border % tool.grain != 0 ? PLEAT_HALF_UNIT : 0;
}

/* The box whose cells the tool counts in. */
static Box
get_cells (const SheetScene *scene, Tool tool)
{
  const Box frame = sheet_scene_get_frame (scene);

  return tool.keeps_to_corners ? (Box){ floor (frame.left), floor (frame.top), ceil (frame.right),
                                        ceil (frame.bottom) }
                               : frame;
}

static gboolean
pick_fold (SheetScene *scene, Point point, Tool tool, PleatFold *fold)
{
  double nearest = INFINITY;

  for (PleatSide side = tool.aim == AIM_CORNER ? PLEAT_BOTTOM_RIGHT : PLEAT_RIGHT;
       side <= PLEAT_TOP_RIGHT; side += 2) {
    const double depth =
        cells_to_distance (side, -line_distance (find_border (scene, side), point));
    const int shift = measure_shift (scene, side, tool);
    const int distance = MAX ((int) ceil ((depth + shift) / tool.grain), 1) * tool.grain - shift;

    /* A point very near an edge of the paper picks that edge, though another's line is nearer. */
    const double gap = MIN (distance - depth, 2 * depth);

    if (distance < pleat_paper_get_extent (sheet_scene_get_paper (scene), side) && gap < nearest) {
      nearest = gap;
      *fold = (PleatFold){ .side = side, .direction = tool.direction, .distance = distance };
    }
  }
  return isfinite (nearest);
}

static gboolean
pick_punch (SheetScene *scene, Point point, Tool tool, PleatPoint *punch)
{
  const Box frame = sheet_scene_get_frame (scene);
  const Box cells = get_cells (scene, tool);
  const Point first = { cells.left + 0.5, cells.top + 0.5 };

  *punch = (PleatPoint){ .x = round_to ((point.x - first.x) * PLEAT_UNIT, tool.grain) +
                              round_to ((first.x - frame.left) * PLEAT_UNIT, 1),
                         .y = round_to ((point.y - first.y) * PLEAT_UNIT, tool.grain) +
                              round_to ((first.y - frame.top) * PLEAT_UNIT, 1) };
  return sheet_holds (
      scene, point_of_spot (pleat_paper_get_grid_point (sheet_scene_get_paper (scene), *punch)));
}

gboolean
sheet_pick_step (SheetScene *scene, Point point, Tool tool, PleatStep *step)
{
  *step = (PleatStep){ .kind = tool.aim == AIM_PUNCH ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD };
  if (tool.aim == AIM_PUNCH)
    return pick_punch (scene, point, tool, &step->punch);
  return sheet_holds (scene, point) && pick_fold (scene, point, tool, &step->fold);
}

static gboolean
is_at_border (const SheetScene *scene, PleatSide side, Point point, double tolerance)
{
  return fabs (line_distance (find_border (scene, side), point)) <=
         tolerance * (side_is_corner (side) ? 1.5 : 1);
}

/* The side that the drag leads most directly away from. A side that was grabbed always wins.
 * Otherwise the tool says whether edges or corners are chosen from. */
static PleatSide
pick_side (const SheetScene *scene, Point grab, Point point, double tolerance, Aim aim)
{
  PleatSide best = PLEAT_RIGHT;
  double best_score = -INFINITY;

  for (PleatSide side = PLEAT_RIGHT; side <= PLEAT_TOP_RIGHT; side++) {
    const Line border = find_border (scene, side);
    const double pull = (line_distance (border, grab) - line_distance (border, point)) /
                        point_distance (grab, point);
    const gboolean grabbed = is_at_border (scene, side, grab, tolerance);
    const double score = pull + (grabbed ? 2 : 0);

    if ((grabbed || side_is_corner (side) == (aim == AIM_CORNER)) && score > best_score) {
      best_score = score;
      best = side;
    }
  }
  return best;
}

gboolean
sheet_pick_carry (SheetScene *scene, Point grab, Point point, double tolerance, Tool tool,
                  Carry *carry)
{
  if (!box_holds (box_grown (sheet_scene_get_frame (scene), tolerance), grab) ||
      point_distance (grab, point) == 0)
    return FALSE;

  const PleatSide side = pick_side (scene, grab, point, tolerance, tool.aim);
  const Line border = find_border (scene, side);
  const int extent = pleat_paper_get_extent (sheet_scene_get_paper (scene), side);
  const double grab_depth =
      is_at_border (scene, side, grab, tolerance) ? 0 : -line_distance (border, grab);
  /* The line lies halfway, so that the grabbed paper lands under the pointer. */
  const double depth = CLAMP ((grab_depth - line_distance (border, point)) / 2, 0,
                              extent / cells_to_distance (side, 1));

  const int shift = measure_shift (scene, side, tool);
  const int distance = round_to (cells_to_distance (side, depth) - shift, tool.grain) + shift;

  carry->hinge = (Line){ .normal = border.normal, .offset = border.offset - depth };
  carry->fold = (PleatFold){ .side = side,
                             .direction = tool.direction,
                             .distance = CLAMP (distance, 0, extent) };
  return TRUE;
}

/* The places where the cursor stops are far enough apart to pick different steps. They are a little
 * off centre, so that none is equally near to two lines. */
static Point
step_within_frame (Size size, Tool tool, Point cursor, Point by)
{
  const double grain = (double) tool.grain / PLEAT_UNIT;

  if (tool.aim == AIM_PUNCH) {
    const double edge = grain < 1 ? 0 : 0.5;

    return (Point){ CLAMP (round ((cursor.x - 0.5) / grain + by.x) * grain + 0.5, edge,
                           MAX (edge, size.width - edge)),
                    CLAMP (round ((cursor.y - 0.5) / grain + by.y) * grain + 0.5, edge,
                           MAX (edge, size.height - edge)) };
  }

  /* Three stops to a line's spacing: beside one line, in the middle, beside the next. */
  const double third = grain / 3;
  const double column = CLAMP (floor (cursor.x / third) + by.x, 0, round (size.width / third) - 1);
  const double row = CLAMP (floor (cursor.y / third) + by.y, 0, round (size.height / third) - 1);

  return (Point){ (column + 0.52) * third, (row + 0.5) * third };
}

Point
sheet_pick_cursor (SheetScene *scene, Tool tool, Point cursor, Point by)
{
  const Box frame = get_cells (scene, tool);
  const Point origin = { frame.left, frame.top };
  const Size size = { box_width (frame), box_height (frame) };

  return point_along (origin, step_within_frame (size, tool, point_along (cursor, origin, -1), by),
                      1);
}
