/* The keypunches' codes. docs/decks.md gives the sources. */
#include <pleat/keypunch.h>

#include <string.h>

#define CENT "\xc2\xa2"
#define NOT "\xc2\xac"

/* The rows, by the names that they have on a card. */
enum {
  R12 = 0x800,
  R11 = 0x400,
  R0 = 0x200,
  R1 = 0x100,
  R2 = 0x080,
  R3 = 0x040,
  R4 = 0x020,
  R5 = 0x010,
  R6 = 0x008,
  R7 = 0x004,
  R8 = 0x002,
  R9 = 0x001,
};

enum {
  DIGIT_ROWS = R0 - 1,
  MOST_KEY_LISTS = 5,
};

typedef struct {
  const char *character;
  unsigned holes;
} Key;

/* A letter or digit is one of these zones, and one of the rows 1 to 9. Each character has a NUL
 * after it, so that it can be handed out as a string. */
typedef struct {
  unsigned holes;
  char characters[9][2];
} Zone;

static const Zone zones[] = {
  { .holes = 0, .characters = { "1", "2", "3", "4", "5", "6", "7", "8", "9" } },
  { .holes = R12, .characters = { "A", "B", "C", "D", "E", "F", "G", "H", "I" } },
  { .holes = R11, .characters = { "J", "K", "L", "M", "N", "O", "P", "Q", "R" } },
  { .holes = R0, .characters = { "/", "S", "T", "U", "V", "W", "X", "Y", "Z" } },
};

static const Zone ebcdic_lower_case[] = {
  { .holes = R12 | R0, .characters = { "a", "b", "c", "d", "e", "f", "g", "h", "i" } },
  { .holes = R12 | R11, .characters = { "j", "k", "l", "m", "n", "o", "p", "q", "r" } },
  { .holes = R11 | R0, .characters = { "", "s", "t", "u", "v", "w", "x", "y", "z" } },
};

static const Key shared_keys[] = {
  { .character = " ", .holes = 0 },
  { .character = "0", .holes = R0 },
  { .character = "-", .holes = R11 },
  { .character = ".", .holes = R12 | R3 | R8 },
  { .character = ",", .holes = R0 | R3 | R8 },
  { .character = "$", .holes = R11 | R3 | R8 },
  { .character = "*", .holes = R11 | R4 | R8 },
  { NULL },
};
static const Key keys_029[] = {
  { .character = ":", .holes = R2 | R8 },
  { .character = "#", .holes = R3 | R8 },
  { .character = "@", .holes = R4 | R8 },
  { .character = "'", .holes = R5 | R8 },
  { .character = "=", .holes = R6 | R8 },
  { .character = "\"", .holes = R7 | R8 },
  { .character = CENT, .holes = R12 | R2 | R8 },
  { .character = "<", .holes = R12 | R4 | R8 },
  { .character = "(", .holes = R12 | R5 | R8 },
  { .character = "+", .holes = R12 | R6 | R8 },
  { .character = "|", .holes = R12 | R7 | R8 },
  { .character = "!", .holes = R11 | R2 | R8 },
  { .character = ")", .holes = R11 | R5 | R8 },
  { .character = ";", .holes = R11 | R6 | R8 },
  { .character = NOT, .holes = R11 | R7 | R8 },
  { .character = "%", .holes = R0 | R4 | R8 },
  { .character = "_", .holes = R0 | R5 | R8 },
  { .character = ">", .holes = R0 | R6 | R8 },
  { .character = "?", .holes = R0 | R7 | R8 },
  { .character = "&", .holes = R12 },
  { NULL },
};

/* ASCII has no sign for "not", so decks in ASCII write a caret for it. */
static const Key caret_for_not[] = {
  { .character = "^", .holes = R11 | R7 | R8 },
  { NULL },
};
static const Key more_of_ebcdic[] = {
  { .character = "[", .holes = R12 | R11 | R0 | R2 | R8 },
  { .character = "]", .holes = R12 | R11 | R0 | R3 | R8 },
  { .character = "{", .holes = R12 | R0 },
  { .character = "}", .holes = R11 | R0 },
  { .character = "\\", .holes = R0 | R2 | R8 },
  { .character = "~", .holes = R11 | R0 | R1 },
  { .character = "^", .holes = R12 | R11 | R0 | R1 | R8 },
  { .character = "`", .holes = R1 | R8 },
  { NULL },
};

/* The 026 was sold with either of two sets of type on the same holes. */
static const Key fortran_type[] = {
  { .character = "+", .holes = R12 },
  { .character = "=", .holes = R3 | R8 },
  { .character = "'", .holes = R4 | R8 },
  { .character = "(", .holes = R0 | R4 | R8 },
  { NULL },
};
static const Key commercial_type[] = {
  { .character = "&", .holes = R12 },
  { .character = "#", .holes = R3 | R8 },
  { .character = "@", .holes = R4 | R8 },
  { .character = "%", .holes = R0 | R4 | R8 },
  { NULL },
};
static const Key more_of_026[] = {
  { .character = ")", .holes = R12 | R4 | R8 },
  { .character = "?", .holes = R12 | R0 },
  { .character = "!", .holes = R11 | R0 },
  { NULL },
};
static const Key more_of_1401[] = {
  { .character = ":", .holes = R5 | R8 },
  { .character = ">", .holes = R6 | R8 },
  { .character = "{", .holes = R7 | R8 },
  { .character = "^", .holes = R2 | R8 },
  { .character = "|", .holes = R0 | R2 | R8 },
  { .character = "~", .holes = R0 | R5 | R8 },
  { .character = "\\", .holes = R0 | R6 | R8 },
  { .character = "\"", .holes = R0 | R7 | R8 },
  { .character = "]", .holes = R11 | R5 | R8 },
  { .character = ";", .holes = R11 | R6 | R8 },
  { .character = "_", .holes = R11 | R7 | R8 },
  { .character = "[", .holes = R12 | R5 | R8 },
  { .character = "<", .holes = R12 | R6 | R8 },
  { .character = "}", .holes = R12 | R7 | R8 },
  { NULL },
};

/* Each code's lists of keys, ending in NULL. Where two keys have the same holes, those are read as
 * the first. */
static const Key *const codes[][MOST_KEY_LISTS + 1] = {
  [PLEAT_CODE_029] = { shared_keys, keys_029, caret_for_not },
  [PLEAT_CODE_026] = { shared_keys, fortran_type, commercial_type, more_of_026 },
  [PLEAT_CODE_1401] = { shared_keys, commercial_type, fortran_type, more_of_026, more_of_1401 },
  [PLEAT_CODE_EBCDIC] = { shared_keys, keys_029, more_of_ebcdic },
};

static const unsigned short ebcdic_holes[256] = {
  0xb03, 0x901, 0x881, 0x841, 0x821, 0x811, 0x809, 0x805, 0x803, 0x903, 0x883, 0x843, 0x823, 0x813,
  0x80b, 0x807, 0xd03, 0x501, 0x481, 0x441, 0x421, 0x411, 0x409, 0x405, 0x403, 0x503, 0x483, 0x443,
  0x423, 0x413, 0x40b, 0x407, 0x703, 0x301, 0x281, 0x241, 0x221, 0x211, 0x209, 0x205, 0x203, 0x303,
  0x283, 0x243, 0x223, 0x213, 0x20b, 0x207, 0xf03, 0x101, 0x081, 0x041, 0x021, 0x011, 0x009, 0x005,
  0x003, 0x103, 0x083, 0x043, 0x023, 0x013, 0x00b, 0x007, 0x000, 0xb01, 0xa81, 0xa41, 0xa21, 0xa11,
  0xa09, 0xa05, 0xa03, 0x902, 0x882, 0x842, 0x822, 0x812, 0x80a, 0x806, 0x800, 0xd01, 0xc81, 0xc41,
  0xc21, 0xc11, 0xc09, 0xc05, 0xc03, 0x502, 0x482, 0x442, 0x422, 0x412, 0x40a, 0x406, 0x400, 0x300,
  0x681, 0x641, 0x621, 0x611, 0x609, 0x605, 0x603, 0x302, 0xc00, 0x242, 0x222, 0x212, 0x20a, 0x206,
  0xe00, 0xf01, 0xe81, 0xe41, 0xe21, 0xe11, 0xe09, 0xe05, 0xe03, 0x102, 0x082, 0x042, 0x022, 0x012,
  0x00a, 0x006, 0xb02, 0xb00, 0xa80, 0xa40, 0xa20, 0xa10, 0xa08, 0xa04, 0xa02, 0xa01, 0xa82, 0xa42,
  0xa22, 0xa12, 0xa0a, 0xa06, 0xd02, 0xd00, 0xc80, 0xc40, 0xc20, 0xc10, 0xc08, 0xc04, 0xc02, 0xc01,
  0xc82, 0xc42, 0xc22, 0xc12, 0xc0a, 0xc06, 0x702, 0x700, 0x680, 0x640, 0x620, 0x610, 0x608, 0x604,
  0x602, 0x601, 0x682, 0x642, 0x622, 0x612, 0x60a, 0x606, 0xf02, 0xf00, 0xe80, 0xe40, 0xe20, 0xe10,
  0xe08, 0xe04, 0xe02, 0xe01, 0xe82, 0xe42, 0xe22, 0xe12, 0xe0a, 0xe06, 0xa00, 0x900, 0x880, 0x840,
  0x820, 0x810, 0x808, 0x804, 0x802, 0x801, 0xa83, 0xa43, 0xa23, 0xa13, 0xa0b, 0xa07, 0x600, 0x500,
  0x480, 0x440, 0x420, 0x410, 0x408, 0x404, 0x402, 0x401, 0xc83, 0xc43, 0xc23, 0xc13, 0xc0b, 0xc07,
  0x282, 0x701, 0x280, 0x240, 0x220, 0x210, 0x208, 0x204, 0x202, 0x201, 0x683, 0x643, 0x623, 0x613,
  0x60b, 0x607, 0x200, 0x100, 0x080, 0x040, 0x020, 0x010, 0x008, 0x004, 0x002, 0x001, 0xe83, 0xe43,
  0xe23, 0xe13, 0xe0b, 0xe07,
};

const char *
pleat_code_get_title (PleatCode code)
{
  static const char *const titles[] = { [PLEAT_CODE_029] = "IBM 029",
                                        [PLEAT_CODE_026] = "IBM 026",
                                        [PLEAT_CODE_1401] = "IBM 1401",
                                        [PLEAT_CODE_EBCDIC] = "EBCDIC" };

  return titles[code];
}

unsigned
pleat_ebcdic_get_holes (unsigned char byte)
{
  return ebcdic_holes[byte];
}

size_t
pleat_code_punch (PleatCode code, const char *text, size_t length, unsigned *holes)
{
  if (length == 0)
    return 0;

  const int raised = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;

  for (size_t zone = 0; raised != ' ' && zone < sizeof zones / sizeof *zones; zone++)
    for (int digit = 0; digit < 9; digit++)
      if (*zones[zone].characters[digit] == raised) {
        *holes = zones[zone].holes | (unsigned) R1 >> digit;
        return 1;
      }
  for (const Key *const *list = codes[code]; *list; list++)
    for (const Key *key = *list; key->character; key++) {
      const size_t key_length = strlen (key->character);

      if (key_length <= length && memcmp (text, key->character, key_length) == 0) {
        *holes = key->holes;
        return key_length;
      }
    }
  return 0;
}

static const char *
read_in_zones (const Zone *list, size_t count, unsigned holes)
{
  for (const Zone *zone = list; zone < list + count; zone++)
    for (int digit = 0; digit < 9 && zone->holes == (holes & ~(unsigned) DIGIT_ROWS); digit++)
      if ((holes & DIGIT_ROWS) == (unsigned) R1 >> digit && *zone->characters[digit])
        return zone->characters[digit];
  return NULL;
}

const char *
pleat_code_read (PleatCode code, unsigned holes)
{
  const char *letter = read_in_zones (zones, sizeof zones / sizeof *zones, holes);

  if (letter)
    return letter;
  for (const Key *const *list = codes[code]; *list; list++)
    for (const Key *key = *list; key->character; key++)
      if (key->holes == holes)
        return key->character;
  return code == PLEAT_CODE_EBCDIC
             ? read_in_zones (ebcdic_lower_case,
                              sizeof ebcdic_lower_case / sizeof *ebcdic_lower_case, holes)
             : NULL;
}
