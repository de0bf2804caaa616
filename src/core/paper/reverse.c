/* Chooses where a reverse fold splits the stack. The best split has as many of the flap's layers
 * below it as above, so a flap of four layers is first tried as two and two. If paper would then
 * pass through paper, the next best is tried, and so on.
 *
 * Within a block (folding.h) the order does not change, so paper can only pass through paper at an
 * edge that joins two blocks. Only the lines of those edges are checked. Even so, a thick flap has
 * too many splits to check each, so the faces that spoil one split are used to rule out others. */
#include "folding.h"

#include "groups.h"

#include <stdlib.h>

typedef struct {
  uint32_t height;
  uint32_t imbalance; /* how many more layers of the flap are on one side of it */
} Split;

typedef struct {
  Stacking *stacking;
  MeshEdge *joins; /* the edges that have two faces */
  size_t join_count;
  Split *splits;
  size_t split_count;
  uint32_t *lowest;    /* by face: a lower face of the same layer, or itself if there is none */
  uint32_t *bad_until; /* by height: the splits from there to before this one are bad */
  PleatHinge *checked; /* the lines already checked for the split being tried */
} SplitSearch;

/* Counts the flap's layers. Faces that meet at flat creases are one layer, and `lowest` is left
 * leading from each to the lowest face of its layer. */
static uint32_t
find_layers_of_flap (const SplitSearch *self)
{
  const PleatMesh *mesh = self->stacking->mesh;
  const Piece *pieces = self->stacking->pieces;
  uint32_t count = 0;

  for (uint32_t face = 0; face < mesh->face_count; face++) {
    self->lowest[face] = face;
    count += pieces[face].moves;
  }
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    if (mesh_edge_is_flat (mesh, edge) && pieces[edge->faces[0]].moves &&
        pieces[edge->faces[1]].moves)
      count -= groups_join (self->lowest, edge->faces[0], edge->faces[1]);
  return count;
}

static int
compare_splits (const void *a, const void *b)
{
  const Split *first = a;
  const Split *second = b;

  if (first->imbalance != second->imbalance)
    return first->imbalance < second->imbalance ? -1 : 1;
  return first->height < second->height ? -1 : 1;
}

/* Lists the heights that have layers of the flap on both sides, the best first. */
static void
list_splits (SplitSearch *self)
{
  const Piece *pieces = self->stacking->pieces;
  const uint32_t total = find_layers_of_flap (self);
  uint32_t below = 0;

  for (uint32_t face = 0; face < self->stacking->mesh->face_count && below < total; face++) {
    if (below > 0 && pieces[face].source != pieces[face - 1].source)
      self->splits[self->split_count++] =
          (Split){ .height = pieces[face].source,
                   .imbalance = (uint32_t) abs ((int) total - 2 * (int) below) };
    below += pieces[face].moves && self->lowest[face] == face;
  }
  qsort (self->splits, self->split_count, sizeof (Split), compare_splits);
}

/* Edges that reach across the most layers come first, since a clash there rules out the most
 * splits. */
static int
compare_joins (const void *a, const void *b)
{
  const MeshEdge *first = a;
  const MeshEdge *second = b;

  return (int) (second->faces[1] - second->faces[0]) - (int) (first->faces[1] - first->faces[0]);
}

static void
list_joins (SplitSearch *self)
{
  const PleatMesh *mesh = self->stacking->mesh;

  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    if (edge->faces[1] != NONE)
      self->joins[self->join_count++] = *edge;
}

static bool
lies_on_any (const PleatHinge *lines, size_t count, PleatSpot from, PleatSpot to)
{
  for (size_t i = 0; i < count; i++)
    if (side_of (hinge_distance (lines[i], from)) == 0 &&
        side_of (hinge_distance (lines[i], to)) == 0)
      return true;
  return false;
}

static PleatStatus
check_joins_between_blocks (const SplitSearch *self, Clash *clash)
{
  const Stacking *stacking = self->stacking;
  const PleatMesh *mesh = stacking->mesh;
  PleatStatus status = PLEAT_OK;
  size_t checked_count = 0;

  for (size_t i = 0; status == PLEAT_OK && i < self->join_count; i++) {
    const MeshEdge *edge = &self->joins[i];
    const PleatSpot from = mesh->vertices[edge->ends[0]].desk;
    const PleatSpot to = mesh->vertices[edge->ends[1]].desk;

    if (stacking_get_block (stacking, edge->faces[0]) ==
            stacking_get_block (stacking, edge->faces[1]) ||
        spot_distance (from, to) <= CONTACT_SLACK ||
        lies_on_any (self->checked, checked_count, from, to))
      continue;
    self->checked[checked_count] = hinge_through (from, to);
    status = check_stack_along (stacking, self->checked[checked_count++], clash);
  }
  return status;
}

/* These faces clash at this split. They keep their blocks, and so their order, until the split
 * moves past one of them, so every split up to there is bad too. */
static void
rule_out_splits_like (const SplitSearch *self, uint32_t split, const uint32_t *faces, size_t count)
{
  uint32_t first = 0;
  uint32_t end = self->stacking->mesh->face_count;

  for (size_t i = 0; i < count; i++) {
    const uint32_t just_above = self->stacking->pieces[faces[i]].source + 1;

    if (just_above <= split && just_above > first)
      first = just_above;
    if (just_above > split && just_above < end)
      end = just_above;
  }
  if (end > self->bad_until[first])
    self->bad_until[first] = end;
}

/* Whether the middle of the edge is well inside the face. The bounds are the face's. */
static bool
covers_edge (const PleatMesh *mesh, uint32_t face, PleatFrame bounds, const MeshEdge *edge)
{
  const PleatSpot desk =
      spot_between (mesh->vertices[edge->ends[0]].desk, mesh->vertices[edge->ends[1]].desk, 0.5);

  if (!frames_overlap (
          bounds, (PleatFrame){ .left = desk.x, .top = desk.y, .right = desk.x, .bottom = desk.y }))
    return false;
  return mesh_measure_depth (mesh, face, pleat_pose_undo (mesh->faces[face].pose, desk)) >=
         CONTACT_SLACK;
}

/* Rules out every split that would put the face between two others whose edge it covers. */
static void
rule_out_splits_blocked_by (const SplitSearch *self, uint32_t face)
{
  const PleatMesh *mesh = self->stacking->mesh;
  Stacking trial = *self->stacking;
  const PleatFrame bounds = mesh_get_face_bounds (mesh, face);

  for (const MeshEdge *edge = self->joins; edge < self->joins + self->join_count; edge++) {
    const uint32_t faces[] = { edge->faces[0], edge->faces[1], face };

    if (faces[0] == face || faces[1] == face || !covers_edge (mesh, face, bounds, edge))
      continue;
    for (size_t i = 0; i <= 3; i++) {
      trial.split = i < 3 ? trial.pieces[faces[i]].source + 1 : 0;

      const uint32_t height = stacking_get_height (&trial, face);

      if ((height < stacking_get_height (&trial, faces[0])) !=
          (height < stacking_get_height (&trial, faces[1])))
        rule_out_splits_like (self, trial.split, faces, 3);
    }
  }
}

static void
learn_from_clash (const SplitSearch *self, const Clash *clash)
{
  rule_out_splits_like (self, self->stacking->split, clash->faces, CLASH_FACES);
  for (size_t i = 0; i < CLASH_FACES; i++)
    rule_out_splits_blocked_by (self, clash->faces[i]);
  /* Each new run of bad splits is marked only at its first height, so spread the marks upwards. */
  for (uint32_t height = 1; height < self->stacking->mesh->face_count; height++)
    if (self->bad_until[height - 1] > self->bad_until[height])
      self->bad_until[height] = self->bad_until[height - 1];
}

static PleatStatus
try_splits (SplitSearch *self)
{
  list_joins (self);
  list_splits (self);
  for (const Split *split = self->splits; split < self->splits + self->split_count; split++) {
    Clash clash = { 0 };

    if (split->height < self->bad_until[split->height])
      continue;
    self->stacking->split = split->height;

    const PleatStatus status = check_joins_between_blocks (self, &clash);

    if (status != PLEAT_ERROR_PASSES_THROUGH)
      return status;
    learn_from_clash (self, &clash);
    if (split == self->splits) /* sorted only now, since most folds pass at once */
      qsort (self->joins, self->join_count, sizeof (MeshEdge), compare_joins);
  }
  return self->split_count > 0 ? PLEAT_ERROR_PASSES_THROUGH : PLEAT_ERROR_CANNOT_REVERSE;
}

PleatStatus
choose_split (Stacking *stacking)
{
  const PleatMesh *mesh = stacking->mesh;
  SplitSearch self = { .stacking = stacking,
                       .joins = malloc (mesh->edge_count * sizeof (MeshEdge)),
                       .splits = malloc (mesh->face_count * sizeof (Split)),
                       .lowest = malloc (mesh->face_count * sizeof (uint32_t)),
                       .bad_until = calloc (mesh->face_count + 1, sizeof (uint32_t)),
                       .checked = malloc (mesh->edge_count * sizeof (PleatHinge)) };
  const PleatStatus status =
      self.joins && self.splits && self.lowest && self.bad_until && self.checked
          ? try_splits (&self)
          : PLEAT_ERROR_NO_MEMORY;

  free (self.joins);
  free (self.splits);
  free (self.lowest);
  free (self.bad_until);
  free (self.checked);
  return status;
}
