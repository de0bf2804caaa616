#pragma once

#include "item.h"

#include <gio/gio.h>

/* Takes the strip over and finishes folding it in another thread. After a cancel the result is
 * always NULL, so the callback must not touch its data before it has checked. */
void strip_solve_async (PleatStrip *strip, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer data);
PleatStrip *strip_solve_finish (GAsyncResult *result);
