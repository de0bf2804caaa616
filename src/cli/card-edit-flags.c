#include "card-edit-flags.h"

#include "card-selection.h"
#include "knitting-labels.h"

#include <glib/gi18n.h>

static const char drawn_motif[] = "drawn";

void
edit_flags_list (EditFlags *flags, GArray *entries)
{
  const char *const placeholders[] = {
    [OPTION_LENGTH] = "N", [OPTION_CHOICE] = _ ("NAME"), [OPTION_LABEL] = _ ("TEXT")
  };
  const GOptionEntry own[] = {
    { .long_name = "invert",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->invert,
      .description = _ ("Swap holes and whole places") },
    { .long_name = "mirror",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->mirror,
      .description = _ ("Swap left and right") },
    { .long_name = "repeat",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->repeat,
      .description = _ ("Repeat a knitting card’s motif until it has N rows"),
      .arg_description = "N" },
    { .long_name = "motif",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &flags->motif,
      .description = _ (
          "The motif to repeat: rows × stitches at the top left, or the part with holes (default: the card)"),
      .arg_description = "RxS|drawn" },
    { .long_name = "floats",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->floats,
      .description = _ ("Warn of floats longer than N stitches"),
      .arg_description = "N" },
  };

  g_array_append_vals (entries, own, G_N_ELEMENTS (own));
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    if (!card_options[i].help)
      continue;
    flags->names[i] = g_ascii_strdown (card_options[i].key, -1);

    /* GLib leaves a file name's bytes as they are, which keeps a label UTF-8 in any locale. */
    const GOptionEntry entry = { .long_name = flags->names[i],
                                 .arg = G_OPTION_ARG_FILENAME,
                                 .arg_data = &flags->values[i],
                                 .description = _ (card_options[i].help),
                                 .arg_description = placeholders[card_options[i].kind] };

    g_array_append_val (entries, entry);
  }
}

static gboolean
apply_options (const EditFlags *flags, PleatCard *card)
{
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (flags->values[i] && pleat_card_can (card, card_options[i].needs) &&
        !card_option_apply (&card_options[i], card, flags->values[i], &error))
      return refuse_option (flags->names[i], error);
  return TRUE;
}

/* A document may hold cards of any stock, so until the input is read a value need only suit one
 * stock. If it suits none, the error is that of the likeliest. */
static gboolean
check_option (const CardOption *option, const char *value, PleatStock stock, GError **error)
{
  g_autoptr (PleatCard) likely = blank_card_new (stock);

  for (PleatStock each = 0; pleat_stock_get_info (each); each++) {
    g_autoptr (PleatCard) trial = blank_card_new (each);

    if (card_option_apply (option, trial, value, NULL))
      return TRUE;
  }
  return card_option_apply (option, likely, value, error);
}

static gboolean
read_motif_flag (EditFlags *flags)
{
  PleatCardArea *area = &flags->motif_area;

  flags->finds_motif = flags->motif && g_ascii_strcasecmp (flags->motif, drawn_motif) == 0;
  if (!flags->motif || flags->finds_motif ||
      (pleat_size_parse (flags->motif, &area->rows, &area->columns) && area->rows > 0 &&
       area->columns > 0))
    return TRUE;
  refuse_call (_ ("--motif takes rows and stitches, such as “6x4”, or “%s”"), drawn_motif);
  return FALSE;
}

/* This option is needed before the others, to read a deck's text. */
static PleatCode
find_code (const EditFlags *flags)
{
  int code = PLEAT_CODE_029;

  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (flags->values[i] && card_options[i].kind == OPTION_CHOICE &&
        card_options[i].which == PLEAT_CARD_CODE)
      parse_choice (flags->values[i], card_options[i].choices, &code, NULL);
  return code;
}

gboolean
edit_flags_check (EditFlags *flags, Call *call)
{
  g_autoptr (GError) error = NULL;

  call->picture.inverts = flags->invert;
  call->repeats_motif = flags->motif != NULL;
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (flags->values[i] && !check_option (&card_options[i], flags->values[i], call->stock, &error))
      return refuse_option (flags->names[i], error);
  call->deck.code = find_code (flags);
  return read_whole_option ("repeat", flags->repeat, 1, PLEAT_MAX_KNITTING_ROWS, &flags->rows) &&
         read_whole_option ("floats", flags->floats, 1, PLEAT_MAX_CARD_SIZE,
                            &flags->longest_float) &&
         read_motif_flag (flags);
}

/* The cause may be NULL, for nothing to warn of. */
static void
warn_and_free (const Call *call, char *cause)
{
  if (cause)
    call_warn (call, "%s", cause);
  g_free (cause);
}

static PleatCardArea
choose_motif (const EditFlags *flags, const PleatCard *card)
{
  if (flags->finds_motif)
    return pleat_card_find_motif (card);
  return flags->motif ? flags->motif_area : pleat_card_get_area (card);
}

static gboolean
repeat (const EditFlags *flags, const Call *call, PleatCard *card)
{
  const PleatCardArea motif = choose_motif (flags, card);
  const int rows = MAX (flags->repeat ? (int) flags->rows : pleat_card_get_rows (card), motif.rows);
  /* A break is where the pattern does not continue across the card's join or side. Those of the
   * chosen motif can only be told before it is repeated, and any others show afterwards. */
  const PleatBreaks foreseen = pleat_card_foresee_breaks (card, motif, rows);
  const PleatStatus status = pleat_card_repeat (card, motif, rows);

  if (status == PLEAT_ERROR_ARGUMENT) {
    refuse_call ("%s", _ ("--motif is larger than such a card can be"));
    return FALSE;
  }
  expect_ok (status);

  const PleatBreaks shown = pleat_card_find_breaks (card);

  warn_and_free (call, label_for_break_at_join (foreseen.motif_rows ? foreseen : shown));
  warn_and_free (call, label_for_break_at_side (foreseen.motif_columns ? foreseen : shown));
  return TRUE;
}

static gboolean
edit_card (const EditFlags *flags, const Call *call, PleatCard *card)
{
  const gboolean knits = pleat_card_can (card, PLEAT_CAN_KNIT);

  /* Without flags, the motif is the card and repeating it changes nothing. */
  if (!apply_options (flags, card) || (knits && !repeat (flags, call, card)))
    return FALSE;
  /* A picture was already inverted as it was read, so that the card beside a narrow picture stays
   * unpunched. */
  if (flags->invert && !call->has_read_picture)
    expect_ok (pleat_card_invert (card));
  if (flags->mirror)
    expect_ok (pleat_card_mirror (card));
  for (int row = pleat_card_get_rows (card); knits && flags->floats && row-- > 0;)
    warn_and_free (call, label_for_floats (card, row, (int) flags->longest_float));
  return TRUE;
}

static void
warn_of_idle_flags (const EditFlags *flags, const Call *call, const GPtrArray *items)
{
  if (flags->repeat)
    call_warn_if_idle (call, "repeat", items, PLEAT_CAN_KNIT);
  if (flags->motif)
    call_warn_if_idle (call, "motif", items, PLEAT_CAN_KNIT);
  if (flags->floats)
    call_warn_if_idle (call, "floats", items, PLEAT_CAN_KNIT);
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (flags->values[i])
      call_warn_if_idle (call, flags->names[i], items, card_options[i].needs);
}

gboolean
edit_flags_apply (const EditFlags *flags, const Call *call, GPtrArray *items)
{
  warn_of_idle_flags (flags, call, items);
  for (guint i = 0; i < items->len; i++) {
    g_autoptr (PleatCard) card = pleat_item_copy_content (items->pdata[i]);

    if (!edit_card (flags, call, card))
      return FALSE;
    g_object_unref (items->pdata[i]);
    items->pdata[i] = pleat_item_new (PART_CARDS, g_steal_pointer (&card));
  }
  return TRUE;
}

void
edit_flags_clear (EditFlags *flags)
{
  g_free (flags->repeat);
  g_free (flags->motif);
  g_free (flags->floats);
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    g_free (flags->names[i]);
    g_free (flags->values[i]);
  }
}
