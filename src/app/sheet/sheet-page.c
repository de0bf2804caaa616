#include "sheet-page-private.h"

#include "gallery/examples.h"
#include "input.h"
#include "messages.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PleatSheetPage, pleat_sheet_page, PLEAT_TYPE_PAGE)

static void
ask_to_refold (gpointer page)
{
  pleat_page_notify (page, _ ("The sheet is unfolded. Refold it to fold or punch."));
}

static void
explain_refusal (gpointer page, PleatStatus status)
{
  g_autofree char *cause = status_explain (status);

  pleat_page_notify (page, cause);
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

  /* Plain paper has no cells to show, so its result is the steps themselves. */
  if (pleat_model_is_plain (sheet_page_get_model (self))) {
    g_autoptr (PleatModel) model =
        sheet_page_copy_model (self, sheet_page_count_steps_taken (self));

    expect_ok (pleat_model_print (model, &text));
    return text;
  }
  expect_ok (pleat_paper_print (sheet_page_get_paper (self), get_view_in_sight (self), &text));
  return text;
}

static void
show_text (PleatSheetPage *self)
{
  const gboolean has_text = !pleat_model_is_plain (sheet_page_get_model (self));
  g_autofree char *text = has_text ? print (PLEAT_PAGE (self)) : g_strdup ("");

  gtk_widget_set_visible (self->text_box, has_text);
  gtk_label_set_text (self->result, g_strchomp (text));
  self->text_view = get_view_in_sight (self);
}

static void
refold (PleatSheetPage *self)
{
  scene_cache_close (self->view.scenes);
  pleat_playhead_reset (self->view.playhead,
                        (guint) pleat_model_count_moves (sheet_page_get_model (self)),
                        self->step_unfolded, self->step_unfolded);
}

static void
unfold (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);
  const guint step = pleat_playhead_get_step (self->view.playhead);

  if (scene_cache_is_open (self->view.scenes)) {
    refold (self);
    return;
  }
  self->step_unfolded = step > 0 ? step : pleat_playhead_get_count (self->view.playhead);
  scene_cache_open (self->view.scenes, self->step_unfolded);
  pleat_playhead_reset (self->view.playhead, self->step_unfolded, self->step_unfolded,
                        self->step_unfolded);
  pleat_playhead_play_to (self->view.playhead, 0);
}

static void
turn_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);

  if (scene_cache_is_open (self->view.scenes)) {
    const gboolean showed_back = self->view.shows_back;

    pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_step (self->view.playhead));
    self->view.shows_back = !showed_back;
    show_text (self);
    return;
  }

  const PleatFold whole = { PLEAT_LEFT, PLEAT_OVER,
                            pleat_paper_get_extent (sheet_page_get_paper (self), PLEAT_LEFT) };
  g_autoptr (PleatMove) move = NULL;

  expect_ok (pleat_move_new_step ((PleatStep){ PLEAT_STEP_FOLD, whole }, &move));
  sheet_page_make_move (self, move);
}

static void
go_to_neighbour (GtkWidget *widget, const char *action, GVariant *direction)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (widget));

  pleat_pile_select (pile, pleat_pile_get_selected (pile) + g_variant_get_int32 (direction));
}

/* The sidebar and the result of the cuts would give the answer away. */
static void
present (PleatPage *page, gboolean presents)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);

  gtk_widget_set_visible (self->sidebar, !presents);
  gtk_widget_set_visible (self->practice, !presents);
  gtk_widget_set_visible (self->gallery, !presents);
  gtk_widget_set_visible (GTK_WIDGET (self->presenter), presents);
  pleat_presenter_bar_borrow_tools (self->presenter, self->tools_holder, presents);
  sheet_cutting_hide_result (&self->cutting, presents);
}

static void
take_scissors (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pleat_sheet_tools_hold_scissors (PLEAT_SHEET_PAGE (widget)->tools, TRUE);
  gtk_widget_grab_focus (widget);
}

static void
on_entry_activate (PleatSheetPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PleatMove) move = input_read_move (gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                                                sheet_page_get_folded_paper (self), &error);

  if (!move) {
    show_mistake (self->entry, self->mistake, error->message);
    return;
  }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  sheet_page_make_move (self, move);
}

static void
on_entry_changed (PleatSheetPage *self)
{
  show_mistake (self->entry, self->mistake, NULL);
}

static gboolean
undo (PleatPage *page)
{
  return sheet_cutting_take_back (&PLEAT_SHEET_PAGE (page)->cutting);
}

static char *
describe_row (gpointer page, guint row)
{
  if (row == 0)
    return g_strdup (_ ("Flat sheet"));
  return g_strdup (scene_cache_get_label (PLEAT_SHEET_PAGE (page)->view.scenes, row - 1));
}

static void
show_state (PleatSheetPage *self)
{
  show_text (self);
  gtk_button_set_label (self->unfold,
                        scene_cache_is_open (self->view.scenes) ? _ ("Re_fold") : _ ("Un_fold"));
  gtk_widget_hide (GTK_WIDGET (self->verbs));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.delete-step",
                                 pleat_playhead_get_step (self->view.playhead) > 0);
  sheet_previews_show_state (&self->previews);
  sheet_cutting_show_state (&self->cutting);
  pleat_sheet_tools_set_layer (self->tools, 0);
}

static void
show_step (PleatSheetPage *self)
{
  /* Any move of the playhead turns an unfolded sheet face up again. */
  if (self->text_view != get_view_in_sight (self))
    show_text (self);
  sheet_page_show_aim (self);
}

static gboolean
is_for_cutting (PleatItem *item)
{
  const PleatModel *model = pleat_item_get_model (item);
  const size_t count = pleat_model_count_moves (model);

  return item_is_starter (item) ||
         (count > 0 &&
          pleat_move_get_kind (pleat_model_get_move (model, count - 1)) == PLEAT_MOVE_CUT);
}

static void
show (PleatPage *page, PleatItem *item, const PileChange *change)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);
  const PleatModel *model = pleat_item_get_model (item);
  const guint count = (guint) pleat_model_count_moves (model);

  /* A step that was undone swings back, so the scene cache needs the model that still has it. */
  scene_cache_load (self->view.scenes,
                    change->step == PILE_STEP_TAKEN_BACK ? change->replaced : item);
  show_mistake (self->entry, self->mistake, NULL);
  pleat_paper_menu_show (self->paper_menu, item);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.start-over", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.unfold", count > 0);
  pleat_page_go_to_end (page, count, change->step);
  pleat_sheet_tools_set_plain (self->tools, pleat_model_is_plain (model));
  if (!change->replaced)
    pleat_sheet_tools_hold_scissors (self->tools, is_for_cutting (item));
}

static void
finalize (GObject *object)
{
  sheet_previews_clear (&PLEAT_SHEET_PAGE (object)->previews);
  sheet_cutting_clear (&PLEAT_SHEET_PAGE (object)->cutting);
  sheet_view_clear (&PLEAT_SHEET_PAGE (object)->view);
  G_OBJECT_CLASS (pleat_sheet_page_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "sheet.start-over", NULL, sheet_page_start_over);
  gtk_widget_class_install_action (widget_class, "sheet.unfold", NULL, unfold);
  gtk_widget_class_install_action (widget_class, "sheet.turn-over", NULL, turn_over);
  gtk_widget_class_install_action (widget_class, "sheet.go", "i", go_to_neighbour);
  gtk_widget_class_install_action (widget_class, "sheet.turn", "d", sheet_page_turn);
  gtk_widget_class_install_action (widget_class, "sheet.delete-step", NULL, sheet_page_delete_step);
  gtk_widget_class_install_action (widget_class, "sheet.take-scissors", NULL, take_scissors);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, GDK_ALT_MASK, "sheet.take-scissors",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "sheet.delete-step", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_bracketleft, 0, "sheet.turn", "d",
                                       -45.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_bracketright, 0, "sheet.turn", "d",
                                       45.0);
}

static void
pleat_sheet_page_class_init (PleatSheetPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->subjects = sheet_page_subjects;
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->print = print;
  PLEAT_PAGE_CLASS (class)->present = present;
  PLEAT_PAGE_CLASS (class)->undo = undo;
  PLEAT_PAGE_CLASS (class)->suggest_subject = sheet_page_suggest_subject;

  g_type_ensure (PLEAT_TYPE_PAPER_MENU);
  g_type_ensure (PLEAT_TYPE_PRESENTER_BAR);
  g_type_ensure (PLEAT_TYPE_SHEET_TOOLS);
  g_type_ensure (PLEAT_TYPE_VERB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, preview);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, back);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, opened);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, heading);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, unfold);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, steps);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, paper_menu);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, tools);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, verbs);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, turn_buttons);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, text_box);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, result);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, entry);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, practice);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, presenter);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, tools_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, sheet_page_change_paper);
  gtk_widget_class_bind_template_callback (widget_class, sheet_page_change_verb);

  install_actions (widget_class);
}

static void
pleat_sheet_page_init (PleatSheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = (SheetView){ .canvas = self->canvas,
                            .playhead = pleat_timeline_get_playhead (self->timeline),
                            .scenes = scene_cache_new (),
                            .tools = self->tools,
                            .make_move = sheet_page_make_move,
                            .aim_changed = sheet_page_show_aim,
                            .touched_unfolded = ask_to_refold,
                            .page = self };
  sheet_view_attach (&self->view);
  self->cutting = (SheetCutting){ .view = &self->view,
                                  .replace_cut = sheet_page_replace_cut,
                                  .refuse = explain_refusal };
  sheet_cutting_attach (&self->cutting, self->preview);
  self->previews = (SheetPreviews){ &self->view, self->back, self->opened };
  sheet_previews_attach (&self->previews);
  pleat_page_adopt_steps (PLEAT_PAGE (self), self->timeline, self->steps, describe_row);
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items);
  g_signal_connect_swapped (self->view.playhead, "new-state", G_CALLBACK (show_state), self);
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (show_step), self);
}
