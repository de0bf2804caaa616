/* A card's settings and labels as text, for documents and for the command line alike. */
#pragma once

#include "item.h"

#define MICROMETRES_PER_MM 1000.0

typedef enum {
  OPTION_LENGTH,
  OPTION_CHOICE,
  OPTION_LABEL,
  OPTION_RGB,
} OptionKind;

typedef struct {
  const char *key;  /* in a document; in lower case, it is the command's flag */
  const char *help; /* not yet translated; without it, the command has no such flag */
  OptionKind kind;
  int which;                  /* a PleatCardSetting, or a PleatCardLabel */
  const char *const *choices; /* by value, ending in NULL */
  unsigned needs;             /* the PleatAbility of the stocks that show it */
  gboolean is_version_2;      /* version 1 of the document's format lacks the key */
} CardOption;

enum {
  CARD_OPTION_COUNT = 11
};
extern const CardOption card_options[CARD_OPTION_COUNT];

gboolean card_option_apply (const CardOption *option, PleatCard *card, const char *text,
                            GError **error);

/* NULL where the card has the usual value. */
char *card_option_print (const CardOption *option, const PleatCard *card);

/* Each error of these parsers names the values that would be right. */
gboolean parse_choice (const char *text, const char *const *choices, int *choice, GError **error);
gboolean parse_stock (const char *text, PleatStock *stock, GError **error);

/* As #rrggbb. */
gboolean parse_rgb (const char *text, int *rgb, GError **error);

/* Takes a point or a comma as the decimal mark, in any locale. */
gboolean parse_decimal (const char *text, double least, double most, double *value, GError **error);

/* Whether release 1, and so version 1 of the format, has the stock. */
gboolean stock_is_version_1 (PleatStock stock);

/* Fails for a reward card with more spots than fit around its edge. */
gboolean check_card_can_be_drawn (const PleatCard *card, GError **error);
