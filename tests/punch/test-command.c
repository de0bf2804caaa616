#include "commands.h"

#define PUNCH "pleat-cli punch "

static const char corners[] = "x--x\n----\n----\nx--x\n";
static const char hopeless[] = "x-x--\n-xx-x\nx---x\n-x-x-\nxx--x\n";

static void
test_answers_give_the_pictures_back (void)
{
  g_autofree char *three = g_strjoin ("\n", corners, hopeless, "-x-\nxxx\n", NULL);

  assert_output (PUNCH "--count", three, "2\nimpossible\n3\n");
  assert_output (PUNCH, hopeless, "# impossible\n");
  assert_output (PUNCH "| pleat-cli sheet --holes", three,
                 "1 1\n1 4\n4 1\n4 4\n\n1 2\n2 1\n2 2\n2 3\n");
  assert_output (PUNCH, "-x\n", "1 2\n1\nP 1 2\n");
  assert_output (PUNCH "--count", "x-x\n", "1\n");
  assert_output (PUNCH "--count --whole", "x-x\n", "2\n");
}

static void
test_as_people_save_it (void)
{
  static const char *const forms[] = {
    "\"x\",\"-\",\"-\",\"x\"\n\"-\",\"-\",\"-\",\"-\"\n\"-\",\"-\",\"-\",\"-\"\n\"x\",\"-\",\"-\",\"x\"\n",
    "\xef\xbb\xbfx--x\r\n----\r\n----\r\nx--x",
    "X..X\n....\n....\nX..X\n\n\n",
    "x - - x\n- - - -\n- - - -\nx - - x\n",
    "x,-,-,x\n-,-,-,-\n-,-,-,-\nx,-,-,x\n",
    "x;-;-;x;;\n-;-;-;-;;\n-;-;-;-;;\nx;-;-;x;;\n",
    "# corners\n\n  x--x \n  ----\n  ----\n  x--x\n",
    "x\t-\t-\tx\r-\t-\t-\t-\r-\t-\t-\t-\rx\t-\t-\tx\r",
  };
  g_autofree char *expected = output_of (PUNCH, corners);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_output (PUNCH, forms[i], expected);
}

static void
test_bad_pictures (void)
{
  assert_refused (PUNCH, "x\n\n--\n--\n", 1, "-:3: the picture has no hole");
  assert_refused (PUNCH, "x--\nx-\n", 1, "-:2: this row’s width is 2, but the first row’s is 3");
  assert_refused (PUNCH, "x-o\n", 1, "-:1: expected “x” for a hole or “-” for paper at column 3");
  assert_refused (PUNCH, "x-\n#-\n", 1, "-:2: expected “x” for a hole");
  assert_refused (PUNCH, "x  x\nx  x\n", 1, "-:1: the gaps in this picture may be paper");
  assert_refused (PUNCH, "x\t\tx\t-\n-\tx\t\tx\n", 1, "-:1: the gaps in this picture");
  assert_refused (PUNCH, "x\t\t-\n", 1, "-:1: the gaps in this picture");
  assert_refused (PUNCH, ",x,-\nx,-,\n", 1, "-:2: the gaps in this picture");
  assert_refused (PUNCH, "x- x\n x-x\n", 1, "-:1: the gaps in this picture");
  assert_refused (PUNCH, "#,-,-,x\nx,-,-,x\n", 1, "-:1: expected “x” for a hole");
  assert_refused (PUNCH, "x,,-\n-,,x\n", 1, "-:1: expected “x” for a hole");
  assert_refused (PUNCH, "x--------\n", 1, "-:1: a picture for one punch has at most 8 rows");
  assert_refused (PUNCH, "x\nx\nx\nx\nx\nx\nx\nx\nx\n", 1, "-:9: a picture for one punch has");
  assert_refused (PUNCH, "", 1, "-:1: ");
  assert_refused (PUNCH "--worksheet", corners, 2, "pleat-cli: --worksheet gives only a picture");
  assert_refused (PUNCH "--count -o a.pdf", corners, 2, "pleat-cli: --count gives only text");
  assert_refused (PUNCH "-o a.pdf", hopeless, 1, "-:1: warning: picture 1 is impossible");
  assert_output ("ls", "", "");
}

static void
test_a_document_gives_its_grid_cards (void)
{
  assert_output (PUNCH "\"$G_TEST_SRCDIR/document/version-1.pleat\" | pleat-cli sheet --holes", "",
                 "1 2\n3 1\n3 4\n");
  assert_refused (PUNCH, "[Pleat]\nVersion=1\n[Card 1]\nStock=grid\nSize=9 2\n[End]\n", 1,
                  "-:1: card 1: a picture for one punch has at most 8 rows");
}

static void
test_printed_pages (void)
{
  assert_output (PUNCH "-o a.pdf && pdftotext a.pdf - | grep -c '^Fold the'", corners, "2\n");
  assert_output (PUNCH "--worksheet -o a.pdf && pdftotext -l 1 a.pdf - | grep -E 'Fewest|over'",
                 corners, "Fewest possible: 2 folds\n");
  assert_output ("pdftotext -f 2 a.pdf - | grep -oE 'Answer Key|over 2|Punch row'", "",
                 "Answer Key\nover 2\nover 2\nPunch row\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/punch-command/answers-give-the-pictures-back",
                   test_answers_give_the_pictures_back);
  g_test_add_func ("/punch-command/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/punch-command/bad-pictures", test_bad_pictures);
  g_test_add_func ("/punch-command/printed-pages", test_printed_pages);
  g_test_add_func ("/punch-command/a-document-gives-its-grid-cards",
                   test_a_document_gives_its_grid_cards);
  return g_test_run ();
}
