#include "cutting-hints.h"

#include "labels.h"
#include "messages.h"

#include <glib/gi18n.h>

char *
cutting_hints_get_heading (const SheetCutting *cutting)
{
  const PleatStatus refusal = sheet_cutting_get_refusal (cutting);

  /* Every line cuts nothing at first, which is no mistake until it is finished. */
  if (refusal != PLEAT_OK && refusal != PLEAT_ERROR_CUTS_NOTHING) {
    g_autofree char *cause = status_explain (refusal);

    return label_capitalise (cause);
  }
  return g_strdup (cutting->aims_at_loose_piece ? _ ("Keep this piece instead") : "");
}

const char *
cutting_hints_get_advice (const SheetCutting *cutting)
{
  const gboolean uses_keys = pleat_canvas_is_aimed_by_keys (cutting->view->canvas);

  if (cutting->scissors.is_freehand)
    return _ ("Let go to cut. Escape cancels.");
  if (scissors_have_begun (&cutting->scissors))
    return uses_keys
               ? _ ("Press Enter twice to cut. Backspace takes a corner back.")
               : _ ("Click the ring, or double-click, to cut. Backspace takes a corner back.");
  if (cutting->loose.pieces)
    return _ ("Cut on, or click a faint piece to keep it instead");
  if (cutting->cutter == CUTTER_PUNCH)
    return uses_keys ? _ ("The arrows move the punch, and Enter presses it")
                     : _ ("Click to punch through every layer, also across an edge");
  return uses_keys ? _ ("The arrows move the scissors, and Enter sets a corner")
                   : _ ("Draw a shape to cut out, or click its corners");
}

char *
cutting_hints_get_action (const SheetCutting *cutting)
{
  PleatCanvas *canvas = cutting->view->canvas;
  const Scissors *scissors = &cutting->scissors;
  Point aim;

  if (!pleat_canvas_is_aimed_by_keys (canvas) || !pleat_canvas_get_aim (canvas, &aim, NULL))
    return NULL;
  if (cutting->aims_at_loose_piece)
    return g_strdup (_ ("Keep this piece instead"));

  const Box bounds = sheet_scene_get_bounds (cutting->preview.folded);
  const Point place = { aim.x - bounds.left, aim.y - bounds.top };

  if (cutting->cutter == CUTTER_PUNCH)
    return g_strdup_printf (_ ("Punch at %.2f, %.2f"), place.x, place.y);
  if (scissors->points->len > 1 &&
      scissors_read_click (scissors, aim, pleat_canvas_get_pixel (canvas)) != SNIP_CORNER)
    return g_strdup (_ ("Cut along the line"));
  return g_strdup_printf (_ ("Set corner %u at %.2f, %.2f"), scissors->points->len + 1, place.x,
                          place.y);
}
