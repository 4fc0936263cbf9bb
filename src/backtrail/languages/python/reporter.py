"""Reports the events of main.py, under the learner's interpreter; see tracing/events.py."""

from __future__ import annotations

import json
import os
import sys
from collections import deque
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any

RECURSIVE: dict[int, str] = {}  # the name of each recursive function, by its first line
COUNTS_ONLY_CALLS = False
MAX_EVENTS, MAX_LINES = 6_000, 400_000
MAX_OUTER_ITEMS, MAX_ITEMS, MAX_DEPTH = 1_024, 400, 4
PLAIN = (int, float, str, bool, type(None))


class Enough(BaseException):
    pass


def written(value: object) -> str:
    """Of a long one, both ends: a string mostly changes at its end."""
    text = repr(value)
    if len(text) <= 64:
        return text
    return f"{text[:21]}…{text[-41:]}" + (f" ({len(value)})" if isinstance(value, str) else "")


def is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and not isinstance(value[0], PLAIN)


class Reporter:
    def __init__(self, number: int) -> None:
        """With 0, it shows the variables. Else it only counts, that many times as long."""
        self.notes = os.open("notes.bin", os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.events_left = 0 if number else MAX_EVENTS
        self.lines_left = MAX_LINES * (number or 1)
        self.counts: dict[int, int] = {}
        self.told: dict[int, int] = {}
        self.last: dict[str, str] = {}
        self.alive: dict[int, object] = {}  # so that no identity is used twice

    def write(self, text: str) -> None:
        os.write(self.notes, text.encode("utf-8", "replace"))

    def count(self, line: int) -> None:
        count = self.counts[line] = self.counts.get(line, 0) + 1
        if count > self.told.get(line, 0) * (1.03 if line else 1.001):
            self.told[line] = count
            self.write(f"h\t{line}\t{count}\n")
        self.lines_left -= line != 0
        if self.lines_left < 0:
            raise Enough

    def shape(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, PLAIN) or depth == MAX_DEPTH:
            return written(value) if isinstance(value, PLAIN) else "…"
        self.alive[id(value)] = value
        most = MAX_ITEMS if depth or is_table(value) else MAX_OUTER_ITEMS
        if isinstance(value, (list, tuple, deque, bytearray)):
            return [id(value), [self.shape(x, depth + 1) for x in islice(value, most)], len(value)]
        if isinstance(value, (set, frozenset)):
            return [id(value), [written(x) for x in islice(value, most)], len(value), "set"]
        if isinstance(value, dict):
            pairs = islice(value.items(), most)
            return [id(value), {written(k): self.shape(x, depth + 1) for k, x in pairs}, len(value)]
        if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
            fields = islice(vars(value).items(), most)
            return [id(value), {"." + key: self.shape(x, depth + 1) for key, x in fields}]
        return None

    def report(self, event: str, frame: FrameType, returned: str = "") -> None:
        self.events_left -= 1
        if self.events_left == 0:
            self.write("x\n")
            return
        code, lines, names = frame.f_code, [], []
        own = code.co_varnames[: code.co_argcount]
        for name, value in {**dict.fromkeys(own), **frame.f_globals, **frame.f_locals}.items():
            shape = None if name.startswith("__") or callable(value) else self.shape(value)
            if shape is not None:
                is_shared = name not in code.co_varnames and name not in code.co_cellvars
                text = f"v\t{name}\t{'g' if is_shared else ''}\t{json.dumps(shape)}\n"
                if self.last.get(name) != text:
                    self.last[name] = text
                    lines.append(text)
                names.append(f"*{name}" if name in own else name)
        line = code.co_firstlineno if event == "c" else frame.f_lineno
        label = returned or RECURSIVE[code.co_firstlineno]
        self.write("".join(lines) + f"{event}\t{line}\t{label}\t{','.join(names)}\n")

    def trace(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code.co_filename != "main.py":
            return None
        recurses = code.co_firstlineno in RECURSIVE and code.co_name in (
            RECURSIVE[code.co_firstlineno],
            "<lambda>",
        )
        if event == "line" or (event == "call" and recurses):
            self.count(frame.f_lineno if event == "line" else 0)
        if recurses and event != "exception" and self.events_left > 0:
            returned = "=" + written(value).replace("\t", " ") if value is not None else ""
            self.report(event[0], frame, returned.replace("\n", " ") if event == "return" else "")
        return self.trace

    def count_call(self, frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if RECURSIVE.get(code.co_firstlineno) == code.co_name and code.co_filename == "main.py":
            self.count(0)


def follow(run: Callable[..., None], code: CodeType, scope: dict[str, Any]) -> None:
    import threading

    reporter = Reporter(int(os.environ["BACKTRAIL_NUMBER"]))
    hook = reporter.count_call if COUNTS_ONLY_CALLS else reporter.trace
    threading.settrace(hook)
    sys.settrace(hook)
    try:
        run(code, scope)
    except Enough:
        os._exit(0)
    finally:
        sys.settrace(None)
