#include "outline.h"

#include "../messages.h"

#include <glib/gi18n.h>

enum {
  MOST_GROUPS = PART_COUNT * PLEAT_MAX_ITEMS + 2,
  MOST_KEYS = 10,
};

Lines
lines_of (const Input *input)
{
  static const char mark[] = "\xef\xbb\xbf";
  const char *text = input->text ? input->text : "";
  const gsize skipped =
      input->length >= strlen (mark) && memcmp (text, mark, strlen (mark)) == 0 ? strlen (mark) : 0;

  return (Lines){ text + skipped, text + input->length };
}

char *
lines_take (Lines *lines)
{
  while (lines->at < lines->end) {
    const char *start = lines->at;
    const char *newline = memchr (start, '\n', lines->end - start);

    lines->at = newline ? newline + 1 : lines->end;
    lines->line++;
    while (start < lines->at && g_ascii_isspace (*start))
      start++;
    if (start < lines->at && *start != '#')
      return g_strchomp (g_strndup (start, lines->at - start));
  }
  return NULL;
}

gboolean
input_is_document (const Input *input)
{
  Lines lines = lines_of (input);
  g_autofree char *first = lines_take (&lines);

  return g_strcmp0 (first, "[" HEAD_GROUP "]") == 0;
}

/* Cuts a line down to its key. */
static gboolean
keep_key (char *line)
{
  char *equals = strchr (line, '=');

  if (!equals || equals == line)
    return FALSE;
  *equals = '\0';
  g_strchomp (line);
  return TRUE;
}

static gboolean
add_name (GHashTable *names, const char *name, guint most, GError **error)
{
  if (g_hash_table_size (names) < most && g_hash_table_add (names, g_strdup (name)))
    return TRUE;

  g_autofree char *found = quote_text (name);

  if (g_hash_table_contains (names, name))
    return input_refuse (error, _("%s appears twice"), found);
  return input_refuse (error, _("%s is one too many: the limit is %u"), found, most);
}

GArray *
outline_groups (const Input *input, GError **error)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Lines));
  g_autoptr (GHashTable) headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Lines lines = lines_of (input);
  gboolean is_sound = TRUE;

  for (char *line; is_sound && (line = lines_take (&lines)); g_free (line)) {
    if (*line == '[' && g_str_has_suffix (line, "]")) {
      is_sound = add_name (headings, line, MOST_GROUPS, error);
      g_array_append_val (groups, lines);
      g_hash_table_remove_all (keys);
    } else if (keep_key (line) && !strchr (line, '[')) {
      is_sound = add_name (keys, line, MOST_KEYS, error);
    } else {
      g_autofree char *found = quote_text (line);

      is_sound = input_refuse (error, _("expected “[Group]” or “Key=value”, but found %s"), found);
    }
  }
  if (!is_sound)
    input_locate_error (input, lines.line, error);
  return is_sound ? g_steal_pointer (&groups) : NULL;
}

size_t
outline_find_key (Lines group, const char *key)
{
  const size_t heading = group.line;

  while (key) {
    g_autofree char *line = lines_take (&group);

    if (!line || !keep_key (line))
      break;
    if (g_str_equal (line, key))
      return group.line;
  }
  return heading;
}
