/* Decides where pictures go on pages. Nothing is ever scaled to fit: a picture that is too large
 * is turned, or split into near-equal pieces that overlap, or both. */
#pragma once

#include "album.h"

#define MARK_ROOM 2.0   /* around each piece, for its crop marks */
#define FOOTER_ROOM 5.0 /* at the bottom of the page, for the ruler */

typedef struct {
  guint picture, page;
  Box part;            /* of the picture */
  Size overlap;        /* with the pieces beside and below it */
  guint number, count; /* among the picture's pieces, from 1 */
  Point at;            /* the top left of where it lies on the page */
  gboolean is_turned;
} Piece;

/* Pieces in page order. Places are on the page as it is before its scale correction, which is
 * applied about its centre. */
GArray *paginate (const Album *album, const PageSetup *setup);

/* The part of that page which the printer can reach. */
Box printable_area (const PageSetup *setup);
Size piece_get_size (const Piece *piece);
