#include "../numbers.h"
#include "../text/buffer.h"

#include <pleat/target.h>

static bool
has_allowed_size (PleatTarget target)
{
  return min_int (target.rows, target.columns) >= 1 &&
         max_int (target.rows, target.columns) <= PLEAT_MAX_TARGET_SIZE;
}

PleatTarget
pleat_target_resize (PleatTarget target, int rows, int columns)
{
  PleatTarget resized = { .rows = rows, .columns = columns };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      resized.holes |= target.holes & PLEAT_TARGET_HOLE (row, column);
  return resized;
}

PleatStatus
pleat_target_check (PleatTarget target)
{
  if (!has_allowed_size (target))
    return PLEAT_ERROR_TARGET_SIZE;
  if (pleat_target_resize (target, target.rows, target.columns).holes != target.holes)
    return PLEAT_ERROR_ARGUMENT;
  return target.holes ? PLEAT_OK : PLEAT_ERROR_NO_HOLE;
}

PleatStatus
pleat_target_from_card (const PleatCard *card, PleatTarget *target)
{
  PleatTarget made = { .rows = pleat_card_get_rows (card),
                       .columns = pleat_card_get_columns (card) };

  for (int row = 0; has_allowed_size (made) && row < made.rows; row++)
    for (int column = 0; column < made.columns; column++)
      if (pleat_card_has_hole (card, row, column))
        made.holes |= PLEAT_TARGET_HOLE (row, column);

  const PleatStatus status = pleat_target_check (made);

  if (status == PLEAT_OK)
    *target = made;
  return status;
}

bool
pleat_target_has_hole (PleatTarget target, PleatPoint flat)
{
  const int row = flat.y / PLEAT_UNIT;
  const int column = flat.x / PLEAT_UNIT;

  /* The remainder of a negative number is not positive, so this also rules those out. */
  return flat.x % PLEAT_UNIT == PLEAT_HALF_UNIT && flat.y % PLEAT_UNIT == PLEAT_HALF_UNIT &&
         row < target.rows && column < target.columns &&
         target.holes & PLEAT_TARGET_HOLE (row, column);
}

PleatFaults
pleat_target_compare (PleatTarget target, const PleatSheet *sheet)
{
  PleatFaults faults = { .extra = pleat_sheet_count_holes (sheet) };

  for (int y = PLEAT_HALF_UNIT; y < target.rows * PLEAT_UNIT; y += PLEAT_UNIT)
    for (int x = PLEAT_HALF_UNIT; x < target.columns * PLEAT_UNIT; x += PLEAT_UNIT) {
      const PleatPoint centre = { .x = x, .y = y };

      if (pleat_target_has_hole (target, centre) && pleat_sheet_has_hole (sheet, centre))
        faults.extra--;
      else if (pleat_target_has_hole (target, centre))
        faults.missing++;
    }
  return faults;
}

PleatStatus
pleat_target_print (PleatTarget target, char **text)
{
  Buffer buffer = { 0 };

  if (!has_allowed_size (target))
    return PLEAT_ERROR_TARGET_SIZE;
  for (int row = 0; row < target.rows; row++) {
    for (int column = 0; column < target.columns; column++)
      buffer_add_char (&buffer, target.holes & PLEAT_TARGET_HOLE (row, column) ? 'x' : '-');
    buffer_add_char (&buffer, '\n');
  }
  return buffer_finish (&buffer, text);
}
