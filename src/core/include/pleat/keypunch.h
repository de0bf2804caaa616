/* IBM cards as a keypunch sees them: columns that spell characters, and sequence numbers.
 *
 * A column's holes are 12 bits. Row 12 is 0x800, 11 is 0x400, 0 is 0x200, and so on to 9, which is
 * 0x001. The functions that take a card need one whose stock has PLEAT_CAN_SPELL. */
#ifndef PLEAT_KEYPUNCH_H
#define PLEAT_KEYPUNCH_H

#include <pleat/card.h>

PLEAT_BEGIN_DECLS

#define PLEAT_DECK_ROWS 12
#define PLEAT_DECK_COLUMNS 80
#define PLEAT_SEQUENCE_COLUMN 72 /* from 0: the first of the last eight */

/* The values of PLEAT_CARD_CODE. Later releases add to it at the end. */
typedef enum {
  PLEAT_CODE_029,
  PLEAT_CODE_026,
  PLEAT_CODE_1401,
  PLEAT_CODE_EBCDIC,
} PleatCode;

/* Such as "IBM 029", in static storage. */
PLEAT_API const char *pleat_code_get_title (PleatCode code);

/* Finds the holes for the character that the UTF-8 text starts with, and returns its length in
 * bytes. Lower case is raised. It returns 0 if the code has no such key, or `length` is 0. */
PLEAT_API size_t pleat_code_punch (PleatCode code, const char *text, size_t length,
                                   unsigned *holes);

/* The character that the code prints for the holes, in static storage, or NULL. EBCDIC reads lower
 * case too, although no key punches it. */
PLEAT_API const char *pleat_code_read (PleatCode code, unsigned holes);

/* What a row is called: 12 for the top one, then 11, and 0 to 9. */
PLEAT_API int pleat_deck_get_row_name (int row);

/* Each of the 256 bytes has holes of its own. */
PLEAT_API unsigned pleat_ebcdic_get_holes (unsigned char byte);

PLEAT_API unsigned pleat_card_get_column (const PleatCard *card, int column);
PLEAT_API PleatStatus pleat_card_set_column (PleatCard *card, int column, unsigned holes);

/* The card as a line of a text deck in that code, which a reader makes the same holes of. Where the
 * code cannot spell it, that is `~raw` and four octal digits a column. */
PLEAT_API PleatStatus pleat_card_print_line (const PleatCard *card, PleatCode code, char **text);

/* Insert moves the columns from this one on to the right, and Remove closes them up. Both leave a
 * sequence number alone, unless Remove is given a column of it. Insert fails with
 * PLEAT_ERROR_CARD_FULL where holes would be pushed off the card or into the number. */
PLEAT_API PleatStatus pleat_card_insert_column (PleatCard *card, int column, unsigned holes);
PLEAT_API void pleat_card_remove_column (PleatCard *card, int column);

/* Whether the last eight columns hold a number that ends in the last, after at most one word. */
PLEAT_API bool pleat_card_has_sequence (const PleatCard *card);

/* Of two cards that have one: by the label before the last digits, and then by their value. The
 * result is as strcmp's. */
PLEAT_API int pleat_card_compare_sequences (const PleatCard *card, const PleatCard *other);

/* Fills the last eight columns with the label and the number, with zeros between. It fails with
 * PLEAT_ERROR_ARGUMENT unless the label is letters and digits and both fit, and with
 * PLEAT_ERROR_CARD_FULL if the columns hold something else than a sequence number. */
PLEAT_API PleatStatus pleat_card_set_sequence (PleatCard *card, const char *label,
                                               unsigned long number);

PLEAT_END_DECLS

#endif
