"""Java. A warm run gets a new class loader, and javac is kept warm too."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from backtrail.languages import crashes
from backtrail.languages.java import jdk
from backtrail.languages.java.probes import JavaProbes
from backtrail.languages.language import Attempt, Language, Variant
from backtrail.languages.mending import Repair
from backtrail.languages.probing import Detail
from backtrail.languages.restoring import Saving, with_braces
from backtrail.languages.switching import switched_text
from backtrail.locales import Message
from backtrail.running.toolchains import Command, Toolchain
from backtrail.syntax.dialect import Dialect
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import Outline
from backtrail.syntax.scopes import Variable
from backtrail.syntax.tree import descend

_JUDGES_VERSION = 15
_JVM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Duser.language=en")
_JUDGES_JVM = ("-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1")
# Each class loader starts cold, so the quick compiler pays; and a method with many edits is huge.
# Verifying what javac has just made would be repeated in every run.
_WARM_JVM = (
    *("-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods"),
    *(
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+DisplayVMOutputToStderr",
        "-XX:-BytecodeVerificationRemote",
    ),
)
# Inline concatenation spares each new class loader the milliseconds of linking it.
_JAVAC_FLAGS = ("-proc:none", "-nowarn", "-encoding", "UTF-8", "-XDstringConcat=inline", "-cp", ".")
# An archive of javac's own classes, made once, saves a third of its start.
_ARCHIVE = "BacktrailHost.jsa"
_CALL_SIGN = "solution.call"  # a file that tells the host to call `solution`, and not `main`

# The first JDK that has each of these: by its node in the tree, or by javac's words without it.
_NEWER_SYNTAX = {
    "switch_rule": 14,
    "multiline_string_fragment": 15,
    "record_declaration": 16,
    "type_pattern": 21,
    "record_pattern": 21,
}
_NEWER_JDKS = (
    (10, r"symbol: +class var\b"),
    (16, r"symbol: +method toList\(\)\s+location: interface Stream"),
    (21, r"symbol: +method (reversed|(get|add|remove)(First|Last))\(.*\s+location: .*List<"),
    (25, r"symbol: +variable IO\b|import module "),
)

_SHORT_MAIN = (  # it has a main, but none that is static and takes arguments
    r"(?s)\A(?=.*\bvoid\s+main\s*\()(?!.*\bstatic\b[\w\s]*\bmain\s*\([^)]*String)"
)
_NAME = r'"(?!/dev/)[^"\n]*"'
_OPENING = (  # a file for reading
    r"\b(?<!Writer\(new )(?<!OutputStream\(new )(?<!PrintStream\(new )"
    r"(?:FileInputStream|FileReader|File|Paths\.get|Path\.of)\s*\(\s*"
)


class JavaDialect(Dialect):
    grammar = "java"
    strikes = "BacktrailHost.strikes"
    maths = "Math."
    refuses_unset_variables = True
    loop_update_is_a_value = False

    def copy_of(self, array: Variable) -> str:
        name, kind = array.name, array.type
        if array.rank == 1:
            return f"{name}.clone()"
        return f"java.util.Arrays.stream({name}).map({kind}[]::clone).toArray({kind}[][]::new)"


class Java(Language):
    name = "java"
    suffixes = (".java",)
    looks_like = r"\bvoid\s+main\s*\(\s*(final\s+)?String"
    dialect = JavaDialect()

    file = "Main.java"
    hosts = ("BacktrailHost.java", "BacktrailHostCaller.java", "BacktrailHostCompiler.java")
    products = ("*.class", _CALL_SIGN)
    host_products = ("*.class", _ARCHIVE)

    repairs = (
        Repair(rf"({_OPENING}){_NAME}", r'\1"input.txt"'),
        Repair(rf"\b((\w+)\s*=\s*){_NAME}(?=(?s:.*?){_OPENING}\2\s*\))", r'\1"input.txt"'),
        Repair(
            rf"(\bsetIn\(\s*new (?:java\.io\.)?{_OPENING})[^;\n]*\+[^;\n]*(?=\)\s*\)\s*;)",
            r'\1"input.txt"',
        ),
        Repair(r"\bpackage[ \t]+[^\s;]+[ \t]*;", "", "package"),
        Repair(r"(?s)\A(?!.*\bclass\s+Main\b)", "", "class_name", judges=("boj",)),
        Repair(
            r"(?s)\A(?!.*\bclass\s+Solution\b)", "", "not_solution", judges=("swea", "programmers")
        ),
        Repair(_SHORT_MAIN, "", "short_main", judges=("boj", "swea")),
        Repair(r"\bpublic[ \t]+(?=((final|abstract)\s+)?(class|interface|enum|record)\s)", ""),
        Repair(r"\b(?:java\.lang\.)?System\.exit\(", "BacktrailHost.exit("),
    )
    import_line = r"\bimport\s[^;]*;"

    headroom = 2048  # a runaway recursion fills its 512 MB stack before it overflows
    start_seconds = 0.15
    steps_a_second = 50_000_000

    crash_line = r"\(Main\.java:(\d+)\)"
    crash_cause = r"\bjava\.[\w.]+(?:Exception|Error)\b(?!\.).*"
    crash_meanings = crashes.JAVA
    host_frames = r"\s+at (BacktrailHost\w*|java\.base/(jdk\.internal|java\.lang)\.reflect)\..*"

    def find(self) -> Toolchain | None:
        return jdk.find()

    def lacks(self, toolchain: Toolchain, text: str, complaint: str) -> Message | None:
        root = self.dialect.outline(text).root
        versions = [x for x, sign in _NEWER_JDKS if re.search(sign, complaint)]
        if not root.has_error:
            versions += (_NEWER_SYNTAX.get(node.type, 0) for node in descend(root))
            if any(node.type == "method_declaration" for node in root.named_children):
                versions.append(25)  # a source with no class
        if (needed := max(versions, default=0)) <= jdk.major(toolchain):
            return None
        values = {"needed": f"JDK {needed}", "found": toolchain.version}
        return Message("check.needs_newer", install=Message("check.get_newer_jdk"), **values)

    def host_build(self, toolchain: Toolchain) -> Command:
        archive = [f"-XX:ArchiveClassesAtExit={_ARCHIVE}"] if "shares" in toolchain.traits else []
        return *_javac(toolchain, *archive), *_release(toolchain), *self.hosts

    def attempts(self, toolchain: Toolchain, flags: Command) -> Sequence[Attempt]:
        javac = *_javac(toolchain, *_sharing(toolchain)), "-Xmaxerrs", "2000"
        return [
            Attempt((*javac, *_release(toolchain), self.file)),
            Attempt((*javac, self.file), "newer_java"),
        ]

    def warm_compiler(self, toolchain: Toolchain) -> Command:
        flags = *_compilers_jvm(toolchain), *_sharing(toolchain)
        return *toolchain.command, *flags, "-cp", ".", "BacktrailHostCompiler"

    def command(self, toolchain: Toolchain, megabytes: float, *, warm: bool) -> Command:
        java = *toolchain.command, *_JVM, *_JUDGES_JVM, f"-Xmx{megabytes:.0f}m", "-cp", "."
        if warm:
            return *java, *_WARM_JVM, "BacktrailHost", "warm"
        return *java, "BacktrailHost", "cold"

    def calling(self, text: str) -> Variant:
        return Variant(text, ((_CALL_SIGN, ""),))

    def probed(self, outline: Outline, detail: Detail) -> Variant:
        reporter = "BacktrailTrace.java"
        return Variant(JavaProbes(outline, detail).text(), ((reporter, self.asset(reporter)),))

    def restoring(self, outline: Outline, savings: Sequence[Saving]) -> Variant:
        def around(saving: Saving, saved: str) -> tuple[str, str]:
            if place := saving.assigned:
                return f"var {saved}={place};try{{", f"}}finally{{{place}={saved};}}"
            start = f"BacktrailUndo {saved}=new BacktrailUndo({saving.holder});"
            return f"{start}try{{", f"}}finally{{{saved}.putBack();}}"

        helper = "BacktrailUndo.java"
        return Variant(with_braces(outline, savings, around), ((helper, self.asset(helper)),))

    def switched(self, outline: Outline, edits: Mapping[int, Edit]) -> Variant:
        return Variant(
            switched_text(outline, edits, "BacktrailHost.number", "BacktrailHost.step();")
        )


def _compilers_jvm(toolchain: Toolchain) -> Command:
    """The JVM's own warnings would read as the compiler's."""
    quiet = ["-Xlog:disable"] if jdk.major(toolchain) >= 9 else []
    return *_JVM, *quiet, "-XX:TieredStopAtLevel=1", "-Xmn100m"


def _javac(toolchain: Toolchain, *jvm_flags: str) -> Command:
    flags = (f"-J{flag}" for flag in (*_compilers_jvm(toolchain), *jvm_flags))
    return jdk.javac(toolchain), *flags, *_JAVAC_FLAGS


def _sharing(toolchain: Toolchain) -> Command:
    return (f"-XX:SharedArchiveFile={_ARCHIVE}",) if "shares" in toolchain.traits else ()


def _release(toolchain: Toolchain) -> Command:
    return ("--release", str(_JUDGES_VERSION)) if jdk.major(toolchain) > _JUDGES_VERSION else ()
