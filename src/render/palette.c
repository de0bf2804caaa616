#include "palette.h"

#include "geometry.h"

#define RGBA(rgb, opacity)                                                                         \
  {                                                                                                \
    .red = ((rgb) >> 16 & 0xff) / 255.0, .green = ((rgb) >> 8 & 0xff) / 255.0,                     \
    .blue = ((rgb) &0xff) / 255.0, .alpha = (opacity)                                              \
  }
#define RGB(rgb) RGBA (rgb, 1)

static const Palette palettes[] = {
  [THEME_LIGHT] = {
    .desk = RGB (0xebe9e6), .shadow = RGBA (0x2b2014, 0.30),
    .ink = RGB (0x2e2c2a), .faint_ink = RGB (0x6b6762),
    .accent = RGB (0x1c71d8), .on_accent = RGB (0xffffff), .hint = RGB (0x1b8553),
    .valley = RGB (0x1a5fb4), .mountain = RGB (0xc01c28),
    .desk_valley = RGB (0x1a5fb4), .desk_mountain = RGB (0xc01c28),
    .faces = { { .paper = RGB (0xffe9bd), .mark = RGB (0xdd9f42), .edge = RGB (0xb98b42) },
               { .paper = RGB (0xbfdff6), .mark = RGB (0x5596cc), .edge = RGB (0x4f82ad) } },
    .sides = { RGB (0xdd9f42), RGB (0x5596cc) },
    .card_ink = RGB (0x5e4b2b), .hole = RGB (0xebe9e6), .ghost = RGBA (0xffffff, 0.35),
    .edge_width = 1,
  },
  [THEME_DARK] = {
    .desk = RGB (0x1d1d20), .shadow = RGBA (0x000000, 0.55),
    .ink = RGB (0xf2f1ef), .faint_ink = RGB (0xa5a3a0),
    .accent = RGB (0x3584e4), .on_accent = RGB (0xffffff), .hint = RGB (0x57e389),
    .valley = RGB (0x124c96), .mountain = RGB (0xa51d2d),
    .desk_valley = RGB (0x78aeed), .desk_mountain = RGB (0xff7b72),
    .faces = { { .paper = RGB (0xecce96), .mark = RGB (0xb98128), .edge = RGB (0x8f6a2c) },
               { .paper = RGB (0x93bfe2), .mark = RGB (0x3f7bb0), .edge = RGB (0x37658d) } },
    .sides = { RGB (0xe8b866), RGB (0x74aede) },
    .card_ink = RGB (0x4a3a1e), .hole = RGB (0x1d1d20), .ghost = RGBA (0xffffff, 0.16),
    .card_shade = 0.1,
    .edge_width = 1,
  },
  [THEME_LIGHT_CONTRAST] = {
    .desk = RGB (0xffffff), .shadow = RGBA (0x000000, 0.30),
    .ink = RGB (0x000000), .faint_ink = RGB (0x303030),
    .accent = RGB (0x0b4ea2), .on_accent = RGB (0xffffff), .hint = RGB (0x005c30),
    .valley = RGB (0x003a8c), .mountain = RGB (0x9c0010),
    .desk_valley = RGB (0x003a8c), .desk_mountain = RGB (0x9c0010),
    .faces = { { .paper = RGB (0xffe9bd), .mark = RGB (0x6b4300), .edge = RGB (0x000000) },
               { .paper = RGB (0xa9d3f2), .mark = RGB (0x0b3a63), .edge = RGB (0x000000) } },
    .sides = { RGB (0x9a5f00), RGB (0x0b3a63) },
    .card_ink = RGB (0x000000), .hole = RGB (0x000000),
    .edge_width = 2,
  },
  [THEME_DARK_CONTRAST] = {
    .desk = RGB (0x000000), .shadow = RGBA (0x000000, 0.55),
    .ink = RGB (0xffffff), .faint_ink = RGB (0xdedede),
    .accent = RGB (0x1c71d8), .on_accent = RGB (0xffffff), .hint = RGB (0x8ff0a4),
    .valley = RGB (0x003a8c), .mountain = RGB (0x9c0010),
    .desk_valley = RGB (0xa5ccff), .desk_mountain = RGB (0xffa8a0),
    .faces = { { .paper = RGB (0xffe9bd), .mark = RGB (0x6b4300), .edge = RGB (0x3d2600) },
               { .paper = RGB (0xa9d3f2), .mark = RGB (0x0b3a63), .edge = RGB (0x06233d) } },
    .sides = { RGB (0xffd98a), RGB (0x7cbcf0) },
    .card_ink = RGB (0x000000), .hole = RGB (0x000000),
    .edge_width = 2,
  },
  [THEME_PRINT] = {
    .desk = RGB (0xffffff), .shadow = RGBA (0x000000, 0),
    .ink = RGB (0x000000), .faint_ink = RGB (0x555555),
    .accent = RGB (0x000000), .on_accent = RGB (0xffffff), .hint = RGB (0x000000),
    .valley = RGB (0x1a5fb4), .mountain = RGB (0xc01c28),
    .desk_valley = RGB (0x1a5fb4), .desk_mountain = RGB (0xc01c28),
    .faces = { { .paper = RGB (0xfff3d9), .mark = RGB (0xd59a42), .edge = RGB (0x4a3a1e) },
               { .paper = RGB (0xb4d7f0), .mark = RGB (0x4a89bd), .edge = RGB (0x1f3d57) } },
    .sides = { RGB (0xd59a42), RGB (0x4a89bd) },
    .card_ink = RGB (0x4a4a4a), .hole = RGB (0x000000),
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
  const double lightness = colour_get_lightness (paper);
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

double
colour_get_lightness (Colour colour)
{
  return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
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
  return (Colour){ .red = lerp (from.red, to.red, part),
                   .green = lerp (from.green, to.green, part),
                   .blue = lerp (from.blue, to.blue, part),
                   .alpha = from.alpha };
}

Colour
colour_darkened (Colour colour, double part)
{
  return colour_mixed (colour, (Colour){ .alpha = 1 }, part);
}
