#include "hiding.h"

static const guint most_patches = 400;
static const int most_pieces = 200;

/* Whether a side of the cover has all of the polygon outside it, give or take the tolerance. */
static gboolean
lies_beyond (const Polygon *polygon, Line side)
{
  for (guint i = 0; i < polygon->count; i++)
    if (line_distance (side, polygon->corners[i]) < -PLEAT_TOLERANCE)
      return FALSE;
  return TRUE;
}

static Line
get_side (const Polygon *polygon, guint side)
{
  return line_through (polygon->corners[side], polygon->corners[(side + 1) % polygon->count]);
}

static gboolean
lies_outside (const Polygon *polygon, const Polygon *cover)
{
  for (guint side = 0; side < cover->count; side++)
    if (lies_beyond (polygon, get_side (cover, side)))
      return TRUE;
  return FALSE;
}

/* What sticks out past each side of the first cover must be hidden by the others. Once
 * `pieces_left` runs out, the piece counts as showing. */
static gboolean
is_hidden (Polygon piece, const Polygon *covers, guint count, int *pieces_left)
{
  while (count > 0 && lies_outside (&piece, covers)) {
    covers++;
    count--;
  }
  if (count == 0 || --*pieces_left < 0)
    return FALSE;
  for (guint side = 0; side < covers->count && piece.count > 0; side++) {
    const Line inwards = line_reversed (get_side (covers, side));

    if (lies_beyond (&piece, inwards))
      continue;
    if (piece.count + 2 >= POLYGON_MAX_CORNERS ||
        !is_hidden (polygon_clip (&piece, line_reversed (inwards)), covers + 1, count - 1,
                    pieces_left))
      return FALSE;
    piece = polygon_clip (&piece, inwards);
  }
  return TRUE;
}

/* Grid paper's survey is exact already. A patch that is not convex is simply kept. */
void
stack_drop_hidden (const Stack *stack, const Line *keep)
{
  GArray *patches = stack->patches;

  if (stack_has_grid_patches (stack) || patches->len > most_patches)
    return;

  g_autofree Polygon *covers = g_new (Polygon, patches->len);
  guint cover_count = 0;

  for (guint i = patches->len; i-- > 0;) {
    g_auto (Outline) part = patch_clip (stack_get_patch (stack, i), keep);
    Polygon *polygon = &covers[cover_count];
    const gboolean is_convex = outline_get_polygon (&part, polygon);
    int pieces_left = most_pieces;

    if (part.count == 0 || (is_convex && is_hidden (*polygon, covers, cover_count, &pieces_left)))
      g_array_remove_index (patches, i);
    else if (is_convex && stack_get_patch (stack, i)->hole_count == 0 &&
             polygon_has_sound_sides (polygon))
      cover_count++;
  }
}
