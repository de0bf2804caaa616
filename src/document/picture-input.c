#include "picture-input.h"

#include "chart/picture-chart.h"
#include "chart/picture-file.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIDE = 900
};

gboolean
input_is_picture (const Input *input)
{
  return !input->is_typed && picture_kind_is_read (file_kind_detect (input->text, input->length));
}

static int
get_most_columns (const PictureSource *source)
{
  return pleat_stock_get_info (source->stock)->columns.most;
}

gboolean
picture_source_fits (const PictureSource *source)
{
  return source->picture->width <= get_most_columns (source);
}

static Picture *
make_thumbnail (const Picture *picture, PictureArea area)
{
  const double scale = (double) THUMBNAIL_SIDE / MAX (area.width, area.height);
  const PictureGrid grid = { .area = area,
                             .rows = (int) MAX (area.height * scale, 1),
                             .columns = (int) MAX (area.width * scale, 1) };

  return picture_sample (picture, &grid);
}

gboolean
picture_source_read (PictureSource *source, const Input *input, GError **error)
{
  if (input->length > PLEAT_MAX_TEXT_BYTES)
    return input_refuse (error, _ ("the picture is too large: the limit for a file is %d MiB"),
                         PLEAT_MAX_TEXT_BYTES >> 20);
  source->stock = input->stock;
  source->picture = picture_decode (input->text, input->length, input->cancellable, error);
  if (!source->picture)
    return FALSE;
  source->grid = picture_source_fits (source) ? picture_get_pixel_grid (source->picture)
                                              : picture_find_chart (source->picture);
  source->thumbnail = make_thumbnail (source->picture, source->grid.area);
  return !g_cancellable_set_error_if_cancelled (input->cancellable, error);
}

PictureSource
picture_source_copy (const PictureSource *source)
{
  picture_ref (source->picture);
  picture_ref (source->thumbnail);
  return *source;
}

void
picture_source_clear (PictureSource *source)
{
  g_clear_pointer (&source->picture, picture_unref);
  g_clear_pointer (&source->thumbnail, picture_unref);
}

char *
picture_source_describe (const PictureSource *source)
{
  const PictureGrid *grid = &source->grid;

  if (!grid->is_chart)
    return g_strdup_printf (_ ("the picture is %d pixels wide and %d high"), grid->columns,
                            grid->rows);
  return g_strdup_printf (
      _ ("took the picture for an enlarged chart, %d stitches wide and %d high"), grid->columns,
      grid->rows);
}

Picture *
picture_source_sample (const PictureSource *source, const PictureGrid *grid, GError **error)
{
  const int most = pleat_stock_get_info (source->stock)->rows.most;

  if (grid->rows <= most)
    return picture_sample (source->picture, grid);
  input_refuse (error, _ ("the picture would take %d rows: the limit for a knitting card is %d"),
                grid->rows, most);
  return NULL;
}

static void
warn (const Input *input, const char *cause)
{
  const Remarks remarks = input_get_remarks (input);

  remarks_warn (&remarks, 0, "%s", cause);
}

PleatCard *
card_of_stitches (const Input *input, const Picture *stitches, int threshold)
{
  const int columns = pleat_stock_get_info (input->stock)->columns.most;
  const GreyRange range = picture_find_range (stitches);
  g_autoptr (PleatMotif) motif = NULL;
  PleatCard *card = NULL;

  expect_ok (picture_to_motif (stitches, threshold, &motif));
  if (input->picture.inverts)
    pleat_motif_invert (motif);
  expect_ok (pleat_card_new (input->stock, stitches->height, columns, &card));
  expect_ok (pleat_card_set_motif (card, motif));
  if (input->like)
    pleat_card_copy_settings (card, input->like);
  if (range.darkest < range.lightest && grey_range_is_one_colour (range, threshold))
    warn (input, _ ("at this threshold the picture comes out all one colour"));
  if (columns % stitches->width != 0 && !input->repeats_later) {
    g_autofree char *cause =
        problem_explain (&(PleatProblem){ .status = PLEAT_WARNING_MOTIF_NOT_REPEATED,
                                          .expected = columns,
                                          .actual = stitches->width });

    warn (input, cause);
  }
  return card;
}

static gboolean
choose_grid (const PictureSource *source, const Input *input, PictureGrid *grid, GError **error)
{
  const int most = get_most_columns (source);
  const int width = input->picture.width > 0 ? (int) input->picture.width : source->grid.columns;
  g_autofree char *description = picture_source_describe (source);

  if (width > most)
    return input_refuse (
        error, _ ("%s, but the card holds %d stitches: give “--width N” to scale it to N stitches"),
        description, most);
  if (source->grid.is_chart)
    warn (input, description);
  *grid = picture_grid_with_columns (&source->grid, width);
  return TRUE;
}

static int
choose_threshold (const Input *input, const Picture *stitches)
{
  if (input->picture.threshold > 0)
    return (int) input->picture.threshold;

  const int threshold = picture_suggest_threshold (stitches);
  g_autofree char *cause = g_strdup_printf (
      _ ("a threshold of %d%% would make the picture all one colour, so %d%% is used"),
      PICTURE_USUAL_THRESHOLD, threshold);

  if (threshold != PICTURE_USUAL_THRESHOLD)
    warn (input, cause);
  return threshold;
}

GPtrArray *
picture_source_make_items (const PictureSource *source, const Input *input, GError **error)
{
  PictureGrid grid = { 0 };

  if (!choose_grid (source, input, &grid, error))
    return NULL;

  g_autoptr (Picture) stitches = picture_source_sample (source, &grid, error);

  if (!stitches)
    return NULL;

  PleatCard *card = card_of_stitches (input, stitches, choose_threshold (input, stitches));
  GPtrArray *items = item_array_new ();

  g_ptr_array_add (items, pleat_item_new (PART_CARDS, card));
  return items;
}

GPtrArray *
input_read_picture (const Input *input, GError **error)
{
  g_auto (PictureSource) source = { 0 };
  GPtrArray *items = picture_source_read (&source, input, error)
                         ? picture_source_make_items (&source, input, error)
                         : NULL;

  if (!items)
    input_locate_error (input, 0, error);
  return items;
}
