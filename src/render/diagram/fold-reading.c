#include "fold-reading.h"

#include "hull.h"
#include "sheet/move-labels.h"

/* How far from the paper's middle a corner must be to be called by a side, as in box_find_side. */
static const double least_corner_offset = 0.6;

/* The sine of the steepest angle to the hinge at which an edge is still the thing to hold. */
static const double steepest_edge = 0.55;

static Outline
outline_flap (SheetScene *scene, const PleatFlap *flap, Line hinge)
{
  if (pleat_flap_takes_all (flap))
    return hull_of_stack (sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE), &hinge);

  const size_t count = pleat_paper_count_facets (sheet_scene_get_paper (scene));
  g_autofree bool *moves = g_new (bool, count);

  for (size_t i = 0; i < count; i++)
    moves[i] = pleat_flap_takes_facet (flap, i);

  g_auto (Stack) moving = stack_survey (sheet_scene_get_source (scene), PLEAT_FROM_ABOVE, moves);

  return hull_of_stack (&moving, &hinge);
}

/* The corner that the move holds, or else the one farthest from the hinge. */
static Point
choose_corner (const FoldReading *self, const PleatPaper *paper, const PleatMove *fold)
{
  PleatSpot held;
  const gboolean has_held = pleat_move_count_spots (fold) > 0 &&
                            pleat_paper_locate (paper, pleat_move_get_spot (fold, 0), &held);
  Point farthest = self->flap.corners[0].at;

  for (guint i = 0; i < self->flap.count; i++) {
    const Point corner = self->flap.corners[i].at;

    if (has_held && point_distance (corner, point_of_spot (held)) < SAME_PLACE)
      return corner;
    if (line_distance (self->hinge, corner) > line_distance (self->hinge, farthest))
      farthest = corner;
  }
  return farthest;
}

static gboolean
are_opposite (PleatSide a, PleatSide b)
{
  return abs ((int) a - (int) b) == PLEAT_LEFT - PLEAT_RIGHT;
}

static void
hold_corner (FoldReading *self, const PaperBefore *before, Point corner)
{
  const Box bounds = outline_get_bounds (&before->hull);
  const Point landing = line_mirror (self->hinge, corner);
  PleatSide far_side;

  self->held = corner;
  self->hold =
      box_find_side (bounds, corner, least_corner_offset, &self->side) ? HOLD_CORNER : HOLD_MARKED;
  self->goal = goal_of_point (before, landing);
  if (self->hold == HOLD_CORNER && self->goal == GOAL_CORNER &&
      box_find_side (bounds, landing, least_corner_offset, &far_side) &&
      are_opposite (self->side, far_side))
    self->goal = GOAL_OPPOSITE;
}

/* An edge that slants at all is called by a corner's name: "the top left edge". */
static PleatSide
name_edge (Point outwards)
{
  const double across = fabs (outwards.x) < SAME_PLACE ? 0 : copysign (1, outwards.x);
  const double down = fabs (outwards.y) < SAME_PLACE ? 0 : copysign (1, outwards.y);
  PleatSide side = PLEAT_RIGHT;

  box_find_side ((Box){ -1, -1, 1, 1 }, (Point){ across, down }, 0, &side);
  return side;
}

static gboolean
is_on_rim (const PaperBefore *before, Point point)
{
  return fabs (outline_measure_depth (&before->hull, point)) < SAME_PLACE;
}

static void
hold_edge (FoldReading *self, const PaperBefore *before, Point from, Point to)
{
  self->held = point_lerp (from, to, 0.5);
  self->side = name_edge (line_through (from, to).normal);
  self->hold = is_on_rim (before, self->held) ? HOLD_EDGE : HOLD_MARKED;
  self->goal =
      goal_of_edge (before, line_mirror (self->hinge, from), line_mirror (self->hinge, to));
}

/* Chooses whether the sentence names the corner or one of the two edges at that corner:
 * - An edge parallel to the hinge is named, as in "Fold the right edge over."
 * - Otherwise, if the corner lands on another corner or on the centre, the corner is named.
 * - Otherwise, the longer edge that lands along a line gives the goal. That edge is named too if it
 *   slants gently and is folded over, as in a kite. The dot stays on the corner.
 * A reverse fold always names its corner. */
static void
choose_hold (FoldReading *self, const PaperBefore *before, Point corner)
{
  const gboolean reverses = pleat_verb_reverses (self->verb);
  double longest = 0;

  hold_corner (self, before, corner);

  const gboolean has_plain_goal =
      self->goal == GOAL_OPPOSITE || self->goal == GOAL_CORNER || self->goal == GOAL_CENTRE;

  for (guint i = 0; i < self->flap.count; i++) {
    const Point from = self->flap.corners[i].at;
    const Point to = outline_get_end (&self->flap, i);
    const double length = point_distance (from, to);
    const double rise = fabs (line_distance (self->hinge, from) - line_distance (self->hinge, to));
    const gboolean is_steep = rise > steepest_edge * length;
    FoldReading edge = *self;

    if (MIN (point_distance (from, corner), point_distance (to, corner)) > 0 || length <= longest)
      continue;
    hold_edge (&edge, before, from, to);
    if (rise < SAME_PLACE && !reverses) {
      if (edge.hold == HOLD_EDGE && !side_is_corner (edge.side) && edge.goal == GOAL_ALONG_EDGE &&
          is_on_rim (before, line_mirror (self->hinge, edge.held)))
        edge.goal = GOAL_OPPOSITE;
      *self = edge;
      return;
    }
    /* An edge square to the hinge always lands along itself. */
    if (has_plain_goal || edge.goal == GOAL_NONE || length - rise < SAME_PLACE ||
        (is_steep && edge.goal == GOAL_ALONG_EDGE))
      continue;
    longest = length;
    self->goal = edge.goal;
    if (!reverses && self->verb != PLEAT_VERB_UNDER && !is_steep && edge.hold == HOLD_EDGE &&
        side_is_corner (edge.side)) {
      self->hold = HOLD_EDGE;
      self->side = edge.side;
    }
  }
}

static Layers
count_layers (const PleatPaper *paper, const PleatFlap *flap, Point point)
{
  Layers layers = { 0 };

  for (size_t i = 0; i < pleat_paper_count_facets (paper); i++) {
    if (!pleat_paper_facet_holds (paper, i, spot_of_point (point)))
      continue;
    if (pleat_flap_takes_facet (flap, i))
      layers.moving++;
    else if (layers.moving > 0)
      layers.above++;
    else
      layers.below++;
  }
  return layers;
}

/* Layers are counted near the held spot. If all of them move there, but some stay in the flap's
 * middle, they are counted in the middle. */
static Layers
read_layers (const FoldReading *self, const PleatPaper *paper, const PleatFlap *flap)
{
  /* Off the flap's lines of symmetry, where two facets side by side would both count. */
  const Point inside =
      point_lerp (point_lerp (outline_get_centre (&self->flap), self->flap.corners[0].at, 0.013),
                  self->flap.corners[1].at, 0.029);
  const Layers near = count_layers (paper, flap, point_lerp (self->held, inside, 0.1));

  if (pleat_flap_takes_all (flap) || (near.moving > 0 && near.above + near.below > 0))
    return near;

  const Layers far = count_layers (paper, flap, inside);

  return far.moving > 0 && far.above + far.below > 0 ? far : near;
}

static Twin
tell_twins_apart (const FoldReading *self, const PleatPaper *paper, const PleatFlap *flap)
{
  const Layers at_tip = count_layers (paper, flap, self->held);
  const Point inwards = point_along (outline_get_centre (&self->flap), self->held, -1);

  if (self->hold != HOLD_CORNER || at_tip.above + at_tip.below == 0 ||
      self->layers.above + self->layers.below > 0 || fabs (inwards.x) > fabs (inwards.y) ||
      fabs (inwards.x) < SAME_PLACE)
    return TWIN_NONE;
  return inwards.x < 0 ? TWIN_LEFT : TWIN_RIGHT;
}

/* The spine is made of the folds in the flap that join its two halves. */
static Point
find_spine (const FoldReading *self, const PleatPaper *paper, const PleatFlap *flap)
{
  const size_t split = pleat_flap_get_split (flap);
  PleatMesh *mesh = NULL;
  Box spine = BOX_EMPTY;

  require_ok (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const size_t lower = pleat_mesh_get_edge_face (mesh, i, 0);
    const size_t upper = pleat_mesh_get_edge_face (mesh, i, 1);
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const Point ends[] = { point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[0]).desk),
                           point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[1]).desk) };
    const double reach[] = { line_distance (self->hinge, ends[0]),
                             line_distance (self->hinge, ends[1]) };

    if (upper == PLEAT_NO_FACET || lower >= split || upper < split ||
        !pleat_flap_takes_facet (flap, lower) || MAX (reach[0], reach[1]) < SAME_PLACE)
      continue;
    for (int end = 0; end < 2; end++)
      spine = box_including (
          spine, reach[end] >= 0 ? ends[end]
                                 : point_lerp (ends[0], ends[1], reach[0] / (reach[0] - reach[1])));
  }
  pleat_mesh_free (mesh);
  return spine.left <= spine.right ? box_centre (spine) : self->held;
}

/* A diagonal fold is counted along the edges, so only from a corner of the grid's frame. */
static double
count_squares (const FoldReading *self, const SheetScene *scene, const PleatMove *fold)
{
  const Polygon frame = polygon_of_box (sheet_scene_get_frame (scene));
  const double reach = line_distance (self->hinge, self->held);
  PleatStep step;

  if (sheet_scene_get_look (scene).is_plain || !pleat_move_get_step (fold, &step) ||
      self->side != step.fold.side)
    return 0;
  if (self->hold == HOLD_EDGE)
    return !side_is_corner (step.fold.side) ? reach : 0;
  for (guint i = 0; side_is_corner (step.fold.side) && i < frame.count; i++)
    if (point_distance (frame.corners[i], self->held) < SAME_PLACE)
      return (double) step.fold.distance / PLEAT_UNIT;
  return 0;
}

static void
read_flap (FoldReading *self, SheetScene *scene, const PleatMove *fold, const PleatFlap *flap)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  g_auto (Outline) hull = hull_of_stack (stack, NULL);
  const PaperBefore before = { .stack = stack, .hull = hull };

  choose_hold (self, &before, choose_corner (self, paper, fold));
  if (pleat_verb_reverses (self->verb))
    self->spine = find_spine (self, paper, flap);
  else if (self->goal != GOAL_OPPOSITE && pleat_flap_takes_all (flap) &&
           fold_halves_paper (&before, &self->flap, self->hinge))
    self->goal = GOAL_HALF;
  self->layers = read_layers (self, paper, flap);
  self->twin = tell_twins_apart (self, paper, flap);
  self->squares = count_squares (self, scene, fold);
}

FoldReading
fold_read (SheetScene *scene, const PleatMove *fold)
{
  PleatFlap *flap = NULL;

  require_ok (pleat_flap_new (sheet_scene_get_paper (scene), fold, &flap));

  FoldReading self = { .verb = pleat_move_get_verb (fold),
                       .effect = pleat_flap_get_effect (flap),
                       .hinge = line_of_hinge (pleat_flap_get_hinge (flap)) };

  self.flap = outline_flap (scene, flap, self.hinge);
  if (self.flap.count >= 3)
    read_flap (&self, scene, fold, flap);
  else
    outline_clear (&self.flap);
  pleat_flap_free (flap);
  return self;
}

void
fold_reading_clear (FoldReading *reading)
{
  outline_clear (&reading->flap);
}
