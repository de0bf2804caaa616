/* What must hold for any text at all: it is refused with a line and a cause, or it prints as text
 * that reads back the same. The fuzzer and the seeded tests share these checks. */
#pragma once

#include "format/format.h"

typedef struct {
  const char *name; /* also of its folder of seeds */
  Part part;        /* PART_COUNT for documents */
  PleatStock stock;
  DeckWishes deck;
  gboolean lists_names, holds_pictures; /* the latter for One Punch */
} Target;

enum {
  TARGET_COUNT = 12
};
extern const Target targets[TARGET_COUNT];

/* Returns whether the text was accepted. */
gboolean check_text (const Target *target, const char *text, gsize length);

/* The items go through their own format, which for cards is the stock's. */
void assert_items_round_trip (const Target *target, const GPtrArray *items);
void assert_contents_round_trip (const Contents *contents);
void assert_same_contents (const Contents *a, const Contents *b);
