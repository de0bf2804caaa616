#include "plain-fold.h"

#include <math.h>

typedef struct {
  guint source; /* the facet that it is a part of */
  gboolean is_beyond, moves;
} Part;

/* The two arrays of parts run side by side. */
typedef struct {
  PleatVerb verb;
  PleatHinge hinge;
  GArray *shapes;
  Part *parts;
} Parts;

static double
offset_from (PleatHinge hinge, PleatSpot spot)
{
  return hinge.normal.x * spot.x + hinge.normal.y * spot.y - hinge.offset;
}

static PleatSpot
mirror (PleatHinge hinge, PleatSpot spot)
{
  const double offset = offset_from (hinge, spot);

  return (PleatSpot){ spot.x - 2 * offset * hinge.normal.x, spot.y - 2 * offset * hinge.normal.y };
}

static gboolean
holds (const Facet *facet, PleatSpot flat)
{
  return polygon_depth (&facet->flat, flat) > -1e-8;
}

static PleatStatus
find_hinge (const GArray *facets, const PleatMove *move, PleatHinge *hinge)
{
  const size_t count = pleat_move_count_spots (move);
  PleatSpot places[3] = { 0 };

  for (size_t i = 0; i < count; i++) {
    guint facet = 0;

    while (facet < facets->len && !holds (facet_at (facets, facet), pleat_move_get_spot (move, i)))
      facet++;
    if (facet == facets->len)
      return PLEAT_ERROR_NO_PAPER_THERE;
    places[i] = pleat_pose_apply (facet_at (facets, facet)->pose, pleat_move_get_spot (move, i));
  }

  const Segment pair = { .from = places[count == 3], .to = places[1 + (count == 3)] };
  const double length = distance_between (pair.from, pair.to);
  const PleatSpot way = { (pair.to.x - pair.from.x) / length, (pair.to.y - pair.from.y) / length };
  const PleatSpot middle = segment_point (pair, 0.5);

  if (length < PLEAT_TOLERANCE)
    return PLEAT_ERROR_POINTS_TOGETHER;
  *hinge = (PleatHinge){ .normal = count == 2 ? way : (PleatSpot){ way.y, -way.x } };
  hinge->offset = offset_from (*hinge, middle);
  if (offset_from (*hinge, places[0]) < 0)
    *hinge =
        (PleatHinge){ .normal = { -hinge->normal.x, -hinge->normal.y }, .offset = -hinge->offset };
  return offset_from (*hinge, places[0]) < PLEAT_TOLERANCE ? PLEAT_ERROR_POINT_ON_LINE : PLEAT_OK;
}

/* Divides each facet that is marked in `which`, or all of them. */
static Parts
divide (const GArray *facets, const gboolean *which, PleatVerb verb, PlainFold *fold)
{
  const Parts self = { .verb = verb,
                       .hinge = fold->hinge,
                       .shapes = g_array_new (FALSE, FALSE, sizeof (Facet)),
                       .parts = g_new0 (Part, 2 * facets->len) };

  for (guint i = 0; i < 2 * facets->len; i++) {
    const Facet *facet = facet_at (facets, i / 2);
    const gboolean is_beyond = i % 2 == 1;
    double offsets[MOST_CORNERS];

    for (guint corner = 0; corner < facet->desk.count; corner++) {
      const double offset = offset_from (fold->hinge, facet->desk.corners[corner]);

      fold->is_close_call |= fabs (offset) > 1e-7 && fabs (offset) < 1e-2;
      offsets[corner] = fabs (offset) < PLEAT_TOLERANCE ? 0 : is_beyond ? offset : -offset;
      if (which && !which[i / 2])
        offsets[corner] = is_beyond ? -1 : 1;
    }

    const Polygon flat = polygon_clip (&facet->flat, offsets);
    const Facet part = make_facet (&flat, facet->pose);

    if (flat.count < 3 || polygon_width (&flat) < 1e-7)
      continue;
    self.parts[self.shapes->len] =
        (Part){ .source = i / 2, .is_beyond = is_beyond, .moves = which && is_beyond };
    g_array_append_val (self.shapes, part);
  }
  return self;
}

static void
parts_clear (Parts *self)
{
  g_array_unref (self->shapes);
  g_free (self->parts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

static gboolean
is_in_the_way (const Parts *self, guint part)
{
  gboolean lies_on_one = FALSE;
  gboolean lies_beneath_one = FALSE;

  for (guint other = 0; other < self->shapes->len; other++) {
    if (!self->parts[other].moves)
      continue;

    const Polygon shared = polygon_intersect (&facet_at (self->shapes, part)->desk,
                                              &facet_at (self->shapes, other)->desk);

    if (polygon_width (&shared) > PLEAT_TOLERANCE)
      *(other < part ? &lies_on_one : &lies_beneath_one) = TRUE;
  }
  if (self->verb == PLEAT_VERB_OVER || self->verb == PLEAT_VERB_CREASE)
    return lies_on_one;
  return lies_beneath_one && (lies_on_one || self->verb == PLEAT_VERB_UNDER);
}

static gboolean
is_joined_to_flap (const Parts *self, const GArray *joins, guint part)
{
  for (guint i = 0; i < joins->len; i++) {
    const Join *join = &g_array_index (joins, Join, i);

    for (int end = 0; end < 2; end++)
      if (join->facets[end] == part && self->parts[join->facets[!end]].moves &&
          offset_from (self->hinge, segment_point (join->desk, 0.5)) > PLEAT_TOLERANCE)
        return TRUE;
  }
  return FALSE;
}

static void
find_what_moves (const GArray *facets, const PleatMove *move, PlainFold *fold)
{
  g_auto (Parts) self = divide (facets, NULL, pleat_move_get_verb (move), fold);
  g_autoptr (GArray) joins = list_joins (self.shapes);

  for (gboolean has_grown = TRUE; has_grown;) {
    has_grown = FALSE;
    for (guint i = 0; i < self.shapes->len; i++)
      if (self.parts[i].is_beyond && !self.parts[i].moves &&
          (pleat_move_get_reach (move) == PLEAT_ALL_LAYERS ||
           holds (facet_at (self.shapes, i), pleat_move_get_spot (move, 0)) ||
           is_joined_to_flap (&self, joins, i) || is_in_the_way (&self, i)))
        has_grown = self.parts[i].moves = TRUE;
  }
  for (guint i = 0; i < self.shapes->len; i++)
    if (self.parts[i].is_beyond)
      (self.parts[i].moves ? fold->takes : fold->leaves)[self.parts[i].source] = TRUE;
}

static void
mirror_flap (const Parts *self)
{
  const PleatHinge through_origin = { .normal = self->hinge.normal, .offset = 0 };

  for (guint i = 0; i < self->shapes->len; i++) {
    Facet *part = &g_array_index (self->shapes, Facet, i);

    if (self->parts[i].moves)
      *part = make_facet (&part->flat,
                          (PleatPose){ .origin = mirror (self->hinge, part->pose.origin),
                                       .across = mirror (through_origin, part->pose.across),
                                       .down = mirror (through_origin, part->pose.down) });
  }
}

/* In an order, `r` is the rest and `f` the flap, and capitals are above the split. */
static void
find_heights (const Parts *self, guint split, guint *heights)
{
  static const char *const orders[] = {
    [PLEAT_VERB_OVER] = "rRFf",    [PLEAT_VERB_UNDER] = "FfrR",  [PLEAT_VERB_INSIDE] = "rfFR",
    [PLEAT_VERB_OUTSIDE] = "frRF", [PLEAT_VERB_CREASE] = "rRFf",
  };
  const guint count = self->shapes->len;
  guint height = 0;

  for (const char *block = orders[self->verb]; *block; block++)
    for (guint i = 0; i < count; i++) {
      const guint part = g_ascii_tolower (*block) == 'f' ? count - 1 - i : i;

      if (*block == "rRfF"[2 * self->parts[part].moves + (self->parts[part].source >= split)])
        heights[part] = height++;
    }
}

/* Parts that meet at flat creases are one layer, which lies at the height of the lowest. */
static guint *
find_layers (const Parts *self)
{
  g_autoptr (GArray) joins = list_joins (self->shapes);
  guint *lowest = g_new (guint, self->shapes->len);

  for (guint i = 0; i < self->shapes->len; i++)
    lowest[i] = i;
  for (gboolean has_changed = TRUE; has_changed;) {
    has_changed = FALSE;
    for (guint i = 0; i < joins->len; i++) {
      const guint *ends = g_array_index (joins, Join, i).facets;

      if (!g_array_index (joins, Join, i).is_flat || !self->parts[ends[0]].moves ||
          !self->parts[ends[1]].moves)
        continue;
      has_changed |= lowest[ends[0]] != lowest[ends[1]];
      lowest[ends[0]] = lowest[ends[1]] = MIN (lowest[ends[0]], lowest[ends[1]]);
    }
  }
  return lowest;
}

static PleatStatus
choose_split (const Parts *self, const GArray *rules, guint facet_count, PlainFold *fold)
{
  g_autofree guint *lowest = find_layers (self);
  g_autofree guint *heights = g_new (guint, self->shapes->len);
  g_autofree int *imbalances = g_new (int, facet_count);

  for (guint split = 0; split < facet_count; split++) {
    int layers[2] = { 0, 0 };

    for (guint i = 0; i < self->shapes->len; i++)
      layers[self->parts[i].source >= split] += self->parts[i].moves && lowest[i] == i;
    imbalances[split] = layers[0] > 0 && layers[1] > 0 ? ABS (layers[0] - layers[1]) : -1;
  }
  for (int imbalance = 0; imbalance < (int) facet_count; imbalance++)
    for (fold->split = 0; fold->split < facet_count; fold->split++) {
      if (imbalances[fold->split] != imbalance)
        continue;
      find_heights (self, fold->split, heights);
      if (rules_hold (rules, heights))
        return PLEAT_OK;
      fold->better_splits++;
    }
  return fold->better_splits > 0 ? PLEAT_ERROR_PASSES_THROUGH : PLEAT_ERROR_CANNOT_REVERSE;
}

static void
restack (const GArray *facets, PleatVerb verb, PlainFold *fold)
{
  g_auto (Parts) self = divide (facets, fold->takes, verb, fold);
  g_autofree guint *heights = g_new0 (guint, self.shapes->len);

  fold->facets = g_array_copy (self.shapes);
  mirror_flap (&self);

  g_autoptr (GArray) rules = list_rules (self.shapes);

  if (verb == PLEAT_VERB_INSIDE || verb == PLEAT_VERB_OUTSIDE)
    fold->status = choose_split (&self, rules, facets->len, fold);
  find_heights (&self, fold->split, heights);
  if (fold->status == PLEAT_OK && !rules_hold (rules, heights))
    fold->status = PLEAT_ERROR_PASSES_THROUGH;
  for (guint i = 0; verb != PLEAT_VERB_CREASE && i < self.shapes->len; i++)
    g_array_index (fold->facets, Facet, heights[i]) = *facet_at (self.shapes, i);
}

PlainFold
fold_plainly (const PleatPaper *paper, const PleatMove *move)
{
  g_autoptr (GArray) facets = list_facets (paper);
  PlainFold fold = { .takes = g_new0 (gboolean, facets->len),
                     .leaves = g_new0 (gboolean, facets->len) };
  PleatStep step;

  if (pleat_move_get_step (move, &step))
    fold.hinge = pleat_paper_get_grid_hinge (paper, step.fold);
  else
    fold.status = find_hinge (facets, move, &fold.hinge);
  if (fold.status == PLEAT_OK)
    find_what_moves (facets, move, &fold);
  if (fold.status == PLEAT_OK && !fold.is_close_call)
    restack (facets, pleat_move_get_verb (move), &fold);
  return fold;
}

void
plain_fold_clear (PlainFold *fold)
{
  g_clear_pointer (&fold->facets, g_array_unref);
  g_free (fold->takes);
  g_free (fold->leaves);
}
