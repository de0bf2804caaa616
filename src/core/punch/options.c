#include "options.h"

#include "../numbers.h"
#include "../sheet/geometry.h"

#include <string.h>

/* The axes are the normals of the first four sides, and a mark's place on an axis is its dot
 * product with that normal. These are added, so that no place is negative. */
static const int origins[AXIS_COUNT] = { 0, 0, 0, POSITION_SIDE - 1 };

typedef struct {
  int place[AXIS_COUNT];
} Places;

/* A range of places on an axis. Only those strictly between its ends are worth a fold. */
typedef struct {
  int low, high;
} Interval;

/* What listing needs to know of the marks along one axis. */
typedef struct {
  Interval extent;
  uint64_t holes[AXIS_LENGTH];    /* by lane: a bit for each hole */
  uint64_t reversed[AXIS_LENGTH]; /* by lane: a bit for each mark, counted from the top bit */

  /* A fold at place p lays place a on 2p - a. So bit a + b is set for each hole at a and solid at b
   * in the same lane, and the fold is illegal if bit 2p is set. */
  uint64_t clashes;
} Axis;

static inline Places
get_places (Mark mark)
{
  return (Places){ .place = { mark.x, mark.x + mark.y, mark.y, origins[3] + mark.y - mark.x } };
}

/* A mark's lane is its place on the axis at right angles. */
static inline int
get_lane (const Places *places, int axis)
{
  return places->place[axis ^ 2];
}

static inline void
widen (Interval *extent, int place)
{
  *extent =
      (Interval){ .low = min_int (extent->low, place), .high = max_int (extent->high, place) };
}

static void
fill_lanes (const Position *position, Lanes *lanes, Axis *axes)
{
  memset (lanes, 0, sizeof *lanes);
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    axes[axis] = (Axis){ .extent = { .low = AXIS_LENGTH } };
  for (int i = 0; i < position->count; i++) {
    const Places places = get_places (position->marks[i]);

    for (int axis = 0; axis < AXIS_COUNT; axis++) {
      const int place = places.place[axis];
      const int lane = get_lane (&places, axis);

      widen (&axes[axis].extent, place);
      lanes->marks[axis][lane] |= UINT64_C (1) << place;
      axes[axis].reversed[lane] |= UINT64_C (1) << (63 - place);
      axes[axis].holes[lane] |= (uint64_t) position->marks[i].is_hole << place;
    }
  }
  for (int i = 0; i < position->count; i++) {
    const Places places = get_places (position->marks[i]);

    for (int axis = 0; position->marks[i].is_hole && axis < AXIS_COUNT; axis++) {
      const int lane = get_lane (&places, axis);

      axes[axis].clashes |= (lanes->marks[axis][lane] & ~axes[axis].holes[lane])
                            << places.place[axis];
    }
  }
}

/* The fold at a place: how many marks and holes it leaves, and whether it is a trim. The smaller
 * part is taken for the flap. */
static Option
make_option (const Position *position, const Lanes *lanes, const Axis *axes, int axis, int place)
{
  const Interval across = axes[axis ^ 2].extent;
  const uint64_t before = (UINT64_C (1) << place) - 1;
  Option option = { .holes = position->holes, .marks = position->count };
  uint64_t unmatched = 0;

  for (int lane = across.low; lane <= across.high; lane++) {
    const uint64_t marks = lanes->marks[axis][lane];
    const uint64_t images = axes[axis].reversed[lane] >> (63 - 2 * place);

    for (uint64_t pairs = marks & images & before; pairs; pairs &= pairs - 1) {
      option.marks--;
      option.holes -= (axes[axis].holes[lane] & pairs & -pairs) != 0;
    }
    unmatched |= marks & ~images;
  }

  const bool moves_low =
      2 * place < axes[axis].extent.low + axes[axis].extent.high ||
      (2 * place == axes[axis].extent.low + axes[axis].extent.high && !(unmatched & before));

  option.is_trim = !(unmatched & (moves_low ? before : ~before));
  option.side = moves_low ? opposite_side ((PleatSide) axis) : (PleatSide) axis;
  option.place = moves_low ? origins[axis] - place : place - origins[axis];
  return option;
}

static bool
comes_before (const Option *option, const Option *other)
{
  if (option->is_trim != other->is_trim)
    return option->is_trim;
  return option->holes != other->holes ? option->holes < other->holes
                                       : option->marks < other->marks;
}

static void
insert (Options *options, Option option)
{
  int index = options->count++;

  for (; index > 0 && comes_before (&option, &options->options[index - 1]); index--)
    options->options[index] = options->options[index - 1];
  options->options[index] = option;
}

/* With whole lines, a settled position's marks are all at even places. Straight folds run between
 * them, and diagonal ones through them. */
static bool
is_allowed (int axis, int place, PleatFoldLines lines)
{
  return lines == PLEAT_LINES_ALL || place % 2 != is_corner ((PleatSide) axis);
}

/* Lists the folds of one axis, going outwards from the middle both ways. Each way stops at the
 * first trim, which is better than any fold farther out. */
static void
list_along (Options *options, const Position *position, const Axis *axes, int axis,
            PleatFoldLines lines)
{
  const Interval extent = axes[axis].extent;
  const int middle = (extent.low + extent.high) / 2;

  for (int step = -1; step <= 1; step += 2)
    for (int place = middle + (step > 0); place > extent.low && place < extent.high;
         place += step) {
      if (!is_allowed (axis, place, lines) || axes[axis].clashes >> 2 * place & 1)
        continue;

      const Option option = make_option (position, &options->lanes, axes, axis, place);

      insert (options, option);
      if (option.is_trim && (option.side == (PleatSide) axis) == (step > 0))
        break;
    }
}

static int
get_axis (const Option *option)
{
  return (int) option->side % AXIS_COUNT;
}

static int
get_place_on_axis (const Option *option)
{
  return origins[get_axis (option)] +
         (option->side < (PleatSide) AXIS_COUNT ? option->place : -option->place);
}

/* Narrows the places that are worth a fold to those within what the trim leaves. */
static void
narrow (Interval *worthwhile, const Position *position, const Option *trim)
{
  const PleatPoint normal = side_normal (trim->side);
  Interval left[AXIS_COUNT];

  for (int axis = 0; axis < AXIS_COUNT; axis++)
    left[axis] = (Interval){ .low = AXIS_LENGTH };
  for (const Mark *mark = position->marks; mark < position->marks + position->count; mark++) {
    const Places places = get_places (*mark);

    if (dot (normal, (PleatPoint){ mark->x, mark->y }) <= trim->place)
      for (int axis = 0; axis < AXIS_COUNT; axis++)
        widen (&left[axis], places.place[axis]);
  }
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    worthwhile[axis] = (Interval){ .low = max_int (worthwhile[axis].low, left[axis].low),
                                   .high = min_int (worthwhile[axis].high, left[axis].high) };
}

void
options_list (Options *options, const Position *position, PleatFoldLines lines)
{
  Axis axes[AXIS_COUNT];
  Interval worthwhile[AXIS_COUNT];
  int kept = 0;

  fill_lanes (position, &options->lanes, axes);
  options->count = 0;
  for (int axis = 0; axis < AXIS_COUNT; axis++) {
    list_along (options, position, axes, axis, lines);
    worthwhile[axis] = axes[axis].extent;
  }
  for (int i = 0; i < options->count; i++) {
    const Option option = options->options[i];
    const Interval interval = worthwhile[get_axis (&option)];

    if (get_place_on_axis (&option) <= interval.low || get_place_on_axis (&option) >= interval.high)
      continue;
    options->options[kept++] = option;
    if (option.is_trim)
      narrow (worthwhile, position, &option);
  }
  options->count = kept;
}

void
options_fold (const Options *options, const Position *position, int index, Position *folded)
{
  const Option *option = &options->options[index];
  const int axis = get_axis (option);
  const PleatPoint normal = side_normal (option->side);
  const int steps_to_image = is_corner (option->side) ? 1 : 2; /* for each place past the line */
  const int twice_the_place = 2 * get_place_on_axis (option);

  folded->count = 0;
  folded->holes = option->holes;
  for (int i = 0; i < position->count; i++) {
    Mark mark = position->marks[i];
    const int past = dot (normal, (PleatPoint){ mark.x, mark.y }) - option->place;

    if (past > 0) {
      const Places places = get_places (mark);
      const int image = twice_the_place - places.place[axis];

      if (image >= 0 && options->lanes.marks[axis][get_lane (&places, axis)] >> image & 1)
        continue;
      mark.x = (int8_t) (mark.x - steps_to_image * past * normal.x);
      mark.y = (int8_t) (mark.y - steps_to_image * past * normal.y);
    }
    folded->marks[folded->count++] = mark;
  }
  position_settle (folded);
}
