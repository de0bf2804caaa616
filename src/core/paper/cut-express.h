#pragma once

#include "contour.h"
#include "mesh-private.h"

/* As pleat_paper_express_cut. */
PleatStatus mesh_express_cut (const PleatMesh *mesh, Contour outline, PleatMove **cut);

/* Whether a stretch of the desk passes over paper. It may be a single spot. */
bool mesh_lies_under (const PleatMesh *mesh, PleatSpot from, PleatSpot to);
