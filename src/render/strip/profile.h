/* One state of a strip, seen from the side. Content units are panels; y is 0 at the lowest layer
 * and negative above it.
 *
 * A panel lies in a column, at a level. A turn is the bend that joins two panels at a folded
 * crease, and is drawn as half an ellipse. All the turns at one side of a column have their centres
 * on one upright line, which is set in so far that the widest turn stays within the
 * column. Turns nest or stand apart, so none cross. */
#pragma once

#include "stage.h"

typedef struct {
  float inset;   /* from the column's border to the turns' centres */
  float squeeze; /* their width, as a part of a half circle's */
} Turns;

typedef struct {
  Turns sides[2]; /* left, right */
  guint lowest, highest;
} Column;

typedef struct {
  PleatStrip *strip;
  guint panel_count;
  PleatPanel *panels;
  gboolean *reversed; /* by panel: its higher-numbered end is at the left */
  Column *columns;    /* those from the span's first to one past its last are in use */
  PleatSpan span;
  double gap; /* between levels */
  Box bounds;
} Profile;

/* The strip after its first `fold_count` folds. */
Profile *profile_new (const PleatStrip *strip, size_t fold_count);
void profile_free (Profile *profile);

static inline double
profile_get_y (const Profile *profile, guint panel)
{
  return -profile->gap * (double) profile->panels[panel].level;
}

/* Whether the crease after the panel is folded. */
static inline gboolean
profile_turns_after (const Profile *profile, guint panel)
{
  return panel + 1 < profile->panel_count &&
         profile->reversed[panel] != profile->reversed[panel + 1];
}

/* The turns at the panel's lower-numbered end (0) or higher-numbered end (1). */
Turns profile_get_turns (const Profile *profile, guint panel, int end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Profile, profile_free)
