/* A deck read in every code, for the user to choose among. */
#pragma once

#include "deck-input.h"

typedef struct {
  GPtrArray *items; /* NULL if this code cannot read the deck */
  GPtrArray *warnings;
  char *refusal; /* why it cannot; NULL too if the deck's format leaves no choice of code */
} DeckReading;

typedef struct {
  DeckReading by_code[CODE_COUNT];
  PleatCode suggested;  /* the input's, or else one that reads the deck */
  gboolean is_doubtful; /* the user should be asked: the codes differ, or the expected one fails */
  gboolean is_records;  /* it seems to be EBCDIC records, which only the user can confirm */
  guint sample;         /* the first card that differs between codes */
} DeckReadings;

/* Fails if no code reads it. */
DeckReadings *deck_readings_new (const Input *input, GError **error);
void deck_readings_free (DeckReadings *readings);

/* Whether the codes that read the deck disagree on this column. */
gboolean deck_readings_differ (const DeckReadings *readings, guint card, int column);

/* The first few characters on which they disagree, with their holes in this code. */
char *deck_readings_describe (const DeckReadings *readings, PleatCode code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DeckReadings, deck_readings_free)
