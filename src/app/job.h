#include "job-dialog.h"
