#include "crowd.h"

static const guint few_patches = 24;
static const guint many_patches = 400;

/* Between those numbers, it is the patches' sizes that decide. They are measured against a square
 * around the whole stack, so that zooming does not change how the paper looks. A blade of a fan has
 * two sides as long as that square's, so 75 blades are a crowd. */
static const double most_length = 150;
static const double most_creases = 5000;

/* Each patch of a slanted grid is ruled all over, even where others cover it. So is each patch of
 * paper that has many creases. */
static const guint few_creases = 400;
static const guint few_creased_patches = 3;
static const guint few_ruled_patches = 8;
static const double most_ruled_length = 60;
static const double most_ruled_area = 1;

/* Cairo is slow to clip a grid to so many corners in all. */
static const guint most_ruled_corners = 3000;

static const guint least_lace_corners = 600;

/* An outline with fewer corners is lace too if it winds about for this many times its own size. */
static const guint least_winding_corners = 100;
static const double least_winding = 24;

gboolean
outline_is_lace (const Outline *outline)
{
  if (outline->count < least_winding_corners || outline->count >= least_lace_corners)
    return outline->count >= least_lace_corners;

  const Box bounds = outline_get_bounds (outline);

  return outline_measure_length (outline) >
         least_winding * MAX (box_width (bounds), box_height (bounds));
}

static gboolean
has_lace (const Stack *stack)
{
  for (guint i = 0; stack->is_cut && i < stack_count_patches (stack); i++)
    if (outline_is_lace (&stack_get_patch (stack, i)->outline))
      return TRUE;
  return FALSE;
}

gboolean
crowd_suits (const Stage *stage, const Stack *stack)
{
  const guint count = stack_count_patches (stack);
  const gboolean is_ruled = !stack->look.is_plain && !stack->is_cut && stack->is_intricate;
  const gboolean is_creased = stack->creases->len > few_creases && !stack_has_grid_patches (stack);
  Box bounds = BOX_EMPTY;
  double length = 0;
  double area = 0;

  if (!stage_is_screen (stage))
    return FALSE;
  if (has_lace (stack) ||
      (!stack->look.is_plain && stack_count_corners (stack) > most_ruled_corners))
    return TRUE;
  if (count <= (is_ruled ? few_ruled_patches : few_patches) && !is_creased)
    return FALSE;
  if (count <= few_creased_patches)
    return FALSE;
  if (count > many_patches)
    return TRUE;
  for (guint i = 0; i < count; i++) {
    const Outline *outline = &stack_get_patch (stack, i)->outline;

    area += fabs (outline_measure_area (outline));
    length += outline_measure_length (outline);
    for (guint j = 0; j < outline->count; j++)
      bounds = box_including (bounds, outline->corners[j].at);
  }

  const double size = MAX (box_width (bounds), box_height (bounds));
  double load = length / size / most_length + stack->creases->len / most_creases;

  if (is_ruled || is_creased)
    load += length / size / most_ruled_length + area / (size * size) / most_ruled_area;
  return load > 1;
}
