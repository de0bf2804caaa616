/* Makes an outline of a line that was drawn by hand. */
#include "cut-express.h"

#include "paper-private.h"

#include <pleat/cut.h>

/* A line across the paper is cut as a thin slit, which has two corners for each point of the line.
 * The move may add one more. */
#define MOST_POINTS (PLEAT_MAX_CUT_CORNERS / 2 - 1)

/* Too thin to see, and wide enough for the tolerance. */
static const double half_slit_width = 50 * PLEAT_TOLERANCE;

typedef struct {
  PleatSpot points[MOST_POINTS];
  size_t count;
} Path;

/* Adds to the path those points after `first` that the line cannot do without, and is false if they
 * do not fit. It keeps the point that strays farthest from the straight line to `last`, and then
 * does the same on each side of that point. */
static bool
simplify (const PleatSpot *first, const PleatSpot *last, double roughness, int depth, Path *path)
{
  const PleatSpot *farthest = NULL;
  double most = roughness;

  for (const PleatSpot *point = first + 1; point < last; point++) {
    const double distance = distance_to_segment (*point, *first, *last);

    if (distance > most) {
      most = distance;
      farthest = point;
    }
  }
  if (path->count == MOST_POINTS || depth > MOST_POINTS)
    return false;
  if (farthest)
    return simplify (first, farthest, roughness, depth + 1, path) &&
           simplify (farthest, last, roughness, depth + 1, path);
  if (spot_distance (path->points[path->count - 1], *last) > roughness)
    path->points[path->count++] = *last;
  return true;
}

static Contour
close_path (const Path *path)
{
  return (Contour){ .corners = path->points, .count = path->count };
}

/* Where the closed path crosses itself, it is two loops. This keeps the larger, and is false if
 * there is no such place. */
static bool
drop_smaller_loop (Path *path)
{
  const Contour whole = close_path (path);

  for (size_t i = 0; i < path->count; i++)
    for (size_t j = i + 2; j < path->count - (i == 0); j++) {
      const PleatSpot other[] = { path->points[j], contour_get_corner (whole, j + 1) };
      Path loops[2] = { { .count = 1 }, { .count = 1 } };

      if (!segments_meet (&path->points[i], other, &loops[0].points[0]))
        continue;
      loops[1].points[0] = loops[0].points[0];
      for (size_t k = i + 1; k <= i + path->count; k++) {
        Path *loop = &loops[k > j];
        const PleatSpot point = contour_get_corner (whole, k);

        if (spot_distance (point, loop->points[0]) > 2 * half_slit_width)
          loop->points[loop->count++] = point;
      }
      *path = loops[fabs (contour_measure_area (close_path (&loops[1]))) >
                    fabs (contour_measure_area (close_path (&loops[0])))];
      return true;
    }
  return false;
}

/* Goes out along one side of the path, and back along the other. */
static PleatStatus
express_slit (const PleatMesh *mesh, const Path *path, PleatMove **cut)
{
  PleatSpot corners[2 * MOST_POINTS];
  const PleatSpot *points = path->points;
  const size_t last = path->count - 1;

  for (size_t i = 0; i <= last; i++) {
    const size_t before = i > 0 ? i - 1 : 0;
    const size_t after = i < last ? i : last - 1;
    const PleatSpot in = hinge_through (points[before], points[before + 1]).normal;
    const PleatSpot out = hinge_through (points[after], points[after + 1]).normal;
    /* A corner lies where the slit's sides meet. At a hairpin bend that would be far away, so the
     * distance is limited. */
    const double reach = half_slit_width / fmax (1 + spot_dot (in, out), 1e-3);

    corners[i] = spot_along (points[i], spot_along (in, out, 1), reach);
    corners[2 * last + 1 - i] = spot_along (points[i], spot_along (in, out, 1), -reach);
  }
  return mesh_express_cut (mesh, (Contour){ .corners = corners, .count = 2 * path->count }, cut);
}

static PleatStatus
express_path (const PleatMesh *mesh, Path *path, double roughness, PleatMove **cut)
{
  const PleatSpot start = path->points[0];
  const PleatSpot end = path->points[path->count - 1];

  if (!mesh_lies_under (mesh, start, start) && !mesh_lies_under (mesh, end, end) &&
      mesh_lies_under (mesh, end, start)) {
    const PleatStatus status = express_slit (mesh, path, cut);

    if (status != PLEAT_ERROR_OUTLINE_CROSSES)
      return status;
  }
  path->count -= spot_distance (end, start) <= roughness;
  while (drop_smaller_loop (path))
    continue;
  return path->count < 3 ? PLEAT_ERROR_CUTS_NOTHING
                         : mesh_express_cut (mesh, close_path (path), cut);
}

PleatStatus
pleat_paper_express_stroke (const PleatPaper *paper, const PleatSpot *desk, size_t count,
                            double roughness, PleatMove **cut)
{
  Path path = { .count = 1 };

  if (count == 0 || !(roughness > 0))
    return PLEAT_ERROR_ARGUMENT;
  path.points[0] = desk[0];
  roughness = fmax (roughness, 10 * half_slit_width);
  while (!simplify (desk, desk + count - 1, roughness, 0, &path)) {
    path.count = 1;
    roughness *= 1.5;
  }

  PleatMesh *made = NULL;
  const PleatMesh *mesh = paper_get_or_make_mesh (paper, &made);
  const PleatStatus status =
      mesh ? express_path (mesh, &path, roughness, cut) : PLEAT_ERROR_NO_MEMORY;

  pleat_mesh_free (made);
  return status;
}
