#include "strip-page.h"

#include "input.h"
#include "strip-solving.h"
#include "strip-view.h"
#include "strip/ribbon.h"
#include "strip/strip-album.h"
#include "widgets/row-list.h"
#include "widgets/timeline.h"
#include "words.h"

#include <glib/gi18n.h>

/* GTK's entry is slow with long text, and cuts it short of the longest strip. */
enum {
  MOST_LETTERS_IN_ENTRY = 2000,
  MOST_ANSWER_SHOWN = 200,
};

struct _PleatStripPage {
  PleatPage parent_instance;
  PleatCanvas *ribbon, *side;
  PleatItemList *items;
  PleatTimeline *timeline;
  PleatRowList *steps;
  GtkEntry *entry;
  GtkLabel *mistake, *answer, *fewest;
  StripView view;
  GCancellable *solving;
  gboolean is_typing;
};

G_DEFINE_FINAL_TYPE (PleatStripPage, pleat_strip_page, PLEAT_TYPE_PAGE)

static PleatStrip *
copy_open_strip (PleatStripPage *self)
{
  PleatStrip *strip = NULL;

  expect_ok (
      pleat_strip_copy (pleat_item_get_strip (pleat_page_get_item (PLEAT_PAGE (self))), 0, &strip));
  return strip;
}

static PleatStrip *
copy_solved_strip (PleatStripPage *self)
{
  PleatStrip *strip = copy_open_strip (self);

  expect_ok (pleat_strip_solve (strip, NULL, NULL));
  return strip;
}

static char *
print (PleatPage *page)
{
  g_autoptr (PleatStrip) strip = copy_solved_strip (PLEAT_STRIP_PAGE (page));
  char *text = NULL;

  expect_ok (pleat_strip_print_folds (strip, &text));
  return text;
}

static void
flip_crease (gpointer page, size_t index, gboolean alternate)
{
  PleatStrip *strip = copy_open_strip (page);

  pleat_strip_flip_crease (strip, index);
  pleat_pile_replace (pleat_page_get_pile (page), strip, NULL);
}

static void
take_letters (PleatStripPage *self, const char *letters)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = input_read_items (
      &(Input){ letters, strlen (letters), .is_typed = TRUE }, PART_STRIPS, &error);

  show_mistake (GTK_WIDGET (self->entry), self->mistake, error && *letters ? error->message : NULL);
  if (items)
    pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)),
                        pleat_item_copy_content (items->pdata[0]), self->entry);
}

static void
on_entry_changed (PleatStripPage *self)
{
  if (pleat_page_is_showing (PLEAT_PAGE (self)))
    return;
  self->is_typing = TRUE;
  take_letters (self, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  self->is_typing = FALSE;
}

static void
on_entry_insert (PleatStripPage *self, const char *text, int length, int *position,
                 GtkEditable *editable)
{
  if (pleat_page_is_showing (PLEAT_PAGE (self)) || strlen (text) <= MOST_LETTERS_IN_ENTRY)
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  take_letters (self, text);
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

  expect_ok (pleat_strip_print_creases (strip, &letters));
  gtk_editable_set_text (GTK_EDITABLE (self->entry),
                         count <= MOST_LETTERS_IN_ENTRY ? g_strchomp (letters) : "");
  gtk_entry_set_placeholder_text (self->entry,
                                  count <= MOST_LETTERS_IN_ENTRY ? _("Type U and D") : summary);
  show_mistake (GTK_WIDGET (self->entry), self->mistake, NULL);
}

static void
show_aim (gpointer page)
{
  PleatStripPage *self = page;
  const size_t count = pleat_strip_count_creases (self->view.strip);
  const size_t aimed = strip_view_get_aimed_crease (&self->view);
  g_autofree char *description = NULL;

  if (aimed == NO_CREASE)
    description = g_strdup_printf (ngettext ("%zu crease", "%zu creases", count), count);
  else if (pleat_strip_get_crease (self->view.strip, aimed) == PLEAT_VALLEY)
    description = g_strdup_printf (_("Crease %zu is a valley, U"), aimed);
  else
    description = g_strdup_printf (_("Crease %zu is a mountain, D"), aimed);
  pleat_canvas_describe (self->ribbon, description);
}

static char *
describe_row (gpointer page, guint row)
{
  return row == 0 ? g_strdup (_("Open strip"))
                  : words_for_strip_fold (PLEAT_STRIP_PAGE (page)->view.strip, row - 1);
}

static void
on_step_chosen (PleatStripPage *self, guint row)
{
  pleat_playhead_go_to (self->view.playhead, row);
}

static void
show_step (PleatStripPage *self)
{
  const guint step = pleat_playhead_get_step (self->view.playhead);
  const guint count = pleat_playhead_get_count (self->view.playhead);
  g_autofree char *words = describe_row (self, step);
  g_autofree char *progress = g_strdup_printf (_("Step %u of %u"), step, count);
  g_autofree char *description = g_strconcat (progress, ". ", words, NULL);

  pleat_row_list_update (self->steps, count + 1, step);
  pleat_canvas_describe (self->side, description);
  show_aim (self);
}

static void
load (PleatStripPage *self, PleatStrip *strip)
{
  strip_view_load (&self->view, strip);
  pleat_playhead_reset (self->view.playhead, (guint) pleat_strip_count_folds (strip), 0, 0);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer page)
{
  PleatStrip *strip = strip_solve_finish (result);
  PleatStripPage *self = page;
  g_autofree char *answer = NULL;

  if (!strip)
    return;

  const size_t count = pleat_strip_count_folds (strip);
  g_autofree char *fewest = g_strdup_printf (
      ngettext ("Fewest possible: %zu fold", "Fewest possible: %zu folds", count), count);

  expect_ok (pleat_strip_print_folds (strip, &answer));
  g_strchomp (answer);

  g_autofree char *shown = g_strdup_printf ("%.*s%s", MOST_ANSWER_SHOWN, answer,
                                            strlen (answer) > MOST_ANSWER_SHOWN ? "…" : "");

  gtk_label_set_text (self->answer, shown);
  gtk_label_set_text (self->fewest, fewest);
  load (self, strip);
}

static void
stop_solving (PleatStripPage *self)
{
  g_cancellable_cancel (self->solving);
  g_clear_object (&self->solving);
}

static void
show (PleatPage *page, PleatItem *item, PleatItem *previous)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (page);

  if (!self->is_typing)
    show_letters (self, pleat_item_get_strip (item));
  gtk_label_set_text (self->answer, "…");
  load (self, copy_open_strip (self));
  stop_solving (self);
  self->solving = g_cancellable_new ();
  strip_solve_async (copy_open_strip (self), self->solving, on_solved, self);
}

static Album *
make_album (PleatPage *page, const PageSetup *setup)
{
  PleatStripPage *self = PLEAT_STRIP_PAGE (page);
  g_autoptr (GPtrArray) strips = content_array_new (PART_STRIPS);

  g_ptr_array_add (strips, copy_solved_strip (self));
  return album_of_strips (strips, pleat_playhead_get_step (self->view.playhead));
}

static void
dispose (GObject *object)
{
  stop_solving (PLEAT_STRIP_PAGE (object));
  G_OBJECT_CLASS (pleat_strip_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  strip_view_clear (&PLEAT_STRIP_PAGE (object)->view);
  G_OBJECT_CLASS (pleat_strip_page_parent_class)->finalize (object);
}

static void
pleat_strip_page_class_init (PleatStripPageClass *class)
{
  static const Subject subjects[] = { { N_("Strip as shown"), N_("strip"), make_album },
                                        { NULL } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->subjects = subjects;
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->print = print;
  g_type_ensure (PLEAT_TYPE_TIMELINE);
  g_type_ensure (PLEAT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/strip-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, ribbon);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, side);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, steps);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, entry);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, answer);
  gtk_widget_class_bind_template_child (widget_class, PleatStripPage, fewest);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_step_chosen);
}

static void
pleat_strip_page_init (PleatStripPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = (StripView){ self->ribbon, self->side, pleat_timeline_get_playhead (self->timeline),
                            flip_crease,  show_aim,   self };
  strip_view_attach (&self->view);
  pleat_row_list_set_source (self->steps, 0, describe_row, self);
  pleat_page_adopt (PLEAT_PAGE (self), self->ribbon, self->items, self->view.playhead);
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (show_step), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "insert-text",
                            G_CALLBACK (on_entry_insert), self);
}
