/* Checks that items and documents print as text that reads back the same. The fuzzer and the seeded
 * tests share them. */
#pragma once

#include "format/format.h"

/* One of the text formats that hold items of a single part. */
typedef struct {
  Part part;
  PleatStock stock; /* for cards, whose format is their stock's */
  DeckWishes deck;
} ItemFormat;

void assert_items_round_trip (const ItemFormat *format, const GPtrArray *items);
void assert_contents_round_trip (const Contents *contents);
void assert_same_contents (const Contents *a, const Contents *b);
