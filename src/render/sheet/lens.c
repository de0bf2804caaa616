#include "lens.h"

Lens
lens_turned (const Lens *lens, Point centre, double radians)
{
  Lens turned = *lens;

  if (!lens->is_turned)
    cairo_matrix_init_identity (&turned.turn);
  cairo_matrix_translate (&turned.turn, centre.x, centre.y);
  cairo_matrix_rotate (&turned.turn, radians);
  cairo_matrix_translate (&turned.turn, -centre.x, -centre.y);
  turned.is_turned = TRUE;
  return turned;
}

Point
lens_project (const Lens *lens, Point point)
{
  if (lens->is_turned)
    cairo_matrix_transform_point (&lens->turn, &point.x, &point.y);
  if (lens->angle == 0)
    return camera_to_view (lens->stage->camera,
                           lens->is_mirror ? line_mirror (lens->hinge, point) : point);

  const double reach = line_distance (lens->hinge, point);
  const Point below = point_along (point, lens->hinge.normal, reach * (lens->cosine - 1));
  const double nearness = lens->eye_height / (lens->eye_height - reach * lens->sine);

  return camera_to_view (lens->stage->camera, point_lerp (lens->eye, below, nearness));
}

/* Solves the perspective of lens_project for `reach`, the distance from the hinge along the flap.
 * The eye is above the hinge, so that depends only on the distance from the hinge as it is seen. */
static Point
undo_tilt (const Lens *lens, Point seen)
{
  const double seen_reach = line_distance (lens->hinge, seen);
  const double reach =
      seen_reach * lens->eye_height / (lens->cosine * lens->eye_height + seen_reach * lens->sine);
  const Point below = point_lerp (lens->eye, seen, 1 - reach * lens->sine / lens->eye_height);

  return point_along (below, lens->hinge.normal, reach * (1 - lens->cosine));
}

Point
lens_unproject (const Lens *lens, Point seen)
{
  const cairo_matrix_t *turn = &lens->turn;
  Point point = camera_to_content (lens->stage->camera, seen);

  if (lens->angle != 0)
    point = undo_tilt (lens, point);
  else if (lens->is_mirror)
    point = line_mirror (lens->hinge, point);
  if (!lens->is_turned)
    return point;
  point = (Point){ point.x - turn->x0, point.y - turn->y0 };
  return (Point){ turn->xx * point.x + turn->yx * point.y,
                  turn->xy * point.x + turn->yy * point.y };
}

Point
lens_project_sharply (const Lens *lens, Point point)
{
  return lens->angle == 0 && !lens->is_turned ? stage_snap (lens->stage, lens_project (lens, point))
                                              : lens_project (lens, point);
}
