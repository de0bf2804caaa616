#include "strip-private.h"

#include "../numbers.h"

#include <stdlib.h>
#include <string.h>

/* One block holds the strip and its arrays, so folding never allocates. */
static PleatStrip *
allocate_strip (size_t count)
{
  PleatStrip *strip = malloc (sizeof *strip + count * (3 * sizeof (uint16_t) + sizeof (uint8_t)));

  if (!strip)
    return NULL;
  *strip = (PleatStrip){ .crease_count = count, .span = { .first = 0, .count = count } };
  strip->folds = (uint16_t *) (strip + 1);
  strip->starts = strip->folds + count;
  strip->ends = strip->starts + count;
  strip->creases = (uint8_t *) (strip->ends + count);
  return strip;
}

PleatStatus
pleat_strip_new (const PleatCrease *creases, size_t count, PleatStrip **strip)
{
  if (count < 1 || count > PLEAT_MAX_CREASES)
    return PLEAT_ERROR_CREASE_LIMIT;
  for (size_t i = 0; i < count; i++)
    if (creases[i] != PLEAT_VALLEY && creases[i] != PLEAT_MOUNTAIN)
      return PLEAT_ERROR_ARGUMENT;

  PleatStrip *made = allocate_strip (count);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  for (size_t i = 0; i < count; i++)
    made->creases[i] = (uint8_t) creases[i];
  *strip = made;
  return PLEAT_OK;
}

PleatStatus
pleat_strip_copy (const PleatStrip *strip, size_t fold_count, PleatStrip **copy)
{
  if (fold_count > strip->fold_count)
    return PLEAT_ERROR_ARGUMENT;

  PleatStrip *made = allocate_strip (strip->crease_count);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  memcpy (made->creases, strip->creases, strip->crease_count);
  for (size_t i = 0; i < fold_count; i++)
    strip_push_fold (made, strip->folds[i]);
  *copy = made;
  return PLEAT_OK;
}

void
pleat_strip_free (PleatStrip *strip)
{
  free (strip);
}

size_t
pleat_strip_count_creases (const PleatStrip *strip)
{
  return strip->crease_count;
}

PleatCrease
pleat_strip_get_crease (const PleatStrip *strip, size_t index)
{
  return strip->creases[index];
}

void
pleat_strip_flip_crease (PleatStrip *strip, size_t index)
{
  strip->creases[index] = strip->creases[index] == PLEAT_VALLEY ? PLEAT_MOUNTAIN : PLEAT_VALLEY;
  strip->fold_count = 0;
  strip->span = (PleatSpan){ .first = 0, .count = strip->crease_count };
}

PleatSpan
pleat_strip_get_span (const PleatStrip *strip)
{
  return strip->span;
}

void
strip_push_fold (PleatStrip *strip, size_t index)
{
  const size_t left = index - strip->span.first;
  const size_t right = strip->span.count - left - 1;

  strip->folds[strip->fold_count] = (uint16_t) index;
  strip->ends[strip->fold_count] = (uint16_t) (strip->span.first + strip->span.count);
  strip->starts[strip->fold_count++] = (uint16_t) strip->span.first;
  strip->span = left < right ? (PleatSpan){ .first = index + 1, .count = right }
                             : (PleatSpan){ .first = strip->span.first, .count = left };
}

PleatStatus
pleat_strip_fold (PleatStrip *strip, size_t position, PleatClash *clash)
{
  if (position >= strip->span.count)
    return PLEAT_ERROR_NO_SUCH_PLACE;

  const uint8_t *creases = strip->creases + strip->span.first;
  const size_t moving = min_size (position, strip->span.count - position - 1);

  for (size_t distance = 1; distance <= moving; distance++)
    if (creases[position - distance] == creases[position + distance]) {
      if (clash)
        *clash = (PleatClash){ .left = position - distance, .right = position + distance };
      return PLEAT_ERROR_CREASES_CLASH;
    }
  strip_push_fold (strip, strip->span.first + position);
  return PLEAT_OK;
}

size_t
pleat_strip_count_folds (const PleatStrip *strip)
{
  return strip->fold_count;
}

PleatStripFold
pleat_strip_get_fold (const PleatStrip *strip, size_t number)
{
  const size_t index = strip->folds[number];
  const size_t start_after =
      number + 1 < strip->fold_count ? strip->starts[number + 1] : strip->span.first;

  return (PleatStripFold){ .position = index - strip->starts[number],
                           .index = index,
                           .left_moves = start_after > index };
}

/* Makes each crease of every flap the opposite of the crease that it lies on. The last fold goes
 * first, because the paper under an earlier flap may itself be part of a later flap. */
static void
recrease_flaps (PleatStrip *strip)
{
  for (size_t number = strip->fold_count; number-- > 0;) {
    const PleatStripFold fold = pleat_strip_get_fold (strip, number);
    const size_t end = strip->ends[number];
    const size_t flap = fold.left_moves ? fold.position : end - fold.index - 1;

    for (size_t distance = 1; distance <= flap; distance++) {
      uint8_t *left = &strip->creases[fold.index - distance];
      uint8_t *right = &strip->creases[fold.index + distance];

      *(fold.left_moves ? left : right) = !*(fold.left_moves ? right : left);
    }
  }
}

PleatStatus
pleat_strip_impose_fold (PleatStrip *strip, size_t position, PleatCrease crease)
{
  if (position >= strip->span.count)
    return PLEAT_ERROR_NO_SUCH_PLACE;
  if (crease != PLEAT_VALLEY && crease != PLEAT_MOUNTAIN)
    return PLEAT_ERROR_ARGUMENT;
  strip->creases[strip->span.first + position] = (uint8_t) crease;
  strip_push_fold (strip, strip->span.first + position);
  recrease_flaps (strip);
  return PLEAT_OK;
}
