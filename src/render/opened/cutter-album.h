#pragma once

#include "export/album.h"

/* For each PleatModel, only the lines that a cutting machine follows, at true size: creases to
 * score, and closed outlines to cut. */
Album *album_of_sheet_cuts (GPtrArray *models, const PageSetup *setup);
