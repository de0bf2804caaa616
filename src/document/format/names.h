/* The names in a document, which the reader and the writer share. */
#pragma once

#include "../item.h"

/* The newest version. Once it is released, whatever a file gains needs the next number. */
#define FORMAT_VERSION 2

#define HEAD_GROUP "Pleat"
#define END_GROUP "End" /* without it, a file that was cut short could look whole */

/* An item's group is this word and a number, as in [Sheet 2]. In the head group, the same word is
 * the key for the selected item, as in Sheet=2. */
static inline const char *
part_word (Part part)
{
  static const char *const words[PART_COUNT] = {
    [PART_SHEETS] = "Sheet", [PART_STRIPS] = "Strip", [PART_CARDS] = "Card"
  };

  return words[part];
}

/* PART_COUNT for a group that is no item. */
static inline Part
part_of_group (const char *name)
{
  Part part = 0;

  while (part < PART_COUNT && !g_str_has_prefix (name, part_word (part)))
    part++;
  return part;
}

static inline const char *
colour_key (PleatFace face)
{
  return face == PLEAT_FRONT ? "Front" : "Back";
}
