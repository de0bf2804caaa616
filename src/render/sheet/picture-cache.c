#include "picture-cache.h"

static gboolean
look_the_same (const Stage *a, const Stage *b)
{
  return a->palette == b->palette && a->camera.scale == b->camera.scale &&
         point_distance (a->camera.origin, b->camera.origin) == 0 && a->view.left == b->view.left &&
         a->view.top == b->view.top && a->view.right == b->view.right &&
         a->view.bottom == b->view.bottom && a->omits_marks == b->omits_marks &&
         a->pixel_density == b->pixel_density && a->is_hurried == b->is_hurried;
}

/* While the camera moves, no picture comes twice, and keeping each would only cost time. */
void
picture_cache_paint (PictureCache *cache, const Stage *stage, Box bounds,
                     void (*paint) (const Stage *stage, gpointer data), gpointer data)
{
  if (!look_the_same (&cache->slots[cache->latest].stage, stage))
    cache->latest = 1 - cache->latest;

  Stage *kept = &cache->slots[cache->latest].stage;
  cairo_surface_t **image = &cache->slots[cache->latest].image;

  if (!look_the_same (kept, stage)) {
    g_clear_pointer (image, cairo_surface_destroy);
    *kept = *stage;
    paint (stage, data);
    return;
  }
  if (!*image) {
    *image = stage_new_image (stage, bounds, CAIRO_FORMAT_ARGB32);
    kept->cr = cairo_create (*image);
    paint (kept, data);
    g_clear_pointer (&kept->cr, cairo_destroy);
  }
  cairo_save (stage->cr);
  cairo_set_source_surface (stage->cr, *image, 0, 0);
  cairo_paint (stage->cr);
  cairo_restore (stage->cr);
}

void
picture_cache_clear (PictureCache *cache)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cache->slots); i++)
    g_clear_pointer (&cache->slots[i].image, cairo_surface_destroy);
}
