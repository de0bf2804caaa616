/* Every edit that the Sheet page makes to its model. */
#include "sheet-page-private.h"

#include "messages.h"

#include <glib/gi18n.h>

const PleatModel *
sheet_page_get_model (PleatSheetPage *self)
{
  return pleat_item_get_model (pleat_page_get_item (PLEAT_PAGE (self)));
}

const PleatPaper *
sheet_page_get_paper (PleatSheetPage *self)
{
  return sheet_scene_get_paper (sheet_view_get_scene (&self->view));
}

/* Unfolding only looks inside: steps are taken on the folded sheet, and it is what is exported. */
const PleatPaper *
sheet_page_get_folded_paper (PleatSheetPage *self)
{
  return scene_cache_is_open (self->view.scenes) ? scene_cache_get_folded (self->view.scenes)
                                                 : sheet_page_get_paper (self);
}

guint
sheet_page_count_steps_taken (const PleatSheetPage *self)
{
  return scene_cache_is_open (self->view.scenes) ? self->step_unfolded
                                                 : pleat_playhead_get_step (self->view.playhead);
}

PleatModel *
sheet_page_copy_model (PleatSheetPage *self, guint step_count)
{
  PleatModel *model = NULL;

  expect_ok (pleat_model_copy (sheet_page_get_model (self), step_count, &model));
  return model;
}

static void
report_dropped (PleatSheetPage *self, size_t steps_dropped)
{
  g_autofree char *notice =
      g_strdup_printf (ngettext ("%zu step removed; Undo brings it back",
                                 "%zu steps removed; Undo brings them back", steps_dropped),
                       steps_dropped);

  if (steps_dropped > 0)
    pleat_page_notify (PLEAT_PAGE (self), notice);
}

/* Takes the model over. If it has lost more steps than the user meant to remove, a toast says so.
 */
static void
replace_model (PleatSheetPage *self, PleatModel *model, size_t steps_meant)
{
  const size_t lost =
      pleat_model_count_moves (sheet_page_get_model (self)) - pleat_model_count_moves (model);

  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), model, NULL);
  if (lost > steps_meant)
    report_dropped (self, lost);
}

void
sheet_page_change_paper (PleatSheetPage *self, PleatModel *model)
{
  replace_model (self, model, 0);
}

/* Why a move is not taken, or NULL. */
static char *
find_objection (const PleatPaper *paper, const PleatMove *move)
{
  PleatEffect effect = PLEAT_EFFECT_NONE;
  const PleatStatus status = pleat_paper_try_move (paper, move, &effect);

  if (status != PLEAT_OK)
    return status_explain (status);
  if (effect != PLEAT_EFFECT_NONE)
    return NULL;
  if (pleat_move_get_kind (move) == PLEAT_MOVE_PUNCH)
    return g_strdup (_ ("There is a hole there already"));
  if (pleat_move_get_verb (move) == PLEAT_VERB_CREASE)
    return g_strdup (_ ("There is a crease there already"));
  return NULL;
}

/* The move takes the place of all the steps after the first `step_count`. */
static gboolean
append_move (PleatSheetPage *self, guint step_count, const PleatMove *move)
{
  g_autoptr (PleatModel) model = sheet_page_copy_model (self, step_count);
  const gboolean drops_steps = pleat_model_count_moves (sheet_page_get_model (self)) > step_count;
  const PleatStatus status = pleat_model_append (model, move);
  g_autofree char *cause = status_explain (status);

  if (status != PLEAT_OK) {
    pleat_page_notify (PLEAT_PAGE (self), cause);
    return FALSE;
  }

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, g_steal_pointer (&model));

  pleat_pile_take_step (pleat_page_get_pile (PLEAT_PAGE (self)), item, drops_steps);
  return TRUE;
}

/* Clicks, drags, keys and typed lines all end here. */
void
sheet_page_make_move (gpointer page, const PleatMove *move)
{
  PleatSheetPage *self = page;
  const guint step_count = sheet_page_count_steps_taken (self);
  const size_t later_steps = pleat_model_count_moves (sheet_page_get_model (self)) - step_count;
  g_autofree char *objection = find_objection (sheet_page_get_folded_paper (self), move);

  if (objection)
    pleat_page_notify (page, objection);
  else if (append_move (self, step_count, move))
    report_dropped (self, later_steps);
  if (pleat_move_get_kind (move) != PLEAT_MOVE_FREE_FOLD || scene_cache_is_open (self->view.scenes))
    return;
  self->step_offered = step_count;
  pleat_verb_bar_offer (
      self->verbs, sheet_scene_get_paper (scene_cache_get_scene (self->view.scenes, step_count)),
      move);
  self->view.aim_changed (self);
}

/* It takes the place of the fold that was made. If that was refused, any later steps give way. */
void
sheet_page_change_verb (PleatSheetPage *self, const PleatMove *fold)
{
  const size_t later_steps =
      pleat_model_count_moves (sheet_page_get_model (self)) - sheet_page_count_steps_taken (self);

  if (!append_move (self, self->step_offered, fold))
    return;
  report_dropped (self, later_steps);
  gtk_widget_show (GTK_WIDGET (self->verbs));
  self->view.aim_changed (self);
}

void
sheet_page_replace_cut (gpointer page, const PleatMove *cut)
{
  append_move (page, sheet_page_count_steps_taken (page) - 1, cut);
}

void
sheet_page_turn (GtkWidget *widget, const char *action, GVariant *degrees)
{
  g_autoptr (PleatMove) move = NULL;

  if (pleat_move_new_turn (g_variant_get_double (degrees), &move) == PLEAT_OK)
    sheet_page_make_move (widget, move);
}

void
sheet_page_delete_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);
  const guint step = pleat_playhead_get_step (self->view.playhead);
  PleatModel *model = pleat_item_copy_content (pleat_page_get_item (PLEAT_PAGE (self)));

  expect_ok (pleat_model_remove_move (model, step - 1));
  replace_model (self, model, 1);
  pleat_playhead_scrub (self->view.playhead, step - 1);
}

void
sheet_page_start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  replace_model (PLEAT_SHEET_PAGE (widget), sheet_page_copy_model (PLEAT_SHEET_PAGE (widget), 0),
                 0);
}
