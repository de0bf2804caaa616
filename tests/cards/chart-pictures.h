/* Draws motifs as the pictures that knitters pass around. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <pleat/pleat.h>

typedef struct {
  double cell_width, cell_height; /* in pixels */
  int line, line_grey;            /* the grid lines' thickness, or 0 for none */
  int heavy_every;                /* such lines are black, and a pixel thicker */
  gboolean is_closed;             /* by a line at the right and the bottom */
  int margin;
} ChartStyle;

GdkPixbuf *draw_chart (const PleatMotif *motif, const ChartStyle *style);

/* The type is gdk-pixbuf's name for it. */
GBytes *encode_picture (GdkPixbuf *pixbuf, const char *type);

/* gdk-pixbuf writes no GIF. Its pixels must be black or white. */
GBytes *encode_gif (GdkPixbuf *pixbuf);
