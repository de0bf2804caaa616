#pragma once

#include "export/album.h"

/* For each PleatModel, pages of numbered diagrams, then the crease pattern to cut out and fold. */
Album *album_of_sheet_instructions (GPtrArray *models, Paper paper);
