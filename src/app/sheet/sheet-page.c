#include "sheet-page.h"

#include "input.h"
#include "messages.h"
#include "practice.h"
#include "sheet-insight.h"
#include "sheet/sheet-album.h"

#include "words.h"

#include <glib/gi18n.h>

struct _PleatSheetPage {
  PleatPage parent_instance;
  PleatCanvas *canvas, *back, *opened;
  PleatItemList *items;
  PleatTimeline *timeline;
  PleatRowList *steps;
  GtkSpinButton *rows, *columns;
  GtkToggleButton *under_tool, *corner_tool, *punch_tool;
  GtkSwitch *halves;
  GtkLabel *hint, *thickness, *mistake, *result;
  GtkWidget *entry;
  GtkButton *unfold;
  SheetView view;
  SheetInsight insight;
  guint step_unfolded; /* where the playhead was when the unfolding began */
  PleatView text_view; /* of the text in `result` */
};

G_DEFINE_FINAL_TYPE (PleatSheetPage, pleat_sheet_page, PLEAT_TYPE_PAGE)

static const PleatPlan *
get_plan (PleatSheetPage *self)
{
  return pleat_item_get_plan (pleat_page_get_item (PLEAT_PAGE (self)));
}

static const PleatSheet *
get_sheet (PleatSheetPage *self)
{
  return sheet_scene_get_sheet (sheet_view_get_scene (&self->view));
}

/* Unfolding only looks inside: steps are taken on the folded sheet, and it is what is exported. */
static const PleatSheet *
get_folded_sheet (PleatSheetPage *self)
{
  return sheet_reel_is_open (self->view.reel) ? sheet_reel_get_folded (self->view.reel)
                                              : get_sheet (self);
}

static PleatPlan *
copy_folded_plan (PleatSheetPage *self)
{
  const guint step_count = sheet_reel_is_open (self->view.reel)
                               ? self->step_unfolded
                               : pleat_playhead_get_step (self->view.playhead);
  PleatPlan *plan = NULL;

  expect_ok (pleat_plan_copy (get_plan (self), step_count, &plan));
  return plan;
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

static void
replace_plan (PleatSheetPage *self, PleatPlan *plan, size_t steps_dropped)
{
  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), plan, NULL);
  report_dropped (self, steps_dropped);
}

/* A punch through a hole still counts if a layer that was folded under it since is whole. */
static gboolean
punches_nothing_new (const PleatSheet *sheet, PleatPoint point)
{
  g_autoptr (PleatSheet) trial = NULL;

  expect_ok (pleat_sheet_copy (sheet, &trial));
  return pleat_sheet_punch (trial, point) == PLEAT_OK &&
         pleat_sheet_count_holes (trial) == pleat_sheet_count_holes (sheet);
}

/* Clicks, drags, keys and typed lines all end here. */
static void
take_step (gpointer page, PleatStep step)
{
  PleatSheetPage *self = page;

  if (step.kind == PLEAT_STEP_PUNCH && punches_nothing_new (get_folded_sheet (self), step.punch)) {
    pleat_page_notify (page, _ ("There is a hole there already"));
    return;
  }

  g_autoptr (PleatPlan) plan = copy_folded_plan (self);
  const size_t dropped = pleat_plan_count_steps (get_plan (self)) - pleat_plan_count_steps (plan);
  const PleatStatus status = pleat_plan_append (plan, step);

  if (status == PLEAT_OK) {
    g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, g_steal_pointer (&plan));

    pleat_pile_take_step (pleat_page_get_pile (page), item, dropped > 0);
    report_dropped (self, dropped);
    return;
  }

  g_autofree char *cause = status_explain (status);

  pleat_page_notify (PLEAT_PAGE (self), cause);
}

static void
ask_to_refold (gpointer page)
{
  pleat_page_notify (page, _ ("The sheet is unfolded. Refold it to fold or punch."));
}

static PleatView
get_view_in_sight (const PleatSheetPage *self)
{
  return self->view.shows_back ? PLEAT_VIEW_BACK : PLEAT_VIEW_TOP;
}

static char *
print (PleatPage *page)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);
  char *text = NULL;

  expect_ok (pleat_sheet_print (get_sheet (self), get_view_in_sight (self), &text));
  return text;
}

static void
show_text (PleatSheetPage *self)
{
  g_autofree char *text = print (PLEAT_PAGE (self));

  gtk_label_set_text (self->result, g_strchomp (text));
  self->text_view = get_view_in_sight (self);
}

static void
refold (PleatSheetPage *self)
{
  sheet_reel_close (self->view.reel);
  pleat_playhead_reset (self->view.playhead, (guint) pleat_plan_count_steps (get_plan (self)),
                        self->step_unfolded, self->step_unfolded);
}

static void
unfold (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);
  const guint step = pleat_playhead_get_step (self->view.playhead);

  if (sheet_reel_is_open (self->view.reel)) {
    refold (self);
    return;
  }
  self->step_unfolded = step > 0 ? step : pleat_playhead_get_count (self->view.playhead);
  sheet_reel_open (self->view.reel, self->step_unfolded);
  pleat_playhead_reset (self->view.playhead, self->step_unfolded, self->step_unfolded,
                        self->step_unfolded);
  pleat_playhead_play_to (self->view.playhead, 0);
}

static void
turn_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);

  if (sheet_reel_is_open (self->view.reel)) {
    const gboolean showed_back = self->view.shows_back;

    pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_step (self->view.playhead));
    self->view.shows_back = !showed_back;
    show_text (self);
    return;
  }
  take_step (self, (PleatStep){ PLEAT_STEP_FOLD,
                                { PLEAT_LEFT, PLEAT_OVER,
                                  pleat_sheet_get_extent (get_sheet (self), PLEAT_LEFT) } });
}

static void
practise (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pleat_practice_present (GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
on_entry_activate (PleatSheetPage *self)
{
  g_autoptr (GError) error = NULL;
  PleatStep step;

  if (!input_read_step (gtk_editable_get_text (GTK_EDITABLE (self->entry)), get_folded_sheet (self),
                        &step, &error)) {
    show_mistake (self->entry, self->mistake, error->message);
    return;
  }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  take_step (self, step);
}

static void
on_entry_changed (PleatSheetPage *self)
{
  show_mistake (self->entry, self->mistake, NULL);
}

/* The steps stay for as long as they fit the new size. */
static void
on_size_changed (PleatSheetPage *self)
{
  if (pleat_page_is_showing (PLEAT_PAGE (self)))
    return;

  const PleatPlan *old = get_plan (self);
  g_autoptr (PleatSheet) sheet = NULL;
  PleatPlan *plan = NULL;
  size_t kept = 0;

  expect_ok (pleat_plan_new (gtk_spin_button_get_value_as_int (self->rows),
                             gtk_spin_button_get_value_as_int (self->columns), &plan));
  expect_ok (pleat_plan_follow (plan, 0, &sheet));
  for (; kept < pleat_plan_count_steps (old) &&
         pleat_sheet_take_step (sheet, pleat_plan_get_step (old, kept)) == PLEAT_OK;
       kept++)
    expect_ok (pleat_plan_append (plan, pleat_plan_get_step (old, kept)));
  replace_plan (self, plan, pleat_plan_count_steps (old) - kept);
}

static void
start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPlan *plan = NULL;

  expect_ok (pleat_plan_copy (get_plan (PLEAT_SHEET_PAGE (widget)), 0, &plan));
  replace_plan (PLEAT_SHEET_PAGE (widget), plan,
                pleat_plan_count_steps (get_plan (PLEAT_SHEET_PAGE (widget))));
}

static const char *
get_hint (const SheetView *view)
{
  const Tool tool = view->tool;

  if (sheet_reel_is_open (view->reel))
    return _ ("Dashed blue lines are valleys, and dash-dotted red ones mountains");
  if (tool.aim == AIM_PUNCH)
    return _ ("Click the paper to punch through every layer");
  if (tool.aim == AIM_CORNER)
    return _ ("Click to fold along a diagonal; hold Shift to fold under");
  return tool.direction == PLEAT_OVER
             ? _ ("Click the paper to fold it, or drag an edge or a corner")
             : _ ("Click the paper to fold it under");
}

static void
show_aim (gpointer page)
{
  PleatSheetPage *self = page;
  const guint step_count = pleat_playhead_get_step (self->view.playhead);
  g_autoptr (GString) description = g_string_new (NULL);
  const guint layers = sheet_insight_probe (&self->insight);
  g_autofree char *thickness =
      g_strdup_printf (ngettext ("%u layer here", "%u layers here", layers), layers);
  char width[PLEAT_STEP_TEXT_SIZE];
  char height[PLEAT_STEP_TEXT_SIZE];
  PleatStep step;

  pleat_length_print (pleat_sheet_get_frame (get_sheet (self)).x, width);
  pleat_length_print (pleat_sheet_get_frame (get_sheet (self)).y, height);
  g_string_printf (description,
                   ngettext ("%s high and %s wide after %u step.",
                             "%s high and %s wide after %u steps.", step_count),
                   height, width, step_count);
  if (pleat_canvas_is_aimed_by_keys (self->canvas) &&
      sheet_view_get_aimed_step (&self->view, &step)) {
    g_autofree char *words = words_for_step (step);

    g_string_append_printf (description, " %s. ", thickness);
    g_string_append_printf (description, _ ("Enter: %s."), words);
  }
  pleat_canvas_describe (self->canvas, description->str);
  gtk_label_set_text (self->hint, get_hint (&self->view));
  gtk_label_set_text (self->thickness, layers > 0 ? thickness : "");
}

static void
on_tool_changed (PleatSheetPage *self)
{
  Tool *tool = &self->view.tool;

  tool->aim = gtk_toggle_button_get_active (self->corner_tool) ? AIM_CORNER : AIM_EDGE;
  if (gtk_toggle_button_get_active (self->punch_tool))
    tool->aim = AIM_PUNCH;
  tool->direction = gtk_toggle_button_get_active (self->under_tool) ? PLEAT_UNDER : PLEAT_OVER;
  tool->grain = gtk_switch_get_active (self->halves) ? PLEAT_HALF_UNIT : PLEAT_UNIT;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  show_aim (self);
}

static char *
describe_row (gpointer page, guint row)
{
  if (row == 0)
    return g_strdup (_ ("Flat sheet"));
  if (sheet_reel_turns_over (PLEAT_SHEET_PAGE (page)->view.reel, row - 1))
    return g_strdup (_ ("Turn over"));
  return words_for_step (pleat_plan_get_step (get_plan (page), row - 1));
}

static void
show_state (PleatSheetPage *self)
{
  show_text (self);
  gtk_button_set_label (self->unfold,
                        sheet_reel_is_open (self->view.reel) ? _ ("Re_fold") : _ ("Un_fold"));
  sheet_insight_clear (&self->insight);
  gtk_widget_queue_draw (GTK_WIDGET (self->back));
}

static void
show_step (PleatSheetPage *self)
{
  /* Any move of the playhead turns an unfolded sheet face up again. */
  if (self->text_view != get_view_in_sight (self))
    show_text (self);
  show_aim (self);
}

static void
show (PleatPage *page, PleatItem *item, const PileChange *change)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);
  const PleatPlan *plan = pleat_item_get_plan (item);
  const guint count = (guint) pleat_plan_count_steps (plan);

  /* A step that was undone swings back, so the reel needs the plan that still has it. */
  sheet_reel_load (self->view.reel, change->step == PILE_STEP_TAKEN_BACK ? change->replaced : item);
  show_mistake (self->entry, self->mistake, NULL);
  gtk_spin_button_set_value (self->rows, pleat_plan_get_rows (plan));
  gtk_spin_button_set_value (self->columns, pleat_plan_get_columns (plan));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.start-over", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.unfold", count > 0);
  pleat_page_go_to_end (page, count, change->step);
}

static GPtrArray *
copy_for_album (PleatPage *page)
{
  GPtrArray *plans = content_array_new (PART_SHEETS);

  g_ptr_array_add (plans, copy_folded_plan (PLEAT_SHEET_PAGE (page)));
  return plans;
}

static Album *
make_folded (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) plans = copy_for_album (page);

  return album_of_sheets (plans, PLEAT_FROM_ABOVE);
}

static Album *
make_pattern (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) plans = copy_for_album (page);

  return album_of_patterns (plans);
}

static Album *
make_instructions (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) plans = copy_for_album (page);

  return album_of_sheet_instructions (plans, setup->paper);
}

static guint
suggest_subject (PleatPage *page)
{
  return sheet_reel_is_open (PLEAT_SHEET_PAGE (page)->view.reel) ? 1 : 0;
}

static void
finalize (GObject *object)
{
  sheet_insight_clear (&PLEAT_SHEET_PAGE (object)->insight);
  sheet_reel_free (PLEAT_SHEET_PAGE (object)->view.reel);
  G_OBJECT_CLASS (pleat_sheet_page_parent_class)->finalize (object);
}

static void
pleat_sheet_page_class_init (PleatSheetPageClass *class)
{
  static const Subject subjects[] = { { N_ ("Folded sheet"), N_ ("sheet"), make_folded },
                                      { N_ ("Crease pattern"), N_ ("creases"), make_pattern },
                                      { N_ ("Folding instructions"), N_ ("instructions"),
                                        make_instructions },
                                      { NULL } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->subjects = subjects;
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->print = print;
  PLEAT_PAGE_CLASS (class)->suggest_subject = suggest_subject;

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, back);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, opened);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, thickness);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, unfold);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, steps);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, columns);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, under_tool);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, corner_tool);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, punch_tool);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, halves);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, result);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_changed);

  gtk_widget_class_install_action (widget_class, "sheet.start-over", NULL, start_over);
  gtk_widget_class_install_action (widget_class, "sheet.unfold", NULL, unfold);
  gtk_widget_class_install_action (widget_class, "sheet.turn-over", NULL, turn_over);
  gtk_widget_class_install_action (widget_class, "sheet.practise", NULL, practise);
}

static void
pleat_sheet_page_init (PleatSheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->rows, 1, PLEAT_MAX_SHEET_SIZE);
  gtk_spin_button_set_range (self->columns, 1, PLEAT_MAX_SHEET_SIZE);
  self->view = (SheetView){ .canvas = self->canvas,
                            .playhead = pleat_timeline_get_playhead (self->timeline),
                            .reel = sheet_reel_new (),
                            .tool = { .grain = PLEAT_UNIT },
                            .take_step = take_step,
                            .aim_changed = show_aim,
                            .touched_unfolded = ask_to_refold,
                            .page = self };
  sheet_view_attach (&self->view);
  self->insight = (SheetInsight){ &self->view, self->back, self->opened };
  sheet_insight_attach (&self->insight);
  pleat_page_adopt_steps (PLEAT_PAGE (self), self->timeline, self->steps, describe_row);
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items);
  g_signal_connect_swapped (self->view.playhead, "new-state", G_CALLBACK (show_state), self);
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (show_step), self);
}
