/* What libpleat 0.1.0 declared, and so what programs that were built against it rely on.
 * test_released.py holds today's library to it. Add to it at a release, and change nothing. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* common.h */
typedef enum {
  PLEAT_OK,
  PLEAT_ERROR_NO_MEMORY,
  PLEAT_ERROR_ARGUMENT,
  PLEAT_ERROR_STOPPED,
  PLEAT_ERROR_SHEET_SIZE,
  PLEAT_ERROR_CARD_SIZE,
  PLEAT_ERROR_STEP_LIMIT,
  PLEAT_ERROR_CREASE_LIMIT,
  PLEAT_ERROR_ITEM_LIMIT,
  PLEAT_ERROR_TEXT_LIMIT,
  PLEAT_ERROR_FOLD_TOO_FAR,
  PLEAT_ERROR_PUNCH_MISSES,
  PLEAT_ERROR_CREASES_CLASH,
  PLEAT_ERROR_NO_SUCH_PLACE,
  PLEAT_ERROR_NOT_UTF8,
  PLEAT_ERROR_NO_ITEMS,
  PLEAT_ERROR_EXPECTED_SIZE,
  PLEAT_ERROR_EXPECTED_STEP_COUNT,
  PLEAT_ERROR_EXPECTED_CARD_COUNT,
  PLEAT_ERROR_EXPECTED_STEP,
  PLEAT_ERROR_EXPECTED_HALVES,
  PLEAT_ERROR_EXPECTED_CREASE,
  PLEAT_ERROR_STEP_COUNT,
  PLEAT_ERROR_CARD_COUNT,
  PLEAT_ERROR_NOT_ON_KEYPUNCH,
  PLEAT_ERROR_EXPECTED_STITCH,
  PLEAT_ERROR_MOTIF_TOO_WIDE,
  PLEAT_ERROR_MOTIF_UNEVEN,
  PLEAT_ERROR_MOTIF_TOO_LONG,
  PLEAT_WARNING_TITLE,
  PLEAT_WARNING_LINE_CUT,
  PLEAT_WARNING_MOTIF_NOT_REPEATED,
} PleatStatus;
const char *pleat_status_describe (PleatStatus status);

/* sheet.h */
#define PLEAT_UNIT 4
#define PLEAT_HALF_UNIT 2
#define PLEAT_MAX_CORNERS 8
typedef struct PleatSheet PleatSheet;
typedef struct {
  int x, y;
} PleatPoint;
typedef enum {
  PLEAT_RIGHT,
  PLEAT_BOTTOM_RIGHT,
  PLEAT_BOTTOM,
  PLEAT_BOTTOM_LEFT,
  PLEAT_LEFT,
  PLEAT_TOP_LEFT,
  PLEAT_TOP,
  PLEAT_TOP_RIGHT,
} PleatSide;
typedef enum {
  PLEAT_OVER,
  PLEAT_UNDER,
} PleatDirection;
typedef enum {
  PLEAT_FRONT,
  PLEAT_BACK,
} PleatFace;
typedef struct {
  PleatSide side;
  PleatDirection direction;
  int distance;
} PleatFold;
typedef struct {
  PleatPoint normal;
  int offset;
} PleatLine;
typedef struct {
  PleatPoint origin, across, down;
} PleatPlacement;
typedef struct {
  size_t corner_count;
  PleatPoint corners[PLEAT_MAX_CORNERS];
  PleatPlacement placement;
  PleatFace face_up;
} PleatFacet;
typedef enum {
  PLEAT_VIEW_TOP,
  PLEAT_VIEW_BACK,
  PLEAT_VIEW_LAYERS,
  PLEAT_VIEW_HOLES,
} PleatView;
PleatStatus pleat_sheet_new (int rows, int columns, PleatSheet **sheet);
PleatStatus pleat_sheet_copy (const PleatSheet *sheet, PleatSheet **copy);
void pleat_sheet_free (PleatSheet *sheet);
PleatStatus pleat_sheet_fold (PleatSheet *sheet, PleatFold fold);
PleatStatus pleat_sheet_punch (PleatSheet *sheet, PleatPoint point);
PleatStatus pleat_sheet_copy_holes (PleatSheet *sheet, const PleatSheet *from);
PleatPoint pleat_sheet_get_frame (const PleatSheet *sheet);
PleatPoint pleat_sheet_get_flat_size (const PleatSheet *sheet);
int pleat_sheet_get_extent (const PleatSheet *sheet, PleatSide side);
PleatLine pleat_sheet_get_fold_line (const PleatSheet *sheet, PleatFold fold);
PleatPoint pleat_sheet_get_drift (const PleatSheet *sheet);
size_t pleat_sheet_count_facets (const PleatSheet *sheet);
PleatFacet pleat_sheet_get_facet (const PleatSheet *sheet, size_t index);
bool pleat_sheet_facet_holds (const PleatSheet *sheet, size_t index, PleatPoint point);
bool pleat_sheet_has_hole (const PleatSheet *sheet, PleatPoint flat);
size_t pleat_sheet_count_holes (const PleatSheet *sheet);
PleatPoint pleat_placement_apply (PleatPlacement placement, PleatPoint flat);
PleatPoint pleat_placement_undo (PleatPlacement placement, PleatPoint point);
PleatStatus pleat_sheet_print (const PleatSheet *sheet, PleatView view, char **text);

/* plan.h */
#define PLEAT_STEP_TEXT_SIZE 32
typedef struct PleatPlan PleatPlan;
typedef enum {
  PLEAT_STEP_FOLD,
  PLEAT_STEP_PUNCH,
} PleatStepKind;
typedef struct {
  PleatStepKind kind;
  PleatFold fold;
  PleatPoint punch;
} PleatStep;
PleatStatus pleat_plan_new (int rows, int columns, PleatPlan **plan);
PleatStatus pleat_plan_copy (const PleatPlan *plan, size_t step_count, PleatPlan **copy);
void pleat_plan_free (PleatPlan *plan);
PleatStatus pleat_plan_append (PleatPlan *plan, PleatStep step);
int pleat_plan_get_rows (const PleatPlan *plan);
int pleat_plan_get_columns (const PleatPlan *plan);
size_t pleat_plan_count_steps (const PleatPlan *plan);
PleatStep pleat_plan_get_step (const PleatPlan *plan, size_t index);
PleatStatus pleat_plan_follow (const PleatPlan *plan, size_t step_count, PleatSheet **sheet);
PleatStatus pleat_plan_print (const PleatPlan *plan, char **text);
PleatStatus pleat_sheet_take_step (PleatSheet *sheet, PleatStep step);
void pleat_step_print (PleatStep step, char text[PLEAT_STEP_TEXT_SIZE]);
void pleat_length_print (int length, char text[PLEAT_STEP_TEXT_SIZE]);

/* survey.h */
typedef struct PleatSurvey PleatSurvey;
typedef enum {
  PLEAT_FROM_ABOVE,
  PLEAT_FROM_BELOW,
} PleatVantage;
typedef struct {
  char look;
  size_t thickness;
} PleatCell;
typedef struct {
  size_t facet;
  size_t hidden;
  size_t height;
} PleatShownFacet;
PleatStatus pleat_survey_new (const PleatSheet *sheet, PleatVantage vantage, PleatSurvey **survey);
void pleat_survey_free (PleatSurvey *survey);
PleatCell pleat_survey_get_cell (const PleatSurvey *survey, int row, int column);
size_t pleat_survey_count_shown (const PleatSurvey *survey);
PleatShownFacet pleat_survey_get_shown (const PleatSurvey *survey, size_t index);

/* pattern.h */
typedef struct PleatPattern PleatPattern;
typedef enum {
  PLEAT_EDGE_BORDER,
  PLEAT_EDGE_VALLEY,
  PLEAT_EDGE_MOUNTAIN,
} PleatEdgeKind;
typedef struct {
  PleatPoint flat, folded;
} PleatVertex;
typedef struct {
  size_t vertices[2];
  PleatEdgeKind kind;
} PleatEdge;
typedef struct {
  size_t count;
  size_t vertices[PLEAT_MAX_CORNERS], edges[PLEAT_MAX_CORNERS];
} PleatPatternFace;
PleatStatus pleat_pattern_new (const PleatSheet *sheet, PleatPattern **pattern);
void pleat_pattern_free (PleatPattern *pattern);
size_t pleat_pattern_count_vertices (const PleatPattern *pattern);
size_t pleat_pattern_count_edges (const PleatPattern *pattern);
PleatVertex pleat_pattern_get_vertex (const PleatPattern *pattern, size_t index);
PleatEdge pleat_pattern_get_edge (const PleatPattern *pattern, size_t index);
PleatPatternFace pleat_pattern_get_face (const PleatPattern *pattern, size_t index);

/* quiz.h */
#define PLEAT_QUIZ_SIZE 4
#define PLEAT_QUIZ_CHOICES 5
#define PLEAT_QUIZ_LEVELS 3
typedef struct PleatQuiz PleatQuiz;
typedef uint16_t PleatHoles;
PleatStatus pleat_quiz_new (uint64_t seed, int level, size_t count, PleatQuiz **quiz);
void pleat_quiz_free (PleatQuiz *quiz);
size_t pleat_quiz_count_questions (const PleatQuiz *quiz);
const PleatPlan *pleat_quiz_get_plan (const PleatQuiz *quiz, size_t question);
PleatHoles pleat_quiz_get_choice (const PleatQuiz *quiz, size_t question, int choice);
int pleat_quiz_get_answer (const PleatQuiz *quiz, size_t question);

/* strip.h */
#define PLEAT_PUZZLE_LEVELS 3
typedef struct PleatStrip PleatStrip;
typedef enum {
  PLEAT_VALLEY,
  PLEAT_MOUNTAIN,
} PleatCrease;
typedef struct {
  size_t first, count;
} PleatSpan;
typedef struct {
  size_t position;
  size_t index;
  bool left_moves;
} PleatStripFold;
typedef struct {
  size_t left, right;
} PleatClash;
typedef struct {
  size_t column;
  size_t level;
} PleatPanel;
typedef bool (*PleatStopFunc) (void *data);
PleatStatus pleat_strip_new (const PleatCrease *creases, size_t count, PleatStrip **strip);
PleatStatus pleat_strip_new_puzzle (uint64_t seed, int level, PleatStrip **strip);
PleatStatus pleat_strip_copy (const PleatStrip *strip, size_t fold_count, PleatStrip **copy);
void pleat_strip_free (PleatStrip *strip);
size_t pleat_strip_count_creases (const PleatStrip *strip);
PleatCrease pleat_strip_get_crease (const PleatStrip *strip, size_t index);
void pleat_strip_flip_crease (PleatStrip *strip, size_t index);
PleatSpan pleat_strip_get_span (const PleatStrip *strip);
PleatStatus pleat_strip_fold (PleatStrip *strip, size_t position, PleatClash *clash);
PleatStatus pleat_strip_impose_fold (PleatStrip *strip, size_t position, PleatCrease crease);
size_t pleat_strip_count_folds (const PleatStrip *strip);
PleatStripFold pleat_strip_get_fold (const PleatStrip *strip, size_t number);
PleatStatus pleat_strip_solve (PleatStrip *strip, PleatStopFunc stop, void *stop_data);
PleatStatus pleat_strip_place_panels (const PleatStrip *strip, PleatPanel *panels);
PleatStatus pleat_strip_print_creases (const PleatStrip *strip, char **text);
PleatStatus pleat_strip_print_folds (const PleatStrip *strip, char **text);

/* card.h */
typedef struct PleatCard PleatCard;
typedef enum {
  PLEAT_STOCK_GRID,
  PLEAT_STOCK_IBM,
  PLEAT_STOCK_KNIT24,
  PLEAT_STOCK_REWARD,
} PleatStock;
typedef enum {
  PLEAT_CARD_PITCH,
  PLEAT_CARD_HOLE_SIZE,
  PLEAT_CARD_MACHINE,
  PLEAT_CARD_COLOUR,
} PleatCardSetting;
typedef enum {
  PLEAT_MACHINE_BROTHER,
  PLEAT_MACHINE_SILVER_REED,
} PleatMachine;
typedef enum {
  PLEAT_COLOUR_MANILA,
  PLEAT_COLOUR_WHITE,
  PLEAT_COLOUR_PINK,
  PLEAT_COLOUR_YELLOW,
  PLEAT_COLOUR_GREEN,
  PLEAT_COLOUR_BLUE,
} PleatCardColour;
typedef enum {
  PLEAT_CARD_TITLE,
  PLEAT_CARD_TEXT,
} PleatCardLabel;
typedef struct {
  int least, usual, most;
} PleatRange;
typedef enum {
  PLEAT_NOTATION_SIZES,
  PLEAT_NOTATION_DECK,
  PLEAT_NOTATION_MOTIF,
} PleatNotation;
typedef struct {
  const char *name;
  PleatRange rows, columns;
  PleatNotation notation;
  bool loses_corner;
} PleatStockInfo;
typedef struct {
  int row, column, rows, columns;
} PleatCardArea;
const PleatStockInfo *pleat_stock_get_info (PleatStock stock);
PleatRange pleat_card_setting_get_range (PleatCardSetting setting);
PleatStatus pleat_card_new (PleatStock stock, int rows, int columns, PleatCard **card);
PleatStatus pleat_card_copy (const PleatCard *card, PleatCard **copy);
void pleat_card_free (PleatCard *card);
PleatStock pleat_card_get_stock (const PleatCard *card);
int pleat_card_get_rows (const PleatCard *card);
int pleat_card_get_columns (const PleatCard *card);
int pleat_card_get_setting (const PleatCard *card, PleatCardSetting setting);
PleatStatus pleat_card_set_setting (PleatCard *card, PleatCardSetting setting, int value);
const char *pleat_card_get_label (const PleatCard *card, PleatCardLabel label);
PleatStatus pleat_card_set_label (PleatCard *card, PleatCardLabel label, const char *text);
bool pleat_card_has_place (const PleatCard *card, int row, int column);
bool pleat_card_has_hole (const PleatCard *card, int row, int column);
size_t pleat_card_count_holes (const PleatCard *card);
PleatCardArea pleat_card_find_holes (const PleatCard *card);
PleatStatus pleat_card_set_hole (PleatCard *card, int row, int column, bool punched);
void pleat_card_clear (PleatCard *card);
PleatStatus pleat_card_resize (PleatCard *card, int rows, int columns);
PleatStatus pleat_card_invert (PleatCard *card);
PleatStatus pleat_card_mirror (PleatCard *card);
PleatStatus pleat_card_shift (PleatCard *card, int down, int right);
PleatStatus pleat_card_repeat (PleatCard *card, PleatCardArea motif, int rows);
const char *pleat_card_read_column (const PleatCard *card, int column);
PleatStatus pleat_card_print_text (const PleatCard *card, char **text);
PleatStatus pleat_card_print_holes (const PleatCard *card, char **text);
PleatStatus pleat_card_print (const PleatCard *card, size_t number, char **text);

/* reader.h */
#define PLEAT_EXCERPT_SIZE 48
typedef struct PleatReader PleatReader;
typedef struct {
  PleatStatus status;
  size_t line, column;
  char found[PLEAT_EXCERPT_SIZE];
  size_t expected, actual;
  PleatStep step;
  PleatPoint frame;
} PleatProblem;
typedef void (*PleatWarningFunc) (const PleatProblem *warning, void *data);
PleatStatus pleat_reader_new (const char *text, size_t length, PleatReader **reader);
void pleat_reader_free (PleatReader *reader);
void pleat_reader_on_warning (PleatReader *reader, PleatWarningFunc warn, void *data);
PleatStatus pleat_reader_next_plan (PleatReader *reader, PleatPlan **plan);
PleatStatus pleat_reader_next_strip (PleatReader *reader, PleatStrip **strip);
PleatStatus pleat_reader_next_card (PleatReader *reader, PleatStock stock, PleatCard **card);
size_t pleat_reader_get_line (const PleatReader *reader);
PleatStatus pleat_reader_take_step (PleatReader *reader, PleatSheet *sheet, PleatStep *step);
bool pleat_size_parse (const char *text, int *rows, int *columns);
const PleatProblem *pleat_reader_get_problem (const PleatReader *reader);
