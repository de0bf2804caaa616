/* pleat-cli on documents, spreadsheets, files of other kinds, and input that is past a limit. */
#include "commands.h"

/* ASan reserves terabytes of addresses. */
#ifdef __has_feature
#define HAS_FEATURE(name) __has_feature (name)
#else
#define HAS_FEATURE(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || HAS_FEATURE(address_sanitizer)
#define CAP ""
#else
#define CAP "ulimit -v 1048576; "
#endif

#define HEAD "printf '[Pleat]\\nVersion=1\\n'; "
#define KEPT "\"$G_TEST_SRCDIR/document/version-1.pleat\""

static void
test_documents (void)
{
  assert_output ("pleat-cli sheet --holes " KEPT, "", "\n3.5 3.5\n");
  assert_output ("pleat-cli strip <" KEPT, "", "3,1,0\n0,2,1,0\n0\n");
  assert_output ("pleat-cli card " KEPT " | sed -n '1p;3p;7p'", "",
                 "Case #1:\n..|x|.|.|\n|x|.|.|x|\n");
}

static void
test_bad_documents (void)
{
  scratch_write ("<b>&\".pleat", "3 5\n0\n");
  assert_refused ("pleat-cli sheet *.pleat", "", 1, "<b>&\".pleat:1: this is not a Pleat document");
  assert_refused ("pleat-cli sheet", "[Pleat]\nVersion=999\n", 1,
                  "-:2: the document is from a newer");
  assert_refused ("pleat-cli card", "[Pleat]\nVersion=1\n[End]", 1,
                  "-:1: there is nothing to read");
  assert_refused ("pleat-cli strip", "[Pleat]\nVersion=1\n[Strip]\nCreases=U\n[Sheet]\n[End]", 1,
                  "-:5: expected a size");
}

static void
assert_reads_like (const char *command, const char *saved, const char *clean)
{
  g_autofree char *expected = output_of (command, clean);

  assert_output (command, saved, expected);
}

static void
test_spreadsheets (void)
{
  assert_reads_like ("pleat-cli sheet", "3,5\r\n1,\r\nRO,1\r\n", "3 5\n1\nRO 1\n");
  assert_reads_like ("pleat-cli card", "2,\r\n3,4\r\n2,2\r\n", "2\n3 4\n2 2\n");
  assert_reads_like ("pleat-cli strip", "U,U,D,,\r\nU,D,U,U,D\r\n", "UUD\nUDUUD\n");
}

static void
test_text_for_another_command (void)
{
  static const char *const cases[][2] = {
    { "sheet",
      "-:2: there is no sheet here: expected its rows and columns, such as “3 5”, but found “U,U,D”\n" },
    { "card",
      "-:2: there is no card here: expected the number of cards, such as “2”, but found “U,U,D”\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("pleat-cli ", cases[i][0], NULL);
    g_auto (Outcome) outcome = run_shell (line, "# Strips\r\nU,U,D\r\nU,D,U\r\nD,D,U\r\n");

    g_assert_cmpstr (outcome.err, ==, cases[i][1]);
    g_assert_cmpstr (outcome.out, ==, "");
    g_assert_cmpint (outcome.code, ==, 1);
  }
  assert_refused ("pleat-cli sheet", "# Only a comment\n", 1, "-:1: there is nothing to read");
}

/* Every reader must give one line, which starts with the cause and goes on to say what to do. */
static void
assert_is_named (const char *file, const char *cause)
{
  static const char *const commands[] = { "sheet", "strip", "card", "card --stock reward" };
  g_autofree char *copy = g_strdup_printf ("cp %s misnamed.pleat", file);

  assert_output (copy, "", "");
  for (gsize i = 0; i <= G_N_ELEMENTS (commands); i++) {
    const gboolean as_document = i == G_N_ELEMENTS (commands);
    const char *name = as_document ? "misnamed.pleat" : file;
    g_autofree char *line =
        g_strdup_printf ("pleat-cli %s %s", as_document ? "sheet" : commands[i], name);
    g_autofree char *pattern = g_strdup_printf ("%s:1: %s*: *\n", name, cause);
    g_auto (Outcome) outcome = run_shell (line, "");

    g_test_message ("%s: %s", line, outcome.err);
    g_assert_cmpint (outcome.code, ==, 1);
    g_assert_cmpstr (outcome.out, ==, "");
    g_assert_true (g_pattern_match_simple (pattern, outcome.err));
    g_assert_cmpstr (strchr (outcome.err, '\n'), ==, "\n");
  }
}

static void
test_own_exports_are_named (void)
{
  static const char *const cases[][2] = {
    { "a.fold", "this is a FOLD file, and Pleat only writes those" },
    { "a.png", "this is a picture (PNG)" },
    { "a.svg", "this is a picture (SVG)" },
    { "a.pdf", "this is a file in PDF format" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("pleat-cli sheet --dpi 20 -o ", cases[i][0], NULL);

    assert_output (line, "2 4\n1\nRO 2\n", "");
    assert_is_named (cases[i][0], cases[i][1]);
  }
  assert_refused ("pleat-cli card --stock ibm a.fold", "", 1, "a.fold:1: this is a FOLD file");
  assert_refused ("pleat-cli card --stock ibm a.png", "", 1, "a.png:1: this is a picture");
}

#define ZIP "PK\\3\\4\\24\\0\\0\\0"
#define OLD_OFFICE "\\320\\317\\21\\340\\241\\261\\32\\341\\0\\0"

static void
test_other_kinds_are_named (void)
{
  /* As the shell's printf takes them. */
  static const char *const cases[][2] = {
    { "\\357\\273\\277 {\\n\"edges_vertices\": [[\\n0,\\n1\\n]]}\\n", "this is a FOLD file" },
    { "{\"rows\": 3}", "this is a file in JSON format" },
    { "<?xml version=\"1.0\"?>\\n<a/>\\n", "this is a file in XML format" },
    { "<!doctype html>\\n<html><svg></svg>\\n</html>", "this is a file in HTML format" },
    { "%%PDF-1.1\\n1 0 obj\\n%%%%EOF\\n", "this is a file in PDF format" },
    { "%%!PS-Adobe-3.0\\n%%%%Pages: 1\\nshowpage\\n", "this is a file in PostScript format" },
    { "\\377\\330\\377\\340\\0\\20JFIF", "this is a picture (JPEG)" },
    { "GIF89a\\1\\0\\1\\0", "this is a picture (GIF)" },
    { "RIFF\\32\\0\\0\\0WEBPVP8L", "this is a picture (WebP)" },
    { "\\0\\0\\0\\30ftypheic", "this is a picture (HEIF)" },
    { "II*\\0\\10", "this is a picture (TIFF)" },
    { "BM:\\0\\0\\0\\0\\0\\0\\0", "this is a picture (BMP)" },
    { "{\\\\rtf1\\\\ansi\\n3 5\\\\par\\n}\\r\\n\\0", "this is a word processor’s file (RTF)" },
    { ZIP "word/document.xml", "this is a word processor’s file (DOCX)" },
    { ZIP "mimetypeapplication/vnd.oasis.opendocument.text",
      "this is a word processor’s file (ODT)" },
    { OLD_OFFICE "W\\0o\\0r\\0d\\0D\\0o\\0c\\0", "this is a word processor’s file (DOC)" },
    { ZIP "xl/workbook.xml", "this is a spreadsheet (XLSX)" },
    { ZIP "mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "this is a spreadsheet (ODS)" },
    { OLD_OFFICE "W\\0o\\0r\\0k\\0b\\0o\\0o\\0k\\0", "this is a spreadsheet (XLS)" },
    { ZIP "cards.txt", "this is an archive (ZIP)" },
    { "\\37\\213\\10\\0", "this is an archive (gzip)" },
    { "\\377\\376U\\0D\\0", "this text is UTF-16, not UTF-8" },
    { "\\376\\377\\0U\\0D", "this text is UTF-16, not UTF-8" },
    { "U\\0D\\0\\n\\0", "this text is UTF-16, not UTF-8" },
    { "\\0U\\0D\\0\\n", "this text is UTF-16, not UTF-8" },
    { "\\377\\376\\0\\0U\\0\\0\\0", "this text is UTF-32, not UTF-8" },
    { "\\177ELF\\2\\1\\1\\0", "this is binary data" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strdup_printf ("printf '%s' >file", cases[i][0]);

    assert_output (line, "", "");
    assert_is_named ("file", cases[i][1]);
  }
}

static void
test_text_is_not_mistaken (void)
{
  static const char *const starts[] = {
    "GIF89A", "GIF89a", "BM", "PK", "%PDF-1.4", "%!PS", "<?xml version=\"1.0\"?>", "<html>", "<svg>"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autofree char *deck = g_strconcat (starts[i], "\nEND\n", NULL);
    g_autofree char *spelt = g_ascii_strup (deck, -1);
    g_autofree char *misspelt = g_strconcat (starts[i], "\nEND é\n", NULL);
    g_autofree char *titled = g_strconcat (starts[i], "\n1 2\n0\n", NULL);

    assert_output ("pleat-cli card --stock ibm --deck", deck, spelt);
    assert_refused ("pleat-cli card --stock ibm", misspelt, 1, "-:2: the IBM 029 has no “é”");
    assert_output ("pleat-cli sheet 2>/dev/null", titled, "**\n");
  }
  assert_output ("pleat-cli card --stock ibm --deck", "<HTML>\n</HTML>\n", "<HTML>\n</HTML>\n");
  assert_refused ("printf 'UD\\0U' | pleat-cli strip", "", 1,
                  "-:1: the text is not UTF-8 at column 3");
  assert_refused ("printf 'BMW\\ncaf\\351\\n' | pleat-cli card --stock ibm", "", 1,
                  "-:2: the text is not UTF-8 at column 4");
}

static void
test_limits (void)
{
  static const char *const cases[][3] = {
    { "yes '1 1'", "sheet", "-:1: too much text: the limit for a file is 64 MiB" },
    { "cat /dev/zero", "strip", "-:1: too much text" },
    { HEAD "yes", "card", "-:1: too much text" },
    { "echo 101 100", "sheet", "-:1: a sheet has from 1 to 100 rows and columns" },
    { "echo 1 1; echo 1001; yes RO0 | head -1001", "sheet",
      "-:2: too many steps: the limit for a sheet is 1000" },
    { "yes U | tr -d '\\n' | head -c 65536", "strip",
      "-:1: too many creases: the limit for a strip is 65535" },
    { "echo 1; echo 100 101", "card", "-:2: a card has from 1 to 100 rows and columns" },
    { "yes x | head -1001", "card --stock knit24",
      "-:1001: too many rows: the limit for a knitting card is 1000" },
    { "yes '2 2\n1\nP 1 1' | head -300003", "sheet",
      "-:300001: too many items: the limit is 100000" },
    { "yes U | head -100001", "strip", "-:100001: too many items" },
    { "echo 2000000000", "card", "-:1: too many items" },
    { "yes A | head -100001", "card --stock ibm", "-:100001: too many items" },
    /* As cards, these would take 2.4 GB. */
    { HEAD "seq -f '[Card %g]\nStock=knit24\nSize=1000 24\nHoles=x' 100001; echo '[End]'", "card",
      "-:400003: too many items: the limit is 100000" },
    { HEAD "seq -f 'Key%g=' 100000", "card", "-:22: “Key20” is one too many" },
    { HEAD "printf '[Sheet]\\nSize=1 1\\nSteps='; yes 'RO0;' | head -1001 | tr -d '\\n';"
           "printf '\\n[End]'",
      "sheet", "-:5: too many steps" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line =
        g_strdup_printf (CAP "{ %s; } 2>/dev/null | pleat-cli %s", cases[i][0], cases[i][1]);

    assert_refused (line, "", 1, cases[i][2]);
  }
}

static void
test_at_the_limit (void)
{
  assert_output (CAP "{ " HEAD "seq -f '[Strip %g]\nCreases=UD' 100000; echo '[End]'; }"
                     " | pleat-cli strip --count | grep -cx 2",
                 "", "100000\n");
  assert_output (CAP "{ " HEAD "seq -f '[Card %g]\nStock=knit24\nSize=1000 24\nHoles=x;' 100000;"
                     " echo '[Strip 1]\nCreases=U\n[End]'; } | pleat-cli strip",
                 "", "0\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input/documents", test_documents);
  g_test_add_func ("/input/bad-documents", test_bad_documents);
  g_test_add_func ("/input/spreadsheets", test_spreadsheets);
  g_test_add_func ("/input/text-for-another-command", test_text_for_another_command);
  g_test_add_func ("/input/own-exports-are-named", test_own_exports_are_named);
  g_test_add_func ("/input/other-kinds-are-named", test_other_kinds_are_named);
  g_test_add_func ("/input/text-is-not-mistaken", test_text_is_not_mistaken);
  g_test_add_func ("/input/limits", test_limits);
  g_test_add_func ("/input/at-the-limit", test_at_the_limit);
  return g_test_run ();
}
