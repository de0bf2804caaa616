#include "sheet-reel.h"

#include "opened-motion.h"
#include "sheet/move-words.h"
#include "sheet/sheet-paint.h"

enum {
  SCENES_KEPT = 4,
  STEPS_BETWEEN_CHECKPOINTS = 32,
};

typedef struct {
  SheetScene *scene;
  guint step_count;
} Still;

struct SheetReel {
  PleatItem *item;
  SheetScene *folded;        /* what is being opened */
  GPtrArray *words;          /* by step, for as many as have been asked about */
  Still stills[SCENES_KEPT]; /* the latest used first */
  GPtrArray *checkpoints; /* of PleatPaper, so that going back need not start from the flat sheet */
  Motion *motion;         /* of the step last shown in the making */
  guint motion_step;
};

SheetReel *
sheet_reel_new (void)
{
  return g_memdup2 (&(SheetReel){ .words = g_ptr_array_new_with_free_func (g_free),
                                  .checkpoints = g_ptr_array_new_with_free_func (
                                      (GDestroyNotify) pleat_paper_free) },
                    sizeof (SheetReel));
}

static void
forget_after (SheetReel *reel, int step_count)
{
  g_clear_pointer (&reel->motion, motion_free);
  for (int i = 0; i < SCENES_KEPT; i++)
    if ((int) reel->stills[i].step_count > step_count)
      g_clear_pointer (&reel->stills[i].scene, sheet_scene_unref);
}

void
sheet_reel_free (SheetReel *reel)
{
  sheet_reel_close (reel);
  forget_after (reel, -1);
  g_clear_object (&reel->item);
  g_ptr_array_unref (reel->words);
  g_ptr_array_unref (reel->checkpoints);
  g_free (reel);
}

static gboolean
are_on_the_same_paper (const PleatModel *a, const PleatModel *b)
{
  return pleat_model_get_rows (a) == pleat_model_get_rows (b) &&
         pleat_model_get_columns (a) == pleat_model_get_columns (b) &&
         pleat_model_is_plain (a) == pleat_model_is_plain (b) &&
         pleat_model_get_colour (a, PLEAT_FRONT) == pleat_model_get_colour (b, PLEAT_FRONT) &&
         pleat_model_get_colour (a, PLEAT_BACK) == pleat_model_get_colour (b, PLEAT_BACK);
}

/* How many steps two models share from the start, or -1 if their paper differs. */
static int
count_shared_steps (const PleatModel *a, const PleatModel *b)
{
  size_t shared = 0;

  if (!are_on_the_same_paper (a, b))
    return -1;
  while (shared < MIN (pleat_model_count_moves (a), pleat_model_count_moves (b)) &&
         pleat_moves_are_equal (pleat_model_get_move (a, shared), pleat_model_get_move (b, shared)))
    shared++;
  return (int) shared;
}

void
sheet_reel_open (SheetReel *reel, guint step_count)
{
  sheet_reel_close (reel);

  SheetScene *folded = sheet_scene_ref (sheet_reel_get_scene (reel, step_count));

  /* The words need spots that the opened scenes will have lost. */
  if (pleat_paper_is_cut (sheet_scene_get_paper (folded)))
    sheet_reel_get_words (reel, step_count - 1);
  reel->folded = folded;
  forget_after (reel, -1);
}

void
sheet_reel_close (SheetReel *reel)
{
  if (reel->folded)
    forget_after (reel, -1);
  g_clear_pointer (&reel->folded, sheet_scene_unref);
}

gboolean
sheet_reel_is_open (const SheetReel *reel)
{
  return reel->folded != NULL;
}

const PleatPaper *
sheet_reel_get_folded (const SheetReel *reel)
{
  return sheet_scene_get_paper (reel->folded);
}

static const PleatMove *
get_move (const SheetReel *reel, guint step)
{
  return pleat_model_get_move (pleat_item_get_model (reel->item), step);
}

gboolean
sheet_reel_skips (gpointer reel, guint step)
{
  if (!sheet_reel_is_open (reel))
    return FALSE;

  const PleatMoveKind kind = pleat_move_get_kind (get_move (reel, step));

  return kind == PLEAT_MOVE_PUNCH || kind == PLEAT_MOVE_CUT;
}

SheetScene *
sheet_reel_make_opened (SheetReel *reel, guint step_count)
{
  return sheet_scene_new_opened (pleat_item_get_model (reel->item),
                                 reel->folded ? reel->folded
                                              : sheet_reel_get_scene (reel, step_count));
}

void
sheet_reel_load (SheetReel *reel, PleatItem *item)
{
  const int shared = reel->item ? count_shared_steps (pleat_item_get_model (reel->item),
                                                      pleat_item_get_model (item))
                                : -1;

  sheet_reel_close (reel);
  forget_after (reel, shared);
  g_ptr_array_set_size (reel->words, CLAMP (shared, 0, (int) reel->words->len));
  g_ptr_array_set_size (
      reel->checkpoints,
      shared < 0 ? 0 : MIN (shared / STEPS_BETWEEN_CHECKPOINTS + 1, (int) reel->checkpoints->len));
  g_set_object (&reel->item, item);
}

static int
find_still (const SheetReel *reel, guint step_count)
{
  for (int i = 0; i < SCENES_KEPT; i++)
    if (reel->stills[i].scene && reel->stills[i].step_count == step_count)
      return i;
  return -1;
}

static PleatPaper *
copy_paper (const PleatPaper *paper)
{
  PleatPaper *copy = NULL;

  expect_ok (pleat_paper_copy (paper, &copy));
  return copy;
}

/* Starts from the last checkpoint on the way, and leaves new ones as it goes. */
static PleatPaper *
fold_paper (const SheetReel *reel, guint step_count)
{
  GPtrArray *checkpoints = reel->checkpoints;
  PleatPaper *paper = NULL;

  if (checkpoints->len == 0) {
    expect_ok (pleat_model_follow (pleat_item_get_model (reel->item), 0, &paper));
    g_ptr_array_add (checkpoints, paper);
  }

  const guint start = MIN (step_count / STEPS_BETWEEN_CHECKPOINTS, checkpoints->len - 1);

  paper = copy_paper (checkpoints->pdata[start]);
  for (guint step = start * STEPS_BETWEEN_CHECKPOINTS; step < step_count; step++) {
    expect_ok (pleat_paper_make_move (paper, get_move (reel, step)));
    if (step + 1 == checkpoints->len * STEPS_BETWEEN_CHECKPOINTS)
      g_ptr_array_add (checkpoints, copy_paper (paper));
  }
  return paper;
}

static SheetScene *
make_scene (const SheetReel *reel, guint step_count)
{
  const PleatModel *model = pleat_item_get_model (reel->item);
  const int previous = step_count > 0 ? find_still (reel, step_count - 1) : -1;

  if (previous >= 0 && !reel->folded)
    return sheet_scene_new_after (reel->stills[previous].scene, get_move (reel, step_count - 1));

  SheetScene *scene = sheet_scene_new (model, fold_paper (reel, step_count));

  return reel->folded ? sheet_scene_open (scene, reel->folded) : scene;
}

SheetScene *
sheet_reel_get_scene (SheetReel *reel, guint step_count)
{
  int slot = find_still (reel, step_count);
  const Still still =
      slot >= 0 ? reel->stills[slot] : (Still){ make_scene (reel, step_count), step_count };

  if (slot < 0) {
    slot = SCENES_KEPT - 1;
    g_clear_pointer (&reel->stills[slot].scene, sheet_scene_unref);
  }
  memmove (reel->stills + 1, reel->stills, slot * sizeof still);
  reel->stills[0] = still;
  return still.scene;
}

SheetScene *
sheet_reel_get_uncut_scene (SheetReel *reel, guint step_count)
{
  while (step_count > 0 && pleat_move_get_kind (get_move (reel, step_count - 1)) == PLEAT_MOVE_CUT)
    step_count--;
  return sheet_reel_get_scene (reel, step_count);
}

/* A step's words depend on the paper before it. They are made in order, so that each scene comes
 * from the one before. */
const char *
sheet_reel_get_words (SheetReel *reel, guint step)
{
  while (reel->words->len <= step) {
    const guint next = reel->words->len;
    const SheetScene *before = sheet_reel_get_scene (reel, next);

    g_ptr_array_add (reel->words,
                     words_for_move (sheet_scene_get_paper (before), get_move (reel, next)));
  }
  return reel->words->pdata[step];
}

static Box
blend_bounds (SheetReel *reel, double position, SheetScene *(*get_scene) (SheetReel *, guint))
{
  const guint done = (guint) position;
  const Box before = sheet_scene_get_bounds (get_scene (reel, done));

  if (position == done)
    return before;
  return box_lerp (before, sheet_scene_get_bounds (get_scene (reel, done + 1)),
                   ease (position - done));
}

Box
sheet_reel_get_bounds (SheetReel *reel, double position)
{
  return blend_bounds (reel, position, sheet_reel_get_scene);
}

Box
sheet_reel_get_uncut_bounds (SheetReel *reel, double position)
{
  return blend_bounds (reel, position, sheet_reel_get_uncut_scene);
}

/* It is NULL if there is nothing to show. */
static Motion *
make_motion (const SheetReel *reel, SheetScene *before, guint step)
{
  const PleatMove *move = get_move (reel, step);

  if (!reel->folded || !pleat_paper_is_cut (sheet_reel_get_folded (reel)))
    return motion_new (before, move, NULL);

  g_autoptr (PleatPaper) original = fold_paper (reel, step);

  return opened_motion_new (before, original, move);
}

void
sheet_reel_paint (SheetReel *reel, const Stage *stage, double position, double first_angle)
{
  const guint done = (guint) position;
  SheetScene *before = sheet_reel_get_scene (reel, done);

  if (position == done || sheet_reel_skips (reel, done)) {
    sheet_paint (stage, before);
    return;
  }
  if (!reel->motion || reel->motion_step != done) {
    g_clear_pointer (&reel->motion, motion_free);
    reel->motion = make_motion (reel, before, done);
    reel->motion_step = done;
  }
  if (reel->motion)
    motion_paint (stage, reel->motion, position - done, first_angle);
  else
    sheet_paint (stage, before);
}
