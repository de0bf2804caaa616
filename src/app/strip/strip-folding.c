#include "strip-page-private.h"

#include "strip-solving.h"
#include "strip/ribbon.h"

#include <glib/gi18n.h>

static const char blank_key[] = "pleat-from-blank";

static void
replace (PleatStripPage *self, PleatStrip *strip)
{
  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), strip, NULL);
}

/* Folding a blank strip makes its letters, so that is never done to a strip that has its own. */
static gboolean
is_from_blank (PleatItem *item)
{
  return g_object_get_data (G_OBJECT (item), blank_key) != NULL;
}

static void
put_blank (PleatStripPage *self, PleatStrip *strip)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (self));
  g_autoptr (GPtrArray) made = item_array_new ();
  const guint kept = !is_from_blank (pleat_pile_get_current (pile));
  const guint position = pleat_pile_get_selected (pile) + kept;

  g_ptr_array_add (made, pleat_item_new (PART_STRIPS, strip));
  g_object_set_data (made->pdata[0], blank_key, self);
  if (pleat_pile_get_items (pile)->len + kept <= PLEAT_MAX_ITEMS)
    pleat_pile_splice (pile, position, 1 - kept, made, position);
}

static void
say (PleatStripPage *self, const char *text, const char *style)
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

  strip_view_set_marks (&self->view,
                        (StripMarks){ NO_CREASE, { first + clash.left, first + clash.right } });
  say (self, text, "error");
}

void
strip_folding_fold (PleatStripPage *self, size_t index, gboolean alternate)
{
  g_autoptr (PleatStrip) strip =
      strip_page_copy_strip (self, pleat_playhead_get_step (self->view.playhead));
  const size_t position = index - pleat_strip_get_span (strip).first;
  PleatClash clash = { 0 };
  const PleatStatus status =
      self->mode == MODE_BLANK
          ? pleat_strip_impose_fold (strip, position, alternate ? PLEAT_MOUNTAIN : PLEAT_VALLEY)
          : pleat_strip_fold (strip, position, &clash);

  if (status == PLEAT_OK)
    (self->mode == MODE_BLANK ? put_blank : replace) (self, g_steal_pointer (&strip));
  else if (status == PLEAT_ERROR_CREASES_CLASH)
    show_clash (self, strip, clash);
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
  if (self->mode != MODE_PUZZLE || !is_finished || !self->solution)
    say (self, "", NULL);
  else if (made == pleat_strip_count_folds (pleat_item_get_strip (self->solution)))
    say (self, _ ("Solved in the fewest folds!"), "success");
  else
    say (self, _ ("Folded, but it can be done in fewer."), "warning");
}

/* Whether one strip is the other with one more fold. On a blank strip that fold also rewrites
 * letters, though never that of an earlier fold. */
static gboolean
is_one_fold_on (const PleatStrip *earlier, const PleatStrip *later, gboolean is_blank)
{
  const size_t folds = pleat_strip_count_folds (earlier);
  gboolean matches = pleat_strip_count_creases (earlier) == pleat_strip_count_creases (later) &&
                     pleat_strip_count_folds (later) == folds + 1;

  for (size_t i = 0; matches && i < folds; i++) {
    const size_t index = pleat_strip_get_fold (earlier, i).index;

    matches = index == pleat_strip_get_fold (later, i).index &&
              pleat_strip_get_crease (earlier, index) == pleat_strip_get_crease (later, index);
  }
  for (size_t i = 0; matches && !is_blank && i < pleat_strip_count_creases (earlier); i++)
    matches = pleat_strip_get_crease (earlier, i) == pleat_strip_get_crease (later, i);
  return matches;
}

void
strip_folding_show (PleatStripPage *self, PleatItem *item, PleatItem *previous)
{
  const PleatStrip *strip = pleat_item_get_strip (item);
  const gboolean is_blank = self->mode == MODE_BLANK;
  const guint count =
      is_blank && !is_from_blank (item) ? 0 : (guint) pleat_strip_count_folds (strip);
  const gboolean swings_back = previous && count == pleat_strip_count_folds (strip) &&
                               is_one_fold_on (strip, pleat_item_get_strip (previous), is_blank);
  const gboolean swings = (previous || is_blank) && previous != item && count > 0 && !swings_back;

  strip_view_load (&self->view,
                   swings_back ? pleat_item_copy_content (previous)
                               : strip_page_copy_strip (self, count),
                   self->mode);
  pleat_playhead_reset (self->view.playhead, count, count + swings_back - swings, count);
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

  strip_view_set_marks (&self->view, (StripMarks){ next.index, { NO_CREASE, NO_CREASE } });
  say (self, text, "success");
}

static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);

  pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_step (self->view.playhead));
  strip_solve_async (strip_page_copy_strip (self, pleat_playhead_get_step (self->view.playhead)),
                     &self->hinting, on_hint_found, self);
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);

  (self->mode == MODE_BLANK ? put_blank : replace) (self, strip_page_copy_strip (self, 0));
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
deal_puzzle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (widget);
  PleatStrip *strip = NULL;

  expect_ok (pleat_strip_new_puzzle (g_random_int (),
                                     (int) gtk_drop_down_get_selected (self->level) + 1, &strip));
  replace (self, strip);
}

static PleatStrip *
make_blank (size_t length)
{
  g_autofree PleatCrease *creases = g_new0 (PleatCrease, length);
  PleatStrip *strip = NULL;

  expect_ok (pleat_strip_new (creases, length, &strip));
  return strip;
}

static void
on_length_changed (PleatStripPage *self)
{
  if (!pleat_page_is_showing (PLEAT_PAGE (self)))
    put_blank (self, make_blank (gtk_spin_button_get_value_as_int (self->length)));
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
  gtk_widget_class_install_action (page_class, "strip.hint", NULL, hint);
  gtk_widget_class_install_action (page_class, "strip.start-over", NULL, start_over);
  gtk_widget_class_install_action (page_class, "strip.open", NULL, open_up);
  gtk_widget_class_install_action (page_class, "strip.deal", NULL, deal_puzzle);
  gtk_widget_class_install_action (page_class, "strip.halve", NULL, fold_in_half);
  gtk_widget_class_bind_template_callback (page_class, on_length_changed);
}
