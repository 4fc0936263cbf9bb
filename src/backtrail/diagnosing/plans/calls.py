"""The trace of a program as the tree of its search's calls."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from backtrail.tracing.events import Event, Recording

_WHOLE_NUMBER = re.compile(r"-?\d{1,18}")
_ARGUMENT = re.compile(rf"(\w+)=({_WHOLE_NUMBER.pattern})[,)]")


class Step(NamedTuple):
    line: int
    numbers: dict[str, int]  # the variables in scope, once the line has run


@dataclass(eq=False)
class Frame:
    """One call."""

    caller: Frame | None
    site: Step | None  # of the caller, as it made this call
    arguments: dict[str, int]
    steps: list[Step] = field(default_factory=list)
    is_leaf: bool = True


class Setting(NamedTuple):
    """A shared variable gets a new number."""

    frame: Frame
    line: int
    value: int


class CallTree:
    """Only the calls of these functions count. What another does is the work of its caller."""

    def __init__(self, recording: Recording, functions: Collection[str]) -> None:
        self.frames: list[Frame] = []
        self.settings: dict[str, list[Setting]] = defaultdict(list)  # by label
        stack: list[Frame | None] = []
        for event in recording.events:
            frame = next(filter(None, reversed(stack)), None)
            if event.kind == "call":
                is_search = event.text.partition("(")[0] in functions
                stack.append(self._entered(frame, event) if is_search else None)
            elif event.kind == "return":
                stack.pop()
            elif frame:
                if frame is stack[-1]:
                    frame.steps.append(Step(event.line, _numbers(event)))
                self._note_changes(frame, event)

    def _entered(self, caller: Frame | None, event: Event) -> Frame:
        if caller:
            caller.is_leaf = False
        site = caller.steps[-1] if caller and caller.steps else None
        self.frames.append(
            Frame(caller, site, {name: int(value) for name, value in _ARGUMENT.findall(event.text)})
        )
        return self.frames[-1]

    def _note_changes(self, frame: Frame, event: Event) -> None:
        for change in event.changes:
            if change.after and _WHOLE_NUMBER.fullmatch(change.after):
                self.settings[change.label].append(Setting(frame, event.line, int(change.after)))


def _numbers(event: Event) -> dict[str, int]:
    shapes = ((name, str(value.shape)) for name, value in event.values.items())
    return {name: int(shape) for name, shape in shapes if _WHOLE_NUMBER.fullmatch(shape)}
