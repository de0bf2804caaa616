#pragma once

#include "export/album.h"

/* For each PleatCard, its pattern at a pixel a stitch: black for a hole, and otherwise white. */
Album *album_of_motifs (GPtrArray *cards);
