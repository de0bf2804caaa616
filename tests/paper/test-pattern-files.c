/* FOLD files, and crease patterns in SVG. */
#include "commands.h"
#include "fixtures.h"
#include "pictures.h"
#include "random-models.h"
#include "random-sheets.h"
#include "strip-families.h"

static gboolean
works (const char *line)
{
  g_auto (Outcome) outcome = run_shell (line, "");

  return outcome.code == 0;
}

static void
check_with_fold_package (const char *call, const char *input, guint count)
{
  g_autofree char *script = g_shell_quote (g_test_get_filename (G_TEST_DIST, "paper", NULL));
  g_autofree char *line =
      g_strdup_printf ("%s -o out.fold && node %s/check-fold.js *.fold", call, script);
  g_autofree char *expected = g_strdup_printf ("%u\n", count);

  if (works ("node -e 'require(\"fold\")'"))
    assert_output (line, input, expected);
  else
    g_test_skip ("node or its package “fold” is missing");
}

static void
test_random_sheets (void)
{
  g_autoptr (GString) input = g_string_new (NULL);

  for (guint32 seed = 0; seed < 200; seed++) {
    g_autofree char *data_set = random_data_set (seed, 10);

    g_string_append (input, data_set);
  }
  check_with_fold_package ("pleat-cli sheet", input->str, 200);
}

static void
check_random_models (MoveChoice choice, guint count)
{
  g_autoptr (GString) input = g_string_new (NULL);

  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    PleatModel *model = random_model (dice, choice, 12, 12);
    g_autofree char *data_set = NULL;

    assert_ok (pleat_model_print (model, &data_set));
    g_string_append (input, data_set);
    pleat_model_free (model);
  }
  check_with_fold_package ("pleat-cli sheet", input->str, count);
}

static void
test_random_free_sheets (void)
{
  check_random_models (MOVES_MIXED, 300);
}

static void
test_random_cut_sheets (void)
{
  check_random_models (MOVES_WITH_CUTS, 100);
}

static void
test_traditional_models (void)
{
  check_with_fold_package ("cat \"$G_TEST_SRCDIR\"/free/models/*.txt | pleat-cli sheet", "", 5);
}

static void
test_flat_crease (void)
{
  assert_output ("pleat-cli sheet -o out.fold && grep -o '\"[VMF]\"\\|\"faceOrders.*' out.fold",
                 "2 2\n1\nCREASE 0 0 TO 2 2\n", "\"F\"\n\"faceOrders\": []\n");
}

/* A window of 2 × 1 across the fold has 6 cells of border, and takes 1 from the crease. Whatever
 * else divides the faces must be flat. */
static void
test_cut_edges (void)
{
  if (!works ("node -v")) {
    g_test_skip ("node is missing");
    return;
  }
  scratch_write (
      "lengths.js",
      "const file = JSON.parse(require('fs').readFileSync('out.fold'));"
      "const sums = { B: 0, V: 0, M: 0, F: 0 };"
      "file.edges_vertices.forEach((edge, e) => {"
      "  const [a, b] = edge.map((v) => file.vertices_coords[v]);"
      "  sums[file.edges_assignment[e]] += Math.hypot(a[0] - b[0], a[1] - b[1]);"
      "});"
      "const orders = file.file_frames[0].faceOrders;"
      "console.log([sums.B, sums.V, sums.M, sums.F > 0, ...new Set(orders.map((o) => o[2]))].join());");
  assert_output ("pleat-cli sheet -o out.fold && node lengths.js",
                 "4 4\n2\nRO 2\nCUT 1 1 3 1 3 2 1 2\n", "22,3,0,true,1\n");
}

static void
test_random_strips (void)
{
  g_autoptr (GString) input = g_string_new (NULL);
  guint count = 0;

  for (const StripFamily *family = strip_families; family->name; family++)
    for (guint length = 1; length < 70; length += 1 + length / 3, count++) {
      g_autofree char *letters = strip_family_make (family, length, count);

      g_string_append_printf (input, "%s\n", letters);
    }
  check_with_fold_package ("pleat-cli strip", input->str, count);
}

static void
test_known_sheet (void)
{
  assert_output ("pleat-cli sheet -o out.fold && grep -v file_creator out.fold",
                 "2 1\n2\nP 1 1\nTU 0.5\n",
                 "{\n"
                 " \"file_spec\": 1.2,\n"
                 " \"frame_classes\": [\"creasePattern\"],\n"
                 " \"vertices_coords\": [[1, 1.5], [0, 1.5], [0, 2], [1, 2], [1, 0], [0, 0]],\n"
                 " \"edges_vertices\": [[0, 1], [1, 2], [2, 3], [0, 3], [4, 5], [1, 5], [0, 4]],\n"
                 " \"edges_assignment\": [\"M\", \"B\", \"B\", \"B\", \"B\", \"B\", \"B\"],\n"
                 " \"edges_foldAngle\": [-180, 0, 0, 0, 0, 0, 0],\n"
                 " \"faces_vertices\": [[0, 3, 2, 1], [4, 0, 1, 5]],\n"
                 " \"faces_edges\": [[3, 2, 1, 0], [6, 0, 5, 4]],\n"
                 " \"pleat:holes\": [[0.5, 1.5]],\n"
                 " \"file_frames\": [{\n"
                 " \"frame_classes\": [\"foldedForm\"],\n"
                 " \"frame_parent\": 0,\n"
                 " \"frame_inherit\": true,\n"
                 " \"vertices_coords\": [[1, 1.5], [0, 1.5], [0, 1], [1, 1], [1, 0], [0, 0]],\n"
                 " \"faceOrders\": [[0, 1, -1]]\n"
                 " }]\n"
                 "}\n");
}

static void
test_known_strip (void)
{
  assert_output ("pleat-cli strip -o out.fold && grep -o '\"[VM]\"' out.fold | tr -d '\"\\n'",
                 "DUDUUDD", "MVMVVMM");
}

static void
test_facet_limit (void)
{
  g_autofree char *letters = g_strnfill (1000, 'U');
  const char *halved = "32 32\n10\nRO 16\nRO 8\nRO 4\nRO 2\nRO 1\nBO 16\nBO 8\nBO 4\nBO 2\nBO 1\n";

  assert_output ("pleat-cli strip -o out.fold && tail -n 1 out.fold", letters + 1, "}\n");
  scratch_write ("out.fold", "old");
  assert_refused ("pleat-cli strip -o out.fold", letters, 1,
                  "out.fold: the paper has 1001 facets: the limit for a FOLD file is 1000\n");
  assert_refused ("pleat-cli sheet -o out.fold", halved, 1, "out.fold: the paper has 1024 facets");
  assert_output ("ls -A; cat out.fold", "", "out.fold\nold");
}

static void
test_german (gconstpointer data_set)
{
  if (!works ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8")) {
    g_test_skip ("the definition of de_DE is missing");
    return;
  }
  scratch_write ("in.txt", data_set);
  assert_output ("pleat-cli sheet in.txt -o c.fold && pleat-cli sheet in.txt -o c.svg && "
                 "export LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 && locale decimal_point && "
                 "pleat-cli sheet in.txt -o de.fold && pleat-cli sheet in.txt -o de.svg && "
                 "cmp c.fold de.fold && cmp c.svg de.svg",
                 "", ",\n");
}

static void
test_svg (void)
{
  assert_output (
      "pleat-cli sheet -o out.svg && grep -v '#000000' out.svg | sort",
      "1 3\n3\nP 1 1\nRO 1\nLU 0.5\n",
      "</svg>\n"
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<circle cx=\"50\" cy=\"50\" r=\"30\" style=\"fill:#cccccc\"/>\n"
      "<line x1=\"200\" y1=\"100\" x2=\"200\" y2=\"0\" stroke-width=\"0.75\" stroke-dasharray=\"2.25 1.5\" style=\"stroke:#0000ff\"/>\n"
      "<line x1=\"50\" y1=\"0\" x2=\"50\" y2=\"100\" stroke-width=\"0.75\" stroke-dasharray=\"3.375 0.9375 0.75 0.9375\" style=\"stroke:#ff0000\"/>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"160mm\" height=\"53.3333mm\" viewBox=\"0 0 300 100\">\n");
  assert_output ("grep -c '^<line .* style=\"stroke:#000000\"/>$' out.svg", "", "8\n");
}

static void
test_svg_of_a_flat_crease (void)
{
  assert_output ("pleat-cli sheet -o out.svg && rsvg-convert -b white -w 1600 out.svg >out.png && "
                 "grep -c '^<line stroke=\"#ffff00\" .* style=\"stroke:#808080\"/>$' out.svg",
                 "2 2\n1\nCREASE 0 0 TO 2 0\n", "1\n");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  g_assert_true (
      colours_match (picture_get_colour (picture, (Point){ 800, 400 }), colour_of_rgb (0x808080)));
}

/* A notch in the fold opens into a diamond. Seams end on the crease and on the sheet's sides. */
static void
test_svg_of_cut_paper (void)
{
  assert_output (
      "pleat-cli sheet -o out.svg && grep -o 'stroke:#[0-9a-f]*' out.svg | sort | uniq -c | tr -s ' '",
      "4 4\n3\nRO 2\nCUT 2 1 2.5 1.5 2 2\nCUT 0.5 3 1 2.75 1 3.5\n",
      " 14 stroke:#000000\n 2 stroke:#0000ff\n");
}

/* Other programs merge vertices that are closer than 3 units. */
static void
test_svg_of_the_largest_sheet (void)
{
  assert_output ("pleat-cli sheet -o out.svg && grep -o 'viewBox=\"[^\"]*\"' out.svg",
                 "100 100\n1\nTLO 0.5\n", "viewBox=\"0 0 10000 10000\"\n");
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The inked runs down the middle of the picture, away from the border: pixels, shortest first. */
static GArray *
measure_dashes (Picture *picture)
{
  const Size size = picture_get_size (picture);
  GArray *dashes = g_array_new (FALSE, FALSE, sizeof (int));
  int length = 0;

  for (int y = 0; y < size.height * 0.9; y++) {
    const gboolean is_inked =
        picture_get_colour (picture, (Point){ size.width / 2, y }).green < 0.3;

    if (!is_inked && length > 0 && y > size.height * 0.1)
      g_array_append_val (dashes, length);
    length = is_inked ? length + 1 : 0;
  }
  g_array_sort (dashes, compare_lengths);
  return dashes;
}

/* A pixel is 0.1 mm, so a line much finer than 0.2 mm would ink none beside its middle. */
static void
test_svg_shows_at_every_size (void)
{
  static const int sides[] = { 2, 20, 100 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sides); i++) {
    const int side = sides[i / 2];
    const gboolean is_mountain = i % 2 == 1;
    g_autofree char *input =
        g_strdup_printf ("%d %d\n1\nR%c %d\n", side, side, is_mountain ? 'U' : 'O', side / 2);

    assert_output ("pleat-cli sheet -o out.svg && rsvg-convert -b white -w 1600 out.svg >out.png",
                   input, "");

    g_autoptr (Picture) picture = picture_from_png ("out.png");
    g_autoptr (GArray) dashes = measure_dashes (picture);

    g_assert_cmpuint (dashes->len, >, 20);

    const int shortest = g_array_index (dashes, int, 0);
    const int longest = g_array_index (dashes, int, dashes->len - 1);

    g_assert_cmpint (longest > 2 * shortest, ==, is_mountain); /* it has dots too */
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *modules = g_test_build_filename (G_TEST_BUILT, "..", "node_modules", NULL);
  g_autofree char *node_path = g_strjoin (":", modules, g_getenv ("NODE_PATH"), NULL);

  g_setenv ("NODE_PATH", node_path, TRUE);
  g_test_add_func ("/fold/random-sheets", test_random_sheets);
  g_test_add_func ("/fold/random-free-sheets", test_random_free_sheets);
  g_test_add_func ("/fold/random-cut-sheets", test_random_cut_sheets);
  g_test_add_func ("/fold/traditional-models", test_traditional_models);
  g_test_add_func ("/fold/flat-crease", test_flat_crease);
  g_test_add_func ("/fold/cut-edges", test_cut_edges);
  g_test_add_func ("/fold/random-strips", test_random_strips);
  g_test_add_func ("/fold/known-sheet", test_known_sheet);
  g_test_add_func ("/fold/known-strip", test_known_strip);
  g_test_add_func ("/fold/facet-limit", test_facet_limit);
  g_test_add_data_func ("/fold/german", "3 7\n3\nTLO 1.5\nRU 0.5\nP 2 2\n", test_german);
  g_test_add_data_func ("/fold/german-free",
                        "3 7\n3\nCREASE 0 0 TO 6.5 1\nOVER 7 3 TO 1.25 0.1\nTURN 22.5\n",
                        test_german);
  g_test_add_func ("/svg/flat-crease", test_svg_of_a_flat_crease);
  g_test_add_func ("/svg/lines", test_svg);
  g_test_add_func ("/svg/cut-paper", test_svg_of_cut_paper);
  g_test_add_func ("/svg/largest-sheet", test_svg_of_the_largest_sheet);
  g_test_add_func ("/svg/shows-at-every-size", test_svg_shows_at_every_size);
  return g_test_run ();
}
