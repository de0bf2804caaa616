/* pleat-cli sheet on free steps. */
#include "commands.h"
#include "pictures.h"

#define CRANE "\"$G_TEST_SRCDIR/free/models/crane.txt\""

static void
test_views (void)
{
  const char *corner = "3 3\n2\nOVER 0 0 TO 2 2\nP 2 2\n";

  assert_output ("pleat-cli sheet", corner, ".+*\n+#*\n***\n");
  assert_output ("pleat-cli sheet --back", corner, "#+.\n##+\n###\n");
  assert_output ("pleat-cli sheet --layers", corner, "0 2 1\n2 2 1\n1 1 1\n");
  assert_output ("pleat-cli sheet --holes", corner, "1 1\n2 2\n");
}

static void
test_one_flap_or_all (void)
{
  assert_output ("pleat-cli sheet --layers", "1 4\n2\nRO 2\nOVER 4 0 TO 2 0\n", "1 3\n");
  assert_output ("pleat-cli sheet --layers", "1 4\n2\nRO 2\nOVER ALL 4 0 TO 2 0\n", "4\n");
  assert_output ("pleat-cli sheet --layers", "1 4\n2\nRO 2\nCREASE 4 0 TO 2 0\n", "2 2\n");
  assert_output ("pleat-cli sheet", "1 3\n2\nRO 1\nTURN 180\n", "#*\n");
}

/* The hole at 1.5 from the left is mirrored in a line at 5/3. */
static void
test_holes_are_rounded (void)
{
  assert_output ("pleat-cli sheet --holes", "1 3\n2\nOVER 3 0 TO 0.333333333 0\nP 1 2\n",
                 "1 2\n1 2.333\n");
}

static void
test_as_people_type_it (void)
{
  static const char *const forms[] = {
    "over 4 0 to 0.5 1.5",  "OVER 4 0 TO 0,5 1,5",         "OVER,4,0,TO,0.5,1.5,,",
    "OVER;4;0;TO;0,5;1,5;", "OVER,4,0,TO,\"0,5\",\"1,5\"", "OVER\t4\t0\tTO\t0.5\t1.5\r",
  };
  const char *line = "pleat-cli sheet -o out.fold && cat out.fold";
  g_autofree char *expected = output_of (line, "4 4\n1\nOVER 4 0 TO 0.5 1.5\n");

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *input = g_strconcat ("4 4\n1\n", forms[i], "\n", NULL);

    assert_output (line, input, expected);
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "1\nOVER 9 0 TO 0 0", "-:3: a point is not on the paper: points are X and Y in cells" },
    { "2\nRO 4\nOVER 0 0 TO 8 0", "-:4: the two points now lie together" },
    { "1\nOVER 4 4 ALONG 0 0 8 8", "-:3: the first point lies on the line" },
    { "1\nINSIDE 0 0 TO 8 8", "-:3: this flap cannot be reversed" },
    { "1\nOVER 0 0", "-:3: expected a fold such as “OVER 0 0 TO 8 8”" },
    { "1\nINSIDE ALL 0 0 TO 8 8", "-:3: expected a fold such as" },
    { "1\nTURN left",
      "-:3: expected an angle in degrees, such as “TURN 45”, but found “TURN left”" },
    { "1\nFOLD 0 0 TO 8 8",
      "-:3: expected a step, such as “RO 1”, “TLU 2”, “P 2 3” or “OVER 0 0 TO 8 8”" },
    { "1\nTURN 45\nTURN 45", "-:2: expected 1 step, but found 2" },
    { "2\nOVER 0 0 TO 8 0\nRO 5", "-:4: cannot fold 5 from the right: the paper is 4 wide" },
    { "2\nRO 4\nOUTSIDE 4 0 ALONG 0 0 4 4", "-:4: the paper would have to pass through itself" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *input = g_strconcat ("8 8\n", cases[i][0], "\n", NULL);

    assert_refused ("pleat-cli sheet", input, 1, cases[i][1]);
  }
}

/* Each fold halves the paper, so the fifteenth would make 32,768 facets. */
static void
test_facet_limit (void)
{
  g_autoptr (GString) input = g_string_new ("64 64\n15\n");
  char side[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < 15; i++)
    g_string_append_printf (input, i % 2 ? "OVER ALL 0 %s TO 0 0\n" : "OVER ALL %s 0 TO 0 0\n",
                            g_ascii_dtostr (side, sizeof side, ldexp (64, -(i / 2))));
  assert_refused ("pleat-cli sheet", input->str, 1,
                  "-:17: too many facets: the limit for a sheet with a free step is 20000\n");
}

/* Each punch goes through 4,096 layers, and turning the paper brings a new spot under it. */
static void
test_hole_limit (void)
{
  g_autoptr (GString) input = g_string_new ("64 64\n212\n");

  for (int half = 32; half >= 1; half /= 2)
    g_string_append_printf (input, "RO %d\nBO %d\n", half, half);
  for (int i = 0; i < 100; i++)
    g_string_append (input, "TURN 37\nP 1.5 1\n");

  g_auto (Outcome) outcome = run_shell ("pleat-cli sheet", input->str);

  g_assert_cmpint (outcome.code, ==, 1);
  g_assert_true (g_str_has_suffix (
      outcome.err, ": too many holes: the limit for a sheet with a free step is 50000\n"));
}

static void
test_german (void)
{
  g_auto (Outcome) made = run_shell ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", "");

  if (made.code != 0) {
    g_test_skip ("the definition of de_DE is missing");
    return;
  }
  assert_output ("export LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 && locale decimal_point && "
                 "pleat-cli sheet --holes",
                 "1 3\n2\nOVER 3 0 TO 0.333333333 0\nP 1 2\n", ",\n1 2\n1 2.333\n");
}

static void
test_documents (void)
{
  assert_output ("pleat-cli sheet --holes \"$G_TEST_SRCDIR/document/version-2.pleat\" | grep .", "",
                 "2 1\n2 2\n3 1\n3 2\n");
  assert_refused ("pleat-cli sheet", "[Pleat]\nVersion=1\n[Sheet]\nSize=1 1\nSteps=TURN 9\n[End]",
                  1, "-:5: free steps need a newer format");
}

static void
assert_face_shows (Picture *picture, guint32 expected)
{
  const Size size = picture_get_size (picture);

  g_assert_true (
      colours_match (picture_get_colour (picture, (Point){ size.width / 2, size.height / 2 }),
                     colour_of_rgb (expected)));
}

static void
test_pictures_have_the_papers_colours (void)
{
  scratch_write ("in.pleat", "[Pleat]\nVersion=2\n[Sheet]\nSize=8 8\nSteps=OVER 0 0 TO 1 2\n"
                             "Name=Dog ear\nPaper=plain\nFront=#2060c0\nBack=#20c060\n[End]\n");
  assert_output (
      "pleat-cli sheet in.pleat --dpi 50 -o front.png && "
      "pleat-cli sheet in.pleat --back -o back.svg && rsvg-convert back.svg >back.png && "
      "pleat-cli sheet in.pleat --paper card -o front.pdf && pdftotext front.pdf - | head -1",
      "", "Dog ear\n");

  g_autoptr (Picture) png = picture_from_png ("front.png");
  g_autoptr (Picture) svg = picture_from_png ("back.png");
  g_autoptr (Picture) pdf = picture_from_pdf ("front.pdf", 1, 50);

  assert_face_shows (png, 0x2060c0);
  assert_face_shows (pdf, 0x2060c0);
  assert_face_shows (svg, 0x20c060);
}

static void
test_instructions_name_every_step (void)
{
  assert_output ("pleat-cli sheet " CRANE " --instructions -o out.pdf && pdftotext out.pdf && "
                 "grep -cE '^[0-9]+$' out.txt && ! grep -E '…|ALONG' out.txt",
                 "", "19\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/free-steps/views", test_views);
  g_test_add_func ("/free-steps/one-flap-or-all", test_one_flap_or_all);
  g_test_add_func ("/free-steps/holes-are-rounded", test_holes_are_rounded);
  g_test_add_func ("/free-steps/as-people-type-it", test_as_people_type_it);
  g_test_add_func ("/free-steps/refusals", test_refusals);
  g_test_add_func ("/free-steps/facet-limit", test_facet_limit);
  g_test_add_func ("/free-steps/hole-limit", test_hole_limit);
  g_test_add_func ("/free-steps/german", test_german);
  g_test_add_func ("/free-steps/documents", test_documents);
  g_test_add_func ("/free-steps/pictures-have-the-papers-colours",
                   test_pictures_have_the_papers_colours);
  g_test_add_func ("/free-steps/instructions-name-every-step", test_instructions_name_every_step);
  return g_test_run ();
}
