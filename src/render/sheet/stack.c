#include "stack.h"

/* A polygon keeps room for the corners that clipping adds. */
enum {
  MOST_CORNERS = POLYGON_MAX_CORNERS - 4,
  BATCHES_OF_A_KIND = 4,
  MOST_FACETS_COMPARED = 400,
};

/* Room that is used again for each facet. */
typedef struct {
  StackSource source;
  Stack stack;
  GArray *spots, *neighbours;
  GHashTable *crowding; /* how many holes each square has had */
} Layout;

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

/* They are sorted from top to bottom, so that a facet can find its own quickly. */
GArray *
list_creases (const PleatPaper *paper)
{
  GArray *creases = g_array_new (FALSE, FALSE, sizeof (Crease));
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const Crease crease = {
      .from = point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat),
      .to = point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat),
      .kind = edge.kind,
    };

    if (edge.kind != PLEAT_EDGE_BORDER)
      g_array_append_val (creases, crease);
  }
  pleat_mesh_free (mesh);
  g_array_sort (creases, compare_heights);
  return creases;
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
  const double step = 1e-4 / point_distance (crease->from, crease->to);

  return polygon_holds (&facet->outline.polygon,
                        point_along (find_middle (crease), across, step)) &&
         polygon_holds (&facet->outline.polygon, point_along (find_middle (crease), across, -step));
}

/* A valley on the front is a mountain on the back. */
static PleatEdgeKind
as_seen_from (PleatEdgeKind kind, PleatFace face)
{
  if (face == PLEAT_FRONT || kind == PLEAT_EDGE_FLAT)
    return kind;
  return kind == PLEAT_EDGE_VALLEY ? PLEAT_EDGE_MOUNTAIN : PLEAT_EDGE_VALLEY;
}

static void
collect_creases (Layout *self, Facet *facet)
{
  const GArray *opened = self->source.creases;
  const Polygon *polygon = &facet->outline.polygon;
  Box flat = BOX_EMPTY;

  for (guint i = 0; i < polygon->count; i++)
    flat = box_including (
        flat, point_of_spot (pleat_pose_undo (facet->pose, spot_of_point (polygon->corners[i]))));

  const guint end = count_creases_above (opened, flat.bottom);

  facet->first_crease = self->stack.creases->len;
  for (guint i = count_creases_above (opened, flat.top); i < end; i++) {
    const Crease *crease = &g_array_index (opened, Crease, i);

    if (!box_holds (flat, find_middle (crease)))
      continue;

    const Crease placed = {
      .from = point_of_spot (pleat_pose_apply (facet->pose, spot_of_point (crease->from))),
      .to = point_of_spot (pleat_pose_apply (facet->pose, spot_of_point (crease->to))),
      .kind = as_seen_from (crease->kind, facet->face),
    };

    if (runs_inside (facet, &placed))
      g_array_append_val (self->stack.creases, placed);
  }
  facet->crease_count = self->stack.creases->len - facet->first_crease;
}

/* Squares are coloured like a chessboard of four colours, so two of a colour are a square apart.
 * Holes on the half-cell grid have a square each. Others may share one, and then take turns. */
static guint
choose_batch (Layout *self, Point centre)
{
  const gboolean is_on_grid = fmod (centre.x, 0.5) == 0 && fmod (centre.y, 0.5) == 0;
  const double side = is_on_grid ? 0.5 : 2 * PLEAT_HOLE_RADIUS;
  const guint column = (guint) (int) floor (centre.x / side);
  const guint row = (guint) (int) floor (centre.y / side);
  gpointer square = GUINT_TO_POINTER (row << 16 ^ column);
  guint turn = 0;

  if (!is_on_grid) {
    turn = GPOINTER_TO_UINT (g_hash_table_lookup (self->crowding, square)) + 1;
    g_hash_table_insert (self->crowding, square, GUINT_TO_POINTER (turn));
  }
  return turn * BATCHES_OF_A_KIND + row % 2 * 2 + column % 2;
}

static int
compare_batches (const void *a, const void *b)
{
  return (int) ((const Hole *) a)->batch - (int) ((const Hole *) b)->batch;
}

static void
collect_holes (Layout *self, Facet *facet)
{
  const size_t most = pleat_paper_count_holes (self->source.paper);
  GArray *holes = self->stack.holes;

  g_array_set_size (self->spots, (guint) most);
  g_hash_table_remove_all (self->crowding);
  facet->first_hole = holes->len;
  facet->hole_count = (guint) pleat_paper_get_holes (self->source.paper, facet->index,
                                                     (PleatSpot *) self->spots->data, most);
  for (guint i = 0; i < facet->hole_count; i++) {
    const Point centre = point_of_spot (g_array_index (self->spots, PleatSpot, i));
    const Hole hole = { .centre = centre, .batch = choose_batch (self, centre) };

    g_array_append_val (holes, hole);
  }
  if (facet->hole_count > 1)
    qsort (&g_array_index (holes, Hole, facet->first_hole), facet->hole_count, sizeof (Hole),
           compare_batches);
}

static guint
read_corners (Layout *self, size_t index)
{
  const PleatPaper *paper = self->source.paper;
  const guint count = (guint) pleat_paper_get_corners (paper, index, NULL, 0);

  g_array_set_size (self->spots, count);
  g_array_set_size (self->neighbours, count);
  pleat_paper_get_corners (paper, index, (PleatSpot *) self->spots->data, count);
  pleat_paper_get_flat_neighbours (paper, index, (size_t *) self->neighbours->data, count);
  return count;
}

static void
add_corner (Layout *self, Outline *outline, guint corner, gboolean starts_seam)
{
  const gboolean is_flat = g_array_index (self->neighbours, size_t, corner) != PLEAT_NO_FACET;
  const SideKind kind = is_flat ? SIDE_CREASE : SIDE_EDGE;

  self->stack.has_flat_creases |= is_flat || starts_seam;
  outline->sides[outline->polygon.count] = (guint8) (starts_seam ? SIDE_SEAM : kind);
  outline->polygon.corners[outline->polygon.count++] =
      point_of_spot (g_array_index (self->spots, PleatSpot, corner));
}

/* One with too many corners for a polygon becomes a fan of pieces from its first corner. */
static void
add_facet (Layout *self, PleatShownFacet shown, PleatVantage vantage)
{
  const PleatPose pose = pleat_paper_get_pose (self->source.paper, shown.facet);
  const gboolean front_shows =
      (pleat_pose_get_face_up (pose) == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);
  Facet facet = { .pose = pose,
                  .face = front_shows ? PLEAT_FRONT : PLEAT_BACK,
                  .index = shown.facet,
                  .hidden = (guint) shown.hidden,
                  .height = (guint) shown.height };

  if (pleat_paper_count_holes (self->source.paper) > 0)
    collect_holes (self, &facet);

  const guint count = read_corners (self, shown.facet);

  for (guint first = 1; first + 1 < count; first += MOST_CORNERS - 2) {
    const guint last = MIN (first + MOST_CORNERS - 2, count - 1);

    facet.outline.polygon.count = 0;
    add_corner (self, &facet.outline, 0, first > 1);
    for (guint corner = first; corner <= last; corner++)
      add_corner (self, &facet.outline, corner, corner == last && last < count - 1);
    if (self->source.creases)
      collect_creases (self, &facet);
    g_array_append_val (self->stack.facets, facet);
  }
}

Stack
stack_lay_out (StackSource source, PleatVantage vantage, const PleatShownFacet *shown, size_t count)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (PleatSpot));
  g_autoptr (GArray) neighbours = g_array_new (FALSE, FALSE, sizeof (size_t));
  g_autoptr (GHashTable) crowding = g_hash_table_new (NULL, NULL);
  Layout self = {
    .source = source,
    .stack = { .facets = g_array_sized_new (FALSE, FALSE, sizeof (Facet), (guint) count),
               .holes = g_array_new (FALSE, FALSE, sizeof (Hole)),
               .creases = g_array_new (FALSE, FALSE, sizeof (Crease)),
               .look = source.look },
    .spots = spots,
    .neighbours = neighbours,
    .crowding = crowding,
  };

  for (size_t i = 0; i < count; i++)
    add_facet (&self, shown[i], vantage);
  return self.stack;
}

/* A side without length has no direction to measure from. */
static gboolean
has_sound_sides (const Polygon *polygon)
{
  for (guint i = 0; i < polygon->count; i++)
    if (point_distance (polygon->corners[i], polygon->corners[(i + 1) % polygon->count]) < 1e-3)
      return FALSE;
  return TRUE;
}

Outline
facet_clip (const Facet *facet, const Line *keep)
{
  return keep && !facet->stays ? outline_clip (&facet->outline, *keep) : facet->outline;
}

/* The library leaves out a facet that one other hides. In a model, most are hidden by several. The
 * grid's survey is exact already. */
void
stack_drop_hidden (const Stack *stack, const Line *keep)
{
  GArray *facets = stack->facets;

  if (!(stack->look.is_plain || stack->has_flat_creases) || facets->len > MOST_FACETS_COMPARED)
    return;

  g_autofree Outline *covers = g_new (Outline, facets->len);
  guint cover_count = 0;

  for (guint i = facets->len; i-- > 0;) {
    const Outline part = facet_clip (stack_get_facet (stack, i), keep);

    if (part.polygon.count == 0 || outline_is_hidden (&part, covers, cover_count))
      g_array_remove_index (facets, i);
    else if (stack_get_facet (stack, i)->hole_count == 0 && has_sound_sides (&part.polygon))
      covers[cover_count++] = part;
  }
}

Stack
stack_survey (StackSource source, PleatVantage vantage, const bool *among)
{
  g_autofree PleatShownFacet *shown = NULL;
  size_t count = 0;

  require_ok (pleat_paper_survey (source.paper, vantage, among, &shown, &count));

  const Stack stack = stack_lay_out (source, vantage, shown, count);

  stack_drop_hidden (&stack, NULL);
  return stack;
}

void
stack_clear (Stack *stack)
{
  g_clear_pointer (&stack->facets, g_array_unref);
  g_clear_pointer (&stack->holes, g_array_unref);
  g_clear_pointer (&stack->creases, g_array_unref);
}
