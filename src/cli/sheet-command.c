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

static Album *
make_folded (GPtrArray *models, const PageSetup *setup)
{
  return album_of_sheets (models, PLEAT_FROM_ABOVE);
}

static Album *
make_back (GPtrArray *models, const PageSetup *setup)
{
  return album_of_sheets (models, PLEAT_FROM_BELOW);
}

static Album *
make_pattern (GPtrArray *models, const PageSetup *setup)
{
  return album_of_patterns (models);
}

static Album *
make_instructions (GPtrArray *models, const PageSetup *setup)
{
  return album_of_sheet_instructions (models, setup->paper);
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

/* Something that the command can make of sheets, and the flag that asks for it. */
typedef struct {
  const char *flag;
  const char *help; /* not yet translated */
  gboolean has_text;
  PleatView view;                                                   /* of the text */
  Album *(*make_album) (GPtrArray *models, const PageSetup *setup); /* NULL if it is only text */
  gboolean is_true_size;                                            /* so it takes --size */
  gboolean (*check) (const Call *call, const GPtrArray *models); /* if set, it can refuse sheets */
} SheetOutput;

static const SheetOutput outputs[] = {
  { .flag = "back",
    .help = N_ ("Show the sheet turned over"),
    .has_text = TRUE,
    .view = PLEAT_VIEW_BACK,
    .make_album = make_back },
  { .flag = "layers",
    .help = N_ ("Show the thickness of each cell"),
    .has_text = TRUE,
    .view = PLEAT_VIEW_LAYERS },
  { .flag = "holes",
    .help = N_ ("Show the holes of the opened sheet"),
    .has_text = TRUE,
    .view = PLEAT_VIEW_HOLES,
    .make_album = make_pattern },
  { .flag = "folded",
    .help = N_ ("Show the folded sheet (the default, except in SVG)"),
    .has_text = TRUE,
    .view = PLEAT_VIEW_TOP,
    .make_album = make_folded },
  { .flag = "creases", .help = N_ ("Draw the crease pattern"), .make_album = make_pattern },
  { .flag = "instructions",
    .help = N_ ("Draw numbered diagrams, and the paper to cut out"),
    .make_album = make_instructions },
  { .flag = "opened",
    .help = N_ ("Draw the opened result at true size"),
    .make_album = album_of_results,
    .is_true_size = TRUE },
  { .flag = "cutter",
    .help = N_ ("Draw only the lines to score and to cut, at true size"),
    .make_album = album_of_sheet_cuts,
    .is_true_size = TRUE },
  { .flag = "template",
    .help = N_ ("Draw the folded shape with its cuts, at true size"),
    .make_album = album_of_templates,
    .is_true_size = TRUE,
    .check = check_templates },
};

enum {
  OUTPUT_COUNT = G_N_ELEMENTS (outputs)
};

/* Without a flag, an SVG is the crease pattern, since that is what origami programs read. */
static const SheetOutput *
get_usual_output (const Call *call)
{
  static const SheetOutput pattern = { .make_album = make_pattern };
  static const SheetOutput folded = { .has_text = TRUE,
                                      .view = PLEAT_VIEW_TOP,
                                      .make_album = make_folded };

  return call->exports && call->export.format == EXPORT_SVG ? &pattern : &folded;
}

static gboolean
read_size (Call *call, const SheetOutput *output, const char *size)
{
  g_autoptr (GError) error = NULL;

  if (!size)
    return TRUE;
  if (!output->is_true_size) {
    refuse_call ("%s", _ ("--size goes with --opened, --cutter or --template"));
    return FALSE;
  }
  return parse_decimal (size, LEAST_SHEET_SIDE, MOST_SHEET_SIDE, &call->setup.sheet_side, &error) ||
         refuse_option ("size", error);
}

/* The output that is asked for, or NULL after a wrong call. */
static const SheetOutput *
parse_flags (Call *call, char **arguments)
{
  gboolean is_asked[OUTPUT_COUNT] = { FALSE };
  g_autofree char *size = NULL;
  /* --size, a flag for each output, and the closing entry. */
  GOptionEntry options[1 + OUTPUT_COUNT + 1] = {
    { .long_name = "size",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &size,
      .description = _ ("The longer side of the uncut sheet, in millimetres (default: 150)"),
      .arg_description = "N" },
  };
  GOptionEntry *output_flags = options + 1;

  for (int i = 0; i < OUTPUT_COUNT; i++)
    output_flags[i] = (GOptionEntry){ .long_name = outputs[i].flag,
                                      .arg = G_OPTION_ARG_NONE,
                                      .arg_data = &is_asked[i],
                                      .description = _ (outputs[i].help) };
  if (!call_parse (call, arguments, _ ("Fold sheets and show the result"), options))
    return NULL;

  const int asked = find_only_flag (output_flags);

  if (asked < 0)
    return NULL;

  const SheetOutput *output = asked < OUTPUT_COUNT ? &outputs[asked] : get_usual_output (call);

  return read_size (call, output, size) ? output : NULL;
}

ExitCode
run_sheet_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  const SheetOutput *output = parse_flags (&call, arguments);

  if (!output)
    return EXIT_WRONG_CALL;
  if (call.exports && !output->make_album) {
    g_autofree char *flag = g_strconcat ("--", output->flag, NULL);

    return refuse_call (_ ("%s gives only text"), flag);
  }
  if (!call.exports && !output->has_text)
    return refuse_call (_ ("--%s gives only a picture: add -o OUT.pdf"), output->flag);

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_SHEETS);

  if (!items)
    return EXIT_FAILED;
  if (!call.exports)
    return call_write_text (&call, items, print_sheet, &output->view);

  g_autoptr (GPtrArray) models = item_array_copy_contents (items);

  if (output->check && !output->check (&call, models))
    return EXIT_FAILED;
  return call_write_album (&call, output->make_album (models, &call.setup));
}
