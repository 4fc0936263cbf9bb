"""Right programs of our own, and a way to give them a fault."""

import os
import signal
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from backtrail import Settings, problems
from backtrail.engine.events import Shrunk
from backtrail.engine.explaining import Depth
from backtrail.engine.workbench import Workbench
from backtrail.judging.examiner import Examiner
from backtrail.languages.source import read_source
from backtrail.reporting.folding import Record
from backtrail.tasks.choosing import Choice, choose, resolve
from backtrail.tasks.course import CourseTask
from backtrail.tasks.task import StageName
from benchmarks.common import plain_program

# So lenient about time that a busy machine changes no verdict. A wrong program ends its check
# early; for a right one, the budget is what a test waits.
PATIENT = Settings(time_limit=60)
QUICK = Settings(budget=0.3, time_limit=60)
HASTY = Settings(budget=0.3, time_limit=1)  # for a program that is meant to be too slow
NO_REPAIR = "#" * 20_000 + "\n"  # so long a source gets no edits
FILES = {"java": "Main.java", "cpp": "a.cpp", "python": "a.py"}
# PROBLEMS="eggs swea-1247" keeps the tests that loop over the course to those.
NAMES = os.environ.get("PROBLEMS", "").split() or [entry.name for entry in problems.COURSE]
EACH = pytest.mark.parametrize("name", NAMES)
FAULTS = Path(__file__).with_name("faults")

# These prune, so that even an interpreter is done with the largest cases at once.
EGGS_PY = """\
def search(held, broken):
    global best
    best = max(best, broken)
    hits = sorted(-(-s // top) for s in left if s > 0)
    if sum(hits[: best - broken + 1]) > 2 * (n - held) or best == n or held == n:
        return
    targets = [egg for egg in range(n) if egg != held and left[egg] > 0]
    if left[held] <= 0 or not targets:
        return search(held + 1, broken)
    for egg in targets:
        left[held] -= weight[egg]
        left[egg] -= weight[held]
        search(held + 1, broken + (left[held] <= 0) + (left[egg] <= 0))
        left[held] += weight[egg]
        left[egg] += weight[held]

numbers = list(map(int, READ.split()))
n, left, weight = numbers[0], numbers[1::2], numbers[2::2]
best, top = 0, max(weight)
search(0, 0)
print(best)
"""

EGGS_JS = """\
function answer(text) {
  const [n, ...rest] = text.trim().split(/\\s+/).map(Number);
  const left = rest.filter((_, i) => i % 2 === 0), weight = rest.filter((_, i) => i % 2);
  function search(held) {
    let best = -1;
    for (let egg = 0; held < n && egg < n; egg++) {
      if (egg === held || left[egg] <= 0 || left[held] <= 0) continue;
      left[held] -= weight[egg]; left[egg] -= weight[held];
      best = Math.max(best, search(held + 1));
      left[held] += weight[egg]; left[egg] += weight[held];
    }
    if (held === n) return left.reduce((count, s) => count + (s <= 0), 0);
    return best < 0 ? search(held + 1) : best;
  }
  return search(0);
}
"""


def eggs_py(read="open(0).read()", before="", after=""):
    return before + EGGS_PY.replace("READ", read) + after


def shipped(problem, language, *changes):
    text = plain_program(problems.find(problem), language)
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def line_with(text, part):
    return next(number for number, line in enumerate(text.split("\n"), 1) if part in line)


def save(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


class BriefId(NamedTuple):
    """A Baekjoon problem without the cases that take time, for tests of anything but its cases."""

    name: str
    family: str = "brief"

    def stamp(self):
        return self

    def open(self, workshop, settings):
        return _brief_task(self.name)


@cache
def _brief_task(name):
    task = CourseTask(problems.find(name))
    hard = sorted(task.cases(StageName.HARD), key=lambda case: case.size)
    task.cases(StageName.HARD)[:] = hard[:15]
    task._stages |= {StageName.LARGEST: [], StageName.LARGE: []}
    return task


BRIEF_EGGS = BriefId("eggs")


def checked(folder, name, text, problem="eggs", settings=PATIENT, until=None, depth=None):
    """The report once `until` holds of it, or else at the end. By default: with no explaining."""
    path = save(folder, name, text)
    before, source = path.read_bytes(), read_source(path)
    record, is_shrunk = Record(source), False
    depth = depth or (Depth.EDITS if until else Depth.VERDICT)
    with Workbench(settings, lanes=1) as bench:
        choice = Choice(problem) if isinstance(problem, BriefId) else choose(source, problem)
        for event in bench.check(source, choice, depth=depth):
            record.take(event)
            is_shrunk |= isinstance(event, Shrunk)
            if is_shrunk and until and until(record.report()):
                break
    assert path.read_bytes() == before
    return record.report()


def briefly(folder, name, text, problem="eggs", settings=QUICK, until=None):
    """For a fault that small inputs show."""
    return checked(folder, name, text, BriefId(problem), settings, until)


@contextmanager
def examining(path, problem="eggs", settings=PATIENT):
    source = read_source(path)
    with Workbench(settings, lanes=1) as bench:
        task = bench.open(problem if isinstance(problem, BriefId) else resolve(problem))
        exam = bench.exam(task, source.language)
        with closing(exam.build(source)) as program:
            yield Examiner(exam, program)


def has_cause(report):
    return report.diagnosis or report.suspects


def has_edit(report):
    return any(suspect.edit for suspect in report.suspects)


def to_the_end(_report):
    return False


def heed_signals():
    """Tests that run as a background job would hand down its deafness to Ctrl-C."""
    for each in (signal.SIGINT, signal.SIGHUP):
        signal.signal(each, signal.SIG_DFL)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
