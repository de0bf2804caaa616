#pragma once

#include "contour.h"
#include "mesh-private.h"

/* As pleat_paper_express_cut. */
PleatStatus mesh_express_cut (const PleatMesh *mesh, Contour outline, PleatMove **cut);

/* Whether there is paper under any of a segment of the desk. Its ends may be the same spot. */
bool mesh_lies_under (const PleatMesh *mesh, PleatSpot from, PleatSpot to);
