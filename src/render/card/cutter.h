/* The lines that a cutter follows on a card: its holes and then its outline, or as much of them as
 * the page setup asks for. */
#pragma once

#include "card-layout.h"

/* An SVG in millimetres with only those lines, as unfilled shapes. */
char *cutter_write_svg (const CardLayout *layout, const PageSetup *setup);

/* The context is in millimetres. */
void cutter_paint (cairo_t *cr, const CardLayout *layout, const PageSetup *setup);
