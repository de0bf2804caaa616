#pragma once

#include "export/album.h"

/* For each PleatPlan, the folded sheet from one side, with its size and steps beneath. */
Album *album_of_sheets (GPtrArray *plans, PleatVantage vantage);
