#pragma once

#include "album.h"

/* Takes an album over, and gives its pictures on pages, with crop marks and a ruler where they are
 * at true size. It is the same album if they need no pages. */
Album *album_on_pages (Album *pictures, const PageSetup *setup);
