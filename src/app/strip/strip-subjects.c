/* What the Strip page can export and copy. */
#include "strip-page-private.h"

#include "strip/strip-album.h"

#include <glib/gi18n.h>

enum {
  SUBJECT_SIDE,
  SUBJECT_CURVE,
  SUBJECT_INSTRUCTIONS,
};

static const PleatStrip *
get_strip (const PageSnapshot *snapshot)
{
  return pleat_item_get_strip (page_snapshot_get_item (snapshot));
}

/* The strip with the first of the user's own folds and then the solver's, alone in an array. */
static GPtrArray *
solve_after (const PageSnapshot *snapshot, guint own_folds)
{
  GPtrArray *strips = content_array_new (PART_STRIPS);

  g_ptr_array_add (strips, copy_strip (get_strip (snapshot), own_folds));
  expect_ok (pleat_strip_solve (strips->pdata[0], NULL, NULL));
  return strips;
}

static char *
print (const PageSnapshot *snapshot)
{
  char *text = NULL;

  if (snapshot->strip.is_blank_paper) {
    expect_ok (pleat_strip_print_creases (get_strip (snapshot), &text));
    return text;
  }

  g_autoptr (GPtrArray) strips = solve_after (snapshot, 0);

  expect_ok (pleat_strip_print_folds (strips->pdata[0], &text));
  return text;
}

static Album *
make_as_shown (const PageSnapshot *snapshot, const PageSetup *setup)
{
  /* The folds of blank paper do not fit the strip of equal panels that has its letters. */
  const guint step = snapshot->strip.is_blank_paper ? 0 : snapshot->step_count;
  g_autoptr (GPtrArray) strips = solve_after (snapshot, snapshot->strip.shows_own_folds ? step : 0);

  return album_of_strips (strips, step);
}

static Album *
make_curve (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) strips = solve_after (snapshot, 0);

  return album_of_curves (strips, snapshot->strip.degrees);
}

static Album *
make_instructions (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) strips = solve_after (snapshot, 0);

  return album_of_strip_instructions (strips, setup->paper);
}

static guint
suggest_subject (PleatPage *page)
{
  return PLEAT_STRIP_PAGE (page)->mode == MODE_ANGLE ? SUBJECT_CURVE : SUBJECT_SIDE;
}

void
strip_subjects_install (PleatPageClass *class)
{
  static const ExportSubject subjects[] = {
    [SUBJECT_SIDE] = { .label = N_ ("Strip from the side"),
                       .file_name = N_ ("strip"),
                       .make_album = make_as_shown },
    [SUBJECT_CURVE] = { .label = N_ ("Opened to an angle"),
                        .file_name = N_ ("curve"),
                        .make_album = make_curve },
    [SUBJECT_INSTRUCTIONS] = { .label = N_ ("Cut-out and instructions"),
                               .file_name = N_ ("instructions"),
                               .make_album = make_instructions },
    { .label = NULL },
  };

  class->subjects = subjects;
  class->suggest_subject = suggest_subject;
  class->print = print;
}
