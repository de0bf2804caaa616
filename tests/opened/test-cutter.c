/* The SVG for a cutting machine, read as text and rasterised by another program. */
#include "commands.h"
#include "fixtures.h"
#include "item.h"
#include "opened/paper-shape.h"
#include "pictures.h"
#include "random-models.h"
#include "sheet/sheet-paint.h"

enum {
  LONGER_SIDE = 300, /* in pixels and in millimetres */
  SEEDS = 40,
};

/* Holes in a row, across a side, over a corner, just touching a cut, and round an island. */
static const char *const awkward_plans[] = {
  "3 3\n4\nP 1 1\nP 1 1.5\nP 0.5 0.5\nP 2 3.5\n",
  "3 3\n3\nCUT 1.8 1 2.5 1 2.5 2 1.8 2\nP 2 2\nP 1.5 3\n",
  "2 2\n8\nP 1 1\nP 1 1.5\nP 1 2\nP 1.5 2\nP 2 2\nP 2 1.5\nP 2 1\nP 1.5 1\n",
  "1 3\n3\nP 0.5 2\nP 1 2\nP 1.5 2\n",
  "4 4\n4\nRO 2\nBO 2\nP 2.5 2\nCUT 1.7 1.7 3 1.7 3 3 1.7 3\n",
};

static char *
write_cutter_svg (const char *plan)
{
  return output_of ("pleat-cli sheet --cutter --size 300 -o out.svg && cat out.svg", plan);
}

/* Fills the paper that the file's closed outlines would leave. Crossing any of them leads from
 * paper to a gap or back, so two that overlapped would show. */
static Picture *
rasterise_cuts (const char *svg)
{
  g_autoptr (GRegex) shapes = g_regex_new (
      "<path d=\"(M[^\"M]* Z)\" style=\"fill:none;|<circle cx=\"(.*)\" cy=\"(.*)\" r=\"(.*)\" style=\"fill:none;",
      0, 0, NULL);
  g_autoptr (GString) filled = g_string_new_len (svg, strstr (svg, "<g") - svg);
  g_autoptr (GMatchInfo) match = NULL;

  g_string_append (filled, "<path fill-rule=\"evenodd\" d=\"");
  for (g_regex_match (shapes, svg, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *loop = g_match_info_expand_references (
        match,
        g_match_info_get_match_count (match) == 2
            ? "\\1 "
            : "M \\2 \\3 m \\4 0 a \\4 \\4 0 0 0 -\\4 -\\4 a \\4 \\4 0 1 0 \\4 \\4 Z ",
        NULL);

    g_string_append (filled, loop);
  }
  scratch_write ("filled.svg", g_string_append (filled, "\"/></svg>")->str);
  assert_output ("rsvg-convert -b white -d 25.4 -p 25.4 filled.svg >filled.png", "", "");
  return picture_from_png ("filled.png");
}

static void
assert_svg_matches_painted_sheet (const char *plan)
{
  g_autoptr (PleatModel) model = model_of (plan);
  g_autofree char *svg = write_cutter_svg (plan);
  g_autoptr (Picture) cut = rasterise_cuts (svg);
  const Size size = picture_get_size (cut);
  const double cell =
      LONGER_SIDE / (double) MAX (pleat_model_get_rows (model), pleat_model_get_columns (model));
  g_auto (Stage) stage = test_stage_new (size, (Camera){ .scale = cell });
  Palette bare = *stage.palette;
  guint mismatches = 0;

  /* Black paper on a white desk, with nothing else to see. */
  bare.edge_width = 0;
  bare.shadow.alpha = 0;
  stage.palette = &bare;
  stage.medium = MEDIUM_PAPER;
  pleat_model_set_plain (model, true);
  pleat_model_set_colour (model, PLEAT_FRONT, 0);
  cairo_set_source_rgb (stage.cr, 1, 1, 1);
  cairo_paint (stage.cr);

  g_autoptr (SheetScene) folded =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autoptr (SheetScene) result = sheet_scene_new_result (folded, NULL, NULL);

  sheet_paint (&stage, result);
  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      mismatches +=
          fabs (picture_get_colour (cut, (Point){ x, y }).green -
                picture_get_colour (cairo_get_target (stage.cr), (Point){ x, y }).green) > 0.5;
  g_test_message ("%s", plan);
  g_assert_cmpuint (mismatches, ==, 0);
}

static PleatModel *
seeded_model (guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

  return random_model (dice, MOVES_WITH_CUTS, 6, 30);
}

static void
test_seeded_models_match (void)
{
  guint cut_and_punched = 0;

  for (guint32 seed = 0; seed < SEEDS; seed++) {
    g_autoptr (PleatModel) model = seeded_model (seed);
    g_autofree char *plan = NULL;

    assert_ok (pleat_model_print (model, &plan));
    assert_svg_matches_painted_sheet (plan);
    cut_and_punched += strstr (plan, "\nCUT ") && strstr (plan, "\nP ");
  }
  g_assert_cmpuint (cut_and_punched, >, SEEDS / 4);
}

static void
test_awkward_holes_match (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (awkward_plans); i++)
    assert_svg_matches_painted_sheet (awkward_plans[i]);
}

static void
assert_paths_join_up (const PleatModel *model)
{
  g_autoptr (SheetScene) folded =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autoptr (GArray) paths = list_opened_paths (folded);

  for (guint i = 0; i < paths->len; i++) {
    const GArray *strokes = g_array_index (paths, BladePath, i).strokes;

    for (guint j = 0; j < strokes->len; j++)
      g_assert_cmpfloat (
          point_distance (g_array_index (strokes, Stroke, j).to,
                          g_array_index (strokes, Stroke, (j + 1) % strokes->len).from),
          <, PLEAT_TOLERANCE);
  }
}

static void
test_paths_join_up (void)
{
  for (guint32 seed = 0; seed < 10 * SEEDS; seed++) {
    g_autoptr (PleatModel) model = seeded_model (seed);

    assert_paths_join_up (model);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (awkward_plans); i++) {
    g_autoptr (PleatModel) model = model_of (awkward_plans[i]);

    assert_paths_join_up (model);
  }
}

/* The crease stops at the hole and at the notch, and no side is split where a seam ends. */
static void
test_whole_file (void)
{
  assert_output (
      "pleat-cli sheet --cutter --size 40 -o out.svg && "
      "sed 's/ stroke-width=.*#0000ff\"/ blue/; s/ style=\"fill:none;.*\"/ unfilled/' out.svg",
      "3 4\n3\nRO 2\nP 1 2.5\nCUT 2 1.5 3 2 2 2.5\n",
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"40mm\" height=\"30mm\" viewBox=\"0 0 40 30\">\n"
      "<g id=\"score\">\n"
      "<line x1=\"20\" y1=\"0\" x2=\"20\" y2=\"2\" blue/>\n"
      "<line x1=\"20\" y1=\"8\" x2=\"20\" y2=\"15\" blue/>\n"
      "<line x1=\"20\" y1=\"25\" x2=\"20\" y2=\"30\" blue/>\n"
      "</g>\n"
      "<g id=\"cut\">\n"
      "<circle cx=\"20\" cy=\"5\" r=\"3\" unfilled/>\n"
      "<path d=\"M 10 20 L 20 25 L 30 20 L 20 15 Z\" unfilled/>\n"
      "<path d=\"M 0 0 L 40 0 L 40 30 L 0 30 Z\" unfilled/>\n"
      "</g>\n"
      "</svg>\n");
}

static void
test_overlapping_holes_are_one_cut (void)
{
  assert_output (
      "pleat-cli sheet --cutter -o out.svg && sed -n 's/^<path//p' out.svg | tr -dc 'LAZ\\n' | tr -s LA && ! grep -e circle -e score out.svg",
      "3 3\n3\nP 2 1.5\nP 2 2\nP 0.5 2\n", "AZ\nLALZ\n");
}

/* A ring of holes leaves an island, which has a hole of its own. */
static void
test_inner_outlines_come_first (void)
{
  g_autoptr (SheetScene) scene = scene_of (
      "4 4\n8\nRO 2\nBO 2\nP 2.5 2.5\nP 1.5 2.5\nP 1.5 2\nP 1.5 1.5\nP 2 1.5\nP 2.5 1.5\n");
  g_autoptr (GArray) paths = list_opened_paths (scene);
  const double widths[] = { 0.6, 1.67, 2.6, 4 };

  g_assert_cmpuint (paths->len, ==, G_N_ELEMENTS (widths));
  for (guint i = 0; i < paths->len; i++) {
    const BladePath *path = &g_array_index (paths, BladePath, i);
    double reach = 0;

    for (guint j = 0; j < path->strokes->len; j++)
      reach = fmax (reach, g_array_index (path->strokes, Stroke, j).from.x - 2);
    g_assert_cmpfloat_with_epsilon (2 * reach, widths[i], 0.3);
    g_assert_cmpint (path->area > 0, ==, i % 2 == 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cutter/seeded-models-match", test_seeded_models_match);
  g_test_add_func ("/cutter/awkward-holes-match", test_awkward_holes_match);
  g_test_add_func ("/cutter/paths-join-up", test_paths_join_up);
  g_test_add_func ("/cutter/overlapping-holes-are-one-cut", test_overlapping_holes_are_one_cut);
  g_test_add_func ("/cutter/inner-outlines-come-first", test_inner_outlines_come_first);
  g_test_add_func ("/cutter/whole-file", test_whole_file);
  return g_test_run ();
}
