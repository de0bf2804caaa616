#include "examples.h"

#include "storage.h"

#include <glib/gi18n.h>

static const char starter_key[] = "is-starter";

/* The files' names must not change: they are the targets of the action win.example, which scripts
 * may use. */
static const Example examples[] = {
  { .file = "crane.txt",
    .name = N_ ("Crane"),
    .shelf = SHELF_MODELS,
    .front = 0xd9453d,
    .back = 0xfaf6ee },
  { .file = "plane.txt",
    .name = N_ ("Paper Plane"),
    .shelf = SHELF_MODELS,
    .front = 0x3f9be0,
    .back = 0xd6ecfb },
  { .file = "dog.txt",
    .name = N_ ("Dog"),
    .shelf = SHELF_MODELS,
    .front = 0xc98a4b,
    .back = 0x5b3a24 },
  { .file = "cup.txt",
    .name = N_ ("Cup"),
    .shelf = SHELF_MODELS,
    .front = 0x3fa57a,
    .back = 0xfaf6ee },
  { .file = "sailboat.txt",
    .name = N_ ("Sailboat"),
    .shelf = SHELF_MODELS,
    .front = 0xd9453d,
    .back = 0xfbe9b7 },
  { .file = "helmet.txt",
    .name = N_ ("Samurai Helmet"),
    .shelf = SHELF_MODELS,
    .front = 0x46609f,
    .back = 0xe9bd4c },
  { .file = "tulip.txt",
    .name = N_ ("Tulip"),
    .shelf = SHELF_MODELS,
    .front = 0xf4c430,
    .back = 0xfaf6ee },
  { .file = "swan.txt",
    .name = N_ ("Swan"),
    .shelf = SHELF_MODELS,
    .front = 0xfdfcf8,
    .back = 0xf0a8b8 },
  { .file = "fox.txt",
    .name = N_ ("Fox"),
    .shelf = SHELF_MODELS,
    .front = 0xe8772e,
    .back = 0xfaf6ee },
  { .file = "heart.txt",
    .name = N_ ("Heart"),
    .shelf = SHELF_MODELS,
    .front = 0xe8547c,
    .back = 0xfaf6ee },
  { .file = "whale.txt",
    .name = N_ ("Whale"),
    .shelf = SHELF_MODELS,
    .front = 0x3f7fbf,
    .back = 0xdff0fa },
  { .file = "envelope.txt",
    .name = N_ ("Envelope"),
    .shelf = SHELF_MODELS,
    .front = 0xe9c98f,
    .back = 0xc9453d },
  { .file = "four-points.txt",
    .name = N_ ("Four-Pointed Snowflake"),
    .shelf = SHELF_STARTERS,
    .front = 0x8f7fe0,
    .back = 0xd9d2f7 },
  { .file = "six-points.txt",
    .name = N_ ("Six-Pointed Snowflake"),
    .shelf = SHELF_STARTERS,
    .front = 0x58a6e8,
    .back = 0xcfe6fa },
  { .file = "eight-points.txt",
    .name = N_ ("Eight-Pointed Snowflake"),
    .shelf = SHELF_STARTERS,
    .front = 0x35b0b0,
    .back = 0xc4ecea },
  { .file = "chain.txt",
    .name = N_ ("Chain of Dolls"),
    .shelf = SHELF_STARTERS,
    .front = 0xee7b5a,
    .back = 0xfbd9c9 },
  { .file = "crystal.txt",
    .name = N_ ("Ice Crystal"),
    .shelf = SHELF_CUT_OUTS,
    .look = LOOK_CUT_OUT,
    .front = 0x8f7fe0,
    .back = 0xd9d2f7 },
  { .file = "frost.txt",
    .name = N_ ("Frost Fern"),
    .shelf = SHELF_CUT_OUTS,
    .look = LOOK_CUT_OUT,
    .front = 0x58a6e8,
    .back = 0xcfe6fa },
  { .file = "lace.txt",
    .name = N_ ("Lace Star"),
    .shelf = SHELF_CUT_OUTS,
    .look = LOOK_CUT_OUT,
    .front = 0x35b0b0,
    .back = 0xc4ecea },
  { .file = "dolls.txt",
    .name = N_ ("Dancing Dolls"),
    .shelf = SHELF_CUT_OUTS,
    .look = LOOK_CUT_OUT,
    .front = 0xee7b5a,
    .back = 0xfbd9c9 },
  { .file = "sheets.txt",
    .name = N_ ("The Contest’s Three Sheets"),
    .shelf = SHELF_SHEETS,
    .look = LOOK_FOLDED_SHEET },
  { .file = "snowflake.txt",
    .name = N_ ("Punched Square"),
    .shelf = SHELF_SHEETS,
    .look = LOOK_OPENED_SHEET },
  { .file = "strips.txt",
    .name = N_ ("The Contest’s Two Strips"),
    .shelf = SHELF_STRIPS,
    .look = LOOK_FOLDED_STRIP },
  { .file = "greedy.txt",
    .name = N_ ("Where the Biggest Fold Loses"),
    .shelf = SHELF_STRIPS,
    .look = LOOK_FOLDED_STRIP },
  { .file = "dragon.txt", .name = N_ ("Dragon Curve"), .shelf = SHELF_STRIPS, .look = LOOK_CURVE },
  { .file = "cards.txt",
    .name = N_ ("The Contest’s Three Cards"),
    .shelf = SHELF_CARDS,
    .look = LOOK_CARD,
    .stock = PLEAT_STOCK_GRID },
  { .file = "deck.txt",
    .name = N_ ("A FORTRAN Deck"),
    .shelf = SHELF_CARDS,
    .look = LOOK_CARD,
    .stock = PLEAT_STOCK_IBM },
  { .file = "hearts.txt",
    .name = N_ ("Knitted Hearts"),
    .shelf = SHELF_CARDS,
    .look = LOOK_CARD,
    .stock = PLEAT_STOCK_KNIT24 },
  { .file = "reward.pleat",
    .name = N_ ("A Reward Card"),
    .shelf = SHELF_CARDS,
    .look = LOOK_CARD,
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
example_apply_name_and_colours (const Example *example, GPtrArray *items)
{
  /* Only sheets have names, and the name of a set would fit none of its sheets. */
  if (items->len != 1 || pleat_item_get_part (items->pdata[0]) != PART_SHEETS)
    return;

  g_autoptr (PleatItem) plain = items->pdata[0];
  PleatModel *model = pleat_item_copy_content (plain);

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
  example_apply_name_and_colours (example, items);
  return items;
}
