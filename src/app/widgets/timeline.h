/* The controls of a playhead, which it owns. */
#pragma once

#include "playhead.h"

#include <adwaita.h>

#define PLEAT_TYPE_TIMELINE (pleat_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PleatTimeline, pleat_timeline, PLEAT, TIMELINE, AdwBin)

PleatPlayhead *pleat_timeline_get_playhead (PleatTimeline *self);

/* Gives a playhead the time of a widget's frames, as a timeline does for its own. It is animated
 * only while the widget is on show and the desktop allows animations. A widget drives one. */
void drive_playhead (GtkWidget *widget, PleatPlayhead *playhead);
