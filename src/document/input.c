#include "input.h"

#include "card-options.h"

#include <glib/gi18n.h>

enum {
  CHUNK_SIZE = 1 << 16,
  MOST_WARNINGS = 100,
};

GBytes *
input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gsize got = CHUNK_SIZE;

  while (got == CHUNK_SIZE && bytes->len <= PLEAT_MAX_TEXT_BYTES) {
    const guint filled = bytes->len;

    g_byte_array_set_size (bytes, filled + CHUNK_SIZE);
    if (!g_input_stream_read_all (stream, bytes->data + filled, CHUNK_SIZE, &got, cancellable,
                                  error))
      return NULL;
    g_byte_array_set_size (bytes, filled + (guint) got);
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
input_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream ? input_read_stream (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}

static char *
locate (const Input *input, size_t line, const char *cause)
{
  if (input->is_typed)
    return g_strdup (cause);
  /* Scripts expect a line in each of the command's messages. */
  if (input->name)
    return g_strdup_printf ("%s:%zu: %s", input->name, MAX (line, 1), cause);
  return line > 0 ? g_strdup_printf (_ ("line %zu: %s"), line, cause) : g_strdup (cause);
}

void
input_locate_error (const Input *input, size_t line, GError **error)
{
  if (error && *error) {
    g_autofree char *cause = (*error)->message;

    (*error)->message = locate (input, line, cause);
  }
}

static gboolean
takes_warnings (const Input *input)
{
  return input->warnings && input->warnings->len <= MOST_WARNINGS;
}

static void
collect_remark (size_t line, const char *cause, gpointer data)
{
  const Input *input = data;

  if (!takes_warnings (input))
    return;

  /* Scripts look for the word, so on the command line it stays as it is. */
  g_autofree char *labelled = g_strconcat (
      input->name ? "warning: " : "",
      input->warnings->len < MOST_WARNINGS ? cause : _ ("further warnings are not shown"), NULL);

  g_ptr_array_add (input->warnings, locate (input, line, labelled));
}

static void
collect_warning (const PleatProblem *warning, void *input)
{
  g_autofree char *cause = takes_warnings (input) ? problem_explain (warning) : NULL;

  if (warning->status != PLEAT_WARNING_MOTIF_NOT_REPEATED ||
      !((const Input *) input)->repeats_later)
    collect_remark (warning->line, cause, input);
}

Remarks
input_get_remarks (const Input *input)
{
  return (Remarks){ .warn = collect_remark, .data = (gpointer) input };
}

PleatReader *
input_open_reader (const Input *input)
{
  PleatReader *reader = NULL;

  expect_ok (pleat_reader_new (input->text ? input->text : "", input->length, &reader));
  pleat_reader_on_warning (reader, collect_warning, (gpointer) input);
  expect_ok (pleat_reader_set_code (reader, input->deck.code));
  return reader;
}

gboolean
input_check_reader (const Input *input, const PleatReader *reader, GError **error)
{
  const PleatProblem *problem = pleat_reader_get_problem (reader);

  if (problem->status == PLEAT_OK)
    return TRUE;

  g_autofree char *cause = problem_explain (problem);
  input_refuse (error, "%s", cause);
  input_locate_error (input, problem->line, error);
  return FALSE;
}

/* Refuses a file of another kind as a whole. What was said about its lines would only mislead. */
static gboolean
check_kind (const Input *input, GError **error)
{
  const FileKind kind =
      input->is_typed ? FILE_KIND_TEXT : file_kind_detect (input->text, input->length);

  /* Of an endless stream of unknown bytes, the limit is the more useful thing to hear. */
  if (kind == FILE_KIND_TEXT || (kind == FILE_KIND_BINARY && input->length > PLEAT_MAX_TEXT_BYTES))
    return TRUE;

  g_autofree char *cause = file_kind_explain (kind);

  if (input->warnings)
    g_ptr_array_set_size (input->warnings, 0);
  input_refuse (error, "%s", cause);
  input_locate_error (input, 0, error);
  return FALSE;
}

gboolean
input_check_text (const Input *input, GError **error)
{
  g_autoptr (PleatReader) reader = input_open_reader (input);

  return check_kind (input, error) && input_check_reader (input, reader, error);
}

static gpointer
read_content (PleatReader *reader, Part part, PleatStock stock)
{
  PleatModel *model = NULL;
  PleatStrip *strip = NULL;
  PleatCard *card = NULL;

  switch (part) {
  case PART_SHEETS:
    pleat_reader_next_model (reader, &model);
    return model;
  case PART_STRIPS:
    pleat_reader_next_strip (reader, &strip);
    return strip;
  default:
    pleat_reader_next_card (reader, stock, &card);
    return card;
  }
}

static void
keep_first_title (const PleatProblem *warning, void *data)
{
  PleatProblem *first = data;

  if (warning->status == PLEAT_WARNING_TITLE && first->status == PLEAT_OK)
    *first = *warning;
}

/* Text with no number to start on is all skipped as titles, which happens when it was meant for
 * another page. Its first line is then the mistake, and the warnings would only mislead. */
static gboolean
check_more_than_titles (const Input *input, Part part, const PleatProblem *problem, GError **error)
{
  const gboolean found_no_data =
      !*problem->found && (problem->status == PLEAT_ERROR_NO_ITEMS ||
                           problem->status == PLEAT_ERROR_EXPECTED_CARD_COUNT);
  PleatProblem title = { .status = PLEAT_OK };

  if (!found_no_data)
    return TRUE;

  g_autoptr (PleatReader) reader = input_open_reader (input);

  pleat_reader_on_warning (reader, keep_first_title, &title);
  read_content (reader, part, input->stock); /* it fails as before, and so makes nothing */
  if (title.status == PLEAT_OK)
    return TRUE;

  g_autofree char *found = quote_text (title.found);

  if (input->warnings)
    g_ptr_array_set_size (input->warnings, 0);
  if (part == PART_SHEETS)
    input_refuse (
        error,
        _ ("there is no sheet here: expected its rows and columns, such as “3 5”, but found %s"),
        found);
  else
    input_refuse (
        error, _ ("there is no card here: expected the number of cards, such as “2”, but found %s"),
        found);
  input_locate_error (input, title.line, error);
  return FALSE;
}

GPtrArray *
input_read_items (const Input *input, Part part, GError **error)
{
  g_autoptr (PleatReader) reader = input_open_reader (input);
  g_autoptr (GPtrArray) items = item_array_new ();

  for (gpointer content; (content = read_content (reader, part, input->stock));) {
    g_ptr_array_add (items, pleat_item_new (part, content));
    if (g_cancellable_set_error_if_cancelled (input->cancellable, error))
      return NULL;
    if (part == PART_CARDS && !input->stays_text && !check_card_can_be_drawn (content, error)) {
      input_locate_error (input, pleat_reader_get_line (reader), error);
      return NULL;
    }
  }
  if (pleat_reader_get_problem (reader)->status == PLEAT_OK)
    return g_steal_pointer (&items);

  /* Only text that fails is asked what else it is, because a deck of cards may spell anything. */
  if (check_kind (input, error) &&
      check_more_than_titles (input, part, pleat_reader_get_problem (reader), error))
    input_check_reader (input, reader, error);
  return NULL;
}

PleatMove *
input_read_move (const char *text, const PleatPaper *paper, GError **error)
{
  const Input input = { .text = text, .length = strlen (text), .is_typed = TRUE };
  g_autoptr (PleatReader) reader = input_open_reader (&input);
  PleatMove *move = NULL;

  pleat_reader_read_move (reader, paper, &move);
  return input_check_reader (&input, reader, error) ? move : NULL;
}

PleatItem *
input_read_one (const Input *input, Part part, GError **error)
{
  g_autoptr (GPtrArray) items = input_read_items (input, part, error);

  if (items && items->len > 1)
    input_refuse (error, "%s",
                  _ ("expected one line, but found several: paste them on the page instead"));
  return items && items->len == 1 ? g_object_ref (items->pdata[0]) : NULL;
}
