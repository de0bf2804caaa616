/* Templates: their runs, what they mark, and their size on a rasterised page. */
#include "commands.h"
#include "fixtures.h"
#include "item.h"
#include "opened/template.h"
#include "pictures.h"
#include "random-models.h"

/* A square in quarters, with folds at its right and its bottom. The cut runs right across it, so
 * the strip above falls away too. */
static const char quartered[] = "8 8\n3\nRO 4\nBO 4\nCUT 1 1 5 1 5 2 -1 2 -1 1\n";

static Template
make_template (const PleatModel *model, CutRun run)
{
  g_autoptr (SheetScene) before = sheet_scene_new_from_model (model, run.first);

  return template_of_run (model, run, sheet_scene_get_paper (before));
}

static Template
first_template_of (const char *plan)
{
  g_autoptr (PleatModel) model = model_of (plan);
  CutRun run;

  g_assert_true (find_cut_run (model, 0, &run));
  return make_template (model, run);
}

static void
assert_point (Point point, double x, double y)
{
  g_assert_cmpfloat (point_distance (point, (Point){ x, y }), <, PLEAT_TOLERANCE);
}

static void
test_marks (void)
{
  g_auto (Template) template = first_template_of (quartered);
  Box cuts = BOX_EMPTY;

  for (guint i = 0; i < template.cuts->len; i++) {
    const Segment cut = g_array_index (template.cuts, Segment, i);

    cuts = box_including (box_including (cuts, cut.from), cut.to);
  }
  assert_point ((Point){ cuts.left, cuts.top }, 0, 2);
  assert_point ((Point){ cuts.right, cuts.bottom }, 4, 2);
  g_assert_cmpuint (template.folds->len, ==, 2);

  const Segment *folds = &g_array_index (template.folds, Segment, 0);
  const guint right = folds[0].from.y > folds[1].from.y;

  assert_point (folds[right].from, 4, 0);
  assert_point (folds[right].to, 4, 4);
  assert_point (folds[1 - right].from, 4, 4);
  assert_point (folds[1 - right].to, 0, 4);
}

static void
test_turn_between_punches (void)
{
  g_auto (Template) template =
      first_template_of ("4 4\n5\nP 1 1\nTURN 90\nP 1 2\nTURN 180\nP 1 2\n");

  g_assert_cmpuint (template.punches->len, ==, 3);
  assert_point (g_array_index (template.punches, Point, 0), 0.5, 0.5);
  assert_point (g_array_index (template.punches, Point, 1), 0.5, 2.5);
  assert_point (g_array_index (template.punches, Point, 2), 3.5, 1.5);
}

/* 10 pixels to the millimetre, and 20 millimetres to the cell. */
static void
test_true_size (void)
{
  assert_output ("pleat-cli sheet --template --size 160 --paper letter -o out.pdf", quartered, "");

  g_autoptr (Picture) page = picture_from_pdf ("out.pdf", 1, 254);
  const Size size = picture_get_size (page);
  const int y = (int) size.height / 2 + 300; /* well below the cut */
  int left = (int) size.width / 2;
  int right = left;
  int top = y;
  int bottom = y;

  while (picture_get_colour (page, (Point){ left, y }).red > 0.7)
    left--;
  while (picture_get_colour (page, (Point){ right, y }).red > 0.7)
    right++;
  while (picture_get_colour (page, (Point){ left + 100, top }).red > 0.7)
    top--;
  while (picture_get_colour (page, (Point){ left + 100, bottom }).red > 0.7)
    bottom++;
  g_assert_cmpfloat_with_epsilon (right - left, 800, 3);
  g_assert_cmpfloat_with_epsilon (bottom - top, 400, 4);

  const Colour band = picture_get_colour (page, (Point){ right + 7, y });

  g_assert_cmpfloat (band.blue - band.red, >, 0.2);
  g_assert_cmpfloat (picture_get_colour (page, (Point){ left - 7, y }).red, ==, 1);
  g_assert_cmpfloat (picture_get_colour (page, (Point){ left + 100, top - 100 }).red, <, 0.9);
  g_assert_cmpfloat (picture_get_colour (page, (Point){ left + 100, top - 300 }).red, <, 0.9);
}

static void
test_one_for_each_run (void)
{
  scratch_write ("in.pleat",
                 "[Pleat]\nVersion=2\n[Sheet 1]\nSize=4 8\nName=<b>Lace & %s\n"
                 "Steps=P 1 1;RO 4;CUT 1 1 2 1 2 2;TURN 90;P 4 1;BO 2;P 1 1;BO 1;\n[End]\n");
  assert_output (
      "pleat-cli sheet in.pleat --template --size 100 -o out.pdf && pdftotext -nopgbrk out.pdf - | "
      "grep -o '.*Template.*\\|100 × 50 mm\\|After step [0-9]*'",
      "",
      "<b>Lace & %s · Template 1 of 3\n100 × 50 mm\n"
      "<b>Lace & %s · Template 2 of 3\n100 × 50 mm\nAfter step 2\n"
      "<b>Lace & %s · Template 3 of 3\n100 × 50 mm\nAfter step 6\n");
  assert_output ("pleat-cli sheet in.pleat --template -o out.svg && ls *.svg", "",
                 "out-1.svg\nout-2.svg\nout-3.svg\n");
}

static void
test_nothing_to_cut (void)
{
  assert_refused ("pleat-cli sheet --template -o out.pdf", "2 2\n1\nP 1 1\n2 2\n1\nRO 1\n", 1,
                  "-: sheet 2 has no cut or punch, so it has no template\n");
  assert_output ("ls -A", "", "");
}

/* Every cut has a line to follow, and that lies on the paper. */
static void
assert_cuts_are_on_paper (const PleatModel *model, CutRun run)
{
  g_auto (Template) template = make_template (model, run);

  g_assert_cmpuint (template.cuts->len + template.punches->len, >, 0);
  for (guint i = 0; i < template.cuts->len; i++) {
    const Segment cut = g_array_index (template.cuts, Segment, i);

    g_assert_true (template_covers (&template, point_lerp (cut.from, cut.to, 0.5)));
  }
}

static void
test_seeded_models (void)
{
  guint runs = 0;

  for (guint32 seed = 0; seed < 150; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (PleatModel) model = random_model (dice, MOVES_WITH_CUTS, 8, 20);

    for (CutRun run = { 0 }; find_cut_run (model, run.end, &run); runs++)
      assert_cuts_are_on_paper (model, run);
  }
  g_assert_cmpuint (runs, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/templates/marks", test_marks);
  g_test_add_func ("/templates/turn-between-punches", test_turn_between_punches);
  g_test_add_func ("/templates/true-size", test_true_size);
  g_test_add_func ("/templates/one-for-each-run", test_one_for_each_run);
  g_test_add_func ("/templates/nothing-to-cut", test_nothing_to_cut);
  g_test_add_func ("/templates/seeded-models", test_seeded_models);
  return g_test_run ();
}
