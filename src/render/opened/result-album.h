#pragma once

#include "export/album.h"

/* For each PleatModel, the opened sheet from the front, without creases or grid, at true size. */
Album *album_of_results (GPtrArray *models, const PageSetup *setup);
