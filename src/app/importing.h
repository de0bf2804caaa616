/* Brings items into a window's document, by a job that reads them. */
#pragma once

#include "gallery/examples.h"
#include "window.h"

/* These read for the open page. */
void importing_read_file (PleatWindow *window, GFile *file);
void importing_read_bytes (PleatWindow *window, GBytes *bytes);

/* Makes a card like the reward card in hand for each. */
void importing_read_names (PleatWindow *window, const char *list);

void importing_read_example (PleatWindow *window, const Example *example, Part part,
                             PleatStock stock);
