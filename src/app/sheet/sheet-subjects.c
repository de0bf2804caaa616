/* What the Sheet page can export and copy. */
#include "sheet-page-private.h"

#include "diagram/diagrams.h"
#include "opened/cutter-album.h"
#include "opened/pattern-album.h"
#include "opened/result-album.h"
#include "opened/template-album.h"
#include "sheet/sheet-album.h"

#include <glib/gi18n.h>

enum {
  SUBJECT_FOLDED,
  SUBJECT_PATTERN,
  SUBJECT_INSTRUCTIONS,
  SUBJECT_RESULT,
  SUBJECT_CUTS,
  SUBJECT_TEMPLATES,
};

/* The model as far as it has been folded, alone in an array. */
static GPtrArray *
copy_steps_taken (const PageSnapshot *snapshot)
{
  GPtrArray *models = content_array_new (PART_SHEETS);
  PleatModel *model = NULL;

  expect_ok (pleat_model_copy (pleat_item_get_model (page_snapshot_get_item (snapshot)),
                               snapshot->step_count, &model));
  g_ptr_array_add (models, model);
  return models;
}

/* Plain paper has no cells to show, so its result is the steps themselves. */
char *
sheet_page_print (const PageSnapshot *snapshot)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);
  char *text = NULL;

  expect_ok (pleat_model_is_plain (models->pdata[0])
                 ? pleat_model_print (models->pdata[0], &text)
                 : pleat_paper_print (sheet_scene_get_paper (snapshot->sheet.scene),
                                      snapshot->sheet.view, &text));
  return text;
}

static Album *
make_folded (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_sheets (models, PLEAT_FROM_ABOVE);
}

static Album *
make_pattern (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_patterns (models);
}

static Album *
make_instructions (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_sheet_instructions (models, setup->paper);
}

static Album *
make_result (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_results (models, setup);
}

static Album *
make_cuts (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_sheet_cuts (models, setup);
}

static Album *
make_templates (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_steps_taken (snapshot);

  return album_of_templates (models, setup);
}

gboolean
model_has_move (const PleatModel *model, size_t step_count, PleatMoveKind kind)
{
  for (size_t i = 0; i < step_count; i++)
    if (pleat_move_get_kind (pleat_model_get_move (model, i)) == kind)
      return TRUE;
  return FALSE;
}

static gboolean
has_made (PleatPage *page, PleatMoveKind kind)
{
  PleatSheetPage *self = PLEAT_SHEET_PAGE (page);

  return model_has_move (sheet_page_get_model (self), sheet_page_count_steps_taken (self), kind);
}

static gboolean
has_no_template (PleatPage *page)
{
  return !has_made (page, PLEAT_MOVE_CUT) && !has_made (page, PLEAT_MOVE_PUNCH);
}

guint
sheet_page_suggest_subject (PleatPage *page)
{
  if (has_made (page, PLEAT_MOVE_CUT))
    return SUBJECT_RESULT;
  return scene_cache_is_open (PLEAT_SHEET_PAGE (page)->view.scenes) ? SUBJECT_PATTERN
                                                                    : SUBJECT_FOLDED;
}

const ExportSubject sheet_page_subjects[] = {
  [SUBJECT_FOLDED] = { .label = N_ ("Folded sheet"),
                       .file_name = N_ ("sheet"),
                       .make_album = make_folded },
  [SUBJECT_PATTERN] = { .label = N_ ("Crease pattern"),
                        .file_name = N_ ("creases"),
                        .make_album = make_pattern },
  [SUBJECT_INSTRUCTIONS] = { .label = N_ ("Folding instructions"),
                             .file_name = N_ ("instructions"),
                             .make_album = make_instructions },
  [SUBJECT_RESULT] = { .label = N_ ("Opened result"),
                       .file_name = N_ ("opened"),
                       .make_album = make_result },
  [SUBJECT_CUTS] = { .label = N_ ("Opened result, for a cutter"),
                     .file_name = N_ ("cuts"),
                     .make_album = make_cuts,
                     .format = EXPORT_SVG },
  [SUBJECT_TEMPLATES] = { .label = N_ ("Template to cut along"),
                          .file_name = N_ ("template"),
                          .make_album = make_templates,
                          .is_empty = has_no_template,
                          .if_empty = N_ (
                              "A template shows where to cut the folded paper. Cut or punch this sheet first.") },
  { .label = NULL },
};
