#pragma once

#include "window.h"

/* Puts the result of the open page on the clipboard, once a job has printed it. */
void copying_start (PleatWindow *window);
