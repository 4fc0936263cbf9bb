"""An input that is turned round is often the same problem. A right program cannot tell the two
apart, so one that does shows what its fault depends on.

Which turns leave a problem the same is read off its right answers, and is written down nowhere.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from backtrail.core.budget import Allowance
from backtrail.describing.formats import Field, Grid, Row, Table
from backtrail.describing.mutating import mirrored, tables_of, transposed, upside_down
from backtrail.diagnosing.evidence import Observation
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.tasks.task import Case, Model, spread

_INPUTS = 40  # of those that it fails, and of all
_LEAST_ALIKE, _LEAST_ANSWERS = 15, 3  # that show a turn to change nothing
_LEAST_MENDED = 3
_Turn = Callable[[Table], Table]


def by_a_turn(examiner: Examiner, model: Model, seen: Sequence[Observation]) -> Message | None:
    """The first turn of a table that makes it right on some of the inputs that it fails."""
    task, allowance = examiner.exam.task, Allowance(examiner.exam.budget.probing)
    plain = [each for each in seen if each.answer and not each.case.parts]
    wrong = spread([each.case for each in plain if each.is_wrong], _INPUTS)
    every = [*wrong, *spread([each.case for each in plain], _INPUTS)]
    for table in tables_of(model.problem):
        for name, turn in _turns(table).items():
            images = {case: x for case in every if (x := _turned(model, table, turn, case))}
            is_alike = all(task.expected(x) == task.expected(y) for x, y in images.items())
            is_shown = len({*map(task.expected, images)}) >= _LEAST_ANSWERS
            if not (is_alike and is_shown and len(images) >= _LEAST_ALIKE):
                continue
            results = [*examiner.screen_all([images[x] for x in wrong if x in images], allowance)]
            if (mended := sum(each.is_right for each in results)) >= _LEAST_MENDED:
                how = Message(f"ideas.{name}", name=table.name)
                return Message("ideas.turned", how=how, mended=mended, count=len(results))
    return None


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
