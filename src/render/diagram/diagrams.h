#pragma once

#include "export/album.h"

/* For each PleatModel: its finished picture and a legend, its numbered steps, and then the crease
 * pattern to cut out and fold. */
Album *album_of_sheet_instructions (GPtrArray *models, Paper paper);
