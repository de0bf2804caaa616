#pragma once

#include "export/album.h"

/* For each PleatModel, exactly the opened sheet, with its creases and holes. */
Album *album_of_patterns (GPtrArray *models);

/* The opened sheet, as large as fits in the room. */
void pattern_paint (Stage stage, const PleatModel *model, Box room);
