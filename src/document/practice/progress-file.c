#include "progress-file.h"

#include "../card-options.h"
#include "../files.h"
#include "../format/key-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FILE_NAME "progress"
#define HEAD "Progress"
#define DAY "Day "
#define MISSED "Missed "

enum {
  VERSION = 1
};

static const char *const ladder_groups[LADDER_COUNT] = {
  [LADDER_OF_STRIPS] = "Ladder strip", [LADDER_OF_TARGETS] = "Ladder punch"
};

static void
write_stars (GKeyFile *file, const char *group, const Stars *stars)
{
  char digits[PLEAT_LADDER_LEVELS + 1] = "";

  for (int i = 0; i < PLEAT_LADDER_LEVELS; i++)
    digits[i] = (char) ('0' + stars->by_level[i]);
  if (stars_count (stars) > 0)
    g_key_file_set_value (file, group, "Stars", digits);
}

static void
write_kind (GKeyFile *file, const char *group, QuizKind kind)
{
  g_key_file_set_value (file, group, "Style", style_names[kind.style]);
  g_key_file_set_integer (file, group, "Level", kind.level);
}

char *
progress_print (const Progress *progress)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEAD, "Version", VERSION);
  write_kind (file, HEAD, progress->kind);
  for (guint i = 0; i < progress->days->len; i++) {
    const Day *day = &g_array_index (progress->days, Day, i);
    g_autofree char *group = g_strconcat (DAY, day->date, NULL);

    write_kind (file, group, day->kind);
    g_key_file_set_uint64 (file, group, "Answered", day->answered);
    g_key_file_set_uint64 (file, group, "Right", day->right);
    g_key_file_set_uint64 (file, group, "Seconds", day->seconds);
  }
  for (guint i = 0; i < progress->missed->len; i++) {
    const Miss *miss = &g_array_index (progress->missed, Miss, i);
    g_autofree char *group = g_strdup_printf (MISSED "%u", i + 1);
    g_autofree char *plan = NULL;

    expect_ok (pleat_model_print (miss->model, &plan));
    g_key_file_set_value (file, group, "Style", style_names[miss->style]);
    g_key_file_set_value (file, group, "Plan", g_strdelimit (plan, "\n", ';'));
  }
  for (LadderKind kind = 0; kind < LADDER_COUNT; kind++)
    write_stars (file, ladder_groups[kind], &progress->stars[kind]);

  g_autofree char *groups = g_key_file_to_data (file, NULL, NULL);

  return g_strconcat (groups, "\n[End]\n", NULL);
}

static gboolean
take_number (Group *group, const char *key, guint least, guint most, guint *number, GError **error)
{
  g_autofree char *text = group_take (group, key);
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    return input_refuse (error, _ ("expected “%s” to be a whole number from %u to %u"), key, least,
                         most);
  *number = (guint) value;
  return TRUE;
}

static gboolean
take_style (Group *group, PleatQuizStyle *style, GError **error)
{
  g_autofree char *name = group_take (group, "Style");
  int choice = 0;

  if (!parse_choice (name, style_names, &choice, error))
    return FALSE;
  *style = choice;
  return TRUE;
}

static gboolean
take_kind (Group *group, QuizKind *kind, GError **error)
{
  guint level = 0;

  if (!take_style (group, &kind->style, error) ||
      !take_number (group, "Level", 0, PLEAT_QUIZ_LEVELS, &level, error))
    return FALSE;
  kind->level = (int) level;
  return TRUE;
}

static gboolean
read_day (Group *group, Progress *progress, GError **error)
{
  Day day = { 0 };

  g_strlcpy (day.date, group->name + strlen (DAY), sizeof day.date);
  if (!take_kind (group, &day.kind, error) ||
      !take_number (group, "Answered", 1, G_MAXINT, &day.answered, error) ||
      !take_number (group, "Right", 0, day.answered, &day.right, error) ||
      !take_number (group, "Seconds", 0, G_MAXINT, &day.seconds, error))
    return FALSE;
  g_array_append_val (progress->days, day);
  return TRUE;
}

static gboolean
read_miss (Group *group, Progress *progress, GError **error)
{
  Miss miss = { 0 };

  if (!take_style (group, &miss.style, error))
    return FALSE;

  g_autofree char *plan = g_strdelimit (group_take (group, "Plan"), ";", '\n');
  g_autoptr (PleatItem) item = input_read_one (
      &(Input){ .text = plan, .length = strlen (plan), .is_typed = TRUE }, PART_SHEETS, error);

  if (!item)
    return FALSE;
  miss.model = pleat_item_copy_content (item);
  g_array_append_val (progress->missed, miss);
  return TRUE;
}

static gboolean
read_stars (Group *group, Stars *stars, GError **error)
{
  g_autofree char *digits = group_take (group, "Stars");

  if (strlen (digits) != PLEAT_LADDER_LEVELS || strspn (digits, "0123") != PLEAT_LADDER_LEVELS)
    return input_refuse (error, _ ("expected “%s” to be %d digits from 0 to %d"), "Stars",
                         PLEAT_LADDER_LEVELS, PLEAT_MOST_STARS);
  for (int i = 0; i < PLEAT_LADDER_LEVELS; i++)
    stars->by_level[i] = (guint8) g_ascii_digit_value (digits[i]);
  return TRUE;
}

static gboolean
read_group (Group *group, Progress *progress, GError **error)
{
  g_autofree char *found = quote_text (group->name);

  if (g_str_equal (group->name, HEAD))
    return take_number (group, "Version", VERSION, VERSION, &(guint){ 0 }, error) &&
           take_kind (group, &progress->kind, error);
  if (g_regex_match_simple ("^" DAY "[0-9]{4}-[0-9]{2}-[0-9]{2}$", group->name, 0, 0))
    return read_day (group, progress, error);
  if (g_str_has_prefix (group->name, MISSED))
    return read_miss (group, progress, error);
  for (LadderKind kind = 0; kind < LADDER_COUNT; kind++)
    if (g_str_equal (group->name, ladder_groups[kind]))
      return read_stars (group, &progress->stars[kind], error);
  return g_str_equal (group->name, "End") ||
         input_refuse (error, _ ("progress has no group %s"), found);
}

/* This comes before any other check, because a later format may differ in any way after it. */
static gboolean
check_start (const Input *input, GError **error)
{
  Lines lines = lines_of (input);
  Slice heading = { .start = "" };
  Slice second = { .start = "" };

  if (lines_take (&lines, &heading))
    lines_take (&lines, &second);

  g_autofree char *start = g_strdup_printf ("%.*s%.*s", (int) heading.length, heading.start,
                                            (int) second.length, second.start);
  const char expected[] = "[" HEAD "]Version=";

  if (!g_str_has_prefix (start, expected))
    return input_refuse (error, _ ("expected “%s” and “%s” at the start"), "[" HEAD "]",
                         "Version=1");
  if (g_ascii_strtoull (start + strlen (expected), NULL, 10) <= VERSION)
    return TRUE;
  g_set_error_literal (
      error, INPUT_ERROR, INPUT_ERROR_TOO_NEW,
      _ ("your progress was kept by a newer Pleat, so this one leaves it as it is"));
  return FALSE;
}

Progress *
progress_parse (const Input *input, GError **error)
{
  g_autoptr (Progress) progress = progress_new ();
  Lines lines = lines_of (input);

  if (!check_start (input, error)) {
    input_locate_error (input, 0, error);
    return NULL;
  }
  if (!input_check_text (input, error))
    return NULL;

  g_autoptr (GArray) groups = key_file_read (&lines, error);

  if (groups && !g_str_equal (g_array_index (groups, Group, groups->len - 1).name, "End")) {
    input_refuse (error, _ ("the file is cut short: expected “%s”"), "[End]");
    g_clear_pointer (&groups, g_array_unref);
  }
  if (!groups) {
    input_locate_error (input, lines.line, error);
    return NULL;
  }
  for (guint i = 0; i < groups->len; i++) {
    Group *group = &g_array_index (groups, Group, i);

    if (!read_group (group, progress, error) || !group_check_all_taken (group, error)) {
      input_locate_error (input, group->line_in_use, error);
      return NULL;
    }
  }
  return g_steal_pointer (&progress);
}

Progress *
progress_load (const char *folder, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = input_read_file (file, NULL, &failure);
  g_autofree char *aside = g_build_filename (folder, FILE_NAME "-damaged", NULL);
  Progress *progress = bytes ? progress_parse (&(Input){ .text = g_bytes_get_data (bytes, NULL),
                                                         .length = g_bytes_get_size (bytes) },
                                               &failure)
                             : NULL;

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return progress_new ();
  if (g_error_matches (failure, INPUT_ERROR, INPUT_ERROR_INVALID))
    file_set_aside (g_file_peek_path (file), aside, "", failure->message, error);
  else if (failure)
    g_propagate_error (error, g_steal_pointer (&failure));
  return progress;
}

gboolean
progress_update (const char *folder, void (*change) (Progress *progress, gpointer data),
                 gpointer data, GError **error)
{
  g_autoptr (Progress) progress = progress_load (folder, error);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);

  if (!progress)
    return FALSE;
  change (progress, data);

  char *text = progress_print (progress);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_mkdir_with_parents (folder, 0700);
  return file_replace (path, bytes, error);
}
