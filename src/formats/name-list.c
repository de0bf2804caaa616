#include "name-list.h"

#include <glib/gi18n.h>
#include <pleat/common.h>

/* In the languages that Pleat speaks, whichever is in use, so that a file always reads the same. */
static const char heading_pattern[] =
    "^((first|given|last|full|family|pupil|student|child)(['’]s)?[ _]?)?names?$|"
    "^(surname|pupil|student|child|kind|vorname|nachname|schüler(in)?|name[nr]?)$|"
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

/* A spreadsheet writes no space after its commas, so "Smith, Jo" in a list stays one name. */
static char
find_delimiter (const char *at, const char *end)
{
  gboolean is_quoted = FALSE;
  char found = '\0';

  for (; at < end; at++) {
    is_quoted ^= *at == '"';
    if (is_quoted)
      continue;
    if (*at == '\t')
      return *at;
    if (!found && (*at == ',' || *at == ';') && (at + 1 == end || at[1] != ' '))
      found = *at;
  }
  return found;
}

/* Takes a cell in quotation marks, inside which a mark is doubled. Anything else is left alone, as
 * the start of `"Bo" Lee` is. */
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

/* With one space for each run of blanks and control characters, and none at the ends. */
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

static char *
take_row (Table *table)
{
  g_autofree char *first = take_cell (table);

  while (!is_line_end (table)) {
    table->at++;
    g_free (take_cell (table));
  }
  table->at += table->at < table->end && *table->at == '\r';
  table->at += table->at < table->end && *table->at == '\n';
  table->line++;
  return tidy (first);
}

static gboolean
skip_start (Table *table, const char *start)
{
  const gsize length = strlen (start);
  const gboolean is_there = (gsize) (table->end - table->at) >= length &&
                            g_ascii_strncasecmp (table->at, start, length) == 0;

  table->at += is_there ? length : 0;
  return is_there;
}

static Table
open_table (const char *text, gsize length)
{
  Table table = { .at = text, .end = text + length, .line = 1 };

  skip_start (&table, "\xef\xbb\xbf");
  table.delimiter = find_delimiter (table.at, table.end);
  /* Files that are meant for Excel may name their delimiter on the first line. */
  if (skip_start (&table, "sep="))
    g_free (take_row (&table));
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
    g_autofree char *name = take_row (&table);

    if (!*name)
      continue;
    if (!check_name (name, line, names->len, remarks, error))
      return NULL;
    if (may_be_heading && g_regex_match_simple (heading_pattern, name, G_REGEX_CASELESS, 0))
      remarks_warn (remarks, line, _ ("skipped the heading “%s”"), name);
    else
      g_ptr_array_add (names, g_steal_pointer (&name));
    may_be_heading = FALSE;
  }
  if (names->len > 0)
    return g_steal_pointer (&names);
  remarks_refuse (remarks, 1, error, "%s", _ ("there is no name in the first column"));
  return NULL;
}
