#include "loose-pieces.h"

#include "item.h"
#include "sheet/sheet-paint.h"

static const double ghost_opacity = 0.22;
static const double pointed_opacity = 0.5;

LoosePieces
loose_pieces_new (SheetScene *before, const PleatMove *cut, SheetScene *pieces)
{
  LoosePieces loose = { .before = sheet_scene_ref (before), .pieces = sheet_scene_ref (pieces) };

  expect_ok (pleat_move_copy (cut, &loose.cut));
  return loose;
}

void
loose_pieces_clear (LoosePieces *loose)
{
  g_clear_pointer (&loose->before, sheet_scene_unref);
  g_clear_pointer (&loose->cut, pleat_move_free);
  g_clear_pointer (&loose->pieces, sheet_scene_unref);
}

PleatMove *
loose_pieces_keep (const LoosePieces *loose, const SheetScene *stayed, Point point)
{
  PleatMove *cut = NULL;

  if (!loose->pieces)
    return NULL;

  g_autoptr (GArray) places = sheet_scene_probe (loose->pieces, point);
  g_autoptr (GArray) places_that_stayed = sheet_scene_probe (stayed, point);

  if (places->len > 0 && places_that_stayed->len == 0)
    expect_ok (pleat_move_new_cut_keeping (
        loose->cut, spot_of_point (g_array_index (places, Point, places->len - 1)), &cut));
  return cut;
}

void
loose_pieces_paint (const LoosePieces *loose, const Stage *stage, gboolean is_pointed_at)
{
  if (!loose->pieces)
    return;
  cairo_push_group (stage->cr);
  sheet_paint_in_the_air (stage, loose->pieces);
  cairo_pop_group_to_source (stage->cr);
  cairo_paint_with_alpha (stage->cr, is_pointed_at ? pointed_opacity : ghost_opacity);
}
