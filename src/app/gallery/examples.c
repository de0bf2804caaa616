#include "examples.h"

#include "storage.h"

#include <glib/gi18n.h>

static const char starter_key[] = "is-starter";

/* The files' names are released, as targets of the action win.example. */
static const Example examples[] = {
  { "crane.txt", N_ ("Crane"), .shelf = SHELF_MODELS, .front = 0xd9453d, .back = 0xfaf6ee },
  { "plane.txt", N_ ("Paper Plane"), .shelf = SHELF_MODELS, .front = 0x3f9be0, .back = 0xd6ecfb },
  { "dog.txt", N_ ("Dog"), .shelf = SHELF_MODELS, .front = 0xc98a4b, .back = 0x5b3a24 },
  { "cup.txt", N_ ("Cup"), .shelf = SHELF_MODELS, .front = 0x3fa57a, .back = 0xfaf6ee },
  { "sailboat.txt", N_ ("Sailboat"), .shelf = SHELF_MODELS, .front = 0xd9453d, .back = 0xfbe9b7 },
  { "helmet.txt", N_ ("Samurai Helmet"), .shelf = SHELF_MODELS, .front = 0x46609f,
    .back = 0xe9bd4c },
  { "tulip.txt", N_ ("Tulip"), .shelf = SHELF_MODELS, .front = 0xf4c430, .back = 0xfaf6ee },
  { "swan.txt", N_ ("Swan"), .shelf = SHELF_MODELS, .front = 0xfdfcf8, .back = 0xf0a8b8 },
  { "fox.txt", N_ ("Fox"), .shelf = SHELF_MODELS, .front = 0xe8772e, .back = 0xfaf6ee },
  { "heart.txt", N_ ("Heart"), .shelf = SHELF_MODELS, .front = 0xe8547c, .back = 0xfaf6ee },
  { "whale.txt", N_ ("Whale"), .shelf = SHELF_MODELS, .front = 0x3f7fbf, .back = 0xdff0fa },
  { "envelope.txt", N_ ("Envelope"), .shelf = SHELF_MODELS, .front = 0xe9c98f, .back = 0xc9453d },
  { "four-points.txt", N_ ("Four-Pointed Snowflake"), .shelf = SHELF_STARTERS, .front = 0x8f7fe0,
    .back = 0xd9d2f7 },
  { "six-points.txt", N_ ("Six-Pointed Snowflake"), .shelf = SHELF_STARTERS, .front = 0x58a6e8,
    .back = 0xcfe6fa },
  { "eight-points.txt", N_ ("Eight-Pointed Snowflake"), .shelf = SHELF_STARTERS, .front = 0x35b0b0,
    .back = 0xc4ecea },
  { "chain.txt", N_ ("Chain of Dolls"), .shelf = SHELF_STARTERS, .front = 0xee7b5a,
    .back = 0xfbd9c9 },
  { "crystal.txt", N_ ("Ice Crystal"), .shelf = SHELF_CUT_OUTS, .look = LOOK_CUT_OUT,
    .front = 0x8f7fe0, .back = 0xd9d2f7 },
  { "frost.txt", N_ ("Frost Fern"), .shelf = SHELF_CUT_OUTS, .look = LOOK_CUT_OUT,
    .front = 0x58a6e8, .back = 0xcfe6fa },
  { "lace.txt", N_ ("Lace Star"), .shelf = SHELF_CUT_OUTS, .look = LOOK_CUT_OUT, .front = 0x35b0b0,
    .back = 0xc4ecea },
  { "dolls.txt", N_ ("Dancing Dolls"), .shelf = SHELF_CUT_OUTS, .look = LOOK_CUT_OUT,
    .front = 0xee7b5a, .back = 0xfbd9c9 },
  { "sheets.txt", N_ ("The Contest’s Three Sheets"), .shelf = SHELF_SHEETS,
    .look = LOOK_FOLDED_SHEET },
  { "snowflake.txt", N_ ("Punched Square"), .shelf = SHELF_SHEETS, .look = LOOK_OPENED_SHEET },
  { "strips.txt", N_ ("The Contest’s Two Strips"), .shelf = SHELF_STRIPS,
    .look = LOOK_FOLDED_STRIP },
  { "greedy.txt", N_ ("Where the Biggest Fold Loses"), .shelf = SHELF_STRIPS,
    .look = LOOK_FOLDED_STRIP },
  { "dragon.txt", N_ ("Dragon Curve"), .shelf = SHELF_STRIPS, .look = LOOK_CURVE },
  { "cards.txt", N_ ("The Contest’s Three Cards"), .shelf = SHELF_CARDS, .look = LOOK_CARD,
    .stock = PLEAT_STOCK_GRID },
  { "deck.txt", N_ ("A FORTRAN Deck"), .shelf = SHELF_CARDS, .look = LOOK_CARD,
    .stock = PLEAT_STOCK_IBM },
  { "hearts.txt", N_ ("Knitted Hearts"), .shelf = SHELF_CARDS, .look = LOOK_CARD,
    .stock = PLEAT_STOCK_KNIT24 },
  { "reward.pleat", N_ ("A Reward Card"), .shelf = SHELF_CARDS, .look = LOOK_CARD,
    .stock = PLEAT_STOCK_REWARD },
};

guint
examples_count (void)
{
  return G_N_ELEMENTS (examples);
}

const Example *
examples_get (guint index)
{
  return &examples[index];
}

const Example *
examples_find (const char *file)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    if (g_str_equal (examples[i].file, file))
      return &examples[i];
  return NULL;
}

Part
example_get_part (const Example *example)
{
  static const Part parts[SHELF_COUNT] = {
    [SHELF_MODELS] = PART_SHEETS, [SHELF_STARTERS] = PART_SHEETS, [SHELF_CUT_OUTS] = PART_SHEETS,
    [SHELF_SHEETS] = PART_SHEETS, [SHELF_STRIPS] = PART_STRIPS,   [SHELF_CARDS] = PART_CARDS,
  };

  return parts[example->shelf];
}

GBytes *
example_get_text (const Example *example)
{
  g_autofree char *path = g_strconcat ("/pleat/examples/", example->file, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

void
example_dress (const Example *example, GPtrArray *items)
{
  /* Only sheets have names, and the name of a set would fit none of its sheets. */
  if (items->len != 1 || pleat_item_get_part (items->pdata[0]) != PART_SHEETS)
    return;

  g_autoptr (PleatItem) undressed = items->pdata[0];
  PleatModel *model = pleat_item_copy_content (undressed);

  expect_ok (pleat_model_set_name (model, _ (example->name)));
  if (example->shelf != SHELF_SHEETS) {
    pleat_model_set_colour (model, PLEAT_FRONT, example->front);
    pleat_model_set_colour (model, PLEAT_BACK, example->back);
  }
  items->pdata[0] = pleat_item_new (PART_SHEETS, model);
  g_object_set_data (items->pdata[0], starter_key,
                     GINT_TO_POINTER (example->shelf == SHELF_STARTERS));
}

gboolean
item_is_starter (PleatItem *item)
{
  return g_object_get_data (G_OBJECT (item), starter_key) != NULL;
}

GPtrArray *
example_read (const Example *example)
{
  g_autoptr (GBytes) text = example_get_text (example);
  g_autoptr (GError) error = NULL;
  const Input input = { .text = g_bytes_get_data (text, NULL),
                        .length = g_bytes_get_size (text),
                        .name = example->file,
                        .stock = example->stock };
  GPtrArray *items = input_read_part (&input, example_get_part (example), &error);

  /* The files are compiled in, so a mistake in one is a mistake in the program. */
  if (!items)
    g_error ("%s", error->message);
  example_dress (example, items);
  return items;
}
