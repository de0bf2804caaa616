#include "card-options.h"
#include "command.h"
#include "strip/curve.h"
#include "strip/strip-album.h"

#include <glib/gi18n.h>

static PleatStrip *
solve (PleatItem *item)
{
  PleatStrip *strip = NULL;

  expect_ok (pleat_strip_copy (pleat_item_get_strip (item), 0, &strip));
  expect_ok (pleat_strip_solve (strip, NULL, NULL));
  return strip;
}

static char *
print_count (const GPtrArray *items, guint index, gconstpointer data)
{
  g_autoptr (PleatStrip) strip = solve (items->pdata[index]);

  return g_strdup_printf ("%zu\n", pleat_strip_count_folds (strip));
}

static char *
print_folds (const GPtrArray *items, guint index, gconstpointer data)
{
  g_autoptr (PleatStrip) strip = solve (items->pdata[index]);
  char *text = NULL;

  expect_ok (pleat_strip_print_folds (strip, &text));
  return text;
}

ExitCode
run_strip_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  gboolean counts = FALSE;
  gboolean instructs = FALSE;
  g_autofree char *angle = NULL;
  g_autoptr (GError) error = NULL;
  double degrees = 0;
  const GOptionEntry options[] = {
    { .long_name = "count",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &counts,
      .description = _ ("Show only the number of folds") },
    { .long_name = "instructions",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &instructs,
      .description = _ ("Draw numbered diagrams, and the paper to cut out") },
    { .long_name = "angle",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &angle,
      .description = _ ("Draw the strip with every crease opened to N degrees"),
      .arg_description = "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!call_parse (&call, arguments, _ ("Find the fewest folds for strips of creases"), options) ||
      find_only_flag (options) < 0)
    return EXIT_WRONG_CALL;
  if (angle && !parse_decimal (angle, 0, FLAT_DEGREES, &degrees, &error))
    return refuse_call ("--angle: %s", error->message);
  if (!call.exports && (angle || instructs))
    return refuse_call (_ ("--%s gives only a picture: add -o OUT.pdf"),
                        angle ? "angle" : "instructions");
  if (call.exports && counts)
    return refuse_call (_ ("%s gives only text"), "--count");

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_STRIPS);
  g_autoptr (GPtrArray) strips = content_array_new (PART_STRIPS);

  if (!items)
    return EXIT_FAILED;
  if (!call.exports)
    return call_write_text (&call, items, counts ? print_count : print_folds, NULL);
  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (strips, solve (items->pdata[i]));
  if (angle)
    return call_write_album (&call, album_of_curves (strips, degrees));
  return call_write_album (&call, instructs ? album_of_strip_instructions (strips, call.setup.paper)
                                            : album_of_strips (strips, ALL_FOLDS));
}
