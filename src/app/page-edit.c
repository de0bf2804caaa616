#include "page-edit.h"

#include "job-dialog.h"

typedef struct {
  PageEdit edit;
  gpointer data;
  PleatPage *page;
  PageSnapshot *snapshot;
  gulong watch;       /* of the pile, from the snapshot on */
  gboolean is_undone; /* the page's controls may show a value that the pile never got */
} Editing;

static void
on_pile_changed (Editing *editing)
{
  g_clear_signal_handler (&editing->watch, pleat_page_get_pile (editing->page));
  editing->is_undone = FALSE;
}

static void
take_snapshot (gpointer data)
{
  Editing *editing = data;

  editing->snapshot = pleat_page_take_snapshot (editing->page);
  editing->is_undone = TRUE;
  editing->watch = g_signal_connect_swapped (pleat_page_get_pile (editing->page), "changed",
                                             G_CALLBACK (on_pile_changed), editing);
}

static gboolean
change (Job *job, gpointer data, GError **error)
{
  const Editing *editing = data;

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

  editing->is_undone = FALSE;
  if (editing->watch && is_in_a_window (editing->page))
    editing->edit.apply (editing->page, editing->snapshot, editing->data);
}

static void
free_editing (gpointer data)
{
  Editing *editing = data;

  g_clear_signal_handler (&editing->watch, pleat_page_get_pile (editing->page));
  if (editing->is_undone && is_in_a_window (editing->page))
    pleat_page_refresh (editing->page);
  g_clear_pointer (&editing->snapshot, page_snapshot_free);
  if (editing->edit.free)
    editing->edit.free (editing->data);
  g_object_unref (editing->page);
  g_free (editing);
}

static GtkWindow *
get_window (PleatPage *page)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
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
  Editing *editing = g_new (Editing, 1);

  *editing = (Editing){ .edit = edit, .data = data, .page = g_object_ref (page) };
  if (edit.is_quick)
    job_plan_run_now (plan, editing);
  else
    job_run (get_window (page), plan, editing);
}

gboolean
page_edit_is_running (PleatPage *page)
{
  return job_is_running_in (get_window (page));
}
