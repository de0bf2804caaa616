#include "name-list.h"

#include "byte-order-mark.h"

#include <glib/gi18n.h>
#include <pleat/common.h>

/* Words that head a column of names. They are in all of Pleat's languages at once, so that a file
 * reads the same in each. */
static const char heading_pattern[] =
    "^((first|given|last|full|family|pupil|student|child)(['’]s)?[ _]?)?names?$|"
    "^(surname|forename|pupil|student|child|kind|vorname|nachname|schüler(in)?|name[nr]?)$|"
    "^(όνομα|ονομα|ονόματα|ονοματεπώνυμο|επώνυμο|μαθητής)$";

typedef struct {
  const char *at, *end;
  char delimiter; /* NUL in a plain list */
  size_t line;
} Table;

static gboolean
is_line_end (const Table *table)
{
  return table->at == table->end || *table->at == '\n' || *table->at == '\r';
}

/* Whether the text has the pattern outside the cells that are in quotation marks. */
static gboolean
has_unquoted (const Table *table, const char *pattern)
{
  g_autofree char *whole =
      g_strconcat ("(?:^|(?<=[,;\t]))\"(?:[^\"]++|\"\")*+\"(*SKIP)(*FAIL)|", pattern, NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_match_full (regex, table->at, table->end - table->at, 0, 0, NULL, NULL);
}

/* The delimiter is the first of these that the text has: a tab between two words, a semicolon with
 * no space after it, or a comma. A spreadsheet writes no space after its commas, so if any line
 * starts like "Smith, Jo", the commas belong to the names and there is no delimiter. */
static char
find_delimiter (const Table *table)
{
  if (has_unquoted (table, "(?<=\\S) *+\t++ *+\\S"))
    return '\t';
  if (has_unquoted (table, "(?:^|(?<=\"))(?:[^,;\r\n]|, )*+;(?! )"))
    return ';';
  return has_unquoted (table, ",") && !has_unquoted (table, "^[^,\r\n]*+, ") ? ',' : '\0';
}

/* Takes a cell that is wholly in quotation marks, inside which `""` stands for one mark. It takes
 * nothing from any other cell, such as `"Bo" Lee`. */
static gboolean
take_quoted_cell (Table *table, GString *cell)
{
  Table after = *table;

  if (after.at == after.end || *after.at != '"')
    return FALSE;
  for (after.at++; after.at < after.end; after.at++) {
    if (*after.at == '"' && (++after.at == after.end || *after.at != '"')) {
      if (!is_line_end (&after) && *after.at != after.delimiter)
        break;
      *table = after;
      return TRUE;
    }
    after.line += *after.at == '\n';
    g_string_append_c (cell, *after.at);
  }
  g_string_truncate (cell, 0);
  return FALSE;
}

static char *
take_cell (Table *table)
{
  GString *cell = g_string_new (NULL);

  if (!take_quoted_cell (table, cell))
    while (!is_line_end (table) && *table->at != table->delimiter)
      g_string_append_c (cell, *table->at++);
  return g_string_free (cell, FALSE);
}

/* A copy of the cell with one space for each run of blanks and control characters, and none at its
 * ends. */
static char *
tidy (const char *cell)
{
  GString *name = g_string_new (NULL);
  gboolean follows_blank = FALSE;

  for (const char *at = cell; *at; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);
    const gunichar byte_order_mark = 0xfeff;
    const gboolean is_blank = g_unichar_isspace (character) || g_unichar_iscntrl (character) ||
                              character == byte_order_mark;

    if (!is_blank)
      g_string_append_unichar (g_string_append (name, follows_blank && name->len > 0 ? " " : ""),
                               character);
    follows_blank = is_blank;
  }
  return g_string_free (name, FALSE);
}

/* Takes a row, and returns its first cell. `has_more` tells whether another cell has text. */
static char *
take_row (Table *table, gboolean *has_more)
{
  g_autofree char *first = take_cell (table);

  *has_more = FALSE;
  while (!is_line_end (table)) {
    table->at++;

    g_autofree char *cell = take_cell (table);

    *has_more |= *g_strstrip (cell) != '\0';
  }
  table->at += table->at < table->end && *table->at == '\r';
  table->at += table->at < table->end && *table->at == '\n';
  table->line++;
  return tidy (first);
}

/* A list that is copied from a letter brings along its "1. " or "• ". */
static const char *
skip_bullet (const char *name)
{
  const char *after_digits = name + strspn (name, "0123456789");

  if (after_digits > name &&
      (g_str_has_prefix (after_digits, ". ") || g_str_has_prefix (after_digits, ") ")))
    return after_digits + strlen (". ");
  return g_str_has_prefix (name, "• ") || g_str_has_prefix (name, "- ") ? strchr (name, ' ') + 1
                                                                        : name;
}

static gboolean
starts_with (const Table *table, const char *start)
{
  return (gsize) (table->end - table->at) >= strlen (start) &&
         g_ascii_strncasecmp (table->at, start, strlen (start)) == 0;
}

static Table
open_table (const char *text, gsize length)
{
  Table table = { .at = text, .end = text + length, .line = 1 };

  table.at += measure_byte_order_mark (text, length);
  table.delimiter = find_delimiter (&table);
  /* Files that are meant for Excel may name their delimiter on the first line. */
  if (starts_with (&table, "sep="))
    g_free (take_row (&table, &(gboolean){ FALSE }));
  return table;
}

static gboolean
check_name (const char *name, size_t line, guint count, Remarks *remarks, GError **error)
{
  if (g_utf8_strlen (name, -1) > PLEAT_MAX_LABEL_LENGTH)
    return remarks_refuse (remarks, line, error,
                           _ ("this name is too long: the limit is %d characters"),
                           PLEAT_MAX_LABEL_LENGTH);
  return count < PLEAT_MAX_ITEMS ||
         remarks_refuse (remarks, line, error, _ ("too many items: the limit is %d"),
                         PLEAT_MAX_ITEMS);
}

GPtrArray *
name_list_read (const char *text, gsize length, Remarks *remarks, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Table table = open_table (text, length);
  gboolean may_be_heading = TRUE;

  while (table.at < table.end) {
    const size_t line = table.line;
    gboolean has_more = FALSE;
    g_autofree char *name = take_row (&table, &has_more);

    if (!*name && has_more)
      remarks_warn (remarks, line, "%s", _ ("skipped a row whose first cell is empty"));
    if (!*name || g_str_has_prefix (name, "# "))
      continue;
    if (has_more && names->len == 0 && name[strspn (name, "0123456789.")] == '\0')
      remarks_warn (remarks, line, "%s",
                    _ ("the first column holds a number, and was taken for the names"));
    if (!check_name (name, line, names->len, remarks, error))
      return NULL;
    if (may_be_heading && g_regex_match_simple (heading_pattern, name, G_REGEX_CASELESS, 0))
      remarks_warn (remarks, line, _ ("skipped the heading “%s”"), name);
    else
      g_ptr_array_add (names, g_strdup (skip_bullet (name)));
    may_be_heading = FALSE;
  }
  if (names->len > 0)
    return g_steal_pointer (&names);
  remarks_refuse (remarks, 1, error, "%s", _ ("there is no name in the first column"));
  return NULL;
}
