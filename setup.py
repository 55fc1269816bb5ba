"""Compiles each module whose first line asks for it. Without a compiler they run interpreted."""

import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

MARK = "# Compiled by mypyc."

# Advice to GCC and Clang about the C that mypyc writes. None of it changes what the code does.
PREAMBLE = """#if defined(__x86_64__) && !defined(__clang__)
#pragma GCC target("popcnt") // NumPy 2.4's wheels need it too.
#endif
#define PY_SSIZE_T_CLEAN
#include <Python.h>
__attribute__((cold, noinline)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((pure)) PyObject *PyErr_Occurred(void);
"""
# Each is many small steps, whose calls would cost as much as their work.
FLATTENED = (
    *("Board___move_at_random", "Board___apply", "Board___list_moves", "Board____note"),
    *("Encoding___read_log", "Encoding___row", "Encoding___write", "Encoding___note"),
    *("Episodes____show", "Episodes___first_illegal", "Planner____best"),
)
# Each is rare, or has no part in a playout, so copies of it would only be in the way.
KEPT_APART = (r"____grow\w*", r"____note\w*", "___finish", "____come_home", "___end_game")
HINTS = {
    # An index is nearly always in bounds.
    r"(= \(uint64_t\)\w+ < \(uint64_t\)\w+;\n    if \()(\w+)\) (goto|\{)": r"\1likely(\2)) \3",
    rf"(?m)^\w+ CPyDef_\w+(?:{'|'.join(FLATTENED)})\(.*\{{$": r"__attribute__((flatten)) \g<0>",
    rf"(?m)^.* CPyDef_\w+(?:{'|'.join(KEPT_APART)})\(.*\{{$": r"__attribute__((noinline)) \g<0>",
    # A playout keeps no notes and no log.
    r"(->_noting;\n    if \()(!\w+)\)": r"\1likely(\2))",
    r"(->_log;\n.*_Py_NoneStruct;\n.* != .*\n    if \()(!\w+)\)": r"\1likely(\2))",
    # Copying functions into their wrappers for Python, or tuning imports, only slows the build.
    r"(?m)^PyObject \*CPyPy_\w+\(.*\{$": r"__attribute__((cold)) \g<0>",
    r"(?m)^char \w+___top_level__\(.*\{$": r'__attribute__((cold, optimize("O0"))) \g<0>',
}
# Bodies that do what the source's do, in a way that Python cannot say.
STAND_INS = {
    "CPyDef_ints___size_of": "return __builtin_popcountll(cpy_r_members);",
    "CPyDef_ints___lowest": "return cpy_r_members ? __builtin_ctzll(cpy_r_members) : -1;",
    # Unlike bytes, a word of this type cannot be part of an object, so those stay in registers.
    "CPyDef_parts___encoding____write_at": """
        typedef unsigned long long __attribute__((aligned(1))) Word;
        BytesWriterObject *writer = (BytesWriterObject *)cpy_r_writer;
        if (unlikely(cpy_r_place + 8 > writer->capacity)) {
            writer->len = cpy_r_place;
            if (!CPyBytesWriter_EnsureSize(writer, 8)) return CPY_NONE_ERROR;
        }
        Word word = PY_BIG_ENDIAN ? __builtin_bswap64(cpy_r_word) : cpy_r_word;
        *(Word *)(writer->buf + cpy_r_place) = word;
        writer->len = cpy_r_place + 8;
        return CPY_NONE;""",
}
# These never replace the list's memory while they use it, so they need not count references to it.
BORROWERS = re.compile(r"CPyDef_ints___IntList___(put|add|push|push_four|displace|swap|find)")

FUNCTION = re.compile(r"(?ms)^(\w[^\n(]*?(CPyDef_\w+)\([^\n]*\{\n)(.*?)^\}$")
CALL = re.compile(r"(\w+)\(")
NEVER_RAISES = (
    *("likely", "unlikely", "PyErr_Occurred", "CPy_AddTraceback"),
    *("__builtin_popcountll", "__builtin_ctzll"),
)
# -113 stands for an error, but is a number too, so each caller has to ask Python which it was.
ERROR_CHECK = re.compile(r"((\w+) = (CPyDef_\w+)\(.*\n(?: +CPy_DECREF.*\n)* +\w+ = )\2 == -113;")


def say(message: str) -> None:
    """Tell the user what is taking time. Installers hide a build's output, but not its terminal."""
    print(message, file=sys.stderr, flush=True)
    if not sys.stderr.isatty() and not os.environ.get("PAWLOUR_QUIET_BUILD"):
        try:
            with Path("CONOUT$" if os.name == "nt" else "/dev/tty").open("w") as terminal:
                print(f"\n{message}", file=terminal)
        except OSError:
            pass


def translate_to_c() -> list[Extension]:
    from mypyc.build import mypycify

    sources = [
        path.as_posix()
        for path in sorted(Path("src/pawlour").rglob("*.py"))
        if path.read_text(encoding="utf-8").startswith(MARK)
    ]
    # The rest of Pawlour, and the libraries that it needs, are plain objects to compiled code.
    flags = ["--config-file=", "--follow-imports=skip", "--ignore-missing-imports"]
    extensions = mypycify(
        [*flags, "--cache-dir=build/mypy", *sources], debug_level="0", group_name="pawlour._rules"
    )
    for extension in extensions:
        extension.optional = True
        if os.name != "nt":
            # Lets the compiler inline our own functions, and keeps floats as Python has them.
            quick = ["-fno-semantic-interposition", "-ffp-contract=off", "-Wno-error"]
            # mypyc's error handling makes the smallest helper look too big to inline.
            quick += ["--param=max-inline-insns-auto=90", "--param=inline-unit-growth=100"]
            # Packing the generator's words into vectors makes it slower.
            quick += ["-fno-tree-slp-vectorize"]
            extension.extra_compile_args = [*extension.extra_compile_args, *quick]
            extension.sources = [with_hints(Path(source)) for source in extension.sources]
    return extensions


def with_hints(source: Path) -> str:
    if not source.name.startswith("__native"):
        return str(source)
    code = without_needless_checks(FUNCTION.sub(tuned, source.read_text(encoding="utf-8")))
    for pattern, hinted in HINTS.items():
        code = re.sub(pattern, hinted, code)
    copy = source.with_name(f"hinted{source.name}")
    copy.write_text(PREAMBLE + code, encoding="utf-8")
    return str(copy)


def tuned(function: re.Match[str]) -> str:
    heading, name, body = function.groups()
    if name in STAND_INS:
        body = f"{STAND_INS[name]}\n"
    elif BORROWERS.fullmatch(name):
        body = re.sub(r" +VEC_I64_(INC|DEC)REF\(\w+\);\n", "", body)
    return f"{heading}{body}}}"


def without_needless_checks(code: str) -> str:
    """It takes a call to raise an error, so a function that calls only safe ones is safe."""
    calls = {name: set(CALL.findall(body)) for _heading, name, body in FUNCTION.findall(code)}
    safe = set(NEVER_RAISES)
    while found := {name for name in calls.keys() - safe if calls[name] <= safe}:
        safe |= found
    return ERROR_CHECK.sub(lambda check: f"{check[1]}0;" if check[3] in safe else check[0], code)


class CompileRules(build_ext):
    """Translates only when there is something to build and a compiler to build it with."""

    def finalize_options(self) -> None:
        # An editable install asks for the list of extensions before it builds them.
        if self.distribution.ext_modules == [PLACEHOLDER] and set(sys.argv) & BUILDING:
            self.distribution.ext_modules = self.extensions_to_build()
        super().finalize_options()

    def extensions_to_build(self) -> list[Extension]:
        if os.environ.get("PAWLOUR_INTERPRETED", "") not in ("", "0"):
            return []
        if not has_compiler():
            say("Pawlour found no C compiler. It plays the same games without, only slower.")
            return []
        say("Pawlour is compiling its rules, so that bots think fast. It takes a minute or two.")
        return translate_to_c()

    def build_extensions(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            # The modules share one library, so a part of them is no use.
            for path in built:
                path.unlink(missing_ok=True)
            say("Pawlour's rules did not compile. It plays the same games without, only slower.")

    def run(self) -> None:
        if self.inplace or self.editable_mode:
            for pattern in ("*.so", "*.pyd"):
                for old in Path("src/pawlour").rglob(pattern):
                    if old.name.endswith(self.get_ext_filename("")):
                        old.unlink()
        super().run()
        # The library's time tells a checkout whether its source has been edited since.
        for library in Path("src/pawlour").glob("_rules__mypyc*"):
            if self.inplace:
                library.touch()


def has_compiler() -> bool:
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler, get_python_inc

    compiler = new_compiler()
    customize_compiler(compiler)
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\n")
        try:
            compiler.compile([str(probe)], folder, include_dirs=[get_python_inc()])
        except (BaseError, CCompilerError, OSError):
            return False
    return True


BUILDING = {"build", "build_ext", "bdist_wheel", "editable_wheel", "install", "develop"}
PLACEHOLDER = Extension("pawlour._rules__mypyc", [], optional=True)

setup(ext_modules=[PLACEHOLDER], cmdclass={"build_ext": CompileRules})
