#include "page-snapshot.h"

PageSnapshot *
page_snapshot_new (PleatPile *pile)
{
  PageSnapshot *snapshot = g_new (PageSnapshot, 1);

  *snapshot = (PageSnapshot){ .items = item_array_copy (pleat_pile_get_items (pile)),
                              .chosen = g_array_ref ((GArray *) pleat_pile_get_chosen (pile)),
                              .selected = pleat_pile_get_selected (pile) };
  return snapshot;
}

void
page_snapshot_free (PageSnapshot *snapshot)
{
  g_ptr_array_unref (snapshot->items);
  g_array_unref (snapshot->chosen);
  g_clear_pointer (&snapshot->sheet.scene, sheet_scene_unref);
  g_free (snapshot);
}

PleatItem *
page_snapshot_get_item (const PageSnapshot *snapshot)
{
  return snapshot->items->pdata[snapshot->selected];
}

void
page_snapshot_replace (PageSnapshot *snapshot, guint position, gpointer content)
{
  g_autoptr (PleatItem) old = snapshot->items->pdata[position];

  snapshot->items->pdata[position] = pleat_item_new (pleat_item_get_part (old), content);
}
