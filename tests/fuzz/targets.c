#include "targets.h"

#include "paper-checks.h"
#include "text-checks.h"

const FuzzTarget fuzz_targets[] = {
  { .name = "sheets", .check = check_sheets },
  { .name = "models", .check = check_models },
  { .name = "plans", .check = check_plans },
  { .name = "slivers", .check = check_slivers },
  { .name = "typed-steps", .check = check_typed_step },
  { .name = "strips", .check = check_strips },
  { .name = "grid", .check = check_grid_cards },
  { .name = "reward", .check = check_reward_cards },
  { .name = "drawings", .check = check_drawings },
  { .name = "names", .check = check_names },
  { .name = "knit24", .check = check_knitting_card },
  { .name = "pictures", .check = check_picture },
  { .name = "motifs", .check = check_motif },
  { .name = "ibm", .check = check_any_deck },
  { .name = "binary", .check = check_binary_deck },
  { .name = "cbn", .check = check_cbn_deck },
  { .name = "ebcdic", .check = check_ebcdic_deck },
  { .name = "codes", .check = check_deck_in_every_code },
  { .name = "keypunch", .check = check_typing },
  { .name = "targets", .check = check_punch_targets },
  { .name = "documents", .check = check_document },
  { .name = "progress", .check = check_progress },
  { .name = NULL },
};
