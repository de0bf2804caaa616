#include "chart-lines.h"

#include "../byte-order-mark.h"

#include <glib/gi18n.h>
#include <pleat/common.h>

#define PADDING " \"" CHART_DELIMITERS

/* What is left of the text. */
typedef struct {
  const char *at, *end;
  size_t lines_read;
} Rest;

gboolean
is_hole_mark (char character)
{
  return character && strchr (CHART_HOLE_MARKS, g_ascii_tolower (character));
}

gboolean
is_blank_mark (char character)
{
  return character && strchr (CHART_BLANK_MARKS, g_ascii_tolower (character));
}

static void
skip (Rest *rest, char character)
{
  if (rest->at < rest->end && *rest->at == character)
    rest->at++;
}

static gboolean
take_line (Rest *rest, GString *line)
{
  rest->at += measure_byte_order_mark (rest->at, rest->end - rest->at);
  if (rest->at == rest->end)
    return FALSE;
  g_string_truncate (line, 0);
  for (; rest->at < rest->end && *rest->at != '\n' && *rest->at != '\r';
       rest->at = g_utf8_next_char (rest->at)) {
    const gunichar character = g_utf8_get_char (rest->at);

    g_string_append_unichar (
        line, g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR ? ' ' : character);
  }
  skip (rest, '\r');
  skip (rest, '\n');
  rest->lines_read++;
  return TRUE;
}

static gboolean
starts_with_hash (const char *line)
{
  return line[strspn (line, PADDING)] == '#';
}

static gboolean
is_row_of_hashes (const char *line)
{
  return line[strspn (line, "#O" CHART_BLANK_MARKS PADDING)] == '\0';
}

/* Files that are meant for Excel may name their delimiter on the first line, as in `sep=;`. */
static gboolean
names_delimiter (const Rest *rest, const char *line)
{
  return rest->lines_read == 1 && g_ascii_strncasecmp (line, "sep=", strlen ("sep=")) == 0;
}

/* A `#` either starts a comment or marks a hole. It can only be the mark for a hole if no row uses
 * another mark for that. */
static gboolean
has_other_mark_than_hash (Rest rest)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (take_line (&rest, line))
    if (!starts_with_hash (line->str) && strpbrk (line->str, "xX1*@"))
      return TRUE;
  return FALSE;
}

static void
clear_line (gpointer line)
{
  g_free (((ChartLine *) line)->text);
}

static GArray *
lines_new (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (ChartLine));

  g_array_set_clear_func (lines, clear_line);
  return lines;
}

static void
add_line (GArray *lines, size_t number, const char *text)
{
  const ChartLine line = { .number = number, .text = g_strdup (text) };

  g_array_append_val (lines, line);
}

static gboolean
refuse_character (const char *line, const char *at, size_t number, Remarks *remarks, GError **error)
{
  const gunichar character = g_utf8_get_char (at);
  g_autofree char *shown = g_unichar_isgraph (character) ? g_utf8_substring (at, 0, 1)
                                                         : g_strdup_printf ("U+%04X", character);

  return remarks_refuse (
      remarks, number, error,
      _ ("expected a stitch at column %ld, but found “%s”: a hole is one of %s, and the rest one of %s or a space"),
      g_utf8_pointer_to_offset (line, at) + 1, shown, "x 1 # * @", "- . 0 o _");
}

/* Pleat's own notation allows `-` and `.` in one chart. Any other two marks could stand for two
 * colours, so they are not taken to mean the same. */
static gboolean
are_alike (char first, char second)
{
  return first == second || (strchr ("-.", first) && strchr ("-.", second));
}

static gboolean
note_marks (ChartLines *chart, const char *line, size_t number, Remarks *remarks, GError **error)
{
  for (const char *at = line; *at; at++) {
    const char mark = g_ascii_tolower (*at);
    char *known = is_hole_mark (mark) ? &chart->hole : &chart->blank;

    if (strchr (PADDING, mark))
      continue;
    if (!is_hole_mark (mark) && !is_blank_mark (mark))
      return refuse_character (line, at, number, remarks, error);
    if (*known && !are_alike (*known, mark))
      return remarks_refuse (
          remarks, number, error,
          is_hole_mark (mark)
              ? _ ("both “%c” and “%c” mark a hole, so it is unclear what is meant: use one mark for holes, such as “x”")
              : _ ("both “%c” and “%c” mark a stitch with no hole, so it is unclear what is meant: use “x” for holes"),
          *known, mark);
    if (!*known)
      *known = mark;
  }
  return TRUE;
}

gboolean
chart_lines_read (ChartLines *chart, const char *text, gsize length, Remarks *remarks,
                  GError **error)
{
  /* This only bounds memory. The library checks the real limit later, once empty lines are gone. */
  const guint most_lines = 16 * PLEAT_MAX_KNITTING_ROWS;
  Rest rest = { .at = text, .end = text + length };
  const gboolean may_be_hashes = !has_other_mark_than_hash (rest);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean follows_empty_line = FALSE;

  *chart = (ChartLines){ .lines = lines_new (), .comments = lines_new () };
  while (take_line (&rest, line)) {
    if (names_delimiter (&rest, line->str) || (follows_empty_line && line->len == 0))
      continue;
    if (starts_with_hash (line->str) && !(may_be_hashes && is_row_of_hashes (line->str))) {
      if (chart->comments->len < most_lines)
        add_line (chart->comments, rest.lines_read, line->str);
      continue;
    }
    if (chart->lines->len == most_lines)
      return remarks_refuse (remarks, rest.lines_read, error,
                             _ ("too many rows: the limit for a knitting card is %zu"),
                             (size_t) PLEAT_MAX_KNITTING_ROWS);
    if (!note_marks (chart, line->str, rest.lines_read, remarks, error))
      return FALSE;
    add_line (chart->lines, rest.lines_read, line->str);
    follows_empty_line = line->len == 0;
  }
  return TRUE;
}

void
chart_lines_clear (ChartLines *chart)
{
  g_clear_pointer (&chart->lines, g_array_unref);
  g_clear_pointer (&chart->comments, g_array_unref);
}
