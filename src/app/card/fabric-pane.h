/* The fabric beside a knitting card, with its yarns and the length at which floats are marked. A
 * click on a stitch punches or mends the place that knits it. */
#pragma once

#include "card-view.h"

#define PLEAT_TYPE_FABRIC_PANE (pleat_fabric_pane_get_type ())
G_DECLARE_FINAL_TYPE (PleatFabricPane, pleat_fabric_pane, PLEAT, FABRIC_PANE, AdwBin)

void pleat_fabric_pane_set_view (PleatFabricPane *self, CardView *view);

/* Shows the view's card or draft. It costs nothing while those are as they were. */
void pleat_fabric_pane_refresh (PleatFabricPane *self);
