/* What the keys do to an IBM card. */
#pragma once

#include "item.h"

typedef enum {
  TABS_EVERY_EIGHT,
  TABS_FORTRAN,
  TABS_COBOL,
  TABS_ASSEMBLER,
} TabStops;

typedef struct {
  int column; /* from 0; it is PLEAT_DECK_COLUMNS once the last has been typed */
  gboolean inserts;
  TabStops tabs;
} Typing;

/* Punches one line of text at the cursor, and advances the cursor. After a failure the cursor has
 * not moved, but the card may be half punched and must be thrown away. */
gboolean typing_punch (Typing *typing, PleatCard *card, const char *text, GError **error);

/* What Backspace does: it blanks the column before the cursor, or while inserting removes it. */
void typing_erase (Typing *typing, PleatCard *card);

gboolean typing_is_tab_stop (const Typing *typing, int column);

/* Goes to the next stop, or with -1 to the one before. It returns FALSE if there is none. */
gboolean typing_tab (Typing *typing, int direction);

/* The column after the text. A sequence number does not count. */
int typing_find_end (const PleatCard *card);

/* "Zoë’s" becomes "Zoe's". What has no plain form stays as it is. */
char *typing_make_plain (const char *text);
