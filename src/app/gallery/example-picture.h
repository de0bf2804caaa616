/* A small picture of an item, by the painters that its page uses. */
#pragma once

#include "examples.h"

#include <gtk/gtk.h>

/* The look must be one for the item's part. */
GtkWidget *example_picture_new (PleatItem *item, Look look);
