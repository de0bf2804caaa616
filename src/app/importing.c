#include "importing.h"

#include "card/deck-dialog.h"
#include "card/picture-dialog.h"
#include "dialogs.h"
#include "format/format.h"
#include "job-dialog.h"
#include "labels.h"
#include "storage.h"

#include <glib/gi18n.h>

enum {
  MOST_WARNINGS_SHOWN = 6
};

typedef struct {
  PleatWindow *window;
  Part part;
  PleatStock stock;
  PleatItem *like; /* the card in hand, whose settings new cards take; it may be NULL */
  GFile *file;     /* or else */
  GBytes *bytes;
  const Example *example; /* if the bytes are its text */
  gboolean lists_names;
  GPtrArray *items, *warnings;
  DeckReadings *deck;    /* in place of the items */
  PictureSource picture; /* without items, it is one to ask the user about */
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_clear_object (&import->like);
  g_clear_object (&import->file);
  picture_source_clear (&import->picture);
  g_clear_pointer (&import->bytes, g_bytes_unref);
  g_clear_pointer (&import->items, g_ptr_array_unref);
  free_in_thread (import->deck, (GDestroyNotify) deck_readings_free);
  g_ptr_array_unref (import->warnings);
  g_free (import);
}

static gboolean
read_picture (Import *import, Input input, GError **error)
{
  if (!pleat_stock_can (input.stock, PLEAT_CAN_KNIT))
    input.stock = PLEAT_STOCK_KNIT24;
  if (!picture_source_read (&import->picture, &input, error))
    return FALSE;
  if (!picture_source_fits (&import->picture))
    return TRUE;
  import->items = picture_source_make_items (&import->picture, &input, error);
  return import->items != NULL;
}

/* A file that only a deck can be needs no IBM card in hand. */
static gboolean
is_deck (const Input *input)
{
  return input->like && !input_is_document (input) &&
         (pleat_stock_can (input->stock, PLEAT_CAN_SPELL) ||
          input_get_deck_format (input) != DECK_FORMAT_TEXT);
}

static gboolean
read_deck (Import *import, Input input, GError **error)
{
  input.stock = PLEAT_STOCK_IBM;
  input.deck.code = pleat_card_get_setting (input.like, PLEAT_CARD_CODE);
  import->deck = deck_readings_new (&input, error);
  return import->deck != NULL;
}

static gboolean
read_items (Job *job, gpointer data, GError **error)
{
  Import *import = data;

  if (import->file)
    import->bytes = input_read_file (import->file, job_get_cancellable (job), error);
  if (!import->bytes)
    return FALSE;

  const Input input = { .text = g_bytes_get_data (import->bytes, NULL),
                        .length = g_bytes_get_size (import->bytes),
                        .warnings = import->warnings,
                        .stock = import->stock,
                        .like = import->like ? pleat_item_get_card (import->like) : NULL,
                        .lists_names = import->lists_names,
                        .cancellable = job_get_cancellable (job) };

  if (import->part == PART_CARDS && input_is_picture (&input))
    return read_picture (import, input, error);
  if (import->part == PART_CARDS && is_deck (&input))
    return read_deck (import, input, error);
  import->items = input_read_part (&input, import->part, error);
  if (import->items && import->example)
    example_apply_name_and_colours (import->example, import->items);
  return import->items != NULL;
}

static char *
count_items (Part part, guint count)
{
  if (part == PART_SHEETS)
    return g_strdup_printf (ngettext ("Added %u sheet", "Added %u sheets", count), count);
  if (part == PART_STRIPS)
    return g_strdup_printf (ngettext ("Added %u strip", "Added %u strips", count), count);
  return g_strdup_printf (ngettext ("Added %u card", "Added %u cards", count), count);
}

static gboolean
put_in_document (PleatWindow *window, const GPtrArray *items)
{
  g_autoptr (GError) error = NULL;

  if (!pleat_document_import (pleat_window_get_document (window), items, &error)) {
    dialog_show_failure (GTK_WINDOW (window), _ ("Could Not Import"), error->message);
    return FALSE;
  }
  pleat_window_show_part (window, pleat_item_get_part (items->pdata[0]));
  return TRUE;
}

static void
add_chosen_card (PleatWindow *window, const GPtrArray *items)
{
  g_autofree char *notice = count_items (PART_CARDS, items->len);

  if (put_in_document (window, items))
    pleat_window_notify (window, notice);
}

static void
add_with_notice (PleatWindow *window, const GPtrArray *items, const GPtrArray *warnings,
                 const char *notice)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *count = count_items (pleat_item_get_part (items->pdata[0]), items->len);

  if (!put_in_document (window, items))
    return;
  for (guint i = 0; i < MIN (warnings->len, MOST_WARNINGS_SHOWN + 1); i++) {
    g_autofree char *sentence = label_capitalise (
        i < MOST_WARNINGS_SHOWN ? warnings->pdata[i] : _ ("further warnings are not shown"));

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", sentence);
  }
  if (text->len > 0)
    dialog_show_failure (GTK_WINDOW (window), count, text->str);
  else
    pleat_window_notify (window, notice ? notice : count);
}

static void
add_items (PleatWindow *window, const GPtrArray *items, const GPtrArray *warnings)
{
  add_with_notice (window, items, warnings, NULL);
}

static void
finish_deck (Import *import)
{
  const DeckReading *reading = &import->deck->by_code[import->deck->suggested];

  if (import->deck->is_doubtful)
    pleat_deck_dialog_present (import->window, g_steal_pointer (&import->deck), add_items);
  else
    add_items (import->window, reading->items, reading->warnings);
}

static void
finish (gpointer data)
{
  Import *import = data;
  const gboolean is_model = import->example && import->example->shelf == SHELF_MODELS;

  if (import->deck)
    finish_deck (import);
  else if (import->items)
    add_with_notice (import->window, import->items, import->warnings,
                     is_model ? _ ("Press Play to watch it being folded") : NULL);
  else
    pleat_picture_dialog_present (import->window, &import->picture, import->like, add_chosen_card);
}

static void
start (Import import)
{
  import.warnings = g_ptr_array_new_with_free_func (g_free);
  job_run (GTK_WINDOW (import.window),
           (JobPlan){ .doing = _ ("Importing"),
                      .failure = _ ("Could Not Import"),
                      .work = read_items,
                      .done = finish,
                      .free = free_import,
                      .is_disposable = TRUE },
           g_memdup2 (&import, sizeof import));
}

/* It takes over the source's file or bytes. */
static void
import_to_page (PleatWindow *window, Import source)
{
  PleatItem *card = pleat_pile_get_current (
      pleat_document_get_pile (pleat_window_get_document (window), PART_CARDS));

  source.window = window;
  source.part = pleat_window_get_part (window);
  source.stock = pleat_card_get_stock (pleat_item_get_card (card));
  source.like = g_object_ref (card);
  start (source);
}

void
importing_read_file (PleatWindow *window, GFile *file)
{
  import_to_page (window, (Import){ .file = g_object_ref (file) });
}

void
importing_read_bytes (PleatWindow *window, GBytes *bytes)
{
  import_to_page (window, (Import){ .bytes = g_bytes_ref (bytes) });
}

void
importing_read_names (PleatWindow *window, const char *list)
{
  import_to_page (window,
                  (Import){ .bytes = g_bytes_new (list, strlen (list)), .lists_names = TRUE });
}

void
importing_read_example (PleatWindow *window, const Example *example, Part part, PleatStock stock)
{
  start ((Import){ .window = window,
                   .part = part,
                   .stock = stock,
                   .bytes = example_get_text (example),
                   .example = example });
}
