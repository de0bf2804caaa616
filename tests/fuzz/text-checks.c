#include "text-checks.h"

#include "card-drawing.h"
#include "card-input.h"
#include "card-text.h"
#include "chart/picture-chart.h"
#include "chart/picture-file.h"
#include "deck-readings.h"
#include "practice/progress-file.h"
#include "puzzle/target-input.h"
#include "round-trip.h"
#include "typing.h"

/* The text as a file that collects its warnings. */
static Input
open_input (const char *text, gsize length)
{
  return (Input){ .text = text,
                  .length = length,
                  .name = "file",
                  .warnings = g_ptr_array_new_with_free_func (g_free) };
}

static Input
input_of_string (const char *text)
{
  return (Input){ .text = text, .length = strlen (text) };
}

/* A message is one line of UTF-8, and cannot steer a terminal. */
static void
assert_printable (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  for (const char *at = message; *at; at++)
    g_assert_true (*at == '\t' || !g_ascii_iscntrl (*at));
}

static void
assert_printable_with_line (const char *message)
{
  g_assert_true (g_str_has_prefix (message, "file:"));
  g_assert_cmpuint (g_ascii_strtoull (message + strlen ("file:"), NULL, 10), >, 0);
  assert_printable (message);
}

/* Checks that the reader gave either a result or an error, and checks all of its messages. Returns
 * whether there is a result. */
static gboolean
close_input (Input *input, gconstpointer result, const GError *error)
{
  g_autoptr (GPtrArray) warnings = g_steal_pointer (&input->warnings);

  g_assert_true (!result != !error);
  if (error)
    assert_printable_with_line (error->message);
  for (guint i = 0; i < warnings->len; i++)
    assert_printable_with_line (warnings->pdata[i]);
  return result != NULL;
}

/* For cards that hold more than their stock's own format can say. */
static void
assert_cards_survive_a_document (const GPtrArray *items)
{
  g_autoptr (Contents) contents = contents_new ();

  g_ptr_array_extend_and_steal (contents->items[PART_CARDS], item_array_copy (items));
  assert_contents_round_trip (contents);
}

static gboolean
has_sizes_only (PleatStock stock)
{
  return pleat_stock_get_info (stock)->notation == PLEAT_NOTATION_SIZES;
}

static gboolean
check_items (const char *text, gsize length, ItemFormat format)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;

  input.stock = format.stock;
  input.deck = format.deck;

  g_autoptr (GPtrArray) items = format.part == PART_CARDS
                                    ? input_read_cards (&input, &error)
                                    : input_read_items (&input, format.part, &error);

  /* A drawing has holes, which a list of sizes cannot hold. */
  if (items && format.part == PART_CARDS && has_sizes_only (format.stock) &&
      card_drawing_detect (text, length))
    assert_cards_survive_a_document (items);
  else if (items)
    assert_items_round_trip (&format, items);
  return close_input (&input, items, error);
}

gboolean
check_sheets (const char *text, gsize length)
{
  return check_items (text, length, (ItemFormat){ .part = PART_SHEETS });
}

gboolean
check_strips (const char *text, gsize length)
{
  return check_items (text, length, (ItemFormat){ .part = PART_STRIPS });
}

gboolean
check_grid_cards (const char *text, gsize length)
{
  return check_items (text, length, (ItemFormat){ .part = PART_CARDS, .stock = PLEAT_STOCK_GRID });
}

gboolean
check_reward_cards (const char *text, gsize length)
{
  return check_items (text, length,
                      (ItemFormat){ .part = PART_CARDS, .stock = PLEAT_STOCK_REWARD });
}

gboolean
check_knitting_card (const char *text, gsize length)
{
  return check_items (text, length,
                      (ItemFormat){ .part = PART_CARDS, .stock = PLEAT_STOCK_KNIT24 });
}

/* This calls the decoder and the search for a chart directly, which spares each run the making of
 * the window's thumbnail. */
gboolean
check_picture (const char *text, gsize length)
{
  if (!picture_kind_is_read (file_kind_detect (text, length)))
    return FALSE;

  g_autoptr (GError) error = NULL;
  g_autoptr (Picture) picture = picture_decode (text, length, NULL, &error);

  g_assert_true (!picture != !error);
  if (error) {
    assert_printable (error->message);
    return FALSE;
  }

  const PictureGrid grid = picture_find_chart (picture);

  g_assert_true (grid.area.x >= 0 && grid.area.x + grid.area.width <= picture->width);
  g_assert_true (grid.area.y >= 0 && grid.area.y + grid.area.height <= picture->height);
  g_assert_true (grid.columns > 0 && grid.columns <= grid.area.width);
  g_assert_true (grid.rows > 0 && grid.rows <= grid.area.height);
  return TRUE;
}

gboolean
check_any_deck (const char *text, gsize length)
{
  return check_items (text, length, (ItemFormat){ .part = PART_CARDS, .stock = PLEAT_STOCK_IBM });
}

static gboolean
check_deck (const char *text, gsize length, DeckFormat format, PleatCode code)
{
  const DeckWishes deck = { .code = code, .is_format_given = TRUE, .format = format };

  return check_items (text, length,
                      (ItemFormat){ .part = PART_CARDS, .stock = PLEAT_STOCK_IBM, .deck = deck });
}

gboolean
check_binary_deck (const char *text, gsize length)
{
  return check_deck (text, length, DECK_FORMAT_BINARY, PLEAT_CODE_029);
}

gboolean
check_cbn_deck (const char *text, gsize length)
{
  return check_deck (text, length, DECK_FORMAT_CBN, PLEAT_CODE_1401);
}

gboolean
check_ebcdic_deck (const char *text, gsize length)
{
  return check_deck (text, length, DECK_FORMAT_EBCDIC, PLEAT_CODE_EBCDIC);
}

/* This is how the window reads a deck. */
gboolean
check_deck_in_every_code (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;

  input.stock = PLEAT_STOCK_IBM;

  g_autoptr (DeckReadings) readings = deck_readings_new (&input, &error);

  for (PleatCode code = 0; readings && code < (PleatCode) CODE_COUNT; code++) {
    const GPtrArray *items = readings->by_code[code].items;
    const ItemFormat format = { .part = PART_CARDS, .stock = PLEAT_STOCK_IBM, .deck.code = code };

    if (!items)
      continue;

    g_autofree char *description = deck_readings_describe (readings, code);

    assert_printable (description);
    g_assert_cmpuint (items->len, ==, readings->by_code[readings->suggested].items->len);
    assert_items_round_trip (&format, items);
  }
  return close_input (&input, readings, error);
}

static char *
draw_cards (const GPtrArray *items)
{
  GString *drawing = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    g_autofree char *card = cards_print_one (items, i);

    g_string_append (drawing, card);
  }
  return g_string_free (drawing, FALSE);
}

gboolean
check_drawings (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = input_read_cards (&input, &error);

  if (items) {
    g_autofree char *drawing = draw_cards (items);
    const Input drawn = input_of_string (drawing);
    g_autoptr (GPtrArray) again = input_read_cards (&drawn, NULL);

    g_assert_nonnull (again);

    g_autofree char *redrawn = draw_cards (again);

    g_assert_cmpstr (redrawn, ==, drawing);
  }
  return close_input (&input, items, error);
}

gboolean
check_names (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (PleatCard) pattern = blank_card_new (PLEAT_STOCK_REWARD);
  g_autoptr (GError) error = NULL;

  input.stock = PLEAT_STOCK_REWARD;
  input.like = pattern;
  input.lists_names = TRUE;

  g_autoptr (GPtrArray) items = input_read_cards (&input, &error);

  if (items)
    assert_cards_survive_a_document (items);
  return close_input (&input, items, error);
}

/* A chart that is pasted into a part of a card. */
gboolean
check_motif (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;

  input.stock = PLEAT_STOCK_KNIT40;

  g_autoptr (PleatMotif) motif = input_read_motif (&input, &error);

  if (motif) {
    g_autofree char *printed = NULL;
    g_autofree char *reprinted = NULL;

    expect_ok (pleat_motif_print (motif, &printed));

    const Input plain = { .text = printed, .length = strlen (printed), .stock = input.stock };
    g_autoptr (PleatMotif) again = input_read_motif (&plain, NULL);

    g_assert_nonnull (again);
    expect_ok (pleat_motif_print (again, &reprinted));
    g_assert_cmpstr (reprinted, ==, printed);
  }
  return close_input (&input, motif, error);
}

/* The library's reader of sheets that have only grid steps, which other programs may call. */
gboolean
check_plans (const char *text, gsize length)
{
  const Input input = { .text = text, .length = length };
  g_autoptr (PleatReader) reader = input_open_reader (&input);

  for (PleatPlan *next = NULL; pleat_reader_next_plan (reader, &next) == PLEAT_OK && next;) {
    g_autoptr (PleatPlan) plan = next;
    g_autoptr (PleatPlan) again = NULL;
    g_autoptr (PleatReader) second_reader = NULL;
    g_autofree char *printed = NULL;
    g_autofree char *reprinted = NULL;

    expect_ok (pleat_plan_print (plan, &printed));
    expect_ok (pleat_reader_new (printed, strlen (printed), &second_reader));
    expect_ok (pleat_reader_next_plan (second_reader, &again));
    expect_ok (pleat_plan_print (again, &reprinted));
    g_assert_cmpstr (reprinted, ==, printed);
  }
  return pleat_reader_get_problem (reader)->status == PLEAT_OK;
}

/* One step, as it is typed for a sheet of 8 × 8. */
gboolean
check_typed_step (const char *text, gsize length)
{
  g_autofree char *typed = g_strndup (text, length);
  g_autoptr (PleatModel) model = NULL;
  g_autoptr (PleatPaper) paper = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *printed = NULL;

  expect_ok (pleat_model_new (8, 8, &model));
  expect_ok (pleat_model_follow (model, 0, &paper));

  g_autoptr (PleatMove) move = input_read_move (typed, paper, &error);

  g_assert_true (!move != !error);
  if (error) {
    assert_printable (error->message);
    return FALSE;
  }
  expect_ok (pleat_move_print (move, &printed));

  g_autoptr (PleatMove) again = input_read_move (printed, paper, NULL);

  g_assert_true (again && pleat_moves_are_equal (move, again));
  g_assert_cmpint (pleat_paper_make_move (paper, move), ==, PLEAT_OK);
  return TRUE;
}

/* A line that is typed on a blank IBM card. GTK hands over only valid UTF-8. */
gboolean
check_typing (const char *text, gsize length)
{
  g_autofree char *bytes = g_strndup (text, length);
  g_autofree char *typed = g_utf8_make_valid (bytes, -1);
  g_autoptr (PleatCard) card = blank_card_new (PLEAT_STOCK_IBM);
  g_autoptr (GError) error = NULL;
  Typing typing = { .inserts = TRUE };

  if (!typing_punch (&typing, card, typed, &error)) {
    g_assert_cmpint (typing.column, ==, 0);
    assert_printable (error->message);
    return FALSE;
  }
  g_assert_cmpint (typing.column, <=, PLEAT_DECK_COLUMNS);
  g_assert_cmpint (typing_find_end (card), <=, typing.column);
  for (int column = 0; column < PLEAT_DECK_COLUMNS; column++)
    g_assert_nonnull (pleat_card_read_column (card, column));
  return TRUE;
}

gboolean
check_punch_targets (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) targets = input_read_targets (&input, &error);

  g_assert_true (!targets || targets->len > 0);
  for (guint i = 0; targets && i < targets->len; i++) {
    const PleatTarget *target = &g_array_index (targets, PleatTarget, i);
    g_autofree char *printed = NULL;

    expect_ok (pleat_target_print (*target, &printed));

    const Input plain = input_of_string (printed);
    g_autoptr (GArray) again = input_read_targets (&plain, NULL);

    g_assert_cmpuint (again->len, ==, 1);
    g_assert_cmpmem (again->data, sizeof *target, target, sizeof *target);
  }
  return close_input (&input, targets, error);
}

/* A draft is a document with two more keys, so this covers drafts too. */
gboolean
check_document (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (Contents) contents = contents_parse (&input, &error);

  if (contents)
    assert_contents_round_trip (contents);
  return close_input (&input, contents, error);
}

gboolean
check_progress (const char *text, gsize length)
{
  Input input = open_input (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (Progress) progress = progress_parse (&input, &error);

  if (progress) {
    g_autofree char *printed = progress_print (progress);
    const Input saved = input_of_string (printed);
    g_autoptr (Progress) again = progress_parse (&saved, NULL);

    g_assert_nonnull (again);

    g_autofree char *reprinted = progress_print (again);

    g_assert_cmpstr (reprinted, ==, printed);
  }
  return close_input (&input, progress, error);
}
