/* What the Sheet page can export. */
#include "sheet-page-private.h"

#include "diagram/diagrams.h"
#include "opened/pattern-album.h"
#include "sheet/sheet-album.h"

#include <glib/gi18n.h>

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

guint
sheet_page_suggest_subject (PleatPage *page)
{
  return sheet_reel_is_open (PLEAT_SHEET_PAGE (page)->view.reel) ? 1 : 0;
}

const Subject sheet_page_subjects[] = {
  { N_ ("Folded sheet"), N_ ("sheet"), make_folded },
  { N_ ("Crease pattern"), N_ ("creases"), make_pattern },
  { N_ ("Folding instructions"), N_ ("instructions"), make_instructions },
  { NULL },
};
