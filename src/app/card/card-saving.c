#include "card-saving.h"

#include "deck-order.h"
#include "deck/deck-file.h"
#include "dialogs.h"
#include "files.h"
#include "job-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  PleatWindow *window;
  PageSnapshot *snapshot;
  char *path;
} Saving;

static GBytes *
print_source (const PageSnapshot *snapshot)
{
  const PleatCard *card = pleat_item_get_card (page_snapshot_get_item (snapshot));
  char *motif = NULL;

  if (pleat_card_can (card, PLEAT_CAN_SPELL)) {
    g_autoptr (GPtrArray) deck = deck_copy_cards (snapshot->items);

    return deck_file_write_text (deck);
  }
  expect_ok (pleat_card_print_holes (card, &motif));
  return g_bytes_new_take (motif, strlen (motif));
}

static gboolean
write_text (Job *job, gpointer data, GError **error)
{
  const Saving *saving = data;
  g_autoptr (GBytes) bytes = print_source (saving->snapshot);

  return file_replace (saving->path, bytes, error);
}

static void
on_written (gpointer data)
{
  const Saving *saving = data;
  g_autofree char *name = g_filename_display_basename (saving->path);
  g_autofree char *notice = g_strdup_printf (_ ("Saved “%s”"), name);

  pleat_window_notify (saving->window, notice);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  page_snapshot_free (saving->snapshot);
  g_free (saving->path);
  g_free (saving);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  const JobPlan plan = { .doing = _ ("Saving"),
                         .failure = _ ("Could Not Save"),
                         .work = write_text,
                         .done = on_written,
                         .free = free_saving };
  Saving *saving = data;

  if (!file) {
    free_saving (saving);
    return;
  }
  saving->path = g_file_get_path (file);
  job_run (GTK_WINDOW (saving->window), plan, saving);
}

void
card_saving_start (PleatWindow *window)
{
  PleatPage *page = pleat_window_get_page (window);
  const gboolean is_deck =
      pleat_card_can (pleat_item_get_card (pleat_page_get_item (page)), PLEAT_CAN_SPELL);
  g_autofree char *stem = pleat_document_get_stem (pleat_window_get_document (window));
  const char *kind = is_deck ? _ ("deck") : _ ("motif");
  g_autofree char *name = g_strconcat (stem ? stem : kind, ".txt", NULL);
  const FileRequest request = { .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                .title = _ ("Save as Text"),
                                .name = name,
                                .ending = ".txt" };
  const Saving saving = { .window = window, .snapshot = pleat_page_take_snapshot (page) };

  dialog_choose_file (GTK_WINDOW (window), request, on_file_chosen,
                      g_memdup2 (&saving, sizeof saving));
}
