#include "key-file.h"

#include "../messages.h"
#include "byte-order-mark.h"

#include <glib/gi18n.h>

enum {
  MOST_GROUPS = PART_COUNT * PLEAT_MAX_ITEMS + 2,
  MOST_KEYS = 20,
};

static char *
slice_copy (Slice slice)
{
  return g_strndup (slice.start, slice.length);
}

static gboolean
slices_are_equal (Slice a, Slice b)
{
  return a.length == b.length && memcmp (a.start, b.start, a.length) == 0;
}

static Slice
trim_start (Slice slice)
{
  while (slice.length > 0 && g_ascii_isspace (*slice.start))
    slice = (Slice){ .start = slice.start + 1, .length = slice.length - 1 };
  return slice;
}

static Slice
trim_end (Slice slice, const char *blanks)
{
  while (slice.length > 0 && strchr (blanks, slice.start[slice.length - 1]))
    slice.length--;
  return slice;
}

Lines
lines_of (const Input *input)
{
  const char *text = input->text ? input->text : "";

  return (Lines){ .at = text + measure_byte_order_mark (text, input->length),
                  .end = text + input->length };
}

gboolean
lines_take (Lines *lines, Slice *line)
{
  while (lines->at < lines->end) {
    const char *newline = memchr (lines->at, '\n', lines->end - lines->at);

    *line = trim_start (
        (Slice){ .start = lines->at, .length = (newline ? newline : lines->end) - lines->at });
    lines->at = newline ? newline + 1 : lines->end;
    lines->line++;
    if (line->length > 0 && *line->start != '#') {
      line->length -= line->start[line->length - 1] == '\r';
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_name (Slice name)
{
  for (gsize i = 0; i < name.length; i++)
    if (name.start[i] == '[' || name.start[i] == ']' || g_ascii_iscntrl (name.start[i]))
      return FALSE;
  return name.length > 0;
}

static gboolean
parse_heading (Slice line, Slice *name)
{
  if (line.length < 2 || *line.start != '[' || line.start[line.length - 1] != ']')
    return FALSE;
  *name = (Slice){ .start = line.start + 1, .length = line.length - 2 };
  return is_name (*name);
}

static gboolean
parse_entry (Slice line, Entry *entry)
{
  const char *equals = memchr (line.start, '=', line.length);

  if (!equals)
    return FALSE;
  entry->key = trim_end ((Slice){ .start = line.start, .length = equals - line.start }, " \t\r\f");
  entry->value =
      trim_start ((Slice){ .start = equals + 1, .length = line.start + line.length - equals - 1 });
  return is_name (entry->key);
}

static char *
quote_slice (Slice slice)
{
  g_autofree char *text = slice_copy (slice);

  return quote_text (text);
}

static gboolean
check_new_name (Slice name, gboolean is_repeated, guint count, guint most, GError **error)
{
  if (!is_repeated && count < most)
    return TRUE;

  g_autofree char *found = quote_slice (name);

  if (is_repeated)
    return input_refuse (error, _ ("%s appears twice"), found);
  return input_refuse (error, _ ("%s is one too many: the limit is %u"), found, most);
}

static Entry *
find_entry (const Group *group, Slice key)
{
  for (guint i = 0; i < group->entries->len; i++)
    if (slices_are_equal (g_array_index (group->entries, Entry, i).key, key))
      return &g_array_index (group->entries, Entry, i);
  return NULL;
}

static void
clear_group (gpointer data)
{
  Group *group = data;

  g_free (group->name);
  g_array_unref (group->entries);
}

static gboolean
add_line (GArray *groups, GHashTable *names, Slice line, size_t number, GError **error)
{
  const Slice trimmed = trim_end (line, " \t");
  Entry entry = { .line = number };
  Slice name;

  if (parse_heading (trimmed, &name)) {
    const Group group = { .name = slice_copy (name),
                          .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
                          .line = number,
                          .line_in_use = number };

    g_array_append_val (groups, group);
    return check_new_name (trimmed, !g_hash_table_add (names, group.name), groups->len - 1,
                           MOST_GROUPS, error);
  }
  if (groups->len > 0 && parse_entry (line, &entry)) {
    const Group *group = &g_array_index (groups, Group, groups->len - 1);
    const gboolean is_repeated = find_entry (group, entry.key) != NULL;

    g_array_append_val (group->entries, entry);
    return check_new_name (entry.key, is_repeated, group->entries->len - 1, MOST_KEYS, error);
  }

  g_autofree char *found = quote_slice (trimmed);

  return input_refuse (error, _ ("expected “[Group]” or “Key=value”, but found %s"), found);
}

GArray *
key_file_read (Lines *lines, GError **error)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Group));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  g_array_set_clear_func (groups, clear_group);
  for (Slice line; lines_take (lines, &line);)
    if (!add_line (groups, names, line, lines->line, error))
      return NULL;
  return g_steal_pointer (&groups);
}

static char *
take_value (Group *group, const char *key)
{
  Entry *entry = find_entry (group, (Slice){ .start = key, .length = strlen (key) });

  group->line_in_use = entry ? entry->line : group->line;
  if (!entry)
    return NULL;
  entry->was_taken = TRUE;
  return slice_copy (entry->value);
}

gboolean
group_has (Group *group, const char *key)
{
  const Entry *entry = find_entry (group, (Slice){ .start = key, .length = strlen (key) });

  if (entry)
    group->line_in_use = entry->line;
  return entry != NULL;
}

char *
group_take (Group *group, const char *key)
{
  char *value = take_value (group, key);

  return value ? g_strchomp (value) : g_strdup ("");
}

gboolean
group_take_text (Group *group, const char *key, char **text, GError **error)
{
  static const char escapes[] = "\\nrts";
  static const char meanings[] = "\\\n\r\t ";
  g_autofree char *value = take_value (group, key);
  char *end = value;

  if (!value)
    return TRUE;
  for (const char *at = value; *at; at++) {
    if (*at != '\\') {
      *end++ = *at;
      continue;
    }

    const char *escape = *++at ? strchr (escapes, *at) : NULL;

    if (!escape)
      return input_refuse (error, "%s", _ ("a backslash must be written twice"));
    *end++ = meanings[escape - escapes];
  }
  *end = '\0';
  *text = g_steal_pointer (&value);
  return TRUE;
}

gboolean
group_check_all_taken (Group *group, GError **error)
{
  for (guint i = 0; i < group->entries->len; i++) {
    const Entry *entry = &g_array_index (group->entries, Entry, i);

    if (!entry->was_taken) {
      g_autofree char *found = quote_slice (entry->key);

      group->line_in_use = entry->line;
      return input_refuse (error, _ ("the key %s does not belong here"), found);
    }
  }
  return TRUE;
}
