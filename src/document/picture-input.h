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

/* One card, made as `input->picture` asks. That must give a width if the picture has more pixels
 * across than the card has stitches, unless it is an enlarged chart that fits. */
GPtrArray *input_read_picture (const Input *input, GError **error);

/* The window takes the steps of input_read_picture one by one, to ask the user in between. */
gboolean picture_source_read (PictureSource *source, const Input *input, GError **error);
GPtrArray *picture_source_make_items (const PictureSource *source, const Input *input,
                                      GError **error);
PictureSource picture_source_copy (const PictureSource *source);
void picture_source_clear (PictureSource *source);

/* Whether the stock holds it at a stitch a pixel. */
gboolean picture_source_fits (const PictureSource *source);

/* Says whether the picture was read as a chart, and its size, without a capital or a full stop. */
char *picture_source_describe (const PictureSource *source);

/* The grey of each stitch. It fails if there are more rows than a card holds. */
Picture *picture_source_sample (const PictureSource *source, const PictureGrid *grid,
                                GError **error);

/* A card with a hole for each pixel of `stitches` that is darker than the threshold. The pixels
 * must fit on the input's stock. */
PleatCard *card_of_stitches (const Input *input, const Picture *stitches, int threshold);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PictureSource, picture_source_clear)
