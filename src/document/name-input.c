#include "name-input.h"

#include "name-list.h"

gboolean
input_may_be_names (const Input *input)
{
  g_autoptr (GRegex) numbers = g_regex_new ("^[ \t\"]*[-+]?[0-9][-+0-9 \t,;.x×\"]*\r?$",
                                            G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);

  return input->length > 0 && g_utf8_validate_len (input->text, input->length, NULL) &&
         !g_regex_match_full (numbers, input->text, (gssize) input->length, 0, 0, NULL, NULL);
}

GPtrArray *
input_read_names (const Input *input, GError **error)
{
  Remarks remarks = input_get_remarks (input);

  if (!input_check_text (input, error))
    return NULL;

  GPtrArray *names =
      name_list_read (input->text ? input->text : "", input->length, &remarks, error);

  if (!names)
    input_locate_error (input, remarks.error_line, error);
  return names;
}

void
add_named_cards (GPtrArray *items, const PleatCard *pattern, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++) {
    PleatCard *card = NULL;

    expect_ok (pleat_card_copy (pattern, &card));
    pleat_card_clear (card);
    expect_ok (pleat_card_set_label (card, PLEAT_CARD_NAME, names->pdata[i]));
    g_ptr_array_add (items, pleat_item_new (PART_CARDS, card));
  }
}
