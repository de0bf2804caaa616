"""libpleat as others get it: built alone, where pkg-config finds nothing, and installed."""

import functools
import re

from harness import SOURCE, attempt, lasting_folder, output

STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")


@functools.cache
def prefix():
    folder = lasting_folder()
    bare = {"PKG_CONFIG_LIBDIR": folder, "PKG_CONFIG_PATH": "", "DESTDIR": ""}
    assert attempt("pkg-config", "--exists", "glib-2.0", env=bare).returncode != 0
    output("meson", "setup", "-Dapp=false", "-Dbuildtype=debug", "--libdir=lib",
           f"--prefix={folder}/prefix", folder / "build", SOURCE, env=bare)
    output("meson", "install", "-C", folder / "build", env=bare)
    return folder / "prefix"


def environment(installed):
    return {"PKG_CONFIG_LIBDIR": installed / "lib/pkgconfig", "PKG_CONFIG_PATH": "",
            "LD_LIBRARY_PATH": installed / "lib"}


def flags(*kinds):
    return output("pkg-config", *kinds, "pleat", env=environment(prefix())).split()


def examples():
    """The manual's programs, each with the command that builds and runs it and what that prints."""
    page = (SOURCE / "docs/library.md").read_text()
    found = re.findall(r"```c\n(.*?)```\s*```console\n\$ (.*?)\n(.*?)```", page, re.S)
    assert found and len(found) == page.count("```c\n")
    return found


def check_example(folder, installed):
    for program, command, expected in examples():
        (folder / command.split()[1]).write_text(program)
        assert output("sh", "-c", command, cwd=folder, env=environment(installed)) == expected


def dynamic_entries(kind):
    section = output("readelf", "--dynamic", prefix() / "lib/libpleat.so")
    return re.findall(rf"\({kind}\).*\[(.*)\]", section)


def test_example_of_the_manual(folder):
    check_example(folder, prefix())


def test_example_as_cplusplus(folder):
    for program, _, expected in examples():
        (folder / "fold.cpp").write_text(program)
        output("c++", "-std=c++11", *STRICT, "fold.cpp", *flags("--cflags", "--libs"), cwd=folder)
        assert output(folder / "a.out", env=environment(prefix())) == expected


def test_each_header_stands_alone(folder):
    headers = sorted(path.name for path in (SOURCE / "src/core/include/pleat").glob("*.h"))
    assert "pleat.h" in headers
    for header in headers:
        for compiler, language, standard in ("cc", "c", "c11"), ("c++", "c++", "c++11"):
            output(compiler, "-x", language, f"-std={standard}", *STRICT, *flags("--cflags"),
                   "-fsyntax-only", "-", text=f"#include <pleat/{header}>\n")


def test_exports_are_what_the_header_declares(folder):
    header = output("cc", "-E", *flags("--cflags"), "-", text="#include <pleat/pleat.h>\n")
    symbols = output("nm", "--dynamic", "--defined-only", prefix() / "lib/libpleat.so")
    exported = {line.split()[-1] for line in symbols.splitlines()}
    declared = set(re.findall(r"\b(pleat_\w+) *\(", header))
    assert exported and exported == declared, exported ^ declared


def test_it_is_versioned(folder):
    assert dynamic_entries("SONAME") == ["libpleat.so.0"]
    assert re.fullmatch(r"libpleat\.so\.0\.\d+\.\d+",
                        (prefix() / "lib/libpleat.so.0").resolve(strict=True).name)


def test_it_needs_only_the_c_library(folder):
    assert {name.split(".")[0] for name in dynamic_entries("NEEDED")} == {"libc", "libm"}
    assert flags("--libs-only-l", "--static") == ["-lpleat"]
