#pragma once

#include "export/album.h"

/* For each PleatModel, a picture of each run of cuts and punches: the folded shape as it then lies,
 * at true size. So the album may be empty. */
Album *album_of_templates (GPtrArray *models, const PageSetup *setup);

gboolean model_has_template (const PleatModel *model);
