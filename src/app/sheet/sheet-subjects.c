/* What the Sheet page can export. */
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

static GPtrArray *
copy_for_album (PleatPage *page)
{
  GPtrArray *models = content_array_new (PART_SHEETS);

  g_ptr_array_add (models,
                   sheet_page_copy_model (PLEAT_SHEET_PAGE (page),
                                          sheet_page_count_steps_taken (PLEAT_SHEET_PAGE (page))));
  return models;
}

static Album *
make_folded (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_sheets (models, PLEAT_FROM_ABOVE);
}

static Album *
make_pattern (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_patterns (models);
}

static Album *
make_instructions (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_sheet_instructions (models, setup->paper);
}

static Album *
make_result (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_results (models, setup);
}

static Album *
make_cuts (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_sheet_cuts (models, setup);
}

static Album *
make_templates (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  return album_of_templates (models, setup);
}

static gboolean
has_cut (const PleatModel *model)
{
  for (size_t i = 0; i < pleat_model_count_moves (model); i++)
    if (pleat_move_get_kind (pleat_model_get_move (model, i)) == PLEAT_MOVE_CUT)
      return TRUE;
  return FALSE;
}

guint
sheet_page_suggest_subject (PleatPage *page)
{
  g_autoptr (GPtrArray) models = copy_for_album (page);

  if (has_cut (models->pdata[0]))
    return SUBJECT_RESULT;
  return scene_cache_is_open (PLEAT_SHEET_PAGE (page)->view.scenes) ? SUBJECT_PATTERN
                                                                    : SUBJECT_FOLDED;
}

const ExportSubject sheet_page_subjects[] = {
  [SUBJECT_FOLDED] = { N_ ("Folded sheet"), N_ ("sheet"), make_folded },
  [SUBJECT_PATTERN] = { N_ ("Crease pattern"), N_ ("creases"), make_pattern },
  [SUBJECT_INSTRUCTIONS] = { N_ ("Folding instructions"), N_ ("instructions"), make_instructions },
  [SUBJECT_RESULT] = { N_ ("Opened result"), N_ ("opened"), make_result },
  [SUBJECT_CUTS] = { N_ ("Opened result, for a cutter"), N_ ("cuts"), make_cuts, EXPORT_SVG },
  [SUBJECT_TEMPLATES] = { N_ ("Template to cut along"), N_ ("template"), make_templates,
                          .if_empty = N_ (
                              "A template shows where to cut the folded paper. Cut or punch this sheet first.") },
  { NULL },
};
