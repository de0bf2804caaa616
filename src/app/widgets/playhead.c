#include "playhead.h"

#include <math.h>

/* In milliseconds, at normal speed. */
static const double step_time = 650;
static const double pause_time = 220;

typedef enum {
  PHASE_STILL,
  PHASE_TRAVELLING,
  PHASE_PAUSING, /* between two steps that are being played */
} Phase;

struct _PleatPlayhead {
  GObject parent_instance;
  double position, speed;
  guint step, count;
  Phase phase;
  double pause_left;
  gboolean is_animated;
  gboolean is_held;
  gboolean is_playing;
  guint last_to_play;
  gboolean (*skips) (gpointer data, guint step);
  gpointer skip_data;
};

G_DEFINE_FINAL_TYPE (PleatPlayhead, pleat_playhead, G_TYPE_OBJECT)

enum {
  SIGNAL_MOVED,
  SIGNAL_NEW_STATE,
  SIGNAL_STEPPED,
  SIGNAL_COUNT,
};
static guint signals[SIGNAL_COUNT];

static void
halt (PleatPlayhead *self)
{
  self->phase = PHASE_STILL;
  self->is_playing = FALSE;
}

static void
announce_step (PleatPlayhead *self, gboolean is_new_state)
{
  if (is_new_state)
    g_signal_emit (self, signals[SIGNAL_NEW_STATE], 0);
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
}

static void
arrive (PleatPlayhead *self)
{
  self->position = self->step;
  self->is_playing = self->is_playing && self->step != self->last_to_play;
  self->phase = self->is_playing ? PHASE_PAUSING : PHASE_STILL;
  self->pause_left = self->is_animated ? pause_time : step_time;
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
  announce_step (self, FALSE);
}

static void
travel (PleatPlayhead *self, double from, guint to, gboolean is_new_state)
{
  self->step = to;
  self->position = from;
  self->phase = PHASE_TRAVELLING;
  announce_step (self, is_new_state);
  if (!self->is_animated || pleat_playhead_is_at_rest (self))
    arrive (self);
}

/* The pace is even: painters ease each step themselves, so that scrubbing eases too. */
static void
move_on (PleatPlayhead *self, double steps)
{
  const double way_left = self->step - self->position;

  if (steps >= fabs (way_left)) {
    arrive (self);
    return;
  }
  self->position += copysign (steps, way_left);
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
}

static void
play_next (PleatPlayhead *self)
{
  const int way = self->step < self->last_to_play ? 1 : -1;
  guint from = self->step;

  while (self->skips && from + way != self->last_to_play &&
         self->skips (self->skip_data, MIN (from, from + way)))
    from += way;
  travel (self, from, from + way, TRUE);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, PLEAT_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
pleat_playhead_class_init (PleatPlayheadClass *class)
{
  signals[SIGNAL_MOVED] = add_signal ("moved");
  signals[SIGNAL_NEW_STATE] = add_signal ("new-state");
  signals[SIGNAL_STEPPED] = add_signal ("stepped");
}

static void
pleat_playhead_init (PleatPlayhead *self)
{
  self->speed = 1;
  self->is_animated = TRUE;
}

PleatPlayhead *
pleat_playhead_new (void)
{
  return g_object_new (PLEAT_TYPE_PLAYHEAD, NULL);
}

gboolean
pleat_playhead_needs_time (PleatPlayhead *self)
{
  return self->phase != PHASE_STILL && !self->is_held;
}

void
pleat_playhead_advance (PleatPlayhead *self, double milliseconds)
{
  const double elapsed = milliseconds * self->speed;

  if (self->is_held)
    return;
  if (self->phase == PHASE_TRAVELLING) {
    move_on (self, elapsed / step_time);
  } else if (self->phase == PHASE_PAUSING) {
    self->pause_left -= elapsed;
    if (self->pause_left <= 0)
      play_next (self);
  }
}

void
pleat_playhead_hold (PleatPlayhead *self)
{
  self->is_held = TRUE;
}

gboolean
pleat_playhead_is_held (PleatPlayhead *self)
{
  return self->is_held;
}

void
pleat_playhead_let_go (PleatPlayhead *self)
{
  if (!self->is_held)
    return;
  self->is_held = FALSE;
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
  announce_step (self, FALSE);
}

void
pleat_playhead_set_animated (PleatPlayhead *self, gboolean is_animated)
{
  self->is_animated = is_animated;
  if (!is_animated && self->phase == PHASE_TRAVELLING)
    arrive (self);
}

double
pleat_playhead_get_position (PleatPlayhead *self)
{
  return self->position;
}

guint
pleat_playhead_get_step (PleatPlayhead *self)
{
  return self->step;
}

guint
pleat_playhead_get_count (PleatPlayhead *self)
{
  return self->count;
}

gboolean
pleat_playhead_is_playing (PleatPlayhead *self)
{
  return self->is_playing;
}

gboolean
pleat_playhead_is_at_rest (PleatPlayhead *self)
{
  return self->position == self->step;
}

void
pleat_playhead_reset (PleatPlayhead *self, guint count, double from, guint to)
{
  halt (self);
  self->count = count;
  travel (self, from, to, TRUE);
}

void
pleat_playhead_go_to (PleatPlayhead *self, gint64 step)
{
  const guint to = (guint) CLAMP (step, 0, self->count);
  const gboolean is_new_state = to != self->step;

  halt (self);
  travel (self, is_new_state ? CLAMP (self->step, to - 1.0, to + 1.0) : self->position, to,
          is_new_state);
}

void
pleat_playhead_scrub (PleatPlayhead *self, double position)
{
  const guint old_step = self->step;

  halt (self);
  self->position = CLAMP (position, 0, self->count);
  self->step = (guint) round (self->position);
  announce_step (self, self->step != old_step);
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
}

void
pleat_playhead_settle (PleatPlayhead *self)
{
  pleat_playhead_go_to (self, self->step);
}

void
pleat_playhead_play_to (PleatPlayhead *self, guint last)
{
  halt (self);
  self->last_to_play = last;
  self->is_playing = last != self->step;
  if (self->is_playing)
    play_next (self);
  else
    pleat_playhead_settle (self);
}

void
pleat_playhead_toggle (PleatPlayhead *self)
{
  if (self->is_playing) {
    pleat_playhead_settle (self);
    return;
  }
  if (self->step == self->count)
    self->step = 0;
  pleat_playhead_play_to (self, self->count);
}

void
pleat_playhead_set_speed (PleatPlayhead *self, double speed)
{
  self->speed = speed;
}

void
pleat_playhead_set_skip (PleatPlayhead *self, gboolean (*skips) (gpointer data, guint step),
                         gpointer data)
{
  self->skips = skips;
  self->skip_data = data;
}
