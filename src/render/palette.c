#include "palette.h"

#include "geometry.h"

#define RGBA(rgb, opacity)                                                                         \
  {                                                                                                \
    ((rgb) >> 16 & 0xff) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, ((rgb) &0xff) / 255.0, (opacity)    \
  }
#define RGB(rgb) RGBA (rgb, 1)

static const Palette palettes[] = {
  [THEME_LIGHT] = {
    .desk = RGB (0xebe9e6), .shadow = RGBA (0x2b2014, 0.30),
    .ink = RGB (0x2e2c2a), .faint_ink = RGB (0x6b6762),
    .accent = RGB (0x1c71d8), .on_accent = RGB (0xffffff), .hint = RGB (0x1b8553),
    .valley = RGB (0x1a5fb4), .mountain = RGB (0xc01c28),
    .desk_valley = RGB (0x1a5fb4), .desk_mountain = RGB (0xc01c28),
    .faces = { { RGB (0xffe9bd), RGB (0xdd9f42), RGB (0xb98b42) }, { RGB (0xbfdff6), RGB (0x5596cc), RGB (0x4f82ad) } },
    .sides = { RGB (0xdd9f42), RGB (0x5596cc) }, .card_ink = RGB (0x5e4b2b), .hole = RGB (0xebe9e6), .ghost = RGBA (0xffffff, 0.35),
    .edge_width = 1,
  },
  [THEME_DARK] = {
    .desk = RGB (0x1d1d20), .shadow = RGBA (0x000000, 0.55),
    .ink = RGB (0xf2f1ef), .faint_ink = RGB (0xa5a3a0),
    .accent = RGB (0x3584e4), .on_accent = RGB (0xffffff), .hint = RGB (0x57e389),
    .valley = RGB (0x124c96), .mountain = RGB (0xa51d2d),
    .desk_valley = RGB (0x78aeed), .desk_mountain = RGB (0xff7b72),
    .faces = { { RGB (0xecce96), RGB (0xb98128), RGB (0x8f6a2c) }, { RGB (0x93bfe2), RGB (0x3f7bb0), RGB (0x37658d) } },
    .sides = { RGB (0xe8b866), RGB (0x74aede) }, .card_ink = RGB (0x4a3a1e), .hole = RGB (0x1d1d20), .ghost = RGBA (0xffffff, 0.16), .card_shade = 0.1,
    .edge_width = 1,
  },
  [THEME_LIGHT_CONTRAST] = {
    .desk = RGB (0xffffff), .shadow = RGBA (0x000000, 0.30),
    .ink = RGB (0x000000), .faint_ink = RGB (0x303030),
    .accent = RGB (0x0b4ea2), .on_accent = RGB (0xffffff), .hint = RGB (0x005c30),
    .valley = RGB (0x003a8c), .mountain = RGB (0x9c0010),
    .desk_valley = RGB (0x003a8c), .desk_mountain = RGB (0x9c0010),
    .faces = { { RGB (0xffe9bd), RGB (0x6b4300), RGB (0x000000) }, { RGB (0xa9d3f2), RGB (0x0b3a63), RGB (0x000000) } },
    .sides = { RGB (0x9a5f00), RGB (0x0b3a63) }, .card_ink = RGB (0x000000), .hole = RGB (0x000000),
    .edge_width = 2,
  },
  [THEME_DARK_CONTRAST] = {
    .desk = RGB (0x000000), .shadow = RGBA (0x000000, 0.55),
    .ink = RGB (0xffffff), .faint_ink = RGB (0xdedede),
    .accent = RGB (0x1c71d8), .on_accent = RGB (0xffffff), .hint = RGB (0x8ff0a4),
    .valley = RGB (0x003a8c), .mountain = RGB (0x9c0010),
    .desk_valley = RGB (0xa5ccff), .desk_mountain = RGB (0xffa8a0),
    .faces = { { RGB (0xffe9bd), RGB (0x6b4300), RGB (0x3d2600) }, { RGB (0xa9d3f2), RGB (0x0b3a63), RGB (0x06233d) } },
    .sides = { RGB (0xffd98a), RGB (0x7cbcf0) }, .card_ink = RGB (0x000000), .hole = RGB (0x000000),
    .edge_width = 2,
  },
  [THEME_PRINT] = {
    .desk = RGB (0xffffff), .shadow = RGBA (0x000000, 0),
    .ink = RGB (0x000000), .faint_ink = RGB (0x555555),
    .accent = RGB (0x000000), .on_accent = RGB (0xffffff), .hint = RGB (0x000000),
    .valley = RGB (0x1a5fb4), .mountain = RGB (0xc01c28),
    .desk_valley = RGB (0x1a5fb4), .desk_mountain = RGB (0xc01c28),
    .faces = { { RGB (0xfff3d9), RGB (0xd59a42), RGB (0x4a3a1e) }, { RGB (0xb4d7f0), RGB (0x4a89bd), RGB (0x1f3d57) } },
    .sides = { RGB (0xd59a42), RGB (0x4a89bd) }, .card_ink = RGB (0x4a4a4a), .hole = RGB (0x000000),
    .edge_width = 1,
  },
};

const Palette *
palette_for (Theme theme)
{
  return &palettes[theme];
}

FaceColours
palette_colour_paper (const Palette *palette, Colour paper)
{
  const double lightness = 0.3 * paper.red + 0.59 * paper.green + 0.11 * paper.blue;
  /* Where lines are bold, or there are no shadows, the edges alone must tell layers apart. */
  const gboolean needs_contrast = palette->edge_width > 1 || palette->shadow.alpha == 0;
  const Colour edge = lightness < 0.2 ? colour_mixed (paper, colour_of_rgb (0xffffff), 0.5)
                                      : colour_darkened (paper, needs_contrast ? 0.8 : 0.38);

  return (FaceColours){ .paper = colour_darkened (paper, palette->card_shade / 2),
                        .mark = edge,
                        .edge = edge };
}

Colour
colour_of_rgb (guint32 rgb)
{
  return (Colour) RGB (rgb);
}

Colour
colour_faded (Colour colour, double opacity)
{
  colour.alpha *= opacity;
  return colour;
}

Colour
colour_mixed (Colour from, Colour to, double part)
{
  return (Colour){ lerp (from.red, to.red, part), lerp (from.green, to.green, part),
                   lerp (from.blue, to.blue, part), from.alpha };
}

Colour
colour_darkened (Colour colour, double part)
{
  return colour_mixed (colour, (Colour){ 0, 0, 0, 1 }, part);
}
