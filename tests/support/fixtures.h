/* Shorthand for making the core's objects from text. Each fails the test on bad input. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

#define assert_ok(call) g_assert_cmpint ((call), ==, PLEAT_OK)

PleatReader *reader_of (const char *text);
PleatPlan *plan_of (const char *text);
PleatModel *model_of (const char *text);
PleatSheet *sheet_of (const char *text);
PleatStrip *strip_of (const char *text);
PleatStrip *solved_strip_of (const char *text);

void assert_sheet_prints (const PleatSheet *sheet, PleatView view, const char *expected);

/* A file under ../shared/data. Where that is missing, it skips the test and returns NULL. */
char *read_shared_data (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatSheet, pleat_sheet_free)
