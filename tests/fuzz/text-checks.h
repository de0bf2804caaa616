/* What must hold for any text at all: it is refused with a line and a cause, or what is read from
 * it prints as text that reads back the same. Each returns whether the text was accepted. */
#pragma once

#include <glib.h>

gboolean check_sheets (const char *text, gsize length);
gboolean check_plans (const char *text, gsize length);
gboolean check_typed_step (const char *text, gsize length);
gboolean check_strips (const char *text, gsize length);
gboolean check_grid_cards (const char *text, gsize length);
gboolean check_reward_cards (const char *text, gsize length);
gboolean check_drawings (const char *text, gsize length);
gboolean check_names (const char *text, gsize length);
gboolean check_knitting_card (const char *text, gsize length);
gboolean check_picture (const char *text, gsize length);
gboolean check_motif (const char *text, gsize length);
gboolean check_any_deck (const char *text, gsize length);
gboolean check_binary_deck (const char *text, gsize length);
gboolean check_cbn_deck (const char *text, gsize length);
gboolean check_ebcdic_deck (const char *text, gsize length);
gboolean check_deck_in_every_code (const char *text, gsize length);
gboolean check_typing (const char *text, gsize length);
gboolean check_punch_targets (const char *text, gsize length);
gboolean check_document (const char *text, gsize length);
gboolean check_progress (const char *text, gsize length);
