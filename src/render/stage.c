#include "stage.h"

Camera
camera_fit (Box content, Box room, double largest_scale)
{
  const double fitting =
      MIN (box_width (room) / box_width (content), box_height (room) / box_height (content));
  const double scale = CLAMP (fitting, 1e-6, largest_scale);

  return (Camera){ .scale = scale,
                   .origin = point_along (box_centre (room), box_centre (content), -scale) };
}

Point
camera_to_content (Camera camera, Point view)
{
  return (Point){ (view.x - camera.origin.x) / camera.scale,
                  (view.y - camera.origin.y) / camera.scale };
}

Box
camera_box_to_view (Camera camera, Box content)
{
  const Box scaled = { content.left * camera.scale, content.top * camera.scale,
                       content.right * camera.scale, content.bottom * camera.scale };

  return box_moved (scaled, camera.origin);
}

Box
stage_visible_content (const Stage *stage)
{
  const Point first =
      camera_to_content (stage->camera, (Point){ stage->view.left, stage->view.top });
  const Point last =
      camera_to_content (stage->camera, (Point){ stage->view.right, stage->view.bottom });

  return (Box){ first.x, first.y, last.x, last.y };
}

Point
stage_snap (const Stage *stage, Point view)
{
  return stage_is_screen (stage) ? (Point){ floor (view.x) + 0.5, floor (view.y) + 0.5 } : view;
}

Point
stage_place (const Stage *stage, Point content)
{
  return stage_snap (stage, camera_to_view (stage->camera, content));
}

Box
stage_place_box (const Stage *stage, Box content)
{
  const Point first = stage_place (stage, (Point){ content.left, content.top });
  const Point last = stage_place (stage, (Point){ content.right, content.bottom });

  return (Box){ first.x, first.y, last.x, last.y };
}

cairo_surface_t *
stage_new_image (const Stage *stage, Box box, cairo_format_t format)
{
  const int density = MAX (stage->pixel_density, 1);
  const double left = floor (MAX (box.left, stage->view.left));
  const double top = floor (MAX (box.top, stage->view.top));
  const int width = (int) MAX (ceil (MIN (box.right, stage->view.right)) - left, 1);
  const int height = (int) MAX (ceil (MIN (box.bottom, stage->view.bottom)) - top, 1);
  cairo_surface_t *image = cairo_image_surface_create (format, width * density, height * density);

  cairo_surface_set_device_scale (image, density, density);
  cairo_surface_set_device_offset (image, -left * density, -top * density);
  return image;
}

void
require_ok (PleatStatus status)
{
  if (status != PLEAT_OK)
    g_error ("%s", pleat_status_describe (status));
}
