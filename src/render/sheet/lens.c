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

Point
lens_project_sharply (const Lens *lens, Point point)
{
  return lens->angle == 0 && !lens->is_turned ? stage_snap (lens->stage, lens_project (lens, point))
                                              : lens_project (lens, point);
}
