#include "sheet-page-private.h"

#include "gallery/examples.h"
#include "messages.h"
#include "widgets/section.h"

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

static void
fill_snapshot (PleatPage *page, PageSnapshot *snapshot)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);

  snapshot->step_count = sheet_page_count_steps_taken (self);
  snapshot->sheet.scene = sheet_scene_ref (sheet_view_get_scene (&self->view));
  snapshot->sheet.playhead_step = pleat_playhead_get_step (self->view.playhead);
  snapshot->sheet.view = self->view.shows_back ? PLEAT_VIEW_BACK : PLEAT_VIEW_TOP;
}

static const char *
explain_no_result (PleatPage *page)
{
  return sheet_view_is_busy (&PLEAT_SHEET_PAGE (page)->view) ? _ ("The sheet is still being folded")
                                                             : NULL;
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
start_unfolding (PleatSheetPage *self)
{
  self->must_unfold = FALSE;
  self->step_unfolded = pleat_playhead_get_step (self->view.playhead);
  scene_cache_open (self->view.scenes, self->step_unfolded);
  pleat_playhead_reset (self->view.playhead, self->step_unfolded, self->step_unfolded,
                        self->step_unfolded);
  pleat_playhead_play_to (self->view.playhead, 0);
}

/* A flat sheet has nothing to open, so from there it is the finished one that is unfolded. */
static void
unfold (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);

  if (scene_cache_is_open (self->view.scenes)) {
    refold (self);
    return;
  }
  if (pleat_playhead_get_step (self->view.playhead) == 0)
    pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_count (self->view.playhead));
  if (scene_cache_is_waiting (self->view.scenes))
    self->must_unfold = TRUE;
  else
    start_unfolding (self);
}

static void
show_side_as_text (PleatSheetPage *self)
{
  if (self->shows_back_as_text != self->view.shows_back)
    sheet_previews_show_text (&self->previews);
  self->shows_back_as_text = self->view.shows_back;
}

static void
turn_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (widget);

  if (scene_cache_is_open (self->view.scenes)) {
    const gboolean showed_back = self->view.shows_back;

    pleat_playhead_scrub (self->view.playhead, pleat_playhead_get_step (self->view.playhead));
    self->view.shows_back = !showed_back;
    show_side_as_text (self);
    return;
  }

  const PleatPaper *paper = sheet_scene_get_paper (sheet_view_get_scene (&self->view));
  const PleatFold whole = { .side = PLEAT_LEFT,
                            .direction = PLEAT_OVER,
                            .distance = pleat_paper_get_extent (paper, PLEAT_LEFT) };
  g_autoptr (PleatMove) move = NULL;

  expect_ok (pleat_move_new_step ((PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = whole }, &move));
  sheet_page_make_move (self, move);
}

static void
go_to_neighbour (GtkWidget *widget, const char *action, GVariant *direction)
{
  PleatPile *pile = pleat_page_get_pile (PLEAT_PAGE (widget));

  pleat_pile_select (pile, pleat_pile_get_selected (pile) + g_variant_get_int32 (direction));
}

/* In front of a class, the sidebar and the result of the cuts would give the answer away. */
static void
present (PleatPage *page, gboolean presents)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);

  if (!adw_bin_get_child (self->presenter))
    adw_bin_set_child (self->presenter, g_object_new (PLEAT_TYPE_PRESENTER_BAR, NULL));
  gtk_widget_set_visible (self->sidebar, !presents);
  gtk_widget_set_visible (self->practice, !presents);
  gtk_widget_set_visible (self->gallery, !presents);
  gtk_widget_set_visible (GTK_WIDGET (self->presenter), presents);
  pleat_presenter_bar_borrow_tools (PLEAT_PRESENTER_BAR (adw_bin_get_child (self->presenter)),
                                    self->tools_holder, presents);
  sheet_cutting_hide_result (&self->cutting, presents);
}

static void
take_scissors (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pleat_sheet_tools_hold_scissors (PLEAT_SHEET_PAGE (widget)->tools, TRUE);
  gtk_widget_grab_focus (widget);
}

static void
on_entry_changed (PleatSheetPage *self)
{
  show_mistake (self->entry, self->mistake, NULL);
}

static gboolean
undo (PleatPage *page)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);

  if (!pleat_job_queue_is_busy (self->view.checks))
    return sheet_cutting_take_back (&self->cutting);
  /* The user's last move is still being tried, and has not reached the pile. */
  pleat_job_queue_cancel (self->view.checks);
  return TRUE;
}

static char *
describe_row (gpointer page, guint row)
{
  if (row == 0)
    return g_strdup (_ ("Flat sheet"));
  return scene_cache_label_step (PLEAT_SHEET_PAGE (page)->view.scenes, row - 1);
}

static void
show_state (PleatSheetPage *self)
{
  self->must_show_state = FALSE;
  sheet_previews_show_state (&self->previews);
  sheet_cutting_show_state (&self->cutting);
  pleat_sheet_tools_set_layer (self->tools, 0);
}

/* This is the first to hear of any move of the playhead, and has the scenes ready for the others.
 * Where that takes a while, the playhead is held and this is called again when they are there. */
static void
prepare_scenes (gpointer page)
{
  PleatSheetPage *self = page;
  PleatPlayhead *playhead = self->view.playhead;

  if (!scene_cache_prepare (self->view.scenes, pleat_playhead_get_position (playhead),
                            pleat_playhead_get_step (playhead), prepare_scenes, self)) {
    pleat_playhead_hold (playhead);
    return;
  }
  if (self->must_show_state)
    show_state (self);
  pleat_playhead_let_go (playhead);
  if (self->must_unfold)
    start_unfolding (self);
}

static void
on_new_state (PleatSheetPage *self)
{
  pleat_job_queue_cancel (self->view.checks);
  gtk_button_set_label (self->unfold,
                        scene_cache_is_open (self->view.scenes) ? _ ("Re_fold") : _ ("Un_fold"));
  gtk_widget_hide (GTK_WIDGET (self->verbs));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.delete-step",
                                 pleat_playhead_get_step (self->view.playhead) > 0);
  self->must_show_state = TRUE;
  self->must_unfold = FALSE;
  prepare_scenes (self);
}

static void
show_step (PleatSheetPage *self)
{
  /* Any move of the playhead turns an unfolded sheet face up again. */
  show_side_as_text (self);
  sheet_page_show_aim (self);
  sheet_page_follow_up (self);
}

/* The user will not wait for the state at the playhead, so it goes to one that is there already. */
static void
stop_waiting (PleatSheetPage *self)
{
  const guint count = (guint) pleat_model_count_moves (sheet_page_get_model (self));

  if (!pleat_playhead_is_held (self->view.playhead))
    return;
  scene_cache_close (self->view.scenes);

  const guint kept = scene_cache_find_kept_state (self->view.scenes, count);

  pleat_playhead_reset (self->view.playhead, count, kept, kept);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return pleat_busy_sign_cancel (PLEAT_SHEET_PAGE (widget)->busy);
}

static void
show_paper (PleatSheetPage *self, gboolean is_edit)
{
  const PleatModel *model = sheet_page_get_model (self);
  g_autofree char *summary = paper_describe (model);

  gtk_label_set_text (self->paper_summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->text_section), !pleat_model_is_plain (model));
  if (self->paper_menu)
    pleat_paper_menu_show (self->paper_menu, pleat_page_get_item (PLEAT_PAGE (self)), is_edit);
}

static void
on_paper_section_toggled (PleatSheetPage *self)
{
  if (self->paper_menu || !gtk_expander_get_expanded (self->paper_section))
    return;
  self->paper_menu = g_object_new (PLEAT_TYPE_PAPER_MENU, NULL);
  g_object_connect (self->paper_menu, "swapped-signal::edited", sheet_page_change_paper, self,
                    "swapped-signal::resized", sheet_page_resize, self, NULL);
  gtk_expander_set_child (self->paper_section, GTK_WIDGET (self->paper_menu));
  if (pleat_page_get_item (PLEAT_PAGE (self)))
    show_paper (self, FALSE);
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
  last_move_clear (&self->last);
  show_paper (self, change->replaced && change->cause == PILE_EDIT);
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
  last_move_clear (&PLEAT_SHEET_PAGE (object)->last);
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
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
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
  PLEAT_PAGE_CLASS (class)->fill_snapshot = fill_snapshot;
  PLEAT_PAGE_CLASS (class)->print = sheet_page_print;
  PLEAT_PAGE_CLASS (class)->explain_no_result = explain_no_result;
  PLEAT_PAGE_CLASS (class)->present = present;
  PLEAT_PAGE_CLASS (class)->undo = undo;
  PLEAT_PAGE_CLASS (class)->suggest_subject = sheet_page_suggest_subject;

  g_type_ensure (PLEAT_TYPE_BUSY_SIGN);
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
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, views_section);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, paper_section);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, paper_summary);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, busy);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, tools);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, verbs);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, turn_buttons);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, text_section);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, result);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, entry);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, practice);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, presenter);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetPage, tools_holder);
  gtk_widget_class_bind_template_callback (widget_class, sheet_page_take_typed_step);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_section_toggled);
  gtk_widget_class_bind_template_callback (widget_class, stop_waiting);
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
  g_object_connect (self->view.playhead, "swapped-signal::new-state", on_new_state, self,
                    "swapped-signal::moved", prepare_scenes, self, "swapped-signal::stepped",
                    prepare_scenes, self, NULL);
  sheet_view_attach (&self->view);
  pleat_busy_sign_watch (self->busy, scene_cache_get_jobs (self->view.scenes));
  pleat_busy_sign_watch (self->busy, self->view.checks);
  self->cutting = (SheetCutting){ .view = &self->view,
                                  .replace_cut = sheet_page_replace_cut,
                                  .refuse = explain_refusal };
  sheet_cutting_attach (&self->cutting, self->preview);
  self->previews = (SheetPreviews){
    .view = &self->view, .back = self->back, .opened = self->opened, .text = self->result
  };
  sheet_previews_attach (&self->previews);
  pleat_page_adopt_steps (PLEAT_PAGE (self), self->timeline, self->steps, describe_row);
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items);
  g_signal_connect_swapped (self->view.playhead, "stepped", G_CALLBACK (show_step), self);
  section_set_up (self->views_section, "views-section");
  section_set_up (self->paper_section, "paper-section");
  section_set_up (self->text_section, "text-section");
}
