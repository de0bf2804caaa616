#include "format.h"

#include "../card-options.h"
#include "../messages.h"
#include "key-file.h"
#include "names.h"

#include <glib/gi18n.h>

/* Steps and creases go through the same parser as text files of sheets and strips. */
static PleatItem *
parse_item (const char *text, Part part, GError **error)
{
  return input_read_one (&(Input){ .text = text, .length = strlen (text), .is_typed = TRUE }, part,
                         error);
}

static gboolean
take_size (Group *group, int *rows, int *columns, GError **error)
{
  g_autofree char *size = group_take (group, "Size");

  if (pleat_size_parse (size, rows, columns))
    return TRUE;

  g_autofree char *found = quote_text (size);

  return input_refuse (error, _ ("expected a size, such as “Size=3 5”, but found %s"), found);
}

static PleatItem *
read_steps (Group *group, GError **error)
{
  int rows = 0;
  int columns = 0;

  if (!take_size (group, &rows, &columns, error))
    return NULL;

  if (MIN (rows, columns) < 1 || MAX (rows, columns) > PLEAT_MAX_SHEET_SIZE) {
    PleatProblem problem = { .status = PLEAT_ERROR_SHEET_SIZE };

    g_snprintf (problem.found, sizeof problem.found, "%d %d", rows, columns);

    g_autofree char *cause = problem_explain (&problem);

    input_refuse (error, "%s", cause);
    return NULL;
  }

  g_autofree char *steps = group_take (group, "Steps");
  size_t count = *steps && !g_str_has_suffix (steps, ";");

  for (const char *at = steps; *at; at++)
    count += *at == ';';

  g_autofree char *text =
      g_strdup_printf ("%d %d\n%zu\n%s", rows, columns, count, g_strdelimit (steps, ";", '\n'));

  return parse_item (text, PART_SHEETS, error);
}

static gboolean
take_name (Group *group, PleatModel *model, GError **error)
{
  g_autofree char *name = NULL;

  return group_take_text (group, "Name", &name, error) &&
         (pleat_model_set_name (model, name ? name : "") == PLEAT_OK ||
          input_refuse (error, _ ("a name is ordinary text of at most %d characters"),
                        PLEAT_MAX_LABEL_LENGTH));
}

static gboolean
take_paper (Group *group, PleatModel *model, GError **error)
{
  static const char *const kinds[] = { "grid", "plain", NULL };
  g_autofree char *kind = group_take (group, "Paper");
  int is_plain = FALSE;

  if (*kind && !parse_choice (kind, kinds, &is_plain, error))
    return FALSE;
  pleat_model_set_plain (model, is_plain);
  return TRUE;
}

static gboolean
take_colour (Group *group, PleatModel *model, PleatFace face, GError **error)
{
  g_autofree char *text = group_take (group, colour_key (face));
  int rgb = 0;

  if (!*text)
    return TRUE;
  if (!parse_rgb (text, &rgb, error))
    return FALSE;
  pleat_model_set_colour (model, face, (unsigned long) rgb);
  return TRUE;
}

static PleatItem *
read_model (Group *group, GError **error)
{
  g_autoptr (PleatItem) bare = read_steps (group, error);
  g_autoptr (PleatModel) model = bare ? pleat_item_copy_content (bare) : NULL;

  if (!model || !take_name (group, model, error) || !take_paper (group, model, error) ||
      !take_colour (group, model, PLEAT_FRONT, error) ||
      !take_colour (group, model, PLEAT_BACK, error))
    return NULL;
  return pleat_item_new (PART_SHEETS, g_steal_pointer (&model));
}

static PleatItem *
read_strip (Group *group, GError **error)
{
  g_autofree char *creases = group_take (group, "Creases");
  g_autoptr (PleatItem) open = parse_item (creases, PART_STRIPS, error);

  if (!open)
    return NULL;

  g_autoptr (PleatStrip) strip = pleat_item_copy_content (open);
  g_autofree char *folds = group_take (group, "Folds");
  g_auto (GStrv) positions = g_strsplit (folds, ",", PLEAT_MAX_CREASES + 1);

  for (char **text = positions; *text; text++) {
    guint64 position = 0;

    if (!g_ascii_string_to_unsigned (g_strstrip (*text), 10, 0, PLEAT_MAX_CREASES, &position,
                                     NULL) ||
        pleat_strip_fold (strip, position, NULL) != PLEAT_OK) {
      g_autofree char *found = quote_text (*text);

      input_refuse (error, _ ("expected the number of a crease that can be folded, but found %s"),
                    found);
      return NULL;
    }
  }
  return pleat_item_new (PART_STRIPS, g_steal_pointer (&strip));
}

static gboolean
take_holes (Group *group, PleatCard *card, GError **error)
{
  g_autofree char *holes = group_take (group, "Holes");
  int row = 0;
  int column = 0;

  for (const char *at = holes; *at; at++) {
    const gboolean is_hole = g_ascii_tolower (*at) == 'x';

    if (*at != ';' && *at != '-' && !is_hole)
      return input_refuse (error, _ ("expected “x” or “-” at row %d, column %d"), row + 1,
                           column + 1);
    if (is_hole && !pleat_card_has_place (card, row, column))
      return input_refuse (error, _ ("the card has no place for a hole at row %d, column %d"),
                           row + 1, column + 1);
    if (is_hole)
      expect_ok (pleat_card_set_hole (card, row, column, true));
    row += *at == ';';
    column = *at == ';' ? 0 : column + 1;
  }
  return TRUE;
}

static gboolean
take_blank_card (Group *group, PleatCard **card, GError **error)
{
  g_autofree char *name = group_take (group, "Stock");
  PleatStock stock = PLEAT_STOCK_GRID;
  int rows = 0;
  int columns = 0;

  if (!parse_stock (name, &stock, error) || !take_size (group, &rows, &columns, error))
    return FALSE;

  const PleatStatus status = pleat_card_new (stock, rows, columns, card);
  const PleatStockInfo *info = pleat_stock_get_info (stock);

  if (status == PLEAT_ERROR_CARD_SIZE)
    return input_refuse (error, _ ("this stock’s size is from %d × %d to %d × %d"),
                         info->rows.least, info->columns.least, info->rows.most,
                         info->columns.most);
  expect_ok (status);
  return check_card_can_be_drawn (*card, error);
}

static PleatItem *
read_card (Group *group, GError **error)
{
  g_autoptr (PleatCard) card = NULL;

  if (!take_blank_card (group, &card, error) || !take_holes (group, card, error))
    return NULL;
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    g_autofree char *value = NULL;

    if (!group_take_text (group, card_options[i].key, &value, error))
      return NULL;
    if (value && card_options[i].kind != OPTION_LABEL)
      g_strchomp (value);
    if (value && !card_option_apply (&card_options[i], card, value, error))
      return NULL;
  }
  return pleat_item_new (PART_CARDS, g_steal_pointer (&card));
}

static gboolean
read_head (Group *group, Contents *contents, GError **error)
{
  g_free (group_take (group, "Version"));
  for (Part part = 0; part < PART_COUNT; part++) {
    g_autofree char *number = group_take (group, part_word (part));
    const guint64 selected = g_ascii_strtoull (number, NULL, 10);

    contents->selected[part] = (guint) CLAMP (selected, 1, PLEAT_MAX_ITEMS) - 1;
  }
  return group_take_text (group, "Origin", &contents->origin, error) &&
         group_take_text (group, "Etag", &contents->etag, error);
}

static gboolean
read_group (Group *group, Contents *contents, GError **error)
{
  static PleatItem *(*const read[PART_COUNT]) (Group *, GError **) = {
    [PART_SHEETS] = read_model, [PART_STRIPS] = read_strip, [PART_CARDS] = read_card
  };
  const Part part = part_of_group (group->name);

  if (g_str_equal (group->name, HEAD_GROUP))
    return read_head (group, contents, error);
  if (part < PART_COUNT) {
    PleatItem *item = read[part](group, error);

    if (item)
      g_ptr_array_add (contents->items[part], item);
    return item != NULL;
  }

  g_autofree char *found = quote_text (group->name);

  return g_str_equal (group->name, END_GROUP) ||
         input_refuse (error, _ ("expected a sheet, a strip or a card, but found the group %s"),
                       found);
}

static gboolean
check_lacks_key (Group *group, const char *key, GError **error)
{
  return !group_has (group, key) ||
         input_refuse (error, _ ("the key “%s” needs a newer format: change “%s” to “%s”"), key,
                       "Version=1", "Version=2");
}

/* Refuses whatever version 1 lacks, or the file would open here and fail in a release that reads
 * only that version. The group's item has just been read, so it is the last of its part. */
static gboolean
check_is_version_1 (Group *group, const Contents *contents, GError **error)
{
  const char *const newer_keys[] = { "Etag", "Name", "Paper", colour_key (PLEAT_FRONT),
                                     colour_key (PLEAT_BACK) };
  const GPtrArray *sheets = contents->items[PART_SHEETS];
  const GPtrArray *cards = contents->items[PART_CARDS];

  if (group_has (group, "Steps") &&
      pleat_model_has_free_moves (pleat_item_get_model (sheets->pdata[sheets->len - 1])))
    return input_refuse (error, _ ("free steps need a newer format: change “%s” to “%s”"),
                         "Version=1", "Version=2");
  if (group_has (group, "Stock") && !stock_is_version_1 (pleat_card_get_stock (
                                        pleat_item_get_card (cards->pdata[cards->len - 1]))))
    return input_refuse (error, _ ("this stock needs a newer format: change “%s” to “%s”"),
                         "Version=1", "Version=2");
  for (gsize i = 0; i < G_N_ELEMENTS (newer_keys); i++)
    if (!check_lacks_key (group, newer_keys[i], error))
      return FALSE;
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (card_options[i].is_version_2 && !check_lacks_key (group, card_options[i].key, error))
      return FALSE;
  return TRUE;
}

static char *
take_line (Lines *lines)
{
  Slice line;

  return lines_take (lines, &line) ? g_strchomp (g_strndup (line.start, line.length))
                                   : g_strdup ("");
}

gboolean
input_is_document (const Input *input)
{
  Lines lines = lines_of (input);
  g_autofree char *first = take_line (&lines);

  return g_str_equal (first, "[" HEAD_GROUP "]");
}

/* This comes before any other check, because a later format may differ in any way after it. */
static gboolean
read_version (const Input *input, guint64 *version, GError **error)
{
  Lines lines = lines_of (input);

  g_free (take_line (&lines)); /* the heading */

  g_autofree char *line = take_line (&lines);
  g_auto (GStrv) words = g_strsplit (line, "=", 2);

  if (!input_is_document (input) || g_strv_length (words) != 2 ||
      !g_str_equal (g_strstrip (words[0]), "Version") ||
      !g_ascii_string_to_unsigned (g_strstrip (words[1]), 10, 1, G_MAXUINT, version, NULL))
    input_refuse (error, _ ("this is not a Pleat document, which starts with “%s” and “%s”"),
                  "[" HEAD_GROUP "]", "Version=1");
  else if (*version > FORMAT_VERSION)
    g_set_error (
        error, INPUT_ERROR, INPUT_ERROR_TOO_NEW,
        _ ("the document is from a newer Pleat: its format is version %u, and this one reads up to %d"),
        (guint) *version, FORMAT_VERSION);
  else
    return TRUE;
  input_locate_error (input, input_is_document (input) ? lines.line : 1, error);
  return FALSE;
}

/* Items are counted before any is made, because they can take far more memory than their text. */
static gboolean
check_counts (const GArray *groups, size_t *line, GError **error)
{
  guint counts[PART_COUNT] = { 0 };

  for (guint i = 0; i < groups->len; i++) {
    const Group *group = &g_array_index (groups, Group, i);
    const Part part = part_of_group (group->name);

    if (part < PART_COUNT && ++counts[part] > PLEAT_MAX_ITEMS) {
      *line = group->line;
      return input_refuse (error, _ ("too many items: the limit is %d"), PLEAT_MAX_ITEMS);
    }
  }
  return TRUE;
}

static GArray *
read_groups (const Input *input, GError **error)
{
  Lines lines = lines_of (input);
  g_autoptr (GArray) groups = key_file_read (&lines, error);

  if (groups && check_counts (groups, &lines.line, error)) {
    if (g_str_equal (g_array_index (groups, Group, groups->len - 1).name, END_GROUP))
      return g_steal_pointer (&groups);
    input_refuse (error, _ ("the document is cut short: expected “%s” at its end"),
                  "[" END_GROUP "]");
  }
  input_locate_error (input, lines.line, error);
  return NULL;
}

Contents *
contents_parse (const Input *input, GError **error)
{
  guint64 version = 0;

  if (!input_check_text (input, error) || !read_version (input, &version, error))
    return NULL;

  g_autoptr (GArray) groups = read_groups (input, error);
  g_autoptr (Contents) contents = contents_new ();

  if (!groups)
    return NULL;
  for (guint i = 0; i < groups->len; i++) {
    Group *group = &g_array_index (groups, Group, i);

    if (g_cancellable_set_error_if_cancelled (input->cancellable, error))
      return NULL;
    if (!read_group (group, contents, error) || !group_check_all_taken (group, error) ||
        (version == 1 && !check_is_version_1 (group, contents, error))) {
      input_locate_error (input, group->line_in_use, error);
      return NULL;
    }
  }
  return g_steal_pointer (&contents);
}
