/* Albums of models on a sheet of a real size. That size is always the longer side of the sheet
 * before it is folded or cut, in millimetres. */
#pragma once

#include "export/album.h"

/* The first member of each such album. */
typedef struct {
  Album album;
  double sheet_side;
} SizedAlbum;

/* As album_new. */
gpointer sized_album_new (const AlbumClass *class, gsize size, GPtrArray *models,
                          double sheet_side);

/* For an album with one picture of the whole sheet for each model. */
Size sized_album_measure_sheet (const Album *album, guint index);
Stage sized_album_stage_sheet (const Album *album, guint index, cairo_t *cr, Medium medium);
Placing place_at_true_size (const Album *album, guint index);

double model_measure_cell (const PleatModel *model, double sheet_side);
Size model_measure_sheet (const PleatModel *model, double sheet_side);
