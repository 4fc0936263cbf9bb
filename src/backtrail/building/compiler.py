"""From a source to a build, by way of the cache."""

from __future__ import annotations

import io
import json
import re
import shutil
import threading
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from backtrail.core.errors import BacktrailError
from backtrail.core.files import write_atomically
from backtrail.core.findings import Finding, Kind, line_span, remark
from backtrail.core.version import VERSION
from backtrail.languages.language import Header, Language
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.running.cache import Cache, cache_folder, key_of
from backtrail.running.process import Ending, Limits
from backtrail.running.runner import Request, Run, Runner
from backtrail.running.sandbox import Launcher
from backtrail.running.toolchains import Command

_LAYOUT = 2  # of a build in the cache
_LIMITS = Limits(seconds=120, megabytes=4096, output=16 << 20)
_GRACE = 2.0  # seconds that a cancel leaves a warm compiler, so that the next check still has it
#: Warnings that rest on what Baekjoon had installed, or on its output, and are untrue of a judge.
_UNFOUNDED = {
    "programmers": (
        *("newer_java", "too_new", "es_module", "lenient", "unresolved_import", "writes_file"),
    ),
}


class Build(NamedTuple):
    packed: bytes  # the files of the program, as a zip archive
    warnings: tuple[Finding, ...]


class _Note(NamedTuple):
    """A warning that came of compiling."""

    name: str
    what: str = ""
    line: int = 0


class CompileError(Exception):
    """Carries the compiler's words, with the learner's own file name in them."""

    def __init__(self, source: Source, said: str) -> None:
        shown = "\n".join(said.strip().splitlines()[:20])[:4000]
        super().__init__(shown.replace(source.language.file, source.path.name))
        self.lines = source.language.rejected_lines(said)
        span = line_span(source.text, self.lines[0]) if self.lines else None
        words = Message("check.verbatim", text=str(self))
        self.findings = [Finding(Kind.ERROR, "compile_error", words, span)]
        wanted = re.findall(r"symbol: +(?:class|variable) (\w+)", said)
        siblings = (source.path.with_name(name + source.path.suffix) for name in wanted)
        if other := next((x for x in siblings if x != source.path and x.is_file()), None):
            advice = Message("check.split_program", other=other.name)
            self.findings.append(remark(Kind.ERROR, advice))


class Compiler:
    """Of one language. Any thread may ask it for a build."""

    def __init__(self, language: Language, launcher: Launcher) -> None:
        self.language, self.toolchain = language, language.require()
        self._launcher = launcher
        self._recipe = VERSION, self.toolchain, [language.asset(x) for x in language.hosts]
        self._warm_command = language.warm_compiler(self.toolchain)
        self._warm_runner: Runner | None = None
        self._warm_lock, self._host_lock = threading.Lock(), threading.Lock()
        self._host: bytes | None = None
        self._attempt_for: dict[Path, int] = {}  # by which each source was last built

    def close(self) -> None:
        if self._warm_runner:
            self._warm_runner.close()

    def is_slow_the_first_time(self) -> bool:
        """Whether the compiler has yet to fill a cache of its own."""
        cache = self.language.tool_needs(self.toolchain).cache
        return cache is not None and not cache.exists()

    def build(self, source: Source, *, retry: bool = True) -> Build:
        """Raises CompileError. Without `retry`, it is a variant of a source that was built before,
        and an error in it is not tried again under other settings than that one needed."""
        text, warnings = self.language.mend(source.text, source.judge)
        attempts = self.language.attempts(self.toolchain, source.flags)
        key = key_of(
            text + source.tail, source.files, attempts, self._recipe, _LAYOUT, lasting=True
        )
        if (stored := Cache("builds").get(key)) is None:
            with self._folder() as runner:
                head = json.dumps(self._compile(source, text, runner, retry)).encode()
                stored = head + b"\n" + _pack(runner, self.language.products)
            Cache("builds").put(key, stored)
        head, _, packed = stored.partition(b"\n")
        self._attempt_for[source.path], notes = json.loads(head)
        for name, what, line in notes:
            message = Message(f"check.warn_{name}", what=what)
            warnings.append(remark(Kind.WARNING, message, line_span(source.text, line)))
        unfounded = [f"check.warn_{name}" for name in _UNFOUNDED.get(source.judge, ())]
        founded = (each for each in warnings if each.message.key not in unfounded)
        return Build(packed, tuple(dict.fromkeys(founded)))

    def precompiled(self, header: Header) -> Command:
        """The flags that include a header which was compiled once; none if it cannot be."""
        if (command := self.language.precompiling(self.toolchain, header)) is None:
            return ()
        folder = cache_folder("headers") / key_of(header, self.toolchain, lasting=True)[:16]
        compiled = folder / "all.h.gch"
        with self._host_lock, suppress(BacktrailError, OSError):
            if not compiled.exists():
                write_atomically(folder / "all.h", header.text)
                with Runner(self._launcher) as runner:
                    runner.write("all.h", header.text)
                    if self._run_tool(command, runner).ending is Ending.FINISHED:
                        draft = shutil.move(
                            runner.folder / compiled.name, folder / runner.folder.name
                        )
                        Path(draft).replace(compiled)
        return ("-include", str(folder / "all.h")) if compiled.exists() else ()

    def _run_tool(self, command: Command, runner: Runner) -> Run:
        needs = self.language.tool_needs(self.toolchain)
        request = Request("\n".join(command), _LIMITS._replace(seconds=needs.seconds))
        run = None
        if self._warm_command and runner is self._warm_runner:
            run = runner.warm(self._warm_command, request, _GRACE)
        if run is None:
            shared = [needs.cache] if needs.cache else []
            for folder in shared:
                folder.mkdir(parents=True, exist_ok=True)
            variables = dict.fromkeys(needs.cache_variables, str(needs.cache))
            run = runner.fresh(command, request._replace(input=""), variables, shared)
        if run.ending not in (Ending.FINISHED, Ending.CRASHED):
            raise BacktrailError(Message("check.build_stalled", tool=self.toolchain.version))
        return run

    @contextmanager
    def _folder(self) -> Iterator[Runner]:
        """A sandbox that holds the host, and nothing of another program."""
        if self._warm_command is None:
            with Runner(self._launcher) as runner:
                unpack(self._built_host(), runner.folder)
                yield runner
            return
        with self._warm_lock:
            if self._warm_runner is None:
                host = self._built_host()
                self._warm_runner = Runner(self._launcher)
                unpack(host, self._warm_runner.folder)
            own = set(self._warm_runner.folder.iterdir())
            try:
                yield self._warm_runner
            finally:
                for path in set(self._warm_runner.folder.iterdir()) - own:
                    if path.is_file():
                        path.unlink()

    def _built_host(self) -> bytes:
        """The files that every build starts with."""
        command = self.language.host_build(self.toolchain)
        key = key_of(command, self._recipe, lasting=True)
        with self._host_lock:
            self._host = self._host or Cache("hosts").get(key)
            if self._host is None:
                self._host = self._build_host(command)
                Cache("hosts").put(key, self._host)
            return self._host

    def _build_host(self, command: Command | None) -> bytes:
        language = self.language
        with Runner(self._launcher) as runner:
            for name in language.hosts:
                (runner.folder / name).parent.mkdir(exist_ok=True)
                runner.write(name, language.asset(name))
            if command and (run := self._run_tool(command, runner)).ending is not Ending.FINISHED:
                raise self._broken(run.errors + run.output)
            uncompiled = (name for name in language.hosts if name not in (command or ()))
            return _pack(runner, (*language.host_products, *uncompiled))

    def _compile(
        self, source: Source, text: str, runner: Runner, retry: bool
    ) -> tuple[int, list[_Note]]:
        """Returns which attempt did it."""
        language = self.language
        for name, content in source.files:
            runner.write(name, content)
        notes: list[_Note] = []
        complaints: list[str] = []
        header = language.common_header(text, source.flags)
        flags = (*self.precompiled(header), *source.flags) if header else source.flags
        attempts: dict[Command, str | None] = {}
        for command, warning in language.attempts(self.toolchain, flags):
            attempts.setdefault(command, warning)
        first = 0 if retry else self._attempt_for.get(source.path, 0)
        for at, (command, warning) in [*enumerate(attempts.items())][first:]:
            written = None
            while text != written:
                written = text
                runner.write(language.file, text + source.tail)
                run = self._run_tool(command, runner)
                if run.ending is Ending.FINISHED:
                    said = re.findall(r"(?m)^backtrail-warning (\w+) ?(.*)", run.output)
                    notes += (_Note(name, what) for name, what in said)
                    return at, [*notes, _Note(warning)] if warning else notes
                complaints.append(run.errors + run.output)
                text, dropped = self._mended(text, complaints[-1])
                notes += dropped
            if not retry and language.rejected_lines(complaints[-1]):
                raise CompileError(source, complaints[-1])
        if lacking := language.lacks(self.toolchain, source.text, "\n".join(complaints)):
            raise BacktrailError(lacking)
        complaint = complaints[0]
        if source.tail:  # it would get the blame for a brace that the text leaves open
            runner.write(language.file, text)
            run = self._run_tool(next(iter(attempts)), runner)
            if language.rejected_lines(run.errors + run.output):
                complaint = run.errors + run.output
        if language.file not in complaint and not re.search("[mM]ain", complaint):
            raise self._broken(complaint)  # it is not about the program
        raise CompileError(source, complaint)

    def _mended(self, text: str, complaint: str) -> tuple[str, list[_Note]]:
        """Blank the imports that the compiler rejects; if one was needed, the build still fails."""
        language, lines, notes = self.language, text.split("\n"), []
        for number in language.rejected_lines(complaint):
            index = min(number, len(lines)) - 1
            if language.import_line and (found := re.search(language.import_line, lines[index])):
                notes.append(_Note("unresolved_import", found[0], number))
                lines[index] = lines[index].replace(found[0], "")
            else:
                lines[index] = language.mend_rejected(lines[index], complaint)
        return "\n".join(lines), notes

    def _broken(self, said: str) -> BacktrailError:
        values = {"said": said.strip()[:500], "install": self.language.advice()}
        return BacktrailError(Message("check.toolchain_broken", **values))


def _pack(runner: Runner, patterns: Iterable[str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        for path in sorted({x for pattern in patterns for x in runner.folder.glob(pattern)}):
            if not path.is_symlink():
                archive.write(path, path.relative_to(runner.folder))
    return packed.getvalue()


def unpack(packed: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        for entry in archive.infolist():
            # The JVM writes its archive read-only, and Windows would not delete it.
            Path(archive.extract(entry, folder)).chmod(entry.external_attr >> 16 & 0o777 | 0o600)
