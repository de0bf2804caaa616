/* What the Puzzle mode has besides the folding: hints, the ladder and the win. */
#include "strip-page-private.h"

#include "strip/ribbon.h"

#include <glib/gi18n.h>

static gboolean
holds_letters_of (PleatStripPage *self, const PleatStrip *strip)
{
  return strip && strips_have_same_letters (
                      strip, pleat_item_get_strip (pleat_page_get_item (PLEAT_PAGE (self))));
}

static void
remember_help (PleatStripPage *self)
{
  pleat_strip_free (self->helped);
  self->helped = strip_page_copy_strip (self, 0);
}

void
strip_puzzle_show (PleatStripPage *self)
{
  const gboolean is_dealt = holds_letters_of (self, self->dealt);
  const gboolean is_won = self->mode == MODE_PUZZLE && self->solution.solved &&
                          strip_view_get_span (&self->view).count == 0 &&
                          pleat_playhead_is_at_rest (self->view.playhead);

  /* That mode shows the answer. */
  if (is_dealt && self->mode == MODE_SOLUTION)
    remember_help (self);
  pleat_ladder_bar_set_on_ladder (self->ladder, is_dealt);
  pleat_ladder_bar_show_win (
      self->ladder, is_won ? &(Win){ .folds = pleat_playhead_get_step (self->view.playhead),
                                     .fewest = pleat_strip_count_folds (self->solution.solved),
                                     .had_hint = holds_letters_of (self, self->helped) }
                           : NULL);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (PleatStrip) solved = strip_solve_finish (result);
  PleatStripPage *self = page;

  if (!solved)
    return;

  const size_t total = pleat_strip_count_folds (solved);
  const PleatStripFold next =
      pleat_strip_get_fold (solved, pleat_playhead_get_step (self->view.playhead));
  g_autofree char *text =
      g_strdup_printf (ngettext ("Fold crease %zu. From here it takes %zu fold in all.",
                                 "Fold crease %zu. From here it takes %zu folds in all.", total),
                       next.position, total);

  remember_help (self);
  strip_view_set_marks (&self->view, (StripMarks){ next.index, { NO_CREASE, NO_CREASE } });
  strip_page_say (self, text, "success");
}

static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);

  pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_step (self->view.playhead));
  strip_solve_async (strip_page_copy_strip (self, pleat_playhead_get_step (self->view.playhead)),
                     &self->hinting, on_hint_found, self);
}

/* One level takes the place of another, but never that of the user's own strip. */
static void
on_level_chosen (PleatStripPage *self, int level, guint variant)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (self));
  const gboolean replaces = holds_letters_of (self, self->dealt);

  g_clear_pointer (&self->dealt, pleat_strip_free);
  g_clear_pointer (&self->helped, pleat_strip_free);
  expect_ok (pleat_ladder_make_strip (level, variant, &self->dealt));
  if (replaces) {
    pleat_pile_replace (pile, copy_strip (self->dealt, 0), NULL);
  } else {
    g_autoptr (PleatItem) item = pleat_item_new (PART_STRIPS, copy_strip (self->dealt, 0));

    pleat_pile_insert (pile, item);
  }
  strip_puzzle_show (self);
}

void
strip_puzzle_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "strip.hint", NULL, hint);
  gtk_widget_class_bind_template_callback (page_class, on_level_chosen);
}
