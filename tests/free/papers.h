/* Shorthand for making paper from text. Each function fails the test on bad input. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatFlap, pleat_flap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatMesh, pleat_mesh_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatModel, pleat_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatMove, pleat_move_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatPaper, pleat_paper_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatReader, pleat_reader_free)

#define assert_succeeds(call) g_assert_cmpint ((call), ==, PLEAT_OK)
#define assert_same_spot(a, b) g_assert_cmpfloat (distance_between (a, b), <, PLEAT_TOLERANCE)

double distance_between (PleatSpot a, PleatSpot b);

PleatModel *read_model (const char *text);
PleatPaper *follow_model (const PleatModel *model);

/* A move that fits the paper. */
PleatMove *read_move (const PleatPaper *paper, const char *text);

/* Steps are one a line. */
void take_steps (PleatPaper *paper, const char *steps);
PleatPaper *fold_paper (int rows, int columns, const char *steps);

char *print_view (const PleatPaper *paper, PleatView view);

/* Every facet, pose and hole, to the last bit. */
char *describe_paper (const PleatPaper *paper);
