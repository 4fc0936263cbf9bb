"""An input that is turned round shows what a fault depends on."""

import pytest

from backtrail.diagnosing.evidence import observe
from backtrail.diagnosing.ideas.symmetry import by_a_turn
from backtrail.tasks.task import StageName, cases_named
from tests.programs import BriefId, examining, save, shipped

pytestmark = pytest.mark.usefixtures("frugal")


def said(folder, problem, *changes):
    path = save(folder, "a.py", shipped(problem, "python", *changes))
    with examining(path, BriefId(problem)) as examiner:
        task = examiner.exam.task
        seen = observe(examiner, cases_named(task, StageName.SAMPLE)[0])
        assert any(each.is_wrong for each in seen)
        return by_a_turn(examiner, task.model, seen)


def test_a_program_that_leaves_out_the_last_item_is_right_on_some_inputs_reversed(tmp_path):
    text = said(tmp_path, "subsets", ("if item == N:", "if item >= N - 1:")).text("en")
    assert text.startswith("With `numbers` in reverse order, the problem is the same")


def test_a_fault_that_no_order_helps_is_not_put_down_to_one(tmp_path):
    assert said(tmp_path, "subsets", ("count += 1", "count += 2")) is None


def test_a_turn_that_changes_the_problem_is_not_offered(tmp_path):
    """The walk starts at the top left, so a board that is mirrored is another one."""
    assert said(tmp_path, "alphabet", ("in range(4)", "in range(2)")) is None
