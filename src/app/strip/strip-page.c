#include "strip-page-private.h"

#include "input.h"
#include "labels.h"
#include "sheet/move-labels.h"
#include "strip/ribbon.h"

#include <glib/gi18n.h>

/* GTK's entry is slow with long text, and cuts it short of the longest strip. */
enum {
  MOST_LETTERS_IN_ENTRY = 2000,
  MOST_ANSWER_SHOWN = 21,
  FIRST_BLANK_LENGTH = 7,
};

static const struct {
  const char *name; /* of its button, and of its panel in the sidebar */
  const char *hint;
} modes[MODE_COUNT] = {
  [MODE_SOLUTION] = { .name = "solution",
                      .hint = N_ ("Click a crease to flip it, and press Play to see the folds") },
  [MODE_PUZZLE] = { .name = "puzzle",
                    .hint = N_ ("Click a crease to fold there, until one panel is left") },
  [MODE_BLANK] = { .name = "blank",
                   .hint = N_ ("Click to fold over, or Shift+click to fold under; then open it") },
  [MODE_ANGLE] = { .name = "angle", .hint = N_ ("Every crease is opened to the same angle") },
};

G_DEFINE_FINAL_TYPE (PleatStripPage, pleat_strip_page, PLEAT_TYPE_PAGE)

static gboolean
user_folds (const PleatStripPage *self)
{
  return self->mode == MODE_PUZZLE || self->mode == MODE_BLANK;
}

PleatStrip *
copy_strip (const PleatStrip *strip, size_t fold_count)
{
  PleatStrip *copy = NULL;

  expect_ok (pleat_strip_copy (strip, fold_count, &copy));
  return copy;
}

PleatStrip *
strip_page_copy_strip (PleatStripPage *self, size_t fold_count)
{
  return copy_strip (pleat_item_get_strip (pleat_page_get_item (PLEAT_PAGE (self))), fold_count);
}

/* The open strip, until the solver has answered. */
static PleatStrip *
copy_solution (PleatStripPage *self)
{
  const PleatStrip *solved = self->solution.solved;

  return solved ? copy_strip (solved, pleat_strip_count_folds (solved))
                : strip_page_copy_strip (self, 0);
}

static void
fill_snapshot (PleatPage *page, PageSnapshot *snapshot)
{
  const PleatStripPage *self = PLEAT_STRIP_PAGE (page);

  snapshot->step_count = pleat_playhead_get_step (self->view.playhead);
  snapshot->strip.shows_own_folds = self->mode == MODE_PUZZLE;
  snapshot->strip.is_blank_paper = self->mode == MODE_BLANK;
  snapshot->strip.degrees = self->view.degrees;
}

static void
choose_crease (gpointer page, size_t index, gboolean alternate)
{
  if (user_folds (page)) {
    strip_folding_fold (page, index, alternate);
    return;
  }

  PleatStrip *strip = strip_page_copy_strip (page, 0);

  pleat_strip_flip_crease (strip, index);
  pleat_pile_replace (pleat_page_get_pile (page), strip, NULL);
}

/* A strip that is too long for the entry is not what the user is editing, so it is kept, and the
 * typed letters become a new one. */
static void
put_typed (PleatStripPage *self, PleatItem *item)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (self));

  self->is_typing = TRUE;
  if (self->entry_hides_strip)
    pleat_pile_insert (pile, item);
  else
    pleat_pile_replace (pile, pleat_item_copy_content (item), self->entry);
  self->is_typing = FALSE;
}

static void
on_entry_changed (PleatStripPage *self)
{
  const char *letters = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (GError) error = NULL;

  if (pleat_page_is_showing (PLEAT_PAGE (self)))
    return;

  g_autoptr (PleatItem) item =
      input_read_one (&(Input){ .text = letters, .length = strlen (letters), .is_typed = TRUE },
                      PART_STRIPS, &error);

  show_mistake (GTK_WIDGET (self->entry), self->mistake, error && *letters ? error->message : NULL);
  if (item)
    put_typed (self, item);
}

/* What the entry cannot hold is pasted on the page instead. */
static void
on_entry_insert (PleatStripPage *self, const char *text, int length, int *position,
                 GtkEditable *editable)
{
  const gboolean has_lines = strchr (text, '\n') != strrchr (text, '\n') ||
                             (strchr (text, '\n') && !g_str_has_suffix (text, "\n"));

  if (pleat_page_is_showing (PLEAT_PAGE (self)) ||
      (strlen (text) <= MOST_LETTERS_IN_ENTRY && !has_lines))
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.import-text", "s", text);
}

static void
on_entry_activate (PleatStripPage *self)
{
  pleat_pile_end_run (pleat_page_get_pile (PLEAT_PAGE (self)));
  pleat_playhead_toggle (self->view.playhead);
}

static void
show_letters (PleatStripPage *self, const PleatStrip *strip)
{
  const size_t count = pleat_strip_count_creases (strip);
  g_autofree char *letters = NULL;
  g_autofree char *summary = g_strdup_printf (ngettext ("%zu crease", "%zu creases", count), count);

  self->entry_hides_strip = !self->is_typing && count > MOST_LETTERS_IN_ENTRY;
  gtk_entry_set_placeholder_text (self->entry,
                                  self->entry_hides_strip ? summary : _ ("Type U and D"));
  if (self->is_typing)
    return;
  expect_ok (pleat_strip_print_creases (strip, &letters));
  gtk_editable_set_text (GTK_EDITABLE (self->entry),
                         self->entry_hides_strip ? "" : g_strchomp (letters));
  show_mistake (GTK_WIDGET (self->entry), self->mistake, NULL);
}

static void
show_aim (gpointer page)
{
  PleatStripPage *self = page;
  const size_t count = pleat_strip_count_creases (self->view.strip);
  const size_t aimed = strip_view_get_aimed_crease (&self->view);
  const size_t number = aimed - (user_folds (self) ? strip_view_get_span (&self->view).first : 0);
  g_autofree char *description = NULL;

  if (aimed == NO_CREASE)
    description = g_strdup_printf (ngettext ("%zu crease", "%zu creases", count), count);
  else if (strip_view_hides_letter (&self->view, aimed))
    description = g_strdup_printf (_ ("Crease %zu is blank"), number);
  else if (pleat_strip_get_crease (self->view.strip, aimed) == PLEAT_VALLEY)
    description = g_strdup_printf (_ ("Crease %zu is a valley, U"), number);
  else
    description = g_strdup_printf (_ ("Crease %zu is a mountain, D"), number);
  pleat_canvas_describe (self->ribbon, description);
}

static char *
describe_row (gpointer page, guint row)
{
  return row == 0 ? g_strdup (_ ("Open strip"))
                  : label_for_strip_fold (PLEAT_STRIP_PAGE (page)->view.strip, row - 1);
}

static void
show_step (PleatStripPage *self)
{
  const guint step = pleat_playhead_get_step (self->view.playhead);
  const guint count = pleat_playhead_get_count (self->view.playhead);
  g_autofree char *fold = describe_row (self, step);
  g_autofree char *progress = g_strdup_printf (_ ("Step %u of %u"), step, count);

  strip_folding_show_tally (self);
  strip_folding_reveal_if_seen (self);

  g_autofree char *description =
      g_strconcat (progress, ". ", fold, ". ", pleat_win_card_get_description (self->card), NULL);

  pleat_canvas_describe (self->side, description);
  show_aim (self);
}

static void
load_from_start (PleatStripPage *self, PleatStrip *strip)
{
  strip_view_load (&self->view, strip, self->mode);
  pleat_playhead_reset (self->view.playhead, (guint) pleat_strip_count_folds (strip), 0, 0);
}

/* A long answer is cut short after a whole number, since the step list has all of it. */
static void
show_answer (PleatStripPage *self, const PleatStrip *solved)
{
  g_autofree char *answer = NULL;

  expect_ok (pleat_strip_print_folds (solved, &answer));

  const char *cut =
      strlen (answer) > MOST_ANSWER_SHOWN ? g_strrstr_len (answer, MOST_ANSWER_SHOWN, ",") : NULL;
  g_autofree char *shown = cut ? g_strdup_printf ("%.*s,…", (int) (cut - answer), answer)
                               : g_strdup (g_strchomp (answer));

  gtk_label_set_text (self->answer, shown);
}

static void
on_solved (gpointer page)
{
  PleatStripPage *self = page;
  const size_t count = pleat_strip_count_folds (self->solution.solved);
  g_autofree char *fewest = label_for_fewest (count);

  gtk_label_set_text (self->fewest, fewest);
  show_answer (self, self->solution.solved);
  if (self->mode == MODE_SOLUTION)
    load_from_start (self, copy_solution (self));
  else if (strip_view_get_span (&self->view).count == 0)
    show_step (self);
}

static void
show (PleatPage *page, PleatItem *item, const PileChange *change)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (page);

  self->wants_fresh_paper = FALSE;
  self->has_put_paper_aside = FALSE;
  show_letters (self, pleat_item_get_strip (item));
  strip_answer_ask (&self->solution, pleat_item_get_strip (item));
  if (!self->solution.solved)
    gtk_label_set_text (self->answer, "…");
  gtk_label_set_text (self->hint, _ (modes[self->mode].hint));
  gtk_stack_set_visible_child_name (self->panels, modes[self->mode].name);
  gtk_widget_set_visible (self->creases_box, self->mode != MODE_BLANK);
  gtk_widget_set_visible (GTK_WIDGET (self->fewest),
                          self->mode == MODE_SOLUTION || self->mode == MODE_PUZZLE);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), self->mode == MODE_PUZZLE);
  gtk_widget_set_visible (GTK_WIDGET (self->steps), self->mode != MODE_ANGLE);
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), self->mode != MODE_ANGLE);
  gtk_widget_set_visible (self->angle_bar, self->mode == MODE_ANGLE);

  if (user_folds (self))
    strip_folding_show (self, item, change);
  else
    load_from_start (self, self->mode == MODE_SOLUTION ? copy_solution (self)
                                                       : strip_page_copy_strip (self, 0));
}

static void
on_mode_toggled (PleatStripPage *self, GtkToggleButton *button)
{
  for (StripMode mode = 0; mode < MODE_COUNT && gtk_toggle_button_get_active (button); mode++)
    if (g_str_equal (gtk_widget_get_name (GTK_WIDGET (button)), modes[mode].name) &&
        mode != self->mode) {
      self->mode = mode;
      pleat_page_refresh (PLEAT_PAGE (self));
      pleat_canvas_zoom (self->side, ZOOM_TO_FIT);
    }
}

static void
on_angle_changed (PleatStripPage *self)
{
  g_autofree char *description =
      g_strdup_printf (_ ("Opened to %.0f°"), gtk_range_get_value (self->angle));

  if (!self->view.side)
    return;
  strip_view_set_degrees (&self->view, gtk_range_get_value (self->angle));
  pleat_canvas_describe (self->side, description);
}

static char *
format_degrees (GtkScale *scale, double value, gpointer data)
{
  return g_strdup_printf ("%.0f°", value);
}

static void
dispose (GObject *object)
{
  strip_answer_clear (&PLEAT_STRIP_PAGE (object)->solution);
  strip_solve_cancel (&PLEAT_STRIP_PAGE (object)->hinting);
  G_OBJECT_CLASS (pleat_strip_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  strip_view_clear (&PLEAT_STRIP_PAGE (object)->view);
  g_array_unref (PLEAT_STRIP_PAGE (object)->puzzles);
  G_OBJECT_CLASS (pleat_strip_page_parent_class)->finalize (object);
}

static void
pleat_strip_page_class_init (PleatStripPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  strip_subjects_install (PLEAT_PAGE_CLASS (class));
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->fill_snapshot = fill_snapshot;
  PLEAT_PAGE_CLASS (class)->explain_no_result = strip_folding_explain_no_result;
  PLEAT_PAGE_CLASS (class)->undo = strip_folding_undo;

  g_type_ensure (PLEAT_TYPE_LADDER_BAR);
  g_type_ensure (PLEAT_TYPE_WIN_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/strip-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, ribbon);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, side);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, steps);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, entry);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, answer);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, fewest);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, tally);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, creases_box);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, angle_bar);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, panels);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, card);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, length);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, halvings);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, angle);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);

  gtk_widget_class_bind_template_callback (widget_class, on_mode_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_angle_changed);
  strip_folding_install (widget_class);
  strip_puzzle_install (widget_class);
}

static void
pleat_strip_page_init (PleatStripPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->length, 1, PLEAT_MAX_CREASES);
  gtk_spin_button_set_value (self->length, FIRST_BLANK_LENGTH);
  gtk_spin_button_set_range (self->halvings, 1, g_bit_storage (PLEAT_MAX_CREASES));
  gtk_scale_set_format_value_func (GTK_SCALE (self->angle), format_degrees, NULL, NULL);
  gtk_scale_add_mark (GTK_SCALE (self->angle), FLAT_DEGREES / 2, GTK_POS_BOTTOM, NULL);
  gtk_scale_add_mark (GTK_SCALE (self->angle), FLAT_DEGREES / 2, GTK_POS_TOP, NULL);
  self->view = (StripView){ .ribbon = self->ribbon,
                            .side = self->side,
                            .playhead = pleat_timeline_get_playhead (self->timeline),
                            .choose_crease = choose_crease,
                            .aim_changed = show_aim,
                            .page = self,
                            .degrees = gtk_range_get_value (self->angle) };
  strip_view_attach (&self->view);
  strip_puzzle_attach (self);
  self->solution = (StripAnswer){ .found = on_solved, .data = self };
  pleat_item_list_set_describer (self->items, strip_folding_describe);
  pleat_page_adopt_steps (PLEAT_PAGE (self), self->timeline, self->steps, describe_row);
  pleat_page_adopt (PLEAT_PAGE (self), self->ribbon, self->items);
  pleat_page_watch_entry (PLEAT_PAGE (self), GTK_WIDGET (self->entry));
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (show_step), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "insert-text",
                            G_CALLBACK (on_entry_insert), self);
}
