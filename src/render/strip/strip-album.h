#pragma once

#include "export/album.h"

#define ALL_FOLDS G_MAXSIZE

/* For each PleatStrip: the open strip, its folds' positions, and the strip from the side after
 * `folds_shown` of them. */
Album *album_of_strips (GPtrArray *strips, size_t folds_shown);
