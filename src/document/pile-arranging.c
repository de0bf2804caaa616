#include "pile-arranging.h"

#include "document.h"

static guint
get_position (const GArray *positions, guint index)
{
  return g_array_index (positions, guint, index);
}

void
pile_remove_chosen (PleatPile *pile)
{
  const GPtrArray *old = pleat_pile_get_items (pile);
  const GArray *chosen = pleat_pile_get_chosen (pile);
  g_autoptr (GPtrArray) items = item_array_new ();

  if (old->len == 1)
    return;
  for (guint i = 0, passed = 0; i < old->len; i++)
    if (passed < chosen->len && get_position (chosen, passed) == i)
      passed++;
    else
      g_ptr_array_add (items, g_object_ref (old->pdata[i]));
  if (items->len == 0)
    g_ptr_array_add (items, blank_item_new (pleat_pile_get_current (pile)));

  const guint selected = MIN (get_position (chosen, 0), items->len - 1);
  g_autoptr (GArray) alone = pile_positions_new (selected, 1);

  pleat_pile_rearrange (pile, items, alone, selected);
}

gboolean
pile_can_move_chosen (PleatPile *pile, int direction)
{
  const GArray *chosen = pleat_pile_get_chosen (pile);

  return direction < 0
             ? get_position (chosen, 0) > 0
             : get_position (chosen, chosen->len - 1) + 1 < pleat_pile_get_items (pile)->len;
}

void
pile_move_chosen (PleatPile *pile, int direction)
{
  if (!pile_can_move_chosen (pile, direction))
    return;

  const GArray *chosen = pleat_pile_get_chosen (pile);
  g_autoptr (GPtrArray) items = item_array_copy (pleat_pile_get_items (pile));
  g_autoptr (GArray) moved = pile_positions_new (0, chosen->len);

  /* The one in front goes first, to make way for the next. */
  for (guint turn = 0; turn < chosen->len; turn++) {
    const guint index = direction < 0 ? turn : chosen->len - 1 - turn;
    const guint from = get_position (chosen, index);
    const guint to = from + direction;
    gpointer passed = items->pdata[to];

    items->pdata[to] = items->pdata[from];
    items->pdata[from] = passed;
    g_array_index (moved, guint, index) = to;
  }
  pleat_pile_rearrange (pile, items, moved, pleat_pile_get_selected (pile) + direction);
}

void
pile_duplicate_chosen (PleatPile *pile)
{
  const GPtrArray *old = pleat_pile_get_items (pile);
  const GArray *chosen = pleat_pile_get_chosen (pile);
  const guint last = get_position (chosen, chosen->len - 1);
  g_autoptr (GPtrArray) items = item_array_new ();
  g_autoptr (GArray) copies = pile_positions_new (last + 1, chosen->len);

  if (old->len + chosen->len > PLEAT_MAX_ITEMS)
    return;
  for (guint i = 0; i < old->len; i++) {
    g_ptr_array_add (items, g_object_ref (old->pdata[i]));
    for (guint copy = 0; i == last && copy < chosen->len; copy++)
      g_ptr_array_add (items, g_object_ref (old->pdata[get_position (chosen, copy)]));
  }
  pleat_pile_rearrange (pile, items, copies, last + 1);
}
