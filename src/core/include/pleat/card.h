/* A card with rows and columns of places to punch, counted from 0 at the top left. */
#ifndef PLEAT_CARD_H
#define PLEAT_CARD_H

#include <pleat/common.h>

PLEAT_BEGIN_DECLS

typedef struct PleatCard PleatCard;

/* A grid card without holes. Its top left cell is cut off. Fails with PLEAT_ERROR_CARD_SIZE
 * outside 1 to PLEAT_MAX_CARD_SIZE. */
PLEAT_API PleatStatus pleat_card_new (int rows, int columns, PleatCard **card);
PLEAT_API PleatStatus pleat_card_copy (const PleatCard *card, PleatCard **copy);
PLEAT_API void pleat_card_free (PleatCard *card);

PLEAT_API int pleat_card_get_rows (const PleatCard *card);
PLEAT_API int pleat_card_get_columns (const PleatCard *card);

/* Keeps the holes that still fit. */
PLEAT_API PleatStatus pleat_card_resize (PleatCard *card, int rows, int columns);

/* Both take any row and column, and are false off the card. */
PLEAT_API bool pleat_card_has_place (const PleatCard *card, int row, int column);
PLEAT_API bool pleat_card_has_hole (const PleatCard *card, int row, int column);
PLEAT_API size_t pleat_card_count_holes (const PleatCard *card);

/* Punches or mends. Fails with PLEAT_ERROR_NO_SUCH_PLACE where the card has none. */
PLEAT_API PleatStatus pleat_card_set_hole (PleatCard *card, int row, int column, bool punched);

/* Mends every hole. */
PLEAT_API void pleat_card_clear (PleatCard *card);

/* Code Jam's drawing under the heading `Case #number:`, with `x` for a hole. */
PLEAT_API PleatStatus pleat_card_print (const PleatCard *card, size_t number, char **text);

PLEAT_END_DECLS

#endif
