/* What must hold for any paper at all. The seeded tests and the fuzzer share these checks. */
#pragma once

#include "papers.h"

/* It is one piece, whole unless it has been cut, unstretched and untorn, that satisfies Maekawa's
 * and Kawasaki's theorems and does not pass through itself. */
void assert_obeys_laws (const PleatPaper *paper);

double measure_area (const PleatPaper *paper);

/* The area of the largest piece, where facets only hold together along their sides. */
double measure_largest_piece (const PleatPaper *paper);

/* The total length of the edges of one kind, without seams. */
double measure_edges (const PleatPaper *paper, PleatEdgeKind kind);
