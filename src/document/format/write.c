#include "format.h"

#include "../card-options.h"
#include "names.h"

/* Called wherever something is written that version 1 does not have. */
static void
require_version_2 (GKeyFile *file)
{
  g_key_file_set_integer (file, HEAD_GROUP, "Version", 2);
}

static void
set_size (GKeyFile *file, const char *group, int rows, int columns)
{
  g_autofree char *size = g_strdup_printf ("%d %d", rows, columns);

  g_key_file_set_value (file, group, "Size", size);
}

/* Returns whether it wrote a colour. Grid paper leaves out the usual ones. Plain paper always
 * writes both, so that it looks the same even if a later release has other defaults. */
static gboolean
write_colours (GKeyFile *file, const char *group, const PleatModel *model)
{
  g_autoptr (PleatModel) usual = NULL;
  gboolean any = FALSE;

  expect_ok (pleat_model_new (1, 1, &usual));
  for (PleatFace face = PLEAT_FRONT; face <= PLEAT_BACK; face++) {
    const unsigned long colour = pleat_model_get_colour (model, face);

    if (pleat_model_is_plain (model) || colour != pleat_model_get_colour (usual, face)) {
      g_autofree char *text = g_strdup_printf ("#%06lx", colour);

      g_key_file_set_value (file, group, colour_key (face), text);
      any = TRUE;
    }
  }
  return any;
}

static void
write_model (GKeyFile *file, const char *group, const PleatModel *model)
{
  const char *name = pleat_model_get_name (model);
  g_autoptr (GString) steps = g_string_new (NULL);

  for (size_t i = 0; i < pleat_model_count_moves (model); i++) {
    g_autofree char *step = NULL;

    expect_ok (pleat_move_print (pleat_model_get_move (model, i), &step));
    g_string_append_c (g_string_append (steps, step), ';');
  }
  set_size (file, group, pleat_model_get_rows (model), pleat_model_get_columns (model));
  if (steps->len > 0)
    g_key_file_set_value (file, group, "Steps", steps->str);
  if (*name)
    g_key_file_set_string (file, group, "Name", name);
  if (pleat_model_is_plain (model))
    g_key_file_set_value (file, group, "Paper", "plain");
  if (write_colours (file, group, model) || *name || pleat_model_is_plain (model) ||
      pleat_model_has_free_moves (model))
    require_version_2 (file);
}

static void
write_strip (GKeyFile *file, const char *group, const PleatStrip *strip)
{
  g_autofree char *creases = NULL;
  g_autofree char *folds = NULL;

  expect_ok (pleat_strip_print_creases (strip, &creases));
  expect_ok (pleat_strip_print_folds (strip, &folds));
  g_key_file_set_value (file, group, "Creases", g_strchomp (creases));
  if (pleat_strip_count_folds (strip) > 0)
    g_key_file_set_value (file, group, "Folds", g_strchomp (folds));
}

/* Rows stop at their last hole, which keeps a long deck within the limit for a file. */
static void
write_holes (GKeyFile *file, const char *group, const PleatCard *card)
{
  const PleatCardArea area = pleat_card_find_holes (card);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int row = 0; row < area.row + area.rows; row++) {
    int end = area.column + area.columns;

    while (end > 0 && !pleat_card_has_hole (card, row, end - 1))
      end--;
    for (int column = 0; column < end; column++)
      g_string_append_c (rows, pleat_card_has_hole (card, row, column) ? 'x' : '-');
    g_string_append_c (rows, ';');
  }
  if (rows->len > 0)
    g_key_file_set_value (file, group, "Holes", rows->str);
}

static void
write_card (GKeyFile *file, const char *group, const PleatCard *card)
{
  g_key_file_set_value (file, group, "Stock",
                        pleat_stock_get_info (pleat_card_get_stock (card))->name);
  set_size (file, group, pleat_card_get_rows (card), pleat_card_get_columns (card));
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    g_autofree char *value = card_option_print (&card_options[i], card);

    if (value)
      g_key_file_set_string (file, group, card_options[i].key, value);
    if (value && card_options[i].is_version_2)
      require_version_2 (file);
  }
  if (!stock_is_version_1 (pleat_card_get_stock (card)))
    require_version_2 (file);
  write_holes (file, group, card);
}

static void
write_item (GKeyFile *file, PleatItem *item, guint number)
{
  const Part part = pleat_item_get_part (item);
  g_autofree char *group = g_strdup_printf ("%s %u", part_word (part), number);

  if (part == PART_SHEETS)
    write_model (file, group, pleat_item_get_model (item));
  else if (part == PART_STRIPS)
    write_strip (file, group, pleat_item_get_strip (item));
  else
    write_card (file, group, pleat_item_get_card (item));
}

char *
contents_print (const Contents *contents)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEAD_GROUP, "Version", 1);
  if (contents->origin)
    g_key_file_set_string (file, HEAD_GROUP, "Origin", contents->origin);
  if (contents->etag) {
    require_version_2 (file);
    g_key_file_set_string (file, HEAD_GROUP, "Etag", contents->etag);
  }
  for (Part part = 0; part < PART_COUNT; part++) {
    if (contents->selected[part] > 0)
      g_key_file_set_uint64 (file, HEAD_GROUP, part_word (part), contents->selected[part] + 1);
    for (guint i = 0; i < contents->items[part]->len; i++)
      write_item (file, contents->items[part]->pdata[i], i + 1);
  }

  g_autofree char *groups = g_key_file_to_data (file, NULL, NULL);

  return g_strconcat (groups, "\n[" END_GROUP "]\n", NULL);
}
