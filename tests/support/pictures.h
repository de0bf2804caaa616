/* Reads what painters and exports have drawn. */
#pragma once

#include "sheet/sheet-scene.h"

typedef cairo_surface_t Picture;

/* A light desk to paint on. */
Stage test_stage_new (Size size, Camera camera);
void test_stage_clear (Stage *stage);

/* The paper after all the steps of a data set. */
SheetScene *scene_of (const char *text);

Picture *picture_from_png (const char *scratch_name);
Picture *picture_from_pdf (const char *scratch_name, int page, int dpi);
Size picture_get_size (Picture *picture);
Colour picture_get_colour (Picture *picture, Point pixel);

gboolean colours_match (Colour a, Colour b);

/* The colour under a content point. */
Colour stage_get_colour (const Stage *stage, Point content);

#define assert_colour(stage, x, y, expected)                                                       \
  g_assert_true (colours_match (stage_get_colour ((stage), (Point){ (x), (y) }), (expected)))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, test_stage_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)
