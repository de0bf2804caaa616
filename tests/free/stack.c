#include "stack.h"

#include <math.h>

typedef enum {
  NOT_BETWEEN,     /* the third is not between the first two */
  NOT_INTERLEAVED, /* of the last two, both or neither are between the first two */
  SAME_ORDER,      /* the first is to the third as the second is to the fourth */
} RuleKind;

typedef struct {
  RuleKind kind;
  guint facets[4];
} Rule;

Facet
make_facet (const Polygon *flat, PleatPose pose)
{
  Facet facet = {
    .flat = *flat, .desk = *flat, .flat_bounds = polygon_bounds (flat), .pose = pose
  };

  for (guint i = 0; i < flat->count; i++)
    facet.desk.corners[i] = pleat_pose_apply (pose, flat->corners[i]);
  return facet;
}

GArray *
list_facets (const PleatPaper *paper)
{
  GArray *facets = g_array_new (FALSE, FALSE, sizeof (Facet));
  g_autoptr (PleatMesh) mesh = NULL;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (size_t face = 0; face < pleat_mesh_count_faces (mesh); face++) {
    Polygon flat = { .count = (guint) pleat_mesh_count_corners (mesh, face) };

    g_assert_cmpuint (flat.count, <=, MOST_CORNERS);
    for (guint i = 0; i < flat.count; i++)
      flat.corners[i] =
          pleat_mesh_get_vertex (mesh, pleat_mesh_get_corner_vertex (mesh, face, i)).flat;

    const Facet facet = make_facet (&flat, pleat_paper_get_pose (paper, face));

    g_array_append_val (facets, facet);
  }
  return facets;
}

gboolean
facet_shows_front (const Facet *facet)
{
  return facet->pose.across.x * facet->pose.down.y - facet->pose.across.y * facet->pose.down.x > 0;
}

static void
add_joins (GArray *joins, const GArray *facets, guint a, guint b)
{
  const Facet *first = facet_at (facets, a);
  const Facet *second = facet_at (facets, b);

  for (guint i = 0; i < first->flat.count; i++)
    for (guint j = 0; j < second->flat.count; j++) {
      Segment shared;

      if (!segments_share (polygon_side (&first->flat, i), polygon_side (&second->flat, j), 1e-10,
                           1e-7, &shared))
        continue;

      const Join join = { .facets = { a, b },
                          .desk = { .from = pleat_pose_apply (first->pose, shared.from),
                                    .to = pleat_pose_apply (first->pose, shared.to) },
                          .is_flat = facet_shows_front (first) == facet_shows_front (second) };

      g_array_append_val (joins, join);
    }
}

GArray *
list_joins (const GArray *facets)
{
  GArray *joins = g_array_new (FALSE, FALSE, sizeof (Join));

  for (guint b = 0; b < facets->len; b++)
    for (guint a = 0; a < b; a++)
      if (bounds_meet (facet_at (facets, a)->flat_bounds, facet_at (facets, b)->flat_bounds))
        add_joins (joins, facets, a, b);
  return joins;
}

static gboolean
lies_right_of (const GArray *facets, guint facet, Segment line)
{
  return segment_offset (line, polygon_centre (&facet_at (facets, facet)->desk)) > 0;
}

/* Two joins along one stretch. */
static void
add_rule_for_pair (GArray *rules, const GArray *facets, const Join *first, const Join *second)
{
  const Join *a = first->is_flat ? second : first;
  const Join *b = first->is_flat ? first : second;
  const gboolean starts_on_same_side = lies_right_of (facets, a->facets[0], a->desk) ==
                                       lies_right_of (facets, b->facets[0], a->desk);
  Rule rule = { .kind = NOT_INTERLEAVED,
                .facets = { a->facets[0], a->facets[1], b->facets[!starts_on_same_side],
                            b->facets[starts_on_same_side] } };

  if (b->is_flat)
    rule.kind = a->is_flat ? SAME_ORDER : NOT_BETWEEN;
  if (b->is_flat || starts_on_same_side)
    g_array_append_val (rules, rule);
}

static gboolean
is_wide (const GArray *facets, guint facet)
{
  return polygon_width (&facet_at (facets, facet)->flat) > STACK_MARGIN;
}

GArray *
list_rules (const GArray *facets)
{
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GArray) joins = list_joins (facets);

  for (guint i = joins->len; i-- > 0;)
    if (!is_wide (facets, g_array_index (joins, Join, i).facets[0]) ||
        !is_wide (facets, g_array_index (joins, Join, i).facets[1]))
      g_array_remove_index_fast (joins, i);

  for (guint i = 0; i < joins->len; i++) {
    const Join *join = &g_array_index (joins, Join, i);
    Segment shared;

    for (guint other = 0; other < facets->len; other++) {
      const Rule rule = { .kind = NOT_BETWEEN,
                          .facets = { join->facets[0], join->facets[1], other } };

      if (polygon_covers (&facet_at (facets, other)->desk, join->desk, STACK_MARGIN) > STACK_MARGIN)
        g_array_append_val (rules, rule);
    }
    for (guint j = 0; j < i; j++)
      if (segments_share (join->desk, g_array_index (joins, Join, j).desk, PLEAT_TOLERANCE,
                          STACK_MARGIN, &shared))
        add_rule_for_pair (rules, facets, join, &g_array_index (joins, Join, j));
  }
  return rules;
}

static gboolean
rule_holds (const Rule *rule, const guint *heights)
{
  const guint a = heights[rule->facets[0]];
  const guint b = heights[rule->facets[1]];
  const guint c = heights[rule->facets[2]];
  const guint d = heights[rule->facets[3]];

  switch (rule->kind) {
  case NOT_BETWEEN:
    return (c < a) == (c < b);
  case NOT_INTERLEAVED:
    return ((c < a) == (c < b)) == ((d < a) == (d < b));
  case SAME_ORDER:
    return (a < c) == (b < d);
  }
  g_assert_not_reached ();
}

gboolean
rules_hold (const GArray *rules, const guint *heights)
{
  for (guint i = 0; i < rules->len; i++)
    if (!rule_holds (&g_array_index (rules, Rule, i), heights))
      return FALSE;
  return TRUE;
}

gboolean
stack_is_valid (const GArray *facets)
{
  g_autoptr (GArray) rules = list_rules (facets);
  g_autofree guint *heights = g_new (guint, facets->len);

  for (guint i = 0; i < facets->len; i++)
    heights[i] = i;
  return rules_hold (rules, heights);
}
