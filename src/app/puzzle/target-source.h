#pragma once

#include "practice/worksheet-dialog.h"
#include "punch/target-worksheet.h"

/* A worksheet's targets from the ladder. The user's drawing can come first, if it has a hole. */
WorksheetSource *target_source_new (SolvedTarget drawn);
