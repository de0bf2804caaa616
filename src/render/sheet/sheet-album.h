#pragma once

#include "export/album.h"

/* For each PleatModel, the folded sheet from one side, with its name or its steps beneath. */
Album *album_of_sheets (GPtrArray *models, PleatVantage vantage);

/* For each PleatModel, exactly the opened sheet, with its creases and holes. */
Album *album_of_patterns (GPtrArray *models);

/* For each PleatModel, pages of numbered diagrams, then the crease pattern to cut out and fold. */
Album *album_of_sheet_instructions (GPtrArray *models, Paper paper);

/* The opened sheet, as large as fits in the room. */
void pattern_paint (Stage stage, const PleatModel *model, Box room);
