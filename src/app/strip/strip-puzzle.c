/* What the Puzzle mode has besides the folding: hints, the ladder and the win. */
#include "strip-page-private.h"

#include "strip/ribbon.h"

#include <glib/gi18n.h>

/* A strip is known by its letters, so it is the same puzzle after any fold, Undo or Redo. */
typedef struct {
  PleatStrip *strip;
  int level;
  gboolean had_hint;
} Puzzle;

static void
clear_puzzle (gpointer puzzle)
{
  pleat_strip_free (((Puzzle *) puzzle)->strip);
}

/* The latest with the letters that are in hand, or NULL. */
static Puzzle *
find_puzzle (PleatStripPage *self)
{
  const PleatStrip *strip = pleat_item_get_strip (pleat_page_get_item (PLEAT_PAGE (self)));

  for (guint i = self->puzzles->len; i-- > 0;)
    if (strips_have_same_letters (g_array_index (self->puzzles, Puzzle, i).strip, strip))
      return &g_array_index (self->puzzles, Puzzle, i);
  return NULL;
}

static int
get_level (const Puzzle *puzzle)
{
  return puzzle ? puzzle->level : OFF_THE_LADDER;
}

static void
remember_hint (PleatStripPage *self)
{
  if (!find_puzzle (self)) {
    const Puzzle own = { .strip = strip_page_copy_strip (self, 0), .level = OFF_THE_LADDER };

    g_array_append_val (self->puzzles, own);
  }
  find_puzzle (self)->had_hint = TRUE;
}

void
strip_puzzle_show (PleatStripPage *self)
{
  Puzzle *puzzle = find_puzzle (self);

  /* Seeing the solution counts as a hint. */
  if (puzzle && self->mode == MODE_SOLUTION)
    puzzle->had_hint = TRUE;
  pleat_ladder_bar_set_level (self->ladder, get_level (puzzle));
  if (self->mode != MODE_PUZZLE || !self->solution.solved ||
      strip_view_get_span (&self->view).count > 0) {
    pleat_ladder_bar_show_win (self->ladder, NULL);
    return;
  }

  const Win win = { .folds = pleat_playhead_get_step (self->view.playhead),
                    .fewest = pleat_strip_count_folds (self->solution.solved),
                    .had_hint = puzzle && puzzle->had_hint };

  pleat_ladder_bar_keep_win (self->ladder, &win);
  pleat_ladder_bar_show_win (self->ladder,
                             pleat_playhead_is_at_rest (self->view.playhead) ? &win : NULL);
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

  remember_hint (self);
  strip_view_set_marks (&self->view,
                        (StripMarks){ .hint = next.index, .clash = { NO_CREASE, NO_CREASE } });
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

/* A new level replaces a strip that was a level too, but is added beside one of the user's own. */
static void
on_level_chosen (PleatStripPage *self, int level, guint variant)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (self));
  const Puzzle *present = find_puzzle (self);
  const gboolean replaces = get_level (present) != OFF_THE_LADDER;
  Puzzle dealt = { .level = level };

  expect_ok (pleat_ladder_make_strip (level, variant, &dealt.strip));
  dealt.had_hint =
      present && present->had_hint && strips_have_same_letters (present->strip, dealt.strip);
  g_array_append_val (self->puzzles, dealt);
  if (replaces) {
    pleat_pile_replace (pile, copy_strip (dealt.strip, 0), NULL);
  } else {
    g_autoptr (PleatItem) item = pleat_item_new (PART_STRIPS, copy_strip (dealt.strip, 0));

    pleat_pile_insert (pile, item);
  }
  strip_puzzle_show (self);
}

void
strip_puzzle_attach (PleatStripPage *self)
{
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));
  g_array_set_clear_func (self->puzzles, clear_puzzle);
  pleat_ladder_bar_attach (self->ladder, LADDER_OF_STRIPS, self->card);
}

void
strip_puzzle_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "strip.hint", NULL, hint);
  gtk_widget_class_bind_template_callback (page_class, on_level_chosen);
}
