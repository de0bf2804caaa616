#include "page-setup.h"

#include <glib/gi18n.h>
#include <langinfo.h>

const char *const paper_names[] = {
  [PAPER_A4] = "a4", [PAPER_LETTER] = "letter", [PAPER_CARD] = "card", NULL
};

static const Size paper_sizes[] = {
  [PAPER_A4] = { 210, 297 }, [PAPER_LETTER] = { 8.5 * MM_PER_INCH, 11 * MM_PER_INCH }
};

static Paper
get_locale_paper (void)
{
#ifdef __GLIBC__
  /* glibc returns the number of millimetres in place of a pointer. */
  const union {
    const char *text;
    unsigned number;
  } width = { .text = nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == round (paper_sizes[PAPER_LETTER].width))
    return PAPER_LETTER;
#endif
  return PAPER_A4;
}

PageSetup
page_setup_default (void)
{
  return (PageSetup){
    .paper = get_locale_paper (), .scale = 1, .copies = 1, .sheet_side = DEFAULT_SHEET_SIDE
  };
}

Paper
paper_in_use (Paper paper)
{
  return paper == PAPER_CARD ? get_locale_paper () : paper;
}

Size
paper_get_size (Paper paper)
{
  return paper_sizes[paper_in_use (paper)];
}

char *
describe_size (Size size)
{
  return g_strdup_printf (_ ("%.5g × %.5g mm (%.4g × %.4g in)"), round (size.width * 100) / 100,
                          round (size.height * 100) / 100,
                          round (size.width / MM_PER_INCH * 1000) / 1000,
                          round (size.height / MM_PER_INCH * 1000) / 1000);
}
