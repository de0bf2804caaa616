#include "position.h"

#include "../numbers.h"

#include <stdlib.h>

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

/* Lists the spots on the flat sheet. PLEAT_LINES_WHOLE never lays a corner on a centre, so with
 * those lines the corners are left out. */
static int
list_spots (PleatTarget target, PleatFoldLines lines, PleatPoint *spots)
{
  int count = 0;

  for (int y = 0; y <= 2 * target.rows; y++)
    for (int x = y % 2; x <= 2 * target.columns; x += 2)
      if (y % 2 == 1 || lines == PLEAT_LINES_ALL)
        spots[count++] = (PleatPoint){ .x = x * PLEAT_HALF_UNIT, .y = y * PLEAT_HALF_UNIT };
  return count;
}

bool
position_read (Position *position, const PleatSheet *sheet, PleatTarget target,
               PleatFoldLines lines)
{
  PleatPoint unplaced[MOST_MARKS];
  int count = list_spots (target, lines, unplaced);

  position->count = position->holes = 0;
  for (size_t facet = 0; count > 0; facet++) {
    const PleatPlacement placement = pleat_sheet_get_facet (sheet, facet).placement;

    for (int i = count - 1; i >= 0; i--) {
      const PleatPoint point = pleat_placement_apply (placement, unplaced[i]);

      if (!pleat_sheet_facet_holds (sheet, facet, point))
        continue;
      if (!add_mark (position, (Mark){ .x = (int8_t) (point.x / PLEAT_HALF_UNIT),
                                       .y = (int8_t) (point.y / PLEAT_HALF_UNIT),
                                       .is_hole = pleat_target_has_hole (target, unplaced[i]) }))
        return false;
      unplaced[i] = unplaced[--count];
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

/* A key is a picture of the marks, with two bits for each. Turned and mirrored copies of a position
 * should get the same key. So the position is first turned until its centre of weight is towards
 * the top left, and more to the left than to the top. One that is in balance can get several keys,
 * which costs only time. */
PositionKey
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
  PositionKey key = { { 0 } };

  stride = (PleatPoint){ lean.x > 0 ? -stride.x : stride.x, lean.y > 0 ? -stride.y : stride.y };
  /* Marks lie on every second spot, so the bit after each is free to tell a hole. */
  for (const Mark *mark = position->marks; mark < position->marks + position->count; mark++) {
    const unsigned bit = (unsigned) (start + stride.x * mark->x + stride.y * mark->y);

    key.words[bit / 64] |= UINT64_C (1) << bit % 64;
    key.words[(bit + 1) / 64] |= (uint64_t) mark->is_hole << (bit + 1) % 64;
    key.words[KEY_WORDS - 1] |= (uint64_t) (bit % 2) << 63; /* whether marks are on odd bits */
  }
  return key;
}
