/* Every edit that the Sheet page makes to its model. */
#include "sheet-page-private.h"

#include "input.h"
#include "messages.h"
#include "page-edit.h"
#include "scene-job.h"

#include <glib/gi18n.h>

enum {
  MOST_FOLDS_REMADE_AT_ONCE = 8, /* they make at most 256 facets */
  LONGEST_QUICK_LINE = 200,      /* a longer one can be a cut with many corners */
};

/* What the paper says to a move. */
typedef struct {
  char *objection;      /* why it is not taken, or NULL */
  guint possible_verbs; /* of a free fold */
} Verdict;

typedef struct {
  PleatSheetPage *page;
  SheetScene *scene;
  char *line;
  PleatMove *move;
  GError *mistake;
} TypedStep;

/* A change after which the steps must be tried again, since some may no longer fit. */
typedef struct {
  gboolean removes_step; /* the one before the playhead; or else it resizes */
  int rows, columns;
  size_t steps_lost;
} Replay;

const PleatModel *
sheet_page_get_model (PleatSheetPage *self)
{
  return pleat_item_get_model (pleat_page_get_item (PLEAT_PAGE (self)));
}

guint
sheet_page_count_steps_taken (const PleatSheetPage *self)
{
  return scene_cache_is_open (self->view.scenes) ? self->step_unfolded
                                                 : pleat_playhead_get_step (self->view.playhead);
}

static PleatModel *
copy_model (PleatSheetPage *self, guint step_count)
{
  PleatModel *model = NULL;

  expect_ok (pleat_model_copy (sheet_page_get_model (self), step_count, &model));
  return model;
}

gboolean
sheet_page_refuse_if_busy (PleatSheetPage *self)
{
  const gboolean is_busy = sheet_view_is_busy (&self->view);

  if (is_busy)
    pleat_page_notify (PLEAT_PAGE (self), _ ("The sheet is still being folded"));
  return is_busy;
}

static void
report_dropped (PleatPage *page, size_t steps_dropped)
{
  g_autofree char *notice =
      g_strdup_printf (ngettext ("%zu step removed; Undo brings it back",
                                 "%zu steps removed; Undo brings them back", steps_dropped),
                       steps_dropped);

  if (steps_dropped > 0)
    pleat_page_notify (page, notice);
}

void
sheet_page_change_paper (PleatSheetPage *self, PleatModel *model)
{
  const size_t lost =
      pleat_model_count_moves (sheet_page_get_model (self)) - pleat_model_count_moves (model);

  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), model, NULL);
  report_dropped (PLEAT_PAGE (self), lost);
}

void
sheet_page_start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sheet_page_change_paper (PLEAT_SHEET_PAGE (widget), copy_model (PLEAT_SHEET_PAGE (widget), 0));
}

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

static gpointer
judge (SheetScene *scene, const PleatMove *move)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  Verdict *verdict = g_new0 (Verdict, 1);

  verdict->objection = find_objection (paper, move);
  if (pleat_move_get_kind (move) == PLEAT_MOVE_FREE_FOLD)
    verdict->possible_verbs = find_possible_verbs (paper, move);
  return verdict;
}

static void
free_verdict (gpointer verdict)
{
  g_free (((Verdict *) verdict)->objection);
  g_free (verdict);
}

void
last_move_clear (LastMove *last)
{
  g_clear_pointer (&last->before, sheet_scene_unref);
  g_clear_pointer (&last->move, pleat_move_free);
  last->awaits_follow_up = FALSE;
}

void
sheet_page_follow_up (PleatSheetPage *self)
{
  LastMove *last = &self->last;

  if (!last->awaits_follow_up || scene_cache_is_waiting (self->view.scenes))
    return;
  last->awaits_follow_up = FALSE;
  if (!pleat_playhead_is_at_rest (self->view.playhead))
    self->view.first_angle = last->first_angle;
  if (pleat_move_get_kind (last->move) == PLEAT_MOVE_CUT &&
      sheet_page_count_steps_taken (self) == last->step_count + 1)
    sheet_cutting_follow_cut (&self->cutting, last->before, last->move);
  if (pleat_move_get_kind (last->move) == PLEAT_MOVE_FREE_FOLD &&
      !scene_cache_is_open (self->view.scenes))
    pleat_verb_bar_offer (self->verbs, last->move, last->possible_verbs);
  sheet_page_show_aim (self);
}

/* The move takes the place of all the steps after the first `last.step_count`. Those up to the
 * playhead were meant to go, and a toast tells of the others. */
static gboolean
append_move (PleatSheetPage *self, LastMove last)
{
  PleatPage *page = PLEAT_PAGE (self);
  g_autoptr (PleatModel) model = copy_model (self, last.step_count);
  const size_t old_count = pleat_model_count_moves (sheet_page_get_model (self));
  const size_t later_steps = old_count - sheet_page_count_steps_taken (self);
  const PleatStatus status = pleat_model_append (model, last.move);

  if (status != PLEAT_OK) {
    g_autofree char *cause = status_explain (status);

    pleat_page_notify (page, cause);
    return FALSE;
  }

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, g_steal_pointer (&model));

  pleat_pile_take_step (pleat_page_get_pile (page), item, old_count > last.step_count);
  report_dropped (page, later_steps);
  return TRUE;
}

/* A free fold that is refused is remembered too, since it may be possible with another verb. Any
 * other refusal leaves the last move as it is, because the verb bar may still be about that. */
static void
act_on_verdict (PleatSheetPage *self, guint step_count, SheetScene *before, const PleatMove *move,
                const Verdict *verdict)
{
  LastMove last = { .step_count = step_count,
                    .before = sheet_scene_ref (before),
                    .possible_verbs = verdict->possible_verbs,
                    .first_angle = self->view.dropped_angle,
                    .awaits_follow_up = TRUE };

  self->view.dropped_angle = 0;
  expect_ok (pleat_move_copy (move, &last.move));
  if (verdict->objection)
    pleat_page_notify (PLEAT_PAGE (self), verdict->objection);

  const gboolean is_taken = !verdict->objection && append_move (self, last);

  if (!is_taken && pleat_move_get_kind (last.move) != PLEAT_MOVE_FREE_FOLD) {
    last_move_clear (&last);
    return;
  }
  last_move_clear (&self->last);
  self->last = last;
  sheet_page_follow_up (self);
}

static void
take_next_move (gpointer page, SheetScene *before, const PleatMove *move, gpointer verdict)
{
  act_on_verdict (page, sheet_page_count_steps_taken (page), before, move, verdict);
}

/* Clicks, drags, keys and typed lines all end here. */
void
sheet_page_make_move (gpointer page, const PleatMove *move)
{
  static const SceneJob job = {
    .doing = N_ ("Folding"), .work = judge, .take = take_next_move, .free = free_verdict
  };
  PleatSheetPage *self = page;

  if (!sheet_page_refuse_if_busy (self))
    scene_job_start (self->view.checks, &job, sheet_view_get_folded_scene (&self->view), move,
                     self);
}

static void
take_other_cut (gpointer page, SheetScene *before, const PleatMove *cut, gpointer verdict)
{
  act_on_verdict (page, sheet_page_count_steps_taken (page) - 1, before, cut, verdict);
}

void
sheet_page_replace_cut (gpointer page, SheetScene *before, const PleatMove *cut)
{
  static const SceneJob job = {
    .doing = N_ ("Folding"), .work = judge, .take = take_other_cut, .free = free_verdict
  };
  PleatSheetPage *self = page;

  if (!sheet_page_refuse_if_busy (self))
    scene_job_start (self->view.checks, &job, before, cut, self);
}

/* The verb bar offers only folds that the paper has allowed, so they need no second trial. */
void
sheet_page_change_verb (PleatSheetPage *self, const PleatMove *fold)
{
  pleat_job_queue_cancel (self->view.checks);
  act_on_verdict (self, self->last.step_count, self->last.before, fold,
                  &(Verdict){ .possible_verbs = self->last.possible_verbs });
}

void
sheet_page_turn (GtkWidget *widget, const char *action, GVariant *degrees)
{
  g_autoptr (PleatMove) move = NULL;

  if (pleat_move_new_turn (g_variant_get_double (degrees), &move) == PLEAT_OK)
    sheet_page_make_move (widget, move);
}

static gboolean
read_typed (Job *job, gpointer data, GError **error)
{
  TypedStep *typed = data;

  typed->move =
      input_read_move (typed->line, sheet_scene_get_paper (typed->scene), &typed->mistake);
  return TRUE;
}

static void
take_typed (gpointer data)
{
  const TypedStep *typed = data;
  GtkWidget *entry = typed->page->entry;

  if (!typed->move) {
    show_mistake (entry, typed->page->mistake, typed->mistake->message);
    return;
  }
  if (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), typed->line))
    gtk_editable_set_text (GTK_EDITABLE (entry), "");
  sheet_page_make_move (typed->page, typed->move);
}

static void
free_typed (gpointer data)
{
  TypedStep *typed = data;

  sheet_scene_unref (typed->scene);
  g_free (typed->line);
  pleat_move_free (typed->move);
  g_clear_error (&typed->mistake);
  g_free (typed);
}

void
sheet_page_take_typed_step (PleatSheetPage *self)
{
  const JobPlan plan = { .doing = _ ("Folding"),
                         .work = read_typed,
                         .done = take_typed,
                         .free = free_typed,
                         .is_disposable = TRUE };

  if (sheet_page_refuse_if_busy (self))
    return;

  TypedStep *typed = g_new (TypedStep, 1);

  *typed = (TypedStep){ .page = self,
                        .scene = sheet_scene_ref (sheet_view_get_folded_scene (&self->view)),
                        .line = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))) };
  if (strlen (typed->line) <= LONGEST_QUICK_LINE &&
      work_is_quick (sheet_scene_get_paper (typed->scene), NULL))
    pleat_job_queue_run_now (self->view.checks, plan, typed);
  else
    pleat_job_queue_add (self->view.checks, plan, typed, NULL);
}

static void
replay_steps (PageSnapshot *snapshot, gpointer data)
{
  Replay *replay = data;

  /* Earlier presses of Delete may have used up the steps while this one waited. */
  if (replay->removes_step && snapshot->sheet.playhead_step == 0)
    return;

  PleatModel *model = pleat_item_copy_content (page_snapshot_get_item (snapshot));
  const size_t old_count = pleat_model_count_moves (model);

  if (!replay->removes_step)
    expect_ok (pleat_model_resize (model, replay->rows, replay->columns));
  else
    expect_ok (pleat_model_remove_move (model, snapshot->sheet.playhead_step - 1));
  replay->steps_lost = old_count - pleat_model_count_moves (model);
  page_snapshot_replace (snapshot, snapshot->selected, model);
}

static void
show_replayed (PleatPage *page, const PageSnapshot *snapshot, gpointer data)
{
  const Replay *replay = data;

  pleat_pile_replace_all (pleat_page_get_pile (page), snapshot->items, NULL);
  /* The step that was deleted on purpose needs no toast of its own. */
  if (replay->steps_lost > (replay->removes_step ? 1 : 0))
    report_dropped (page, replay->steps_lost);
  if (replay->removes_step)
    pleat_playhead_scrub (PLEAT_SHEET_PAGE (page)->view.playhead,
                          snapshot->sheet.playhead_step - 1.0);
}

static void
start_replay (PleatSheetPage *self, Replay replay)
{
  const PleatModel *model = sheet_page_get_model (self);
  const size_t count = pleat_model_count_moves (model);
  const PageEdit edit = { .doing = _ ("Folding"),
                          .is_quick = count <= MOST_FOLDS_REMADE_AT_ONCE &&
                                      !model_has_move (model, count, PLEAT_MOVE_CUT),
                          .change = replay_steps,
                          .apply = show_replayed,
                          .free = g_free };

  page_edit_start (PLEAT_PAGE (self), edit, g_memdup2 (&replay, sizeof replay));
}

void
sheet_page_resize (PleatSheetPage *self, int rows, int columns)
{
  start_replay (self, (Replay){ .rows = rows, .columns = columns });
}

void
sheet_page_delete_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_replay (PLEAT_SHEET_PAGE (widget), (Replay){ .removes_step = TRUE });
}
