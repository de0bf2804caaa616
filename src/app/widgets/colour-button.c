#include "colour-button.h"

#include "palette.h"

#include <math.h>

unsigned long
colour_button_get (GtkColorChooser *chooser)
{
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (chooser, &colour);
  return lroundf (colour.red * 255) << 16 | lroundf (colour.green * 255) << 8 |
         lroundf (colour.blue * 255);
}

void
colour_button_set (GtkColorChooser *chooser, unsigned long rgb)
{
  const Colour colour = colour_of_rgb ((guint32) rgb);

  gtk_color_chooser_set_rgba (
      chooser, &(GdkRGBA){ (float) colour.red, (float) colour.green, (float) colour.blue, 1 });
}
