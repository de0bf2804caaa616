/* The same row can be written in three forms:
 *
 *   x--x      marked: every stitch has a mark
 *   x  x      spaced: a space is a stitch without a hole
 *   x,,,x     cells: a spreadsheet's cell is a stitch
 *
 * One form is chosen for the whole chart, and each line is split into stitches by it. A stitch
 * becomes `x`, `-`, or a space where the chart has only a gap, which is a space or an empty cell.
 * Editors strip gaps and spreadsheets add them, so the last step checks that the gaps can be read
 * in only one way, and otherwise warns or refuses. */
#include "chart-text.h"

#include "chart-lines.h"

#include <glib/gi18n.h>

typedef enum {
  FORM_MARKED, /* every stitch is a mark, and blanks around a row mean nothing */
  FORM_SPACED, /* a space is a stitch */
  FORM_CELLS,  /* a spreadsheet's cell is a stitch */
} ChartForm;

typedef struct {
  size_t line;
  gsize indentation;
  GString *stitches; /* none for a line that is empty */
} Row;

typedef struct {
  ChartLines source;
  ChartForm form;
  char delimiter;
  GArray *rows;
  Remarks *remarks;
} Chart;

static const ChartLine *
get_line (const Chart *chart, guint index)
{
  return &g_array_index (chart->source.lines, ChartLine, index);
}

static Row *
get_row (const Chart *chart, guint index)
{
  return &g_array_index (chart->rows, Row, index);
}

static gboolean
is_mark (char character)
{
  return is_hole_mark (character) || is_blank_mark (character);
}

static char
stitch_of (char mark)
{
  if (!is_mark (mark))
    return ' ';
  return is_hole_mark (mark) ? 'x' : '-';
}

/* Fails if a cell holds more than one mark. */
static gboolean
split_cells (const char *line, char delimiter, GString *stitches)
{
  if (line[strspn (line, " ")] == '\0')
    return TRUE;
  g_string_append_c (stitches, ' ');
  for (const char *at = line; *at; at++) {
    char *cell = &stitches->str[stitches->len - 1];

    if (*at == delimiter)
      g_string_append_c (stitches, ' ');
    else if (*at == ',' || *at == ';' || (is_mark (*at) && *cell != ' '))
      return FALSE;
    else if (is_mark (*at))
      *cell = stitch_of (*at);
  }
  return TRUE;
}

static gboolean
is_split_into_cells_by (const Chart *chart, char delimiter)
{
  g_autoptr (GString) stitches = g_string_new (NULL);
  gboolean is_used = FALSE;

  for (guint i = 0; i < chart->source.lines->len; i++) {
    const char *text = get_line (chart, i)->text;
    /* Where blanks have a mark, tabs before a row only indent it. */
    const gsize indentation = chart->source.blank ? strspn (text, "\t") : 0;

    is_used |= strchr (text + indentation, delimiter) != NULL;
    if (!split_cells (text, delimiter, g_string_truncate (stitches, 0)))
      return FALSE;
  }
  return is_used;
}

static void
choose_form (Chart *chart)
{
  gboolean has_spaces = FALSE;

  for (const char *each = ",;\t"; *each; each++)
    if (is_split_into_cells_by (chart, *each)) {
      chart->form = FORM_CELLS;
      chart->delimiter = *each;
      return;
    }
  for (guint i = 0; i < chart->source.lines->len; i++)
    has_spaces |= strchr (get_line (chart, i)->text, ' ') != NULL;
  chart->form = has_spaces && !chart->source.blank ? FORM_SPACED : FORM_MARKED;
}

static gboolean
refuse_gap (Chart *chart, const ChartLine *line, const char *at, GError **error)
{
  return remarks_refuse (
      chart->remarks, line->number, error,
      _ ("it is unclear how many stitches the gap at column %zu stands for: give each stitch a mark or a cell of its own"),
      (size_t) (at - line->text) + 1);
}

/* Quotes and delimiters around the row are ignored, since it may fill one cell of a spreadsheet.
 * Between marks there must be either no gap at all, as in `x--x`, or one space each time, as in `x
 * - - x`. */
static gboolean
split_marked (Chart *chart, const ChartLine *line, Row *row, GError **error)
{
  const char *first_gap = NULL;
  gboolean has_neighbours = FALSE;

  row->indentation = strspn (line->text, " " CHART_DELIMITERS);
  for (const char *at = line->text + strspn (line->text, " \"" CHART_DELIMITERS); *at;) {
    g_string_append_c (row->stitches, stitch_of (*at++));

    const gsize gap = strspn (at, " \"" CHART_DELIMITERS);

    if (at[gap] && gap > 0 && (gap > 1 || *at != ' '))
      return refuse_gap (chart, line, at, error);
    if (at[gap] && gap > 0 && !first_gap)
      first_gap = at;
    has_neighbours |= at[gap] && gap == 0;
    at += gap;
  }
  return !first_gap || !has_neighbours || refuse_gap (chart, line, first_gap, error);
}

static gboolean
split_spaced (Chart *chart, const ChartLine *line, Row *row, GError **error)
{
  for (const char *at = line->text; *at; at++) {
    if (*at != ' ' && !is_mark (*at))
      return refuse_gap (chart, line, at, error);
    g_string_append_c (row->stitches, stitch_of (*at));
  }
  return TRUE;
}

static gboolean
split_rows (Chart *chart, GError **error)
{
  for (guint i = 0; i < chart->source.lines->len; i++) {
    const ChartLine *line = get_line (chart, i);
    Row row = { .line = line->number, .stitches = g_string_new (NULL) };
    gboolean is_split = FALSE;

    if (chart->form == FORM_CELLS)
      is_split = split_cells (line->text, chart->delimiter, row.stitches);
    else
      is_split =
          (chart->form == FORM_SPACED ? split_spaced : split_marked) (chart, line, &row, error);
    g_array_append_val (chart->rows, row);
    if (!is_split)
      return FALSE;
  }
  return TRUE;
}

/* Facts about the rows that are not empty, from which the checks below judge the gaps. */
typedef struct {
  guint count;
  const Row *first, *last;
  gsize width;             /* of the widest */
  const Row *short_row;    /* the first that is narrower than that */
  const Row *gapped;       /* the first that has a gap */
  const Row *out_of_line;  /* the first whose indentation differs from the top row's */
  const Row *inner_empty;  /* the first empty line between two rows */
  const Row *outer_empty;  /* an empty line before or after them all */
  gboolean keeps_end_gaps; /* some row ends in a gap, so no editor has stripped those */
  gboolean are_alike;      /* all rows have the same stitches */
} RowSummary;

static RowSummary
summarise_rows (const Chart *chart)
{
  RowSummary summary = { .are_alike = TRUE };

  for (guint i = 0; i < chart->rows->len; i++) {
    const Row *row = get_row (chart, i);

    if (row->stitches->len == 0)
      continue;
    summary.count++;
    summary.first = summary.first ? summary.first : row;
    summary.last = row;
    summary.width = MAX (summary.width, row->stitches->len);
    summary.keeps_end_gaps |= g_str_has_suffix (row->stitches->str, " ");
    summary.are_alike &= g_string_equal (row->stitches, summary.first->stitches);
    if (!summary.gapped && strchr (row->stitches->str, ' '))
      summary.gapped = row;
    if (!summary.out_of_line && row->indentation != summary.first->indentation)
      summary.out_of_line = row;
  }
  for (guint i = chart->rows->len; summary.count > 0 && i-- > 0;) {
    const Row *row = get_row (chart, i);

    if (row->stitches->len == 0)
      *(row > summary.first && row < summary.last ? &summary.inner_empty : &summary.outer_empty) =
          row;
    else if (row->stitches->len < summary.width)
      summary.short_row = row;
  }
  return summary;
}

/* Whether the first or the last column is gaps from top to bottom. */
static gboolean
has_gaps_down_a_side (const Chart *chart)
{
  gboolean at_left = TRUE;
  gboolean at_right = TRUE;

  for (guint i = 0; i < chart->rows->len; i++) {
    const GString *stitches = get_row (chart, i)->stitches;

    at_left &= stitches->len == 0 || g_str_has_prefix (stitches->str, " ");
    at_right &= stitches->len == 0 || g_str_has_suffix (stitches->str, " ");
  }
  return at_left || at_right;
}

static gboolean
is_all_gaps (const Row *row)
{
  return strspn (row->stitches->str, " ") == row->stitches->len;
}

/* For a chart that has a mark for stitches with no hole. */
static gboolean
check_marked (Chart *chart, const RowSummary *summary, int card_columns, GError **error)
{
  if (summary->gapped && !chart->source.hole)
    return remarks_refuse (
        chart->remarks, summary->gapped->line, error,
        _ ("“%c” and an empty cell both mean no hole, so it is unclear what is meant: use “x” for holes"),
        chart->source.blank);
  if (summary->gapped &&
      (has_gaps_down_a_side (chart) || is_all_gaps (summary->first) || is_all_gaps (summary->last)))
    return remarks_refuse (
        chart->remarks, summary->gapped->line, error,
        _ ("the empty cells at the edge could be stitches or padding: fill them with “%c”, or remove them"),
        chart->source.blank);
  if (summary->out_of_line && !summary->short_row)
    remarks_warn (
        chart->remarks, summary->out_of_line->line, "%s",
        _ ("this row is indented otherwise than the first, which does not move its stitches"));
  /* An empty line may have been meant to part two cards, as it does in the command's output. It may
   * also be a row without holes, whose spaces an editor has stripped. */
  if (summary->inner_empty && (summary->width == (gsize) card_columns || !chart->source.blank))
    remarks_warn (chart->remarks, summary->inner_empty->line, "%s",
                  _ ("skipped an empty line: the rows before and after it are on one card"));
  return TRUE;
}

/* For a chart that has no mark for stitches with no hole, only gaps. It also pads short rows to the
 * full width. */
static gboolean
check_gaps (Chart *chart, const RowSummary *summary, GError **error)
{
  const gboolean is_whole = summary->keeps_end_gaps && !summary->short_row;
  const gboolean could_be_indented = (chart->form == FORM_SPACED || chart->delimiter == '\t') &&
                                     summary->are_alike && has_gaps_down_a_side (chart);

  if (summary->inner_empty && !is_whole)
    return remarks_refuse (
        chart->remarks, summary->inner_empty->line, error, "%s",
        _ ("this empty line could be a row without holes, or no row: mark the stitches without holes with “-”, or remove the line"));
  if (summary->short_row || could_be_indented || (summary->outer_empty && !is_whole))
    remarks_warn (
        chart->remarks, (summary->short_row ? summary->short_row : summary->first)->line,
        _ ("the chart’s edges are not marked, so it was taken as %u × %zu (rows × stitches): use “-” to be exact"),
        summary->count, summary->width);
  for (guint i = 0; i < chart->rows->len; i++) {
    GString *stitches = get_row (chart, i)->stitches;

    /* No card is this wide, so a wider chart is refused anyway, and padding it would cost
     * memory. */
    while (stitches->len > 0 && stitches->len < MIN (summary->width, G_MAXUINT8))
      g_string_append_c (stitches, ' ');
  }
  return TRUE;
}

static gsize
count_stitches (const Chart *chart, const char *line)
{
  gsize cells = 1;

  if (chart->form != FORM_CELLS)
    return g_utf8_strlen (line, -1);
  for (; *line; line++)
    cells += *line == chart->delimiter;
  return cells;
}

/* One slip of the finger turns a row that starts with `#` into a comment. So does a spreadsheet's
 * “#REF!”, or a row in another chart's marks. */
static void
warn_of_rows_lost (const Chart *chart, const RowSummary *summary)
{
  for (guint i = 0; i < chart->source.comments->len; i++) {
    const ChartLine *comment = &g_array_index (chart->source.comments, ChartLine, i);
    const gboolean could_be_row = chart->source.hole == '#' || chart->form == FORM_CELLS ||
                                  comment->text[strspn (comment->text, "#xX-.")] == '\0';

    if (could_be_row && count_stitches (chart, comment->text) == summary->width &&
        !g_str_has_prefix (comment->text, "# "))
      remarks_warn (chart->remarks, comment->number, "%s",
                    _ ("this line is as wide as a row, but was taken as a comment"));
  }
}

static char *
write_notation (const Chart *chart)
{
  GString *notation = g_string_new (NULL);
  size_t line = 1;

  for (guint i = 0; i < chart->rows->len; i++) {
    for (; line < get_row (chart, i)->line; line++)
      g_string_append_c (notation, '\n');
    g_string_append (notation, get_row (chart, i)->stitches->str);
  }
  return g_strdelimit (g_string_free (notation, FALSE), " ", '-');
}

static void
clear_row (gpointer row)
{
  g_string_free (((Row *) row)->stitches, TRUE);
}

static void
chart_clear (Chart *chart)
{
  chart_lines_clear (&chart->source);
  g_array_unref (chart->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chart, chart_clear)

char *
chart_text_to_notation (const char *text, gsize length, int card_columns, Remarks *remarks,
                        GError **error)
{
  g_auto (Chart) chart = { .rows = g_array_new (FALSE, FALSE, sizeof (Row)), .remarks = remarks };

  g_array_set_clear_func (chart.rows, clear_row);
  if (!chart_lines_read (&chart.source, text, length, remarks, error))
    return NULL;
  choose_form (&chart);
  if (!split_rows (&chart, error))
    return NULL;

  const RowSummary summary = summarise_rows (&chart);
  /* A single column from a spreadsheet has no delimiter, and its empty cells are empty lines. Rows
   * of `x` alone are Pleat's own notation, in which empty lines mean nothing. */
  const gboolean is_own_notation =
      chart.form == FORM_MARKED && chart.source.hole == 'x' && summary.width > 1;
  const gboolean has_gaps = !chart.source.blank && !is_own_notation;

  if (summary.count > 0 && !(has_gaps ? check_gaps (&chart, &summary, error)
                                      : check_marked (&chart, &summary, card_columns, error)))
    return NULL;
  warn_of_rows_lost (&chart, &summary);
  return write_notation (&chart);
}
