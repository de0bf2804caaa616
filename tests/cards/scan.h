/* Measures a page of a PDF as poppler draws it. Lengths are in millimetres. */
#pragma once

#include "geometry.h"

typedef struct {
  Size size;
  GArray *holes; /* the Box of each black patch, in reading order of their tops */
  GArray *cards; /* and of each tinted one, with its outline */
  Box ruler;     /* the longest level black line */
  Box ink;       /* around all that is not white */
} Scan;

Scan scan_page (const char *scratch_name, int page);
void scan_clear (Scan *scan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)
