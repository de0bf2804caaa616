#include "strip-page-private.h"

#include "labels.h"
#include "pile-arranging.h"
#include "strip/ribbon.h"

#include <glib/gi18n.h>

static const char paper_key[] = "pleat-blank-paper";

/* Blank paper has places where no crease was ever made, which a strip's letters cannot tell. So
 * its item holds the creases that were made, and the paper goes along with it but is not saved. */
typedef struct {
  PleatStrip *strip;
  gboolean is_revealed;
} BlankPaper;

static void
replace (PleatStripPage *self, PleatStrip *strip)
{
  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), strip, NULL);
}

/* NULL unless the item was made by folding blank paper. */
static BlankPaper *
get_paper (PleatItem *item)
{
  return g_object_get_data (G_OBJECT (item), paper_key);
}

static BlankPaper *
get_paper_in_hand (PleatStripPage *self)
{
  return self->wants_fresh_paper ? NULL : get_paper (pleat_page_get_item (PLEAT_PAGE (self)));
}

static void
free_paper (gpointer paper)
{
  pleat_strip_free (((BlankPaper *) paper)->strip);
  g_free (paper);
}

static PleatStrip *
make_blank (size_t length)
{
  g_autofree PleatCrease *creases = g_new0 (PleatCrease, length);
  PleatStrip *strip = NULL;

  expect_ok (pleat_strip_new (creases, length, &strip));
  return strip;
}

/* Takes the paper over, which has at least one fold. */
static PleatItem *
make_item_of_paper (PleatStrip *folded)
{
  PleatStrip *made = NULL;

  expect_ok (pleat_strip_copy_bent_creases (folded, &made));

  PleatItem *item = pleat_item_new (PART_STRIPS, made);
  BlankPaper *paper = g_new (BlankPaper, 1);

  *paper = (BlankPaper){ .strip = folded };
  g_object_set_data_full (G_OBJECT (item), paper_key, paper, free_paper);
  return item;
}

char *
strip_folding_describe (PleatItem *item)
{
  const BlankPaper *paper = get_paper (item);

  return paper && !paper->is_revealed ? g_strdup (_ ("Not opened yet")) : label_for_item (item);
}

void
strip_folding_reveal_if_seen (PleatStripPage *self)
{
  BlankPaper *paper = get_paper_in_hand (self);
  const gboolean lies_open = pleat_playhead_get_step (self->view.playhead) == 0 &&
                             pleat_playhead_is_at_rest (self->view.playhead);

  if (paper && !paper->is_revealed && (self->mode != MODE_BLANK || lies_open)) {
    paper->is_revealed = TRUE;
    pleat_item_list_refresh (self->items);
  }
}

void
strip_page_say (PleatStripPage *self, const char *text, const char *style)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), (const char *[]){ style, NULL });
  pleat_canvas_describe (self->side, text);
}

static void
show_clash (PleatStripPage *self, const PleatStrip *strip, PleatClash clash)
{
  const size_t first = pleat_strip_get_span (strip).first;
  g_autofree char *text = g_strdup_printf (
      _ ("Creases %zu and %zu would meet, but both are %s. One must be U and the other D."),
      clash.left, clash.right,
      pleat_strip_get_crease (strip, first + clash.left) == PLEAT_VALLEY ? "U" : "D");

  strip_view_set_marks (
      &self->view,
      (StripMarks){ .hint = NO_CREASE, .clash = { first + clash.left, first + clash.right } });
  strip_page_say (self, text, "error");
}

static void
take_fold (PleatStripPage *self, PleatItem *item)
{
  pleat_pile_take_step (pleat_page_get_pile (PLEAT_PAGE (self)), item,
                        pleat_playhead_get_step (self->view.playhead) <
                            pleat_playhead_get_count (self->view.playhead));
}

static void
fold_puzzle (PleatStripPage *self, size_t position)
{
  g_autoptr (PleatStrip) strip =
      strip_page_copy_strip (self, pleat_playhead_get_step (self->view.playhead));
  PleatClash clash = { 0 };
  const PleatStatus status = pleat_strip_fold (strip, position, &clash);

  if (status == PLEAT_OK) {
    g_autoptr (PleatItem) item = pleat_item_new (PART_STRIPS, g_steal_pointer (&strip));

    take_fold (self, item);
  } else if (status == PLEAT_ERROR_CREASES_CLASH) {
    show_clash (self, strip, clash);
  }
}

/* A fold changes the letters. Once the user has seen those they are kept, and the folded paper
 * becomes a new strip in the list. */
static void
fold_blank (PleatStripPage *self, size_t position, PleatCrease crease)
{
  const BlankPaper *paper = get_paper_in_hand (self);
  PleatStrip *folded = copy_strip (self->view.strip, pleat_playhead_get_step (self->view.playhead));

  expect_ok (pleat_strip_impose_fold (folded, position, crease));

  g_autoptr (PleatItem) item = make_item_of_paper (folded);

  if (paper && !paper->is_revealed) {
    take_fold (self, item);
    return;
  }
  pleat_pile_insert (pleat_page_get_pile (PLEAT_PAGE (self)), item);
  /* A full pile takes no more. */
  if (pleat_page_get_item (PLEAT_PAGE (self)) == item)
    pleat_page_go_to_end (PLEAT_PAGE (self), (guint) pleat_strip_count_folds (folded),
                          PILE_STEP_TAKEN);
}

void
strip_folding_fold (PleatStripPage *self, size_t index, gboolean alternate)
{
  const size_t position = index - strip_view_get_span (&self->view).first;

  if (self->mode == MODE_BLANK)
    fold_blank (self, position, alternate ? PLEAT_MOUNTAIN : PLEAT_VALLEY);
  else
    fold_puzzle (self, position);
}

void
strip_folding_show_tally (PleatStripPage *self)
{
  const guint made = pleat_playhead_get_step (self->view.playhead);
  const gboolean is_finished = strip_view_get_span (&self->view).count == 0;
  g_autofree char *tally = g_strdup_printf (_ ("Your folds: %u"), made);

  g_cancellable_cancel (self->hinting);
  gtk_label_set_text (self->tally, tally);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "strip.hint", !is_finished);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "strip.start-over",
                                 pleat_playhead_get_count (self->view.playhead) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "strip.open",
                                 pleat_playhead_get_count (self->view.playhead) > 0);
  strip_page_say (self, "", NULL);
  strip_puzzle_show (self);
}

static void
show_fresh_paper (PleatStripPage *self)
{
  strip_view_load (&self->view, make_blank (gtk_spin_button_get_value_as_int (self->length)),
                   MODE_BLANK);
  pleat_page_go_to_end (PLEAT_PAGE (self), 0, PILE_NO_STEP);
}

/* The strip that bears the user's folds in this mode. */
static const PleatStrip *
get_folded (const PleatStripPage *self, PleatItem *item)
{
  return self->mode == MODE_BLANK ? get_paper (item)->strip : pleat_item_get_strip (item);
}

/* Undo and Redo also pass over folds that were made in the other mode, which do not show here. */
static PileStep
get_step_in_this_mode (const PleatStripPage *self, PleatItem *item, const PileChange *change)
{
  PleatItem *with_fold = change->step == PILE_STEP_TAKEN_BACK ? change->replaced : item;
  const StripMode made_in = get_paper (with_fold) ? MODE_BLANK : MODE_PUZZLE;

  return made_in == self->mode ? change->step : PILE_NO_STEP;
}

void
strip_folding_show (PleatStripPage *self, PleatItem *item, const PileChange *change)
{
  if (self->mode == MODE_BLANK && !get_paper (item)) {
    show_fresh_paper (self);
    return;
  }

  const PileStep step = get_step_in_this_mode (self, item, change);
  /* A fold that was undone swings back, so the view needs the strip that still has it. */
  const PleatStrip *shown =
      get_folded (self, step == PILE_STEP_TAKEN_BACK ? change->replaced : item);

  if (self->mode == MODE_BLANK)
    gtk_spin_button_set_value (self->length, (double) pleat_strip_count_creases (shown));
  strip_view_load (&self->view, copy_strip (shown, pleat_strip_count_folds (shown)), self->mode);
  pleat_page_go_to_end (PLEAT_PAGE (self),
                        (guint) pleat_strip_count_folds (get_folded (self, item)), step);
}

static void
discard_strip_in_hand (PleatPile *pile)
{
  pleat_pile_select (pile, pleat_pile_get_selected (pile));
  pile_remove_chosen (pile);
}

/* Paper that was never opened is thrown away, and Undo brings it back. */
static void
take_fresh_paper (PleatStripPage *self)
{
  const BlankPaper *paper = get_paper_in_hand (self);
  g_autoptr (PleatItem) item = g_object_ref (pleat_page_get_item (PLEAT_PAGE (self)));
  const double length = gtk_spin_button_get_value (self->length);

  if (paper && !paper->is_revealed)
    discard_strip_in_hand (pleat_page_get_pile (PLEAT_PAGE (self)));
  if (pleat_page_get_item (PLEAT_PAGE (self)) != item)
    pleat_page_notify (PLEAT_PAGE (self),
                       _ ("The unopened strip was discarded. Undo brings it back."));
  else if (paper)
    self->has_put_paper_aside = TRUE;
  self->wants_fresh_paper = TRUE;
  /* The item that came into hand may have set the length to that of its own paper. */
  gtk_spin_button_set_value (self->length, length);
  show_fresh_paper (self);
  pleat_canvas_zoom (self->ribbon, ZOOM_TO_FIT);
}

gboolean
strip_folding_undo (PleatPage *page)
{
  if (!PLEAT_STRIP_PAGE (page)->has_put_paper_aside)
    return FALSE;
  pleat_page_refresh (page);
  return TRUE;
}

/* While fresh paper is on show, the item in hand is another strip. */
const char *
strip_folding_explain_no_result (PleatPage *page)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (page);

  return self->mode == MODE_BLANK && !get_paper_in_hand (self) ? _ ("Fold the blank strip first")
                                                               : NULL;
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);

  if (self->mode == MODE_BLANK)
    take_fresh_paper (self);
  else
    replace (self, strip_page_copy_strip (self, 0));
}

static void
open_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPlayhead *playhead = PLEAT_STRIP_PAGE (widget)->view.playhead;

  if (pleat_playhead_get_step (playhead) == 0)
    pleat_playhead_scrub (playhead, pleat_playhead_get_count (playhead));
  pleat_playhead_play_to (playhead, 0);
}

static void
on_length_changed (PleatStripPage *self)
{
  if (!pleat_page_is_showing (PLEAT_PAGE (self)))
    take_fresh_paper (self);
}

static void
fold_in_half (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);
  g_autoptr (PleatStrip) folded =
      make_blank (((size_t) 1 << gtk_spin_button_get_value_as_int (self->halvings)) - 1);
  PleatStrip *open = NULL;

  while (pleat_strip_get_span (folded).count > 0)
    expect_ok (
        pleat_strip_impose_fold (folded, pleat_strip_get_span (folded).count / 2, PLEAT_VALLEY));
  expect_ok (pleat_strip_copy (folded, 0, &open));
  replace (self, open);
}

void
strip_folding_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "strip.start-over", NULL, start_over);
  gtk_widget_class_install_action (page_class, "strip.open", NULL, open_up);
  gtk_widget_class_install_action (page_class, "strip.halve", NULL, fold_in_half);
  gtk_widget_class_bind_template_callback (page_class, on_length_changed);
}
