/* Typing on an IBM card. It takes the keys of the card's canvas before the canvas does. */
#pragma once

#include "page.h"
#include "typing.h"

typedef struct {
  PleatCanvas *canvas;
  PleatPage *page;
  void (*changed) (gpointer data); /* the cursor or the mistake differs */
  gpointer data;

  gboolean is_on;
  Typing typing;
  char *mistake; /* why the last key did nothing, or NULL */
  GtkIMContext *input_method;
  GtkEventController *keys;
} Keypunch;

/* The fields down to `data` are the caller's to set. */
void keypunch_attach (Keypunch *self);
void keypunch_clear (Keypunch *self);

/* Puts the cursor where it belongs after the page's card has changed. */
void keypunch_follow (Keypunch *self, const PileChange *change);
void keypunch_go_to (Keypunch *self, int column);
