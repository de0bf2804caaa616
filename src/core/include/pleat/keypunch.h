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
 * bytes. A lower-case letter is punched as its capital. Returns 0 if the code has no such
 * character, or `length` is 0. */
PLEAT_API size_t pleat_code_punch (PleatCode code, const char *text, size_t length,
                                   unsigned *holes);

/* The character that the holes stand for, in static storage, or NULL. PLEAT_CODE_EBCDIC also reads
 * the holes of lower-case letters, which pleat_code_punch never gives. */
PLEAT_API const char *pleat_code_read (PleatCode code, unsigned holes);

/* What a row is called: 12 for the top one, then 11, and 0 to 9. */
PLEAT_API int pleat_deck_get_row_name (int row);

/* The holes of a byte in EBCDIC. Each of the 256 has different ones. */
PLEAT_API unsigned pleat_ebcdic_get_holes (unsigned char byte);

PLEAT_API unsigned pleat_card_get_column (const PleatCard *card, int column);
PLEAT_API PleatStatus pleat_card_set_column (PleatCard *card, int column, unsigned holes);

/* Prints the card as a line of a text deck, from which a reader with this code makes the same
 * holes. If the code cannot spell every column, the line is `~raw` and four octal digits a
 * column. */
PLEAT_API PleatStatus pleat_card_print_line (const PleatCard *card, PleatCode code, char **text);

/* Insert moves the columns from this one on to the right, and Remove closes them up. Neither moves
 * a sequence number, unless the column is one of the number's own. Insert fails with
 * PLEAT_ERROR_CARD_FULL where holes would be pushed off the card or into the number. */
PLEAT_API PleatStatus pleat_card_insert_column (PleatCard *card, int column, unsigned holes);
PLEAT_API void pleat_card_remove_column (PleatCard *card, int column);

/* Whether the last eight columns hold a sequence number: digits that end in column 80, with at most
 * one word before them as a label, as in `MAIN0010`. */
PLEAT_API bool pleat_card_has_sequence (const PleatCard *card);

/* Compares the sequence numbers of two cards that have one, by label and then by value. The result
 * is below, at or above 0, as strcmp's is. */
PLEAT_API int pleat_card_compare_sequences (const PleatCard *card, const PleatCard *other);

/* Fills the last eight columns with the label and the number, with zeros between. Fails with
 * PLEAT_ERROR_ARGUMENT unless the label is letters and digits and both fit, and with
 * PLEAT_ERROR_CARD_FULL if the columns hold anything other than a sequence number. */
PLEAT_API PleatStatus pleat_card_set_sequence (PleatCard *card, const char *label,
                                               unsigned long number);

PLEAT_END_DECLS

#endif
