#include "page-edit.h"

#include "job-dialog.h"

typedef struct {
  PageEdit edit;
  gpointer data;
  PleatPage *page;
  PageSnapshot *snapshot;
  guint selected; /* when the user asked for the edit */
  GArray *chosen;
  gulong pile_handler; /* watches from the snapshot on; 0 once the edit has come too late */
  gboolean must_reset_controls; /* they may show a value that the pile never got */
} Editing;

static void
on_pile_changed (Editing *editing)
{
  g_clear_signal_handler (&editing->pile_handler, pleat_page_get_pile (editing->page));
  editing->must_reset_controls = FALSE;
}

static gboolean
has_same_choice (const Editing *editing, const PageSnapshot *snapshot)
{
  return snapshot->selected == editing->selected && snapshot->chosen->len == editing->chosen->len &&
         memcmp (snapshot->chosen->data, editing->chosen->data,
                 editing->chosen->len * sizeof (guint)) == 0;
}

static void
take_snapshot (gpointer data)
{
  Editing *editing = data;

  editing->snapshot = pleat_page_take_snapshot (editing->page);
  if (!has_same_choice (editing, editing->snapshot)) {
    g_clear_pointer (&editing->snapshot, page_snapshot_free);
    return;
  }
  editing->must_reset_controls = TRUE;
  editing->pile_handler = g_signal_connect_swapped (pleat_page_get_pile (editing->page), "changed",
                                                    G_CALLBACK (on_pile_changed), editing);
}

static gboolean
change (Job *job, gpointer data, GError **error)
{
  const Editing *editing = data;

  if (editing->snapshot)
    editing->edit.change (editing->snapshot, editing->data);
  return TRUE;
}

static gboolean
is_in_a_window (PleatPage *page)
{
  return gtk_widget_get_root (GTK_WIDGET (page)) != NULL;
}

static void
apply (gpointer data)
{
  Editing *editing = data;

  editing->must_reset_controls = FALSE;
  if (editing->pile_handler && is_in_a_window (editing->page))
    editing->edit.apply (editing->page, editing->snapshot, editing->data);
}

static void
free_editing (gpointer data)
{
  Editing *editing = data;

  g_clear_signal_handler (&editing->pile_handler, pleat_page_get_pile (editing->page));
  if (editing->must_reset_controls && is_in_a_window (editing->page))
    pleat_page_refresh (editing->page);
  g_clear_pointer (&editing->snapshot, page_snapshot_free);
  if (editing->edit.free)
    editing->edit.free (editing->data);
  g_array_unref (editing->chosen);
  g_object_unref (editing->page);
  g_free (editing);
}

void
page_edit_start (PleatPage *page, PageEdit edit, gpointer data)
{
  const JobPlan plan = { .doing = edit.doing,
                         .prepare = take_snapshot,
                         .work = change,
                         .done = apply,
                         .free = free_editing,
                         .is_disposable = TRUE };
  PleatPile *pile = pleat_page_get_pile (page);
  Editing *editing = g_new (Editing, 1);

  *editing = (Editing){ .edit = edit,
                        .data = data,
                        .page = g_object_ref (page),
                        .selected = pleat_pile_get_selected (pile),
                        .chosen = g_array_ref ((GArray *) pleat_pile_get_chosen (pile)) };
  if (edit.is_quick)
    job_plan_run_now (plan, editing);
  else
    job_run (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), plan, editing);
}
