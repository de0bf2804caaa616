#include "reverse-frames.h"

#include "fixtures.h"
#include "item.h"
#include "sheet/motion.h"
#include "timing.h"
#include "unkind-sheets.h"

#include <stdio.h>

enum {
  RUNS = 5
};

typedef struct {
  Screen *screen;
  SheetScene *before, *after;
  const PleatMove *fold;
  Motion *motion;
} Reversal;

/* The window searches twice: for the flap, and for the paper after the fold. */
static void
make_fold (gpointer data, int run)
{
  Reversal *self = data;

  g_clear_pointer (&self->motion, motion_free);
  g_clear_pointer (&self->after, sheet_scene_unref);
  self->motion = motion_new (self->before, self->fold, NULL);
  self->after = sheet_scene_new_after (self->before, self->fold);
}

static void
lay_out (gpointer data, int run)
{
  const Reversal *self = data;

  motion_lay_out (self->motion);
  sheet_scene_get_stack (self->after, PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (self->after, PLEAT_FROM_BELOW);
}

static void
paint (gpointer data, int frame)
{
  const Reversal *self = data;

  motion_paint (screen_begin_sheet (self->screen, sheet_scene_get_bounds (self->before)),
                self->motion, get_progress (frame), 0);
}

/* Frees the model. The fold is as for fold_at. */
static void
report (const char *name, Screen *screen, PleatModel *model, PleatSpot held, PleatSpot normal,
        PleatSpot through)
{
  Reversal self = { .screen = screen,
                    .before = sheet_scene_new_for_window (model, pleat_model_count_moves (model)) };
  double searches[RUNS];
  double layouts[RUNS];
  g_autoptr (PleatMove) fold = fold_at (sheet_scene_get_paper (self.before), PLEAT_VERB_INSIDE,
                                        PLEAT_ONE_FLAP, held, normal, through);

  self.fold = fold;
  for (int run = 0; run < RUNS; run++) {
    searches[run] = time_median (make_fold, &self, 1);
    layouts[run] = time_median (lay_out, &self, 1);
  }
  printf ("  an inside reverse fold in %s\n", name);
  printf ("  %-44s %6.2f\n", "  making it, before the step can start",
          find_median (searches, RUNS));
  print_cost (
      "  its step",
      (Cost){ .frame = time_median (paint, &self, FRAMES), .layout = find_median (layouts, RUNS) },
      screen->budget_at_limits);
  motion_free (self.motion);
  sheet_scene_unref (self.after);
  sheet_scene_unref (self.before);
  pleat_model_free (model);
}

void
report_reverse_folds (Screen *screen)
{
  const int middle_panel = CREASED_PANELS / 2;
  const PleatSpot corner = { 0, 0 };
  const PleatSpot down = { 0, 1 };

  report ("a wrapped pile", screen, unkind_wrapped_pile (), corner, (PleatSpot){ 1, 2 },
          (PleatSpot){ 50, 10 });
  report ("a roll of 990 folds", screen, unkind_roll (), corner, down, down);
  report ("a creased gate fold", screen, unkind_creased_gate (), corner, down,
          (PleatSpot){ 0, (double) PLEAT_MAX_SHEET_SIZE * middle_panel / CREASED_PANELS });
}
