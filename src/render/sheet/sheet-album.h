#pragma once

#include "export/album.h"

/* For each PleatPlan, the folded sheet from one side, with its size and steps beneath. */
Album *album_of_sheets (GPtrArray *plans, PleatVantage vantage);

/* For each PleatPlan, exactly the opened sheet, with its creases and holes. */
Album *album_of_patterns (GPtrArray *plans);

/* For each PleatPlan, pages of numbered diagrams, then the crease pattern to cut out and fold. */
Album *album_of_sheet_instructions (GPtrArray *plans, Paper paper);

/* The opened sheet, as large as fits in the room. */
void pattern_paint (Stage stage, const PleatPlan *plan, Box room);
