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

/* The fewest folds for the letters that were last asked about. */
typedef struct {
  void (*found) (gpointer data);
  gpointer data;

  PleatStrip *asked;
  PleatStrip *solved; /* NULL until the solver has answered */
  GCancellable *solving;
} StripAnswer;

/* Starts the solver, unless it already has these letters; the strip's own folds do not matter. The
 * fields down to `data` are the caller's to set. */
void strip_answer_ask (StripAnswer *answer, const PleatStrip *strip);

/* After this, `found` is not called until the next question. */
void strip_answer_clear (StripAnswer *answer);

gboolean strips_have_same_letters (const PleatStrip *a, const PleatStrip *b);
