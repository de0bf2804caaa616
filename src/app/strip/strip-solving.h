#pragma once

#include "item.h"

#include <gio/gio.h>

/* Takes the strip over and finishes folding it in another thread. It cancels whatever `latest`
 * held and puts the new work's cancellable there. After a cancel the result is always NULL, so
 * the callback must not touch its data before it has checked. */
void strip_solve_async (PleatStrip *strip, GCancellable **latest, GAsyncReadyCallback callback,
                        gpointer data);
void strip_solve_cancel (GCancellable **latest);
PleatStrip *strip_solve_finish (GAsyncResult *result);
