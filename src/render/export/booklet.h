/* An album of whole pages, several to each subject, with a heading on each. */
#pragma once

#include "album.h"

#define BOOKLET_MARGIN 48.0 /* in view units */

typedef struct {
  guint (*count_pages) (gconstpointer subject, Box room);
  /* `room` is the part of the page below the heading. */
  void (*paint_page) (gconstpointer subject, guint page, const Stage *stage, Box room);
} BookletClass;

Album *booklet_new (const BookletClass *class, GPtrArray *subjects, Paper paper);

/* Writes in the space above the room, at its left and right. Either may be NULL. */
void booklet_paint_heading (const Stage *stage, Box room, const char *title, const char *aside);

/* The same with a line for a pupil's name at the right. */
void booklet_paint_heading_to_sign (const Stage *stage, Box room, const char *title);

/* One cell of a grid that fills the room, row by row. */
Box booklet_get_cell (Box room, guint across, guint down, guint index);

/* A thin line along the top of a cell. */
void booklet_paint_rule (const Stage *stage, Box cell);

/* Frames a numbered diagram with its caption, and returns the room left for the drawing. */
Box booklet_frame_diagram (const Stage *stage, Box cell, guint number, const char *caption);

/* What the two kinds of line mean, centred on a point. */
void booklet_paint_legend (const Stage *stage, Point centre);
