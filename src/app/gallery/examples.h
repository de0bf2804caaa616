/* The examples that come with the app. Each is a file in resources/examples, and this table adds
 * what such a file cannot hold: a name to translate, and the colours of the paper. */
#pragma once

#include "item.h"

/* The gallery's sections, in their order. */
typedef enum {
  SHELF_MODELS,
  SHELF_STARTERS, /* folded, and ready to cut */
  SHELF_CUT_OUTS,
  SHELF_SHEETS,
  SHELF_STRIPS,
  SHELF_CARDS,
  SHELF_COUNT,
} Shelf;

/* How the gallery shows an example's first item. */
typedef enum {
  LOOK_FOLDED_SHEET,
  LOOK_OPENED_SHEET,
  LOOK_CUT_OUT,
  LOOK_FOLDED_STRIP,
  LOOK_CURVE,
  LOOK_CARD,
} Look;

typedef struct {
  const char *file;
  const char *name; /* not yet translated */
  Shelf shelf;
  Look look;
  PleatStock stock;    /* of cards */
  guint32 front, back; /* of plain paper, as 0xRRGGBB */
} Example;

guint examples_count (void);
const Example *examples_get (guint index);

/* NULL if no example has that file. */
const Example *examples_find (const char *file);

Part example_get_part (const Example *example);
GBytes *example_get_text (const Example *example);

/* Gives the items that were read from the example's text their name and their paper. */
void example_apply_name_and_colours (const Example *example, GPtrArray *items);

/* Whether the item came from the shelf of starters. An edited copy of it did not. */
gboolean item_is_starter (PleatItem *item);

/* The items, with their name and paper. */
GPtrArray *example_read (const Example *example);
