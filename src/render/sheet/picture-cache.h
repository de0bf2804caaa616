/* Paper at rest looks the same from frame to frame, so a screen keeps its picture. */
#pragma once

#include "stage.h"

/* All zeros is an empty cache. It has two slots, since two canvases may show the same scene. */
typedef struct {
  struct {
    Stage stage;
    cairo_surface_t *image; /* made when the same picture is asked for a second time */
  } slots[2];
  int latest;
} PictureCache;

/* Calls `paint`, unless it has the picture for a stage like this one. `bounds` holds all that is
 * painted, in the view. */
void picture_cache_paint (PictureCache *cache, const Stage *stage, Box bounds,
                          void (*paint) (const Stage *stage, gpointer data), gpointer data);
void picture_cache_clear (PictureCache *cache);
