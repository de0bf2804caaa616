#include "card/card-album.h"
#include "commands.h"
#include "diagram/diagrams.h"
#include "export/export.h"
#include "files.h"
#include "fixtures.h"
#include "opened/pattern-album.h"
#include "pictures.h"
#include "practice/question-set.h"
#include "quiz/worksheet.h"
#include "sheet/sheet-album.h"
#include "strip/strip-album.h"

#include <sys/resource.h>

static const Colour black = { .red = 0, .green = 0, .blue = 0, .alpha = 1 };
static const Colour white = { .red = 1, .green = 1, .blue = 1, .alpha = 1 };

/* Cards of 50 × 40 mm, each with a hole at (30, 20). */
static Album *
make_cards (guint count)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_card_free);

  for (guint i = 0; i < count; i++) {
    PleatCard *card = NULL;

    assert_ok (pleat_card_new (PLEAT_STOCK_GRID, 3, 4, &card));
    assert_ok (pleat_card_set_hole (card, 1, 2, true));
    g_ptr_array_add (cards, card);
  }
  return album_of_cards (cards, &(PageSetup){ .paper = PAPER_CARD, .scale = 1, .copies = 1 });
}

/* At 254 dpi a pixel is 0.1 mm. */
static void
assert_shows_the_card (Picture *picture)
{
  g_assert_cmpfloat_with_epsilon (picture_get_size (picture).width, 500, 1.1);
  g_assert_cmpfloat_with_epsilon (picture_get_size (picture).height, 400, 1.1);
  g_assert_true (colours_match (picture_get_colour (picture, (Point){ 300, 200 }), black));
  g_assert_true (colours_match (picture_get_colour (picture, (Point){ 30, 30 }), white));
  g_assert_cmpfloat (picture_get_colour (picture, (Point){ 220, 220 }).green, >, 0.8);
}

static void
test_png (void)
{
  g_autoptr (Album) album = make_cards (1);

  g_assert_true (export_album (
      album, scratch_path ("card.png"),
      &(ExportOptions){ .format = EXPORT_PNG, .dpi = 254, .save = file_replace_all }, NULL));

  g_autoptr (Picture) picture = picture_from_png ("card.png");

  assert_shows_the_card (picture);
  /* 10,000 pixels to the metre, both ways. */
  assert_output ("od -An -v -tx1 card.png | tr -d ' \\n' | grep -c 70485973000027100000271001", "",
                 "1\n");
}

static void
test_pdf (void)
{
  g_autoptr (Album) album = make_cards (3);

  g_assert_true (export_album (album, scratch_path ("cards.pdf"),
                               &(ExportOptions){ .format = EXPORT_PDF, .save = file_replace_all },
                               NULL));
  assert_output ("qpdf --check cards.pdf >/dev/null && qpdf --show-npages cards.pdf", "", "3\n");

  g_autoptr (Picture) picture = picture_from_pdf ("cards.pdf", 3, 254);

  assert_shows_the_card (picture);
}

static void
test_series (void)
{
  g_autoptr (Album) album = make_cards (2);

  g_assert_true (export_album (
      album, scratch_path ("a.b.png"),
      &(ExportOptions){ .format = EXPORT_PNG, .dpi = 30, .save = file_replace_all }, NULL));

  g_autofree char *files = scratch_list ();

  g_assert_cmpstr (files, ==, "a.b-1.png a.b-2.png");
}

static gboolean
stop_halfway (guint done, guint total, gpointer data)
{
  return done < total / 2;
}

static gboolean
note_and_stop_halfway (guint done, guint total, gpointer part_done)
{
  *(double *) part_done = (double) done / total;
  return stop_halfway (done, total, NULL);
}

static void
test_cancel_leaves_everything_as_it_was (void)
{
  g_autoptr (Album) album = make_cards (4);

  scratch_write ("out-1.png", "old");
  for (ExportFormat format = 0; format <= EXPORT_SVG; format++) {
    g_autofree char *name = g_strconcat ("out", export_format_get_info (format)->ending, NULL);
    g_autoptr (GError) error = NULL;

    export_album (
        album, scratch_path (name),
        &(ExportOptions){
            .format = format, .dpi = 30, .save = file_replace_all, .watch = stop_halfway },
        &error);
    g_assert_error (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED);
  }
  assert_output ("ls -A; cat out-1.png", "", "out-1.png\nold");
}

static void
test_one_png_is_cancelled_part_of_the_way_down (void)
{
  g_autoptr (Album) album = make_cards (1);
  g_autoptr (GError) error = NULL;
  double stopped_at = 0;
  const ExportOptions options = { .format = EXPORT_PNG,
                                  .dpi = 2540,
                                  .save = file_replace_all,
                                  .watch = note_and_stop_halfway,
                                  .watch_data = &stopped_at };

  export_album (album, scratch_path ("out.png"), &options, &error);
  g_assert_error (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED);
  g_assert_cmpfloat (stopped_at, <, 0.75);
  assert_output ("ls -A", "", "");
}

static void
test_bands_join_without_a_seam (void)
{
  const int dpi = 1524; /* 3,000 × 2,400 pixels, in several bands */
  g_autoptr (Album) album = make_cards (1);
  g_auto (Stage) whole = test_stage_new ((Size){ 3000, 2400 }, (Camera){ .scale = 1 });
  const ExportOptions options = { .format = EXPORT_PNG, .dpi = dpi, .save = file_replace_all };

  cairo_set_source_rgb (whole.cr, 1, 1, 1);
  cairo_paint (whole.cr);
  cairo_scale (whole.cr, dpi / MM_PER_INCH, dpi / MM_PER_INCH);
  album_paint (album, 0, whole.cr);
  g_assert_true (export_album (album, scratch_path ("out.png"), &options, NULL));

  g_autoptr (Picture) banded = picture_from_png ("out.png");

  for (int y = 0; y < 2400; y++)
    for (int x = 0; x < 3000; x += 7)
      g_assert_true (colours_match (picture_get_colour (banded, (Point){ x, y }),
                                    stage_get_colour (&whole, (Point){ x, y })));
}

/* Its 80 megapixels would take 320 MB at once. ASan would keep each freed band. */
static void
test_large_png_takes_little_memory (void)
{
  const long most_kilobytes = 160000;
  struct rusage usage;

  assert_output ("ASAN_OPTIONS=quarantine_size_mb=0 pleat-cli card --dpi 5080 -o out.png && "
                 "od -An -j16 -N8 -tu4 --endian=big out.png | xargs",
                 "1\n3 4\n", "10000 8000\n");
  g_assert_cmpint (getrusage (RUSAGE_CHILDREN, &usage), ==, 0);
  g_assert_cmpint (usage.ru_maxrss, <, most_kilobytes);
}

static void
test_every_format_has_a_whole_row (void)
{
  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++) {
    const ExportFormatInfo *info = export_format_get_info (format);
    g_autofree char *name = g_strconcat ("out", info->ending, NULL);
    g_auto (Outcome) refusal = run_shell ("pleat-cli sheet -o out.unknown", "");
    ExportFormat found = EXPORT_FORMAT_COUNT;

    g_assert_true (info->name && info->encode);
    g_assert_true (export_format_from_path (name, &found));
    g_assert_cmpint (found, ==, format);
    g_assert_nonnull (strstr (refusal.err, info->ending));
  }
}

/* Takes the pictures over. In the PDF's text, it lists what matches the pattern. */
static void
assert_three_copies_read (Album *pictures, const char *pattern, const char *expected)
{
  const PageSetup setup = { .paper = PAPER_A4, .scale = 1, .copies = 3 };
  const ExportOptions options = { .format = EXPORT_PDF, .save = file_replace_all };
  g_autoptr (Album) pages = export_arrange (pictures, EXPORT_PDF, &setup);
  g_autofree char *line = g_strdup_printf ("pdftotext out.pdf - | grep -oE '%s' | xargs", pattern);

  g_assert_true (export_album (pages, scratch_path ("out.pdf"), &options, NULL));
  assert_output (line, "", expected);
}

static void
test_everything_can_be_copied (void)
{
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_model_free);
  g_autoptr (GPtrArray) strips = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_strip_free);
  g_autoptr (QuestionSet) set = question_set_new ((QuizKind){ .level = 1 }, 1);
  const Worksheet quiz = { .questions = set->questions, .origin = "", .versions = 1 };

  question_set_fill (set, 5);
  g_ptr_array_add (models, model_of ("3 5\n1\nRO 1"));
  g_ptr_array_add (models, model_of ("3 5\n1\nLU 1"));
  g_ptr_array_add (strips, solved_strip_of ("UUDUUDD"));
  assert_three_copies_read (album_of_sheets (models, PLEAT_FROM_ABOVE), "RO|LU",
                            "RO RO RO LU LU LU\n");
  assert_three_copies_read (album_of_strips (strips, ALL_FOLDS), "3,1,0", "3,1,0 3,1,0 3,1,0\n");
  assert_three_copies_read (album_of_strip_instructions (strips, PAPER_A4), "Cut|Done",
                            "Cut Done Cut Done Cut Done\n");
  assert_three_copies_read (album_of_worksheet (&quiz, PAPER_A4), "Name|Key",
                            "Name Name Name Key\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* First, because the peak is that of all children so far. */
  g_test_add_func ("/export/large-png-takes-little-memory", test_large_png_takes_little_memory);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/pdf", test_pdf);
  g_test_add_func ("/export/series", test_series);
  g_test_add_func ("/export/cancel-leaves-everything-as-it-was",
                   test_cancel_leaves_everything_as_it_was);
  g_test_add_func ("/export/one-png-is-cancelled-part-of-the-way-down",
                   test_one_png_is_cancelled_part_of_the_way_down);
  g_test_add_func ("/export/bands-join-without-a-seam", test_bands_join_without_a_seam);
  g_test_add_func ("/export/every-format-has-a-whole-row", test_every_format_has_a_whole_row);
  g_test_add_func ("/export/everything-can-be-copied", test_everything_can_be_copied);
  return g_test_run ();
}
