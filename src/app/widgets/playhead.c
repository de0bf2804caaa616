#include "playhead.h"

#include <math.h>

/* In milliseconds, at normal speed. */
static const double step_time = 650;
static const double pause_time = 220;

struct _PleatPlayhead {
  GObject parent_instance;
  AdwAnimation *travel;
  double position, speed;
  guint step, count;
  gboolean is_playing;
  guint last_to_play;
  guint pause;
  gboolean (*skips) (gpointer data, guint step);
  gpointer skip_data;
};

G_DEFINE_FINAL_TYPE (PleatPlayhead, pleat_playhead, G_TYPE_OBJECT)

enum {
  SIGNAL_MOVED,
  SIGNAL_STEPPED,
  SIGNAL_COUNT,
};
static guint signals[SIGNAL_COUNT];

static void
set_position (double position, gpointer data)
{
  PleatPlayhead *self = data;

  self->position = position;
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
}

static void
halt (PleatPlayhead *self)
{
  adw_animation_pause (self->travel);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->is_playing = FALSE;
}

static void
travel (PleatPlayhead *self, double from, guint to)
{
  AdwTimedAnimation *timed = ADW_TIMED_ANIMATION (self->travel);

  self->step = to;
  self->position = from;
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
  adw_timed_animation_set_value_from (timed, from);
  adw_timed_animation_set_value_to (timed, to);
  adw_timed_animation_set_duration (timed, (guint) (fabs (to - from) * step_time / self->speed));
  adw_animation_play (self->travel);
}

static void
play_next (gpointer data)
{
  PleatPlayhead *self = data;

  const int way = self->step < self->last_to_play ? 1 : -1;
  guint from = self->step;

  self->pause = 0;
  while (self->skips && from + way != self->last_to_play &&
         self->skips (self->skip_data, MIN (from, from + way)))
    from += way;
  travel (self, from, from + way);
}

static void
on_arrival (PleatPlayhead *self)
{
  const gboolean is_animated = adw_get_enable_animations (adw_animation_get_widget (self->travel));

  self->position = self->step;
  self->is_playing = self->is_playing && self->step != self->last_to_play;
  if (self->is_playing)
    self->pause = g_timeout_add_once (
        (guint) ((is_animated ? pause_time : step_time) / self->speed), play_next, self);
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
}

static void
dispose (GObject *object)
{
  PleatPlayhead *self = PLEAT_PLAYHEAD (object);

  if (self->travel) {
    halt (self);
    g_signal_handlers_disconnect_by_data (self->travel, self);
  }
  g_clear_object (&self->travel);
  G_OBJECT_CLASS (pleat_playhead_parent_class)->dispose (object);
}

static void
pleat_playhead_class_init (PleatPlayheadClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  signals[SIGNAL_MOVED] = g_signal_new ("moved", PLEAT_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STEPPED] = g_signal_new ("stepped", PLEAT_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pleat_playhead_init (PleatPlayhead *self)
{
  self->speed = 1;
}

PleatPlayhead *
pleat_playhead_new (GtkWidget *widget)
{
  PleatPlayhead *self = g_object_new (PLEAT_TYPE_PLAYHEAD, NULL);

  self->travel = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (set_position, self, NULL));
  /* Painters ease each step themselves, so that scrubbing eases too. */
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->travel), ADW_LINEAR);
  g_signal_connect_swapped (self->travel, "done", G_CALLBACK (on_arrival), self);
  return self;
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
  travel (self, from, to);
}

void
pleat_playhead_go_to (PleatPlayhead *self, gint64 step)
{
  const guint to = (guint) CLAMP (step, 0, self->count);

  halt (self);
  travel (self, to == self->step ? self->position : CLAMP (self->step, to - 1.0, to + 1.0), to);
}

void
pleat_playhead_scrub (PleatPlayhead *self, double position)
{
  halt (self);
  self->position = CLAMP (position, 0, self->count);
  self->step = (guint) round (self->position);
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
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
