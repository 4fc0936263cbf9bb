"""A program that has failed, with the builds that its diagnosis shares."""

from __future__ import annotations

from concurrent.futures import Future
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property

from backtrail.building.compiler import CompileError
from backtrail.core.errors import BacktrailError
from backtrail.core.findings import Finding
from backtrail.diagnosing.mutants import MutantBuild
from backtrail.diagnosing.slips import slips
from backtrail.judging.exam import Exam, Result
from backtrail.judging.examiner import Examiner
from backtrail.languages.source import Source
from backtrail.syntax.outline import Outline
from backtrail.tracing.tracer import Tracer


@dataclass(frozen=True)
class Failed:
    """Close it."""

    examiner: Examiner
    source: Source
    result: Result
    crash: Finding | None
    mutants: Future[MutantBuild | None] | None  # None: no line can be trusted
    _held: ExitStack = field(default_factory=ExitStack)

    def close(self) -> None:
        self._held.close()

    @property
    def exam(self) -> Exam:
        return self.examiner.exam

    @cached_property
    def outline(self) -> Outline:
        return self.source.outline()

    @cached_property
    def slips(self) -> list[Finding]:
        return [*slips(self.outline)]

    @cached_property
    def tracer(self) -> Tracer | None:
        try:
            return self._held.enter_context(closing(Tracer(self.exam, self.source, self.outline)))
        except (CompileError, BacktrailError):  # the verdict stands without it
            return None
