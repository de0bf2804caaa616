#pragma once

#include "export/album.h"

/* For each PleatModel, the folded sheet from one side, with its name or its steps beneath. */
Album *album_of_sheets (GPtrArray *models, PleatVantage vantage);
