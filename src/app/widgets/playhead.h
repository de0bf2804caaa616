/* Where a page is in its series of steps. The position runs smoothly, with 1.5 halfway through the
 * second step; the step is the whole number that it is at or heading for.
 *
 * It has no clock of its own: whoever drives it tells it how much time has passed.
 *
 * Signals: "moved" for each new position, and "stepped" when the step, the count or the playing
 * changes, or the position comes to rest. Before that comes "new-state" if the step is another or
 * the playhead was reset, for work that need be done only once for each state of the paper. */
#pragma once

#include <glib-object.h>

#define PLEAT_TYPE_PLAYHEAD (pleat_playhead_get_type ())
G_DECLARE_FINAL_TYPE (PleatPlayhead, pleat_playhead, PLEAT, PLAYHEAD, GObject)

PleatPlayhead *pleat_playhead_new (void);

/* Whether it is travelling, or pausing between two steps. Either is announced with "stepped". */
gboolean pleat_playhead_needs_time (PleatPlayhead *self);

/* Ends at most one travel or pause, so that a slow frame skips no step. */
void pleat_playhead_advance (PleatPlayhead *self, double milliseconds);

/* While it is held, no time passes for it: the page cannot show its position yet. Letting go is
 * announced with "moved" and "stepped", so that the page catches up. */
void pleat_playhead_hold (PleatPlayhead *self);
void pleat_playhead_let_go (PleatPlayhead *self);
gboolean pleat_playhead_is_held (PleatPlayhead *self);

/* Without animation every travel ends at once, and playing stays a step's time on each state. */
void pleat_playhead_set_animated (PleatPlayhead *self, gboolean is_animated);

double pleat_playhead_get_position (PleatPlayhead *self);
guint pleat_playhead_get_step (PleatPlayhead *self);
guint pleat_playhead_get_count (PleatPlayhead *self);
gboolean pleat_playhead_is_playing (PleatPlayhead *self);
gboolean pleat_playhead_is_at_rest (PleatPlayhead *self);

/* Sets the count and travels between two positions. `from` may lie past the count, to show a step
 * being taken back. */
void pleat_playhead_reset (PleatPlayhead *self, guint count, double from, guint to);

/* Cuts any travel short, and animates only the last step of the way. */
void pleat_playhead_go_to (PleatPlayhead *self, gint64 step);

/* Scrubbing follows the slider to any position, and settling then travels to the nearest step. */
void pleat_playhead_scrub (PleatPlayhead *self, double position);
void pleat_playhead_settle (PleatPlayhead *self);

/* If set, playing passes straight over the steps, counted from 0, for which it is true. */
void pleat_playhead_set_skip (PleatPlayhead *self, gboolean (*skips) (gpointer data, guint step),
                              gpointer data);

/* Plays on to a step, in either direction. */
void pleat_playhead_play_to (PleatPlayhead *self, guint last);
void pleat_playhead_toggle (PleatPlayhead *self);
void pleat_playhead_set_speed (PleatPlayhead *self, double speed);
