/* Worksheets and instructions, as pleat-cli makes them. */
#include "commands.h"
#include "fixtures.h"
#include "item.h"
#include "pictures.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatQuiz, pleat_quiz_free)

/* The text of each page, with one space between words and one at either end. */
static GStrv
read_pages (const char *call, const char *input)
{
  g_autofree char *line = g_strdup_printf (
      "pleat-cli %s -o out.pdf && pdftotext -raw out.pdf - | tr -s ' \\n' ' ' | sed 's/^/ /; s/\\f$/ /; s/\\f/ \\f /g'",
      call);
  g_autofree char *text = output_of (line, input);

  return g_strsplit (text, "\f", -1);
}

static void assert_says (const char *page, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
assert_says (const char *page, const char *format, ...)
{
  va_list values;

  va_start (values, format);

  g_autofree char *words = g_strdup_vprintf (format, values);

  va_end (values);
  if (!strstr (page, words))
    g_error ("“%s” is not in “%s”", words, page);
}

static void
test_quiz_through_a_pipe (void)
{
  for (int level = 1; level <= PLEAT_QUIZ_LEVELS; level++) {
    g_autofree char *line = g_strdup_printf (
        "pleat-cli quiz --seed 4294967295 --count 12 --level %d | pleat-cli sheet --holes", level);
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autoptr (PleatQuiz) quiz = NULL;

    assert_ok (pleat_quiz_new (G_MAXUINT32, level, 12, &quiz));
    for (size_t i = 0; i < 12; i++) {
      g_string_append (expected, i > 0 ? "\n" : "");
      for (int cell = 0; cell < 16; cell++)
        if (pleat_quiz_get_choice (quiz, i, pleat_quiz_get_answer (quiz, i)) >> cell & 1)
          g_string_append_printf (expected, "%d %d\n", cell / 4 + 1, cell % 4 + 1);
    }
    assert_output (line, "", expected->str);
  }
  assert_output ("pleat-cli quiz | grep -c '^4 4$'", "", "10\n");
}

static gboolean
is_darker (Picture *page, int x, int y, double than)
{
  return picture_get_colour (page, (Point){ x, y }).green < than;
}

/* Finds the pictures of opened sheets, row by row, by their top and left edges, and reads their
 * holes. */
static GArray *
read_squares (Picture *page)
{
  const Size size = picture_get_size (page);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (PleatHoles));

  for (int y = 2; y < (int) size.height; y++)
    for (int x = 2; x < (int) size.width; x++) {
      PleatHoles holes = 0;
      int width = 0;
      int height = 0;

      if (is_darker (page, x - 1, y + (y + 3 < size.height ? 3 : 0), 0.7) ||
          is_darker (page, x + (x + 3 < size.width ? 3 : 0), y - 1, 0.7))
        continue;
      while (is_darker (page, x + width, y, 0.7))
        width++;
      while (is_darker (page, x, y + height, 0.7))
        height++;
      if (width < 30 || ABS (width - height) > 2)
        continue;
      for (int cell = 0; cell < 16; cell++)
        if (is_darker (page, x + width * (cell % 4 * 2 + 1) / 8,
                       y + height * (cell / 4 * 2 + 1) / 8, 0.3))
          holes |= (PleatHoles) (1U << cell);
      g_array_append_val (squares, holes);
    }
  return squares;
}

/* The letter of the right answer, in the row of the page that has the question's five choices. */
static int
find_letter (const GArray *squares, const PleatQuiz *quiz, guint question)
{
  for (guint first = 0; first + PLEAT_QUIZ_CHOICES <= squares->len; first++) {
    int found = 0;
    int letter = '?';

    for (int place = 0; place < PLEAT_QUIZ_CHOICES; place++)
      for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
        if (g_array_index (squares, PleatHoles, first + place) ==
            pleat_quiz_get_choice (quiz, question, choice)) {
          found |= 1 << choice;
          letter = choice == pleat_quiz_get_answer (quiz, question) ? 'A' + place : letter;
        }
    if (found == (1 << PLEAT_QUIZ_CHOICES) - 1)
      return letter;
  }
  return '?';
}

static GArray *
read_squares_of_page (int page)
{
  g_autoptr (Picture) picture = picture_from_pdf ("out.pdf", page, 150);

  return read_squares (picture);
}

static void
check_worksheet (guint count, const char *paper)
{
  g_autofree char *call =
      g_strdup_printf ("quiz --seed 31 --level 2 --count %u --paper %s", count, paper);
  g_auto (GStrv) pages = read_pages (call, "");
  const guint key = (count + 4) / 5;
  g_autoptr (GArray) squares = read_squares_of_page ((int) key);
  g_autoptr (PleatQuiz) quiz = NULL;

  g_assert_cmpuint (g_strv_length (pages), ==, key + (count + 15) / 16);
  for (guint page = 0; page < key; page++) {
    assert_says (pages[page], "Name: ____");
    assert_says (pages[page], "Level 2, seed 31");
    g_assert_null (strstr (pages[page], "Key"));
  }
  assert_says (pages[key], "Answer Key Level 2, seed 31");
  g_assert_null (strstr (pages[key], "Name"));

  assert_ok (pleat_quiz_new (31, 2, count, &quiz));
  for (guint i = 0; i < count; i++) {
    assert_says (pages[i / 5], " %u A B C D E ", i + 1);
    assert_says (pages[key + i / 16], " %u: %c ", i + 1, 'A' + pleat_quiz_get_answer (quiz, i));
  }
  g_assert_cmpint (find_letter (squares, quiz, count - 1), ==,
                   'A' + pleat_quiz_get_answer (quiz, count - 1));
}

static void
test_worksheets (void)
{
  check_worksheet (1, "a4");
  check_worksheet (11, "letter");
  check_worksheet (PLEAT_MAX_QUESTIONS, "letter");
}

static void
test_versions_and_their_key (void)
{
  g_auto (GStrv) pages =
      read_pages ("quiz --seed 31 --count 2 --versions 2 --title '<b>5 & 6' --key key.pdf", "");
  g_autofree char *key = output_of ("pdftotext -raw key.pdf - | tr -s '\\n ' ' '", "");
  g_autoptr (GArray) squares = read_squares_of_page (2);
  g_autoptr (PleatQuiz) quiz = NULL;

  assert_ok (pleat_quiz_new (31, 1, 2, &quiz));
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_says (pages[1], "<b>5 & 6");
  assert_says (pages[1], "Version 2");
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (find_letter (squares, quiz, i), !=, 'A' + pleat_quiz_get_answer (quiz, i));
  assert_says (key, "Version 1 1: %c 2: %c", 'A' + pleat_quiz_get_answer (quiz, 0),
               'A' + pleat_quiz_get_answer (quiz, 1));
  assert_says (key, "Version 2 1: %c 2: %c", find_letter (squares, quiz, 1),
               find_letter (squares, quiz, 0));
}

static void
test_own_and_swapped_questions (void)
{
  const char own[] = "3 5\n3\nRU 2\nTO 1\nP 1 2\n";
  g_auto (GStrv) drawn = read_pages ("quiz - --draw --style exam --count 2", own);

  assert_says (drawn[0], "Draw the holes");
  g_assert_null (strstr (drawn[0], "A B C"));
  assert_output ("pleat-cli quiz -", own, own);
  assert_output ("pleat-cli quiz - --count 3 | grep -c '^[34] [45]$'", own, "3\n");
  assert_output (
      "q () { pleat-cli quiz --seed 3 --level 0 \"$@\"; }; q --count 1 --swap 1 >a; q --count 2 | tail -n $(wc -l <a) | cmp - a",
      "", "");
  assert_output (
      "pleat-cli quiz --style shapes --count 30 | pleat-cli sheet --layers | grep -c '^$'", "",
      "29\n");
  assert_refused ("pleat-cli quiz -", "3 5\n1\nRO 1\n", 1,
                  "-: sheet 1 makes no question: a question is");
  assert_refused ("pleat-cli quiz --swap 11", "", 2,
                  "pleat-cli: --swap takes a whole number from 1 to 10");
  assert_refused ("pleat-cli quiz --versions 2", "", 2, "pleat-cli: --versions needs a file");
  assert_refused ("pleat-cli quiz -o a.pdf --key ./a.pdf", "", 2,
                  "pleat-cli: --key takes another file");
}

static void
test_sheet_instructions (void)
{
  g_auto (GStrv) pages =
      read_pages ("sheet --instructions", "4 6\n3\nTLO 3\nRU 4\nP 2 1.5\n"
                                          "1 13\n12\nRO 1\nRU 1\nRO 1\nRU 1\nRO 1\nRU 1\n"
                                          "RO 1\nRU 1\nRO 1\nRU 1\nRO 1\nLU 1\n"
                                          "2 2\n0\n");

  g_assert_cmpuint (g_strv_length (pages), ==, 9);
  assert_says (pages[0], "Folding Instructions 4 × 6");
  assert_says (pages[0], "Take squared paper, 6 wide and 4 high. Start with the pale side up.");
  assert_says (pages[0], " 1 Fold the top left corner over. The fold starts 3 squares from the "
                         "corner. 2 Fold the right edge behind. ");
  assert_says (pages[1], " 3 Punch 1 hole through all the layers. 4 To see the pattern, open all "
                         "the folds carefully. 5 Done ");
  assert_says (pages[2], "Cut Out and Fold 4 × 6");
  assert_says (pages[2], "Valley: fold towards you Mountain: fold away from you");
  assert_says (pages[5], " 12 Fold the left edge behind. ");
  assert_says (pages[5], " 13 Done ");
  assert_says (pages[6], "Cut Out and Fold 1 × 13");
  assert_says (pages[7], " 1 Done ");
}

static void
test_name_and_legend (void)
{
  g_auto (GStrv) pages = read_pages (
      "sheet --instructions",
      "[Pleat]\nVersion=2\n[Sheet 1]\nSize=8 8\nName=<b>Tom & 100%s\n"
      "Paper=plain\nFront=#203080\nBack=#ffffff\nSteps=TURN 45;UNDER 0 0 TO 8 8;\n[End]\n");

  g_assert_true (g_str_has_prefix (pages[0], " <b>Tom & 100%s Folding Instructions "));
  assert_says (pages[0], "Take a square of paper. Start with the coloured side up.");
  assert_says (pages[0], "Mountain: fold away from you");
  assert_says (pages[0], "Turn the paper on the table");
  assert_says (pages[0], " 45° ");
  g_assert_null (strstr (pages[0], "Valley"));
  g_assert_null (strstr (pages[0], "Reverse"));
}

static void
test_strip_instructions (void)
{
  g_auto (GStrv) pages = read_pages ("strip --instructions", "DUDUUDD\nUUUUUUUUUU\n");

  g_assert_cmpuint (g_strv_length (pages), ==, 5);
  assert_says (pages[0], "Cut Out and Fold Fewest possible: 4 folds");
  assert_says (pages[0], " D 0 U 1 D 2 U 3 U 4 D 5 D 6 ");
  assert_says (pages[1], " 1 Crease 0 (printed 0) 2 Crease 2 (printed 3) "
                         "3 Crease 1 (printed 5) 4 Crease 0 (printed 4) 5 Done ");
  g_assert_null (strstr (pages[2], "Glue"));
  assert_says (pages[4], " 11 Done ");
}

static void
test_long_strip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *letters = g_strnfill (155, 'U');

  for (char *letter = letters; *letter; letter++)
    *letter = "UD"[g_rand_boolean (random)];

  g_autoptr (PleatStrip) strip = solved_strip_of (letters);
  const size_t folds = pleat_strip_count_folds (strip);
  g_auto (GStrv) pages = read_pages ("strip --instructions --paper letter", letters);

  g_assert_cmpuint (g_strv_length (pages), ==, 3 + folds / 8 + 1);
  for (guint i = 0; letters[i]; i++)
    assert_says (pages[i / 70], " %c %u ", letters[i], i);
  assert_output ("pdftotext out.pdf - | grep -c Glue", "", "15\n");
  for (size_t i = 0; i < folds; i++)
    assert_says (pages[3 + i / 8], " %zu Crease %zu (printed %zu) ", i + 1,
                 pleat_strip_get_fold (strip, i).position, pleat_strip_get_fold (strip, i).index);
  assert_says (pages[3 + folds / 8], " %zu Done ", folds + 1);
}

/* The first folds of a long strip show the creases near its end, and not all of it. */
static void
test_close_up (void)
{
  g_autofree char *letters = g_strnfill (40, 'U');
  g_auto (GStrv) pages = read_pages ("strip --instructions", letters);

  g_assert_true (strstr (pages[1], " 1 Crease 0 (printed 0) … 0 1 2 3 ") ||
                 strstr (pages[1], " 1 Crease 39 (printed 39) … 36 37 38 39 "));
}

static void
test_wrong_calls (void)
{
  static const char *const calls[] = {
    "quiz --style dental",
    "quiz --level 4",
    "quiz --count 0",
    "quiz --count 101",
    "quiz --seed=-1",
    "quiz --seed 4294967296",
    "quiz --seed x",
    "quiz in.txt other.txt",
    "quiz -o out.fold",
    "sheet --instructions",
    "sheet --creases",
    "sheet --layers -o out.pdf",
    "sheet --creases --instructions -o out.pdf",
    "strip --instructions",
    "strip --angle 90",
    "strip --angle 181 -o out.png",
    "strip --angle nan -o out.png",
    "strip --angle 90 --instructions -o out.pdf",
    "strip --count -o out.pdf",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *line = g_strconcat ("pleat-cli ", calls[i], NULL);

    assert_refused (line, "", 2, "pleat-cli: ");
  }
  assert_refused ("pleat-cli strip --angle 90 -o out.fold", "U", 2, "pleat-cli: ");
  assert_refused ("pleat-cli sheet --instructions -o out.fold", "1 1\n0", 2, "pleat-cli: ");
  assert_output ("ls -A", "", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/printed/quiz-through-a-pipe", test_quiz_through_a_pipe);
  g_test_add_func ("/printed/worksheets", test_worksheets);
  g_test_add_func ("/printed/sheet-instructions", test_sheet_instructions);
  g_test_add_func ("/printed/name-and-legend", test_name_and_legend);
  g_test_add_func ("/printed/strip-instructions", test_strip_instructions);
  g_test_add_func ("/printed/long-strip", test_long_strip);
  g_test_add_func ("/printed/close-up", test_close_up);
  g_test_add_func ("/printed/wrong-calls", test_wrong_calls);
  g_test_add_func ("/printed/versions-and-their-key", test_versions_and_their_key);
  g_test_add_func ("/printed/own-and-swapped-questions", test_own_and_swapped_questions);
  return g_test_run ();
}
