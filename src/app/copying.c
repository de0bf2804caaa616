#include "copying.h"

#include "clipboard.h"
#include "job-dialog.h"
#include "messages.h"

#include <glib/gi18n.h>

typedef struct {
  PleatWindow *window;
  PageSnapshot *snapshot;
  char *(*print) (const PageSnapshot *snapshot);
  char *text, *cards;
} Copying;

static gboolean
print_result (Job *job, gpointer data, GError **error)
{
  Copying *copying = data;

  copying->text = copying->print (copying->snapshot);
  if (copying->text &&
      pleat_item_get_part (page_snapshot_get_item (copying->snapshot)) == PART_CARDS)
    copying->cards = clipboard_print_cards (copying->snapshot->items);
  return TRUE;
}

static void
offer (gpointer data)
{
  Copying *copying = data;

  if (!copying->text) {
    g_autofree char *cause = status_explain (PLEAT_ERROR_TEXT_LIMIT);

    pleat_window_notify (copying->window, cause);
    return;
  }
  clipboard_offer (GTK_WIDGET (copying->window), g_steal_pointer (&copying->text),
                   g_steal_pointer (&copying->cards));
  pleat_window_notify (copying->window, _ ("Copied"));
}

static void
free_copying (gpointer data)
{
  Copying *copying = data;

  page_snapshot_free (copying->snapshot);
  g_free (copying->text);
  g_free (copying->cards);
  g_free (copying);
}

void
copying_start (PleatWindow *window)
{
  PleatPage *page = pleat_window_get_page (window);
  const JobPlan plan = { .doing = _ ("Copying"),
                         .work = print_result,
                         .done = offer,
                         .free = free_copying,
                         .is_disposable = TRUE };
  const Copying copying = { .window = window,
                            .snapshot = pleat_page_take_snapshot (page),
                            .print = PLEAT_PAGE_GET_CLASS (page)->print };

  job_run (GTK_WINDOW (window), plan, g_memdup2 (&copying, sizeof copying));
}
