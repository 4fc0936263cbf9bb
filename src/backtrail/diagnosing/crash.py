"""Where in the learner's own file a program crashed, or should have, and why."""

from __future__ import annotations

import re
import signal
from collections.abc import Sequence
from contextlib import closing

from backtrail.building.compiler import CompileError
from backtrail.core.errors import BacktrailError
from backtrail.core.findings import Finding, Kind, line_span
from backtrail.diagnosing.evidence import Observation
from backtrail.judging.exam import Exam, Result
from backtrail.languages.calling import REFUSAL
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.running.process import Limits
from backtrail.tasks.task import Case, spread

_WINDOWS_STATUSES = {
    0xC0000005: "bad_address",
    0xC0000094: "division",
    0xC00000FD: "stack",
    0xC000001D: "trapped",
    0xC0000409: "aborted",
}
_SIGNALS = {
    **dict.fromkeys(("SIGSEGV", "SIGBUS"), "bad_address"),
    **dict.fromkeys(("SIGILL", "SIGTRAP"), "trapped"),
    "SIGFPE": "division",
    "SIGABRT": "aborted",
}
_NEVER_RETURNED = "calls.never_returned"
_NO_MAIN = "NoSuchMethodError: main"
_SANITIZED = Limits(seconds=10, megabytes=4096, output=64 << 20)


def own_words(source: Source, errors: str) -> str:
    """Standard error with the learner's own file name, and without the frames of our host."""
    language = source.language
    without_host = re.sub(rf"(?m)^(?:{language.host_frames})\n", "", REFUSAL.sub("", errors) + "\n")
    return without_host.replace(language.file, source.path.name).rstrip()


def locate(exam: Exam, source: Source, crashed: Result) -> Finding:
    if refusal := REFUSAL.search(crashed.run.errors):
        return Finding(Kind.ERROR, "crash", Message(f"calls.{refusal[1]}"))
    if crashed.printed is not None and crashed.run.status == 0 and not crashed.run.errors:
        return Finding(Kind.ERROR, "crash", Message(_NEVER_RETURNED))
    errors = "".join(_sanitized(exam, source, [crashed.case])) or crashed.run.errors
    if _NO_MAIN in errors:
        return Finding(Kind.ERROR, "crash", Message("calls.no_main"))
    line, _ = source.language.place_of_crash(errors)
    said = source.language.crash_in_words(errors) or _status(crashed.run.status)
    if line is None or (span := line_span(source.text, line)) is None:
        return Finding(Kind.ERROR, "crash", Message("check.crash", cause=said))
    place = f"{source.path.name}:{line}"
    message = Message("check.crash_at", place=place, cause=said, code=source.line(line))
    return Finding(Kind.ERROR, "crash", message, span)


def is_a_refusal(crash: Finding) -> bool:
    """Its `main` or `solution` could not be called, or gave what no judge takes."""
    return crash.message.key.startswith("calls.") and crash.message.key != _NEVER_RETURNED


def line_out_of_bounds(exam: Exam, source: Source, case: Case) -> int | None:
    """Where the sanitizers stop at an index, whether or not that does any harm."""
    said = "".join(_sanitized(exam, source, [case]))
    return (
        source.language.place_of_crash(said)[0] if re.search("bounds|overflow on", said) else None
    )


def undefined_behaviour(exam: Exam, source: Source, seen: Sequence[Observation]) -> Finding | None:
    """A line that the sanitizers stop at on the wrong answers, and on few of the right ones.

    Many accepted programs read just past an array, on every input, and come to no harm. So
    in one that never ends only a missing `return` counts, after which a loop may lose its test.
    """
    wrong = spread([x.case for x in seen if x.is_wrong and x.answer is not None], 4)
    right = spread([x.case for x in seen if not x.is_wrong], 12)
    is_stuck = not wrong
    wrong = wrong or [x.case for x in seen if x.is_stuck][:1]
    said = _sanitized(exam, source, [*wrong, *right]) if wrong else []
    lines = [source.language.place_of_crash(errors)[0] for errors in said]
    line, bad, good = next(iter(lines), None), lines[: len(wrong)], lines[len(wrong) :]
    if line is None or set(bad) != {line} or (good and 2 * good.count(line) >= len(good)):
        return None
    what = source.language.crash_in_words(said[0])
    if is_stuck and "value-returning function" not in said[0]:
        return None
    message = Message("check.undefined", what=what or "")
    span = line_span(source.text, line)
    return Finding(Kind.FAULT, "undefined", message, span) if span else None


def _sanitized(exam: Exam, source: Source, cases: Sequence[Case]) -> list[str]:
    """What a debugging build says of each."""
    if (variant := source.language.sanitized(source.text)) is None:
        return []
    try:
        program = exam.build(source.rewritten(variant))
    except (CompileError, BacktrailError):  # not every toolchain has the sanitizers' libraries
        return []
    with closing(program):
        requests = (exam.request(case, _SANITIZED.seconds, is_fresh=True) for case in cases)
        return [program.run(each._replace(limits=_SANITIZED)).errors for each in requests]


def _status(status: int) -> Message:
    if key := _WINDOWS_STATUSES.get(code := status & 0xFFFFFFFF):
        return Message("crash.both", meaning=Message(f"crash.{key}"), own=f"0x{code:X}")
    number = -status if status < 0 else status - 128  # bubblewrap reports signals as a shell does
    if name := {known.value: known.name for known in signal.Signals}.get(number):
        said = Message(f"crash.{_SIGNALS.get(name, 'killed')}")
        return Message("crash.both", meaning=said, own=name)
    return Message("check.exit_status", status=status)
