#include "card-options.h"
#include "command.h"
#include "diagram/diagrams.h"
#include "opened/cutter-album.h"
#include "opened/pattern-album.h"
#include "opened/result-album.h"
#include "opened/template-album.h"
#include "sheet/sheet-album.h"

#include <glib/gi18n.h>

static char *
print_sheet (const GPtrArray *items, guint index, gconstpointer view)
{
  const PleatModel *model = pleat_item_get_model (items->pdata[index]);
  g_autoptr (PleatPaper) paper = NULL;
  g_autofree char *text = NULL;

  expect_ok (pleat_model_follow (model, pleat_model_count_moves (model), &paper));
  expect_ok (pleat_paper_print (paper, *(const PleatView *) view, &text));
  return g_strconcat (index > 0 ? "\n" : "", text, NULL);
}

/* In the order of their flags. */
typedef enum {
  SHOW_BACK,
  SHOW_LAYERS,
  SHOW_HOLES,
  SHOW_FOLDED,
  SHOW_CREASES,
  SHOW_INSTRUCTIONS,
  SHOW_OPENED,
  SHOW_CUTTER,
  SHOW_TEMPLATE,
  SHOW_USUAL,
} Show;

static Album *
make_album (const Call *call, Show show, GPtrArray *models)
{
  /* Other origami programs want the crease pattern in an SVG. */
  if (show == SHOW_CREASES || show == SHOW_HOLES ||
      (show == SHOW_USUAL && call->export.format == EXPORT_SVG))
    return album_of_patterns (models);
  if (show == SHOW_INSTRUCTIONS)
    return album_of_sheet_instructions (models, call->setup.paper);
  if (show == SHOW_OPENED)
    return album_of_results (models, &call->setup);
  if (show == SHOW_CUTTER)
    return album_of_sheet_cuts (models, &call->setup);
  if (show == SHOW_TEMPLATE)
    return album_of_templates (models, &call->setup);
  return album_of_sheets (models, show == SHOW_BACK ? PLEAT_FROM_BELOW : PLEAT_FROM_ABOVE);
}

static gboolean
is_true_size (Show show)
{
  return show == SHOW_OPENED || show == SHOW_CUTTER || show == SHOW_TEMPLATE;
}

static gboolean
read_size (Call *call, Show show, const char *size)
{
  g_autoptr (GError) error = NULL;

  if (!size)
    return TRUE;
  if (!is_true_size (show)) {
    refuse_call ("%s", _ ("--size goes with --opened, --cutter or --template"));
    return FALSE;
  }
  return parse_decimal (size, LEAST_SHEET_SIDE, MOST_SHEET_SIDE, &call->setup.sheet_side, &error) ||
         refuse_option ("size", error);
}

static gboolean
check_templates (const Call *call, const GPtrArray *models)
{
  for (guint i = 0; i < models->len; i++)
    if (!model_has_template (models->pdata[i])) {
      g_autofree char *cause =
          g_strdup_printf (_ ("sheet %u has no cut or punch, so it has no template"), i + 1);

      report_failure (call->input_path, cause);
      return FALSE;
    }
  return TRUE;
}

ExitCode
run_sheet_command (char **arguments)
{
  static const PleatView views[SHOW_USUAL + 1] = { PLEAT_VIEW_BACK, PLEAT_VIEW_LAYERS,
                                                   PLEAT_VIEW_HOLES };
  g_auto (Call) call = { 0 };
  gboolean asked[SHOW_USUAL] = { FALSE };
  g_autofree char *size = NULL;
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size,
      _ ("The longer side of the uncut sheet, in millimetres (default: 150)"), "N" },
    { "back", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_BACK], _ ("Show the sheet turned over") },
    { "layers", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_LAYERS],
      _ ("Show the thickness of each cell") },
    { "holes", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_HOLES],
      _ ("Show the holes of the opened sheet") },
    { "folded", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_FOLDED],
      _ ("Show the folded sheet (the default, except in SVG)") },
    { "creases", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_CREASES], _ ("Draw the crease pattern") },
    { "instructions", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_INSTRUCTIONS],
      _ ("Draw numbered diagrams, and the paper to cut out") },
    { "opened", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_OPENED],
      _ ("Draw the opened result at true size") },
    { "cutter", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_CUTTER],
      _ ("Draw only the lines to score and to cut, at true size") },
    { "template", 0, 0, G_OPTION_ARG_NONE, &asked[SHOW_TEMPLATE],
      _ ("Draw the folded shape with its cuts, at true size") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry *flags = options + 1;
  const int show = call_parse (&call, arguments, _ ("Fold sheets and show the result"), options)
                       ? find_only_flag (flags)
                       : -1;

  if (show < 0 || !read_size (&call, show, size))
    return EXIT_WRONG_CALL;
  if (call.draws && show == SHOW_LAYERS)
    return refuse_call (_ ("%s gives only text"), "--layers");
  if (!call.draws && (show == SHOW_CREASES || show == SHOW_INSTRUCTIONS || is_true_size (show)))
    return refuse_call (_ ("--%s gives only a picture: add -o OUT.pdf"), flags[show].long_name);

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_SHEETS);

  if (!items)
    return EXIT_FAILED;
  if (!call.draws)
    return call_write_text (&call, items, print_sheet, &views[show]);

  g_autoptr (GPtrArray) models = item_array_copy_contents (items);

  if (show == SHOW_TEMPLATE && !check_templates (&call, models))
    return EXIT_FAILED;
  return call_write_album (&call, make_album (&call, show, models));
}
