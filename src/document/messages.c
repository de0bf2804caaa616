#include "messages.h"

#include "deck-labels.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (PleatInputError, input_error)

gboolean
input_refuse (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error, g_error_new_valist (INPUT_ERROR, INPUT_ERROR_INVALID, format, values));
  va_end (values);
  return FALSE;
}

/* Control characters are shown by number, so that a file cannot steer the terminal. */
char *
quote_text (const char *found)
{
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autofree char *valid = g_utf8_make_valid (found, -1);

  if (!*found)
    return g_strdup (_ ("nothing"));
  for (const char *at = valid; *at; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);

    if (g_utf8_pointer_to_offset (valid, at) == PLEAT_EXCERPT_SIZE) {
      g_string_append (shown, "…");
      break;
    }

    if (g_unichar_isprint (character) || character == '\t')
      g_string_append_unichar (shown, character);
    else
      g_string_append_printf (shown, "<U+%04X>", character);
  }
  return g_strdup_printf (_ ("“%s”"), shown->str);
}

static char *
explain_fold (const PleatProblem *problem, const char *width, const char *height)
{
  const char *distance = problem->found;
  char longest[PLEAT_STEP_TEXT_SIZE];

  switch (problem->step.fold.side) {
  case PLEAT_RIGHT:
    return g_strdup_printf (_ ("cannot fold %s from the right: the paper is %s wide"), distance,
                            width);
  case PLEAT_LEFT:
    return g_strdup_printf (_ ("cannot fold %s from the left: the paper is %s wide"), distance,
                            width);
  case PLEAT_TOP:
    return g_strdup_printf (_ ("cannot fold %s from the top: the paper is %s high"), distance,
                            height);
  case PLEAT_BOTTOM:
    return g_strdup_printf (_ ("cannot fold %s from the bottom: the paper is %s high"), distance,
                            height);
  default:
    pleat_length_print (problem->frame.x + problem->frame.y, longest);
    return g_strdup_printf (
        _ ("cannot fold %s from a corner: the paper is %s high and %s wide, so the most is %s"),
        distance, height, width, longest);
  }
}

static char *
explain_misfit (const PleatProblem *problem, const char *found)
{
  char width[PLEAT_STEP_TEXT_SIZE];
  char height[PLEAT_STEP_TEXT_SIZE];

  pleat_length_print (problem->frame.x, width);
  pleat_length_print (problem->frame.y, height);
  if (problem->status == PLEAT_ERROR_FOLD_TOO_FAR)
    return explain_fold (problem, width, height);
  return g_strdup_printf (
      _ ("the punch at %s misses the paper, which is %s high and %s wide; rows and columns count from 1"),
      found, height, width);
}

static char *
explain_limit (const PleatProblem *problem, const char *found)
{
  switch (problem->status) {
  case PLEAT_ERROR_SHEET_SIZE:
    return g_strdup_printf (_ ("a sheet has from 1 to %d rows and columns, but found %s"),
                            PLEAT_MAX_SHEET_SIZE, found);
  case PLEAT_ERROR_CARD_SIZE:
    return g_strdup_printf (_ ("a card has from 1 to %d rows and columns, but found %s"),
                            PLEAT_MAX_CARD_SIZE, found);
  case PLEAT_ERROR_STEP_LIMIT:
    return g_strdup_printf (_ ("too many steps: the limit for a sheet is %d"), PLEAT_MAX_STEPS);
  case PLEAT_ERROR_CREASE_LIMIT:
    return g_strdup_printf (_ ("too many creases: the limit for a strip is %d"), PLEAT_MAX_CREASES);
  case PLEAT_ERROR_ITEM_LIMIT:
    return g_strdup_printf (_ ("too many items: the limit is %d"), PLEAT_MAX_ITEMS);
  default:
    return g_strdup_printf (_ ("too much text: the limit for a file is %d MiB"),
                            PLEAT_MAX_TEXT_BYTES >> 20);
  }
}

static char *
explain_missing_key (const PleatProblem *problem, const char *found)
{
  const PleatCode code = (PleatCode) problem->expected;
  g_autofree char *signs = label_for_signs (code);

  /* Translators: the first is a keypunch, such as "IBM 029", or "EBCDIC code". */
  return g_strdup_printf (_ ("the %s has no %s, found at column %zu: it has A to Z, digits and %s"),
                          code == PLEAT_CODE_EBCDIC ? _ ("EBCDIC code")
                                                    : pleat_code_get_title (code),
                          found, problem->column, signs);
}

static char *
explain_card_text (const PleatProblem *problem, const char *found)
{
  switch (problem->status) {
  case PLEAT_ERROR_NOT_ON_KEYPUNCH:
    return explain_missing_key (problem, found);
  case PLEAT_ERROR_EXPECTED_OCTAL:
    return g_strdup_printf (
        _ ("expected four octal digits for each of up to 80 columns of card %zu, but found %s"),
        problem->line, found);
  case PLEAT_ERROR_CARD_FULL:
    return g_strdup (_ ("there is no room on the card"));
  case PLEAT_ERROR_EXPECTED_STITCH:
    return g_strdup_printf (_ ("expected “x”, “-” or “.” at column %zu, but found %s"),
                            problem->column, found);
  case PLEAT_ERROR_MOTIF_TOO_WIDE:
    return g_strdup_printf (_ ("the motif is %zu stitches wide, but the card holds %zu"),
                            problem->actual, problem->expected);
  case PLEAT_ERROR_MOTIF_UNEVEN:
  case PLEAT_ERROR_TARGET_UNEVEN:
    return g_strdup_printf (_ ("this row’s width is %zu, but the first row’s is %zu"),
                            problem->actual, problem->expected);
  case PLEAT_ERROR_MOTIF_TOO_LONG:
    return g_strdup_printf (_ ("too many rows: the limit for a knitting card is %zu"),
                            problem->expected);
  case PLEAT_WARNING_LINE_CUT:
    return g_strdup_printf (_ ("left off the text past column %zu: %s"), problem->expected, found);
  default:
    return g_strdup_printf (
        _ ("a width of %zu does not divide %zu, so the motif is set at the left and not repeated: a width of %d would repeat"),
        problem->actual, problem->expected,
        pleat_motif_suggest_width ((int) problem->actual, (int) problem->expected));
  }
}

static char *
explain_cut (const PleatProblem *problem, const char *found)
{
  switch (problem->status) {
  case PLEAT_ERROR_CORNER_LIMIT:
    return g_strdup_printf (_ ("too many corners: the limit for a cut is %d"),
                            PLEAT_MAX_CUT_CORNERS);
  case PLEAT_ERROR_UNCLEAR_COMMAS:
    return g_strdup (_ (
        "these commas could be decimal marks or stand between X and Y: write “2.5 1.5” for decimals, or “2 5 1 5” for whole numbers"));
  case PLEAT_ERROR_CORNERS_TOGETHER:
    return g_strdup (_ ("two corners in a row lie together"));
  case PLEAT_ERROR_CUT_STARTS_OFF_PAPER:
    return g_strdup (_ ("the first corner must be on the paper, though the others need not be"));
  case PLEAT_ERROR_OUTLINE_CROSSES:
    return g_strdup (_ ("the outline crosses or touches itself"));
  case PLEAT_ERROR_CUTS_NOTHING:
    return g_strdup (_ ("there is no paper inside the outline"));
  case PLEAT_ERROR_CUTS_EVERYTHING:
    return g_strdup (_ ("the cut would leave no paper"));
  case PLEAT_ERROR_NOTHING_TO_KEEP:
    return g_strdup (_ ("the cut leaves no paper at the point to keep"));
  default:
    return g_strdup_printf (_ ("expected X and Y of three or more corners, such as “CUT 1 1 3 1 2 "
                               "3” or “CUT 1 1 3 1 2 3 KEEP 4 4”, but found %s"),
                            found);
  }
}

static char *
explain_free_move (const PleatProblem *problem, const char *found)
{
  switch (problem->status) {
  case PLEAT_ERROR_NO_PAPER_THERE:
    return g_strdup (_ ("a point is not on the paper: points are X and Y in cells, from the top "
                        "left of the sheet as it first lay"));
  case PLEAT_ERROR_POINTS_TOGETHER:
    return g_strdup (_ ("the two points now lie together, so they give no line"));
  case PLEAT_ERROR_POINT_ON_LINE:
    return g_strdup (_ ("the first point lies on the line, so it is on neither side of it"));
  case PLEAT_ERROR_PASSES_THROUGH:
    return g_strdup (_ ("the paper would have to pass through itself"));
  case PLEAT_ERROR_CANNOT_REVERSE:
    return g_strdup (_ ("this flap cannot be reversed: the line must cross a folded edge that is "
                        "free to turn inside out"));
  case PLEAT_ERROR_FACET_LIMIT:
    return g_strdup_printf (_ ("too many facets: the limit for a sheet with a free step is %d"),
                            PLEAT_MAX_FACETS);
  case PLEAT_ERROR_HOLE_LIMIT:
    return g_strdup_printf (_ ("too many holes: the limit for a sheet with a free step is %d"),
                            PLEAT_MAX_HOLES);
  case PLEAT_ERROR_EXPECTED_TURN:
    return g_strdup_printf (_ ("expected an angle in degrees, such as “TURN 45”, but found %s"),
                            found);
  default:
    return g_strdup_printf (
        _ ("expected a fold such as “OVER 0 0 TO 8 8”, “UNDER ALL 0 0 TO 8 8” or “INSIDE 8 8 ALONG "
           "0 3 3 0”, but found %s"),
        found);
  }
}

static char *
explain_target (const PleatProblem *problem, const char *found)
{
  switch (problem->status) {
  case PLEAT_ERROR_TARGET_SIZE:
    return g_strdup_printf (_ ("a picture for one punch has at most %d rows and %d columns"),
                            PLEAT_MAX_TARGET_SIZE, PLEAT_MAX_TARGET_SIZE);
  case PLEAT_ERROR_EXPECTED_CELL:
    return g_strdup_printf (
        _ ("expected “x” for a hole or “-” for paper at column %zu, but found %s"), problem->column,
        found);
  case PLEAT_ERROR_UNWRITTEN_CELLS:
    return g_strdup (_ (
        "the gaps in this picture may be paper: write “-” for paper, or the holes without gaps"));
  default:
    return g_strdup (_ ("the picture has no hole"));
  }
}

/* It is one long switch, so that the compiler reports a status without words. */
char *
problem_explain (const PleatProblem *problem) // NOLINT(readability-function-size)
{
  g_autofree char *found = quote_text (problem->found);

  switch (problem->status) {
  case PLEAT_ERROR_NO_MEMORY:
    return g_strdup (_ ("there is not enough memory"));
  case PLEAT_ERROR_SHEET_SIZE:
  case PLEAT_ERROR_CARD_SIZE:
  case PLEAT_ERROR_STEP_LIMIT:
  case PLEAT_ERROR_CREASE_LIMIT:
  case PLEAT_ERROR_ITEM_LIMIT:
  case PLEAT_ERROR_TEXT_LIMIT:
    return explain_limit (problem, found);
  case PLEAT_ERROR_NOT_ON_KEYPUNCH:
  case PLEAT_ERROR_EXPECTED_OCTAL:
  case PLEAT_ERROR_CARD_FULL:
  case PLEAT_ERROR_EXPECTED_STITCH:
  case PLEAT_ERROR_MOTIF_TOO_WIDE:
  case PLEAT_ERROR_MOTIF_UNEVEN:
  case PLEAT_ERROR_TARGET_UNEVEN:
  case PLEAT_ERROR_MOTIF_TOO_LONG:
  case PLEAT_WARNING_LINE_CUT:
  case PLEAT_WARNING_MOTIF_NOT_REPEATED:
    return explain_card_text (problem, found);
  case PLEAT_ERROR_FOLD_TOO_FAR:
  case PLEAT_ERROR_PUNCH_MISSES:
    return explain_misfit (problem, found);
  case PLEAT_ERROR_NOT_A_QUESTION:
    return g_strdup_printf (
        _ ("a question is a sheet of up to %d × %d cells, with 1 to %d folds through all layers and then 1 to %d punches or small cuts"),
        PLEAT_QUESTION_MAX_SIZE, PLEAT_QUESTION_MAX_SIZE, PLEAT_QUESTION_MAX_FOLDS,
        PLEAT_QUESTION_MAX_PUNCHES);
  case PLEAT_ERROR_TOO_FEW_CHOICES:
    return g_strdup (_ (
        "its slips give too few wrong answers that can be told apart: move a punch, or add a fold"));
  case PLEAT_ERROR_NOT_UTF8:
    return g_strdup_printf (
        _ ("the text is not UTF-8 at column %zu: save it as plain text in UTF-8"), problem->column);
  case PLEAT_ERROR_NO_ITEMS:
    return g_strdup (_ ("there is nothing to read: expected at least one item"));
  case PLEAT_ERROR_EXPECTED_SIZE:
    return g_strdup_printf (
        _ ("expected whole numbers of rows and columns, such as “3 5”, but found %s"), found);
  case PLEAT_ERROR_EXPECTED_STEP_COUNT:
    return g_strdup_printf (_ ("expected the number of steps, such as “2”, but found %s"), found);
  case PLEAT_ERROR_EXPECTED_CARD_COUNT:
    return g_strdup_printf (_ ("expected the number of cards, such as “2”, but found %s"), found);
  case PLEAT_ERROR_EXPECTED_STEP:
    return g_strdup_printf (
        _ ("expected a step, such as “RO 1”, “TLU 2”, “P 2 3” or “OVER 0 0 TO 8 8”, but found %s"),
        found);
  case PLEAT_ERROR_EXPECTED_HALVES:
    return g_strdup_printf (_ ("expected a multiple of 0.5 from 0 up, but found %s"), found);
  case PLEAT_ERROR_EXPECTED_CREASE:
    return g_strdup_printf (_ ("expected U or D at column %zu, but found %s"), problem->column,
                            found);
  case PLEAT_ERROR_STEP_COUNT:
    return g_strdup_printf (ngettext ("expected %zu step, but found %zu",
                                      "expected %zu steps, but found %zu", problem->expected),
                            problem->expected, problem->actual);
  case PLEAT_ERROR_CARD_COUNT:
    return g_strdup_printf (ngettext ("expected %zu card, but found %zu",
                                      "expected %zu cards, but found %zu", problem->expected),
                            problem->expected, problem->actual);
  case PLEAT_ERROR_NO_PAPER_THERE:
  case PLEAT_ERROR_POINTS_TOGETHER:
  case PLEAT_ERROR_POINT_ON_LINE:
  case PLEAT_ERROR_PASSES_THROUGH:
  case PLEAT_ERROR_CANNOT_REVERSE:
  case PLEAT_ERROR_FACET_LIMIT:
  case PLEAT_ERROR_HOLE_LIMIT:
  case PLEAT_ERROR_EXPECTED_FREE_FOLD:
  case PLEAT_ERROR_EXPECTED_TURN:
    return explain_free_move (problem, found);
  case PLEAT_ERROR_EXPECTED_CUT:
  case PLEAT_ERROR_UNCLEAR_COMMAS:
  case PLEAT_ERROR_CORNERS_TOGETHER:
  case PLEAT_ERROR_CUT_STARTS_OFF_PAPER:
  case PLEAT_ERROR_CORNER_LIMIT:
  case PLEAT_ERROR_OUTLINE_CROSSES:
  case PLEAT_ERROR_CUTS_NOTHING:
  case PLEAT_ERROR_CUTS_EVERYTHING:
  case PLEAT_ERROR_NOTHING_TO_KEEP:
    return explain_cut (problem, found);
  case PLEAT_ERROR_TARGET_SIZE:
  case PLEAT_ERROR_EXPECTED_CELL:
  case PLEAT_ERROR_UNWRITTEN_CELLS:
  case PLEAT_ERROR_NO_HOLE:
    return explain_target (problem, found);
  case PLEAT_WARNING_TITLE:
    return g_strdup_printf (_ ("skipped the title %s"), found);
  case PLEAT_OK:
  case PLEAT_ERROR_ARGUMENT:
  case PLEAT_ERROR_STOPPED:
  case PLEAT_ERROR_CREASES_CLASH:
  case PLEAT_ERROR_NO_SUCH_PLACE:
    break; /* no text causes these */
  }
  return g_strdup (pleat_status_describe (problem->status));
}

char *
status_explain (PleatStatus status)
{
  return problem_explain (&(PleatProblem){ .status = status });
}

char *
file_kind_explain (FileKind kind)
{
  const char *name = file_kind_get_name (kind);

  switch (kind) {
  case FILE_KIND_UTF16:
  case FILE_KIND_UTF32:
    return g_strdup_printf (_ ("this text is %s, not UTF-8: save it as plain text in UTF-8"), name);
  case FILE_KIND_FOLD:
    return g_strdup (_ (
        "this is a FOLD file, and Pleat only writes those: use the document or the steps that it was made from"));
  case FILE_KIND_JSON:
  case FILE_KIND_XML:
  case FILE_KIND_HTML:
  case FILE_KIND_PDF:
  case FILE_KIND_POSTSCRIPT:
    return g_strdup_printf (
        _ ("this is a file in %s format, which Pleat does not read: copy the steps, creases or cards from it as plain text"),
        name);
  case FILE_KIND_PNG:
  case FILE_KIND_JPEG:
  case FILE_KIND_GIF:
  case FILE_KIND_BMP:
    return g_strdup_printf (
        _ ("this is a picture (%s), which can only become a knitting card: import it on the Cards page, or give it to “pleat-cli card --stock knit24”"),
        name);
  case FILE_KIND_SVG:
  case FILE_KIND_WEBP:
  case FILE_KIND_HEIF:
  case FILE_KIND_TIFF:
    return g_strdup_printf (
        _ ("this is a picture (%s), which Pleat does not read: use the document that it was made from, or save it as PNG to make a knitting card of it"),
        name);
  case FILE_KIND_RTF:
  case FILE_KIND_DOC:
  case FILE_KIND_DOCX:
  case FILE_KIND_ODT:
    return g_strdup_printf (
        _ ("this is a word processor’s file (%s): save it as plain text in UTF-8, and import that"),
        name);
  case FILE_KIND_XLS:
  case FILE_KIND_XLSX:
  case FILE_KIND_ODS:
    return g_strdup_printf (
        _ ("this is a spreadsheet (%s): save it as CSV in UTF-8, and import that"), name);
  case FILE_KIND_ZIP:
  case FILE_KIND_GZIP:
    return g_strdup_printf (_ ("this is an archive (%s): unpack it, and use a file from inside"),
                            name);
  case FILE_KIND_BINARY:
    return g_strdup (
        _ ("this is binary data, not text: use a Pleat document, or plain text in UTF-8"));
  case FILE_KIND_TEXT:
    break;
  }
  return NULL;
}
