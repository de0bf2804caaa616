/* What must hold for any paper at all. The seeded tests and the fuzzer share these checks. */
#pragma once

#include "papers.h"

/* It is one whole sheet, unstretched and untorn, that satisfies Maekawa's and Kawasaki's theorems
 * and does not pass through itself. */
void assert_obeys_laws (const PleatPaper *paper);
