#include "move-read.h"

#include "../sheet/sheet-private.h"

static bool
scan_side_and_direction (Scan *scan, PleatFold *fold)
{
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    for (PleatDirection direction = PLEAT_OVER; direction <= PLEAT_UNDER; direction++) {
      Scan rest = *scan;

      if (scan_word (&rest, side_letters (side)) &&
          scan_word (&rest, direction == PLEAT_OVER ? "O" : "U")) {
        *fold = (PleatFold){ .side = side, .direction = direction };
        *scan = rest;
        return true;
      }
    }
  return false;
}

static bool
to_length (Number number, int *length)
{
  *length = number.whole * PLEAT_UNIT + (number.fraction == FRACTION_HALF ? PLEAT_HALF_UNIT : 0);
  return number.fraction != FRACTION_OTHER && (!number.negative || *length == 0);
}

/* Takes the separator between a step's letters and its numbers. The comma in `LO ,5` is a decimal
 * mark. In `LO ,5,` it is not, because the comma at the end shows that commas separate the line's
 * cells. */
static Separator
scan_gap (Scan *scan, const Line *line)
{
  const bool is_padded_with_commas = line->text.end[-1] == ',';
  const bool is_spaced = scan_blanks (scan);
  Scan ahead = *scan;
  Number number;

  if (is_spaced && scan_number (&ahead, !is_padded_with_commas, &number))
    return SEPARATOR_BLANKS;
  return scan_separator (scan);
}

/* Where commas separate the cells, as in `P,2,"3,5"`, only a quoted number has a decimal comma. The
 * step's letters come first, so there is always a byte before the number. */
static bool
may_have_decimal_comma (const Scan *number, Separator gap)
{
  return gap != SEPARATOR_COMMA || number->at[-1] == '"';
}

static bool
scan_pair (Scan scan, Separator gap, bool first_comma_is_decimal, Number *first, Number *second)
{
  return scan_number (&scan, first_comma_is_decimal, first) && scan_separator (&scan) &&
         scan_number (&scan, may_have_decimal_comma (&scan, gap), second) && scan_is_done (&scan);
}

static PleatStatus
parse_punch (Scan scan, Separator gap, PleatPoint *punch)
{
  Number row;
  Number column;

  if (!scan_pair (scan, gap, may_have_decimal_comma (&scan, gap), &row, &column) &&
      !scan_pair (scan, gap, false, &row, &column))
    return PLEAT_ERROR_EXPECTED_STEP;
  if (!to_length (row, &punch->y) || !to_length (column, &punch->x))
    return PLEAT_ERROR_EXPECTED_HALVES;
  punch->x -= PLEAT_HALF_UNIT;
  punch->y -= PLEAT_HALF_UNIT;
  return PLEAT_OK;
}

static PleatStatus
parse_distance (Scan scan, Separator gap, int *distance)
{
  Number number;

  if (!scan_number (&scan, may_have_decimal_comma (&scan, gap), &number) || !scan_is_done (&scan))
    return PLEAT_ERROR_EXPECTED_STEP;
  return to_length (number, distance) ? PLEAT_OK : PLEAT_ERROR_EXPECTED_HALVES;
}

Parsed
parse_grid_step (const Line *line, PleatStep *step)
{
  Scan numbers = line->cells;

  *step = (PleatStep){ .kind = scan_word (&numbers, "P") ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD };
  if (step->kind == PLEAT_STEP_FOLD && !scan_side_and_direction (&numbers, &step->fold))
    return (Parsed){ .status = PLEAT_ERROR_EXPECTED_STEP, .fault = line->text };

  const Separator gap = scan_gap (&numbers, line);
  const PleatStatus status = step->kind == PLEAT_STEP_PUNCH
                                 ? parse_punch (numbers, gap, &step->punch)
                                 : parse_distance (numbers, gap, &step->fold.distance);

  return (Parsed){ .status = status,
                   .fault = status == PLEAT_ERROR_EXPECTED_STEP ? line->text : numbers };
}

bool
starts_like_grid_step (const Line *line)
{
  Scan letters = line->cells;
  PleatFold fold;

  return scan_side_and_direction (&letters, &fold) || scan_word (&letters, "P");
}

static bool
scan_verb (Scan *scan, PleatVerb *verb)
{
  for (*verb = 0; (int) *verb < VERB_COUNT; ++*verb)
    if (scan_word (scan, verb_word (*verb)))
      return true;
  return false;
}

static bool
scan_next_word (Scan *scan, const char *word)
{
  Scan rest = *scan;

  scan_separator (&rest);
  if (!scan_word (&rest, word))
    return false;
  *scan = rest;
  return true;
}

/* Takes as many numbers as follow, up to `room`, and returns how many. The first may touch the word
 * before it, as in `TO8 8`, and the others need a separator. */
static size_t
scan_some_numbers (Scan *scan, const Line *line, bool comma_is_decimal, double *numbers,
                   size_t room)
{
  Scan rest = *scan;
  const Separator gap = scan_gap (&rest, line);
  size_t count = 0;
  Number number;

  while (count < room && (count == 0 || scan_separator (&rest)) &&
         scan_number (&rest,
                      may_have_decimal_comma (&rest, comma_is_decimal ? gap : SEPARATOR_COMMA),
                      &number)) {
    numbers[count++] = number_get_value (number);
    *scan = rest;
  }
  return count;
}

static bool
scan_numbers (Scan *scan, const Line *line, bool comma_is_decimal, double *numbers, size_t count)
{
  return scan_some_numbers (scan, line, comma_is_decimal, numbers, count) == count;
}

static PleatStatus
parse_free_fold (Scan scan, const Line *line, bool comma_is_decimal, PleatMove **move)
{
  PleatVerb verb = PLEAT_VERB_OVER;
  double numbers[6];

  scan_verb (&scan, &verb);

  const PleatReach reach = scan_next_word (&scan, "ALL") ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP;

  if (!scan_numbers (&scan, line, comma_is_decimal, numbers, 2))
    return PLEAT_ERROR_ARGUMENT;

  const bool is_along = scan_next_word (&scan, "ALONG");

  if ((!is_along && !scan_next_word (&scan, "TO")) ||
      !scan_numbers (&scan, line, comma_is_decimal, numbers + 2, is_along ? 4 : 2) ||
      !scan_is_done (&scan))
    return PLEAT_ERROR_ARGUMENT;

  const PleatSpot held = { numbers[0], numbers[1] };
  const PleatSpot second = { numbers[2], numbers[3] };

  if (is_along)
    return pleat_move_new_fold_along (verb, reach, held, second,
                                      (PleatSpot){ numbers[4], numbers[5] }, move);
  return pleat_move_new_fold_to (verb, reach, held, second, move);
}

static PleatStatus
parse_turn (Scan scan, const Line *line, bool comma_is_decimal, PleatMove **move)
{
  double degrees = 0;

  if (!scan_numbers (&scan, line, comma_is_decimal, &degrees, 1))
    return PLEAT_ERROR_ARGUMENT;
  scan_word (&scan, "\xc2\xb0"); /* a degree sign */
  return scan_is_done (&scan) ? pleat_move_new_turn (degrees, move) : PLEAT_ERROR_ARGUMENT;
}

/* The first corner may come again at the end, and one more shows that there are too many. */
#define CORNER_ROOM ((size_t) PLEAT_MAX_CUT_CORNERS + 2)

typedef struct {
  double corners[2 * CORNER_ROOM];
  size_t count; /* of numbers */
  bool keeps;
  double kept[2];
} CutNumbers;

static bool
scan_cut (Scan scan, const Line *line, bool comma_is_decimal, CutNumbers *cut)
{
  cut->count = scan_some_numbers (&scan, line, comma_is_decimal, cut->corners, 2 * CORNER_ROOM);
  cut->keeps = scan_next_word (&scan, "KEEP");
  return cut->count % 2 == 0 && cut->count >= 6 &&
         (!cut->keeps || scan_numbers (&scan, line, comma_is_decimal, cut->kept, 2)) &&
         scan_is_done (&scan);
}

/* `CUT 2,1 4,1 5,3 4,5 2,5 1,3` is a hexagon if its commas separate x from y, and a triangle if
 * they are decimal marks. Where semicolons separate the cells, a comma is surely a decimal mark. */
static bool
may_be_pairs (Scan scan, const Line *line, size_t count)
{
  CutNumbers pairs;

  return scan_cut (scan, line, false, &pairs) && pairs.count == 2 * count &&
         scan_gap (&scan, line) != SEPARATOR_SEMICOLON;
}

static PleatStatus
parse_cut (Scan scan, const Line *line, bool comma_is_decimal, PleatMove **move)
{
  CutNumbers cut = { .count = 0 };
  PleatSpot corners[CORNER_ROOM];

  if (!scan_cut (scan, line, comma_is_decimal, &cut))
    return cut.count == 2 * CORNER_ROOM ? PLEAT_ERROR_CORNER_LIMIT : PLEAT_ERROR_ARGUMENT;
  if (comma_is_decimal && may_be_pairs (scan, line, cut.count))
    return PLEAT_ERROR_UNCLEAR_COMMAS;
  for (size_t i = 0; i < cut.count / 2; i++)
    corners[i] = (PleatSpot){ cut.corners[2 * i], cut.corners[2 * i + 1] };
  return pleat_move_new_cut (corners, cut.count / 2,
                             cut.keeps ? &(PleatSpot){ cut.kept[0], cut.kept[1] } : NULL, move);
}

/* How one kind of free move is written. */
typedef struct {
  const char *word; /* that starts the line */

  /* Reads what follows the word. PLEAT_ERROR_ARGUMENT means that it has the wrong form. */
  PleatStatus (*parse) (Scan scan, const Line *line, bool comma_is_decimal, PleatMove **move);
  PleatStatus wrong_form; /* the error to report then */
} Notation;

static const Notation notations[] = {
  { .word = "TURN", .parse = parse_turn, .wrong_form = PLEAT_ERROR_EXPECTED_TURN },
  { .word = "CUT", .parse = parse_cut, .wrong_form = PLEAT_ERROR_EXPECTED_CUT },
};

/* A fold starts with any verb, which its parser reads itself. */
static const Notation fold_notation = { .parse = parse_free_fold,
                                        .wrong_form = PLEAT_ERROR_EXPECTED_FREE_FOLD };

/* Takes the word of a notation. NULL if the text does not start like a free move. */
static const Notation *
scan_notation (Scan *scan)
{
  Scan ahead = *scan;
  PleatVerb verb = PLEAT_VERB_OVER;

  for (size_t i = 0; i < sizeof notations / sizeof *notations; i++)
    if (scan_word (scan, notations[i].word))
      return &notations[i];
  return scan_verb (&ahead, &verb) ? &fold_notation : NULL;
}

bool
starts_like_free_move (const Line *line)
{
  Scan words = line->cells;

  return scan_notation (&words) != NULL;
}

/* A comma is a decimal mark, unless the move would then lack a number. */
PleatStatus
parse_free_move (const Line *line, PleatMove **move)
{
  Scan rest = line->cells;
  const Notation *notation = scan_notation (&rest);

  if (!notation)
    return PLEAT_ERROR_EXPECTED_STEP;

  PleatStatus status = notation->parse (rest, line, true, move);

  if (status == PLEAT_ERROR_ARGUMENT)
    status = notation->parse (rest, line, false, move);
  return status == PLEAT_ERROR_ARGUMENT ? notation->wrong_form : status;
}
