"""A problem of the course: one short description, from which all else is derived."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from backtrail.core.deadline import Deadline, Outcome, Plan
from backtrail.core.light_typing import TYPE_CHECKING, Any, NamedTuple
from backtrail.describing.formats import Format, Given
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.search import Pruning, Search
from backtrail.locales import Lang

if TYPE_CHECKING:
    from random import Random


#: `<key>` has the message `breaks_<key>` among the problem's texts, with these values.
Objection = tuple[str, dict[str, object]] | None


class Inputs(NamedTuple):
    """What the format cannot tell of a problem's inputs. See drawing.py and shrinking.py."""

    # For each kind of random case: the values of the first size, or what draws such a case.
    small: Sequence[int] | Callable[[Random], Given]
    medium: Sequence[int] | Callable[[Random], Given]
    # All inputs with only the first so many values of each item, or what lists the tiny inputs.
    tiny: Mapping[str, int] | Callable[[], Iterable[Given]]
    counts: tuple[int, int] = (1500, 120)  # of small and medium cases
    mend: Callable[[Given, Random], Given] | None = None  # makes a drawn input obey the rule
    # In place of those derived from the format. Each takes a `Random`, and then the sizes.
    shapes: Mapping[str, Callable[..., Given]] | None = None
    sizes: Mapping[str, type] = {"n": int}  # the options of `gen`
    scale: Callable[[Given], int] | None = None  # the larger, the longer a search may take
    smaller: Callable[[Given], Iterable[Given]] | None = None  # then `scale` says what is smaller


class Problem(NamedTuple):
    """The registry fills in who it is. Its prose and samples are in `texts/<area>.toml`."""

    limits: tuple[float, int]  # the judge's seconds and megabytes
    format: Format
    search: type[Search]
    inputs: Inputs
    picture: Callable[[Any, Moment], Scene]
    prunings: Sequence[Pruning] = ()
    mistakes: Sequence[Mistake] = ()
    waste: Mapping[str, type[Search]] = {}  # right searches with too many calls, by cause
    fast: Callable[[Given, Deadline], Outcome] | None = None  # else the search with its prunings
    checker: Callable[[Given, str], bool] | None = None  # where several outputs are right
    # Where the answer spells a plan: the first rule that a wrong one breaks, if it breaks any.
    objection: Callable[[Given, str], Objection] | None = None
    replay: Callable[[Given, Plan], int] | None = None  # where a plan may go past the search
    draw: Callable[[Given, Plan, Lang], str] | None = None  # a plan, for the terminal
    options: Mapping[str, Callable[[str], object]] = {}  # reads each setting of the format
    seconds: Mapping[str, float] = {}  # for "java" and "python", where the judge states them
    judge: str = "boj"
    id: str = ""
    name: str = ""
    number: int = 0
    title: str = ""  # the judge's
    area: str = ""
