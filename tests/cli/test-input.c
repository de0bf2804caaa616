/* pleat-cli on documents, and on input that is past a limit. */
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
  assert_refused ("pleat-cli sheet", "[Pleat]\nVersion=2\n", 1,
                  "-:2: the document is from a newer");
  assert_refused ("pleat-cli card", "[Pleat]\nVersion=1\n[End]", 1,
                  "-:1: there is nothing to read");
  assert_refused ("pleat-cli strip", "[Pleat]\nVersion=1\n[Strip]\nCreases=U\n[Sheet]\n[End]", 1,
                  "-:5: expected a size");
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
    { HEAD "seq -f 'Key%g=' 100000", "card", "-:12: “Key10” is one too many" },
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
  g_test_add_func ("/input/limits", test_limits);
  g_test_add_func ("/input/at-the-limit", test_at_the_limit);
  return g_test_run ();
}
