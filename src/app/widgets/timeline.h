/* The controls of a playhead, which it owns. */
#pragma once

#include "playhead.h"

#define PLEAT_TYPE_TIMELINE (pleat_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PleatTimeline, pleat_timeline, PLEAT, TIMELINE, AdwBin)

PleatPlayhead *pleat_timeline_get_playhead (PleatTimeline *self);
