/* The colours of each theme, and arithmetic on colours. */
#pragma once

#include <glib.h>

typedef struct {
  double red, green, blue, alpha;
} Colour;

typedef struct {
  Colour paper;
  Colour mark; /* of the grid and the sign in each cell */
  Colour edge;
} FaceColours;

typedef enum {
  THEME_LIGHT,
  THEME_DARK,
  THEME_LIGHT_CONTRAST,
  THEME_DARK_CONTRAST,
  THEME_PRINT,
} Theme;

typedef struct {
  Colour desk, shadow;
  Colour ink, faint_ink; /* on the desk */
  Colour accent, on_accent, hint;
  Colour valley, mountain;           /* on paper */
  Colour desk_valley, desk_mountain; /* the same two, on the desk */
  FaceColours faces[2];              /* by PleatFace */
  Colour sides[2];                   /* the two faces as thin lines on the desk, for a strip */
  Colour ghost;                      /* where a flap will land */
  Colour card_ink, hole;
  double card_shade; /* how much darker than on paper a card's colour is */
  double edge_width;
} Palette;

const Palette *palette_for (Theme theme);

/* The colours for paper of the user's choice. */
FaceColours palette_colour_paper (const Palette *palette, Colour paper);

Colour colour_of_rgb (guint32 rgb);
double colour_get_lightness (Colour colour); /* from 0 to 1, as a grey print shows it */
Colour colour_faded (Colour colour, double opacity);
Colour colour_mixed (Colour from, Colour to, double part);
Colour colour_darkened (Colour colour, double part);
