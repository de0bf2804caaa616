#include "flat-creases.h"

enum {
  GROUP_SIZE = 32
};

/* A crease is inside an outline where there is paper this far to both sides of it. */
static const double clearance = 10 * PLEAT_TOLERANCE;

/* The lines are sorted from top to bottom, so that a group of them can be ruled out by its box. */
struct FlatCreases {
  GArray *lines; /* Segment */
  Box *groups;
};

/* Where a rim crosses a line that runs just to the left of a crease, or just to its right. */
typedef struct {
  double position; /* from 0 at the crease's start to 1 at its end */
  gboolean is_right;
} RimCrossing;

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  const Segment *first = a;
  const Segment *second = b;

  return compare_numbers (first->from.y + first->to.y, second->from.y + second->to.y);
}

FlatCreases *
flat_creases_new (const PleatPaper *paper)
{
  FlatCreases *self = g_atomic_rc_box_new (FlatCreases);
  g_autofree PleatSpot *ends = NULL;
  size_t count = 0;

  require_ok (pleat_paper_list_flat_creases (paper, &ends, &count));
  self->lines = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Segment)), (guint) count);
  self->groups = g_new (Box, count / GROUP_SIZE + 1);
  for (size_t i = 0; i < count; i++)
    g_array_index (self->lines, Segment, i) =
        (Segment){ { ends[2 * i].x, ends[2 * i].y }, { ends[2 * i + 1].x, ends[2 * i + 1].y } };
  g_array_sort (self->lines, compare_heights);
  for (size_t i = 0; i < count; i++) {
    const Segment line = g_array_index (self->lines, Segment, i);
    Box *group = &self->groups[i / GROUP_SIZE];

    *group = box_including (box_including (i % GROUP_SIZE == 0 ? BOX_EMPTY : *group, line.from),
                            line.to);
  }
  return self;
}

FlatCreases *
flat_creases_ref (FlatCreases *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  const FlatCreases *self = data;

  g_array_unref (self->lines);
  g_free (self->groups);
}

void
flat_creases_unref (FlatCreases *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return compare_numbers (((const RimCrossing *) a)->position, ((const RimCrossing *) b)->position);
}

static void
find_crossings (Segment crease, const Outline *outline, GArray *crossings)
{
  const Line line = line_through (crease.from, crease.to);
  const Point way = point_along (crease.to, crease.from, -1);

  g_array_set_size (crossings, 0);
  for (guint i = 0; i < outline->count; i++)
    for (int side = -1; side <= 1; side += 2) {
      const Point from = outline->corners[i].at;
      const Point to = outline_get_end (outline, i);
      const double here = line_distance (line, from) - side * clearance;
      const double there = line_distance (line, to) - side * clearance;

      if ((here > 0) == (there > 0))
        continue;

      const Point at = point_along (point_lerp (from, to, here / (here - there)), crease.from, -1);
      const RimCrossing crossing = { .position = point_dot (at, way) / point_dot (way, way),
                                     .is_right = side > 0 };

      g_array_append_val (crossings, crossing);
    }
  g_array_sort (crossings, compare_positions);
}

/* Each crossing takes its side of the line onto the paper, or off it again. */
static void
add_stretches (Segment line, const GArray *crossings, GPtrArray *creases)
{
  gboolean has_paper[2] = { FALSE, FALSE };

  for (guint i = 0; i + 1 < crossings->len; i++) {
    const RimCrossing *crossing = &g_array_index (crossings, RimCrossing, i);
    const Crease stretch = {
      .from = point_lerp (line.from, line.to, CLAMP (crossing[0].position, 0, 1)),
      .to = point_lerp (line.from, line.to, CLAMP (crossing[1].position, 0, 1)),
      .kind = PLEAT_EDGE_FLAT,
    };

    has_paper[crossing->is_right] ^= TRUE;
    if (has_paper[0] && has_paper[1] && !point_is_near (stretch.from, stretch.to, clearance))
      g_ptr_array_add (creases, g_memdup2 (&stretch, sizeof stretch));
  }
}

void
flat_creases_collect (const FlatCreases *self, const Outline *flat, GPtrArray *creases)
{
  const Box bounds = box_grown (outline_get_bounds (flat), -clearance);
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (RimCrossing));

  for (guint first = 0; first < self->lines->len; first += GROUP_SIZE) {
    if (!box_meets (self->groups[first / GROUP_SIZE], bounds))
      continue;
    for (guint i = first; i < MIN (first + GROUP_SIZE, self->lines->len); i++) {
      const Segment crease = g_array_index (self->lines, Segment, i);

      if (!box_meets (box_of_segment (crease), bounds))
        continue;
      find_crossings (crease, flat, crossings);
      add_stretches (crease, crossings, creases);
    }
  }
}
