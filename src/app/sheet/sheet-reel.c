#include "sheet-reel.h"

#include "sheet/sheet-paint.h"

enum {
  SCENES_KEPT = 4
};

typedef struct {
  SheetScene *scene;
  guint step_count;
} Still;

struct SheetReel {
  PleatItem *item;
  SheetScene *folded;        /* what is being opened */
  GByteArray *turns;         /* by step, for as many as have been asked about */
  Still stills[SCENES_KEPT]; /* the latest used first */
};

SheetReel *
sheet_reel_new (void)
{
  return g_memdup2 (&(SheetReel){ .turns = g_byte_array_new () }, sizeof (SheetReel));
}

static void
forget_after (SheetReel *reel, int step_count)
{
  for (int i = 0; i < SCENES_KEPT; i++)
    if ((int) reel->stills[i].step_count > step_count)
      g_clear_pointer (&reel->stills[i].scene, sheet_scene_free);
}

void
sheet_reel_free (SheetReel *reel)
{
  sheet_reel_close (reel);
  forget_after (reel, -1);
  g_clear_object (&reel->item);
  g_byte_array_unref (reel->turns);
  g_free (reel);
}

static gboolean
steps_are_equal (PleatStep a, PleatStep b)
{
  char a_text[PLEAT_STEP_TEXT_SIZE];
  char b_text[PLEAT_STEP_TEXT_SIZE];

  pleat_step_print (a, a_text);
  pleat_step_print (b, b_text);
  return g_str_equal (a_text, b_text);
}

/* How many steps two plans share from the start, or -1 if their sizes differ. */
static int
count_shared_steps (const PleatPlan *a, const PleatPlan *b)
{
  size_t shared = 0;

  if (pleat_plan_get_rows (a) != pleat_plan_get_rows (b) ||
      pleat_plan_get_columns (a) != pleat_plan_get_columns (b))
    return -1;
  while (shared < MIN (pleat_plan_count_steps (a), pleat_plan_count_steps (b)) &&
         steps_are_equal (pleat_plan_get_step (a, shared), pleat_plan_get_step (b, shared)))
    shared++;
  return (int) shared;
}

void
sheet_reel_open (SheetReel *reel, guint step_count)
{
  sheet_reel_close (reel);
  forget_after (reel, -1);
  reel->folded = sheet_scene_new_from_plan (pleat_item_get_plan (reel->item), step_count);
}

void
sheet_reel_close (SheetReel *reel)
{
  if (reel->folded)
    forget_after (reel, -1);
  g_clear_pointer (&reel->folded, sheet_scene_free);
}

gboolean
sheet_reel_is_open (const SheetReel *reel)
{
  return reel->folded != NULL;
}

const PleatSheet *
sheet_reel_get_folded (const SheetReel *reel)
{
  return sheet_scene_get_sheet (reel->folded);
}

gboolean
sheet_reel_skips (gpointer reel, guint step)
{
  return sheet_reel_is_open (reel) &&
         pleat_plan_get_step (pleat_item_get_plan (((SheetReel *) reel)->item), step).kind ==
             PLEAT_STEP_PUNCH;
}

SheetScene *
sheet_reel_make_opened (SheetReel *reel, guint step_count)
{
  return sheet_scene_new_opened (pleat_item_get_plan (reel->item), 0,
                                 reel->folded ? reel->folded
                                              : sheet_reel_get_scene (reel, step_count));
}

void
sheet_reel_load (SheetReel *reel, PleatItem *item)
{
  const int shared =
      reel->item ? count_shared_steps (pleat_item_get_plan (reel->item), pleat_item_get_plan (item))
                 : -1;

  sheet_reel_close (reel);
  forget_after (reel, shared);
  g_byte_array_set_size (reel->turns, CLAMP (shared, 0, (int) reel->turns->len));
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

static SheetScene *
make_scene (const SheetReel *reel, guint step_count)
{
  const PleatPlan *plan = pleat_item_get_plan (reel->item);
  const int previous = step_count > 0 ? find_still (reel, step_count - 1) : -1;

  if (reel->folded)
    return sheet_scene_new_opened (plan, step_count, reel->folded);
  if (previous >= 0)
    return sheet_scene_new_after (reel->stills[previous].scene,
                                  pleat_plan_get_step (plan, step_count - 1));
  return sheet_scene_new_from_plan (plan, step_count);
}

SheetScene *
sheet_reel_get_scene (SheetReel *reel, guint step_count)
{
  int slot = find_still (reel, step_count);
  const Still still =
      slot >= 0 ? reel->stills[slot] : (Still){ make_scene (reel, step_count), step_count };

  if (slot < 0) {
    slot = SCENES_KEPT - 1;
    g_clear_pointer (&reel->stills[slot].scene, sheet_scene_free);
  }
  memmove (reel->stills + 1, reel->stills, slot * sizeof still);
  reel->stills[0] = still;
  return still.scene;
}

gboolean
sheet_reel_turns_over (SheetReel *reel, guint step)
{
  while (reel->turns->len <= step) {
    const PleatStep next = pleat_plan_get_step (pleat_item_get_plan (reel->item), reel->turns->len);
    const PleatSheet *sheet = sheet_scene_get_sheet (sheet_reel_get_scene (reel, reel->turns->len));
    const guint8 turns = next.kind == PLEAT_STEP_FOLD &&
                         next.fold.distance == pleat_sheet_get_extent (sheet, next.fold.side);

    g_byte_array_append (reel->turns, &turns, 1);
  }
  return reel->turns->data[step];
}

Box
sheet_reel_get_bounds (SheetReel *reel, double position)
{
  const guint done = (guint) position;
  const SheetScene *before = sheet_reel_get_scene (reel, done);

  if (position == done)
    return sheet_scene_get_frame (before);
  return box_lerp (sheet_scene_get_frame (before),
                   sheet_scene_locate_frame (before, sheet_reel_get_scene (reel, done + 1)),
                   ease (position - done));
}

void
sheet_reel_paint (SheetReel *reel, const Stage *stage, double position, double first_angle)
{
  const guint done = (guint) position;
  SheetScene *before = sheet_reel_get_scene (reel, done);

  if (position == done || sheet_reel_skips (reel, done))
    sheet_paint (stage, before);
  else
    sheet_paint_step (stage, before, pleat_plan_get_step (pleat_item_get_plan (reel->item), done),
                      position - done, first_angle);
}
