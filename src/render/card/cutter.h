#pragma once

#include "card-layout.h"

/* An SVG in millimetres with only the outline and the holes, as unfilled shapes. */
char *card_write_cutter_svg (const CardLayout *layout);
