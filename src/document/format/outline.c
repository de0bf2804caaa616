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

/* It trims only what GKeyFile allows after a heading. */
static char *
copy_trimmed (const char *start, const char *end)
{
  end -= end[-1] == '\r';
  while (end[-1] == ' ' || end[-1] == '\t')
    end--;
  return g_strndup (start, end - start);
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
      return copy_trimmed (start, newline ? newline : lines->end);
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

/* What GKeyFile takes as the name of a group or a key. It would report others without a line. */
static gboolean
is_name (const char *start, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (start[i] == '[' || start[i] == ']' || g_ascii_iscntrl (start[i]))
      return FALSE;
  return length > 0;
}

static gboolean
is_heading (const char *line)
{
  return *line == '[' && g_str_has_suffix (line, "]") && is_name (line + 1, strlen (line) - 2);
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
    return input_refuse (error, _ ("%s appears twice"), found);
  return input_refuse (error, _ ("%s is one too many: the limit is %u"), found, most);
}

gboolean
refuse_key (const char *key, GError **error)
{
  g_autofree char *found = quote_text (key);

  return input_refuse (error, _ ("the key %s does not belong here"), found);
}

/* Items are counted before any is made, because they can take far more memory than their text. */
static gboolean
count_item (const char *heading, guint counts[PART_COUNT], GError **error)
{
  const Part part = part_of_group (heading + 1);

  return part == PART_COUNT || ++counts[part] <= PLEAT_MAX_ITEMS ||
         input_refuse (error, _ ("too many items: the limit is %d"), PLEAT_MAX_ITEMS);
}

GArray *
outline_groups (const Input *input, GError **error)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Lines));
  g_autoptr (GHashTable) headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Lines lines = lines_of (input);
  guint counts[PART_COUNT] = { 0 };
  gboolean is_sound = TRUE;

  for (char *line; is_sound && (line = lines_take (&lines)); g_free (line)) {
    if (is_heading (line)) {
      is_sound = count_item (line, counts, error) && add_name (headings, line, MOST_GROUPS, error);
      g_array_append_val (groups, lines);
      g_hash_table_remove_all (keys);
    } else if (keep_key (line) && is_name (line, strlen (line))) {
      /* GKeyFile would act on this key. */
      is_sound = g_str_equal (line, "Encoding") ? refuse_key (line, error)
                                                : add_name (keys, line, MOST_KEYS, error);
    } else {
      g_autofree char *found = quote_text (line);

      is_sound = input_refuse (error, _ ("expected “[Group]” or “Key=value”, but found %s"), found);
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
