/* Pictures from outside, on their way to becoming knitting cards. */
#pragma once

#include "chart/picture.h"
#include "input.h"

/* A decoded picture, and what it was taken for. */
typedef struct {
  Picture *picture;
  Picture *thumbnail; /* of the grid's area */
  PictureGrid grid;   /* the cells of an enlarged chart, or else the pixels */
  PleatStock stock;
} PictureSource;

/* Whether it is a picture of a kind that is read. */
gboolean input_is_picture (const Input *input);

/* One card, as the input's wishes ask. A picture that is wider than the stock and no chart needs
 * a width among them. */
GPtrArray *input_read_picture (const Input *input, GError **error);

/* The steps of that follow, for the window, which asks the user between them. */
gboolean picture_source_read (PictureSource *source, const Input *input, GError **error);
GPtrArray *picture_source_make_items (const PictureSource *source, const Input *input,
                                      GError **error);
PictureSource picture_source_copy (const PictureSource *source);
void picture_source_clear (PictureSource *source);

/* Whether the stock holds it at a stitch a pixel. */
gboolean picture_source_fits (const PictureSource *source);

/* What it was taken for, without a capital or a full stop. */
char *picture_source_describe (const PictureSource *source);

/* The grey of each stitch. It fails if there are more rows than a card holds. */
Picture *picture_source_sample (const PictureSource *source, const PictureGrid *grid,
                                GError **error);

/* There must be no more stitches than the input's stock holds. */
PleatCard *card_of_stitches (const Input *input, const Picture *stitches, int threshold);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PictureSource, picture_source_clear)
