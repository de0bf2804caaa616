#include "position.h"

#include "../numbers.h"

#include <stdlib.h>

/* Where a flat point now lies. */
static PleatPoint
locate (const PleatSheet *sheet, PleatPoint flat)
{
  for (size_t facet = 0;; facet++) {
    const PleatPoint point =
        pleat_placement_apply (pleat_sheet_get_facet (sheet, facet).placement, flat);

    if (pleat_sheet_facet_holds (sheet, facet, point))
      return point;
  }
}

/* False if the spot already has a mark of the other kind. */
static bool
add_mark (Position *position, Mark mark)
{
  for (int i = 0; i < position->count; i++)
    if (position->marks[i].x == mark.x && position->marks[i].y == mark.y)
      return position->marks[i].is_hole == mark.is_hole;
  position->marks[position->count++] = mark;
  position->holes += mark.is_hole;
  return true;
}

bool
position_read (Position *position, const PleatSheet *sheet, PleatTarget target,
               PleatFoldLines lines)
{
  position->count = position->holes = 0;
  for (int y = 0; y <= 2 * target.rows; y++) {
    /* Whole lines never lay a corner on a centre, so there the corners do not matter. */
    const bool matters = y % 2 == 1 || lines == PLEAT_LINES_ALL;

    for (int x = y % 2; matters && x <= 2 * target.columns; x += 2) {
      const PleatPoint flat = { .x = x * PLEAT_HALF_UNIT, .y = y * PLEAT_HALF_UNIT };
      const PleatPoint point = locate (sheet, flat);

      if (!add_mark (position, (Mark){ .x = (int8_t) (point.x / PLEAT_HALF_UNIT),
                                       .y = (int8_t) (point.y / PLEAT_HALF_UNIT),
                                       .is_hole = pleat_target_has_hole (target, flat) }))
        return false;
    }
  }
  return true;
}

PleatPoint
position_settle (Position *position)
{
  PleatPoint least = { INT8_MAX, INT8_MAX };

  for (int i = 0; i < position->count; i++)
    least = (PleatPoint){ min_int (least.x, position->marks[i].x),
                          min_int (least.y, position->marks[i].y) };
  for (int i = 0; i < position->count; i++) {
    position->marks[i].x = (int8_t) (position->marks[i].x - least.x);
    position->marks[i].y = (int8_t) (position->marks[i].y - least.y);
  }
  return (PleatPoint){ -least.x, -least.y };
}

/* The position is turned so that its weight leans to the top left, and more to the left than to the
 * top. One that is in balance can get several keys, which costs only time. */
Key
position_get_key (const Position *position)
{
  const int weight_of_a_hole = 1021; /* a prime, so that holes and solids seldom cancel */
  PleatPoint size = { 0, 0 };
  PleatPoint moment = { 0, 0 };
  int total = 0;

  for (const Mark *mark = position->marks; mark < position->marks + position->count; mark++) {
    const int weight = mark->is_hole ? weight_of_a_hole : 1;

    size = (PleatPoint){ max_int (size.x, mark->x), max_int (size.y, mark->y) };
    moment = (PleatPoint){ moment.x + weight * mark->x, moment.y + weight * mark->y };
    total += weight;
  }

  const PleatPoint lean = { 2 * moment.x - total * size.x, 2 * moment.y - total * size.y };
  const bool swaps = abs (lean.y) > abs (lean.x);
  PleatPoint stride = { swaps ? POSITION_SIDE : 1, swaps ? 1 : POSITION_SIDE };
  const int start = (lean.x > 0 ? size.x * stride.x : 0) + (lean.y > 0 ? size.y * stride.y : 0);
  Key key = { { 0 } };

  stride = (PleatPoint){ lean.x > 0 ? -stride.x : stride.x, lean.y > 0 ? -stride.y : stride.y };
  /* Marks lie on every second spot, so the bit after each is free to tell a hole. */
  for (const Mark *mark = position->marks; mark < position->marks + position->count; mark++) {
    const unsigned bit = (unsigned) (start + stride.x * mark->x + stride.y * mark->y);

    key.words[bit / 64] |= UINT64_C (1) << bit % 64;
    key.words[(bit + 1) / 64] |= (uint64_t) mark->is_hole << (bit + 1) % 64;
    key.words[KEY_WORDS - 1] |= (uint64_t) (bit % 2) << 63; /* which of the two bits is which */
  }
  return key;
}
