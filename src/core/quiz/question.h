#pragma once

#include "choices.h"

/* Puts the choices in a random order. The model is copied. */
PleatStatus question_assemble (const PleatModel *model, const PunchedSheet *punched,
                               const Selection *selection, Workbench *bench, Random *random,
                               PleatQuestion **question);
