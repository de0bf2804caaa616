#pragma once

#include "export/album.h"

#define ALL_FOLDS G_MAXSIZE

/* For each PleatStrip: the open strip, its folds' positions, and the strip from the side after
 * `folds_shown` of them. */
Album *album_of_strips (GPtrArray *strips, size_t folds_shown);

/* For each PleatStrip, its curve with every crease opened to an angle. */
Album *album_of_curves (GPtrArray *strips, double degrees);

/* For each PleatStrip, pages of the strip to cut out, then a numbered diagram for each fold. */
Album *album_of_strip_instructions (GPtrArray *strips, Paper paper);
