"""An input that is turned round is often the same problem. A right program cannot tell the two
apart, so one that does shows what its fault depends on.

Which turns leave a problem the same is read off its right answers, and is written down nowhere.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.formats import Field, Grid, Row, Table
from backtrail.describing.mutating import mirrored, tables_of, transposed, upside_down
from backtrail.diagnosing.evidence import ENOUGH_WRONG, Observation
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.tasks.task import Case, Model, spread

_INPUTS = 40  # of those that it fails, and of all
_LEAST_ALIKE, _LEAST_ANSWERS = 15, 3  # that show a turn to change nothing
_LEAST_MENDED = 3
_Turn = Callable[[Table], Table]
_SORTINGS: dict[str, _Turn] = {  # each has the message `ideas.<name>`
    "ascending": lambda table: tuple(tuple(sorted(row)) for row in table),
    "descending": lambda table: tuple(tuple(sorted(row, reverse=True)) for row in table),
}


def by_a_turn(examiner: Examiner, model: Model, seen: Sequence[Observation]) -> Message | None:
    """The first turn of a table that makes it right on some of the inputs that it fails."""
    turner = _Turner(examiner, model, seen)
    for table in tables_of(model.problem):
        for name, turn in _turns(table).items():
            images = turner.images(table, turn)
            rights = turner.rights([images[x] for x in turner.wrong if x in images])
            if (mended := sum(rights)) >= _LEAST_MENDED:
                how = Message(f"ideas.{name}", name=table.name)
                return Message("ideas.turned", how=how, mended=mended, count=len(rights))
    return None


def takes_as_sorted(
    examiner: Examiner, model: Model, seen: Sequence[Observation]
) -> Finding | None:
    """It fails on no input whose list is in order, and is right on all once that is sorted."""
    turner = _Turner(examiner, model, seen)
    lists = (x for x in tables_of(model.problem) if isinstance(x, Row))
    for row in lists if len(turner.wrong) >= ENOUGH_WRONG else ():
        for name, turn in _SORTINGS.items():
            if not all(_turned(model, row, turn, case) for case in turner.wrong):
                continue
            images = turner.images(row, turn)
            rights = turner.rights([*images.values()])
            if images and len(rights) == len(images) and all(rights):
                how, count = Message(f"ideas.{name}"), len(turner.wrong)
                said = Message("ideas.takes_as_sorted", name=row.name, how=how, count=count)
                return Finding(Kind.CAUSE, "takes_as_sorted", said)
    return None


class _Turner:
    def __init__(self, examiner: Examiner, model: Model, seen: Sequence[Observation]) -> None:
        self._examiner, self._model = examiner, model
        self._allowance = Allowance(examiner.exam.budget.probing)
        plain = [each for each in seen if each.answer and not each.case.parts]
        self.wrong = spread([each.case for each in plain if each.is_wrong], _INPUTS)
        self._every = [*self.wrong, *spread([each.case for each in plain], _INPUTS)]

    def images(self, table: Field, turn: _Turn) -> dict[Case, Case]:
        """Empty, unless the right answers show that the turn leaves the problem the same."""
        expected = self._examiner.exam.task.expected
        images = {case: x for case in self._every if (x := _turned(self._model, table, turn, case))}
        is_alike = all(expected(x) == expected(y) for x, y in images.items())
        is_shown = len({*map(expected, images)}) >= _LEAST_ANSWERS
        return images if is_alike and is_shown and len(images) >= _LEAST_ALIKE else {}

    def rights(self, cases: Sequence[Case]) -> list[bool]:
        """Of as many as there is time for."""
        return [each.is_right for each in self._examiner.screen_all(cases, self._allowance)]


def _turns(table: Field) -> dict[str, _Turn]:
    """Each has the message `ideas.<name>`."""
    if isinstance(table, Row):
        return {"reversed": mirrored}
    if not isinstance(table, Grid):
        return {"reversed": upside_down}
    return {"upside_down": upside_down, "mirrored": mirrored, "transposed": transposed}


def _turned(model: Model, table: Field, turn: _Turn, case: Case) -> Case | None:
    """None if that is the same input, or no valid one."""
    given, form = case.origin, model.problem.format
    image = given._replace(**table.stored(turn(table.table(given._asdict()))))
    is_valid = table.has_shape(image._asdict()) and form.is_valid(image)
    return model.case(image) if image != given and is_valid else None
